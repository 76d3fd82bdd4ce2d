"""Fine-tuning the shipped network on gold, and evaluating the result against the model in use."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import sqrt
from typing import TYPE_CHECKING, NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.model.config import Schedule
from naqhara.engine.proposals.proposer import Ask, Proposer
from naqhara.engine.proposals.rendering import plain
from naqhara.engine.retraining.examples import Course, Lesson
from naqhara.engine.retraining.habits import Habit
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.style import Style

if TYPE_CHECKING:
    from naqhara.engine.model.training.loop import Watcher

LEAST_GOLD = 20
MOST_FORGOTTEN = 0.01
"""The drop in top-1 accuracy on general names, less its standard error, beyond which a model is refused."""

_HELD_OUT = 0.2
_LEAST_HELD_OUT = 5
_MOST_HELD_OUT = 2000
_REPLAYED_A_STEP = 20


class RetrainingOutcome(StrEnum):
    BETTER = "better"
    NO_BETTER = "no better"
    FORGETFUL = "forgetful"


class Scores(NamedTuple):
    """Top-1 accuracy and mean reciprocal rank on held-out gold, and the network's top-1 on general names."""

    gold: float
    gold_rank: float
    general: float


@dataclass(frozen=True)
class RetrainedModel:
    """A retrained network and the case for or against it."""

    weights: bytes
    learned: int
    held_out: int
    general_names: int
    old: Scores
    new: Scores
    changed: int
    """The general names that one model spells rightly and the other does not."""
    habits: list[Habit]
    notice: str

    @property
    def outcome(self) -> RetrainingOutcome:
        if (self.new.gold, self.new.gold_rank) <= (self.old.gold, self.old.gold_rank):
            return RetrainingOutcome.NO_BETTER
        # Any training tips some near ties each way, which alone moves the figure by half a point.
        lost = self.old.general - self.new.general - sqrt(self.changed) / max(self.general_names, 1)
        return RetrainingOutcome.FORGETFUL if lost > MOST_FORGOTTEN else RetrainingOutcome.BETTER


def try_retraining(
    gold: Sequence[Lesson],
    direction: Direction,
    style: Style,
    in_use: bytes | None = None,
    device: str = "auto",
    steps: int | None = None,
    watch: "Watcher | None" = None,
) -> RetrainedModel:
    """Fine-tune and evaluate. It always starts from the shipped network, so that an undone decision is forgotten."""
    gold = [lesson for lesson in gold if len(lesson.ask.key) <= LONGEST_TEXT]
    if len(gold) < LEAST_GOLD:
        raise NaqharaError(
            "There is too little gold to retrain on: {} confirmed name parts, and {} are needed.", len(gold), LEAST_GOLD
        )
    from naqhara.engine.model.training.loop import train

    learned, held_out = _divided(gold)
    shipped = Proposer(direction, style, device=device)
    course = Course(learned, shipped, {lesson.ask.key for lesson in held_out})
    steps = steps or min(200 + len(learned) // 2, 1500)
    schedule = Schedule(
        steps, 64, rate=1.3e-4, warmup=0.1, weight_decay=0, optimizer="adamw", memory_weight=0.05, checks=1
    )
    speller = train(course.examples(steps * _REPLAYED_A_STEP), [], shipped.speller, schedule, device, watch=watch)
    old = shipped if in_use is None else Proposer(direction, style, model=in_use, device=device)
    new = Proposer(direction, style, model=speller.to_bytes(), device=device)
    was, now = (_spelled_rightly(proposer, course.general) for proposer in (old, new))
    before, after = (
        Scores(*_on_gold(proposer, held_out), len(right) / max(len(course.general), 1))
        for proposer, right in ((old, was), (new, now))
    )
    sizes = len(learned), len(held_out), len(course.general)
    return RetrainedModel(speller.to_bytes(), *sizes, before, after, len(was ^ now), course.habits, speller.notice)


def _divided(gold: Sequence[Lesson]) -> tuple[list[Lesson], list[Lesson]]:
    """The gold to learn and to hold out. A part's side depends on its letters alone, so no model learned its test."""

    def lot(lesson: Lesson) -> float:
        return int.from_bytes(hashlib.sha256(search_key(lesson.ask.key).encode()).digest()[:4]) / 2**32

    lots = sorted(map(lot, gold))
    edge = min(max(_HELD_OUT, lots[_LEAST_HELD_OUT]), lots[min(len(lots) // 2, _MOST_HELD_OUT)] if len(lots) > 1 else 1)
    return [lesson for lesson in gold if lot(lesson) >= edge], [lesson for lesson in gold if lot(lesson) < edge]


def _on_gold(proposer: Proposer, held_out: Sequence[Lesson]) -> tuple[float, float]:
    ranks = []
    for lesson, candidates in zip(held_out, proposer.parts([x.ask._replace(pins=()) for x in held_out]), strict=True):
        accepted = {plain(spelling, proposer.direction) for spelling in lesson.spellings}
        right = (rank for rank, each in enumerate(candidates, 1) if plain(each.text, proposer.direction) in accepted)
        ranks.append(1 / next(right, float("inf")))
    return ranks.count(1) / max(len(ranks), 1), sum(ranks) / max(len(ranks), 1)


def _spelled_rightly(proposer: Proposer, general: dict[str, set[str]]) -> set[str]:
    """The lexicon would answer for these names and hide any forgetting, so the network is asked alone."""
    found = proposer.speller.search([proposer.query(Ask(text), Style()) for text in general], 1)
    return {text for text, row in zip(general, found, strict=True) if row and row[0].text in general[text]}
