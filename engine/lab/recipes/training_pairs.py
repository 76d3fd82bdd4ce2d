"""Weighted pairs from each source of training data, with the country and languages under which each is taught."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import exp
from statistics import fmean
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from naqhara.engine.lab.corpora.made_pairs import spelled_by_rule, spelled_sounds
from naqhara.engine.lab.corpora.pairs import Pair
from naqhara.engine.lab.recipes.training_data import ARAB_PEOPLE, WIKIDATA, Sighting, TrainingData, is_scholarly
from naqhara.engine.languages.names import LabelledName
from naqhara.engine.languages.origin import Languages
from naqhara.engine.languages.pronunciation import has_rules
from naqhara.engine.languages.table import ARABIC, ENGLISH, LANGUAGES
from naqhara.engine.text.countries import FRENCH
from naqhara.engine.text.keys import loose_key, unaccented

_NATIVE, _SCHOLARLY, _CLUSTERED = 0.6, 0.25, 0.7
"""The weights of Arab names, catalogue words and name clusters. The lexicon has most of them, so they matter less."""
_EVIDENCE = (0.55, 0.15, 0.3)
"""The shares of names that are taught with their country, with the rest of their name alone, and by themselves."""
_EDITS_WITHOUT_RULES, _EDIT_COST = 1.5, 1.3
_MADE_PER_LANGUAGE = 5000
_OTHER_SPELLING = 0.25


class TrainingPair(NamedTuple):
    """A pair and what is known of its name."""

    latin: str
    arabic: str
    weight: float
    country: str = ""
    languages: Languages = ()
    native: bool = False
    """Whether it is an Arab name, which no house style changes."""
    convention: str = ""
    personal: bool = True
    """False for what may be a place or a title, whose habits are kept apart by a tag."""


def at_each_evidence(data: TrainingData, latin: str, sighting: Sighting) -> list[tuple[str, Languages]]:
    """The country and languages that a name would be asked with, from the fullest evidence to the least."""
    return [(sighting.country, sighting.languages), ("", sighting.stateless), ("", data.by_letters(latin))]


def attested_pairs(data: TrainingData, into_latin: bool = False) -> list[TrainingPair]:
    """A name weighs a root of its count, shared among its spellings by theirs."""
    pairs = [pair for pair in data.pairs if not (into_latin and is_scholarly(pair))]
    totals: Counter[str] = Counter()
    for pair in pairs:
        totals[pair.arabic if into_latin else pair.latin] += pair.count
    weights: defaultdict[TrainingPair, float] = defaultdict(float)
    for pair in pairs:
        weight = pair.count * totals[pair.arabic if into_latin else pair.latin] ** -0.7
        weight *= _SCHOLARLY if is_scholarly(pair) else {ARAB_PEOPLE: _NATIVE, "rigour": _CLUSTERED}.get(pair.corpus, 1)
        personal = pair.corpus in (WIKIDATA, ARAB_PEOPLE, "rigour") or pair.latin in data.sightings
        known = pair.latin in data.native, pair.convention * (into_latin and pair.corpus == ARAB_PEOPLE), personal
        for sighting, share in bearers_of(data, pair):
            for (country, languages), part in zip(at_each_evidence(data, pair.latin, sighting), _EVIDENCE, strict=True):
                weights[TrainingPair(pair.latin, pair.arabic, 0, country, languages, *known)] += weight * share * part
    return [pair._replace(weight=weight) for pair, weight in weights.items()]


def bearers_of(data: TrainingData, pair: Pair) -> list[tuple[Sighting, float]]:
    """Whose spelling a pair is. Of the people called Jorge, خورخي goes to those whose language reads it so."""
    if pair.country:
        languages = data.in_country(pair.latin, pair.country)
        return [(Sighting(pair.country, languages, languages), 1)]
    if is_scholarly(pair):
        return [(Sighting("", (ARABIC,), (ARABIC,)), 1)]
    alone = data.by_letters(pair.latin)
    sightings = Counter(data.sightings.get(pair.latin) or [Sighting("", alone, alone)])
    languages = tuple({sighting.languages[0] for sighting in sightings})
    edits = {language: _edits(data, pair, language) if len(languages) > 1 else 0 for language in languages}
    fits = Counter({each: count * exp(-_EDIT_COST * edits[each.languages[0]]) for each, count in sightings.items()})
    best = fits.most_common(3)
    return [(sighting, fit / sum(fit for _, fit in best)) for sighting, fit in best]


def _edits(data: TrainingData, pair: Pair, language: str) -> float:
    if has_rules(language):
        expected = spelled_by_rule(pair.latin, language)
    elif language == ENGLISH and pair.latin in data.pronunciations:
        expected = spelled_sounds(data.pronunciations[pair.latin])
    else:
        return _EDITS_WITHOUT_RULES
    return Levenshtein.distance(loose_key(expected), loose_key(pair.arabic))


def labelled_pairs(data: TrainingData, into_latin: bool = False) -> Iterator[TrainingPair]:
    """The languages' model-labelled tables. A few rows get a foreign country, so that the language outweighs it."""
    chance = random.Random(0)
    anywhere = [country for language in LANGUAGES.values() for country in language.home.split()[:1]]
    for language, name in data.labelled:
        for rank, latin in enumerate(name.latin):
            home = home_country(language, chance, name.countries)
            evidence = [(home, (language,), 0.6), ("", (language,), 0.2), ("", data.by_letters(latin), 0.12)]
            evidence += [] if name.countries else [(chance.choice(anywhere), (language,), 0.08)]
            convention = ("french" if home in FRENCH else "english") * (into_latin and language == ARABIC)
            for place, arabic in enumerate(name.arabic):
                weight = (_OTHER_SPELLING if place else 1) * (1 if not rank else _OTHER_SPELLING if into_latin else 0.6)
                for country, languages, share in evidence:
                    yield TrainingPair(
                        latin, arabic, weight * share, country, languages, language == ARABIC, convention
                    )


