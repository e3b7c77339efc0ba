"""The network's forward pass and loss. Its constants are those of engine/internal/parser."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .. import spans
from ..labels import NO_PHRASE, Labels
from ..sheets import Sheet
from .reading import Words

VECTOR_STEP = 0.6
SIEVE, SIEVE_SCALE, SIEVE_VOTE, HOPELESS = 64, 0.125, 0.5, -8
SEAM_SCALE = 0.125
PANEL = 32
DROPOUT = 0.04
RIVALS = 2
"""How many spans a word are labelled beside the sheet's own: those that the sieve likes best."""


class Shape(NamedTuple):
    input: int
    hidden: int
    layers: int
    span: int
    vector: int


class Losses(NamedTuple):
    tags: Tensor
    spans: Tensor
    gaps: Tensor
    right_tags: Tensor


def looked_up(table: Tensor, rows: Tensor) -> Tensor:
    """Row -1 is zero."""
    return functional.embedding(rows + 1, functional.pad(table, (0, 0, 1, 0)), padding_idx=0)


def fenceposts(shares: Tensor) -> tuple[Tensor, Tensor]:
    """Each fencepost as a span's start and as its end."""
    start_left, end_left, start_right, end_right = shares.chunk(4, 2)
    return start_left[:, :-1] + start_right[:, 1:], end_left[:, :-1] + end_right[:, 1:]


class Network(nn.Module):
    first_vectors: Tensor

    def __init__(self, shape: Shape, labels: Labels, features: int, vectors: Tensor) -> None:
        super().__init__()
        self.classes, width = labels, 2 * shape.hidden
        self.register_buffer("first_vectors", vectors)
        self.moves = nn.Parameter(torch.zeros_like(vectors))
        """How far each vector has moved from its first place, in steps of its grid."""
        self.features = nn.Parameter(torch.zeros(features, shape.input - shape.vector))
        self.layers = nn.ModuleList(nn.LSTM(width if n else shape.input, shape.hidden, bidirectional=True) for n in range(shape.layers))
        self.tags = nn.Linear(width, -len(labels.tags) // PANEL * -PANEL)
        self.posts, self.sieve, self.seams = nn.Linear(width, 4 * shape.span), nn.Linear(width, 4 * SIEVE), nn.Linear(width, shape.span)
        self.span_bias = nn.Parameter(torch.zeros(shape.span))
        self.labels = nn.Linear(shape.span, -len(labels.chains) // PANEL * -PANEL)
        self.variants = nn.Linear(shape.span, len(labels.variants), bias=False)
        self.gaps = nn.Linear(2 * width, len(labels.gaps))
        """No pack has this head. It makes the states tell of empty nodes, for the recovery's second opinion."""
        self.gaps.weight.data.zero_()
        self.gaps.bias.data.fill_(-6)
        for name, weights in self.layers.named_parameters():
            if "bias_hh" in name:
                weights.requires_grad_(False).zero_()

    def vectors(self) -> Tensor:
        """They keep their first spread, since that sets their size in a pack."""
        moved = self.first_vectors + self.moves
        return moved * (self.first_vectors.square().sum() / moved.detach().square().sum()).sqrt()

    def states(self, words: Words, rounded: bool) -> Tensor:
        vectors = self.vectors().detach().round() if rounded else self.vectors()
        level = torch.cat([VECTOR_STEP * looked_up(vectors, words.vectors.T), looked_up(self.features, words.features.transpose(0, 1)).sum(2)], 2)
        for number, layer in enumerate(self.layers):
            output: Tensor = layer(functional.dropout(level, DROPOUT, self.training))[0]
            level = level + output if number else output
        return functional.dropout(level, DROPOUT, self.training).transpose(0, 1).contiguous()

    def forward(self, words: Words, sheet: Sheet, rounded: bool) -> Losses:
        states = self.states(words, rounded)
        tags = self.tags(states)[:, 1:-1, : len(self.classes.tags)]
        gaps = self.gaps(torch.cat([states[:, :-1], states[:, 1:]], 2))
        return Losses(sheet.tag_loss(tags), self.span_loss(states, sheet), sheet.gap_loss(gaps), (tags.argmax(2) == sheet.tags[:, :, 0]).sum())

    def span_loss(self, states: Tensor, sheet: Sheet) -> Tensor:
        """That of the sieve on every span, of the label of each that passes, and of the seams."""
        length, own = sheet.words.shape[1], sheet.places.shape[1]
        table, rights = spans.of_length(length), sheet.chances.sum(2).clamp(max=1)
        starts, ends = fenceposts(self.sieve(states))
        odds = SIEVE_SCALE * table.pick(starts @ ends.mT)
        loss = functional.binary_cross_entropy_with_logits(odds, torch.zeros_like(odds).scatter_(1, sheet.places, rights), reduction="sum")

        rivals = odds.detach().scatter(1, sheet.places, -torch.inf).topk(min(RIVALS * length, odds.shape[1] - own), sorted=False).indices
        places = torch.cat([sheet.places, rivals], 1)
        odds = odds.gather(1, places)
        # The whole sentence takes the seams that no other span does.
        rights[:, -1].fill_(1)
        rights = functional.pad(rights, (0, rivals.shape[1]))
        passed = (odds > HOPELESS) | (rights > 0.01)

        sums = table.posts[places] @ torch.cat(fenceposts(self.posts(states)), 1)
        hidden = (functional.rms_norm(sums, sums.shape[2:], eps=1e-4) + self.span_bias).relu()
        votes = functional.pad(SIEVE_VOTE * odds[:, :, None], (0, len(self.classes.chains) - 1))
        chains = (self.labels(hidden)[:, :, : len(self.classes.chains)] - votes).log_softmax(2)
        phrases = sheet.phrase_losses(self.classes, chains[:, :own], self.variants(hidden[:, :own]))
        loss = loss + (phrases * passed[:, :own]).sum() - (chains[:, :, NO_PHRASE] * passed).sum()

        around = (table.inside[places] & passed[:, :, None]).mT
        seams = (SEAM_SCALE * self.seams(states)[:, 2:-1] @ hidden.mT).masked_fill(~around, -1e4).log_softmax(2)
        # A fencepost belongs to the shortest phrase around it; where a teacher is unsure, each takes its chance in turn.
        taken = functional.pad(around * rights[:, None], (1, 0)).cumsum(2).clamp(max=1).diff(dim=2)
        return torch.sub(loss, (seams * taken * around).sum())
