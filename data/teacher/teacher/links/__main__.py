"""Trains the linker on WORK/*.mrg, and writes its trees for WORK/text/*.trees to the folder LABELS."""

import sys
from pathlib import Path

from ..encoder import pretrained
from ..flags import read_flags
from ..rounded import round_if_fast
from ..train import Settings, fast_arithmetic
from ..trees import lines
from .model import Linker, train
from .nodes import Node, read
from .text import label


def read_file(path: Path) -> list[Node]:
    return [read(line) for line in lines(path)]


def main() -> None:
    given = read_flags(__doc__, layers=10, epochs=2)
    work = given.work

    gold, constructed = read_file(work / "train.mrg"), read_file(work / "constructed.mrg")
    linker = Linker(*pretrained(given.encoder, given.layers), gold)
    settings = Settings(given.epochs, sample=4000, encoder_rate=5e-5, head_rate=1.5e-3)
    for epoch in train(linker, gold, constructed, settings, work / "linker.checkpoint"):
        with fast_arithmetic():
            print(f"epoch {epoch}: {linker.relink(read_file(work / 'dev.mrg')):.1%} of development links", file=sys.stderr)
    round_if_fast(linker.encoder)
    print(f"as it labels: {linker.relink(read_file(work / 'dev.mrg')):.1%} of development links", file=sys.stderr)
    for asked in sorted(work.glob("text/*.trees")):
        label(linker, asked, given.labels / f"{asked.stem}.labels.bz2")


if __name__ == "__main__":
    main()
