from itertools import product

import pytest

from naqhara.engine.model.config import ModelConfig, Schedule
from naqhara.engine.model.examples import Example
from naqhara.engine.model.speller import Speller
from naqhara.engine.model.training.loop import train

SYLLABLES = {"ba": "با", "do": "دو", "ki": "كي", "lo": "لو", "mi": "مي"}


@pytest.fixture(scope="session")
def speller():
    return Speller.shipped("to-arabic", "cpu")


@pytest.fixture(scope="session")
def toy():
    """Made-up names of three syllables, each spelled in one way."""
    return [Example("".join(word), "".join(map(SYLLABLES.get, word))) for word in product(SYLLABLES, repeat=3)]


@pytest.fixture
def train_toy(toy):
    def run(steps=20, examples=toy, dev=(), seed=1, device="cpu", checkpoint=None, watch=None, **shape):
        sizes = {"width": 32, "decoder_width": 32, "encoder_layers": 1, "decoder_layers": 1, "expansion": 2}
        schedule = Schedule(steps, 32, rate=1e-2, checks=4, seed=seed)
        return train(examples, dev, ModelConfig(**sizes | shape), schedule, device, checkpoint, watch)

    return run
