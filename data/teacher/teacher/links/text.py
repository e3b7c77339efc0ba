"""A text's parsed sentences in, and its labels out."""

from collections.abc import Iterator
from pathlib import Path

from ..text import answer
from .model import Linker
from .nodes import read


def label(linker: Linker, asked: Path, out: Path) -> None:
    """The last field of a sentence's line is its tree, which is written with the linker's controllers."""

    def relinked(rows: list[list[str]]) -> Iterator[str]:
        trees = [read(brackets) for _, _, brackets in rows]
        linker.relink(trees)
        for (skip, placeholders, _), tree in zip(rows, trees, strict=True):
            for leaf, placeholder in zip((leaf for leaf in tree.leaves() if not leaf.is_empty), placeholders.split(" "), strict=True):
                leaf.word = placeholder
            yield f"{skip}\t{tree}\t"

    answer(relinked, asked, out)
