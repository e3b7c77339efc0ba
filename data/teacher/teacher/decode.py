"""The best tree in a chart of span scores."""

import torch
from torch import Tensor

from . import chances
from .heads import NEVER, Beliefs
from .labels import NO_PHRASE, Labels
from .trees import Span, Tree

PHRASE_BONUS = 0.4
"""Without it, phrases are missed more often than they are made up."""


def best_trees(sentences: list[list[str]], beliefs: Beliefs, labels: Labels) -> list[Tree]:
    best, chains = beliefs.chains[..., 1:].max(2)
    is_of_chain = torch.tensor(labels.chain_of_class[: len(labels.variants)], device=best.device) == chains[..., None] + 1
    variants = beliefs.variants.masked_fill(~is_of_chain, -1).argmax(2).cpu()
    odds = (best.clamp(min=1e-9) / beliefs.chains[..., NO_PHRASE].clamp(min=1e-9)).log().cpu() + PHRASE_BONUS

    spans, posts, rows = beliefs.spans.cpu(), beliefs.tags.shape[1] - 1, torch.arange(len(sentences))[:, None]
    scores, place_of = torch.full((len(sentences), posts, posts), NEVER), torch.zeros(len(sentences), posts, posts, dtype=torch.long)
    scores[rows, spans[..., 0], spans[..., 1]], place_of[rows, spans[..., 0], spans[..., 1]] = odds, torch.arange(spans.shape[1])
    found = best_spans(scores, [len(words) for words in sentences])
    taken = torch.tensor([(n, *span) for n, some in enumerate(found) for span in some]).unbind(1)
    places = taken[0], place_of[taken]
    chosen = torch.full_like(variants, NO_PHRASE).index_put(places, chains.cpu()[places] + 1)

    names = (labels.variants[variant] for variant in variants[places].tolist())
    of_tags = chances.of_tags(beliefs.tags[:, 1:], labels.tags)
    of_spans = chances.of_spans(beliefs.chains, chosen.to(best.device), spans, labels.chains)
    return [
        Tree(
            words, [labels.tags[tag] for tag in tags[: len(words)]], {span: next(names) for span in some}, {}, of_tags[n] + of_spans[n]
        )
        for n, (words, tags, some) in enumerate(zip(sentences, beliefs.tags[:, 1:].argmax(2).tolist(), found, strict=True))
    ]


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
