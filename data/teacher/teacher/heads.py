"""The small network's heads, as in engine/internal/parser, for teacher and student alike. Only that for gaps is not shipped."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .answers import SPAN_CHOICES, SPANS_PER_ROW, WORD_CHOICES, Answers
from .labels import NO_PHRASE, Labels

SIEVE_SCALE, SIEVE_VOTE, SEAM_SCALE = 0.125, 0.5, 0.125
TAG_WEIGHT, GAP_WEIGHT = 2, 2
"""A word has one tag and one place for gaps, against a seam and several spans."""
NEVER = -1e4
LEAST_LOG = -70
"""The chance that it stands for is still a float32."""
LEAST_CHANCE = 0.01


class Beliefs(NamedTuple):
    """Indexed by sentence, and then as Answers are. The last dimension has the chance of every class."""

    tags: Tensor
    gaps: Tensor
    spans: Tensor
    chains: Tensor
    variants: Tensor

    def answers(self) -> Answers:
        def likeliest(chances: Tensor, count: int) -> tuple[Tensor, Tensor]:
            best, classes = chances.topk(count)
            best = best * (best >= LEAST_CHANCE)
            return classes, best * (chances.sum(-1, keepdim=True) / best.sum(-1, keepdim=True).clamp(min=LEAST_CHANCE))

        of_spans = (torch.unflatten(part, 1, (-1, SPANS_PER_ROW)) for part in (self.spans, *likeliest(self.variants, SPAN_CHOICES)))
        return Answers(*likeliest(self.tags, WORD_CHOICES), *likeliest(self.gaps, WORD_CHOICES), *of_spans)


class Loss(NamedTuple):
    """misses has, for each sentence, the squared differences between the sieve's chances and the right ones."""

    total: Tensor
    misses: Tensor


def fenceposts(shares: Tensor) -> Tensor:
    """A word has a share in the fencepost after it, and then in the one before it."""
    after, before = shares.chunk(2, 2)
    return after[:, :-1] + before[:, 1:]


def cross_entropy(logs: Tensor, classes: Tensor, chances: Tensor) -> Tensor:
    return -(logs.gather(-1, classes) * chances).sum()


