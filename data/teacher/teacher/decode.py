"""The best trees of a sheet, with the chances of other answers where it is unsure."""

import torch
from torch import Tensor

from . import spans
from .labels import Labels
from .sheets import Sheet
from .trees import Chance, Span, Tree, without_functions

PHRASE_BONUS = 0.4
"""Without it, phrases are missed more often than they are made up."""
SURE = 0.95


def best_spans(scores: Tensor) -> list[list[Span]]:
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
    for cut_at, is_phrase in zip(cuts.numpy(), (scores > 0).numpy(), strict=True):
        found.append([])
        pending = [(0, posts - 1)]
        while pending:
            start, end = pending.pop()
            if is_phrase[start, end] or end - start == posts - 1:
                found[-1].append((start, end))
            if end - start > 1:
                middle = start + int(cut_at[start, end - start])
                pending += [(start, middle), (middle, end)]
    return found


def trees_of(sheet: Sheet, labels: Labels, sentences: list[list[str]]) -> list[Tree]:
    chains = labels.chain_of[sheet.variants.long()].cpu()
    sheet = Sheet(*(part.cpu() for part in sheet)).wide()
    count, length = sheet.words.shape
    # Each answer's chain has the chances of all its variants.
    same = chains[..., None] == chains[..., None, :]
    of_chains = (same * sheet.chances[..., None, :]).sum(3)
    best, answers = of_chains.max(2)
    bounds = torch.tensor(spans.ordered(length))[sheet.places]
    odds = torch.full((count, length + 1, length + 1), -torch.inf)
    odds[torch.arange(count)[:, None], *bounds.unbind(2)] = (best / (1 - sheet.chances.sum(2)).clamp(min=1e-3)).log() + PHRASE_BONUS
    tenths = (10 * of_chains).round().long().masked_fill(same.tril(-1).any(3), 0)

    trees = []
    for row, (words, found) in enumerate(zip(sentences, best_spans(odds), strict=True)):
        tree = Tree(words, [labels.tags[tag] for tag in sheet.tags[row, :, 0].tolist()], {})
        for at, (tags, chances) in enumerate(zip(sheet.tags[row].tolist(), sheet.tag_chances[row].tolist(), strict=True)):
            if chances[0] < SURE:
                tree.chances.extend(Chance(at, 0, labels.tags[tag], round(10 * c)) for tag, c in zip(tags, chances, strict=True) if c > 0.05)
        for (start, end), variants, answer, shares in zip(*(t[row].tolist() for t in (bounds, sheet.variants, answers, tenths)), strict=True):
            if (start, end) in found:
                tree.chains[start, end] = labels.variants[variants[answer]]
                if max(shares) == 10:
                    continue
            for variant, share in zip(variants, shares, strict=True):
                if share:
                    tree.chances.append(Chance(start, end - start, without_functions(labels.variants[variant]), share))
        trees.append(tree)
    return trees
