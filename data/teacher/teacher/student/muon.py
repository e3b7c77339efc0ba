"""Jordan's Muon, as in engine/internal/parser. PyTorch's own takes one matrix at a time, which leaves a GPU idle."""

from collections import defaultdict

import torch
from torch import Tensor

MOMENTUM, SIZE = 0.95, 0.2


def orthogonal(matrices: Tensor) -> Tensor:
    """Brings the singular values of each near one, by a quintic Newton-Schulz iteration."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonal(matrices.mT).mT
    x: Tensor = (matrices / (torch.linalg.matrix_norm(matrices, keepdim=True) + 1e-12)).to(torch.bfloat16 if matrices.is_cuda else matrices.dtype)
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=-4.7750, alpha=2.0315), x, beta=3.4445)
    return x


class Muon:
    def __init__(self, matrices: list[Tensor]) -> None:
        groups: defaultdict[torch.Size, list[Tensor]] = defaultdict(list)
        for matrix in matrices:
            groups[matrix.shape].append(matrix)
        self.groups = list(groups.values())
        self.means = [torch.zeros_like(torch.stack(group)) for group in self.groups]

    @torch.no_grad()
    def step(self, rate: float, decay: float) -> None:
        for group, mean in zip(self.groups, self.means, strict=True):
            gradients = torch.stack([matrix.grad for matrix in group if matrix.grad is not None])
            steps = orthogonal(gradients.add_(mean.mul_(MOMENTUM).add_(gradients), alpha=MOMENTUM))
            torch._foreach_mul_(group, 1 - rate * decay)
            torch._foreach_add_(group, steps.float().contiguous().unbind(), alpha=-rate * SIZE * max(mean.shape[1:]) ** 0.5)
