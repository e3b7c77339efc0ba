"""Penn trees without empty nodes, as the tags of their words and the labels of their spans."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

Span = tuple[int, int]

BRACKET = re.compile(r"\(([^ ()]+) ([^ ()]+)\)|\(([^ ()]+)|\)")
"""Matches a tag with its word, the label that opens a phrase, or the end of one."""
ESCAPES = {"(": "-LRB-", ")": "-RRB-", "[": "-LSB-", "]": "-RSB-", "{": "-LCB-", "}": "-RCB-"}
LINK = "+"
"""Joins the phrases over one span, outermost first, into a chain such as SBAR+S."""


class Chance(NamedTuple):
    """How likely a chain is over the words from start on, or with width 0 a tag of that word."""

    start: int
    width: int
    label: str
    tenths: int


@dataclass(frozen=True)
class Tree:
    """A sentence. gaps names the empty nodes that stood before a word, or after the last."""

    words: list[str]
    tags: list[str]
    chains: dict[Span, str]
    gaps: dict[int, str] = field(default_factory=dict)
    chances: list[Chance] = field(default_factory=list)


def without_functions(chain: str) -> str:
    return LINK.join(label.split("-")[0] for label in chain.split(LINK))


def unescaped(word: str) -> str:
    for bracket, escape in ESCAPES.items() if "B-" in word else ():
        word = word.replace(escape, bracket)
    return word


def read(line: str) -> Tree:
    """Reads one tree under ROOT and, after a tab, the place and name of each gap."""
    brackets, _, gaps = line.partition("\t")
    fields = gaps.split()
    tree = Tree([], [], {}, dict(zip(map(int, fields[::2]), fields[1::2], strict=True)))
    opened: list[tuple[str, int]] = []
    for tag, word, label in BRACKET.findall(brackets):
        if word:
            tree.tags.append(tag)
            tree.words.append(unescaped(word))
        elif label:
            opened.append((label, len(tree.words)))
        else:
            label, start = opened.pop()
            span = start, len(tree.words)
            if opened:
                tree.chains[span] = label + LINK + tree.chains[span] if span in tree.chains else label
    return tree


def read_file(path: Path) -> list[Tree]:
    return [read(line) for line in lines(path)]


def lines(path: Path) -> list[str]:
    """Unlike str.splitlines, this breaks at line feeds alone."""
    return path.read_text(encoding="utf-8").split("\n")[:-1]


def write(tree: Tree) -> str:
    """The reverse of read, without the gaps."""
    escapes = str.maketrans(ESCAPES)
    parts = [f"({tag} {word.translate(escapes)})" for tag, word in zip(tree.tags, tree.words, strict=True)]
    for (start, end), chain in sorted(tree.chains.items(), key=lambda item: item[0][1] - item[0][0]):
        for label in reversed(chain.split(LINK)):
            parts[start] = f"({label} {parts[start]}"
            parts[end - 1] += ")"
    return f"(ROOT {' '.join(parts)})"
