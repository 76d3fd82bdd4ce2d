import pytest
import torch

from naqhara.engine.model.config import ModelConfig, Schedule
from naqhara.engine.model.examples import Example
from naqhara.engine.model.queries import Query
from naqhara.engine.model.speller import Speller
from naqhara.engine.model.training.loop import train

pytestmark = [pytest.mark.cuda, pytest.mark.skipif(not torch.cuda.is_available(), reason="needs an NVIDIA GPU")]

NAMES = ["michel", "khalid", "dostoevsky", "li", "venkatanarasimharajuvaripeta", "josé", "gary", "wojciechowski"]


@pytest.mark.parametrize(("precision", "tolerance"), [("fp32", 0.01), ("", 0.3)])
def test_the_gpu_scores_spellings_as_the_cpu_does(monkeypatch, precision, tolerance):
    queries = [Query(name) for name in NAMES] + [Query("michel", pins=((2, "K"),)), Query("gary", template=("غ",))]
    monkeypatch.setenv("NAQHARA_PRECISION", precision)
    gpu = Speller.shipped("to-arabic", "cuda")
    found = [row[0] for row in gpu.search(queries)]
    monkeypatch.setenv("NAQHARA_PRECISION", "fp32")
    cpu = Speller.shipped("to-arabic", "cpu")
    assert (gpu.device.type, gpu.notice) == ("cuda", "")
    logps = [best.logp for best in found]
    assert cpu.score(queries, [best.text for best in found]) == pytest.approx(logps, abs=tolerance)
    assert [row[0].logp for row in cpu.search(queries)] == pytest.approx(logps, abs=tolerance)


def test_the_gpu_hears_what_the_cpu_hears():
    heard = [Speller.shipped("to-arabic", device).explain(Query("khalid"), "خالد") for device in ("cuda", "cpu")]
    for on_gpu, on_cpu in zip(heard[0].memory[-1], heard[1].memory[-1], strict=True):
        assert on_gpu == pytest.approx(on_cpu, abs=0.05)


def test_training_on_the_gpu_learns():
    pairs = {"sami": "سامي", "rami": "رامي", "salim": "سليم", "karim": "كريم"}
    shape = ModelConfig(memory="none", width=32, decoder_width=32, encoder_layers=1, decoder_layers=1)
    speller = train([Example(*pair) for pair in pairs.items()], [], shape, Schedule(200, 32, 1e-2), "cuda")
    assert (speller.device.type, speller.notice) == ("cuda", "")
    assert [row[0].text for row in speller.spell(list(pairs))] == list(pairs.values())


def test_a_gpu_out_of_memory_hands_over_to_the_cpu():
    speller = Speller.shipped("to-arabic", "cuda")
    torch.cuda.empty_cache()
    torch.cuda.set_per_process_memory_fraction(1e-6)
    try:
        found = speller.search([Query("abdurrahman")] * 3000)
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)
    assert speller.device.type == "cpu"
    assert "The GPU failed" in speller.notice
    assert len(found[0]) == 5
