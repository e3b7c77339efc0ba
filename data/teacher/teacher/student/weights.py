"""The weights as Go's parser.Trainer writes and reads them, and as a pack rounds them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy
import torch
from torch import Tensor

from .network import Network
from .words import Layout

WEIGHT_STEP, NARROW, LARGE = 0.125, 64, 1 << 16
GATES = [0, 1, 3, 2]
"""Go has the output gate before the candidate."""


def places(network: Network) -> dict[str, Tensor]:
    """A view of the weights behind each of Go's tensors, less its padding."""
    heads = network.heads
    found = {"vectors": network.vectors.weight[1:], "features": network.features.weight[1:]}
    found |= {"span.bias": heads.bias[None], "variants": heads.variants.weight}
    for name in ("tags", "posts", "labels", "sieve", "seams"):
        found |= {
            f"{name}.weights": heads.get_parameter(f"{name}.weight").T,
            f"{name}.bias": heads.get_parameter(f"{name}.bias")[None],
        }
    for number, layer in enumerate(network.layers, 1):
        for direction, suffix in (("forward", "_l0"), ("backward", "_l0_reverse")):
            for side, short in (("input", "ih"), ("state", "hh")):
                found[f"lstm{number}.{direction}.{side}.weights"] = layer.get_parameter(f"weight_{short}{suffix}").T
                found[f"lstm{number}.{direction}.{side}.bias"] = layer.get_parameter(f"bias_{short}{suffix}")[None]
    return found


def regated(name: str, values: Tensor) -> Tensor:
    """It is its own reverse."""
    return torch.unflatten(values, 1, (len(GATES), -1))[:, GATES].flatten(1) if name.startswith("lstm") else values


@torch.no_grad()
def read(network: Network, layout: Layout, path: Path) -> None:
    views, tensors = places(network), layout["tensors"]
    parts = torch.split(torch.from_numpy(numpy.fromfile(path, "<f4")), [tensor["rows"] * tensor["cols"] for tensor in tensors])
    for tensor, values in zip(tensors, parts, strict=True):
        # Go makes no use of that bias.
        if not (name := tensor["name"]).endswith("state.bias"):
            views[name].copy_(regated(name, values.view(tensor["rows"], -1))[:, : views[name].shape[1]])


@torch.no_grad()
def write(network: Network, layout: Layout, path: Path) -> None:
    views, parts = places(network), []
    for tensor in layout["tensors"]:
        values = regated(tensor["name"], views[tensor["name"]]).cpu()
        parts.append(torch.nn.functional.pad(values, (0, tensor["cols"] - values.shape[1])).flatten())
    torch.cat(parts).numpy().astype("<f4").tofile(path)


@torch.no_grad()
def blend(network: Network, other: Network, share: float = 0.5) -> None:
    """The first goes that share of the way to the other."""
    for mine, theirs in zip(network.parameters(), other.parameters(), strict=True):
        mine.lerp_(theirs, share)


@contextmanager
def rounded(network: Network) -> Iterator[None]:
    """For a while, the large tensors are on the grid of a pack. Their gradients then pass straight through to the exact ones."""
    large = [view.detach() for name, view in places(network).items() if view.numel() > LARGE and name != "vectors"]
    exact = [view.clone() for view in large]
    for view in large:
        step = torch.maximum(view.abs().max() / NARROW, WEIGHT_STEP * view.square().mean().sqrt())
        view.div_(step).round_().mul_(step)
    yield
    for view, values in zip(large, exact, strict=True):
        view.copy_(values)
