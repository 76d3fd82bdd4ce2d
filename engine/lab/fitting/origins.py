"""Fitting the origin model by expectation maximisation, since the corpora give countries and not languages."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from naqhara.engine.evaluation.splits import is_held_out_person
from naqhara.engine.lab.corpora import readers
from naqhara.engine.lab.corpora.bearers import bearer_of
from naqhara.engine.lab.recipes.training_data import WIKIDATA, TrainingData
from naqhara.engine.languages import origin
from naqhara.engine.languages.names import labelled_names
from naqhara.engine.languages.origin import Bearer, Floats, OriginModel, hashed_ngrams, normalised, pooled
from naqhara.engine.languages.table import ARABIC, ENGLISH, LANGUAGES
from naqhara.engine.text.keys import fold

_KEYS = list(LANGUAGES)
_WIDTH = 20
_BATCH = 2048
_RATE = 0.25
_PASSES = (0.7, 0.7, 3.0)
"""Over the distinct names, in each round. A short round cannot learn by heart the labels that it has to mend."""
_LABELLED = 3.0
"""A row of a language's table counts as so many people."""
_MINORITY, _ANY_LANGUAGE = 0.15, 0.08
_TABLE_SHARE, _TABLE_PEOPLE = 0.35, 200
"""What the table's mixture keeps of a country's, and the people that it is worth where the corpora have few."""


def learn_origins(data: TrainingData) -> OriginModel:
    """The model that ships. It also learns the romanizer's people in both scripts, but for those who are held out."""
    people = (person for person in readers.people(data.folder) if not is_held_out_person(person.arabic))
    arabs = [bearer_of(name, person.country) for person in people for name in (person.latin, person.arabic)]
    foreign = [(pair.latin, pair.arabic) for pair in data.pairs if pair.corpus in (WIKIDATA, "rigour")]
    return fit_origins(
        data.bearers + arabs, foreign, lambda key: data.is_free(key) and not data.excluded.has_arabic(key)
    )


def fit_origins(
    bearers: Sequence[Bearer],
    pairs: Iterable[tuple[str, str]],
    is_free: Callable[[str], bool],
) -> OriginModel:
    """Learn from `bearers` and the languages' tables. The Arabic of `pairs` takes the languages of their Latin.

    Names that are not `is_free` are left out.
    """
    free = {key for key in set(chain.from_iterable(bearer.keys for bearer in bearers)) if is_free(key)}
    bearers = [bearer._replace(keys=keys) for bearer in bearers if (keys := [k for k in bearer.keys if k in free])]
    countries, listed = _listed_mixtures()
    bearers = [bearer for bearer in bearers if bearer.country in countries]
    homes = np.array([countries[bearer.country] for bearer in bearers])
    keys = list(chain.from_iterable(bearer.keys for bearer in bearers))
    homes = np.repeat(homes, [len(bearer.keys) for bearer in bearers])
    tabled = [
        (key, column)
        for column, language in enumerate(_KEYS)
        for name in labelled_names(language)
        if is_free(name.latin[0])
        for key in filter(is_free, (*name.latin, name.arabic[0]))
    ]
    pairs = sorted(set(pairs))
    chances, spelled = listed[homes], np.zeros((len(pairs), len(_KEYS)), np.float32)
    labels = _LABELLED * np.eye(len(_KEYS), dtype=np.float32)[[column for _, column in tabled]]
    every_key = [*keys, *(key for key, _ in tabled), *(arabic for _, arabic in pairs)]
    mixtures = listed
    for passes in _PASSES:
        model = _classifier(every_key, np.concatenate([chances, labels, spelled]), passes)
        anyone = model.mixtures[0]
        mixtures = (1 - _ANY_LANGUAGE) * mixtures + _ANY_LANGUAGE * anyone
        model = replace(
            model,
            countries=np.array([*model.countries, *countries]),
            mixtures=np.concatenate([model.mixtures, mixtures]),
        )
        chances = np.concatenate(
            [model.probabilities(bearers[at : at + 50_000]) for at in range(0, len(bearers), 50_000)]
        )
        spelled = model.probabilities([Bearer([latin]) for latin, _ in pairs]) if pairs else spelled
        found = _totals(homes, chances, len(listed)) + _TABLE_PEOPLE * listed
        mixtures = _TABLE_SHARE * listed + (1 - _TABLE_SHARE) * normalised(found)
    names, other_sex = _sexes(bearers, listed.argmax(axis=1)[[countries[b.country] for b in bearers]], is_free)
    return replace(model, sexed_names=names, other_sex=other_sex)


def _listed_mixtures() -> tuple[dict[str, int], Floats]:
    shares: defaultdict[str, Floats] = defaultdict(lambda: np.zeros(len(_KEYS), np.float32))
    for column, language in enumerate(LANGUAGES.values()):
        for codes, share in ((language.home, 1), (language.minority, _MINORITY)):
            for country in codes.split():
                shares[country][column] = share
    return {country: row for row, country in enumerate(shares)}, normalised(np.array(list(shares.values())))


