"""The classes that teacher and student choose among."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from .machine import DEVICE
from .trees import LINK, Tree, lines, without_functions

NO_PHRASE = 0
COMMON_GAP = 60
"""How often a kind of empty node must be seen."""


@dataclass(frozen=True)
class Labels:
    """A variant is a chain with its function tags, such as S-NOM+VP. All are numbered as in the Go network."""

    tags: list[str]
    variants: list[str]
    gaps: list[str]

    @staticmethod
    def of_network(folder: Path, trees: list[Tree]) -> "Labels":
        counts = Counter(kind for tree in trees for _, kind in tree.gaps or [])
        gaps = sorted(kind for kind, count in counts.items() if count >= COMMON_GAP)
        return Labels(lines(folder / "names.tags"), lines(folder / "names.variants"), gaps)

    @cached_property
    def chains(self) -> list[str]:
        return list(dict.fromkeys(["", *map(without_functions, self.variants)]))

    @cached_property
    def chain_of(self) -> Tensor:
        """The chain of each variant."""
        return torch.tensor([self.chains.index(without_functions(variant)) for variant in self.variants], device=DEVICE)

    @cached_property
    def siblings(self) -> Tensor:
        """1 where two variants have the same chain."""
        return (self.chain_of[:, None] == self.chain_of).float()

    @cached_property
    def numbers(self) -> dict[str, int]:
        """A chain that is no variant itself has the number of its plainest."""
        plainest = sorted(enumerate(self.variants), key=lambda item: -len(item[1]))
        return {without_functions(variant): n for n, variant in plainest} | {variant: n for n, variant in plainest}

    def number(self, variant: str) -> int | None:
        """A variant that is too rare loses its function tags, and a chain that is too rare is cut from the inside."""
        while variant:
            for name in (variant, without_functions(variant)):
                if name in self.numbers:
                    return self.numbers[name]
            variant = variant.rpartition(LINK)[0]
        return None

    def within_chains(self, scores: Tensor) -> Tensor:
        """The log chance of each variant, given its chain."""
        with torch.autocast(scores.device.type, enabled=False):
            scores = functional.hardtanh(scores.float(), -60, 60)
            return scores - (scores.exp() @ self.siblings).log()
