"""A reviewer's habits: letter rewrite rules induced from corrections, which the replayed names then follow too.

Replay alone would teach the opposite of a habit, from thousands of names against the reviewer's few.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import ne
from typing import NamedTuple, Self

from rapidfuzz.distance import Levenshtein, Postfix, Prefix

from naqhara.engine.evaluation.metrics import wilson_interval
from naqhara.engine.model.training.supervision import Runs

_CONTEXTS = ((0, 0), (0, 1), (1, 0), (1, 1), (0, 2), (2, 0), (1, 2), (2, 1), (0, 3), (3, 0))
_LEAST_CERTAINTY = 0.6
"""Of the lower bound on the share of cases that keep a habit."""
_LEAST_CORRECTIONS = 5
_MOST_HABITS = 40
EDGE = "#"


class Correction(NamedTuple):
    """A name, with what each of its letters became in the model's spelling and in the reviewer's."""

    text: str
    proposed: Runs
    chosen: Runs

    @classmethod
    def of(cls, text: str, proposed: Runs, chosen: Runs) -> Self:
        """Sounds cannot place a letter that only this reviewer would write there, but the edit that made it can."""
        spelling, edited = "".join(chosen), [""] * len(proposed)
        origins = [at for at, run in enumerate(proposed) for _ in run]
        for edit in Levenshtein.opcodes("".join(proposed), spelling):
            for at, letter in enumerate(spelling[edit.dest_start : edit.dest_end], edit.src_start):
                edited[origins[max(min(at, edit.src_end - 1), 0)]] += letter
        return cls(text, proposed, min(chosen, tuple(edited), key=lambda runs: sum(map(ne, proposed, runs))))


class Habit(NamedTuple):
    """Write `new` for a letter in some surroundings, where the model wrote `old` or, for None, anything."""

    before: str
    letter: str
    after: str
    old: str | None
    new: str
    corrections: int = 0

    @property
    def letters(self) -> str:
        """The letter in its surroundings, with `EDGE` for a word's start or end."""
        return self.before + self.letter + self.after

    def concerns(self, run: str) -> bool:
        return self.old is None or (self.old in run if self.old else not run)

    def is_kept_by(self, run: str) -> bool:
        if not self.old:
            return run == self.new
        return self.new in run and (self.old in self.new or self.old not in run)

    def applied_to(self, run: str) -> str:
        return run if self.is_kept_by(run) else run.replace(self.old, self.new, 1) if self.old else self.new


class _Evidence(NamedTuple):
    """The places, as a name's index and a letter's, that a habit would mend; and how many it would spoil."""

    mended: set[tuple[int, int]]
    spoiled: int


def edged(text: str) -> str:
    """The text with `EDGE` round each word, as habits see it."""
    return f"{EDGE}{text.replace(' ', EDGE)}{EDGE}"


def _surroundings(text: str, at: int) -> Iterator[tuple[str, str, str]]:
    padded = edged(text)
    for left, right in _CONTEXTS:
        if left <= at + 1 and at + right <= len(text):
            yield padded[at + 1 - left : at + 1], padded[at + 1], padded[at + 2 : at + 2 + right]


def _changes(proposed: str, chosen: str) -> set[tuple[str | None, str]]:
    start = Prefix.similarity(proposed, chosen)
    end = Postfix.similarity(proposed[start:], chosen[start:])
    old, new = proposed[start : len(proposed) - end], chosen[start : len(chosen) - end]
    return {(proposed, chosen), (None, chosen), *[(old, new)] * bool(old)}


def find_habits(corrections: Sequence[Correction]) -> list[Habit]:
    """The fewest and widest habits that explain most corrections, the commonest first."""
    places = defaultdict(list)
    for row, (text, proposed, chosen) in enumerate(corrections):
        for at, runs in enumerate(zip(proposed, chosen, strict=True)):
            for context in _surroundings(text, at):
                places[context].append((row, at, *runs))
    evidence: dict[Habit, _Evidence] = {}
    for context, seen in places.items():
        changed = [place for place in seen if place[2] != place[3]]
        if len(changed) < _LEAST_CORRECTIONS:
            continue
        for old, new in {change for *_, proposed, chosen in changed for change in _changes(proposed, chosen)}:
            habit = Habit(*context, old, new)
            # Only where the habit would change something can the reviewer have followed it or not.
            cases = [place for place in seen if habit.concerns(place[2]) and not habit.is_kept_by(place[2])]
            # A letter that gave way to another was not left out.
            kept = {(row, at) for row, at, was, now in cases if habit.is_kept_by(now) and (new or len(now) < len(was))}
            if len(kept) >= _LEAST_CORRECTIONS and wilson_interval(len(kept), len(cases))[0] >= _LEAST_CERTAINTY:
                evidence[habit] = _Evidence(kept, len(cases) - len(kept))
    return _best(evidence)


def _best(evidence: dict[Habit, _Evidence]) -> list[Habit]:
    habits: list[Habit] = []
    mended: set[tuple[int, int]] = set()

    def merit(habit: Habit) -> tuple[int, int, bool, str]:
        gain = len(evidence[habit].mended - mended) - 2 * evidence[habit].spoiled
        return gain, -len(habit.letters), habit.old is not None, repr(habit)

    while evidence and len(habits) < _MOST_HABITS and merit(best := max(evidence, key=merit))[0] >= 3:
        habits.append(best._replace(corrections=len(evidence[best].mended - mended)))
        mended |= evidence.pop(best).mended
    return habits


def followed(habits: Sequence[Habit], text: str, runs: Runs) -> Runs:
    """The runs of a spelling of `text`, as a reviewer with these habits would have them."""
    padded, changed = edged(text), list(runs)
    habits = [habit for habit in habits if habit.letters in padded]
    for at, run in enumerate(runs if habits else ()):
        for habit in habits:
            start = at + 1 - len(habit.before)
            if start >= 0 and padded.startswith(habit.letters, start) and habit.concerns(run):
                changed[at] = habit.applied_to(run)
                break
    return tuple(changed)