def _totals(owners: NDArray[np.intp], rows: Floats, count: int) -> Floats:
    return np.stack([np.bincount(owners, column, count) for column in rows.T], axis=1).astype(np.float32)


def _classifier(keys: Sequence[str], chances: Floats, passes: float) -> OriginModel:
    """Adagrad on the cross-entropy. The languages' shares are added to the scores, so it learns likelihoods alone."""
    places = {key: place for place, key in enumerate(dict.fromkeys(chain(keys, map(fold, dict.fromkeys(keys)))))}
    distinct = list(places)
    counts = _totals(np.array([places[key] for key in keys]), chances, len(places))
    # Half of all lists are typed without accents.
    counts += _totals(np.array([places[fold(key)] for key in distinct]), counts, len(places))
    scripts = np.array(list(map(origin.is_arabic_script, distinct)), np.intp)
    counts *= (counts.sum(axis=1, keepdims=True) + 1e-9) ** -0.35
    counts /= np.sqrt(_totals(scripts, counts, 2) + 1)[scripts]
    shares = normalised(_totals(scripts, counts, 2) + 1e-3)
    weights = counts.sum(axis=1, dtype=np.float64)

    chance = np.random.default_rng(0)
    table = np.zeros((1 << origin.HASH_BITS, _WIDTH), np.float32)
    output = chance.normal(0, 0.3, (_WIDTH, len(_KEYS))).astype(np.float32)
    bias = np.zeros((2, len(_KEYS)), np.float32)
    table_squares = np.full((len(table), 1), 0.05, np.float32)
    output_squares, bias_squares = np.ones_like(output), np.ones_like(bias)
    steps = max(round(passes * len(distinct) / _BATCH), 30)
    for batch in chance.choice(len(distinct), (steps, _BATCH), p=weights / weights.sum()):
        rows, starts = hashed_ngrams([distinct[place] for place in batch.tolist()])
        hidden = pooled(table, rows, starts)
        scores = hidden @ output + (bias + np.log(shares))[scripts[batch]]
        error = normalised(np.exp(scores - scores.max(axis=1, keepdims=True))) - normalised(counts[batch])
        sizes = np.diff(starts, append=len(rows))
        touched, owners = np.unique(rows, return_inverse=True)
        gradient = _totals(owners, np.repeat(error @ output.T / np.sqrt(sizes)[:, None], sizes, axis=0), len(touched))
        table_squares[touched] += (gradient**2).mean(axis=1, keepdims=True)
        table[touched] -= _RATE * gradient / np.sqrt(table_squares[touched])
        for array, squares, slope in (
            (output, output_squares, hidden.T @ error),
            (bias, bias_squares, _totals(scripts[batch], error, 2)),
        ):
            squares += slope**2
            array -= 0.2 * _RATE * slope / np.sqrt(squares)

    scale = np.abs(table).max() / 63
    # The shares were evened out. Real lists hold more English names, and in Arabic letters mostly Arab ones.
    arabic, english = (np.array(_KEYS) == language for language in (ARABIC, ENGLISH))
    shares[:] = 0.8 * shares[0] + 0.12 * english + 0.08 * arabic, (shares[1] + arabic) / 2
    return OriginModel(
        np.array(_KEYS),
        (table / scale).round().astype(np.int8),
        output * scale,
        bias,
        np.array([origin.LATIN_SCRIPT, origin.ARABIC_SCRIPT]),
        shares,
        np.array([], np.str_),
        np.array([], np.bool_),
    )


def _sexes(
    bearers: Sequence[Bearer], columns: NDArray[np.intp], is_free: Callable[[str], bool]
) -> tuple[NDArray[np.str_], NDArray[np.bool_]]:
    """The given names whose sex tells languages apart, and for each sex the languages that speak against it."""
    given = [(b.keys[0], b.sex, column) for b, column in zip(bearers, columns.tolist(), strict=True) if b.sex]
    for column, language in enumerate(_KEYS):
        given += [(key, name.sex, column) for name in labelled_names(language) for key in name.latin if is_free(key)]
    seen: defaultdict[str, NDArray[np.bool_]] = defaultdict(lambda: np.zeros((2, len(_KEYS)), np.bool_))
    for key, sex, column in given:
        seen[fold(key)][:, column] |= (sex in "mg", sex in "fg")
    against = {
        f"{key} {sex}": sexes[1 - row] & ~sexes[row]
        for key, sexes in sorted(seen.items())
        for row, sex in enumerate("mf")
        if sexes[row].any() and (sexes[1 - row] & ~sexes[row]).any()
    }
    return np.array(list(against), np.str_), np.array(list(against.values()), np.bool_)
