"""What a model is to learn of each sentence: the chances of its tags, gaps and phrases."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import torch
from torch import Tensor

from .labels import NO_GAP, Labels
from .sentences import LONGEST, Block, Sentences
from .trees import Tree

WORD_CHOICES, SPAN_CHOICES = 3, 5
SPANS_PER_ROW = 2
"""No tree has more phrases than twice its words."""


class Answers(NamedTuple):
    """Each has a row for each row of some Sentences, with a few classes and their chances.

    A row's gaps are those after its word. A sentence's spans fill its rows from the shortest to the whole, and the rest
    are empty. What the chances of a span leave over is that of no phrase, which is certain for a span not listed.
    """

    tags: Tensor
    tag_chances: Tensor
    gaps: Tensor
    gap_chances: Tensor
    spans: Tensor
    phrases: Tensor
    phrase_chances: Tensor

    @staticmethod
    def blank(rows: int, device: torch.device) -> "Answers":
        def zeros(*shape: int) -> tuple[Tensor, Tensor]:
            return torch.zeros(rows, *shape, dtype=torch.int16, device=device), torch.zeros(
                rows, *shape, dtype=torch.half, device=device
            )

        return Answers(*zeros(WORD_CHOICES), *zeros(WORD_CHOICES), zeros(SPANS_PER_ROW, 2)[0], *zeros(SPANS_PER_ROW, SPAN_CHOICES))

    def at(self, block: Block) -> "Answers":
        """Indexed by sentence and word, and blank outside the sentences."""
        taken = (part[block.rows].float() if part.is_floating_point() else part[block.rows].long() for part in self)
        return Answers(*(part * block.inside.view(*block.inside.shape, *[1] * (part.dim() - 2)) for part in taken))

    def put(self, block: Block, found: "Answers") -> None:
        """The reverse of at."""
        places = block.inside.flatten().nonzero()[:, 0]
        rows = block.rows.flatten()[places]
        for part, values in zip(self, found, strict=True):
            part[rows] = values.flatten(0, 1)[places].to(part.dtype)


@dataclass(frozen=True)
class Lesson:
    sentences: Sentences
    answers: Answers

    @staticmethod
    def join(parts: "list[Lesson]") -> "Lesson":
        answers = Answers(*map(torch.cat, zip(*(part.answers for part in parts), strict=True)))
        return Lesson(Sentences.join([part.sentences for part in parts]), answers)

    @staticmethod
    def of(trees: list[Tree], labels: Labels, numbers: dict[str, int], device: torch.device) -> "Lesson":
        """Leaves out the trees that are too long, or have an unknown tag."""
        tag_of = {tag: number for number, tag in enumerate(labels.tags)}
        trees = [tree for tree in trees if len(tree.words) <= LONGEST and tag_of.keys() >= set(tree.tags)]
        span_class, gap_class = cache(labels.span_class), cache(labels.gap_class)
        words: list[tuple[int, int, int, int]] = []
        spans: list[tuple[int, int, int, int]] = []
        for tree in trees:
            gaps = [gap_class(tree.gaps.get(post, NO_GAP)) for post in range(len(tree.words) + 1)]
            words += [
                (0, 0, gaps[0], 1),
                *((tag_of[tag], 1, gap, 1) for tag, gap in zip(tree.tags, gaps[1:], strict=True)),
                (0, 0, 0, 0),
            ]
            for span, chain in sorted(({(0, len(tree.words)): ""} | tree.chains).items(), key=lambda item: item[0][1] - item[0][0]):
                spans.append((*span, span_class(chain), labels.chain_of_class[span_class(chain)] > 0))
            spans += [(0, 0, 0, 0)] * (SPANS_PER_ROW * len(words) - len(spans))
        found = Answers.blank(len(words), device)
        of_words, of_spans = torch.tensor(words, device=device), torch.tensor(spans, device=device).view(len(words), SPANS_PER_ROW, -1)
        found.tags[:, 0], found.tag_chances[:, 0], found.gaps[:, 0], found.gap_chances[:, 0] = of_words.unbind(1)
        found.spans[:], found.phrases[..., 0], found.phrase_chances[..., 0] = of_spans[..., :2], of_spans[..., 2], of_spans[..., 3]
        return Lesson(Sentences.of([tree.words for tree in trees], numbers, device), found)