class Heads(nn.Module):
    """They take states by sentence and word, and a mask of the sentences' rows. A span is start * fenceposts + end."""

    chain_of_class: Tensor

    def __init__(self, width: int, span: int, sieve: int, labels: Labels) -> None:
        super().__init__()
        self.tags, self.gaps = nn.Linear(width, len(labels.tags)), nn.Linear(width, 2 * len(labels.gaps))
        self.posts, self.sieve, self.seams = nn.Linear(width, 4 * span), nn.Linear(width, 4 * sieve), nn.Linear(width, span)
        self.bias = nn.Parameter(torch.zeros(span))
        self.labels, self.variants = nn.Linear(span, len(labels.chains)), nn.Linear(span, len(labels.variants), bias=False)
        self.register_buffer("chain_of_class", torch.tensor(labels.chain_of_class), persistent=False)

    def sift(self, states: Tensor, inside: Tensor) -> tuple[Tensor, Tensor]:
        """The sieve's log odds for each span, and whether there is such a span."""
        starts, ends = fenceposts(self.sieve(states)).chunk(2, 2)
        real = inside[:, None, 1:].expand(-1, starts.shape[1], -1).triu(1)
        return SIEVE_SCALE * (starts @ ends.mT).flatten(1).float(), real.flatten(1)

    def label(self, states: Tensor, odds: Tensor, spans: Tensor) -> tuple[Tensor, Tensor]:
        """The hidden vector of each span, and its chains' scores."""
        starts, ends = fenceposts(self.posts(states)).chunk(2, 2)
        count, width = starts.shape[1:]
        # A product picks the fenceposts, since the gradient of a gather is slow.
        posts = torch.arange(count, device=spans.device)
        picks = torch.cat([(spans // count)[..., None] == posts, (spans % count)[..., None] == posts], 2)
        total = picks.to(starts.dtype) @ torch.cat([starts, ends], 1)
        hidden = (functional.rms_norm(total, [width], eps=1e-4) + self.bias.to(total.dtype)).relu()
        vote = functional.pad(SIEVE_VOTE * odds.gather(1, spans)[..., None], (NO_PHRASE, self.labels.out_features - 1))
        return hidden, self.labels(hidden) - vote

    def variant_logs(self, hidden: Tensor, heat: float) -> Tensor:
        """The log chance of each variant, given its chain."""
        logs: Tensor = (self.variants(hidden).float() / heat).log_softmax(2).clamp(min=LEAST_LOG)
        chains = self.chain_of_class[: logs.shape[2]]
        with torch.autocast(logs.device.type, enabled=False):
            return logs - (logs.exp() @ (chains[:, None] == chains).float()).log()

    def loss(self, states: Tensor, inside: Tensor, right: Answers, heat: float = 1) -> Loss:
        """Sums the cross-entropies of tags, gaps, seams, the sieve, and the labels of the answers' spans and their rivals."""
        loss = TAG_WEIGHT * cross_entropy((self.tags(states) / heat).log_softmax(2), right.tags, right.tag_chances)
        gaps = (fenceposts(self.gaps(states)) / heat).log_softmax(2)
        loss += GAP_WEIGHT * cross_entropy(gaps, right.gaps[:, :-1], right.gap_chances[:, :-1])

        count = states.shape[1] - 1
        (starts, ends), classes = right.spans.flatten(1, 2).unbind(2), right.phrases.flatten(1, 2)
        listed, chances = starts * count + ends, right.phrase_chances.flatten(1, 2)
        phrase = chances.sum(2).clamp(max=1)
        odds, real = self.sift(states, inside)
        wanted = torch.zeros_like(odds).scatter(1, listed, phrase)
        loss += functional.binary_cross_entropy_with_logits(odds / heat, wanted, real.float(), reduction="sum")

        unlisted = real.scatter(1, listed, False)
        rivals = odds.detach().masked_fill(~unlisted, NEVER).topk(min(listed.shape[1], count * count), sorted=False).indices
        # Span 0 is empty, and so stands for none.
        spans = torch.cat([listed, rivals * unlisted.gather(1, rivals)], 1)
        hidden, scores = self.label(states, odds, spans)
        chains, mine = (scores / heat).log_softmax(2), slice(listed.shape[1])
        loss -= (chains[..., NO_PHRASE] * (spans > 0) * (1 - functional.pad(phrase, (0, rivals.shape[1])))).sum()
        loss += cross_entropy(chains[:, mine], self.chain_of_class[classes], chances)
        known = classes < self.variants.out_features
        loss += cross_entropy(self.variant_logs(hidden[:, mine], heat), classes * known, chances * known)

        # A fencepost is a seam of the shortest phrase around it. Where that is unsure, each takes its chance in turn.
        posts = torch.arange(count, device=states.device)[:, None]
        around = ((spans // count)[:, None] < posts) & (posts < (spans % count)[:, None])
        seams = (SEAM_SCALE / heat * self.seams(states)[:, 1:] @ hidden.mT).masked_fill(~around, NEVER).log_softmax(2)
        whole = listed == inside.sum(1, keepdim=True) - 2
        taken = functional.pad((around[..., mine] * phrase.masked_fill(whole, 1)[:, None]).cumsum(2).clamp(max=1), (1, 0)).diff()
        loss -= (seams[..., mine] * taken * around[..., mine]).sum()
        return Loss(loss, ((odds.detach().sigmoid() - wanted).square() * real).sum(1))

    def beliefs(self, states: Tensor, inside: Tensor, heat: float = 1) -> Beliefs:
        """The spans are the whole sentence and those that the sieve likes best."""
        count, sizes = states.shape[1] - 1, inside.sum(1, keepdim=True)
        odds, real = self.sift(states, inside)
        best = (
            odds.masked_fill(~real, NEVER).scatter(1, sizes - 2, -NEVER).topk(min(SPANS_PER_ROW * (count + 1), count * count)).indices
        )
        best = best * real.gather(1, best) * (torch.arange(best.shape[1], device=best.device) < SPANS_PER_ROW * sizes)
        best = functional.pad(best, (0, SPANS_PER_ROW * (count + 1) - best.shape[1]))
        spans = best.gather(1, (best % count - best // count).masked_fill(best == 0, count).argsort(dim=1, stable=True))
        hidden, scores = self.label(states, odds, spans)
        chains = (scores / heat).softmax(2) * (spans > 0)[..., None]
        variants = self.variant_logs(hidden, heat).exp() * chains[..., self.chain_of_class[: self.variants.out_features]]

        places = torch.arange(count + 1, device=states.device)
        tags = (self.tags(states) / heat).softmax(2) * ((places > 0) & (places < sizes - 1))[..., None]
        gaps = functional.pad((fenceposts(self.gaps(states)) / heat).softmax(2), (0, 0, 0, 1)) * (places < sizes - 1)[..., None]
        return Beliefs(tags, gaps, torch.stack([spans // count, spans % count], 2), chains, variants)
