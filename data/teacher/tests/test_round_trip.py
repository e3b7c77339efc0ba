"""From trees to labels and back, with a toy encoder. Go's internal/taught tests read the same three files."""

import bz2

import torch
from toys import FIXTURES, toy_encoder

from teacher import chances, trees
from teacher.decode import best_spans
from teacher.labels import Labels
from teacher.model import Teacher
from teacher.rounded import round_layers
from teacher.text import label
from teacher.train import Settings, train


def toy(gold):
    return Teacher(*toy_encoder(), Labels.choose(gold, 1))


def test_trees_are_written_as_they_were_read():
    lines = trees.lines(FIXTURES / "story.mrg")
    assert [trees.write(trees.read(line)) for line in lines] == lines


def test_the_best_spans_do_not_cross():
    scores = torch.full((1, 5, 5), -1.0)
    scores[0, 0, 2], scores[0, 1, 3], scores[0, 2, 4] = 2, 3, 2
    assert sorted(best_spans(scores, [4])[0]) == [(0, 2), (0, 4), (2, 4)]


def test_only_unsure_places_have_chances():
    tags = torch.tensor([[[0.97, 0.02, 0.01], [0.3, 0.68, 0.02], [0.5, 0.5, 0]]]).log()
    assert chances.of_tags(tags, [2], ["NN", "VB", "JJ"]) == [[(1, 0, "NN", 3), (1, 0, "VB", 7)]]

    spans = torch.ones(1, 3, 3).triu(1).bool()
    chains = torch.tensor([[0.99, 0.01, 0], [0.2, 0.2, 0.6], [0.02, 0.98, 0]]).log()
    found = chances.of_spans(chains, torch.tensor([0, 2, 0]), spans, ["", "NP", "S"])
    assert found == [[(0, 2, "NP", 2), (0, 2, "S", 6), (1, 1, "NP", 10)]]


def test_a_teacher_that_has_learned_the_trees_gives_their_labels(tmp_path):
    torch.set_num_threads(1)
    gold = trees.read_file(FIXTURES / "story.mrg")
    settings, checkpoint = Settings(epochs=100, encoder_rate=5e-3, head_rate=5e-3), tmp_path / "checkpoint"
    for epoch in train(toy(gold), gold, [], settings, checkpoint):
        if epoch == 50:
            break
    teacher = toy(gold)
    assert list(train(teacher, gold, [], settings, checkpoint)) == list(range(51, 101))
    round_layers(teacher.encoder)

    out = tmp_path / "story.labels.bz2"
    label(teacher.parse, FIXTURES / "story.tokens", out)
    assert bz2.decompress(out.read_bytes()) == bz2.decompress((FIXTURES / out.name).read_bytes())
