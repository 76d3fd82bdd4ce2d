"""A retraining's report in plain sentences."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from naqhara.engine.errors import Message
from naqhara.engine.languages.table import LANGUAGES
from naqhara.engine.proposals.usage import EVERYONE
from naqhara.engine.retraining.habits import Habit
from naqhara.engine.retraining.trial import Gain
from naqhara.engine.text.countries import country_name

_NAMED = 3


def population_name(key: str, arabic: bool = False) -> str:
    """A language's or a country's name."""
    if language := LANGUAGES.get(key):
        return language.arabic if arabic else language.name
    return country_name(key, arabic)


def told(report: Mapping[str, Any], name_of: Callable[[str], str] = population_name) -> Iterator[Message]:
    """What it learned from, how it did on parts that were held out, and its habits."""
    yield Message("Learned from {:,} parts.", report["learned"])
    if report["held_out"]:
        shares = report["old"]["gold"], report["new"]["gold"]
        yield Message(
            "First candidate right on {:,} held-out parts: {:.0%} before, {:.0%} after.", report["held_out"], *shares
        )
    for population, parts, shipped, new in (Gain(**fields) for fields in report["populations"]):
        names = _named([population], name_of)
        yield Message("{}, {:,} parts: {:.0%} with the shipped model, {:.0%} now.", names, parts, shipped, new)
    for habit in (Habit(**fields) for fields in report["habits"]):
        yield Message(
            "{}: {} ({:,} corrections).", _named(habit.populations, name_of), _phrase(habit), habit.corrections
        )


def headline(report: Mapping[str, Any], name_of: Callable[[str], str] = population_name) -> Message:
    """What an adopted model changes, in a few words."""
    if report["habits"]:
        habit = Habit(**report["habits"][0])
        return Message("Learned from your corrections. {}: {}.", _named(habit.populations, name_of), _phrase(habit))
    populations = [gain["population"] for gain in report["populations"]]
    return Message("Learned from your corrections: {}.", _named(populations, name_of))


def _named(populations: Sequence[str], name_of: Callable[[str], str]) -> str | Message:
    if EVERYONE in populations:
        return Message("All names")
    return (
        Message("Several languages or countries")
        if len(populations) > _NAMED
        else " · ".join(map(name_of, populations))
    )


def _phrase(habit: Habit) -> Message:
    letter: str | Message = habit.letter or Message("the unwritten vowel")
    if habit.before or habit.after:
        letter = f"{habit.before}[{habit.letter}]{habit.after}"
    if not habit.new:
        return Message("{} is left out", letter)
    return (
        Message("{} is {}, not {}", letter, habit.new, habit.old)
        if habit.old
        else Message("{} is {}", letter, habit.new)
    )
