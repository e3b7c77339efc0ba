"""A toy student, from a folder like the one that Go writes."""

import filecmp

import numpy
import pytest
import torch

from teacher.course import Course, Source, size
from teacher.student import weights
from teacher.student.network import Network, Shape
from teacher.student.reading import CASES, NONE, ROW, Reader
from teacher.student.train import Settings, examine, train


@pytest.fixture
def start(tmp_path, ids, labels):
    """Each word has a vector and no features."""
    torch.manual_seed(0)
    folder, shape, features = tmp_path / "start", Shape(32, 32, 2, 32, 16), ["start", "end", "h [", "h ]", "h NNS"]
    folder.mkdir()
    (folder / "shape").write_text("".join(f"{width}\n" for width in shape))
    (folder / "names.features").write_text("".join(f"{name}\n" for name in features))
    rows = numpy.full((len(ids), CASES, ROW), NONE, "<i4")
    rows[:, :, 0] = numpy.arange(len(ids))[:, None]
    rows.tofile(folder / "spellings")
    weights.write(Network(shape, labels, len(features), torch.randint(-3, 4, (len(ids), 16)).float()), folder, tmp_path / "network")
    return tmp_path / "network"


def test_weights_are_written_as_they_were_read(start, labels, tmp_path):
    (tmp_path / "empty").mkdir()
    weights.write(weights.read(start, labels), tmp_path / "empty", tmp_path / "again")
    comparison = filecmp.dircmp(start, tmp_path / "again")
    assert "lstm2.backward.state.weights" in comparison.same_files
    assert not comparison.diff_files


def test_the_grid_holds_only_within_its_block(start, labels, monkeypatch):
    monkeypatch.setattr(weights, "LARGE", 1000)
    network = weights.read(start, labels)
    exact = network.posts.weight.detach().clone()
    with weights.on_the_grid(network):
        assert len(network.posts.weight.unique()) <= 2 * weights.NARROW + 1 < len(exact.unique())
    assert torch.equal(network.posts.weight, exact)


def test_a_student_learns_its_trees_across_an_interruption(start, labels, book, tmp_path):
    reader, course = Reader(start, start / "spellings", labels), Course([Source(book, 8 * size(book))], 100)
    settings, checkpoint = Settings(epochs=40, rate=0.03), tmp_path / "checkpoint"
    before = examine(weights.read(start, labels), reader, book)
    next(epoch for epoch in train(weights.read(start, labels), reader, course, settings, checkpoint) if epoch == 35)
    network = weights.read(start, labels)
    assert list(train(network, reader, course, settings, checkpoint)) == list(range(36, 41))
    after = examine(network, reader, book)
    assert before.right_tags < 0.5
    assert after.right_tags == 1
    assert after.spans < 0.03 * before.spans
    assert network.moves.any()
