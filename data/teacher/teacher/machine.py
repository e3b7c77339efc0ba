"""Where the tensors live, and how a run keeps its files."""

import sys
import time
from collections.abc import Callable
from pathlib import Path

import torch

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
STARTED = time.monotonic()


def fast_arithmetic() -> torch.autocast:
    """bfloat16, where the machine has it."""
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=DEVICE.type == "cuda" or torch.cpu._is_avx512_bf16_supported())


def say(line: str) -> None:
    print(f"{time.monotonic() - STARTED:5.0f} s  {line}", file=sys.stderr)


def replace_file(path: Path, write: Callable[[Path], object]) -> None:
    """A run that is interrupted leaves the old file, or none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + ".partial")
    write(partial)
    partial.replace(path)
