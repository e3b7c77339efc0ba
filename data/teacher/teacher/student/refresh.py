"""The network of WORK/start.weights goes over the trees without a teacher, and its new weights are written to the file OUT.

It is held to its own first answers for other sentences, so that it keeps what it was taught. The result is the mean of two runs.
"""

from dataclasses import replace

import torch

from ..answers import Lesson
from ..device import DEVICE
from ..flags import read_flags
from ..sentences import Sentences
from ..work import Work
from . import variety, weights
from .course import Course
from .lessons import GOLD, held_out, originals
from .run import Student
from .train import POLISH

TEXT_SENTENCES, SPLICES = 130_000, 2
REFRESH = replace(
    POLISH,
    epochs=6,
    words=1_200_000,
    shares={"train": 0.27, "constructed": 0.18, "run-on": 0.01, "text": 0.36, "train spliced": 0.18},
    batch=6000,
    rate=0.0002,
    dropout=0.15,
)


def lessons(work: Work, student: Student) -> dict[str, Lesson]:
    """None teaches gaps, since a pack does not keep their head."""
    found = {name: work.gold(name) for name in GOLD}
    text, train = originals(work, "text"), found["train"].sentences
    rows = Sentences.join([variety.spliced(found["train"], len(train.sizes)) for _ in range(SPLICES)])
    found["text"] = student.answer(text.take(torch.randperm(len(text.sizes), device=DEVICE)[:TEXT_SENTENCES]))
    splices = Sentences(train.words[rows.words], rows.sizes)
    found["train spliced"] = student.answer(variety.without(splices, held_out(work), work.spellings))
    for lesson in found.values():
        lesson.answers.gap_chances.zero_()
    return found


def refreshed(work: Work, seed: int) -> Student:
    student = Student(work, seed)
    student.learn(Course.of(lessons(work, student)), replace(REFRESH, epochs=work.flags.epochs))
    return student


def main() -> None:
    work = Work(read_flags(__doc__, REFRESH.epochs))
    first, second = (refreshed(work, seed) for seed in range(2))
    weights.blend(first.network, second.network)
    first.write()


if __name__ == "__main__":
    main()
