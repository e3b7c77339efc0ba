"""The steps of a run. Each leaves out what the folder already has."""

import random
from functools import partial
from pathlib import Path

import torch
from transformers import AutoTokenizer, GPT2Model

from . import sheets, text, train, trees, writer
from .course import NO_STOP_SHARE, Course, Source, hurried, size
from .machine import DEVICE, replace_file, say
from .pieces import running_text
from .sheets import Book, Sheet
from .student import train as study
from .student import weights
from .student.reading import Reader
from .work import Work, numbered

TEACHER_STEP, CONSTRUCTED_WORDS = 1800, 70_000
STUDENT_STEP, STUDENT_EPOCH = 24_000, 40_000_000
SHARES = {"written": 0.77, "text": 0.14, "train": 0.035, "constructed": 0.035, "joined": 0.02}
"""Of the student's words."""
PASSAGES = 8192 if DEVICE.type == "cuda" else 32
"""How many are written at once, to one file."""


def teach(work: Work, seed: int, epochs: int) -> None:
    if (finished := work.folder / f"{seed}.teacher").exists():
        return
    ids = numbered([word for tree in work.gold + work.constructed for word in tree.words])
    gold, constructed = (sheets.of_trees(hurried(part), ids, work.labels) for part in (work.gold, work.constructed))
    course = Course([Source(gold, size(gold)), Source(constructed, CONSTRUCTED_WORDS)], TEACHER_STEP)
    teacher = work.untrained(seed)
    list(train.train(teacher, work.cutter(ids), course, train.Settings(epochs, seed), work.folder / f"{seed}.checkpoint"))
    replace_file(finished, partial(torch.save, teacher.state_dict()))


def label(work: Work, out: Path) -> None:
    """Also parses the development and test sentences, so that the teachers can be scored."""
    parts = {name: [tree.words for tree in work.trees(name)] for name in ("dev", "test")}
    ids = numbered([word for part in [*parts.values(), *map(text.sentences, work.texts("text"))] for words in part for word in words])
    panel = work.panel(ids)
    for name, part in parts.items():
        (work.folder / f"{name}.taught").write_text("".join(trees.write(tree) + "\n" for tree in text.parse(panel, ids, part)), "utf-8")
    for tokens in work.texts("text"):
        text.label(panel, ids, tokens, out / f"{tokens.stem}.labels.bz2")


def write(work: Work, name: str, files: int) -> None:
    """A prompt is the opening of a sentence from one of the sources, each as likely as the next, or nothing."""
    gold = [tree.words for tree in work.gold]
    sources = [*map(text.sentences, work.texts("text")), *[gold] * 7, [tree.words for tree in work.constructed], *[[list[str]()]] * 2]
    tokeniser = AutoTokenizer.from_pretrained(name)
    model = GPT2Model.from_pretrained(name, dtype=torch.float16 if DEVICE.type == "cuda" else torch.float32)
    torch.nn.Module.to(model, DEVICE)
    for number in range(files):
        if not (out := work.folder / f"written/{number:03}.txt").exists():
            chance = random.Random(number)
            torch.manual_seed(number)
            openings = [running_text(chance.choice(chance.choice(sources))[: writer.PROMPT]).strip() for _ in range(PASSAGES)]
            found = writer.passages(model, tokeniser(openings).input_ids, partial(tokeniser.backend_tokenizer.decode_batch, skip_special_tokens=True))
            replace_file(out, partial(Path.write_text, data=found, encoding="utf-8"))
            say(f"wrote {out.name}")


def books(work: Work, ids: dict[str, int]) -> dict[str, Book]:
    """The student's sources. The teachers label the extra trees' words too, whose own conventions differ."""
    if not (kept := work.folder / "books").exists():
        panel, chance = work.panel(ids), random.Random(0)
        stops = {ids[stop] for stop in ".?!" if stop in ids}
        given = {"train": work.gold, "constructed": work.constructed, "joined": work.trees("joined")}
        found = {name: sheets.of_trees(hurried(part), ids, work.labels) for name, part in given.items()}
        for kind, more in (("text", [tree.words for tree in work.trees("extra")]), ("written", [])):
            lines = [[ids[word] for word in words] for words in more if len(words) <= sheets.LONGEST]
            for tokens in work.texts(kind):
                lines += ([ids[word] for word in words] for words in text.sentences(tokens))
            lines = [line[:-1] if len(line) > 1 and line[-1] in stops and chance.random() < NO_STOP_SHARE else line for line in lines]
            say(f"labelling {len(lines)} sentences of {kind}")
            found[kind] = text.mark(panel, lines)
        replace_file(kept, partial(torch.save, found))
        return found
    with torch.serialization.safe_globals([Sheet]):
        return dict(torch.load(kept, DEVICE))


def student(work: Work, epochs: int) -> None:
    ids, start = numbered(trees.lines(work.folder / "words.txt")), work.folder / "network"
    sources = books(work, ids)
    say("words: " + ", ".join(f"{name} {size(book)}" for name, book in sources.items()))
    course = Course([Source(sources.pop(name), share * STUDENT_EPOCH) for name, share in SHARES.items()], STUDENT_STEP)
    network, reader = weights.read(start, work.labels), Reader(start, work.folder / "spellings", work.labels)
    dev = sheets.of_trees(work.trees("dev"), ids, work.labels)
    for epoch in study.train(network, reader, course, study.Settings(epochs), work.folder / "student.checkpoint"):
        tags, spans, gaps, right = study.examine(network, reader, dev)
        say(f"epoch {epoch} of {epochs}: dev pos {100 * right:.2f}; loss of tags {tags:.4f}, spans {spans:.4f}, gaps {gaps:.4f}")
    weights.write(network, start, work.folder / "student")
