"""Choosing where, and in what precision, a network runs."""

import os
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import torch

from naqhara.engine.errors import NO_GPU, NaqharaError

T = TypeVar("T")
R = TypeVar("R")

CPU = torch.device("cpu")
_GPU_OWNER = ThreadPoolExecutor(1, "gpu")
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
        native = device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
        # oneDNN otherwise keeps a compiled routine for each of a thousand shapes on each thread, some 400 MB.
        for cache in ("LRU_CACHE_CAPACITY", "ONEDNN_PRIMITIVE_CACHE_CAPACITY"):
            os.environ.setdefault(cache, "128")
    return torch.bfloat16 if native else torch.float32


def mixed_precision(device: torch.device) -> torch.autocast:
    """The context in which training computes."""
    narrow = precision(device) == torch.bfloat16
    return torch.autocast(device.type, torch.bfloat16, enabled=narrow, cache_enabled=False)


def cores() -> int:
    """How many cores to keep busy."""
    available = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # Beyond this the interpreter's lock, not arithmetic, sets the pace.
    return min(available, 6)


def on_device(device: torch.device, work: Callable[[T], R], items: Iterable[T]) -> Generator[R, None, None]:
    """`map`, on the threads that may use a device.

    A GPU has one thread in the whole process, since two at once can kill it on Apple's. It is given one item at a time,
    so that callers take turns. On a CPU, products this small do not share out well, so each core takes whole items.
    """
    if device != CPU:
        yield from (_GPU_OWNER.submit(work, item).result() for item in items)
        return
    with ThreadPoolExecutor(cores(), initializer=torch.set_num_threads, initargs=(1,)) as pool:
        try:
            yield from pool.map(work, items)
        finally:
            pool.shutdown(cancel_futures=True)
