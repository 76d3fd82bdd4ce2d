"""Retraining on gold, and judging the result by cross-validation, population by population."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import sqrt
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple
from zlib import crc32

from naqhara.engine.candidates import Candidate, Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.evaluation.metrics import ranks, within
from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.proposals.proposer import Ask, Proposer
from naqhara.engine.proposals.rendering import learnable
from naqhara.engine.proposals.request import letters_of, with_languages
from naqhara.engine.proposals.usage import EVERYONE, Usage, joined, population_of
from naqhara.engine.retraining.fine_tuning import LEAST_TO_TUNE, fine_tuned
from naqhara.engine.retraining.habits import Habit, Mended, habits_of
from naqhara.engine.retraining.learning import Solved, fit_blend, fit_usage
from naqhara.engine.text.keys import search_key

if TYPE_CHECKING:
    from naqhara.engine.model.speller import Speller

LEAST_GOLD = 5

_FOLDS = 5
_MOST_OF_A_POPULATION, _MOST_GOLD = 1500, 4000
_SURE = 1.65
"""The standard errors by which the mended parts must outnumber the spoiled ones: a one-sided sign test at 5%."""


class Lesson(NamedTuple):
    """A part that a person confirmed, and its spellings with the preferred one first."""

    ask: Ask
    spellings: Sequence[str]
    fresh: bool = True
    """Whether the model in use has not learned from it."""


class RetrainingOutcome(StrEnum):
    BETTER = "better"
    NO_BETTER = "no better"


class Scores(NamedTuple):
    """Top-1 accuracy and mean reciprocal rank."""

    gold: float
    gold_rank: float


class Gain(NamedTuple):
    """A population that the new model spells otherwise, with its parts' top-1 accuracy when they were held out."""

    population: str
    parts: int
    shipped: float
    new: float


@dataclass(frozen=True)
class RetrainedModel:
    """A retrained model and the case for or against it. `old` and `new` are on parts that neither had learned."""

    weights: bytes
    outcome: RetrainingOutcome
    learned: int
    held_out: int
    old: Scores
    new: Scores
    gains: list[Gain]
    habits: list[Habit]
    notice: str


def try_retraining(
    gold: Sequence[Lesson], shipped: Proposer, in_use: bytes | None = None, progress: Progress = unwatched
) -> RetrainedModel:
    """Learn and judge. It always starts from the `shipped` model, so that an undone decision is forgotten.

    Of much gold, what comes first is taken.
    """
    direction = shipped.direction
    gold = _usable(gold, direction)
    if len(gold) < LEAST_GOLD:
        raise NaqharaError(
            "There is too little gold to retrain on: {} confirmed name parts, and {} are needed.", len(gold), LEAST_GOLD
        )
    trial = _Trial(gold, shipped, progress)
    usage, held_out = trial.run()
    fresh = [at for at, lesson in enumerate(gold) if lesson.fresh or in_use is None]
    asks, right = [gold[at].ask for at in fresh], [gold[at].spellings for at in fresh]
    before = [trial.shipped[at] for at in fresh]
    if in_use is not None:
        found = Proposer(direction, shipped.style, model=in_use, device=shipped.speller.device.type).parts(asks)
        before = list(map(shipped.learnable, found))
    old, new = _scores(right, before), _scores(right, [held_out[at] for at in fresh])
    weights = usage.to_bytes()
    # With no fresh gold, a difference can only come of decisions that were taken back.
    better = bool(usage.weights) and (new > old if fresh else weights != in_use)
    outcome = RetrainingOutcome.BETTER if better else RetrainingOutcome.NO_BETTER
    gains, habits = trial.gains(usage, held_out), habits_of(trial.mended(held_out), direction)
    return RetrainedModel(weights, outcome, len(gold), len(fresh), old, new, gains, habits, shipped.notice)


def _usable(gold: Sequence[Lesson], direction: Direction) -> list[Lesson]:
    """One lesson for each part in each population, in the form that is learned."""
    gold = [lesson for lesson in gold if 0 < len(letters_of(lesson.ask.key)) <= LONGEST_TEXT]
    asks = with_languages([lesson.ask._replace(key=letters_of(lesson.ask.key), pins=()) for lesson in gold])
    kept: dict[tuple[str, str], Lesson] = {}
    sizes: Counter[str] = Counter()
    for ask, (_, spellings, fresh) in zip(asks, gold, strict=True):
        population = population_of(ask, direction)
        written = [text for each in spellings if 0 < len(text := learnable(each, direction)) <= LONGEST_TEXT]
        room = sizes[population] < _MOST_OF_A_POPULATION and len(kept) < _MOST_GOLD
        if written and room and (ask.key, population) not in kept:
            kept[ask.key, population] = Lesson(ask, written, fresh)
            sizes[population] += 1
    return list(kept.values())


def _scores(right: Sequence[Sequence[str]], found: Sequence[Sequence[Candidate]]) -> Scores:
    places = ranks(right, [[each.text for each in row[:5]] for row in found]) or [0]
    return Scores(within(places, 1), fmean(1 / place if place else 0 for place in places))


