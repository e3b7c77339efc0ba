"""The teacher's probabilities where it is unsure, which teach more than its best tree alone."""

import torch
from torch import Tensor

from .labels import NO_PHRASE
from .trees import Chance


def unsure(scores: Tensor, chosen: Tensor) -> list[list[int]]:
    """Row, class and tenths of each class with any, in the rows whose chosen class has fewer than ten."""
    odds = scores.softmax(1)
    rows = (odds.gather(1, chosen[:, None])[:, 0] < 0.95).nonzero()[:, 0]
    tenths = (10 * odds[rows]).round().long()
    at, classes = tenths.nonzero().unbind(1)
    return torch.stack([rows[at], classes, tenths[at, classes]], 1).tolist()


def of_tags(scores: Tensor, lengths: list[int], names: list[str]) -> list[list[Chance]]:
    """scores is indexed by sentence and word."""
    found: list[list[Chance]] = [[] for _ in lengths]
    for row, tag, tenths in unsure(scores.flatten(0, 1), scores.argmax(2).flatten()):
        sentence, word = divmod(row, scores.shape[1])
        if word < lengths[sentence]:
            found[sentence].append(Chance(word, 0, names[tag], tenths))
    return found


def of_spans(scores: Tensor, chosen: Tensor, spans: Tensor, names: list[str]) -> list[list[Chance]]:
    """scores and chosen have a row for each true place of spans. What a span's chances leave is that of no phrase."""
    found: list[list[Chance]] = [[] for _ in spans]
    places = spans.nonzero().numpy()
    for row, chain, tenths in unsure(scores, chosen):
        if chain != NO_PHRASE:
            sentence, start, end = places[row].tolist()
            found[sentence].append(Chance(start, end - start, names[chain], tenths))
    return found
