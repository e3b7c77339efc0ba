"""The folder of weights that Go's parser.Trainer writes and adopts, and the grid on which a pack holds them."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy
import torch
from torch import Tensor

from ..labels import Labels
from ..machine import DEVICE
from ..trees import lines
from .network import Network, Shape

LARGE, WEIGHT_STEP, NARROW = 1 << 16, 0.125, 64
WIDEST = 10


def swap_gates(weights: Tensor) -> Tensor:
    """Go has the output gate before the candidate, and PyTorch after it."""
    first, forget, third, fourth = weights.chunk(4)
    return torch.cat([first, forget, fourth, third])


def tables(network: Network) -> Iterator[tuple[str, Tensor, Callable[[Tensor], Tensor]]]:
    """Each table's name, its tensor, and what reorders that either way. A table of weights is its tensor's transpose."""
    yield from [("features", network.features, torch.clone), ("span.bias", network.span_bias, torch.clone)]
    yield "variants", network.variants.weight, torch.clone
    for head in ("tags", "posts", "labels", "sieve", "seams"):
        yield f"{head}.weights", network.get_parameter(f"{head}.weight"), torch.clone
        yield f"{head}.bias", network.get_parameter(f"{head}.bias"), torch.clone
    for number, layer in enumerate(network.layers, 1):
        for direction, suffix in (("forward", "l0"), ("backward", "l0_reverse")):
            for name, own in (("input.weights", "weight_ih"), ("input.bias", "bias_ih"), ("state.weights", "weight_hh")):
                yield f"lstm{number}.{direction}.{name}", layer.get_parameter(f"{own}_{suffix}"), swap_gates


@torch.no_grad()
def read(folder: Path, labels: Labels) -> Network:
    shape = Shape(*map(int, lines(folder / "shape")))
    vectors = torch.tensor(numpy.fromfile(folder / "vectors", numpy.int8)).view(-1, shape.vector).float()
    network = Network(shape, labels, len(lines(folder / "names.features")), vectors)
    for name, tensor, reorder in tables(network):
        values = torch.tensor(numpy.fromfile(folder / name, "<f4"))
        tensor.copy_(reorder(values.view(tensor.T.shape).T if name.endswith(".weights") else values.view_as(tensor)))
    return network.to(DEVICE)


@torch.no_grad()
def write(network: Network, start: Path, folder: Path) -> None:
    shutil.copytree(start, folder, dirs_exist_ok=True)
    network.vectors().round().clamp(-127, 127).cpu().numpy().astype(numpy.int8).tofile(folder / "vectors")
    for name, tensor, reorder in tables(network):
        (reorder(tensor).T if name.endswith(".weights") else reorder(tensor)).cpu().numpy().astype("<f4").tofile(folder / name)


def large_tensors(network: Network) -> list[Tensor]:
    return [tensor.data for _, tensor, _ in tables(network) if tensor.numel() > LARGE]


def trim(network: Network) -> None:
    """One huge weight would make the grid of its whole tensor coarse."""
    for tensor in large_tensors(network):
        limit = WIDEST * tensor.square().mean().sqrt()
        tensor.clamp_(-limit, limit)


@contextmanager
def on_the_grid(network: Network) -> Iterator[None]:
    """Within it the large tensors are as a pack holds them, and their gradients go to the exact ones."""
    large = large_tensors(network)
    exact = [tensor.clone() for tensor in large]
    for tensor in large:
        step = torch.maximum(tensor.abs().max() / NARROW, WEIGHT_STEP * tensor.square().mean().sqrt())
        tensor.div_(step).round_().mul_(step)
    try:
        yield
    finally:
        for tensor, values in zip(large, exact, strict=True):
            tensor.copy_(values)
