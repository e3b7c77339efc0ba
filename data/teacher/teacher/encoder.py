"""The pretrained encoder, ready for fine-tuning."""

import torch
from transformers import AutoModel, AutoTokenizer, PreTrainedModel

from .device import ON_GPU
from .pieces import Cutter


def cutter_of(name: str) -> Cutter:
    tokeniser = AutoTokenizer.from_pretrained(name)
    return Cutter(
        lambda texts: tokeniser(texts, add_special_tokens=False, return_attention_mask=False)["input_ids"],
        [tokeniser.pad_token_id, tokeniser.cls_token_id, tokeniser.sep_token_id, tokeniser.mask_token_id],
    )


def pretrained(name: str, layers: int) -> tuple[PreTrainedModel, Cutter]:
    """Also seeds the weights of the heads that are made next."""
    # On a processor, dropout and fused attention are slow, and a run too short to need the first.
    dropout, attention = (0.1, "sdpa") if ON_GPU else (0.0, "eager")
    encoder = AutoModel.from_pretrained(
        name,
        add_pooling_layer=False,
        num_hidden_layers=layers,
        hidden_dropout_prob=dropout,
        attention_probs_dropout_prob=dropout,
        attn_implementation=attention,
    )
    encoder.embeddings.requires_grad_(False)
    torch.manual_seed(0)
    return encoder, cutter_of(name)
