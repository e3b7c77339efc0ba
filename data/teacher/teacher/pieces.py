"""Words as the encoder's pieces, and sentences in batches."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
# An encoder has seen running text, where these touch the word before or after them.
LEANS_LEFT = re.compile(r"[.,;:?!%)\]}-]|n't|'(s|d|m|re|ve|ll)", re.IGNORECASE)
LEANS_RIGHT = re.compile(r"[(\[{$-]")
MASKED = "(masked)"
"""Stands for a word that the encoder is to guess. No tree has a word with round brackets."""
MOST_PIECES = 6
"""A longer word keeps only its ends, so that 80 words always fit the encoder's 512 places."""


@dataclass(frozen=True)
class Sentence:
    """firsts and lasts give the pieces of each word, and of the two marks that frame the sentence."""

    pieces: list[int]
    firsts: list[int]
    lasts: list[int]


@dataclass(frozen=True)
class Batch:
    pieces: Tensor
    mask: Tensor
    firsts: Tensor
    lasts: Tensor
    lengths: list[int]


class Cutter:
    def __init__(self, encode: Callable[[str], list[int]], opening: int, closing: int, padding: int, mask: int) -> None:
        self.encode, self.opening, self.closing, self.padding = encode, opening, closing, padding
        self.known: dict[str, list[int]] = {MASKED: [mask], " " + MASKED: [mask]}

    def cut(self, words: list[str]) -> Sentence:
        pieces, firsts, before = [self.opening], [0], ""
        for word in (BRACKETS.get(word, word) for word in words):
            firsts.append(len(pieces))
            pieces += self.word(word if LEANS_LEFT.fullmatch(word) or LEANS_RIGHT.fullmatch(before) else " " + word)
            before = word
        firsts.append(len(pieces))
        return Sentence([*pieces, self.closing], firsts, [first - 1 for first in firsts[1:]] + [len(pieces)])

    def word(self, text: str) -> list[int]:
        if text not in self.known:
            pieces = self.encode(text) or [self.padding]
            self.known[text] = pieces[: MOST_PIECES - 1] + pieces[MOST_PIECES - 1 :][-1:]
        return self.known[text]

    def batch(self, sentences: list[Sentence]) -> Batch:
        def padded(rows: list[list[int]], value: int = 0) -> Tensor:
            return pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=value)

        return Batch(
            padded([s.pieces for s in sentences], self.padding),
            padded([[1] * len(s.pieces) for s in sentences]),
            padded([s.firsts for s in sentences]),
            padded([s.lasts for s in sentences]),
            [len(s.firsts) - 2 for s in sentences],
        )


def by_length(sentences: list[Sentence], size: int) -> list[list[int]]:
    """Groups the sentences' numbers so that a group has about size pieces and little padding."""
    groups: list[list[int]] = [[]]
    for number in sorted(range(len(sentences)), key=lambda n: len(sentences[n].pieces)):
        if groups[-1] and (len(groups[-1]) + 1) * len(sentences[number].pieces) > size:
            groups.append([])
        groups[-1].append(number)
    return groups
