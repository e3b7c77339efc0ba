"""Fine-tuning, an epoch at a time."""

import random
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor, nn

from .answers import Lesson
from .device import DEVICE, ON_GPU
from .model import Teacher
from .pieces import Pieces

WARM_UP = 0.06
STEP_PIECES = 8000 if ON_GPU else 900
SECONDS_UNSAVED = 600

Step = TypeVar("Step")


@dataclass(frozen=True)
class Settings:
    epochs: int
    sample: int = 10000
    """How many constructed trees an epoch takes."""
    encoder_rate: float = 6e-5
    head_rate: float = 1e-3


def train(teacher: Teacher, main: Lesson, constructed: Lesson, pieces: Pieces, settings: Settings, checkpoint: Path) -> Iterator[int]:
    both, count = Lesson.join([main, constructed]), len(main.sentences.sizes)

    def plan(chance: random.Random) -> list[Tensor]:
        others = range(count, len(both.sentences.sizes))
        taken = [*range(count), *chance.sample(others, min(settings.sample, len(others)))]
        numbers = torch.tensor(chance.sample(taken, len(taken)), device=DEVICE)
        return [numbers[group] for group in pieces.groups(both.sentences.take(numbers), STEP_PIECES)]

    return fit(teacher, plan, lambda numbers: teacher.loss(both, numbers, pieces) / STEP_PIECES, settings, checkpoint)


def fit(
    model: nn.Module,
    plan_of: Callable[[random.Random], list[Step]],
    loss_of: Callable[[Step], Tensor],
    settings: Settings,
    checkpoint: Path,
) -> Iterator[int]:
    """Yields the number of each epoch once it is done. It goes on from the checkpoint, unless that is of a finished run."""
    heads = [weights for name, weights in model.named_parameters() if not name.startswith("encoder.")]
    encoder = [weights for weights in model.get_submodule("encoder").parameters() if weights.requires_grad]
    optimiser = torch.optim.AdamW([{"params": encoder}, {"params": heads}], betas=(0.9, 0.98), fused=True)
    done, saved = 0, time.monotonic()
    if checkpoint.exists():
        done, weights, moments = torch.load(checkpoint, map_location=DEVICE)
        model.load_state_dict(weights)
        if not moments:
            return
        optimiser.load_state_dict(moments)

    for epoch in range(done, settings.epochs):
        chance, start, total = random.Random(epoch), time.monotonic(), torch.zeros((), device=DEVICE)
        torch.manual_seed(epoch)
        model.train()
        plan = plan_of(chance)
        chance.shuffle(plan)
        for number, batch in enumerate(plan, 1):
            share = (epoch + number / len(plan)) / settings.epochs
            for part, rate in zip(optimiser.param_groups, (settings.encoder_rate, settings.head_rate), strict=True):
                part["lr"] = rate * min(share / WARM_UP, 1 - share)
            loss = loss_of(batch)
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(heads + encoder, 1, foreach=True)
            optimiser.step()
            optimiser.zero_grad()
            total += loss.detach()
        print(
            f"epoch {epoch + 1}: {len(plan)} steps in {time.monotonic() - start:.0f} s, loss {total / len(plan):.3f}", file=sys.stderr
        )
        if (is_last := epoch + 1 == settings.epochs) or time.monotonic() - saved > SECONDS_UNSAVED:
            partial, saved = checkpoint.with_suffix(".partial"), time.monotonic()
            torch.save((epoch + 1, model.state_dict(), None if is_last else optimiser.state_dict()), partial)
            partial.replace(checkpoint)
        yield epoch + 1
