from pathlib import Path

import torch
from transformers import BertConfig, BertModel

from teacher.pieces import Cutter

FIXTURES = Path(__file__).parents[3] / "internal/taught/testdata"


def toy_encoder():
    torch.manual_seed(0)
    config = BertConfig(vocab_size=260, hidden_size=32, num_hidden_layers=1, num_attention_heads=2, intermediate_size=32)
    return BertModel(config, add_pooling_layer=False), Cutter(lambda text: [3 + byte for byte in text.encode()], 1, 2, 0, 259)
