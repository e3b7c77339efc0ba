"""A text's sentences in, and its labels out. Go's internal/taught writes the first and reads the second."""

import bz2
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from . import trees
from .trees import Tree

SENTENCES_AT_ONCE = 40000


def label(parse: Callable[[list[list[str]]], list[Tree]], tokens: Path, out: Path) -> None:
    """Writes each sentence's tree, with placeholders for its words, and its chances."""

    def parsed(rows: list[list[str]]) -> Iterator[str]:
        for (skip, placeholders, _), tree in zip(rows, parse([words.split(" ") for _, _, words in rows]), strict=True):
            brackets = trees.write(replace(tree, words=placeholders.split(" ")))
            chances = " ".join(str(part) for chance in tree.chances for part in chance)
            yield f"{skip}\t{brackets}\t{chances}"

    answer(parsed, tokens, out)


def answer(lines_for: Callable[[list[list[str]]], Iterator[str]], asked: Path, out: Path) -> None:
    """Writes a line for the fields of each sentence, unless out already has this text's labels."""
    header, *lines = trees.lines(asked)
    if out.exists():
        with bz2.open(out, "rt", encoding="utf-8") as old:
            if old.readline() == header + "\n":
                return
    out.parent.mkdir(parents=True, exist_ok=True)
    partial = out.with_suffix(".partial")
    with bz2.open(partial, "wt", encoding="utf-8", newline="\n") as file:
        file.write(header + "\n")
        for first in range(0, len(lines), SENTENCES_AT_ONCE):
            rows = [line.split("\t") for line in lines[first : first + SENTENCES_AT_ONCE]]
            file.writelines(line + "\n" for line in lines_for(rows))
            print(f"{asked.stem}: {first + len(rows)} of {len(lines)} sentences", file=sys.stderr)
    partial.replace(out)
