from pathlib import Path

import pytest
import torch

from teacher import sheets, trees
from teacher.labels import Labels
from teacher.work import numbered

torch.set_num_threads(1)


@pytest.fixture
def fixtures():
    """Go's internal/taught tests read the same three files."""
    return Path(__file__).parents[3] / "internal/taught/testdata"


@pytest.fixture
def gold(fixtures):
    return trees.read_file(fixtures / "story.mrg")


@pytest.fixture
def ids(gold):
    return numbered([word for tree in gold for word in tree.words])


@pytest.fixture
def labels(gold):
    tags, variants = {tag for tree in gold for tag in tree.tags}, {chain for tree in gold for chain in tree.chains.values()}
    return Labels(sorted(tags), sorted(variants), ["S:*T*+"])


@pytest.fixture
def book(gold, ids, labels):
    return sheets.of_trees(gold, ids, labels)
