"""Fine-tuning one teacher, an epoch at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import torch

from .course import Course
from .machine import DEVICE, fast_arithmetic, replace_file, say
from .model import Teacher
from .pieces import Cutter

WARM_UP = 0.05


@dataclass(frozen=True)
class Settings:
    epochs: int
    seed: int = 0
    encoder_rate: float = 8e-5
    head_rate: float = 1e-3


def train(teacher: Teacher, cutter: Cutter, course: Course, settings: Settings, checkpoint: Path) -> Iterator[int]:
    """Yields the number of each epoch once it is saved. It goes on from the checkpoint if there is one."""
    heads = [weights for name, weights in teacher.named_parameters() if not name.startswith("encoder.")]
    encoder = [weights for weights in teacher.encoder.parameters() if weights.requires_grad]
    optimiser = torch.optim.AdamW([{"params": encoder}, {"params": heads}], betas=(0.9, 0.98), fused=True)
    done = 0
    if checkpoint.exists():
        done, weights, moments = torch.load(checkpoint, DEVICE)
        teacher.load_state_dict(weights)
        optimiser.load_state_dict(moments)

    teacher.train()
    for epoch in range(done, settings.epochs):
        losses = []
        for part, sheet in course.epoch(1000 * settings.seed + epoch):
            share = (epoch + part) / settings.epochs
            for group, rate in zip(optimiser.param_groups, (settings.encoder_rate, settings.head_rate), strict=True):
                group["lr"] = rate * min(share / WARM_UP, 1 - share)
            with fast_arithmetic():
                loss = teacher.loss(cutter.batch(sheet.words), sheet) / course.step_words
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(heads + encoder, 1, foreach=True)
            optimiser.step()
            optimiser.zero_grad()
            losses.append(loss.detach())
        say(f"teacher {settings.seed}, epoch {epoch + 1} of {settings.epochs}: {len(losses)} steps, loss {torch.stack(losses).mean():.3f}")
        replace_file(checkpoint, partial(torch.save, (epoch + 1, teacher.state_dict(), optimiser.state_dict())))
        yield epoch + 1
