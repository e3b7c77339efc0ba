"""The small network in PyTorch. A test in Go's engine/internal/parser holds the network there to the same file."""

import json

import numpy
import pytest
import torch
from toys import PROJECT

from teacher import trees
from teacher.answers import Lesson
from teacher.device import DEVICE
from teacher.labels import Labels
from teacher.score import agreement
from teacher.sentences import SPECIAL, Group, numbered
from teacher.student import weights
from teacher.student.course import Course
from teacher.student.network import VECTOR_STEP, Network
from teacher.student.train import Settings, answer, train
from teacher.student.words import ABSENT, Hiding, Reader

TWIN = json.loads((PROJECT / "engine/internal/parser/testdata/twin.json").read_text())
LAYOUT = TWIN["layout"]
LABELS = Labels(LAYOUT["tags"], LAYOUT["chains"], LAYOUT["variants"], ["", "other", "NP*"])
ENTRIES = [{"text": word, "upper": word, "lower": word, "meant": "", **spelling} for word, spelling in TWIN["words"].items()]
NUMBERS = numbered(SPECIAL + list(TWIN["words"]))
READER = Reader(ENTRIES, NUMBERS, LAYOUT)


def lesson():
    return Lesson.of([trees.read(TWIN["tree"] + "\t3 NP*")], LABELS, NUMBERS, DEVICE)


@pytest.fixture
def network(tmp_path):
    """With the weights of Go's function patterned."""
    torch.set_num_threads(1)
    torch.manual_seed(0)
    sizes = [tensor["rows"] * tensor["cols"] for tensor in LAYOUT["tensors"]]
    n = numpy.arange(sum(sizes))
    numpy.where(n < sizes[0], VECTOR_STEP * ((n + 1) % 5 - 2), n * n % 10007 / 10007 - 0.5).astype("<f4").tofile(tmp_path / "weights")
    network = Network(LAYOUT, LABELS)
    weights.read(network, LAYOUT, tmp_path / "weights")
    return network


def loss(network):
    taught = lesson()
    taught.answers.gap_chances.zero_()
    block = taught.sentences.block(torch.zeros(1, dtype=torch.long, device=DEVICE))
    return network.heads.loss(network(READER.read(block.words)), block.inside, taught.answers.at(block)).total.item()


def test_it_has_the_loss_of_the_network_in_go(network):
    assert loss(network) == pytest.approx(TWIN["loss"], rel=2e-3)


def test_weights_are_read_as_they_were_written(network, tmp_path):
    weights.write(network, LAYOUT, tmp_path / "written")
    other = Network(LAYOUT, LABELS)
    weights.read(other, LAYOUT, tmp_path / "written")
    assert loss(other) == loss(network)


def test_a_blend_lies_halfway(network):
    other = Network(LAYOUT, LABELS)
    halfway = (network.layers[0].weight_hh_l0 + other.layers[0].weight_hh_l0) / 2
    weights.blend(network, other)
    assert torch.allclose(network.layers[0].weight_hh_l0, halfway, atol=1e-6)


def test_rounding_lasts_only_a_while(network, monkeypatch):
    monkeypatch.setattr(weights, "LARGE", 1000)
    posts, before = network.heads.posts.weight, loss(network)
    with weights.rounded(network):
        assert len(posts.unique()) < 2 * weights.NARROW
    assert len(posts.unique()) > 1000
    assert loss(network) == before


def test_hints_are_true():
    taught = lesson()
    block = taught.sentences.block(torch.zeros(500, dtype=torch.long, device=DEVICE))
    right = taught.answers.at(block)
    tags, opens, closes = READER.disguise(block.words, right, Hiding(0, 0, 0)).features[..., -3:].unbind(2)
    assert 0 < (tags != ABSENT).sum() < 500
    assert (tags == READER.tag_hints[right.tags[..., 0]])[tags != ABSENT].all()
    told = zip(((opens != ABSENT).nonzero()[:, 1] - 1).tolist(), (closes != ABSENT).nonzero()[:, 1].tolist(), strict=True)
    assert set(told) == set(trees.read(TWIN["tree"]).chains)


def test_it_learns_a_lesson(network):
    taught, perfect = lesson(), "tags 100.00, phrases 100.00, gaps 100.00"
    assert agreement(taught, answer(network, READER, taught.sentences), LABELS) != perfect
    settings = Settings(epochs=3, words=500, shares={"toy": 1}, batch=24, rate=0.02)
    assert len(list(train(network, READER, Course.of({"toy": taught}), settings))) == 3
    assert agreement(taught, answer(network, READER, taught.sentences), LABELS) == perfect


def test_a_sentence_comes_round_more_often_the_further_the_student_is_from_it():
    course = Course.of({"toy": Lesson.join([lesson(), lesson()])})
    course.note(Group(torch.arange(2, device=DEVICE), 6), torch.tensor([0.0, 0.18], device=DEVICE))
    drawn = torch.cat([group.numbers for group in course.plan({"toy": 600}, batch=60)])
    assert drawn.bincount().tolist() == pytest.approx([20, 80], abs=1)


def test_a_slip_is_seldom_made_and_only_of_its_word():
    torch.manual_seed(0)
    entries = [ENTRIES[0] | {"text": word, "upper": word, "lower": word, "vector": n} for n, word in enumerate(["too", "to"])]
    entries[1]["meant"] = "too"
    reader, taught = Reader(entries, numbered([*SPECIAL, "too", "to"]), LAYOUT), lesson()
    block = taught.sentences.block(torch.zeros(500, dtype=torch.long, device=DEVICE))
    for word, least, most in ((0, 0.01, 0.03), (1, 1, 1)):
        read = reader.disguise(torch.full_like(block.words, len(SPECIAL) + word), taught.answers.at(block), Hiding(0, 0, 0))
        assert least <= read.vectors.float().mean() <= most
