"""More text than the sources have: GPT-2 goes on from their openings."""

import re
from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional
from transformers import GPT2Model

from .machine import DEVICE

PROMPT, PASSAGE = 8, 96
"""How many pieces are given, and how many a passage has in all."""
LEAST_CHANCE = 0.008
"""A piece is never drawn if it has under this share of the likeliest one's chance."""
WHOLE_SENTENCES = re.compile(r".*[.?!][\"\u201d]?(?=\s)", re.DOTALL)


@torch.no_grad()
def go_on(model: GPT2Model, prompts: Tensor) -> Tensor:
    """Fills passages whose prompts are padded with -1. The library's generate copies its whole cache for every piece."""
    config, count = model.config, len(prompts)
    pieces = functional.pad(prompts, (0, PASSAGE - PROMPT), value=-1)
    cache = torch.empty(config.n_layer, 2, count, config.n_head, PASSAGE, config.n_embd // config.n_head, dtype=model.dtype, device=DEVICE)
    # A width that is a multiple of 64 is several times as fast.
    words = functional.pad(model.wte.weight, (0, 0, 0, -config.vocab_size % 64))
    for at in range(PASSAGE - 1):
        state = model.wte(pieces[:, at]) + model.wpe.weight[at]
        for block, (keys, values) in zip(model.h, cache, strict=True):
            layer = block.get_submodule
            query, keys[:, :, at], values[:, :, at] = layer("attn.c_attn")(layer("ln_1")(state)).view(count, 3, config.n_head, -1).unbind(1)
            heard = functional.scaled_dot_product_attention(query[:, :, None], keys[:, :, : at + 1], values[:, :, : at + 1])
            state = state + layer("attn.c_proj")(heard.reshape(count, -1))
            state = state + layer("mlp.c_proj")(functional.gelu(layer("mlp.c_fc")(layer("ln_2")(state)), approximate="tanh"))
        chances = (model.ln_f(state) @ words.T)[:, : config.vocab_size].softmax(1)
        chances *= chances >= LEAST_CHANCE * chances.amax(1, keepdim=True)
        drawn = chances.div_(torch.empty_like(chances).exponential_().clamp_(min=1e-4)).argmax(1)
        pieces[:, at + 1] = torch.where(pieces[:, at + 1] < 0, drawn, pieces[:, at + 1])
    return pieces


def passages(model: GPT2Model, prompts: list[list[int]], decode: Callable[[list[list[int]]], list[str]]) -> str:
    """A paragraph a line, and only whole sentences."""
    opening = model.config.eos_token_id
    padded = torch.tensor([[opening, *prompt, *[-1] * PROMPT][:PROMPT] for prompt in prompts], device=DEVICE)
    texts = (WHOLE_SENTENCES.match(text) for text in decode(go_on(model, padded).tolist()))
    return "".join(line.strip() + "\n\n" for text in texts if text for line in text[0].split("\n") if line.strip())
