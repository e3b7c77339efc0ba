"""The pretrained encoder, ready for fine-tuning."""

import torch
from transformers import AutoModel, AutoTokenizer, PreTrainedModel

from .pieces import Cutter

FROZEN_LAYERS = 2


def pretrained(name: str, layers: int) -> tuple[PreTrainedModel, Cutter]:
    """Also seeds the weights of the heads that are made next."""
    tokeniser = AutoTokenizer.from_pretrained(name)
    # On a processor, dropout and fused attention are slow, and so few epochs hardly need the first.
    encoder = AutoModel.from_pretrained(
        name,
        add_pooling_layer=False,
        num_hidden_layers=layers,
        hidden_dropout_prob=0.0,
        attention_probs_dropout_prob=0.0,
        attn_implementation="eager",
    )
    encoder.embeddings.requires_grad_(False)
    encoder.encoder.layer[:FROZEN_LAYERS].requires_grad_(False)
    cutter = Cutter(
        lambda text: tokeniser.encode(text, add_special_tokens=False),
        tokeniser.cls_token_id,
        tokeniser.sep_token_id,
        tokeniser.pad_token_id,
        tokeniser.mask_token_id,
    )
    torch.manual_seed(0)
    return encoder, cutter
