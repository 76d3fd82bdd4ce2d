"""The dev names on which the ranking is fitted, as a mixture of what real lists hold."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from naqhara.engine.candidates import Direction
from naqhara.engine.evaluation.splits import is_dev, is_dev_person, is_held_out_person
from naqhara.engine.lab.corpora import readers
from naqhara.engine.lab.corpora.pairs import Pair, lexicon_pairs
from naqhara.engine.lab.corpora.unseen import Excluded
from naqhara.engine.lab.fitting.lexicon import pack, renown
from naqhara.engine.lab.fitting.ranker import fit
from naqhara.engine.lab.recipes.training_data import WIKIDATA, TrainingData, is_scholarly
from naqhara.engine.lexicon.lexicon import Lexicon, shipped_lexicon
from naqhara.engine.proposals.proposer import BEAM, Ask, Proposer
from naqhara.engine.proposals.ranking import Floats, Options, Ranker
from naqhara.engine.text.correspondences import UNLIKE, misfits
from naqhara.engine.text.countries import PERSIAN
from naqhara.engine.text.keys import fold, loose_key, search_key, unaccented
from naqhara.engine.text.parts import Kind, key_of, kind_of
from naqhara.engine.text.style import Style

_WELL_KNOWN = 3


class Case(NamedTuple):
    """A question with the answers that people gave to it, and how much each counts."""

    group: str
    ask: Ask
    french: bool
    answers: dict[str, float]


@dataclass
class DevNames:
    """Three kinds of name, and a lexicon that knows no more of them than the shipped one does of a user's."""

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
        """Gather them from the corpora."""
        material = TrainingData(folder, excluded)
        spared = {search_key(pair.latin) for pair in material.dev}
        excluded_too = Excluded(excluded.latin | spared, excluded.arabic)
        rows = [Pair(key_of(latin), arabic, n, WIKIDATA) for latin, arabic, n in readers.wikidata(folder, "arabic")]
        rows = [row for row in rows if not excluded.has_latin(row.latin)]
        # Real lists have references that no transliteration reaches, and a probability has to allow for them.
        stray = [row for row in rows if is_dev(row.latin) and row.count == 1 and misfits(*row[:2]) == UNLIKE]
        people = lexicon_pairs(folder, excluded, lambda arabic: not is_dev_person(arabic))
        names = renown(readers.rigour_clusters(folder), excluded_too)
        return cls(
            Lexicon(pack(lexicon_pairs(folder, excluded_too, is_held_out_person), names), shipped_lexicon().everyday),
            [pair for pair in material.dev if not is_scholarly(pair)] + stray,
            [pair for pair in people if pair.country and pair.country not in PERSIAN],
            [row for row in rows if row.count >= _WELL_KNOWN and not misfits(*row[:2])],
            frozenset(loose_key(pair.arabic) for pair in material.pairs),
        )


def _cases(group: str, pairs: Iterable[Pair], direction: Direction, total: float) -> list[Case]:
    """Half of the names are asked with their country, since many lists have none."""
    answers: defaultdict[tuple[Ask, bool], Counter[str]] = defaultdict(Counter)
    into_arabic = direction is Direction.TO_ARABIC
    for pair in pairs:
        french = not into_arabic and pair.convention == "french"
        latin = pair.latin if into_arabic or french else unaccented(pair.latin)
        key, answer = (latin, pair.arabic) if into_arabic else (pair.arabic, latin)
        if kind_of(key, direction) is Kind.NAME:
            ask = Ask(key, pair.country if len(fold(pair.latin + pair.arabic)) % 2 else "")
            answers[ask, french][answer] += pair.count
    bearers = sum(counts.total() for counts in answers.values())
    return [
        Case(group, ask, french, {text: count * total / bearers for text, count in counts.items()})
        for (ask, french), counts in answers.items()
    ]


def cases_of(dev: DevNames, direction: Direction) -> list[Case]:
    """The mixture for one direction, with the French cases last."""
    rare = dev.rare
    if direction is Direction.TO_LATIN:
        rare = [pair for pair in rare if loose_key(pair.arabic) not in dev.written]
    rare = [pair._replace(country="", convention="", count=1) for pair in rare]
    cases = [
        *_cases("rare names of Wikidata", [pair for pair in rare if pair.corpus == WIKIDATA], direction, 0.33),
        *_cases("other rare names", [pair for pair in rare if pair.corpus != WIKIDATA], direction, 0.19),
        *_cases("parts of new people", dev.people, direction, 0.38),
        *_cases("well-known names", [pair._replace(count=1) for pair in dev.known[::5]], direction, 0.1),
    ]
    return sorted(cases, key=lambda case: case.french)


def tabulate(dev: DevNames, cases: list[Case], direction: Direction, device: str) -> tuple[Options, Floats]:
    """The options that the shipped network and the dev lexicon give for the cases, and their features."""
    tables = []
    for style in (Style(), Style(convention="french")):
        proposer = Proposer(direction, style, device=device, lexicon=dev.lexicon)
        if asks := [case.ask for case in cases if case.french == (style.convention == "french")]:
            found = proposer.speller.search([proposer.query(ask) for ask in asks], BEAM[direction])
            tables.append(proposer.judge.table(asks, found))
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
