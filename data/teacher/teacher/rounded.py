"""Products in 8-bit integers, for labelling."""

import torch
from torch import Tensor, nn


def rounded(rows: Tensor) -> tuple[Tensor, Tensor]:
    """Each row as signed bytes, and its step. One step for all rows would be ruled by the encoder's few huge values."""
    steps = torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True)).clamp_(min=1e-6) / 127
    return (rows / steps).round_().to(torch.int8), steps


class RoundedLinear(nn.Module):
    def __init__(self, exact: nn.Linear) -> None:
        super().__init__()
        counts, steps = rounded(exact.weight.detach())
        self.counts, self.steps, self.bias = counts.T, steps.T, exact.bias.detach()

    def forward(self, values: Tensor) -> Tensor:
        counts, steps = rounded(values.flatten(0, -2))
        sums: Tensor = torch._int_mm(counts, self.counts) * steps
        return torch.addcmul(self.bias, sums, self.steps, out=sums).view(*values.shape[:-1], -1)


def round_layers(module: nn.Module) -> None:
    for name, child in module.named_children():
        if isinstance(child, nn.Linear):
            setattr(module, name, RoundedLinear(child))
        else:
            round_layers(child)


def round_if_fast(module: nn.Module) -> None:
    """Without VNNI, PyTorch multiplies bytes some 25 times as slowly as floats."""
    if torch.cpu._is_vnni_supported():
        round_layers(module)
