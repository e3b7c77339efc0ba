"""All that the student learns from."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass

import torch
from torch import Tensor
from transformers import AutoModelForMaskedLM

from .. import trees
from ..answers import Lesson
from ..device import DEVICE, ready_to_read
from ..model import Teacher
from ..sentences import LONGEST, Sentences
from ..work import Work
from . import variety


@dataclass(frozen=True)
class Source:
    """The teacher labels so many rewordings of each sentence, so many splices, and so many more rewordings where a gap is rare."""

    rewordings: int
    splices: int = 0
    rarities: int = 0


SOURCES = {
    "text": Source(14, 7, 24),
    "train": Source(30, 24, 60),
    "constructed": Source(12),
    "run-on": Source(3),
    "extra": Source(4, 1, 8),
}
GOLD = ("train", "constructed", "run-on")
REWORDED_SHARE, SPLICED_SHARE = 0.7, 0.3
RARE_GAPS = ("*ICH*", "*RNR*", "*?*", "WHADVP0", "WHADJP0")


def originals(work: Work, source: str) -> Sentences:
    if source == "text":
        return work.sentences([line.split("\t")[2].split(" ") for path in work.texts() for line in trees.lines(path)[1:]])
    return work.sentences([tree.words for tree in work.trees(source) if len(tree.words) <= LONGEST])


def held_out(work: Work) -> Sentences:
    suites = [line.split(" ") for line in trees.lines(work.folder / "held-out.txt") if line]
    return work.sentences(suites + [tree.words for part in ("dev", "test") for tree in work.trees(part)])


def substitutes(work: Work, parts: list[Sentences]) -> tuple[Tensor, ...]:
    model = AutoModelForMaskedLM.from_pretrained(work.flags.encoder).to(DEVICE).eval()
    ready_to_read(model)
    found = variety.substitutes(model, Sentences.join(parts), work.pieces, work.spellings)
    return torch.split(found, [len(part.words) for part in parts])


def lessons(work: Work, teacher: Teacher) -> Iterator[tuple[str, Lesson]]:
    """Gaps are not taught in the training trees or their variants, so that empty-node recovery cannot take remembering for skill."""
    banned = held_out(work)
    parts = [originals(work, name) for name in SOURCES]
    for (name, source), sentences, choices in zip(SOURCES.items(), parts, substitutes(work, parts), strict=True):
        found = {name: work.gold(name) if name in GOLD else teacher.teach(sentences, work.pieces)}
        varied = {
            f"{name} reworded": variety.reworded(variety.repeated(sentences, source.rewordings), sentences, choices, REWORDED_SHARE)
        }
        if source.splices:
            rows = Sentences.join([variety.spliced(found[name], len(sentences.sizes)) for _ in range(source.splices)])
            varied[f"{name} spliced"] = variety.reworded(rows, sentences, choices, SPLICED_SHARE)
        if source.rarities:
            rare = torch.tensor([any(kind in gap for kind in RARE_GAPS) for gap in work.labels.gaps], device=DEVICE)
            rows = variety.repeated(sentences, 1).take(variety.with_gaps(found[name], rare).repeat(source.rarities))
            varied[f"{name} rare"] = variety.reworded(rows, sentences, choices, REWORDED_SHARE)
        for kind, made in varied.items():
            found[kind] = teacher.teach(variety.without(variety.hurried(made, work.numbers), banned, work.spellings), work.pieces)
        for kind, lesson in found.items():
            if name in ("train", "run-on"):
                lesson.answers.gap_chances.zero_()
            print(f"{kind}: {int((lesson.sentences.sizes - 2).sum())} words", file=sys.stderr)
            if len(lesson.sentences.sizes):
                yield kind, lesson
