"""The encoder under a head that chooses among a gap's options."""

import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel

from ..pieces import MASKED, Cutter, by_length
from ..train import LONGEST, Settings, fit
from .choices import Choice, choices, spelled
from .nodes import Node, link

WIDTH = 128
SIGN_GAIN = 5
"""A sign's own vote must grow large in few steps."""
STEP_PIECES, LINKING_BATCH = 640, 1536


class Linker(nn.Module):
    def __init__(self, encoder: PreTrainedModel, cutter: Cutter, gold: list[Node]) -> None:
        """It knows the signs that the gold trees have more than once."""
        super().__init__()
        self.encoder, self.cutter = encoder, cutter
        counts = Counter(sign for tree in gold for choice in choices(tree) for option in choice.options for sign in option.signs)
        self.numbers = {sign: number for number, sign in enumerate(sorted(s for s, count in counts.items() if s and count > 1), 1)}
        width = encoder.config.hidden_size
        self.dropout = nn.Dropout(0.2)
        self.gaps, self.phrases = nn.Linear(2 * width, WIDTH), nn.Linear(2 * width, WIDTH)
        self.signs = nn.EmbeddingBag(len(self.numbers) + 1, WIDTH + 1, mode="sum", padding_idx=0)
        self.signs.weight.data *= 0.02
        self.votes = nn.Linear(2 * WIDTH, 1)

    def forward(self, trees: list[Node]) -> list[tuple[Choice, Tensor]]:
        """Scores the options of every gap."""
        batch = self.cutter.batch([self.cutter.cut(spelled(tree)) for tree in trees])
        states = self.dropout(self.encoder(input_ids=batch.pieces, attention_mask=batch.mask).last_hidden_state)
        states = states[torch.arange(len(states))[:, None], batch.firsts]
        asked = [(row, choice) for row, tree in enumerate(trees) for choice in choices(tree)]
        rows = torch.tensor([[row] for row, choice in asked for _ in choice.options])
        places = torch.tensor([[c.place, c.place + 1, option.first, option.last] for _, c in asked for option in c.options])
        signs = self.signs(torch.tensor([[self.numbers.get(s, 0) for s in option.signs] for _, c in asked for option in c.options]))
        gaps = self.gaps(states[rows, places[:, :2]].flatten(1))
        phrases = self.phrases(states[rows, places[:, 2:]].flatten(1)) + signs[:, 1:]
        scores = self.votes(torch.cat([(gaps + phrases).relu(), gaps * phrases], 1))[:, 0].float() + SIGN_GAIN * signs[:, 0]
        return list(zip((choice for _, choice in asked), scores.split([len(choice.options) for _, choice in asked]), strict=True))

    def loss(self, trees: list[Node]) -> Tensor:
        """The mean cross-entropy. A gap whose controller is no option counts for nothing."""
        losses = [0 * s.sum() if c.answer is None else -s.log_softmax(0)[c.answer] for c, s in self(trees)]
        return torch.stack(losses).mean()

    def batches(self, trees: list[Node], size: int) -> list[list[Node]]:
        """Leaves out the trees that have no *PRO*, or are too long for the encoder."""
        kept = [(tree, self.cutter.cut(words)) for tree in trees if MASKED in (words := spelled(tree)) and len(words) <= LONGEST]
        return [[kept[n][0] for n in group] for group in by_length([sentence for _, sentence in kept], size) if group]

    @torch.inference_mode()
    def relink(self, trees: list[Node]) -> float:
        """Gives each gap the teacher's controller, and returns the share that had it already."""
        self.eval()
        chosen = [(choice, int(scores.argmax())) for batch in self.batches(trees, LINKING_BATCH) for choice, scores in self(batch)]
        agreed = sum(choice.answer == best for choice, best in chosen)
        for choice, best in chosen:
            link(choice.gap, choice.options[best].phrase)
        return agreed / max(len(chosen), 1)


def train(linker: Linker, main: list[Node], constructed: list[Node], settings: Settings, checkpoint: Path) -> Iterator[int]:
    def plan(_: int, chance: random.Random) -> list[list[Node]]:
        trees = main + chance.sample(constructed, min(settings.sample, len(constructed)))
        chance.shuffle(trees)
        steps = linker.batches(trees, STEP_PIECES)
        chance.shuffle(steps)
        return steps

    return fit(linker, plan, linker.loss, settings, checkpoint)
