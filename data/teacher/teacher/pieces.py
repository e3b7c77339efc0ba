"""Words as the encoder's pieces."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor

from .sentences import PADDING, SPECIAL, Sentences, groups

# An encoder has seen running text, where these touch the word before or after them.
LEANS_LEFT = re.compile(r"[.,;:?!%)\]}-]|n't|'(s|d|m|re|ve|ll)", re.IGNORECASE)
LEANS_RIGHT = re.compile(r"[(\[{$-]")
MOST_PIECES = 6
"""A longer word keeps only its ends, so that 80 words always fit the encoder's 512 places."""


@dataclass(frozen=True)
class Cutter:
    """special has the piece of each SPECIAL spelling."""

    encode: Callable[[list[str]], list[list[int]]]
    special: list[int]


class Batch(NamedTuple):
    """firsts and lasts give the pieces of each word, START and END among them."""

    pieces: Tensor
    mask: Tensor
    firsts: Tensor
    lasts: Tensor


class Pieces:
    """Those of each spelling in a list, both alone and after a space."""

    def __init__(self, cutter: Cutter, spellings: list[str], device: torch.device) -> None:
        self.padding = cutter.special[PADDING]
        cut = [[piece] for piece in cutter.special for _ in range(2)]
        cut += cutter.encode([space + word for word in spellings[len(SPECIAL) :] for space in ("", " ")])
        cut = [pieces[: MOST_PIECES - 1] + pieces[MOST_PIECES - 1 :][-1:] or [self.padding] for pieces in cut]
        self.table = torch.tensor([pieces + [0] * (MOST_PIECES - len(pieces)) for pieces in cut], device=device)
        self.counts = torch.tensor([len(pieces) for pieces in cut], device=device)
        self.leans_left = torch.tensor([bool(LEANS_LEFT.fullmatch(word)) for word in spellings], device=device)
        self.leans_right = torch.tensor([bool(LEANS_RIGHT.fullmatch(word)) for word in spellings], device=device)

    def forms(self, words: Tensor) -> Tensor:
        """The row of table and counts for each word. Sentences run along the last dimension."""
        return 2 * words + ~(self.leans_left[words] | self.leans_right[words.roll(1, -1)])

    def batch(self, words: Tensor) -> Batch:
        forms = self.forms(words)
        counts = self.counts[forms] * (words != PADDING)
        ends = counts.cumsum(1)
        mask = torch.arange(int(ends.max()), device=words.device) < ends[:, -1:]
        used = torch.arange(MOST_PIECES, device=words.device) < counts[:, :, None]
        pieces = torch.full_like(mask, self.padding, dtype=torch.long).masked_scatter(mask, self.table[forms][used])
        return Batch(pieces, mask, (ends - counts).minimum(ends - 1), ends - 1)

    def groups(self, sentences: Sentences, most: int) -> list[Tensor]:
        """The numbers of sentences with about most pieces in all. The fewer there are, the more padding it takes to fill a group."""
        sizes = sentences.sums(self.counts[self.forms(sentences.words)])
        return [group.numbers for group in groups(sizes, most, 1 + min(7, 100 * most // max(1, int(sizes.sum()))))]
