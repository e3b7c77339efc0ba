"""The encoder under the same heads as the small network."""

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel

from .answers import Answers, Lesson
from .decode import best_trees
from .device import DEVICE, ON_GPU, fast_arithmetic
from .heads import Heads
from .labels import Labels
from .pieces import Cutter, Pieces
from .sentences import Block, Sentences, numbered, spellings_of
from .trees import Tree

SPAN_WIDTH, SIEVE_WIDTH = 512, 128
READING_BATCH = 49152 if ON_GPU else 1536
HEATS = (1, 1.1, 1.2, 1.35, 1.5, 1.75, 2)


class Teacher(nn.Module):
    """Its scores are divided by its heat, since it has seen its trees so often that it is too sure."""

    def __init__(self, encoder: PreTrainedModel, cutter: Cutter, labels: Labels) -> None:
        super().__init__()
        self.encoder, self.cutter, self.labels, self.heat = encoder, cutter, labels, 1.0
        self.norm, self.dropout = nn.LayerNorm(encoder.config.hidden_size), nn.Dropout(0.1)
        self.heads = Heads(2 * encoder.config.hidden_size, SPAN_WIDTH, SIEVE_WIDTH, labels)
        self.to(DEVICE)

    def forward(self, block: Block, pieces: Pieces) -> Tensor:
        """A word's state is that of its first piece and its last."""
        batch = pieces.batch(block.words)
        with fast_arithmetic(self.encoder):
            states = self.encoder(input_ids=batch.pieces, attention_mask=batch.mask).last_hidden_state
        states = self.dropout(self.norm(states.float()))
        return torch.cat([states.take_along_dim(places[..., None], 1) for places in (batch.firsts, batch.lasts)], 2)

    def loss(self, lesson: Lesson, numbers: Tensor, pieces: Pieces) -> Tensor:
        block = lesson.sentences.block(numbers)
        return self.heads.loss(self(block, pieces), block.inside, lesson.answers.at(block)).total

    @torch.no_grad()
    def calibrate(self, dev: Lesson, pieces: Pieces) -> None:
        """Chooses the heat with the least loss."""
        self.eval()
        losses = torch.zeros(len(HEATS), device=DEVICE)
        for numbers in pieces.groups(dev.sentences, READING_BATCH):
            block = dev.sentences.block(numbers)
            states, right = self(block, pieces), dev.answers.at(block)
            losses += torch.stack([self.heads.loss(states, block.inside, right, heat).total for heat in HEATS])
        self.heat = HEATS[losses.argmin()]

    @torch.no_grad()
    def teach(self, sentences: Sentences, pieces: Pieces) -> Lesson:
        self.eval()
        answers = Answers.blank(len(sentences.words), DEVICE)
        for numbers in pieces.groups(sentences, READING_BATCH):
            block = sentences.block(numbers)
            answers.put(block, self.heads.beliefs(self(block, pieces), block.inside, self.heat).answers())
        return Lesson(sentences, answers)

    @torch.no_grad()
    def parse(self, sentences: list[list[str]]) -> list[Tree]:
        self.eval()
        spellings = spellings_of(sentences)
        pieces, asked = Pieces(self.cutter, spellings, DEVICE), Sentences.of(sentences, numbered(spellings), DEVICE)
        trees: dict[int, Tree] = {}
        for numbers in pieces.groups(asked, READING_BATCH):
            block, group = asked.block(numbers), numbers.tolist()
            beliefs = self.heads.beliefs(self(block, pieces), block.inside, self.heat)
            trees.update(zip(group, best_trees([sentences[n] for n in group], beliefs, self.labels), strict=True))
        return [trees[n] for n in range(len(sentences))]
