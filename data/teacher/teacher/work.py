"""The folder that Go's engine/internal/cmd/teach fills, and the pretrained models."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

from . import trees
from .labels import Labels
from .machine import DEVICE
from .model import Teacher
from .panel import Panel
from .pieces import Alphabet, Cutter
from .trees import Tree


def numbered(words: list[str]) -> dict[str, int]:
    return {word: number for number, word in enumerate(dict.fromkeys(words))}


@dataclass(frozen=True)
class Work:
    folder: Path
    encoder: str
    layers: int
    """How many of the encoder's layers to keep."""

    def trees(self, name: str) -> list[Tree]:
        return trees.read_file(self.folder / f"{name}.mrg")

    def texts(self, kind: str) -> list[Path]:
        return sorted(self.folder.glob(f"{kind}/*.tokens"))

    @cached_property
    def gold(self) -> list[Tree]:
        return self.trees("train")

    @cached_property
    def constructed(self) -> list[Tree]:
        return self.trees("constructed")

    @cached_property
    def labels(self) -> Labels:
        return Labels.of_network(self.folder / "network", self.gold + self.constructed)

    def cutter(self, ids: dict[str, int]) -> Cutter:
        tokeniser = AutoTokenizer.from_pretrained(self.encoder)

        def encode(texts: list[str]) -> list[list[int]]:
            pieces: list[list[int]] = tokeniser(texts, add_special_tokens=False, return_attention_mask=False).input_ids
            return pieces

        return Cutter(Alphabet(encode, tokeniser.cls_token_id, tokeniser.sep_token_id, tokeniser.pad_token_id), list(ids))

    def untrained(self, seed: int) -> Teacher:
        encoder = AutoModel.from_pretrained(self.encoder, add_pooling_layer=False, num_hidden_layers=self.layers, dtype=torch.float32)
        # Most pieces are not in the trees, and the rest must not move away from them.
        encoder.embeddings.requires_grad_(False)
        torch.manual_seed(seed)
        return Teacher(encoder, self.labels).to(DEVICE)

    def panel(self, ids: dict[str, int]) -> Panel:
        teachers = []
        for finished in sorted(self.folder.glob("*.teacher")):
            teachers.append(self.untrained(0))
            teachers[-1].load_state_dict(torch.load(finished, DEVICE))
            if DEVICE.type == "cuda":
                teachers[-1].bfloat16()
        if not teachers:
            raise SystemExit(f"{self.folder} has no trained teacher")
        return Panel(teachers, self.cutter(ids))
