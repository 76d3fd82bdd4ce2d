import pytest
import safetensors.torch
import torch

from naqhara.engine.errors import NaqharaError
from naqhara.engine.model.config import Schedule
from naqhara.engine.model.examples import Example
from naqhara.engine.model.queries import Query
from naqhara.engine.model.training import loop
from naqhara.engine.model.training.supervision import supervise


def accuracy(speller, examples):
    found = speller.spell([example.source for example in examples])
    return sum(row[0].text == example.target for row, example in zip(found, examples, strict=True)) / len(examples)


@pytest.mark.parametrize("backbone", ["transformer", "lstm"])
@pytest.mark.parametrize("memory", ["none", "average", "published", "supervised"])
def test_every_variant_learns_to_spell_names_that_it_has_not_met(train_toy, toy, backbone, memory):
    unseen = toy[3::11]
    learned = supervise([example for example in toy if example not in unseen], {})
    assert accuracy(train_toy(120, learned, backbone=backbone, memory=memory, dropout=0), unseen) > 0.8


def test_the_seed_decides_the_weights(train_toy):
    assert train_toy().id == train_toy().id != train_toy(seed=2).id


def test_a_stopped_run_resumes_to_the_same_weights(train_toy, tmp_path):
    checkpoint, seen = tmp_path / "toy.checkpoint", []

    def interrupt(done, total, loss):
        if done > 10:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train_toy(checkpoint=checkpoint, watch=interrupt)
    with pytest.raises(NaqharaError, match="another recipe"):
        train_toy(checkpoint=checkpoint, seed=2)
    resumed = train_toy(checkpoint=checkpoint, watch=lambda done, *_: seen.append(done))
    assert seen == [15, 20]
    assert resumed.id == train_toy().id


def test_the_dev_set_chooses_among_the_checks(train_toy, toy, tmp_path):
    checkpoint, early = tmp_path / "toy.checkpoint", []

    def keep_first_check(done, total, loss):
        if checkpoint.exists() and not early:
            early.append(safetensors.torch.load(checkpoint.read_bytes())["network.output.bias"])

    # An early check spells some names in each way that is wrong, and the last spells none so.
    wrong = [Example(one.source, other.target) for one in toy[::5] for other in toy if one != other]
    chosen = train_toy(80, dev=wrong, checkpoint=checkpoint, watch=keep_first_check, dropout=0)
    assert torch.equal(safetensors.torch.load(chosen.to_bytes())["output.bias"], early[0].half())


def test_going_on_from_a_network_learns_its_new_examples(train_toy, toy):
    respelled = [example._replace(target=example.target.translate(str.maketrans("بل", "لب"))) for example in toy]
    schedule = Schedule(80, 32, rate=1e-2, checks=1)
    assert accuracy(loop.train(respelled, [], train_toy(60, dropout=0), schedule, "cpu"), respelled) > 0.9


def test_pairs_that_fit_no_network_are_refused(train_toy):
    with pytest.raises(NaqharaError, match="no pairs"):
        train_toy(examples=[Example("a" * 65, "ا")])


def test_a_gpu_that_fails_in_training_hands_over_to_the_cpu(train_toy, monkeypatch):
    # The meta device holds no numbers, so it fails as soon as one is read.
    monkeypatch.setattr(loop, "choose_device", lambda _: (torch.device("meta"), ""))
    speller = train_toy(device="cuda")
    assert "The GPU failed" in speller.notice
    assert len(speller.search([Query("bakilo")])[0]) == 5
