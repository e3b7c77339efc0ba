"""Sentences with their answers, as tensors. A tree and a teacher's chances take the same form."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy
import torch
from torch import Tensor
from torch.nn import functional

from . import spans
from .labels import NO_PHRASE, Labels
from .machine import DEVICE
from .trees import Tree

LONGEST = 80
ANSWERS = 4
"""How many of the likeliest answers a word or a span keeps."""
UNKNOWN = -1


class Sheet(NamedTuple):
    """Sentences of one length, a row each. Answers are in order of their chances."""

    words: Tensor
    tags: Tensor
    tag_chances: Tensor
    places: Tensor
    """The numbers of the likeliest spans, rising to the whole sentence. No other is a phrase."""
    variants: Tensor
    chances: Tensor
    """What a span's chances leave is that of no phrase."""
    gaps: Tensor
    """The chance of each kind of empty node at each fencepost, or UNKNOWN."""

    @staticmethod
    def stack(sheets: Iterable["Sheet"]) -> "Sheet":
        return Sheet(*map(torch.cat, zip(*sheets, strict=True)))

    def take(self, rows: Tensor | slice) -> "Sheet":
        return Sheet(*(part[rows] for part in self))

    def narrow(self) -> "Sheet":
        """The form in which to keep it."""
        return Sheet(self.words.int(), *(part.half() if part.is_floating_point() else part.short() for part in self[1:]))

    def wide(self) -> "Sheet":
        """The form in which to compute with it."""
        return Sheet(*(part.float() if part.is_floating_point() else part.long() for part in self))

    def tag_loss(self, scores: Tensor) -> Tensor:
        return -(scores.float().log_softmax(2).gather(2, self.tags) * self.tag_chances).sum()

    def gap_loss(self, scores: Tensor) -> Tensor:
        known = (self.gaps != UNKNOWN).float()
        return functional.binary_cross_entropy_with_logits(scores.float(), self.gaps * known, known, reduction="sum")

    def phrase_losses(self, labels: Labels, chains: Tensor, variants: Tensor) -> Tensor:
        """How much more each of the places costs than it would as no phrase, given its log chances of chains and scores of variants."""
        right = chains.gather(2, labels.chain_of[self.variants]) + labels.within_chains(variants).gather(2, self.variants)
        return ((chains[:, :, NO_PHRASE, None] - right) * self.chances).sum(2)


Book = dict[int, Sheet]
"""A sheet for each length."""


def likeliest_places(chances: Tensor, length: int) -> Tensor:
    """Has room for any tree."""
    chances = chances.float().clone()
    chances[:, -1] = torch.inf
    return chances.topk(min(2 * length, spans.count(length))).indices.sort().values


def by_length(lengths: Iterable[int]) -> dict[int, list[int]]:
    """The numbers of the sentences that have each length."""
    groups: defaultdict[int, list[int]] = defaultdict(list)
    for number, length in enumerate(lengths):
        groups[length].append(number)
    return dict(sorted(groups.items()))


def of_trees(trees: list[Tree], ids: dict[str, int], labels: Labels) -> Book:
    """Leaves out the trees that are too long."""
    groups = by_length(len(tree.words) for tree in trees)
    return {length: sheet_of([trees[n] for n in group], ids, labels) for length, group in groups.items() if length <= LONGEST}


def sheet_of(trees: list[Tree], ids: dict[str, int], labels: Labels) -> Sheet:
    length = len(trees[0].words)
    variants = numpy.full((len(trees), spans.count(length)), UNKNOWN)
    gaps = numpy.zeros((len(trees), length + 1, len(labels.gaps)), numpy.float32)
    for row, tree in enumerate(trees):
        for (start, end), chain in tree.chains.items():
            if (variant := labels.number(chain)) is not None:
                variants[row, spans.number(start, end, length)] = variant
        if tree.gaps is None:
            gaps[row] = UNKNOWN
        for place, kind in tree.gaps or []:
            if kind in labels.gaps:
                gaps[row, place, labels.gaps.index(kind)] = 1

    def alone(answers: Tensor) -> Tensor:
        return functional.pad(answers[:, :, None], (0, ANSWERS - 1))

    table, tag_ids = torch.tensor(variants, device=DEVICE), {tag: n for n, tag in enumerate(labels.tags)}
    places = likeliest_places(table != UNKNOWN, length)
    chosen = table.gather(1, places)
    tags = torch.tensor([[tag_ids[tag] for tag in tree.tags] for tree in trees], device=DEVICE)
    return Sheet(
        torch.tensor([[ids[word] for word in tree.words] for tree in trees], device=DEVICE),
        alone(tags),
        alone(torch.ones_like(tags).float()),
        places,
        alone(chosen.clamp(min=0)),
        alone((chosen != UNKNOWN).float()),
        torch.tensor(gaps, device=DEVICE),
    ).narrow()
