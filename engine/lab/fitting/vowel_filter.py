"""Fitting the vowelizer's ranking and reliability filter, on names whose vowels it was never shown."""

from collections.abc import Sequence
from itertools import accumulate
from math import prod
from pathlib import Path
from typing import NamedTuple

import numpy as np

from naqhara.engine.evaluation.splits import is_held_out_person
from naqhara.engine.lab.corpora.unseen import Excluded
from naqhara.engine.lab.corpora.vowel_trial import VowelizedPerson, vowel_trial
from naqhara.engine.lab.fitting.ranker import fit
from naqhara.engine.lab.fitting.vowel_bearers import learn_bearers
from naqhara.engine.lab.fitting.vowel_examples import HeldOut, ProperNoun, proper_nouns, stem_of
from naqhara.engine.model.speller import Speller
from naqhara.engine.progress import unwatched
from naqhara.engine.proposals.ranking import Ranker
from naqhara.engine.vowels.analogy import Analogy
from naqhara.engine.vowels.knowledge import Knowledge, words_in
from naqhara.engine.vowels.marks import classes_of, has_article
from naqhara.engine.vowels.ranking import MarkedWord, features, gather
from naqhara.engine.vowels.reliability import ACCURACY, Filter, in_pause
from naqhara.engine.vowels.vowelizer import Vowelizer, after_article, marked_words
from naqhara.engine.vowels.words import words_of

_MARGIN = 0.012

Case = tuple[MarkedWord, frozenset[str]]
"""A word as it is asked, and its right readings."""


class TrialVowelizers(NamedTuple):
    """Neither has heard the Latin spellings of the held-out people."""

    for_nouns: Vowelizer
    """It has Camel Morph's dev and test names in no model, rule or table of vowels."""
    for_people: Vowelizer
    """It is otherwise the shipped one."""


def trial_vowelizers(folder: Path, excluded: Excluded, network: Path, analogy: Path) -> TrialVowelizers:
    """Given the files of models that were trained without the dev and test names."""
    bearers, knowledge = (
        learn_bearers(folder, excluded, is_held_out_person),
        Knowledge(HeldOut(proper_nouns(folder, "dev", "test"))),
    )
    speller, held_out = Speller.from_file(network), Analogy.from_bytes(analogy.read_bytes())
    return TrialVowelizers(
        Vowelizer(speller, analogy=held_out, knowledge=knowledge, bearers=bearers), Vowelizer(speller, bearers=bearers)
    )


def references(nouns: Sequence[ProperNoun]) -> dict[str, list[ProperNoun]]:
    """The entries of each unvowelized spelling. A few have several readings, and any of them is right."""
    found: dict[str, list[ProperNoun]] = {}
    for noun in nouns:
        found.setdefault(noun.bare, []).append(noun)
    return found


def comparable(vowelized: str, paused: bool = False) -> str:
    """A word's vowels and shaddas. Sukun is ignored, and so is the shadda after an article, which Camel Morph omits.

    With `paused`, so is that of a final ي, as the filter takes it.
    """
    bare, classes = classes_of(vowelized)
    parts = []
    for word in words_in(bare):
        parts.append((_said if paused else _comparable)(word, classes[: len(word)]))
        classes = classes[len(word) :]
    return "".join(parts)


def _comparable(bare: str, classes: str) -> str:
    return classes[:3].lower() + classes[3:] if has_article(bare, classes) else classes


def says_rightly(person: VowelizedPerson, vowelized: str) -> bool:
    """Whether every word of a person's name has an acceptable reading, in pause."""
    for word, right in zip(words_of(vowelized).words, person.readings, strict=True):
        classes = classes_of(word.read_as("o" * len(word.bare)))[1]
        if _said(word.bare, classes) not in {_said(word.bare, each) for each in right}:
            return False
    return True


