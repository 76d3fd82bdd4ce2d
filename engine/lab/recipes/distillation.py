"""Spellings of unpaired names from an ensemble of teachers, for the shipped networks to learn from."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from naqhara.engine.lab.corpora.made_pairs import spelled_by_rule
from naqhara.engine.lab.fitting.ranker import fit
from naqhara.engine.lab.recipes.training_data import WIKIDATA, Sighting, TrainingData
from naqhara.engine.lab.recipes.training_pairs import TrainingPair, at_each_evidence, home_country, rule_accuracy
from naqhara.engine.languages.table import ARABIC, LANGUAGES
from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.model.queries import Query, tags_for
from naqhara.engine.proposals.ranking import Floats, Ranker
from naqhara.engine.text.keys import loose_key
from naqhara.engine.text.style import Style

if TYPE_CHECKING:
    from naqhara.engine.model.speller import Speller

_BEAM = 8
_FAR_BEHIND = 6.5
_LEAST_CHANCE = 0.025
_WORST = -20.0
_LABELLED_SHARE = 0.3
"""Of the dev names on which the ensemble is weighed."""


class Sighted(NamedTuple):
    """A name to spell, one of its bearers, and how much it counts."""

    latin: str
    sighting: Sighting
    weight: float = 1.0


class Spellings(NamedTuple):
    """Several names' spellings in one table, with the row at which each name's start."""

    texts: list[str]
    starts: NDArray[np.intp]
    features: Floats


@dataclass
class Teachers:
    """Networks that write Arabic, write it from the end, and write the Latin back; and each language's rules."""

    data: TrainingData
    forward: Sequence["Speller"]
    right_to_left: Sequence["Speller"]
    backward: Sequence["Speller"]

    def tabulate(self, names: Sequence[Sighted]) -> Spellings:
        """The first teacher's best spellings and that of the rules, with every teacher's score for each."""
        accuracy = rule_accuracy(self.data.labelled)
        asked = [Query(latin, tags_for(Style(), *sighting[:2])) for latin, sighting, _ in names]
        texts: list[str] = []
        starts, queries, own, agreement = [], [], [], []
        for (latin, sighting, _), query, found in zip(names, asked, self.forward[0].search(asked, _BEAM), strict=True):
            logps = {text: logp for text, logp in found if logp > found[0].logp - _FAR_BEHIND}
            language = sighting.languages[0]
            trust = accuracy.get(language, 0) / len(sighting.languages) / (1 + LANGUAGES[language].arabic_names)
            ruled = spelled_by_rule(latin, language) if trust else ""
            if ruled:
                logps.setdefault(ruled, np.nan)
            starts.append(len(texts))
            for text, logp in logps.items():
                texts.append(text[:LONGEST_TEXT])
                queries.append(query)
                own.append(logp)
                edits = Levenshtein.distance(_consonants(text), _consonants(ruled))
                agreement.append((trust * (text == ruled), -trust * edits, len(text) / 4))
        first = np.array(own)
        unsearched = np.flatnonzero(np.isnan(first)).tolist()
        first[unsearched] = self.forward[0].score([queries[at] for at in unsearched], [texts[at] for at in unsearched])
        returns = [query._replace(text=text) for query, text in zip(queries, texts, strict=True)]
        scores = [
            first.tolist(),
            *(teacher.score(queries, texts) for teacher in self.forward[1:]),
            *(teacher.score(queries, [text[::-1] for text in texts]) for teacher in self.right_to_left),
            *(teacher.score(returns, [query.text for query in queries]) for teacher in self.backward),
        ]
        table = np.array(scores).T
        table -= np.repeat(np.maximum.reduceat(table, starts), np.diff(starts, append=len(texts)), axis=0)
        return Spellings(texts, np.array(starts), np.hstack([table.clip(_WORST) / 2, agreement], dtype=np.float32))

    def weigh(self) -> Ranker:
        """How much each teacher and the rules count, by maximum likelihood on the dev names."""
        names, answers = zip(*dev_names(self.data), strict=True)
        texts, starts, features = self.tabulate(names)
        owners = np.repeat(np.arange(len(names)), np.diff(starts, append=len(texts))).tolist()
        right = [names[at].weight * (text == answers[at]) for at, text in zip(owners, texts, strict=True)]
        return fit(features, starts, np.array(right, np.float32) + 1e-9, hidden=0)

    def spell(self, names: Sequence[Sighted], ranker: Ranker) -> Iterator[TrainingPair]:
        """Each name's likely spellings. The teachers know its country, which half of the pairs then lack."""
        texts, starts, features = self.tabulate(names)
        chances, chance = ranker.probabilities(features, starts).tolist(), random.Random(names[0].latin)
        for (latin, sighting, weight), start, end in zip(names, starts, [*starts[1:], len(texts)], strict=True):
            evidence = chance.choices(at_each_evidence(self.data, latin, sighting), (5, 1, 4))[0]
            for text, share in zip(texts[start:end], chances[start:end], strict=True):
                # Rare spellings are kept now and then at a higher weight, which leaves their mean as it is.
                if share > _LEAST_CHANCE * chance.random():
                    native = sighting.languages == (ARABIC,)
                    yield TrainingPair(latin, text, weight * max(share, _LEAST_CHANCE), *evidence, native)


def _consonants(spelling: str) -> str:
    return loose_key(spelling).translate(dict.fromkeys(map(ord, "اوي")))


def dev_names(data: TrainingData) -> list[tuple[Sighted, str]]:
    """The real and the model-labelled dev names, each with its reference."""
    chance = random.Random(0)
    real = [(_sighted(data, pair.latin), pair.arabic) for pair in data.dev if pair.corpus == WIKIDATA]
    weight = _LABELLED_SHARE / (1 - _LABELLED_SHARE) * max(len(real), 1) / max(len(data.labelled_dev), 1)
    return real + [
        (Sighted(name.latin[0], Sighting(home_country(key, chance, name.countries), (key,), (key,)), weight), spelling)
        for key, name in data.labelled_dev
        for spelling in name.arabic[:1]
    ]


def _sighted(data: TrainingData, latin: str) -> Sighted:
    alone = data.by_letters(latin)
    return Sighted(latin, Counter(data.sightings.get(latin, [Sighting("", alone, alone)])).most_common(1)[0][0])


def names_to_distil(data: TrainingData, count: int) -> list[Sighted]:
    """Unpaired names, and paired ones in each of several languages. Common names and small languages come first."""
    readings: list[Sighted] = []
    unpaired = set(data.unpaired)
    for latin in [*data.unpaired, *(key for key in data.sightings if key not in unpaired and data.is_free(key))]:
        sightings = data.sightings.get(latin) or [_sighted(data, latin).sighting]
        languages = Counter(sighting.languages[0] for sighting in sightings)
        if len(latin) <= LONGEST_TEXT and (latin in unpaired or len(languages) > 1):
            first = {sighting.languages[0]: sighting for sighting in reversed(sightings)}
            # A name that nobody is known to bear may be a cluster's rare variant.
            borne = 1 if latin in data.sightings else 0.5
            readings += [Sighted(latin, first[key], borne * bearers**0.4) for key, bearers in languages.most_common(4)]
    sizes = Counter(name.sighting.languages[0] for name in readings)
    weighted = [name._replace(weight=name.weight * sizes[name.sighting.languages[0]] ** -0.25) for name in readings]
    chance = random.Random(0)
    return sorted(weighted, key=lambda name: chance.expovariate(name.weight))[:count]
