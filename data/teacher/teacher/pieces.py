"""Words as the encoder's pieces."""

import re
from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from .machine import DEVICE

# An encoder has seen running text, where these touch the word before or after them.
LEANS_LEFT = re.compile(r"[.,;:?!%)\]}-]|n't|'(s|d|m|re|ve|ll)", re.IGNORECASE)
LEANS_RIGHT = re.compile(r"[(\[{$-]")
MOST_PIECES = 6
"""A longer word keeps only its ends, so that 80 words always fit the encoder's 512 places."""


class Alphabet(NamedTuple):
    """How an encoder spells."""

    encode: Callable[[list[str]], list[list[int]]]
    opening: int
    closing: int
    padding: int


class Batch(NamedTuple):
    """firsts and lasts give the pieces of each word, and of the two marks that frame the sentence."""

    pieces: Tensor
    mask: Tensor
    firsts: Tensor
    lasts: Tensor


def running_text(words: list[str]) -> str:
    pairs = zip(["", *words], words, strict=False)
    return "".join(word if LEANS_LEFT.fullmatch(word) or LEANS_RIGHT.fullmatch(before) else " " + word for before, word in pairs)


class Cutter:
    """Cuts sentences whose words are places in a list."""

    def __init__(self, alphabet: Alphabet, words: list[str]) -> None:
        self.alphabet = alphabet
        spelt = alphabet.encode([space + word for word in words for space in (" ", "")])
        cut = [pieces[: MOST_PIECES - 1] + pieces[MOST_PIECES - 1 :][-1:] or [alphabet.padding] for pieces in spelt]
        self.counts = torch.tensor([len(pieces) for pieces in cut], device=DEVICE)
        self.pieces = torch.tensor([pieces + [0] * (MOST_PIECES - len(pieces)) for pieces in cut], device=DEVICE)
        self.leans_left = torch.tensor([bool(LEANS_LEFT.fullmatch(word)) for word in words], device=DEVICE)
        self.leans_right = torch.tensor([bool(LEANS_RIGHT.fullmatch(word)) for word in words], device=DEVICE)

    def rows(self, words: Tensor) -> Tensor:
        """Each word has two rows in the tables: after a space, and touching the word before."""
        return 2 * words + (self.leans_left[words] | functional.pad(self.leans_right[words[:, :-1]], (1, 0)))

    def sizes(self, words: Tensor) -> Tensor:
        return self.counts[self.rows(words)].sum(1)

    def batch(self, words: Tensor) -> Batch:
        rows = self.rows(words)
        counts = functional.pad(self.counts[rows], (1, 1), value=1)
        lasts = counts.cumsum(1) - 1
        firsts, width = lasts - counts + 1, int(lasts.max()) + 1
        # What a word does not use of its row goes to a spare place.
        slots = torch.arange(MOST_PIECES, device=DEVICE)
        places = torch.where(slots < counts[:, 1:-1, None], firsts[:, 1:-1, None] + slots, width)
        pieces = torch.full((len(words), width + 1), self.alphabet.padding, device=DEVICE)
        pieces.scatter_(1, places.flatten(1), self.pieces[rows].flatten(1)).scatter_(1, lasts[:, -1:], self.alphabet.closing)
        pieces[:, 0] = self.alphabet.opening
        return Batch(pieces[:, :width].contiguous(), torch.arange(width, device=DEVICE) <= lasts[:, -1:], firsts, lasts)
