"""From trees to labels and back, with a toy encoder."""

import bz2

import torch
from transformers import BertConfig, BertModel

from teacher import sheets, spans, trees
from teacher.course import Course, Source, size
from teacher.decode import best_spans, trees_of
from teacher.labels import Labels
from teacher.machine import DEVICE
from teacher.model import Teacher
from teacher.panel import Panel
from teacher.pieces import Alphabet, Cutter
from teacher.text import label
from teacher.train import Settings, train

BYTES = Alphabet(lambda texts: [[3 + byte for byte in text.encode()] for text in texts], 1, 2, 0)


def toy(labels):
    torch.manual_seed(0)
    config = BertConfig(vocab_size=260, hidden_size=32, num_hidden_layers=1, num_attention_heads=2, intermediate_size=32)
    return Teacher(BertModel(config, add_pooling_layer=False), labels).to(DEVICE)


def test_trees_are_written_as_they_were_read(fixtures):
    lines = trees.lines(fixtures / "story.mrg")
    assert [trees.write(trees.read(line)) for line in lines] == lines


def test_without_its_stop_a_command_is_one_chain():
    tree = trees.without_stop(trees.read("(ROOT (S (VP (VB Go) (ADVP (RB away))) (. !)))\t0 NP:*PRO* 3 X:*?*"))
    assert (tree.words, tree.chains, tree.gaps) == (["Go", "away"], {(0, 2): "S+VP", (1, 2): "ADVP"}, [(0, "NP:*PRO*"), (2, "X:*?*")])


def test_a_rare_label_loses_its_functions_and_then_its_inner_phrases():
    labels = Labels([], ["S-NOM+VP", "NP-SBJ", "NP"], [])
    assert [labels.number(name) for name in ("NP-SBJ", "NP-TMP", "S+VP", "NP+QP", "X")] == [1, 2, 0, 2, None]


def test_spans_are_numbered_in_their_order():
    assert [spans.number(*span, 5) for span in spans.ordered(5)] == list(range(15))


def test_words_are_cut_as_in_running_text():
    batch = Cutter(BYTES, ["a", ",", "abcdefgh"]).batch(torch.tensor([[0, 1], [2, 0]], device=DEVICE))
    assert [bytes(piece - 3 for piece in row if piece > 2) for row in batch.pieces.tolist()] == [b" a,", b" abcdh a"]
    assert (batch.firsts.tolist(), batch.mask.sum(1).tolist()) == ([[0, 1, 3, 4], [0, 1, 7, 9]], [5, 10])


def test_the_best_spans_do_not_cross():
    scores = torch.full((1, 5, 5), -1.0)
    scores[0, 0, 2], scores[0, 1, 3], scores[0, 2, 4] = 2, 3, 2
    assert sorted(best_spans(scores)[0]) == [(0, 2), (0, 4), (2, 4)]


def test_only_unsure_places_have_chances():
    labels, tree = Labels(["NN", "VB"], ["NP", "NP-SBJ", "S"], []), trees.read("(ROOT (S (NP (NN a)) (VB b)))")
    sheet = sheets.sheet_of([tree], {"a": 0, "b": 1}, labels)
    sheet.tag_chances[0, 1, :2] = torch.tensor([0.7, 0.3])
    sheet.variants[0, 2, :3], sheet.chances[0, 2, :3] = torch.tensor([2, 0, 1]), torch.tensor([0.4, 0.3, 0.3])
    (found,) = trees_of(sheet, labels, [tree.words])
    assert found.chains == {(0, 1): "NP", (0, 2): "NP"}
    assert found.chances == [(1, 0, "VB", 7), (1, 0, "NN", 3), (0, 2, "S", 4), (0, 2, "NP", 6)]


def test_an_epoch_takes_so_many_words_of_each_source(book):
    (short, shorter), steps = ({length: sheet} for length, sheet in sorted(book.items(), reverse=True)), 25
    taken = [sheet.words for _, sheet in Course([Source(short, 3 * size(short)), Source(shorter, 5 * size(shorter))], steps).epoch(0)]
    assert sum(words.numel() for words in taken) == 3 * size(short) + 5 * size(shorter)
    assert max(words.numel() for words in taken) <= steps


def test_a_teacher_that_has_learned_the_trees_gives_their_labels(tmp_path, fixtures, ids, labels, book):
    cutter, course = Cutter(BYTES, list(ids)), Course([Source(book, size(book))], 20)
    settings, checkpoint = Settings(epochs=100, encoder_rate=5e-3, head_rate=5e-3), tmp_path / "checkpoint"
    for epoch in train(toy(labels), cutter, course, settings, checkpoint):
        if epoch == 50:
            break
    teacher = toy(labels)
    assert list(train(teacher, cutter, course, settings, checkpoint)) == list(range(51, 101))

    out = tmp_path / "story.labels.bz2"
    label(Panel([teacher, teacher], cutter), ids, fixtures / "story.tokens", out)
    assert bz2.decompress(out.read_bytes()) == bz2.decompress((fixtures / out.name).read_bytes())
