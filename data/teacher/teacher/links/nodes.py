"""Penn trees with their empty nodes and indices."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..trees import BRACKET

PRO = "*PRO*"


@dataclass(eq=False)
class Node:
    """label has the function tags. index is a phrase's own, or that of an empty leaf's antecedent. A gapping index is dropped."""

    label: str
    parent: "Node | None" = None
    children: "list[Node]" = field(default_factory=list)
    word: str = ""
    index: int = 0

    @property
    def category(self) -> str:
        return self.label.split("-")[0]

    @property
    def is_empty(self) -> bool:
        return self.label == "-NONE-"

    def below(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.below()

    def above(self) -> "list[Node]":
        return [self.parent, *self.parent.above()] if self.parent else []

    def leaves(self) -> "list[Node]":
        return [node for node in self.below() if node.word]

    def __str__(self) -> str:
        index = f"-{self.index}" if self.index else ""
        if self.word:
            return f"({self.label} {self.word}{index})"
        return f"({self.label}{index} {' '.join(map(str, self.children))})"


def read(line: str) -> Node:
    opened = [Node("")]
    for tag, word, label in BRACKET.findall(line):
        if not word and not label:
            opened.pop()
            continue
        node = Node(tag, opened[-1], word=word)
        opened[-1].children.append(node)
        if label:
            node.label, node.index = without_index(re.sub(r"=\d+", "", label))
            opened.append(node)
        elif node.is_empty:
            node.word, node.index = without_index(word)
    root = opened[0].children[0]
    root.parent = None
    return root


def without_index(text: str) -> tuple[str, int]:
    rest, _, index = text.rpartition("-")
    return (rest, int(index)) if rest and index.isdecimal() else (text, 0)


def link(gap: Node, controller: Node | None) -> None:
    """Also takes the index from a phrase that is no longer an antecedent."""
    nodes = list(gap.above()[-1].below())
    if controller and not controller.index:
        controller.index = max(node.index for node in nodes) + 1
    gap.index = controller.index if controller else 0
    used = {node.index for node in nodes if node.is_empty}
    for node in nodes:
        if node.index not in used:
            node.index = 0
