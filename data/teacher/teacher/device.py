"""Where the models run, and in what arithmetic."""

import torch

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
ON_GPU = DEVICE.type == "cuda"

if ON_GPU:
    torch.set_float32_matmul_precision("high")
    # It builds a kernel for each new shape, and hardly two batches have the same.
    torch.backends.cuda.enable_cudnn_sdp(False)


def fast_arithmetic(model: torch.nn.Module) -> torch.autocast:
    """bfloat16, where the device has it, unless the model has been halved for reading."""
    is_full = next(model.parameters()).dtype == torch.float32
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=is_full and (ON_GPU or torch.cpu._is_avx512_bf16_supported()))


def ready_to_read(encoder: torch.nn.Module) -> None:
    """It can learn no more after this."""
    if ON_GPU:
        encoder.half()
