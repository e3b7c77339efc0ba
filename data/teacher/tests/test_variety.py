"""The sentences that are made for the teacher to label."""

import torch
from toys import spelled, toy_language_model, toy_lesson

from teacher import trees
from teacher.device import DEVICE
from teacher.pieces import Cutter, Pieces
from teacher.sentences import Sentences, numbered
from teacher.student import variety

LESSON, _, SPELLINGS = toy_lesson(
    [
        trees.read("(ROOT (S (NP-SBJ (NNP Al)) (, ,) (VP (VBD saw) (NP (DT a) (JJ big) (NN dog))) (. .)))"),
        trees.read("(ROOT (S (NP-SBJ (NNP Jo)) (VP (VBD saw) (NP (DT the) (JJ old) (JJ red) (NN bus))) (. .)))"),
    ]
)
SENTENCES = LESSON.sentences


def of_rows(rows):
    return Sentences(SENTENCES.words[rows.words], rows.sizes)


def test_a_splice_swaps_phrases_of_one_label_after_one_word():
    torch.manual_seed(0)
    made = {sentence for _ in range(20) for sentence in spelled(of_rows(variety.spliced(LESSON, 9)), SPELLINGS)}
    assert made == {"Jo saw a big dog .", "Al , saw the old red bus ."}


def test_only_words_are_reworded():
    model = toy_language_model().eval()
    by_word = Cutter(lambda texts: [[3 + SPELLINGS.index(text.strip())] for text in texts], [0, 1, 2, 259])
    choices = variety.substitutes(model, SENTENCES, Pieces(by_word, SPELLINGS, DEVICE), SPELLINGS)
    made = spelled(variety.reworded(variety.repeated(SENTENCES, 20), SENTENCES, choices, 0.7), SPELLINGS)
    assert len(set(made)) > 20
    assert {" ".join("_" if word.isalpha() else word for word in sentence.split()) for sentence in made} == {
        "_ , _ _ _ _ .",
        "_ _ _ _ _ _ .",
    }


def test_a_hurried_sentence_loses_only_its_stop_or_commas():
    torch.manual_seed(0)
    first = of_rows(variety.repeated(SENTENCES.take(torch.zeros(1, dtype=torch.long, device=DEVICE)), 3000))
    made = set(spelled(variety.hurried(first, numbered(SPELLINGS)), SPELLINGS))
    assert made == {"Al , saw a big dog .", "Al saw a big dog .", "Al , saw a big dog", "Al saw a big dog"}


def test_a_held_out_sentence_is_left_out_whatever_its_punctuation():
    banned = Sentences.of([["Al", "saw", "a", "big", "dog"]], numbered(SPELLINGS), DEVICE)
    assert spelled(variety.without(SENTENCES, banned, SPELLINGS), SPELLINGS) == ["Jo saw the old red bus ."]


def test_sentences_are_chosen_by_their_gaps():
    lesson, _, _ = toy_lesson([trees.read(f"(ROOT (S (NP (NNP Al)) (VP (VBD left))))\t{gaps}") for gaps in ("", "2 NP*", "0 X")])
    assert variety.with_gaps(lesson, torch.tensor([False, False, True], device=DEVICE)).tolist() == [1]
