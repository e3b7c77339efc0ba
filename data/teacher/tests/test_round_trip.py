"""From trees to labels and back, with a toy encoder. Go's internal/taught tests read the same three files."""

import bz2

import torch
from toys import CUTTER, FIXTURES, toy_encoder, toy_lesson

from teacher import chances, trees
from teacher import train as training
from teacher.decode import best_spans
from teacher.device import DEVICE
from teacher.model import Teacher
from teacher.pieces import Pieces
from teacher.score import agreement
from teacher.sentences import Sentences, groups, numbered, spellings_of
from teacher.text import label


def test_trees_are_written_as_they_were_read():
    lines = trees.lines(FIXTURES / "story.mrg")
    assert [trees.write(trees.read(line)) for line in lines] == lines
    assert trees.read(lines[1] + "\t0 NP* 2 SBAR0").gaps == {0: "NP*", 2: "SBAR0"}
    assert trees.read(lines[1]).words[1] == "("


def test_the_encoder_reads_running_text():
    sentences = [["I", "(", "do", ")"], ["Go"]]
    spellings = spellings_of(sentences)
    block = Sentences.of(sentences, numbered(spellings), DEVICE).block(torch.arange(2, device=DEVICE))
    batch = Pieces(CUTTER, spellings, DEVICE).batch(block.words)
    assert batch.pieces.tolist() == [[1, *CUTTER.encode([" I (do)"])[0], 2], [1, *CUTTER.encode([" Go"])[0], 2, 0, 0, 0, 0]]
    assert (batch.firsts[0].tolist(), batch.lasts[0].tolist()) == ([0, 1, 3, 5, 7, 8], [0, 2, 4, 6, 7, 8])
    assert batch.mask.sum(1).tolist() == [9, 5]


def test_a_group_has_one_size_and_is_not_too_large():
    found = groups(torch.tensor([3, 9, 3, 4, 3, 3]), most=6)
    assert [(group.numbers.tolist(), group.size) for group in found] == [([0, 2], 3), ([4, 5], 3), ([3], 4), ([1], 9)]


def test_the_best_spans_do_not_cross():
    scores = torch.full((1, 5, 5), -1.0)
    scores[0, 0, 2], scores[0, 1, 3], scores[0, 2, 4] = 2, 3, 2
    assert sorted(best_spans(scores, [4])[0]) == [(0, 2), (0, 4), (2, 4)]


def test_only_unsure_places_have_chances():
    tags = torch.tensor([[[0.97, 0.02, 0.01], [0.3, 0.68, 0.02], [0, 0, 0]]])
    assert chances.of_tags(tags, ["NN", "VB", "JJ"]) == [[(1, 0, "NN", 3), (1, 0, "VB", 7)]]

    chains = torch.tensor([[[0.99, 0.01, 0], [0.02, 0.98, 0], [0.2, 0.2, 0.6]]])
    found = chances.of_spans(chains, torch.tensor([[0, 0, 2]]), torch.tensor([[[0, 1], [1, 2], [0, 2]]]), ["", "NP", "S"])
    assert found == [[(0, 2, "NP", 2), (0, 2, "S", 6), (1, 1, "NP", 10)]]


def test_a_teacher_that_has_learned_the_trees_gives_their_labels(tmp_path, monkeypatch):
    torch.set_num_threads(1)
    monkeypatch.setattr(training, "SECONDS_UNSAVED", 0)
    gold = trees.read_file(FIXTURES / "story.mrg")
    gold[1].gaps[5] = "NP*"
    lesson, labels, spellings = toy_lesson(gold)
    pieces, settings = Pieces(CUTTER, spellings, DEVICE), training.Settings(epochs=100, sample=0, encoder_rate=5e-3, head_rate=5e-3)
    for epoch in training.train(Teacher(*toy_encoder(), labels), lesson, lesson, pieces, settings, tmp_path / "checkpoint"):
        if epoch == 50:
            break
    teacher = Teacher(*toy_encoder(), labels)
    assert list(training.train(teacher, lesson, lesson, pieces, settings, tmp_path / "checkpoint")) == list(range(51, 101))
    teacher = Teacher(*toy_encoder(), labels)
    assert not list(training.train(teacher, lesson, lesson, pieces, training.Settings(epochs=200), tmp_path / "checkpoint"))
    assert agreement(lesson, teacher.teach(lesson.sentences, pieces).answers, labels) == "tags 100.00, phrases 100.00, gaps 100.00"

    out = tmp_path / "story.labels.bz2"
    label(teacher.parse, FIXTURES / "story.tokens", out)
    assert bz2.decompress(out.read_bytes()) == bz2.decompress((FIXTURES / out.name).read_bytes())

    teacher.calibrate(lesson, pieces)
    assert teacher.heat == 1
    gold[0].tags.reverse()
    teacher.calibrate(toy_lesson(gold)[0], pieces)
    assert teacher.heat > 1
