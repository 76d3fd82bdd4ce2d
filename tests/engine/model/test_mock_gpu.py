"""The GPU path on any machine: tensors that report another device, compute on the CPU, and refuse to mix with it."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map

from naqhara.engine.candidates import Direction
from naqhara.engine.model import devices
from naqhara.engine.model.queries import Query
from naqhara.engine.model.speller import Speller
from naqhara.engine.proposals.proposer import Ask, Proposer
from naqhara.engine.retraining.fine_tuning import fine_tuned

GPU = torch.device("meta")
ATEN = torch.ops.aten
MAY_MIX = {ATEN.copy_.default, ATEN._to_copy.default, ATEN.to.dtype_layout, ATEN.to.device}


class StrayTensorError(Exception):
    """No RuntimeError, or the fall back to the CPU would hide it."""


class Remote(torch.Tensor):
    __torch_function__ = torch._C._disabled_torch_function_impl

    @staticmethod
    def __new__(cls, local):
        remote = cls._make_wrapper_subclass(
            cls, local.shape, local.stride(), local.storage_offset(), dtype=local.dtype, device=GPU
        )
        remote.local = local
        return remote

    @classmethod
    def __torch_dispatch__(cls, func, types, args=(), kwargs=None):
        return run(func, args, kwargs or {})

    def tolist(self):
        return self.local.tolist()


def run(func, args, kwargs):
    tensors = [each for each in tree_leaves((args, kwargs)) if isinstance(each, torch.Tensor)]
    places = [each for each in (*args, *kwargs.values()) if isinstance(each, torch.device)]
    remote = {id(each.local): each for each in tensors if isinstance(each, Remote)}
    if remote and func not in MAY_MIX and any(each.dim() and not isinstance(each, Remote) for each in tensors):
        raise StrayTensorError(func)

    def local(value):
        return value.local if isinstance(value, Remote) else devices.CPU if isinstance(value, torch.device) else value

    result = func(*tree_map(local, args), **tree_map(local, kwargs))
    if not (places[0] == GPU if places else remote and isinstance(tensors[0], Remote)):
        return result
    return tree_map(
        lambda each: (
            (remote[id(each)] if id(each) in remote else Remote(each)) if isinstance(each, torch.Tensor) else each
        ),
        result,
    )


class MockGpu(TorchDispatchMode):
    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        return run(func, args, kwargs or {})


@pytest.fixture
def gpu(monkeypatch):
    """The mock's name. It is in force on this thread and on the one that owns a GPU."""
    monkeypatch.setitem(devices._PRESENT, GPU.type, lambda: True)
    monkeypatch.setenv("NAQHARA_PRECISION", "fp32")
    # torch checks these against its own list of devices.
    monkeypatch.setattr(torch, "autocast", lambda *_, **__: nullcontext())
    monkeypatch.setattr(sys.modules["torch.optim.adam"], "_device_dtype_check_for_fused", lambda *_: None)
    monkeypatch.setattr(torch, "inference_mode", torch.no_grad)
    # This one makes its tensor out of the mode's sight.
    made = torch.tensor
    monkeypatch.setattr(torch, "tensor", lambda data, device="cpu", **options: made(data, **options).to(device))
    with ThreadPoolExecutor(1, "gpu", lambda: MockGpu().__enter__()) as owner, MockGpu():
        monkeypatch.setattr(devices, "_GPU_OWNER", owner)
        yield GPU.type


def test_search_scores_and_explanations_are_the_cpus(gpu):
    queries = [Query("li"), Query("michel", pins=((2, "K"),)), Query("gary", template=("غ",)), Query("subramaniaswamy")]
    there, here = Speller.shipped("to-arabic", gpu), Speller.shipped("to-arabic", "cpu")
    texts = [row[0].text for row in there.search(queries)]
    assert texts == [row[0].text for row in here.search(queries)]
    assert there.score(queries, texts) == pytest.approx(here.score(queries, texts), abs=0.01)
    assert there.explain(queries[1], texts[1]).heard == here.explain(queries[1], texts[1]).heard
    assert (there.device, there.notice) == (GPU, "")


def test_training_and_retraining_stay_on_it(gpu, train_toy, toy, tmp_path):
    trained = train_toy(4, dev=toy[:5], device=gpu, checkpoint=tmp_path / "checkpoint")
    shipped = Proposer(Direction.TO_LATIN, device=gpu)
    tuned = fine_tuned(shipped, [(Ask("سليم", "JO"), "sleem")])
    assert shipped.guesses(tuned, [Ask("سليم", "JO")])[0][0].text == "sleem"
    assert [(each.device, each.notice) for each in (trained, tuned)] == [(GPU, "")] * 2


def test_a_stray_tensor_is_caught(gpu):
    speller = Speller.shipped("to-arabic", gpu)
    speller._placed = speller._placed._replace(rules=speller._placed.rules.local)
    with pytest.raises(StrayTensorError):
        speller.search([Query("khalid")])


def test_callers_on_two_threads_take_turns_on_one(gpu, monkeypatch):
    speller, threads, inputs = Speller.shipped("to-arabic", gpu), set(), Speller._inputs
    monkeypatch.setattr(Speller, "_inputs", lambda *given: threads.add(threading.get_ident()) or inputs(*given))
    with ThreadPoolExecutor(2) as callers:
        found = list(callers.map(speller.search, [[Query("li"), Query("omar")]] * 2))
    assert (len(threads), found[0]) == (1, found[1])
