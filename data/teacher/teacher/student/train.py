"""Training the student, an epoch at a time."""

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import torch

from ..course import Course, size
from ..machine import DEVICE, replace_file
from ..sheets import Book
from .muon import Muon
from .network import Losses, Network
from .reading import Reader
from .weights import on_the_grid, trim

WARM_UP = 0.01
TAG_WEIGHT, GAP_WEIGHT = 2, 2
"""A word has one tag and seldom a gap, against a seam and several spans."""


@dataclass(frozen=True)
class Settings:
    epochs: int
    rate: float = 1.3e-3
    vector_rate: float = 8e-3
    decay: float = 0.05
    vector_decay: float = 0.01
    rounded_share: float = 0.12
    """The last part of the run sees the weights and vectors as a pack holds them, and learns to allow for that."""


def train(network: Network, reader: Reader, course: Course, settings: Settings, checkpoint: Path) -> Iterator[int]:
    """Yields the number of each epoch once it is saved. It goes on from the checkpoint if there is one."""
    learned = {name: weights for name, weights in network.named_parameters() if weights.requires_grad}
    inner = [name for name in learned if "weight" in name and name.startswith(("layers", "posts", "sieve", "seams"))]
    others = [weights for name, weights in learned.items() if name not in (*inner, "moves")]
    muon = Muon([learned[name] for name in inner])
    groups = [{"params": others, "weight_decay": settings.decay}, {"params": [network.moves], "weight_decay": settings.vector_decay}]
    adam = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    done = 0
    if checkpoint.exists():
        done, weights, moments, muon.means = torch.load(checkpoint, DEVICE)
        network.load_state_dict(weights)
        adam.load_state_dict(moments)

    for epoch in range(done, settings.epochs):
        network.train()
        trim(network)
        for part, sheet in course.epoch(epoch):
            share = (epoch + part) / settings.epochs
            pace, rounded = min(share / WARM_UP, 1 - share), share >= 1 - settings.rounded_share
            with on_the_grid(network) if rounded else nullcontext():
                losses: Losses = network(*reader.noisy(sheet), rounded)
                torch.autograd.backward((TAG_WEIGHT * losses.tags + losses.spans + GAP_WEIGHT * losses.gaps) / course.step_words)
            torch.nn.utils.clip_grad_norm_(list(learned.values()), 1, foreach=True)
            for group, rate in zip(adam.param_groups, (settings.rate, settings.vector_rate), strict=True):
                group["lr"] = pace * rate
            adam.step()
            muon.step(pace * settings.rate, settings.decay)
            for tensor in learned.values():
                tensor.grad = None
        replace_file(checkpoint, partial(torch.save, (epoch + 1, network.state_dict(), adam.state_dict(), muon.means)))
        yield epoch + 1


@torch.no_grad()
def examine(network: Network, reader: Reader, book: Book) -> Losses:
    """The means for a word, as a pack would give them."""
    network.eval()
    with on_the_grid(network):
        sheets = (sheet.wide() for sheet in book.values())
        totals = [torch.stack(network(reader.clean(sheet), sheet, True)) for sheet in sheets]
    return Losses(*torch.stack(totals).sum(0) / size(book))
