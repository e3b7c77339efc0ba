"""The folder that Go's engine/internal/cmd/teach writes, and the teacher that is trained on it."""

import json
import sys
from functools import cached_property
from pathlib import Path
from typing import TypedDict

from . import trees
from .answers import Lesson
from .device import DEVICE, ready_to_read
from .encoder import cutter_of, pretrained
from .flags import Flags
from .labels import Labels
from .model import Teacher
from .pieces import Pieces
from .score import agreement
from .sentences import SPECIAL, Sentences, numbered
from .train import Settings, train

TEACHER_EPOCHS = 12


class Entry(TypedDict):
    """A word, its two cases, the word that it is often written for, and the fields of Go's parser.Spelling."""

    text: str
    upper: str
    lower: str
    meant: str
    vector: int
    name: int
    letters: list[int]
    kin: int
    kinship: list[int]


class Work:
    def __init__(self, flags: Flags) -> None:
        self.flags, self.folder = flags, flags.work
        self.entries: list[Entry] = [json.loads(line) for line in trees.lines(self.folder / "words.jsonl")]
        self.spellings = SPECIAL + [entry["text"] for entry in self.entries]
        self.numbers = numbered(self.spellings)
        self.labels = Labels.read(self.folder / "layout.json", self.trees("train"))

    def trees(self, name: str) -> list[trees.Tree]:
        return trees.read_file(self.folder / f"{name}.mrg")

    def gold(self, *names: str) -> Lesson:
        return Lesson.of([tree for name in names for tree in self.trees(name)], self.labels, self.numbers, DEVICE)

    def sentences(self, words: list[list[str]]) -> Sentences:
        return Sentences.of(words, self.numbers, DEVICE)

    def texts(self) -> list[Path]:
        return sorted(self.folder.glob("text/*.tokens"))

    @cached_property
    def pieces(self) -> Pieces:
        return Pieces(cutter_of(self.flags.encoder), self.spellings, DEVICE)

    def teacher(self, epochs: int = TEACHER_EPOCHS) -> Teacher:
        """Trains it, as far as its checkpoint has not."""
        teacher, dev = Teacher(*pretrained(self.flags.encoder, self.flags.layers), self.labels), self.gold("dev")
        main, constructed = self.gold("train"), self.gold("constructed", "run-on")
        for _ in train(teacher, main, constructed, self.pieces, Settings(epochs), self.folder / "teacher.checkpoint"):
            print("development:", agreement(dev, teacher.teach(dev.sentences, self.pieces).answers, self.labels), file=sys.stderr)
        ready_to_read(teacher.encoder)
        teacher.calibrate(dev, self.pieces)
        return teacher
