"""Which sentences come in which step."""

import math
import random
from collections.abc import Iterator
from typing import NamedTuple

import torch

from .machine import DEVICE
from .sheets import Book, Sheet
from .trees import Tree, without_stop

NO_STOP_SHARE = 0.08
"""So many sentences are typed in a hurry."""


class Source(NamedTuple):
    book: Book
    words: float
    """How many words of it an epoch takes, on average."""


def size(book: Book) -> int:
    return sum(sheet.words.numel() for sheet in book.values())


def hurried(trees: list[Tree]) -> list[Tree]:
    """Adds some of the trees again, without their stops."""
    return trees + [without_stop(tree) for tree in random.Random(0).sample(trees, int(NO_STOP_SHARE * len(trees)))]


class Course:
    """A step has sentences of one length, so that nothing is padded, and from all the sources."""

    def __init__(self, sources: list[Source], step_words: int) -> None:
        self.step_words = step_words
        self.book: Book = {}
        self.times: dict[int, torch.Tensor] = {}
        shares = [(source.book, source.words / size(source.book)) for source in sources if source.book]
        for length in sorted({length for book, _ in shares for length in book}):
            parts = [(book[length], times) for book, times in shares if length in book]
            self.book[length] = Sheet.stack(sheet for sheet, _ in parts)
            self.times[length] = torch.cat([torch.full((len(sheet.words),), times, device=DEVICE) for sheet, times in parts])

    def epoch(self, seed: int) -> Iterator[tuple[float, Sheet]]:
        """Yields each step's sentences, with the share of the epoch that is done before it."""
        torch.manual_seed(seed)
        steps: list[tuple[int, torch.Tensor]] = []
        for length, times in self.times.items():
            rows = torch.repeat_interleave((times + torch.rand_like(times)).long())
            if len(rows):
                rows = rows[torch.randperm(len(rows), device=DEVICE)]
                steps += [(length, part) for part in rows.tensor_split(math.ceil(len(rows) / max(1, self.step_words // (length + 1))))]
        random.Random(seed).shuffle(steps)
        for number, (length, rows) in enumerate(steps):
            yield number / len(steps), self.book[length].take(rows).wide()
