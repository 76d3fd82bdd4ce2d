"""Hearing the vowels in the Latin spellings of the lexicon's bearers and of the languages' tables of names."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from naqhara.engine.lab.corpora.pairs import lexicon_pairs
from naqhara.engine.lab.corpora.unseen import Excluded
from naqhara.engine.lab.fitting.vowel_examples import HeldOut, listed_examples, proper_nouns, stem_of
from naqhara.engine.languages.names import labelled_names
from naqhara.engine.languages.table import ARABIC, LANGUAGES
from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.vowels.bearers import ANY_ARAB, REGIONS, SOUNDS, UNKNOWN, Bearers, Floats, region_of, stem_key
from naqhara.engine.vowels.knowledge import words_in
from naqhara.engine.vowels.latin_evidence import UNHEARD, hear_in_name
from naqhara.engine.vowels.marks import CLASSES, NONE, has_article

Spelled = tuple[str, str, str, float]
"""Latin, Arabic, a country and a count."""


def learn_bearers(folder: Path, excluded: Excluded, left_out: Callable[[str], bool] = lambda _: False) -> Bearers:
    """From the corpora of the lexicon, less the people whose Arabic full name is `left_out`, and from the tables."""
    attested = [
        (pair.latin, pair.arabic, pair.country, pair.count) for pair in lexicon_pairs(folder, excluded, left_out)
    ]
    labelled = [row for row in _labelled() if not excluded.has_latin(row[0]) and not excluded.has_arabic(row[1])]
    known = [example[:2] for example in listed_examples(HeldOut(proper_nouns(folder, "dev", "test")))]
    return bearers_from([*attested, *labelled], {*known, *map(stem_of, proper_nouns(folder, "train"))})


def bearers_from(spellings: Iterable[Spelled], known: Iterable[tuple[str, str]]) -> Bearers:
    """How far a spelling can be believed is counted on the words whose classes are `known`."""
    counts: defaultdict[str, defaultdict[tuple[str, str], float]] = defaultdict(lambda: defaultdict(float))
    hear = cache(hear_in_name)
    for latin, arabic, country, count in spellings:
        words = [word for written in arabic.split() for word in words_in(written)]
        for place, word in enumerate(words):
            if len(word) > 1 and (sounds := hear(word, latin, place / max(len(words) - 1, 1))):
                counts[stem_key(word)][sounds, country] += count
    return Bearers.gather(counts, _rates(counts, sorted(known)))


def _labelled() -> Iterator[Spelled]:
    for key, language in LANGUAGES.items():
        for name in labelled_names(key):
            country = (name.countries or ([ANY_ARAB] if key == ARABIC else language.home.split()) or [""])[0]
            yield from ((latin, name.arabic[0], country, 0.5 if rank else 1) for rank, latin in enumerate(name.latin))
    yield from ((latin, spellings[0], "", 1) for latin, spellings in shipped_lexicon().everyday.pairs)


def _rates(heard: Mapping[str, Mapping[tuple[str, str], float]], known: Sequence[tuple[str, str]]) -> Floats:
    """A letter's vowel and its doubling are heard independently. Only words of one reading tell how well."""
    vowels = sorted(set(SOUNDS.lower()) - {UNHEARD})
    by_vowel = np.full((len(REGIONS), len(vowels), len(vowels)), 0.5) + 2 * np.eye(len(vowels))
    by_doubling = np.full((len(REGIONS), 2, 2), 0.5) + np.eye(2)
    readings = Counter(bare for bare, _ in {(bare, classes[:-1]) for bare, classes in known})
    for bare, classes in known:
        spellings = heard.get(stem_key(bare), {}) if readings[bare] == 1 and not has_article(bare, NONE) else {}
        total = sum(count**0.5 for count in spellings.values())
        for (sounds, country), count in spellings.items():
            for at, (kind, sound) in enumerate(zip(classes, sounds[-len(classes) :], strict=True)):
                if sound != UNHEARD and not (at and bare[at] in "اآ"):
                    regions, weight = list({region_of(country), UNKNOWN}), (count / total) ** 0.5
                    by_vowel[regions, vowels.index(sound.lower()), vowels.index(kind.lower())] += weight
                    by_doubling[regions, int(sound.isupper()), int(kind.isupper())] += weight
    by_vowel, by_doubling = (np.log(each / each.sum(axis=1, keepdims=True)) for each in (by_vowel, by_doubling))
    rates = np.zeros((len(REGIONS), len(SOUNDS), len(CLASSES)), np.float32)
    for row, sound in enumerate(SOUNDS.removesuffix(UNHEARD)):
        for column, kind in enumerate(CLASSES):
            vowel = by_vowel[:, vowels.index(sound.lower()), vowels.index(kind.lower())]
            rates[:, row, column] = vowel + by_doubling[:, int(sound.isupper()), int(kind.isupper())]
    return rates
