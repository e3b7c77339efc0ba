"""The student's run."""

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field

import torch

from ..answers import Answers
from ..device import DEVICE, ON_GPU, muon_arithmetic
from ..sentences import Sentences, groups
from .course import Course
from .network import Network
from .weights import rounded
from .words import Hiding, Reader

WARM_UP = 0.02
LOSS_SCALE = 1 / 16
"""At this, gradients seldom vanish or overflow in float16. One that overflows is dropped."""
SHARES = {
    "text": 0.05,
    "text reworded": 0.3,
    "text spliced": 0.15,
    "text rare": 0.04,
    "train": 0.015,
    "train reworded": 0.13,
    "train spliced": 0.12,
    "train rare": 0.02,
    "constructed": 0.04,
    "constructed reworded": 0.065,
    "run-on": 0.006,
    "run-on reworded": 0.009,
    "extra": 0.006,
    "extra reworded": 0.03,
    "extra spliced": 0.009,
    "extra rare": 0.01,
}


@dataclass(frozen=True)
class Settings:
    epochs: int
    words: int = 60_000_000
    """How many an epoch has. The lessons divide them in proportion to their shares."""
    shares: dict[str, float] = field(default_factory=SHARES.copy)
    batch: int = 65536
    rate: float = 0.003
    vector_rate: float = 0.12
    decay: float = 0.05
    dropout: float = 0.04
    hiding: Hiding = field(default_factory=lambda: Hiding(name=0.1, vector=0.03, rare=0.1))
    rounded_share: float = 0.1
    """So much of the run, at its end, sees the weights as a pack holds them."""


POLISH = Settings(
    epochs=1,
    words=30_000_000,
    shares=SHARES | {"train": 0.12, "constructed": 0.14, "run-on": 0.01},
    batch=16384,
    rate=0.0003,
    vector_rate=0,
    decay=0.02,
    dropout=0.12,
    hiding=Hiding(name=0.15, vector=0.04, rare=0.12),
    rounded_share=1,
)
"""A last, gentle epoch, with more of the trees that the teacher did not make."""


def optimisers(network: Network, settings: Settings) -> list[torch.optim.Optimizer]:
    """Adagrad lets a rare word's vector move only so far from its start, however often that word comes round."""
    learning = {name: weights for name, weights in network.named_parameters() if weights.requires_grad and name != "vectors.weight"}
    inner = [
        name
        for name, weights in learning.items()
        if weights.dim() == 2 and any(n in name for n in ("layers", "posts", "sieve", "seams"))
    ]
    return [
        torch.optim.Muon([learning[name] for name in inner], settings.rate, settings.decay, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(
            [w for name, w in learning.items() if name not in inner], settings.rate, (0.9, 0.98), 1e-8, settings.decay, fused=True
        ),
        torch.optim.Adagrad([network.vectors.weight], settings.vector_rate, initial_accumulator_value=1e-10),
    ]


def train(network: Network, reader: Reader, course: Course, settings: Settings) -> Iterator[float]:
    """Yields each epoch's loss for a word."""
    steppers, vectors = optimisers(network, settings), network.vectors.weight.detach()
    spread = vectors.norm()
    words = {name: settings.words * share / sum(settings.shares.values()) for name, share in settings.shares.items()}
    for epoch in range(settings.epochs):
        steps, total = course.plan(words, settings.batch), torch.zeros((), device=DEVICE)
        for number, group in enumerate(steps, 1):
            done = (epoch + number / len(steps)) / settings.epochs
            block = course.whole.sentences.block(*group)
            right = course.whole.answers.at(block)
            with rounded(network) if done > 1 - settings.rounded_share else nullcontext():
                with torch.autocast(DEVICE.type, torch.half, enabled=ON_GPU):
                    states = network(reader.disguise(block.words, right, settings.hiding), settings.dropout)
                    loss, misses = network.heads.loss(states, block.inside, right)
                torch.autograd.backward(LOSS_SCALE * loss)
            course.note(group, misses)
            for weights in network.parameters():
                if weights.grad is not None:
                    weights.grad.nan_to_num_(0, 0, 0).div_(LOSS_SCALE * settings.batch)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
            for stepper in steppers:
                stepper.param_groups[0]["lr"] = stepper.defaults["lr"] * min(done / WARM_UP, 1 - done)
                with muon_arithmetic():
                    stepper.step()
                stepper.zero_grad()
            # A wider spread would take more room in a pack.
            vectors *= spread / vectors.norm()
            total += loss.detach()
        yield float(total) / settings.words


@torch.no_grad()
def answer(network: Network, reader: Reader, sentences: Sentences) -> Answers:
    found = Answers.blank(len(sentences.words), DEVICE)
    for group in groups(sentences.sizes, Settings.batch):
        block = sentences.block(*group)
        found.put(block, network.heads.beliefs(network(reader.read(block.words)), block.inside).answers())
    return found
