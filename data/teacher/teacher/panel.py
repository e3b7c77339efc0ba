"""Several teachers, whose mean chances are better than any one's."""

from collections.abc import Iterable

import torch
from torch import Tensor

from .labels import NO_PHRASE
from .machine import DEVICE, fast_arithmetic
from .model import Scores, Teacher
from .pieces import Cutter
from .sheets import ANSWERS, Sheet, likeliest_places

WORDS_AT_ONCE = 32000 if DEVICE.type == "cuda" else 1500


def mean(chances: Iterable[Tensor]) -> Tensor:
    first, *others = chances
    return sum(others, first) / (1 + len(others))


def likeliest(chances: Tensor) -> tuple[Tensor, Tensor]:
    """The answers that are kept share the chances of the rest."""
    kept, answers = chances.topk(ANSWERS)
    return answers, kept * chances.sum(2, keepdim=True) / kept.sum(2, keepdim=True).clamp(min=1e-20)


class Panel:
    def __init__(self, teachers: list[Teacher], cutter: Cutter) -> None:
        self.teachers, self.cutter, self.labels = [teacher.eval() for teacher in teachers], cutter, teachers[0].labels

    @torch.no_grad()
    def mark(self, words: Tensor) -> Sheet:
        """Gives sentences of one length their answers."""
        order = self.cutter.sizes(words).argsort()
        with fast_arithmetic():
            sheets = [self.answers(words[rows]).narrow() for rows in torch.split(order, max(1, WORDS_AT_ONCE // (words.shape[1] + 2)))]
        return Sheet.stack(sheets).take(order.argsort())

    def answers(self, words: Tensor) -> Sheet:
        batch = self.cutter.batch(words)
        scores: list[Scores] = [teacher(batch) for teacher in self.teachers]
        chains = mean(s.chains.softmax(2) for s in scores)
        places = likeliest_places(-chains[:, :, NO_PHRASE], words.shape[1])
        within = mean(self.labels.within_chains(t.variant_scores(s, places)).exp() for t, s in zip(self.teachers, scores, strict=True))
        variants = chains.take_along_dim(places[:, :, None], 1)[:, :, self.labels.chain_of] * within
        tags, gaps = mean(s.tags.softmax(2) for s in scores), mean(s.gaps.sigmoid() for s in scores)
        return Sheet(words, *likeliest(tags), places, *likeliest(variants), gaps)
