"""The classes that the teacher and its student choose among."""

import json
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from .trees import LINK, Tree, without_functions

NO_PHRASE = 0
NO_GAP, RARE_GAP = "", "other"
LEAST_GAPS = 15
"""How often a kind of gap must be seen to have a class."""


@dataclass(frozen=True)
class Labels:
    """A variant is a chain with its function tags, such as S-NOM+VP. A span's class counts the variants, and then the chains."""

    tags: list[str]
    chains: list[str]
    variants: list[str]
    gaps: list[str]

    @staticmethod
    def read(layout: Path, trees: list[Tree]) -> "Labels":
        """Those of the small network, and the gaps of the trees."""
        names = json.loads(layout.read_text(encoding="utf-8"))
        counts = Counter(gap for tree in trees for gap in tree.gaps.values())
        gaps = sorted(gap for gap, count in counts.items() if count >= LEAST_GAPS)
        return Labels(names["tags"], names["chains"], names["variants"], [NO_GAP, RARE_GAP, *gaps])

    @cached_property
    def chain_of_class(self) -> list[int]:
        return [self.chains.index(without_functions(name)) for name in self.variants + self.chains]

    def span_class(self, variant: str) -> int:
        """A chain that is too rare is cut from the inside. If only its function tags are, the class is the chain's."""
        while without_functions(variant) not in self.chains:
            variant = variant.rpartition(LINK)[0]
        if variant in self.variants:
            return self.variants.index(variant)
        return len(self.variants) + self.chains.index(without_functions(variant))

    def gap_class(self, gap: str) -> int:
        return self.gaps.index(gap if gap in self.gaps else RARE_GAP)