def _said(bare: str, classes: str) -> str:
    """Without the vowel that links a fused compound, too."""
    return in_pause(bare, _comparable(bare, classes)[:-1] + ("O" if classes[-1].isupper() else "o"))


def learn_reliability(folder: Path, vowelizers: TrialVowelizers) -> Filter:
    """The filter, from the Arabic alone of Camel Morph's dev names and of the dev people."""
    people, vowelizer = vowel_trial(folder, dev=True), vowelizers.for_people
    ranker = learn_ranker([(vowelizers.for_nouns, _noun_cases(folder)), (vowelizer, _people_cases(people, vowelizer))])
    vowelizer.filter = Filter(ranker, 0)
    names, countries = [person.name for person in people], [person.country for person in people]
    results = [*vowelizer.names(names), *vowelizer.names(names, countries=countries)]
    chances = [[word.reliability for word in result.words] for result in results if result.words]
    vowelizer.filter = Filter(ranker, round(lowest_threshold(chances), 4))
    return vowelizer.filter


def learn_ranker(trials: Sequence[tuple[Vowelizer, Sequence[Case]]]) -> Ranker:
    """The weights of the evidence, by maximum likelihood."""
    tables, right = [], []
    for vowelizer, cases in trials:
        options = gather([word for word, _ in cases], vowelizer.sources, False, unwatched)
        contested = [(*case, each) for case, each in zip(cases, options, strict=True) if len(each.readings) > 1]
        tables.append(features([each[0] for each in contested], [each[2] for each in contested], vowelizer.sources)[0])
        for word, reference, each in contested:
            found = [_comparable(word.bare, classes) in reference for classes in each.readings]
            right.append([not any(found), *found])
    sizes = np.array(list(map(len, right)))
    table, starts = np.vstack(tables), np.cumsum(sizes) - sizes
    shares = is_right = np.concatenate(right).astype(np.float32)
    for _ in range(3):  # Where several readings are right, it is enough that the likeliest comes first.
        ranker = fit(table, starts, shares / np.repeat(np.add.reduceat(shares, starts), sizes), hidden=0)
        shares = is_right * (ranker.probabilities(table, starts) + np.float32(1e-12))
    return ranker


def lowest_threshold(names: Sequence[Sequence[float]]) -> float:
    """Given each word's reliability, the least that keeps the names that pass `_MARGIN` above `ACCURACY`.

    It goes by how many are expected to be right, since a count of so few errors would move it at random.
    """
    in_order = sorted(names, key=min, reverse=True)
    expected = enumerate(zip(in_order, accumulate(map(prod, in_order)), strict=True), 1)
    return min((min(words) for count, (words, right) in expected if right >= (ACCURACY + _MARGIN) * count), default=1.0)


def _noun_cases(folder: Path) -> list[Case]:
    return [
        (word, frozenset(_comparable(word.bare, stem_of(each)[1][-len(word.bare) :]) for each in nouns))
        for nouns in references(proper_nouns(folder, "dev")).values()
        for word in map(after_article, marked_words(words_of(stem_of(nouns[0])[0]))[-1:])
    ]


def _people_cases(people: Sequence[VowelizedPerson], vowelizer: Vowelizer) -> list[Case]:
    """A common name counts once for each country. The labels do not tell a final shadda, so the table's holds."""
    cases: dict[Case, None] = {}
    for person in people:
        words = marked_words(words_of(person.name), "", person.country)
        for word, labels in zip(map(after_article, words), person.readings, strict=bool(words)):
            said = {_said(word.bare, classes[-len(word.bare) :]) for classes in labels}
            twins = {
                each[:-1] + final for each in said for final in "oO" if _said(word.bare, each[:-1] + final) in said
            }
            listed = {
                _comparable(word.bare, each.classes) for each in vowelizer.sources.knowledge.listed.readings(word.bare)
            }
            others = {each[:-1] + each[-1].swapcase() for each in listed & twins} - listed
            cases[word, frozenset(twins - others)] = None
    return list(cases)
