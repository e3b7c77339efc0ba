"""The command line of the teachers and of the student."""

import argparse
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Flags:
    work: Path
    out: Path
    encoder: str
    layers: int
    epochs: int


def read_flags(description: str | None, epochs: int) -> Flags:
    flags = argparse.ArgumentParser(description=description)
    flags.add_argument("work", type=Path)
    flags.add_argument("out", type=Path)
    flags.add_argument("--encoder", default="FacebookAI/roberta-large")
    flags.add_argument("--layers", type=int, default=24, help="how many of the encoder's layers to keep")
    flags.add_argument("--epochs", type=int, default=epochs)
    return Flags(**vars(flags.parse_args()))
