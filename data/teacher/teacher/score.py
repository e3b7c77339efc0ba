"""A quick score, to watch a run by. It decodes no tree, so it is not that of docs/accuracy.md."""

import torch
from torch import Tensor

from .answers import Answers, Lesson
from .labels import Labels


def f_score(right: Tensor, found: Tensor) -> float:
    return 200 * int(torch.isin(found, right).sum()) / max(1, len(right) + len(found))


def agreement(lesson: Lesson, found: Answers, labels: Labels) -> str:
    device = found.tags.device
    sentence = torch.repeat_interleave(lesson.sentences.sizes)[:, None]
    rows, chain_of = torch.arange(len(sentence), device=device), torch.tensor(labels.chain_of_class, device=device)

    def tags(a: Answers) -> Tensor:
        return (1024 * rows + a.tags[:, 0])[a.tag_chances[:, 0] > 0]

    def gaps(a: Answers) -> Tensor:
        return (1024 * rows + a.gaps[:, 0])[(a.gaps[:, 0] > 0) & (a.gap_chances[:, 0] > 0)]

    def phrases(a: Answers) -> Tensor:
        keys = ((1024 * sentence + a.spans[..., 0]) * 1024 + a.spans[..., 1]) * 1024 + chain_of[a.phrases[..., 0].long()]
        return keys[a.phrase_chances.sum(2) > 0.5]

    return ", ".join(f"{kind.__name__} {f_score(kind(lesson.answers), kind(found)):.2f}" for kind in (tags, phrases, gaps))
