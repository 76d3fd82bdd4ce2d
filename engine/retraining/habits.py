"""What a retrained model does otherwise than the shipped one, in terms that an editor can check."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Prefix

from naqhara.engine.candidates import Direction
from naqhara.engine.proposals.slots import ARTICLE, EDGE, GAP, edited, filled, slots_of

_LEAST_CORRECTIONS = 3
_MOST_HABITS = 12
_CONTEXT = 2


class Mended(NamedTuple):
    """A part whose first candidate the new model has put right."""

    population: str
    key: str
    was: str
    now: str


class Habit(NamedTuple):
    """Populations write `new` for a letter, where the shipped model wrote `old`. No letter is an unwritten vowel.

    `before` and `after` are the surroundings that all the corrections share, with `EDGE` for a name's start or end.
    """

    populations: list[str]
    before: str
    letter: str
    after: str
    old: str
    new: str
    corrections: int


def habits_of(mended: Iterable[Mended], direction: Direction) -> list[Habit]:
    """The changes that several mended parts share, the commonest first."""
    places = defaultdict(list)
    for population, key, was, now in mended:
        slots, old = f"{EDGE}{slots_of(key, direction)}{EDGE}", filled(key, was, direction)
        for at, runs in enumerate(zip(old, edited(key, old, now, direction), strict=True), 1):
            if runs[0] != runs[1]:
                places[slots[at], *runs].append((population, _letters(slots[:at])[::-1], _letters(slots[at + 1 :])))
    habits = []
    for (slot, was, now), found in places.items():
        populations, *sides = zip(*found, strict=True)
        before, after = (_shared_start(side) for side in sides)
        old_run, new_run = was.replace(" ", "␣"), now.replace(" ", "␣")
        who = [population for population, _ in Counter(populations).most_common()]
        habits.append(Habit(who, before[::-1], _letters(slot), after, old_run, new_run, len(found)))
    shown = (habit for habit in habits if habit.corrections >= _LEAST_CORRECTIONS)
    return sorted(shown, key=lambda habit: -habit.corrections)[:_MOST_HABITS]


def _letters(slots: str) -> str:
    return slots.replace(GAP, "").replace(ARTICLE, "ال")


def _shared_start(texts: Sequence[str]) -> str:
    return texts[0][: min(_CONTEXT, Prefix.similarity(min(texts), max(texts)))]