class _Trial:
    """Lists here have an entry for each part of the gold."""

    def __init__(self, gold: Sequence[Lesson], proposer: Proposer, progress: Progress) -> None:
        self._gold, self._proposer, self._progress = gold, proposer, progress
        self._direction = proposer.direction
        self._populations = [population_of(lesson.ask, proposer.direction) for lesson in gold]
        # A part's readings and look-alikes stay together, and a few parts are still spread over all the folds.
        keys = sorted({search_key(lesson.ask.key) for lesson in gold}, key=lambda key: crc32(key.encode()))
        folds = {key: place % _FOLDS for place, key in enumerate(keys)}
        self._folds = [folds[search_key(lesson.ask.key)] for lesson in gold]
        sizes = Counter(self._populations) if proposer.direction is Direction.TO_LATIN else {}
        self._tuned = {population for population, size in sizes.items() if size >= LEAST_TO_TUNE}
        self._done, self._work = 0, (_FOLDS + 1) * (1 + bool(self._tuned))
        progress(0, self._work)
        self.shipped = proposer.offered([lesson.ask for lesson in gold])

    def run(self) -> tuple[Usage, list[list[Candidate]]]:
        """The usage of the populations that gain by it, and each part's candidates while it was held out."""
        offered = self._with_tuned_networks()
        cases = [
            Solved.of(lesson.ask, lesson.spellings, row, self._direction) if row else None
            for lesson, row in zip(self._gold, offered, strict=True)
        ]
        usages = [
            self._fitted([c for c, own in zip(cases, self._folds, strict=True) if c and own != fold])
            for fold in range(_FOLDS)
        ]
        blend = fit_blend([(usages[fold], case) for case, fold in zip(cases, self._folds, strict=True) if case])
        usages = [replace(usage, blend=blend) for usage in usages]

        def held_out(scopes: dict[str, bool]) -> list[list[Candidate]]:
            limited = [usage.only(scopes) for usage in usages]
            return [
                limited[fold].applied(lesson.ask, row if scopes.get(population) else shipped)
                for lesson, population, fold, row, shipped in zip(
                    self._gold, self._populations, self._folds, offered, self.shipped, strict=True
                )
            ]

        # Each step must earn its place, or the noise in a reviewer's choices would ride in on one clear habit.
        kept: dict[str, bool] = {}
        best = self.shipped
        for whole, scopes in ((False, [EVERYONE] * len(cases)), (False, self._populations), (True, self._populations)):
            if gaining := self._gaining(best, held_out(kept | dict.fromkeys(scopes, whole)), scopes):
                kept |= dict.fromkeys(sorted(gaining), whole)
                best = held_out(kept)
        usage = replace(self._fitted(list(filter(None, cases))), blend=blend).only(kept)
        if tuned := {population for population in self._tuned if kept.get(population)}:
            network = self._tune([at for at, population in enumerate(self._populations) if population in self._tuned])
            usage = replace(usage, tuned=sorted(tuned), network=network.to_bytes())
        self._progress(self._work, self._work)
        return usage, best

    def gains(self, usage: Usage, held_out: Sequence[Sequence[Candidate]]) -> list[Gain]:
        found = []
        for scope in usage.weights:
            rows = [at for at, population in enumerate(self._populations) if scope in (EVERYONE, population)]
            shares = (fmean(self._is_right(at, each[at]) for at in rows) for each in (self.shipped, held_out))
            found.append(Gain(scope, len(rows), *shares))
        return sorted(found, key=lambda gain: -gain.parts)

    def mended(self, held_out: Sequence[Sequence[Candidate]]) -> list[Mended]:
        return [
            Mended(population, lesson.ask.key, was[0].text, now[0].text)
            for at, (lesson, population, was, now) in enumerate(
                zip(self._gold, self._populations, self.shipped, held_out, strict=True)
            )
            if was and self._is_right(at, now) > self._is_right(at, was)
        ]

    def _with_tuned_networks(self) -> list[list[Candidate]]:
        """The shipped candidates, joined where a population has much gold by those of a network tuned on the rest."""
        offered = list(self.shipped)
        rows = [at for at, population in enumerate(self._populations) if population in self._tuned]
        for fold in range(_FOLDS if rows else 0):
            network = self._tune([at for at in rows if self._folds[at] != fold])
            tested = [at for at in rows if self._folds[at] == fold]
            for at, found in zip(
                tested, self._proposer.tuned_candidates(network, [self._gold[at].ask for at in tested]), strict=True
            ):
                offered[at] = joined(offered[at], found)
        return offered

    def _tune(self, rows: Sequence[int]) -> "Speller":
        self._advance()
        return fine_tuned(self._proposer, [(self._gold[at].ask, self._gold[at].spellings[0]) for at in rows])

    def _fitted(self, cases: Sequence[Solved]) -> Usage:
        self._advance()
        return fit_usage(cases, self._direction)

    def _advance(self) -> None:
        self._progress(self._done, self._work)
        self._done += 1

    def _gaining(
        self, before: Sequence[Sequence[Candidate]], found: Sequence[Sequence[Candidate]], scopes: Sequence[str]
    ) -> set[str]:
        """The scopes in which more parts are mended than spoiled, by more than chance explains."""
        changes = defaultdict(list)
        for at, scope in enumerate(scopes):
            if change := self._is_right(at, found[at]) - self._is_right(at, before[at]):
                changes[scope].append(change)
        return {scope for scope, each in changes.items() if sum(each) >= _SURE * sqrt(len(each))}

    def _is_right(self, at: int, candidates: Sequence[Candidate]) -> bool:
        return bool(candidates) and candidates[0].text in self._gold[at].spellings
