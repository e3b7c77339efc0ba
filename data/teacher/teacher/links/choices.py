"""The phrases that a *PRO* might be linked to, and what the tree says of each."""

from dataclasses import dataclass
from itertools import groupby

from ..sentences import MASKED, SPECIAL
from ..trees import unescaped
from .nodes import PRO, Node

MOST_CANDIDATES = 14
DEEPEST = 2
"""How many phrases may lie between a candidate and the one that holds both it and the gap."""
SIGNS = 8
"""How many each option has."""


@dataclass(frozen=True)
class Option:
    """first and last count the tree's leaves from 1. Having no controller is an option with no phrase, at 0."""

    phrase: Node | None
    first: int
    last: int
    signs: list[str]


@dataclass(frozen=True)
class Choice:
    gap: Node
    place: int
    options: list[Option]

    @property
    def answer(self) -> int | None:
        """The option that the tree has, if it is among them."""
        if not self.gap.index:
            return 0
        return next((n for n, option in enumerate(self.options) if option.phrase and option.phrase.index == self.gap.index), None)


def spelled(tree: Node) -> list[str]:
    """The leaves as the encoder reads them."""
    return [unescaped(leaf.word) if not leaf.is_empty else SPECIAL[MASKED] if leaf.word == PRO else "*" for leaf in tree.leaves()]


def choices(tree: Node) -> list[Choice]:
    places = {leaf: place for place, leaf in enumerate(tree.leaves(), 1)}
    return [Choice(leaf, place, options(leaf, places)) for leaf, place in places.items() if leaf.is_empty and leaf.word == PRO]


def options(gap: Node, places: dict[Node, int]) -> list[Option]:
    holders = gap.above()
    settings = ["/".join(node.label for node in holders[1 : height + 1]) for height in range(1, 5)]
    found = [Option(None, 0, 0, [f"none {setting}" for setting in settings] + [""] * (SIGNS - len(settings)))]
    subjects = 0
    for phrase, way, height in candidates(holders):
        leaves, is_subject = phrase.leaves(), "SBJ" in phrase.label
        subjects += is_subject and len(way) == 1
        own = f"{phrase.label} {places[leaves[0]] < places[gap]} {'/'.join(node.category for node in way)}"
        path = [category for category, _ in groupby(node.category for node in holders[2 : height + 1])]
        pronoun = leaves[0].word.lower() if len(leaves) == 1 and leaves[0].label in ("PRP", "EX", "-NONE-") else ""
        signs = [
            own,
            f"{own} for {settings[0]}",
            f"{own} for two {settings[1]}",
            f"{own} by {'/'.join(path)}",
            f"{own} for {settings[0]} by {'/'.join(path)}",
            f"rank {subjects} {is_subject} {len(way)}",
            f"clauses {sum(category.startswith('S') for category in path)} {'NP' in path} {is_subject}",
            f"pronoun {pronoun} {is_subject}",
        ]
        found.append(Option(phrase, places[leaves[0]], places[leaves[-1]], signs))
    return found


def candidates(holders: list[Node]) -> list[tuple[Node, list[Node], int]]:
    """The nearest noun phrases, each with its way up to one of the gap's holders, and that one's height."""
    found = []
    for phrase in holders[-1].below():
        if phrase.category in ("NP", "WHNP") and phrase not in holders:
            above = phrase.above()
            depth = next(n for n, node in enumerate(above) if node in holders)
            if depth <= DEEPEST:
                found.append((phrase, above[: depth + 1], holders.index(above[depth])))
    return sorted(found, key=lambda candidate: candidate[2] + 2 * len(candidate[1]))[:MOST_CANDIDATES]
