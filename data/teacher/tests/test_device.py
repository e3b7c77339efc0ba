import torch
from torch.utils._python_dispatch import TorchDispatchMode

from teacher.device import WideProducts


class Products(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        self.types = set()

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        if func in (torch.ops.aten.mm.default, torch.ops.aten.addmm.default):
            self.types.add(args[0].dtype)
        return func(*args, **kwargs or {})


def muon_step():
    torch.manual_seed(0)
    weights = torch.nn.Parameter(torch.zeros(8, 24))
    weights.grad = torch.randn(8, 24)
    with Products() as products:
        torch.optim.Muon([weights], 1.0).step()
    return weights.detach(), products.types


def test_muon_takes_the_same_step_without_a_product_in_bfloat16():
    want, narrow = muon_step()
    with WideProducts():
        got, wide = muon_step()
    assert (narrow, wide) == ({torch.bfloat16}, {torch.float32})
    assert (got - want).norm() < 0.03 * want.norm()
