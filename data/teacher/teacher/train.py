"""Fine-tuning, an epoch at a time."""

import math
import random
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor, nn

from .model import Teacher
from .pieces import by_length
from .trees import Tree

LONGEST = 80
WARM_UP = 0.04
STEP_PIECES = 900

Step = TypeVar("Step")


@dataclass(frozen=True)
class Settings:
    epochs: int
    sample: int = 3000
    """How many constructed trees an epoch takes."""
    last_share: float = 0.45
    """How much of the main trees the last epoch takes. Its rate is so low that the rest would add little."""
    encoder_rate: float = 1.3e-4
    head_rate: float = 1e-3


def fast_arithmetic() -> torch.autocast:
    """bfloat16, where the processor has it."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


def steps(teacher: Teacher, trees: list[Tree], chance: random.Random) -> list[list[Tree]]:
    trees = [tree for tree in trees if len(tree.words) <= LONGEST and set(tree.tags) <= set(teacher.labels.tags)]
    chance.shuffle(trees)
    groups = [[trees[n] for n in group] for group in by_length([teacher.cutter.cut(t.words) for t in trees], STEP_PIECES)]
    chance.shuffle(groups)
    return groups


def train(teacher: Teacher, main: list[Tree], constructed: list[Tree], settings: Settings, checkpoint: Path) -> Iterator[int]:
    def plan(epoch: int, chance: random.Random) -> list[list[Tree]]:
        taken = chance.sample(main, math.ceil(settings.last_share * len(main))) if 0 < epoch == settings.epochs - 1 else main
        return steps(teacher, taken + chance.sample(constructed, min(settings.sample, len(constructed))), chance)

    return fit(teacher, plan, lambda batch: teacher.loss(batch) / sum(len(tree.words) for tree in batch), settings, checkpoint)


def fit(
    model: nn.Module,
    plan_of: Callable[[int, random.Random], list[Step]],
    loss_of: Callable[[Step], Tensor],
    settings: Settings,
    checkpoint: Path,
) -> Iterator[int]:
    """Yields the number of each epoch once it is saved. It goes on from the checkpoint if there is one."""
    heads = [weights for name, weights in model.named_parameters() if not name.startswith("encoder.")]
    encoder = [weights for weights in model.get_submodule("encoder").parameters() if weights.requires_grad]
    optimiser = torch.optim.AdamW([{"params": encoder}, {"params": heads}], betas=(0.9, 0.98), fused=True)
    done = 0
    if checkpoint.exists():
        done, weights, moments = torch.load(checkpoint)
        model.load_state_dict(weights)
        optimiser.load_state_dict(moments)

    for epoch in range(done, settings.epochs):
        chance, start, losses = random.Random(epoch), time.monotonic(), []
        torch.manual_seed(epoch)
        model.train()
        plan = plan_of(epoch, chance)
        for number, batch in enumerate(plan, 1):
            share = (epoch + number / len(plan)) / settings.epochs
            for part, rate in zip(optimiser.param_groups, (settings.encoder_rate, settings.head_rate), strict=True):
                part["lr"] = rate * min(share / WARM_UP, 1 - share)
            with fast_arithmetic():
                loss = loss_of(batch)
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(heads + encoder, 1, foreach=True)
            optimiser.step()
            optimiser.zero_grad()
            losses.append(loss.item())
            if number % 25 == 0:
                minutes, mean = (time.monotonic() - start) / 60, sum(losses[-25:]) / 25
                print(f"epoch {epoch + 1}, step {number} of {len(plan)}: {minutes:.1f} min, loss {mean:.3f}", file=sys.stderr)
        partial = checkpoint.with_suffix(".partial")
        torch.save((epoch + 1, model.state_dict(), optimiser.state_dict()), partial)
        partial.replace(checkpoint)
        yield epoch + 1
