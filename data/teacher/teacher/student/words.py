"""Words as the small network reads them, and as training disguises them."""

from dataclasses import dataclass
from typing import NamedTuple, TypedDict

import torch
from torch import Tensor

from ..answers import Answers
from ..device import DEVICE
from ..sentences import END, SPECIAL, START
from ..work import Entry

ABSENT = -1
MOST_LETTERS, MOST_KINSHIP = 8, 2
UPPER_SHARE, LOWER_SHARE = 0.015, 0.05
"""Of the sentences, so many are retyped in one case, and so many told some of their tags or one of their phrases."""
TOLD_TAGS_SHARE, TOLD_TAG_SHARE, TOLD_PHRASE_SHARE = 0.12, 0.2, 0.1
SLIP_SHARE = 0.02
"""So often, a word is spelt as one that sounds alike, as pupils do, and must be parsed as itself."""
SURE = 0.8
"""The chance that an answer needs to be told."""


class Extent(TypedDict):
    name: str
    rows: int
    cols: int


class Layout(TypedDict):
    """The rest of Go's parser.Layout, beside the Labels."""

    tensors: list[Extent]
    start: int
    end: int
    opens: int
    closes: int
    tag_hints: list[int]


@dataclass(frozen=True)
class Hiding:
    """How often a word loses the feature that names it, and its vector. rare is for the vector of a word without a name."""

    name: float
    vector: float
    rare: float


class Input(NamedTuple):
    """Rows of the two tables, or ABSENT, by sentence and word."""

    vectors: Tensor
    features: Tensor


def sometimes(share: float | Tensor, *shape: int) -> Tensor:
    return torch.rand(*shape, device=DEVICE) < share


class Reader:
    def __init__(self, entries: list[Entry], numbers: dict[str, int], layout: Layout) -> None:
        def column(values: list[int], special: list[int]) -> Tensor:
            return torch.tensor(special + values, device=DEVICE)

        def columns(values: list[list[int]], width: int) -> Tensor:
            return torch.tensor([row + [ABSENT] * (width - len(row)) for row in [[ABSENT]] * len(SPECIAL) + values], device=DEVICE)

        none, same = [ABSENT] * len(SPECIAL), list(range(len(SPECIAL)))
        self.upper = column([numbers.get(entry["upper"], numbers[entry["text"]]) for entry in entries], same)
        self.lower = column([numbers.get(entry["lower"], numbers[entry["text"]]) for entry in entries], same)
        slips = {entry["meant"]: entry["text"] for entry in entries}
        self.slip = column([numbers.get(slips.get(entry["text"], ""), numbers[entry["text"]]) for entry in entries], same)
        self.vector, self.kin = column([entry["vector"] for entry in entries], none), column([entry["kin"] for entry in entries], none)
        self.name = column([entry["name"] for entry in entries], none)
        self.letters = columns([entry["letters"] for entry in entries], MOST_LETTERS)
        self.kinship = columns([entry["kinship"] for entry in entries], MOST_KINSHIP)
        self.letters[START, 0], self.letters[END, 0] = layout["start"], layout["end"]
        self.layout, self.tag_hints = layout, torch.tensor(layout["tag_hints"], device=DEVICE)

    def read(self, words: Tensor, hiding: Hiding | None = None) -> Input:
        name, vector = self.name[words], self.vector[words]
        borrows = vector == ABSENT
        if hiding:
            borrows |= sometimes(torch.where(name == ABSENT, hiding.rare, hiding.vector), *words.shape)
            name = name.masked_fill(sometimes(hiding.name, *words.shape), ABSENT)
        features = torch.cat([name[..., None], self.letters[words], self.kinship[words].masked_fill(~borrows[..., None], ABSENT)], 2)
        return Input(torch.where(borrows, self.kin[words], vector), features)

    def disguise(self, words: Tensor, right: Answers, hiding: Hiding) -> Input:
        count, width = words.shape
        words = torch.where(sometimes(SLIP_SHARE, count, width), self.slip[words], words)
        case = torch.rand(count, 1, device=DEVICE)
        words = torch.where(
            case < UPPER_SHARE, self.upper[words], torch.where(case < UPPER_SHARE + LOWER_SHARE, self.lower[words], words)
        )
        vectors, features = self.read(words, hiding)

        told = sometimes(TOLD_TAGS_SHARE, count, 1) & sometimes(TOLD_TAG_SHARE, count, width) & (right.tag_chances[..., 0] > SURE)
        tags = self.tag_hints[right.tags[..., 0]].masked_fill(~told, ABSENT)
        sure = (right.phrase_chances.sum(3) > SURE).flatten(1) & sometimes(TOLD_PHRASE_SHARE, count, 1)
        luck, chosen = (torch.rand(sure.shape, device=DEVICE) * sure).max(1, keepdim=True)
        start, end = right.spans.flatten(1, 2).take_along_dim(chosen[..., None], 1).unbind(2)
        places = torch.arange(width, device=DEVICE)
        opens = torch.where((luck > 0) & (places == start + 1), self.layout["opens"], ABSENT)
        closes = torch.where((luck > 0) & (places == end), self.layout["closes"], ABSENT)
        return Input(vectors, torch.cat([features, torch.stack([tags, opens, closes], 2)], 2))
