"""The encoder under a head that chooses among a gap's options."""

import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel

from ..device import DEVICE, ON_GPU, fast_arithmetic
from ..pieces import Cutter, Pieces
from ..sentences import LONGEST, MASKED, SPECIAL, Sentences, groups, numbered, spellings_of
from ..train import Settings, fit
from .choices import Choice, choices, spelled
from .nodes import Node, link

WIDTH = 128
SIGN_GAIN = 5
"""A sign's own vote must grow large in few steps."""
STEP_WORDS, LINKING_BATCH = (1400, 16384) if ON_GPU else (550, 1400)
GRAIN = 4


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
        self.to(DEVICE)

    def forward(self, trees: list[Node]) -> list[tuple[Choice, Tensor]]:
        """Scores the options of every gap."""
        sentences = [spelled(tree) for tree in trees]
        spellings = spellings_of(sentences)
        block = Sentences.of(sentences, numbered(spellings), DEVICE).block(torch.arange(len(trees), device=DEVICE))
        batch = Pieces(self.cutter, spellings, DEVICE).batch(block.words)
        with fast_arithmetic(self.encoder):
            states = self.encoder(input_ids=batch.pieces, attention_mask=batch.mask).last_hidden_state
        states = self.dropout(states.float()).take_along_dim(batch.firsts[..., None], 1)
        asked = [(row, choice) for row, tree in enumerate(trees) for choice in choices(tree)]
        options = [(row, choice.place, option) for row, choice in asked for option in choice.options]
        rows = torch.tensor([[row] for row, _, _ in options], device=DEVICE)
        places = torch.tensor([[place, place + 1, option.first, option.last] for _, place, option in options], device=DEVICE)
        signs = self.signs(torch.tensor([[self.numbers.get(s, 0) for s in option.signs] for _, _, option in options], device=DEVICE))
        gaps = self.gaps(states[rows, places[:, :2]].flatten(1))
        phrases = self.phrases(states[rows, places[:, 2:]].flatten(1)) + signs[:, 1:]
        scores = self.votes(torch.cat([(gaps + phrases).relu(), gaps * phrases], 1))[:, 0] + SIGN_GAIN * signs[:, 0]
        return list(zip((choice for _, choice in asked), scores.split([len(choice.options) for _, choice in asked]), strict=True))

    def loss(self, trees: list[Node]) -> Tensor:
        """The mean cross-entropy. A gap whose controller is no option counts for nothing."""
        losses = [0 * s.sum() if c.answer is None else -s.log_softmax(0)[c.answer] for c, s in self(trees)]
        return torch.stack(losses).mean()

    def batches(self, trees: list[Node], size: int) -> list[list[Node]]:
        """Leaves out the trees that have no *PRO*, or are too long for the encoder."""
        kept = [(tree, len(words)) for tree in trees if SPECIAL[MASKED] in (words := spelled(tree)) and len(words) <= LONGEST]
        sizes = torch.tensor([length + 2 for _, length in kept], dtype=torch.long)
        return [[kept[n][0] for n in group.numbers.tolist()] for group in groups(sizes, size, GRAIN)]

    @torch.inference_mode()
    def relink(self, trees: list[Node]) -> float:
        """Gives each gap the teacher's controller, and returns the share that had it already."""
        self.eval()
        scored = [pair for batch in self.batches(trees, LINKING_BATCH) for pair in self(batch)]
        every = iter(torch.cat([torch.zeros(0, device=DEVICE), *(scores for _, scores in scored)]).tolist())
        chosen = [(choice, max(range(len(choice.options)), key=lambda _: next(every))) for choice, _ in scored]
        agreed = sum(choice.answer == best for choice, best in chosen)
        for choice, best in chosen:
            link(choice.gap, choice.options[best].phrase)
        return agreed / max(len(chosen), 1)


def train(linker: Linker, main: list[Node], constructed: list[Node], settings: Settings, checkpoint: Path) -> Iterator[int]:
    def plan(chance: random.Random) -> list[list[Node]]:
        trees = main + chance.sample(constructed, min(settings.sample, len(constructed)))
        chance.shuffle(trees)
        return linker.batches(trees, STEP_WORDS)

    return fit(linker, plan, linker.loss, settings, checkpoint)
