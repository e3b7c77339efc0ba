"""Words as the network reads them, and the noise under which it learns."""

from pathlib import Path
from typing import NamedTuple

import numpy
import torch
from torch import Tensor
from torch.nn import functional

from .. import spans
from ..labels import Labels
from ..machine import DEVICE
from ..sheets import Sheet
from ..trees import lines

NONE = -1
CASES, ROW = 3, 13
LOWER_CASE_SHARE, UPPER_CASE_SHARE = 0.05, 0.02
HIDDEN_NAME_SHARE, HIDDEN_VECTOR_SHARE, HIDDEN_RARE_VECTOR_SHARE = 0.04, 0.01, 0.06
TOLD_TAGS_SHARE, TOLD_TAG_SHARE, TOLD_PHRASE_SHARE = 0.08, 0.2, 0.06
"""As a user's corrections are: some sentences are told some of their tags, or one of their phrases."""


class Words(NamedTuple):
    """The vector and the features of each word, or NONE, between the two words that frame the sentence."""

    vectors: Tensor
    features: Tensor


def happens(share: float | Tensor, *shape: int) -> Tensor:
    return torch.rand(shape, device=DEVICE) < share


class Reader:
    def __init__(self, network: Path, spellings: Path, labels: Labels) -> None:
        """The spellings are those of Go's parser.Spell."""
        self.rows = torch.tensor(numpy.fromfile(spellings, "<i4"), device=DEVICE).view(-1, CASES, ROW).long()
        self.ids = {name: n for n, name in enumerate(lines(network / "names.features"))}
        self.tag_hints = torch.tensor([self.ids.get("h " + tag, NONE) for tag in labels.tags], device=DEVICE)

    def clean(self, sheet: Sheet) -> Words:
        rows = self.rows[sheet.words, 0]
        return self.framed(rows, rows[:, :, 0] == NONE, [rows[:, :, 2]])

    def noisy(self, sheet: Sheet) -> tuple[Words, Sheet]:
        count, length = sheet.words.shape
        draws = torch.rand(count, 1, device=DEVICE)
        rows = self.rows[sheet.words, (draws < UPPER_CASE_SHARE + LOWER_CASE_SHARE).long() + (draws < UPPER_CASE_SHARE)]
        names = rows[:, :, 2]
        hidden = happens(torch.where(names == NONE, HIDDEN_RARE_VECTOR_SHARE, HIDDEN_VECTOR_SHARE), count, length)
        hints, sheet = self.told(sheet)
        names = names.masked_fill(happens(HIDDEN_NAME_SHARE, count, length), NONE)
        return self.framed(rows, hidden | (rows[:, :, 0] == NONE), [names, *hints]), sheet

    def told(self, sheet: Sheet) -> tuple[list[Tensor], Sheet]:
        """A teacher's chances do not hold under hints, so a sentence that is told anything keeps only its best answers."""
        count, length = sheet.words.shape
        told_tags, told_phrase = happens(TOLD_TAGS_SHARE, count, 1), happens(TOLD_PHRASE_SHARE, count, 1)
        is_phrase = sheet.chances.sum(2) > 0.5
        place = sheet.places.gather(1, (is_phrase * torch.rand_like(sheet.chances[:, :, 0])).argmax(1, keepdim=True))
        told_phrase &= is_phrase.any(1, keepdim=True)
        table, words = spans.of_length(length), torch.arange(length, device=DEVICE)
        hints = [
            torch.where(told_tags & happens(TOLD_TAG_SHARE, count, length), self.tag_hints[sheet.tags[:, :, 0]], NONE),
            torch.where(told_phrase & (words == table.starts[place]), self.ids["h ["], NONE),
            torch.where(told_phrase & (words + 1 == table.ends[place]), self.ids["h ]"], NONE),
        ]
        told, first = (told_tags | told_phrase)[:, :, None], torch.arange(sheet.chances.shape[2], device=DEVICE) == 0
        return hints, sheet._replace(
            tag_chances=torch.where(told, first, sheet.tag_chances), chances=torch.where(told, first & is_phrase[:, :, None], sheet.chances)
        )

    def framed(self, rows: Tensor, borrows: Tensor, others: list[Tensor]) -> Words:
        of_kin = rows[:, :, -2:].masked_fill(~borrows[:, :, None], NONE)
        features = functional.pad(torch.cat([torch.stack(others, 2), rows[:, :, 3:-2], of_kin], 2), (0, 0, 1, 1), value=NONE)
        features[:, 0, 0].fill_(self.ids["start"])
        features[:, -1, 0].fill_(self.ids["end"])
        return Words(functional.pad(torch.where(borrows, rows[:, :, 1], rows[:, :, 0]), (1, 1), value=NONE), features)
