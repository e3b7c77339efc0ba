"""The spans of a sentence, numbered from the shortest to the whole."""

from functools import cache
from typing import NamedTuple

import torch
from torch import Tensor

from .machine import DEVICE


class Spans(NamedTuple):
    """Each has a row a span."""

    starts: Tensor
    ends: Tensor
    posts: Tensor
    """1 at its start among the fenceposts, and at its end among the fenceposts again. A product with it sums the two."""
    inside: Tensor
    """Whether each fencepost between two words lies inside it."""

    def pick(self, table: Tensor) -> Tensor:
        """Takes each span's value from tables that are indexed by sentence, start and end."""
        return table.flatten(1).index_select(1, self.starts * table.shape[2] + self.ends)


def count(length: int) -> int:
    return length * (length + 1) // 2


def number(start: int, end: int, length: int) -> int:
    return count(length) - count(length - (end - start) + 1) + start


@cache
def ordered(length: int) -> list[tuple[int, int]]:
    return [(start, start + width) for width in range(1, length + 1) for start in range(length - width + 1)]


@cache
def of_length(length: int) -> Spans:
    starts, ends = torch.tensor(ordered(length), device=DEVICE).unbind(1)
    posts = torch.arange(length + 1, device=DEVICE)
    marks = torch.cat([starts[:, None] == posts, ends[:, None] == posts], 1).float()
    return Spans(starts, ends, marks, (starts[:, None] < posts[1:-1]) & (posts[1:-1] < ends[:, None]))
