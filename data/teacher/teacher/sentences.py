"""Sentences as runs of rows in one tensor, so that millions can be batched without a loop."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import torch
from torch import Tensor

SPECIAL = ["(padding)", "(start)", "(end)", "(masked)"]
"""These open every list of spellings. No token has letters inside round brackets."""
PADDING, START, END, MASKED = range(len(SPECIAL))
LONGEST = 80
"""As many words as the small network learns from."""


class Block(NamedTuple):
    """Some sentences side by side. Where inside is false, the word is PADDING and the row is any."""

    words: Tensor
    rows: Tensor
    inside: Tensor


@dataclass(frozen=True)
class Sentences:
    """words are places in a list of spellings. Each sentence lies between START and END, which its size counts."""

    words: Tensor
    sizes: Tensor

    @staticmethod
    def of(sentences: list[list[str]], numbers: dict[str, int], device: torch.device) -> "Sentences":
        words = [number for sentence in sentences for number in (START, *map(numbers.__getitem__, sentence), END)]
        sizes = [len(sentence) + 2 for sentence in sentences]
        return Sentences(torch.tensor(words, dtype=torch.int32, device=device), torch.tensor(sizes, device=device))

    @staticmethod
    def join(parts: "list[Sentences]") -> "Sentences":
        return Sentences(torch.cat([part.words for part in parts]), torch.cat([part.sizes for part in parts]))

    @cached_property
    def firsts(self) -> Tensor:
        return self.sizes.cumsum(0) - self.sizes

    def sums(self, values: Tensor) -> Tensor:
        """Adds up whole numbers, one for each row, by sentence."""
        return values.cumsum(0)[self.firsts + self.sizes - 1].diff(prepend=self.sizes.new_zeros(1))

    def take(self, numbers: Tensor) -> "Sentences":
        return Sentences(self.words[runs(self.firsts[numbers], self.sizes[numbers])], self.sizes[numbers])

    def keep(self, rows: Tensor) -> "Sentences":
        """Takes a truth value for each row. A sentence that keeps none is left out."""
        sizes = self.sums(rows)
        return Sentences(self.words[rows], sizes[sizes > 0])

    def block(self, numbers: Tensor, width: int | None = None) -> Block:
        """Without the width, which is the greatest size, this waits for the device."""
        sizes = self.sizes[numbers, None]
        places = torch.arange(width or int(sizes.max()), device=sizes.device)
        inside = places < sizes
        rows = (self.firsts[numbers, None] + places) * inside
        return Block(self.words[rows] * inside, rows, inside)


def runs(firsts: Tensor, counts: Tensor) -> Tensor:
    """So many numbers from each first on."""
    shifts = (firsts - counts.cumsum(0) + counts).repeat_interleave(counts)
    return shifts + torch.arange(len(shifts), device=shifts.device)


def numbered(spellings: list[str]) -> dict[str, int]:
    return {spelling: number for number, spelling in enumerate(spellings)}


def spellings_of(sentences: list[list[str]]) -> list[str]:
    return list(dict.fromkeys(SPECIAL + [word for sentence in sentences for word in sentence]))


class Group(NamedTuple):
    numbers: Tensor
    size: int


def groups(sizes: Tensor, most: int, grain: int = 1) -> list[Group]:
    """Sorts the numbers of the sizes into groups that add up to about most. A group has one size, once rounded up to the grain."""
    sizes, order = ((sizes + grain - 1) // grain * grain).sort(stable=True)
    kinds, counts = (part.tolist() for part in torch.unique_consecutive(sizes, return_counts=True))
    return [
        Group(part, size)
        for size, numbers in zip(kinds, torch.split(order, counts), strict=True)
        for part in numbers.tensor_split(-(-len(numbers) // max(1, most // size)))
    ]
