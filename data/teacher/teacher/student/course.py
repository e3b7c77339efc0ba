"""Which sentences the student sees, and how often."""

import random
from dataclasses import dataclass
from itertools import accumulate

import torch
from torch import Tensor

from ..answers import Lesson
from ..device import DEVICE
from ..sentences import Group, groups

UNSEEN_NEED = 0.3
LEAST_MISS = 0.002
"""A sentence that the student knows well still comes round, as if each word missed by this much."""


@dataclass(frozen=True)
class Course:
    """All the lessons in one, and the numbers of each one's sentences. Within a lesson, these are drawn by their needs."""

    whole: Lesson
    parts: dict[str, range]
    needs: Tensor

    @staticmethod
    def of(lessons: dict[str, Lesson]) -> "Course":
        ends = [0, *accumulate(len(lesson.sentences.sizes) for lesson in lessons.values())]
        parts = {name: range(ends[n], ends[n + 1]) for n, name in enumerate(lessons)}
        return Course(Lesson.join(list(lessons.values())), parts, torch.full((ends[-1],), UNSEEN_NEED, device=DEVICE))

    def note(self, group: Group, misses: Tensor) -> None:
        """Takes how far the student was from the teacher in each sentence."""
        self.needs[group.numbers] = (misses / group.size + LEAST_MISS).sqrt()

    def plan(self, words: dict[str, float], batch: int) -> list[Group]:
        """Takes about so many words of each lesson. A batch has sentences of one length, from all the lessons."""
        sizes, taken = self.whole.sentences.sizes, []
        for name, numbers in self.parts.items():
            needs = self.needs[numbers.start : numbers.stop].double()
            count = round(words[name] * float(needs.sum() / (needs * sizes[numbers.start : numbers.stop]).sum()))
            # Even steps along the needs repeat a sentence less often than free draws do.
            marks = (torch.arange(count, device=DEVICE).double() + random.random()) * needs.sum() / count
            taken.append(numbers.start + torch.searchsorted(needs.cumsum(0), marks).clamp(max=len(numbers) - 1))
        drawn = torch.cat(taken)[torch.randperm(sum(map(len, taken)), device=DEVICE)]
        steps = [Group(drawn[numbers], size) for numbers, size in groups(sizes[drawn], batch)]
        return random.sample(steps, len(steps))
