"""The classes that the teacher chooses among."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from .trees import LINK, Tree, without_functions

NO_PHRASE = 0
UNKNOWN = -100
"""The class that PyTorch's cross-entropy leaves out."""


@dataclass(frozen=True)
class Labels:
    """A variant is a chain with its function tags, such as S-NOM+VP."""

    tags: list[str]
    variants: list[str]

    @staticmethod
    def choose(trees: list[Tree], min_count: int) -> "Labels":
        counts = Counter(variant for tree in trees for variant in tree.chains.values())
        tags = {tag for tree in trees for tag in tree.tags}
        return Labels(sorted(tags), sorted(variant for variant, count in counts.items() if count >= min_count))

    @cached_property
    def chains(self) -> list[str]:
        return ["", *sorted({without_functions(variant) for variant in self.variants})]

    @cached_property
    def chain_of_variant(self) -> list[int]:
        return [self.chains.index(without_functions(variant)) for variant in self.variants]

    def classes(self, variant: str) -> tuple[int, int]:
        """The chain and variant of a span. A chain that is too rare is cut from the inside."""
        while variant and without_functions(variant) not in self.chains:
            variant = variant.rpartition(LINK)[0]
        known = variant in self.variants
        return self.chains.index(without_functions(variant)), self.variants.index(variant) if known else UNKNOWN
