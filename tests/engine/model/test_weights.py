import json
import pickle

import pytest
import safetensors.torch
import torch

from naqhara.engine.errors import NaqharaError
from naqhara.engine.model import devices, weights
from naqhara.engine.model import speller as spelling
from naqhara.engine.model.queries import Query
from naqhara.engine.model.speller import Speller


def test_a_model_file_comes_back_the_same(speller):
    first = weights.from_bytes(speller.to_bytes())
    again = weights.from_bytes(blob := weights.to_bytes(first))
    assert (again.config, again.vocabulary, weights.to_bytes(again)) == (first.config, first.vocabulary, blob)
    assert all(map(torch.equal, first.state_dict().values(), again.state_dict().values()))


@pytest.mark.parametrize(
    "damage",
    [
        lambda blob: b"",
        lambda blob: blob[: len(blob) // 2],
        lambda blob: blob[:100_000] + bytes([blob[100_000] ^ 1]) + blob[100_001:],
        lambda blob: safetensors.torch.save({"weight": torch.ones(2)}),
    ],
    ids=["empty", "cut short", "one bit", "another program's"],
)
def test_a_damaged_model_is_refused(speller, damage):
    with pytest.raises(NaqharaError, match="damaged"):
        Speller.from_bytes(damage(speller.to_bytes()))


def test_a_pickle_is_not_run(tmp_path):
    class Touching:
        def __reduce__(self):
            return (tmp_path / "ran").touch, ()

    with pytest.raises(NaqharaError, match="damaged"):
        Speller.from_bytes(pickle.dumps(Touching()))
    assert not (tmp_path / "ran").exists()


def test_a_model_from_a_newer_version_says_so():
    tensors = {"description": weights._as_tensor(json.dumps({"format": 2}).encode())}
    with pytest.raises(NaqharaError, match="newer"):
        Speller.from_bytes(safetensors.torch.save(tensors | {"checksum": weights._checksum(tensors)}))


def test_a_missing_gpu_is_replaced_by_the_cpu(speller, monkeypatch):
    monkeypatch.setitem(devices._PRESENT, "cuda", lambda: False)
    assert Speller(speller.to_bytes(), "cuda").notice == "No such GPU was found, so the CPU is used."


def test_a_gpu_that_fails_in_a_search_hands_over_to_the_cpu(speller, monkeypatch):
    # The meta device holds no numbers, so it fails as soon as one is read.
    monkeypatch.setattr(spelling, "choose_device", lambda _: (torch.device("meta"), ""))
    failing = Speller(speller.to_bytes(), "cuda")
    queries = [Query(name) for name in ("li", "ali", "omar", "martin", "dostoevsky")]
    assert failing.search(queries) == speller.search(queries)
    assert failing.notice.startswith("The GPU failed")


def test_bfloat16_searches_and_trains_much_as_float32_does(speller, train_toy, monkeypatch):
    queries = [Query(name) for name in ("martin", "khalid", "dostoevsky")]
    monkeypatch.delenv("NAQHARA_PRECISION")
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx512_bf16": True})
    texts, logps = zip(*(row[0] for row in Speller(speller.to_bytes(), "cpu").search(queries)), strict=True)
    assert 0 < max(abs(a - b) for a, b in zip(speller.score(queries, texts), logps, strict=True)) < 0.2
    losses = []
    train_toy(watch=lambda done, total, loss: losses.append(loss))
    assert losses[-1] < losses[0]
