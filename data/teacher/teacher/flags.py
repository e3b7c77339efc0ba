"""The command line of both teachers."""

import argparse
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Flags:
    work: Path
    labels: Path
    encoder: str
    layers: int
    epochs: int


def read_flags(description: str | None, layers: int, epochs: int) -> Flags:
    flags = argparse.ArgumentParser(description=description)
    flags.add_argument("work", type=Path)
    flags.add_argument("labels", type=Path)
    flags.add_argument("--encoder", default="FacebookAI/roberta-base")
    flags.add_argument("--layers", type=int, default=layers, help="how many of the encoder's layers to keep")
    flags.add_argument("--epochs", type=int, default=epochs)
    return Flags(**vars(flags.parse_args()))
