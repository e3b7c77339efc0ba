"""A network that starts from WORK/start.weights, and is written to the file OUT."""

import json
import random
import sys

import torch

from ..answers import Lesson
from ..score import agreement
from ..sentences import Sentences
from ..work import Work
from . import weights
from .course import Course
from .network import Network
from .train import Settings, answer, train
from .words import Layout, Reader


class Student:
    def __init__(self, work: Work, seed: int = 0) -> None:
        self.work = work
        self.layout: Layout = json.loads((work.folder / "layout.json").read_text(encoding="utf-8"))
        self.network, self.reader = Network(self.layout, work.labels), Reader(work.entries, work.numbers, self.layout)
        weights.read(self.network, self.layout, work.folder / "start.weights")
        random.seed(seed)
        torch.manual_seed(seed)

    def answer(self, sentences: Sentences) -> Lesson:
        return Lesson(sentences, answer(self.network, self.reader, sentences))

    def learn(self, course: Course, *stages: Settings) -> None:
        """Prints a score after each epoch."""
        dev = self.work.gold("dev")
        for settings in stages:
            for epoch, loss in enumerate(train(self.network, self.reader, course, settings), 1):
                score = agreement(dev, self.answer(dev.sentences).answers, self.work.labels)
                print(f"epoch {epoch} of {settings.epochs}: loss {loss:.3f}; development: {score}", file=sys.stderr)

    def write(self) -> None:
        weights.write(self.network, self.layout, self.work.flags.out)