def home_country(language: str, chance: random.Random, among: Sequence[str] = ()) -> str:
    """One of the given countries, or else of the language's own, of which the first are the most populous."""
    homes = LANGUAGES[language].home.split()
    return (
        chance.choice(among) if among else chance.choices(homes, [rank**-1.5 for rank in range(1, len(homes) + 1)])[0]
    )


def rule_accuracy(names: Sequence[tuple[str, LabelledName]]) -> dict[str, float]:
    """For each language with rules, the share of its table that they spell acceptably."""
    right = defaultdict(list)
    for language, name in names:
        if has_rules(language):
            right[language].append(spelled_by_rule(name.latin[0], language) in name.arabic)
    return {language: fmean(results) for language, results in right.items()}


def rule_made_pairs(data: TrainingData) -> Iterator[TrainingPair]:
    """Real names spelled by their language's rules: more of them where the rules are good and real pairs are few."""
    real = Counter(data.by_letters(pair.latin)[0] for pair in data.pairs if pair.corpus == WIKIDATA)
    accuracy = rule_accuracy(data.labelled)
    room = {
        language: _MADE_PER_LANGUAGE * share**2 / (1 + real[language] / 700) for language, share in accuracy.items()
    }
    chance = random.Random(0)
    for latin in data.unpaired:
        sighting = data.sightings.get(latin, [Sighting("", (), ())])[0]
        language = sighting.languages[0] if len(sighting.languages) == 1 else ""
        # Letters cannot tell where an Arabic name has ع or ح.
        if (
            room.get(language, 0) >= 1
            and not LANGUAGES[language].arabic_names
            and data.by_letters(latin)[0] == language
        ):
            room[language] -= 1
            country = sighting.country * (chance.random() < 0.6)
            yield TrainingPair(latin, spelled_by_rule(latin, language), 1, country, (language,))


def with_and_without_accents(pairs: Sequence[TrainingPair]) -> Iterator[TrainingPair]:
    """Each pair, and those with accents also as a passport has them."""
    for pair in pairs:
        yield pair
        if not pair.latin.isascii() and (bare := unaccented(pair.latin).strip()):
            yield pair._replace(latin=bare, weight=pair.weight * 0.6)
