"""A text's sentences in, and its labels out. Go's internal/taught writes the first and reads the second."""

import bz2
from pathlib import Path

import numpy
import torch

from . import trees
from .decode import trees_of
from .machine import DEVICE, replace_file, say
from .panel import Panel
from .sheets import Book, by_length
from .trees import Tree


def sentences(tokens: Path) -> list[list[str]]:
    return [line.rpartition("\t")[2].split(" ") for line in trees.lines(tokens)[1:]]


def mark(panel: Panel, numbered: list[list[int]]) -> Book:
    """The sentences of each length keep their order."""
    groups = by_length(map(len, numbered))
    return {length: panel.mark(torch.tensor(numpy.array([numbered[n] for n in group]), device=DEVICE)) for length, group in groups.items()}


def parse(panel: Panel, ids: dict[str, int], given: list[list[str]]) -> list[Tree]:
    book, found = mark(panel, [[ids[word] for word in words] for words in given]), dict[int, Tree]()
    for length, group in by_length(map(len, given)).items():
        found.update(zip(group, trees_of(book[length], panel.labels, [given[n] for n in group]), strict=True))
    return [found[n] for n in range(len(given))]


def label(panel: Panel, ids: dict[str, int], tokens: Path, out: Path) -> None:
    """Writes each sentence's tree, with placeholders for its words, and its chances, unless out already has this text's labels."""
    header, *lines = trees.lines(tokens)
    if out.exists():
        with bz2.open(out, "rt", encoding="utf-8") as old:
            if old.readline() == header + "\n":
                return
    labelled = [header + "\n"]
    for line, tree in zip(lines, parse(panel, ids, sentences(tokens)), strict=True):
        skip, placeholders, _ = line.split("\t")
        chances = " ".join(str(part) for chance in tree.chances for part in chance)
        labelled.append(f"{skip}\t{trees.write(Tree(placeholders.split(' '), tree.tags, tree.chains))}\t{chances}\n")
    replace_file(out, lambda partial: partial.write_bytes(bz2.compress("".join(labelled).encode())))
    say(f"labelled {len(lines)} sentences of {tokens.stem}")
