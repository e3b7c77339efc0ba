"""The best tree in a chart of span scores."""

import torch
from torch import Tensor

from .trees import Span


def best_spans(scores: Tensor, lengths: list[int]) -> list[list[Span]]:
    """The spans that do not cross and have the greatest sum, by CKY. The whole sentence is always one.

    scores[sentence, start, end] is a span's log odds of being a phrase.
    """
    count, posts, _ = scores.shape
    # Both tables are indexed by width, one from the span's start and one from its end.
    from_start, from_end = torch.zeros(count, posts, posts), torch.zeros(count, posts, posts)
    cuts = torch.zeros(count, posts, posts, dtype=torch.long)
    for width in range(1, posts):
        best = scores.diagonal(width, 1, 2).clamp(min=0)
        if width > 1:
            halves = from_start[:, : posts - width, 1:width] + from_end[:, width:, 1:width].flip(2)
            inside, cut = halves.max(2)
            best, cuts[:, : posts - width, width] = best + inside, cut + 1
        from_start[:, : posts - width, width] = from_end[:, width:, width] = best

    found: list[list[Span]] = []
    for length, cut_at, is_phrase in zip(lengths, cuts.numpy(), (scores > 0).numpy(), strict=True):
        found.append([])
        pending = [(0, length)]
        while pending:
            start, end = pending.pop()
            if is_phrase[start, end] or end - start == length:
                found[-1].append((start, end))
            if end - start > 1:
                middle = start + int(cut_at[start, end - start])
                pending += [(start, middle), (middle, end)]
    return found
