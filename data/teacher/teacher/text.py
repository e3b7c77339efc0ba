"""A text's sentences in, and its labels out. Go's internal/taught writes the first and reads the second."""

import bz2
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from . import trees
from .trees import Tree

SENTENCES_AT_ONCE = 8000


def label(parse: Callable[[list[list[str]]], list[Tree]], tokens: Path, out: Path) -> None:
    """Writes each sentence's tree, with placeholders for its words, and its chances, unless out already has this text's labels."""
    header, *lines = trees.lines(tokens)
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
            found = parse([words.split(" ") for _, _, words in rows])
            for (skip, placeholders, _), tree in zip(rows, found, strict=True):
                brackets = trees.write(replace(tree, words=placeholders.split(" ")))
                chances = " ".join(str(part) for chance in tree.chances for part in chance)
                file.write(f"{skip}\t{brackets}\t{chances}\n")
            print(f"{tokens.stem}: {first + len(rows)} of {len(lines)} sentences", file=sys.stderr)
    partial.replace(out)
