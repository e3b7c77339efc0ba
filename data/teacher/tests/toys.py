from pathlib import Path

import torch
from transformers import RobertaConfig, RobertaForMaskedLM

from teacher.answers import Lesson
from teacher.device import DEVICE
from teacher.labels import Labels
from teacher.pieces import Cutter
from teacher.sentences import numbered, spellings_of
from teacher.trees import without_functions

PROJECT = Path(__file__).parents[3]
FIXTURES = PROJECT / "internal/taught/testdata"
CUTTER = Cutter(lambda texts: [[3 + byte for byte in text.encode()] for text in texts], [0, 1, 2, 259])


def toy_language_model():
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    return RobertaForMaskedLM(RobertaConfig(vocab_size=260, pad_token_id=0, **sizes)).to(DEVICE)


def toy_encoder():
    return toy_language_model().base_model, CUTTER


def toy_lesson(gold):
    """The lesson, its labels and its spellings."""
    variants = sorted({variant for tree in gold for variant in tree.chains.values()} | {"X", "X-A", "X-B", "X-C"})
    chains = ["", *sorted({without_functions(variant) for variant in variants})]
    labels = Labels(sorted({tag for tree in gold for tag in tree.tags}), chains, variants, ["", "other", "NP*"])
    spellings = spellings_of([tree.words for tree in gold])
    return Lesson.of(gold, labels, numbered(spellings), DEVICE), labels, spellings


def spelled(sentences, spellings):
    return [" ".join(spellings[word] for word in words[1:-1]) for words in sentences.words.split(sentences.sizes.tolist())]
