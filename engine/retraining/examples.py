"""Fine-tuning examples: the gold, and a replay of the shipped model's answers with the reviewer's habits in."""

import random
from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from math import exp
from typing import NamedTuple, get_args, get_type_hints

from naqhara.engine.candidates import Direction
from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.model.examples import Example, weighing
from naqhara.engine.model.queries import Query, tags_for
from naqhara.engine.model.training.supervision import labelled_towards, runs_of
from naqhara.engine.proposals.proposer import Ask, Proposer
from naqhara.engine.proposals.rendering import plain, render
from naqhara.engine.retraining.habits import Correction, Habit, edged, find_habits, followed
from naqhara.engine.text.style import Style

_GOLD_SHARE = 0.12
_HABIT_SHARE = 0.2
_OTHER_STYLES = 0.1
_REPLAYED_SPELLINGS = 3
_CONTRAST = 4
"""The weight of a replayed name that keeps a letter which a habit replaces elsewhere: the ف of w beside ڤ for v."""


class Lesson(NamedTuple):
    """A part that a person confirmed, and its spellings with the preferred one first."""

    ask: Ask
    spellings: Sequence[str]


class Course:
    """The examples for one retraining of the `shipped` proposer's network, and names to see whether it forgot."""

    def __init__(self, lessons: Sequence[Lesson], shipped: Proposer, unseen: set[str]) -> None:
        """No name in `unseen` is replayed."""
        self._lessons, self._shipped = lessons, shipped
        self._into_arabic = shipped.direction is Direction.TO_ARABIC
        self._chance = random.Random(0)
        self._unseen = unseen | {lesson.ask.key for lesson in lessons}
        queries = [shipped.query(lesson.ask._replace(pins=())) for lesson in lessons]
        offered = shipped.parts([lesson.ask._replace(pins=()) for lesson in lessons])
        self._gold = [
            self._example(query, self._target(lesson.spellings[0], [c.text for c in candidates]), 1)
            for query, lesson, candidates in zip(queries, lessons, offered, strict=True)
        ]
        first = [
            self._example(query, plain(candidates[0].text, shipped.direction) if candidates else "", 1)
            for query, candidates in zip(queries, offered, strict=True)
        ]
        runs = ((gold.source, runs_of(own), runs_of(gold)) for own, gold in zip(first, self._gold, strict=True))
        corrections = [Correction.of(text, a, b) for text, a, b in runs if a and b]
        self.habits: list[Habit] = find_habits(corrections)
        self._replaced = {
            letter
            for text, proposed, _ in corrections
            for letter in set("".join(proposed)).difference("".join(followed(self.habits, text, proposed)))
        }

    @cached_property
    def general(self) -> dict[str, set[str]]:
        """Attested names that no habit touches, with their spellings.

        The shipped network never learned these. On names that it knows by heart, any change at all looks like a loss.
        """
        spellings: dict[str, set[str]] = {}
        for latin, arabic, _ in shipped_lexicon().spared():
            text, spelling = (latin, arabic) if self._into_arabic else (arabic, latin)
            if self._is_free(text):
                spellings.setdefault(text, set()).add(spelling)
        return {text: known for text, known in spellings.items() if not self._is_touched(text, known)}

    def examples(self, count: int) -> list[Example]:
        """The gold, about `count` names of any kind, and a third as many that show each habit."""
        lexicon = shipped_lexicon()
        known = list(lexicon.latin_names if self._into_arabic else lexicon.arabic_names)
        self._chance.shuffle(known)
        names = [text for text in known if self._is_free(text) and text not in self.general]
        total = sum(habit.corrections for habit in self.habits)
        showing = [
            text
            for habit in self.habits
            for text in islice((n for n in names if habit.letters in edged(n)), count * habit.corrections // total // 3)
        ]
        gold = [self._with_pins(example, lesson) for example, lesson in zip(self._gold, self._lessons, strict=True)]
        # A handful of names must not be a large part of every batch.
        gold_share = _GOLD_SHARE * min(len(gold) / 200, 1)
        return [
            *weighing(gold, gold_share),
            *weighing(self._replayed(showing), _HABIT_SHARE),
            *weighing(self._replayed(names[-count:]), 1 - gold_share - _HABIT_SHARE),
        ]

    def _replayed(self, names: Sequence[str]) -> list[Example]:
        queries = [self._some_query(text) for text in names]
        examples = []
        for query, found in zip(queries, self._shipped.speller.search(queries, _REPLAYED_SPELLINGS), strict=True):
            chances = {text: exp(logp - found[0].logp) for text, logp in found}
            changed = {text: self._under_habits(query, text) for text in chances}
            # Where a habit has a say, the shipped network's beliefs are the very thing to unlearn.
            if any(text != new for text, new in changed.items()):
                examples += weighing([self._example(query, changed[text], p) for text, p in chances.items()], 1)
            else:
                kept = [Example(query.text, text, p, query.tags, replayed=True) for text, p in chances.items()]
                examples += weighing(kept, 1 if self._replaced.isdisjoint(found[0].text) else _CONTRAST)
        return examples

    def _some_query(self, text: str) -> Query:
        """Mostly as the project would ask, and sometimes in another style, which must go on working."""
        chance, country = self._chance, self._chance.choice(self._lessons).ask.country
        if chance.random() > _OTHER_STYLES:
            return self._shipped.query(Ask(text, country if chance.random() < 0.6 else ""))
        options = get_type_hints(Style)
        hard_g, convention = (chance.choice(get_args(options[name])) for name in ("hard_g", "convention"))
        return Query(
            text, tags_for(Style(hard_g=hard_g, extended_letters=chance.random() < 0.4, convention=convention))
        )

    def _target(self, spelling: str, offered: Sequence[str]) -> str:
        """The spelling as the network writes it, without what the style does to it afterwards."""
        target = plain(spelling, self._shipped.direction)
        if self._into_arabic and not self._shipped.style.initial_hamza:
            return next((text for text in offered if render(text, self._shipped.style) == spelling), target)
        return target

    def _example(self, query: Query, target: str, weight: float) -> Example:
        return labelled_towards(Example(query.text, target, weight, query.tags), self._into_arabic)

    def _is_touched(self, text: str, spellings: set[str]) -> bool:
        return any(self._under_habits(Query(text), spelling) != spelling for spelling in spellings)

    def _under_habits(self, query: Query, spelling: str) -> str:
        """A spelling as the reviewer would have it."""
        if not any(habit.letters in edged(query.text) for habit in self.habits):
            return spelling
        runs = followed(self.habits, query.text, runs_of(self._example(query, spelling, 1)))
        return " ".join("".join(runs).split()) or spelling

    def _with_pins(self, example: Example, lesson: Lesson) -> Example:
        """A pin is the reviewer's own word on what the memory should have heard."""
        pins = dict(lesson.ask.pins)
        return example._replace(heard=tuple((pins[at],) if at in pins else s for at, s in enumerate(example.heard)))

    def _is_free(self, text: str) -> bool:
        return 1 < len(text) <= LONGEST_TEXT // 2 and text not in self._unseen
