"""Trains the linker on WORK/*.mrg, and writes its trees for WORK/text/*.trees to the folder OUT."""

import sys
from pathlib import Path

from ..device import ready_to_read
from ..encoder import pretrained
from ..flags import read_flags
from ..train import Settings
from ..trees import lines
from .model import Linker, train
from .nodes import Node, read
from .text import label


def read_file(path: Path) -> list[Node]:
    return [read(line) for line in lines(path)]


def main() -> None:
    given = read_flags(__doc__, epochs=3)
    work = given.work

    gold, constructed = read_file(work / "train.mrg"), read_file(work / "constructed.mrg")
    linker = Linker(*pretrained(given.encoder, given.layers), gold)
    settings = Settings(given.epochs, sample=4000, encoder_rate=3e-5, head_rate=1.5e-3)
    for epoch in train(linker, gold, constructed, settings, work / "linker.checkpoint"):
        print(f"epoch {epoch}: {linker.relink(read_file(work / 'dev.mrg')):.1%} of development links", file=sys.stderr)
    ready_to_read(linker.encoder)
    for asked in sorted(work.glob("text/*.trees")):
        label(linker, asked, given.out / f"{asked.stem}.labels.bz2")


if __name__ == "__main__":
    main()
