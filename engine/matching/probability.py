"""Match probabilities: fitted odds for two words and two names, set against rivals and the two lists' own habits."""

import json
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, Self

import numpy as np

from naqhara.engine.matching.features import PATTERNS, Described, Difference
from naqhara.engine.matching.units import Floats, Integers
from naqhara.engine.matching.words import Pair, WordEvidence, is_readable, scripts_of
from naqhara.engine.proposals.ranking import Ranker
from naqhara.engine.resources import data_table
from naqhara.engine.text.keys import search_key

NAMES, WITH_NETWORKS = "names", "{} with networks"

HOPELESS, SURE = -8.0, 5.0
"""The log odds of two words stay between these."""
CLOSE_CALL = (-5.5, 2.5)
"""The networks are asked only about words whose log odds without them are in this range."""
LEAST_HOPEFUL = 0.15
"""Names with less likeness are ranked by that alone, under all others."""

_MOST_ODDS = 12
_USUAL_SAY = 100
"""The habits of the lists that the model was fitted on count as this many queries."""
_ROUNDS = 12
_MOST_SHIFT = 2.5
"""No habit changes the log odds by more."""
_MOST_RISE = np.tile([_MOST_SHIFT * (each < Difference.QUERY_LACKS_FIRST) for each in Difference], 2)
"""Many names that differ in their first part are a sign of many relatives, and no habit."""


class MatchModel(NamedTuple):
    """Rankers for words, by their scripts, and for names; and how common each pattern of difference was in fitting."""

    rankers: dict[str, Ranker]
    shares: Floats
    """Of the queries: those whose match has each pattern, and last those that have none."""
    optional: dict[str, float]
    """By search key, how often a part that starts or ends a name is missing from its other spelling."""

    def to_table(self) -> dict[str, Any]:
        """The weights as `from_table` reads them."""
        rankers = {name: json.loads(ranker.to_json()) for name, ranker in self.rankers.items()}
        return {"rankers": rankers, "shares": self.shares.round(5).tolist(), "optional": self.optional}

    @classmethod
    def from_table(cls, table: dict[str, Any]) -> Self:
        rankers = {
            name: Ranker(**{key: np.array(values, np.float32) for key, values in arrays.items()})
            for name, arrays in table["rankers"].items()
        }
        return cls(rankers, np.array(table["shares"]), table["optional"])

    def odds(self, name: str, features: Floats) -> Floats:
        """The log odds of each row against "none of these", whose features are all zero."""
        linear, hidden, bias, output = vars(self.rankers[name]).values()
        return np.asarray(features @ linear + (np.tanh(features @ hidden + bias) - np.tanh(bias)) @ output)

    def word_odds(self, evidence: WordEvidence, pairs: Sequence[Pair], rough: Floats) -> Floats:
        """The log odds that each two words are one name."""
        found = np.full(len(pairs), SURE)
        for scripts, places in by_scripts(pairs).items():
            group = [pairs[at] for at in places]
            features = evidence.features(group, rough[places])
            odds = self.odds(scripts, features)
            odds[[at for at in np.flatnonzero(odds > HOPELESS) if evidence.are_other_names(*group[at])]] = HOPELESS
            if WITH_NETWORKS.format(scripts) in self.rankers and (close := close_calls(group, odds)):
                further = evidence.network_features([group[at] for at in close])
                odds[close] = self.odds(WITH_NETWORKS.format(scripts), np.hstack([features[close], further]))
            found[places] = odds
        return found.clip(HOPELESS, SURE)

    def name_odds(self, described: Described) -> Floats:
        """The log odds that each name is its query's, before rivals and habits are weighed."""
        odds, hopeful = described.likeness - _MOST_ODDS - 1, described.likeness >= LEAST_HOPEFUL
        odds[hopeful] = self.odds(NAMES, described.features[hopeful]).clip(-_MOST_ODDS, 2 * _MOST_ODDS)
        return odds

    def probabilities(self, odds: Floats, patterns: Integers, query: Integers, twins: Integers) -> Floats:
        """Each candidate's chance against its query's other candidates, and against none of them being right.

        Candidates with the same number in `twins` may be one name listed twice, so they do not compete.
        How many queries have a match, and how it differs from them, is estimated by expectation maximisation.
        """
        queries = np.unique(query, return_inverse=True)[1]
        shifts = np.zeros(PATTERNS)
        for _ in range(_ROUNDS):
            weights = np.exp(odds + shifts[patterns])
            totals = 1 + np.bincount(queries, weights)
            counts = np.append(np.bincount(patterns, weights / totals[queries], PATTERNS), (1 / totals).sum())
            ratios = np.log(counts / self.shares + _USUAL_SAY)
            shifts = (ratios[:-1] - ratios[-1]).clip(-_MOST_SHIFT, _MOST_RISE)
        weights = np.exp(odds + shifts[patterns])
        rivals = np.bincount(queries, weights)[queries] - np.bincount(twins, weights)[twins]
        return np.asarray(weights / (1 + weights + np.maximum(rivals, 0)))


def by_scripts(pairs: Sequence[Pair]) -> dict[str, list[int]]:
    """The places of the pairs whose words differ, by their scripts."""
    groups = defaultdict(list)
    for at, pair in enumerate(pairs):
        if search_key(pair[0]) != search_key(pair[1]):
            groups[scripts_of(pair)].append(at)
    return groups


def close_calls(pairs: Sequence[Pair], odds: Floats) -> list[int]:
    """The places of the pairs about which the networks are asked."""
    close = np.flatnonzero((odds > CLOSE_CALL[0]) & (odds < CLOSE_CALL[1]))
    return [at for at in close.tolist() if all(map(is_readable, pairs[at]))]


@cache
def shipped_model() -> MatchModel:
    """The model that `naqhara-cli learn matching` wrote."""
    return MatchModel.from_table(data_table("matching.json"))
