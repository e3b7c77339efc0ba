"""Takes one step in the folder WORK, which Go's engine/internal/cmd/teach has filled."""

import argparse
import gc
from pathlib import Path

import torch

from . import steps
from .work import Work


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("step", choices=["train", "label", "write", "student"])
    flags.add_argument("work", type=Path)
    flags.add_argument("--labels", type=Path, help="the folder for the labels")
    flags.add_argument("--encoder", default="FacebookAI/roberta-base")
    flags.add_argument("--layers", type=int, default=12, help="how many of the encoder's layers to keep")
    flags.add_argument("--epochs", type=int, default=8, help="of each teacher")
    flags.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3], help="one for each teacher")
    flags.add_argument("--writer", default="openai-community/gpt2")
    flags.add_argument("--files", type=int, default=80, help="how many to write")
    flags.add_argument("--student-epochs", type=int, default=40)
    given = flags.parse_args()
    work = Work(given.work, given.encoder, given.layers)

    torch.set_float32_matmul_precision("high")
    # cuDNN's attention makes a plan for every new shape, which takes longer than the attention.
    torch.backends.cuda.enable_cudnn_sdp(False)
    # Millions of sentences stay alive, and the collector would go over them again and again.
    gc.set_threshold(1_000_000)
    match given.step:
        case "train":
            for seed in given.seeds:
                steps.teach(work, seed, given.epochs)
        case "label":
            steps.label(work, given.labels or work.folder / "labels")
        case "write":
            steps.write(work, given.writer, given.files)
        case "student":
            steps.student(work, given.student_epochs)


if __name__ == "__main__":
    main()
