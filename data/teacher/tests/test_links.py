"""The linker, with a toy encoder. Go's internal/taught tests read the same files."""

import bz2

import torch
from toys import FIXTURES, toy_encoder

from teacher.links.choices import choices
from teacher.links.model import Linker, train
from teacher.links.nodes import link, read
from teacher.links.text import label
from teacher.train import Settings

CAME = "(ROOT (S (NP-SBJ-1 (NNP Al)) (VP (VBD came) (S-PRP (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB eat)))))))"
TOLD = "(ROOT (S (NP-SBJ (NNP Al)) (VP (VBD told) (NP-1 (NNP Jo-2)) (S (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB eat)))))))"


def test_a_tree_is_written_as_it_was_read():
    assert [str(read(line)) for line in (CAME, TOLD)] == [CAME, TOLD]


def test_the_options_are_none_and_then_the_nearest_phrases():
    (choice,) = choices(read(TOLD))
    assert [option.phrase and option.phrase.leaves()[0].word for option in choice.options] == [None, "Jo-2", "Al"]
    assert choice.answer == 1


def test_a_phrase_has_an_index_only_while_it_is_an_antecedent():
    tree = read(TOLD)
    (choice,) = choices(tree)
    link(choice.gap, choice.options[2].phrase)
    assert str(tree) == TOLD.replace("NP-1", "NP").replace("NP-SBJ (NNP", "NP-SBJ-2 (NNP").replace("*-1", "*-2")
    link(choice.gap, None)
    assert str(tree) == TOLD.replace("-1", "")


def test_a_linker_that_has_learned_a_purpose_links_another(tmp_path):
    torch.set_num_threads(1)
    gold = [read(CAME), read(CAME), read(TOLD)]
    linker = Linker(*toy_encoder(), gold)
    assert list(train(linker, gold, [], Settings(epochs=30, head_rate=5e-3), tmp_path / "checkpoint"))[-1] == 30
    assert linker.relink([read(CAME), read(TOLD), read(TOLD.replace("-1", ""))]) == 2 / 3

    out = tmp_path / "trip.labels.bz2"
    label(linker, FIXTURES / "trip.trees", out)
    assert bz2.decompress(out.read_bytes()) == bz2.decompress((FIXTURES / "links" / out.name).read_bytes())
