"""The encoder under the same heads as the small network: tags, span labels and function tags."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel

from . import chances
from .decode import best_spans
from .labels import NO_PHRASE, UNKNOWN, Labels
from .pieces import Batch, Cutter, by_length
from .trees import Tree

SPAN_WIDTH = 384
MATCH_WIDTH = 64
PARSING_BATCH = 1536
PHRASE_BONUS = 0.4
"""Without it, phrases are missed more often than they are made up."""


@dataclass(frozen=True)
class Scores:
    """tags is indexed by sentence and word. The others have a row for each true place of spans."""

    tags: Tensor
    spans: Tensor
    hidden: Tensor
    chains: Tensor


class Teacher(nn.Module):
    def __init__(self, encoder: PreTrainedModel, cutter: Cutter, labels: Labels) -> None:
        super().__init__()
        self.encoder, self.cutter, self.labels = encoder, cutter, labels
        width = encoder.config.hidden_size
        self.norm = nn.LayerNorm(width)
        self.tags = nn.Linear(2 * width, len(labels.tags))
        self.posts = nn.Linear(2 * width, 2 * (SPAN_WIDTH + MATCH_WIDTH))
        self.chains = nn.Linear(SPAN_WIDTH, len(labels.chains))
        self.variants = nn.Linear(SPAN_WIDTH, len(labels.variants))
        # Most spans are no phrase, and a run is too short to spend steps on finding that out.
        self.chains.bias.data[NO_PHRASE] = 6

    def forward(self, batch: Batch) -> Scores:
        states = self.norm(self.encoder(input_ids=batch.pieces, attention_mask=batch.mask).last_hidden_state)
        rows = torch.arange(len(states))[:, None]
        firsts, lasts = states[rows, batch.firsts], states[rows, batch.lasts]
        posts = self.posts(torch.cat([lasts[:, :-1], firsts[:, 1:]], 2))
        starts, ends, opens, closes = posts.split([SPAN_WIDTH, SPAN_WIDTH, MATCH_WIDTH, MATCH_WIDTH], 2)

        places = torch.arange(posts.shape[1])
        spans = (places[:, None] < places) & (places <= torch.tensor(batch.lengths)[:, None, None])
        hidden = (starts[:, :, None] + ends[:, None]).flatten(0, 2).index_select(0, spans.flatten().nonzero()[:, 0])
        hidden = hidden.relu()
        # A sum alone is slow to learn which start goes with which end.
        match = (opens @ closes.transpose(1, 2))[spans].float() / MATCH_WIDTH**0.5
        chains = self.chains(hidden).float()
        chains[:, NO_PHRASE] -= match
        return Scores(self.tags(torch.cat([firsts, lasts], 2)[:, 1:-1]).float(), spans, hidden, chains)

    def variant_scores(self, hidden: Tensor, chains: Tensor) -> Tensor:
        """Scores the variants of each span's own chain."""
        others = torch.tensor(self.labels.chain_of_variant) != chains[:, None]
        scores: Tensor = self.variants(hidden)
        return scores.float().masked_fill(others, -torch.inf)

    def loss(self, trees: list[Tree]) -> Tensor:
        """The sum of the cross-entropies of every tag, every span's chain and every phrase's function tags."""
        scores: Scores = self(self.cutter.batch([self.cutter.cut(tree.words) for tree in trees]))
        tags = torch.full(scores.tags.shape[:2], UNKNOWN)
        chains, variants = torch.full(scores.spans.shape, NO_PHRASE), torch.full(scores.spans.shape, UNKNOWN)
        for row, tree in enumerate(trees):
            tags[row, : len(tree.tags)] = torch.tensor([self.labels.tags.index(tag) for tag in tree.tags])
            for (start, end), variant in tree.chains.items():
                chains[row, start, end], variants[row, start, end] = self.labels.classes(variant)
        chains, variants = chains[scores.spans], variants[scores.spans]
        known = variants != UNKNOWN
        heads = [
            (scores.tags.flatten(0, 1), tags.flatten()),
            (scores.chains, chains),
            (self.variant_scores(scores.hidden[known], chains[known]), variants[known]),
        ]
        return torch.stack([functional.cross_entropy(got, gold, reduction="sum") for got, gold in heads]).sum()

    @torch.inference_mode()
    def parse(self, sentences: list[list[str]]) -> list[Tree]:
        self.eval()
        cut = [self.cutter.cut(words) for words in sentences]
        trees: dict[int, Tree] = {}
        for group in by_length(cut, PARSING_BATCH):
            scores: Scores = self(self.cutter.batch([cut[n] for n in group]))
            trees.update(zip(group, self.trees([sentences[n] for n in group], scores), strict=True))
        return [trees[n] for n in range(len(sentences))]

    def trees(self, sentences: list[list[str]], scores: Scores) -> list[Tree]:
        odds, row_of = torch.zeros(scores.spans.shape), torch.zeros(scores.spans.shape, dtype=torch.long)
        best, chains = scores.chains[:, 1:].max(1)
        odds[scores.spans], row_of[scores.spans] = best - scores.chains[:, NO_PHRASE] + PHRASE_BONUS, torch.arange(len(best))
        found = best_spans(odds, [len(words) for words in sentences])
        rows = row_of[torch.tensor([(n, *span) for n, spans in enumerate(found) for span in spans]).unbind(1)]
        variants = iter(self.variant_scores(scores.hidden[rows], chains[rows] + 1).argmax(1).tolist())
        chosen = torch.full_like(chains, NO_PHRASE).index_copy(0, rows, chains[rows] + 1)
        of_tags = chances.of_tags(scores.tags, [len(words) for words in sentences], self.labels.tags)
        of_spans = chances.of_spans(scores.chains, chosen, scores.spans, self.labels.chains)
        return [
            Tree(
                words,
                [self.labels.tags[tag] for tag in tags[: len(words)]],
                {span: self.labels.variants[next(variants)] for span in spans},
                of_tags[n] + of_spans[n],
            )
            for n, (words, tags, spans) in enumerate(zip(sentences, scores.tags.argmax(2).tolist(), found, strict=True))
        ]
