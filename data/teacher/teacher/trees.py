"""Penn trees without empty nodes, as the tags of their words and the labels of their spans."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

Span = tuple[int, int]

LINK = "+"
"""Joins the phrases over one span, outermost first, into a chain such as SBAR+S."""

BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
ESCAPED = re.compile("|".join(BRACKETS))
ESCAPES = str.maketrans({bracket: name for name, bracket in BRACKETS.items()})


class Chance(NamedTuple):
    """How likely a chain is over the words from start on, or with width 0 a tag of that word."""

    start: int
    width: int
    label: str
    tenths: int


@dataclass(frozen=True)
class Tree:
    """A sentence. Its gaps are the place and kind of each empty node, or None if they are not known."""

    words: list[str]
    tags: list[str]
    chains: dict[Span, str]
    chances: list[Chance] = field(default_factory=list)
    gaps: list[tuple[int, str]] | None = None


def without_functions(chain: str) -> str:
    return LINK.join(label.split("-")[0] for label in chain.split(LINK))


def read(line: str) -> Tree:
    """Reads one tree under ROOT, and its gaps if a tab follows it."""
    line, tab, rest = line.partition("\t")
    fields = rest.split()
    tree = Tree([], [], {}, gaps=list(zip(map(int, fields[::2]), fields[1::2], strict=True)) if tab else None)
    opened: list[tuple[str, int]] = []
    for tag, word, label in re.findall(r"\(([^ ()]+) ([^ ()]+)\)|\(([^ ()]+)|\)", line):
        if word:
            tree.tags.append(tag)
            tree.words.append(ESCAPED.sub(lambda found: BRACKETS[found[0]], word))
        elif label:
            opened.append((label, len(tree.words)))
        else:
            label, start = opened.pop()
            span = start, len(tree.words)
            if opened:
                tree.chains[span] = label + LINK + tree.chains[span] if span in tree.chains else label
    return tree


def without_stop(tree: Tree) -> Tree:
    """The tree as if it were typed without its final stop."""
    last = len(tree.words) - 1
    if last == 0 or tree.tags[last] != ".":
        return tree
    chains: dict[Span, str] = {}
    for (start, end), chain in sorted(tree.chains.items()):
        if start < last:
            span = start, min(end, last)
            chains[span] = chain + LINK + chains[span] if span in chains else chain
    gaps = tree.gaps and [(min(place, last), kind) for place, kind in tree.gaps]
    return replace(tree, words=tree.words[:last], tags=tree.tags[:last], chains=chains, gaps=gaps)


def read_file(path: Path) -> list[Tree]:
    return [read(line) for line in lines(path)]


def lines(path: Path) -> list[str]:
    """Unlike str.splitlines, this breaks at line feeds alone."""
    return path.read_text(encoding="utf-8").split("\n")[:-1]


def write(tree: Tree) -> str:
    """The reverse of read."""
    parts = [f"({tag} {word.translate(ESCAPES)})" for tag, word in zip(tree.tags, tree.words, strict=True)]
    for (start, end), chain in sorted(tree.chains.items(), key=lambda item: item[0][1] - item[0][0]):
        for label in reversed(chain.split(LINK)):
            parts[start] = f"({label} {parts[start]}"
            parts[end - 1] += ")"
    return f"(ROOT {' '.join(parts)})"
