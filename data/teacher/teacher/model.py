"""The encoder under the small network's heads, and one more for empty nodes."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel

from . import spans
from .labels import NO_PHRASE, Labels
from .pieces import Batch
from .sheets import Sheet

SPAN_WIDTH = 384
MATCH_WIDTH = 64


class Scores(NamedTuple):
    """These are indexed by sentence, and then by word, fencepost, span and fencepost twice over."""

    tags: Tensor
    gaps: Tensor
    chains: Tensor
    posts: Tensor


class Teacher(nn.Module):
    def __init__(self, encoder: PreTrainedModel, labels: Labels) -> None:
        super().__init__()
        self.encoder, self.labels = encoder, labels
        width = encoder.config.hidden_size
        self.norm = nn.LayerNorm(width)
        self.tags = nn.Linear(2 * width, len(labels.tags))
        self.gaps = nn.Linear(2 * width, len(labels.gaps))
        self.posts = nn.Linear(2 * width, 2 * (SPAN_WIDTH + MATCH_WIDTH))
        self.chains = nn.Linear(SPAN_WIDTH, len(labels.chains))
        self.variants = nn.Linear(SPAN_WIDTH, len(labels.variants))
        # Most spans are no phrase and most places no gap, and a run is too short to spend steps on finding that out.
        self.chains.bias.data[NO_PHRASE] = 6
        self.gaps.bias.data.fill_(-6)

    def forward(self, batch: Batch) -> Scores:
        states = self.norm(self.encoder(input_ids=batch.pieces, attention_mask=batch.mask).last_hidden_state)
        firsts, lasts = (states.take_along_dim(places[:, :, None], 1) for places in (batch.firsts, batch.lasts))
        sides = torch.cat([lasts[:, :-1], firsts[:, 1:]], 2)
        starts, ends, opens, closes = self.posts(sides).split([SPAN_WIDTH, SPAN_WIDTH, MATCH_WIDTH, MATCH_WIDTH], 2)
        posts, table = torch.cat([starts, ends], 1), spans.of_length(sides.shape[1] - 1)
        chains = self.chains(torch.bmm(table.posts.to(posts.dtype).expand(len(posts), -1, -1), posts).relu()).float()
        # A sum alone is slow to learn which start goes with which end.
        chains[:, :, NO_PHRASE] -= table.pick(opens @ closes.mT).float() / MATCH_WIDTH**0.5
        return Scores(self.tags(torch.cat([firsts, lasts], 2)[:, 1:-1]).float(), self.gaps(sides).float(), chains, posts)

    def variant_scores(self, scores: Scores, places: Tensor) -> Tensor:
        marks = spans.of_length(scores.tags.shape[1]).posts[places]
        found: Tensor = self.variants((marks.to(scores.posts.dtype) @ scores.posts).relu())
        return found

    def loss(self, batch: Batch, sheet: Sheet) -> Tensor:
        """The sum of the cross-entropies of every tag, gap and span, and of every phrase's function tags."""
        scores: Scores = self(batch)
        chains = scores.chains.log_softmax(2)
        at_places = chains.take_along_dim(sheet.places[:, :, None], 1)
        phrases = sheet.phrase_losses(self.labels, at_places, self.variant_scores(scores, sheet.places))
        return sheet.tag_loss(scores.tags) + sheet.gap_loss(scores.gaps) + phrases.sum() - chains[:, :, NO_PHRASE].sum()
