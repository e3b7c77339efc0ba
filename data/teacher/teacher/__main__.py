"""Trains the teacher on WORK/*.mrg, and writes its trees for WORK/dev.mrg and WORK/text/*.tokens beside them."""

import argparse
import sys
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

from . import trees
from .labels import Labels
from .model import Teacher
from .pieces import Cutter
from .train import Settings, fast_arithmetic, train

MIN_COUNT = 6
"""As in the small network, so that the teacher uses no label that its student lacks."""
FROZEN_LAYERS = 2
SENTENCES_AT_ONCE = 8000


def pretrained(name: str, layers: int, labels: Labels) -> Teacher:
    tokeniser = AutoTokenizer.from_pretrained(name)
    # On a processor, dropout and fused attention are slow, and so few epochs hardly need the first.
    encoder = AutoModel.from_pretrained(
        name,
        add_pooling_layer=False,
        num_hidden_layers=layers,
        hidden_dropout_prob=0.0,
        attention_probs_dropout_prob=0.0,
        attn_implementation="eager",
    )
    encoder.embeddings.requires_grad_(False)
    encoder.encoder.layer[:FROZEN_LAYERS].requires_grad_(False)
    cutter = Cutter(
        lambda text: tokeniser.encode(text, add_special_tokens=False),
        tokeniser.cls_token_id,
        tokeniser.sep_token_id,
        tokeniser.pad_token_id,
    )
    torch.manual_seed(0)
    return Teacher(encoder, cutter, labels)


def label(teacher: Teacher, sentences: list[list[str]], out: Path) -> None:
    teacher.eval()
    partial = out.with_suffix(".partial")
    with partial.open("w", encoding="utf-8") as file, fast_arithmetic():
        for first in range(0, len(sentences), SENTENCES_AT_ONCE):
            file.writelines(trees.write(tree) + "\n" for tree in teacher.parse(sentences[first : first + SENTENCES_AT_ONCE]))
    partial.replace(out)
    print("wrote", out, file=sys.stderr)


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("work", type=Path)
    flags.add_argument("--encoder", default="FacebookAI/roberta-base")
    flags.add_argument("--layers", type=int, default=8, help="how many of the encoder's layers to keep")
    flags.add_argument("--epochs", type=int, default=3)
    given = flags.parse_args()
    work: Path = given.work

    gold, constructed, dev = (trees.read_file(work / f"{name}.mrg") for name in ("train", "constructed", "dev"))
    teacher = pretrained(given.encoder, given.layers, Labels.choose(gold, MIN_COUNT))
    for epoch in train(teacher, gold, constructed, Settings(given.epochs), work / "teacher.checkpoint"):
        label(teacher, [tree.words for tree in dev], work / f"dev.{epoch}.taught")
    for tokens in sorted(work.glob("text/*.tokens")):
        if not (out := tokens.with_suffix(".taught")).exists():
            label(teacher, [line.split(" ") for line in trees.lines(tokens)], out)


if __name__ == "__main__":
    main()
