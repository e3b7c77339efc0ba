"""The teacher's probabilities where it is unsure, which teach more than its best tree alone."""

import torch
from torch import Tensor

from .labels import NO_PHRASE
from .trees import Chance


def unsure(chances: Tensor, chosen: Tensor) -> list[list[int]]:
    """Sentence, place, class and tenths of each class with any, at the places whose chosen class has fewer than ten."""
    tenths = (10 * chances).round().long() * (chances.gather(2, chosen[..., None]) < 0.95)
    return torch.cat([tenths.nonzero(), tenths[tenths > 0][:, None]], 1).tolist()


def of_tags(chances: Tensor, names: list[str]) -> list[list[Chance]]:
    """chances is indexed by sentence and word."""
    found: list[list[Chance]] = [[] for _ in chances]
    for sentence, word, tag, tenths in unsure(chances, chances.argmax(2)):
        found[sentence].append(Chance(word, 0, names[tag], tenths))
    return found


def of_spans(chances: Tensor, chosen: Tensor, spans: Tensor, names: list[str]) -> list[list[Chance]]:
    """All three are indexed by sentence and span. What a span's chances leave is that of no phrase."""
    found: list[list[Chance]] = [[] for _ in spans]
    places = spans.numpy()
    for sentence, span, chain, tenths in unsure(chances, chosen):
        if chain != NO_PHRASE:
            start, end = places[sentence, span].tolist()
            found[sentence].append(Chance(start, end - start, names[chain], tenths))
    return [sorted(some) for some in found]
