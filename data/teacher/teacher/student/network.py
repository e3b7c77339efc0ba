"""The network of engine/internal/parser."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..device import DEVICE
from ..heads import Heads
from ..labels import Labels
from .words import Input, Layout

VECTOR_STEP = 0.6


class Network(nn.Module):
    """Row 0 of each table is that of ABSENT, and stays zero."""

    def __init__(self, layout: Layout, labels: Labels) -> None:
        super().__init__()
        shapes = {tensor["name"]: (tensor["rows"], tensor["cols"]) for tensor in layout["tensors"]}
        self.vectors = nn.Embedding(shapes["vectors"][0] + 1, shapes["vectors"][1], padding_idx=0)
        self.features = nn.EmbeddingBag(shapes["features"][0] + 1, shapes["features"][1], mode="sum", padding_idx=0)
        widths = [rows for name, (rows, _) in shapes.items() if name.endswith(".forward.input.weights")]
        hidden = shapes["lstm1.forward.state.weights"][0]
        self.layers = nn.ModuleList(nn.LSTM(width, hidden, batch_first=True, bidirectional=True) for width in widths)
        self.heads = Heads(2 * hidden, shapes["span.bias"][1], shapes["sieve.bias"][1] // 4, labels)
        for name, weights in self.named_parameters():
            if "bias_hh" in name or "gaps" in name:
                nn.init.zeros_(weights).requires_grad_("gaps" in name)
        self.to(DEVICE)

    def forward(self, words: Input, dropout: float = 0) -> Tensor:
        """The sentences must be of one length."""

        def dropped(values: Tensor) -> Tensor:
            return values * functional.dropout(torch.ones_like(values[:, :1]), dropout) if dropout else values

        vectors = self.vectors(words.vectors + 1)
        vectors = vectors + (VECTOR_STEP * (vectors / VECTOR_STEP).round() - vectors).detach()
        states = torch.cat([vectors, self.features(words.features.flatten(0, 1) + 1).unflatten(0, words.vectors.shape)], 2)
        for number, layer in enumerate(self.layers):
            above = layer(dropped(states))[0]
            states = states + above if number else above
        return dropped(states)
