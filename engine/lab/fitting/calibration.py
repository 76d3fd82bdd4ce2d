"""The dev names on which the ranking is fitted, as a mixture of what real lists hold."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from naqhara.engine.candidates import Direction
from naqhara.engine.evaluation.splits import is_dev, is_dev_person, is_held_out_person
from naqhara.engine.lab.corpora import readers
from naqhara.engine.lab.corpora.pairs import Pair, lexicon_pairs
from naqhara.engine.lab.corpora.trial_lists import language_trial
from naqhara.engine.lab.corpora.unseen import Excluded
from naqhara.engine.lab.fitting.lexicon import credible, pack, renown
from naqhara.engine.lab.fitting.ranker import fit
from naqhara.engine.lab.recipes.training_data import WIKIDATA, TrainingData, is_scholarly
from naqhara.engine.lab.recipes.training_pairs import bearers_of
from naqhara.engine.languages.names import labelled_names
from naqhara.engine.languages.table import ARABIC
from naqhara.engine.lexicon.lexicon import Lexicon, shipped_lexicon
from naqhara.engine.proposals.proposer import BEAM, Ask, Proposer
from naqhara.engine.proposals.ranking import Floats, Options, Ranker
from naqhara.engine.proposals.request import with_languages
from naqhara.engine.text.correspondences import UNLIKE, misfits
from naqhara.engine.text.countries import FRENCH, PERSIAN
from naqhara.engine.text.keys import fold, loose_key, search_key, unaccented
from naqhara.engine.text.parts import Kind, key_of, kind_of, split_name
from naqhara.engine.text.style import Style

_WELL_KNOWN = 2
_MOST_KNOWN = 5000
_EVERY_ROW = 4


class Case(NamedTuple):
    """A question with the answers that people gave to it, and how much each counts."""

    group: str
    ask: Ask
    french: bool
    answers: dict[str, float]


@dataclass
class DevNames:
    """Four kinds of name, and a lexicon that knows no more of them than the shipped one does of a user's."""

    lexicon: Lexicon
    rare: list[Pair]
    """Latin spellings that neither network nor lexicon has met."""
    people: list[Pair]
    """The parts of people whom they have not met. Most parts are common, so others have them too."""
    known: list[Pair]
    """The commoner names of Wikidata, most of them Western. The network has met these, as it has in a user's list."""
    written: frozenset[str]
    """The loose key of all the Arabic that the networks learned from."""

    @classmethod
    def read(cls, folder: Path, excluded: Excluded) -> Self:
        """Gather them from the corpora. A name of Wikidata has the country of the bearers whose spelling it is."""
        data = TrainingData(folder, excluded)
        excluded_too = Excluded(excluded.latin | {search_key(pair.latin) for pair in data.dev}, excluded.arabic)
        rows = [Pair(key_of(latin), arabic, n, WIKIDATA) for latin, arabic, n in readers.wikidata(folder, "arabic")]
        rows = [row for row in rows if not excluded.has_latin(row.latin)]
        # Real lists have references that no transliteration reaches, and a probability has to allow for them.
        stray = [row for row in rows if is_dev(row.latin) and row.count == 1 and misfits(*row[:2]) == UNLIKE]
        people = lexicon_pairs(folder, excluded, lambda arabic: not is_dev_person(arabic))
        names = renown(readers.rigour_clusters(folder), excluded_too)
        archive = pack(credible(lexicon_pairs(folder, excluded_too, is_held_out_person)), names)
        known = [pair for pair in data.pairs if pair.corpus == WIKIDATA and pair.count >= _WELL_KNOWN]

        def borne(pairs: Iterable[Pair]) -> list[Pair]:
            return [
                pair._replace(country=bearers_of(data, pair)[0][0].country, convention="", count=1) for pair in pairs
            ]

        return cls(
            Lexicon(archive, shipped_lexicon().everyday),
            borne(pair for pair in data.dev if not is_scholarly(pair)) + stray,
            [pair for pair in people if pair.country and pair.country not in PERSIAN],
            borne(known[:: len(known) // _MOST_KNOWN + 1]),
            frozenset(loose_key(pair.arabic) for pair in data.pairs),
        )


def _cases(group: str, pairs: Iterable[Pair], direction: Direction, total: float) -> list[Case]:
    """Half of the names are asked with their country, since many lists have none."""
    answers: defaultdict[tuple[Ask, bool], Counter[str]] = defaultdict(Counter)
    into_arabic = direction is Direction.TO_ARABIC
    for pair in pairs:
        country = pair.country if len(fold(pair.latin + pair.arabic)) % 2 else ""
        french = not into_arabic and pair.convention == "french" and country not in FRENCH
        # A foreigner's accents are part of the right answer, though English convention never proposes them.
        latin = pair.latin if into_arabic or french or pair.corpus == WIKIDATA else unaccented(pair.latin)
        key, answer = (latin, pair.arabic) if into_arabic else (pair.arabic, latin)
        if kind_of(key, direction) is Kind.NAME:
            answers[Ask(key, country), french][answer] += pair.count
    bearers = sum(counts.total() for counts in answers.values())
    return [
        Case(group, ask, french, {text: count * total / bearers for text, count in counts.items()})
        for (ask, french), counts in answers.items()
    ]


def _trial_cases(total: float) -> list[Case]:
    names = [name for name in language_trial(dev=True) if len(split_name(name.text).parts) == 1]
    return [
        Case("model-labelled names", Ask(key_of(text), country), False, _shared(spellings, total / len(names)))
        for text, spellings, country in names
    ]


def _table_cases(total: float) -> list[Case]:
    """The tables' Arab names in their countries. They stand for an editor, who prefers the usual spelling."""
    names = [name for name in labelled_names(ARABIC) if name.countries][::_EVERY_ROW]
    return [
        Case("rows of the tables", Ask(arabic[0], countries[0]), False, _shared(latin, total / len(names)))
        for latin, arabic, countries in ((name.latin, name.arabic, name.countries) for name in names)
        if kind_of(arabic[0], Direction.TO_LATIN) is Kind.NAME
    ]


def _shared(spellings: Sequence[str], total: float) -> dict[str, float]:
    weights = [1 / rank for rank in range(1, len(spellings) + 1)]
    return {text: total * weight / sum(weights) for text, weight in zip(spellings, weights, strict=True)}


def cases_of(dev: DevNames, direction: Direction) -> list[Case]:
    """The mixture for one direction, with the French cases last."""
    into_arabic = direction is Direction.TO_ARABIC
    rare = [pair for pair in dev.rare if into_arabic or loose_key(pair.arabic) not in dev.written]
    cases = [
        *_cases("rare names of Wikidata", [pair for pair in rare if pair.corpus == WIKIDATA], direction, 0.3),
        *_cases("other rare names", [pair for pair in rare if pair.corpus != WIKIDATA], direction, 0.1),
        *_cases("parts of new people", dev.people, direction, 0.35),
        *_cases("well-known names", dev.known, direction, 0.08),
        *(_trial_cases(0.25) if into_arabic else _table_cases(0.05)),
    ]
    asks = with_languages([case.ask for case in cases])
    return sorted((case._replace(ask=ask) for case, ask in zip(cases, asks, strict=True)), key=lambda case: case.french)


def tabulate(dev: DevNames, cases: list[Case], direction: Direction, device: str) -> tuple[Options, Floats]:
    """The options that the shipped network and the dev lexicon give for the cases, and their features."""
    tables = []
    for style in (Style(), Style(convention="french")):
        proposer = Proposer(direction, style, device=device, lexicon=dev.lexicon)
        if asks := [case.ask for case in cases if case.french == (style.convention == "french")]:
            found = proposer.search(proposer.speller, [proposer.query(ask) for ask in asks], BEAM[direction])
            tables.append(proposer.reranker.table(asks, found))
    offsets = np.cumsum([0, *(len(options.texts) for options, _ in tables)])
    whole = Options(
        [text for options, _ in tables for text in options.texts],
        np.concatenate([options.starts + offset for (options, _), offset in zip(tables, offsets, strict=False)]),
        np.concatenate([options.logps for options, _ in tables]),
        np.concatenate([options.tallies for options, _ in tables]),
    )
    return whole, np.concatenate([features for _, features in tables])


def weigh(cases: list[Case], options: Options) -> Floats:
    """For each row, the weight of the answers that it is. Those that no spelling is go to "none of these"."""
    owners = options.owners.tolist()
    right = np.array([cases[owner].answers.get(text, 0) for owner, text in zip(owners, options.texts, strict=True)])
    totals = np.array([sum(case.answers.values()) for case in cases])
    right[options.starts] = np.maximum(totals - np.add.reduceat(right, options.starts), 0)
    return right.astype(np.float32)


def calibrate(dev: DevNames, direction: Direction, device: str) -> tuple[Ranker, list[dict[str, object]]]:
    """A ranker for the shipped network, and how it does on the names that it was fitted to."""
    cases = cases_of(dev, direction)
    options, features = tabulate(dev, cases, direction, device)
    right = weigh(cases, options)
    ranker = fit(features, options.starts, right)
    return ranker, report(cases, options, right, ranker.probabilities(features, options.starts), direction)


def report(
    cases: list[Case], options: Options, right: Floats, chances: Floats, direction: Direction
) -> list[dict[str, object]]:
    """For each group, how often the first candidate is right, beside the network's own and the mean stated score."""

    def firsts(scores: Floats) -> NDArray[np.intp]:
        scores = np.nan_to_num(scores, nan=-np.inf)
        scores[options.starts] = -np.inf
        return np.lexsort((-scores, options.owners))[options.starts]

    first, own = firsts(chances), firsts(options.logps)
    weights = np.add.reduceat(right, options.starts)
    rows: list[dict[str, object]] = []
    for group in dict.fromkeys(case.group for case in cases):
        chosen = np.array([case.group == group for case in cases])
        total = weights[chosen].sum()
        rows.append(
            {
                "to": direction,
                "dev names": group,
                "asked": int(chosen.sum()),
                "network alone": float(right[own[chosen]].sum() / total),
                "top-1": float(right[first[chosen]].sum() / total),
                "mean score": float((chances[first] * weights)[chosen].sum() / total),
                "offered at all": float(1 - right[options.starts[chosen]].sum() / total),
            }
        )
    return rows
