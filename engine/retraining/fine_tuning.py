"""Fine-tuning the network that writes Latin on a population's gold.

Into Arabic the same steps do harm: there the network's errors are mostly the references' own noise.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from naqhara.engine.model.config import Schedule
from naqhara.engine.model.examples import Example
from naqhara.engine.model.training.supervision import labelled_towards
from naqhara.engine.proposals.proposer import Ask, Proposer

if TYPE_CHECKING:
    from naqhara.engine.model.speller import Speller

LEAST_TO_TUNE = 80
"""The parts that a population needs."""

_BATCH = 64
_LEAST_STEPS, _MOST_STEPS = 20, 160
_PARTS_A_STEP = 12


def fine_tuned(shipped: Proposer, gold: Sequence[tuple[Ask, str]]) -> "Speller":
    """The shipped network after some eight passes over the gold. It is asked about these populations alone."""
    from naqhara.engine.model.training.loop import train

    queries = [shipped.query(ask) for ask, _ in gold]
    examples = [
        labelled_towards(Example(query.text, spelling.replace("-", " "), 1, query.tags), arabic=False)
        for query, (_, spelling) in zip(queries, gold, strict=True)
    ]
    steps = min(_LEAST_STEPS + len(gold) // _PARTS_A_STEP, _MOST_STEPS)
    schedule = Schedule(steps, _BATCH, rate=1e-3, weight_decay=0, optimizer="adamw", memory_weight=0.05, checks=1)
    return train(examples, [], shipped.speller, schedule, shipped.speller.device.type)
