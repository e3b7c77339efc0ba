"""Trains the teacher on WORK/*.mrg, and writes its labels for WORK/text/*.tokens to the folder LABELS."""

import sys
from pathlib import Path

from . import trees
from .encoder import pretrained
from .flags import read_flags
from .labels import Labels
from .model import Teacher
from .rounded import round_if_fast
from .text import label
from .train import Settings, fast_arithmetic, train

MIN_COUNT = 6
"""As in the small network, so that the teacher uses no label that its student lacks."""


def write_trees(teacher: Teacher, gold: Path, out: Path) -> None:
    found = teacher.parse([tree.words for tree in trees.read_file(gold)])
    out.write_text("".join(trees.write(tree) + "\n" for tree in found), encoding="utf-8")
    print("wrote", out, file=sys.stderr)


def main() -> None:
    given = read_flags(__doc__, layers=8, epochs=3)
    work = given.work

    gold, constructed = trees.read_file(work / "train.mrg"), trees.read_file(work / "constructed.mrg")
    teacher = Teacher(*pretrained(given.encoder, given.layers), Labels.choose(gold, MIN_COUNT))
    for epoch in train(teacher, gold, constructed, Settings(given.epochs), work / "teacher.checkpoint"):
        with fast_arithmetic():
            write_trees(teacher, work / "dev.mrg", work / f"dev.{epoch}.taught")
    round_if_fast(teacher.encoder)
    for part in ("dev", "test"):
        if not (out := work / f"{part}.taught").exists():
            write_trees(teacher, work / f"{part}.mrg", out)
    for tokens in sorted(work.glob("text/*.tokens")):
        label(teacher.parse, tokens, given.labels / f"{tokens.stem}.labels.bz2")


if __name__ == "__main__":
    main()
