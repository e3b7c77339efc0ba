"""Where the models run, and in what arithmetic."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext

import torch
from torch.overrides import TorchFunctionMode

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
ON_GPU = DEVICE.type == "cuda"
HAS_BFLOAT16 = ON_GPU or torch.cpu._is_avx512_bf16_supported()

if ON_GPU:
    torch.set_float32_matmul_precision("high")
    # It builds a kernel for each new shape, and hardly two batches have the same.
    torch.backends.cuda.enable_cudnn_sdp(False)


def fast_arithmetic(model: torch.nn.Module) -> torch.autocast:
    """bfloat16, where the device has it, unless the model has been halved for reading."""
    is_full = next(model.parameters()).dtype == torch.float32
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=is_full and HAS_BFLOAT16)


class WideProducts(TorchFunctionMode):
    """Multiplies matrices of bfloat16 in float32, and rounds the result."""

    def __torch_function__(
        self,
        func: Callable[..., torch.Tensor],
        types: object,
        args: Sequence[torch.Tensor] = (),
        kwargs: Mapping[str, float] | None = None,
    ) -> torch.Tensor:
        if func in (torch.Tensor.matmul, torch.addmm) and args[0].dtype == torch.bfloat16:
            return func(*(matrix.float() for matrix in args), **kwargs or {}).bfloat16()
        return func(*args, **kwargs or {})


def muon_arithmetic() -> AbstractContextManager[object]:
    """Muon insists on bfloat16, whose products are sixty times as slow on a CPU that lacks it."""
    return nullcontext() if HAS_BFLOAT16 else WideProducts()


def ready_to_read(encoder: torch.nn.Module) -> None:
    """It can learn no more after this."""
    if ON_GPU:
        encoder.half()
