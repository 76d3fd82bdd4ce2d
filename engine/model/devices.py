"""Choosing where, and in what precision, a network runs."""

import os
from collections.abc import Callable

import torch

from naqhara.engine.errors import NO_GPU, NaqharaError

CPU = torch.device("cpu")
_PRESENT: dict[str, Callable[[], bool]] = {
    "cuda": torch.cuda.is_available,
    "mps": torch.backends.mps.is_available,
    "cpu": lambda: True,
}


def choose_device(name: str) -> tuple[torch.device, str]:
    """The device for "auto", "cpu", "cuda" or "mps", and a message if it is not the one asked for."""
    if name == "auto":
        return torch.device(next(kind for kind, is_present in _PRESENT.items() if is_present())), ""
    if name not in _PRESENT:
        raise NaqharaError("There is no device called {}. Choose auto, cpu, cuda or mps.", name)
    if _PRESENT[name]():
        return torch.device(name), ""
    return CPU, str(NO_GPU)


def precision(device: torch.device) -> torch.dtype:
    """bfloat16 where the hardware multiplies it natively, as elsewhere it is far slower than float32."""
    if os.environ.get("NAQHARA_PRECISION") == "fp32":
        return torch.float32
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if native else torch.float32


def mixed_precision(device: torch.device) -> torch.autocast:
    """The context in which training computes."""
    narrow = precision(device) == torch.bfloat16
    return torch.autocast(device.type, torch.bfloat16, enabled=narrow, cache_enabled=False)
