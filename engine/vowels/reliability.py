"""The calibrated probability of each reading, and the filter that sets doubtful words aside."""

import json
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from naqhara.engine.proposals.ranking import Ranker, softmax
from naqhara.engine.resources import data_table
from naqhara.engine.vowels.bearers import Floats, Heard, region_of
from naqhara.engine.vowels.latin_evidence import is_heard_as
from naqhara.engine.vowels.ranking import MarkedWord, Sources, WordOptions, agreement, features

ACCURACY = 0.969
"""What Arbabi et al. reached on the names that their filter let through. Ours is set to beat it on whole names."""

_WEIGHED_AT_ONCE = 2000
_LATIN_POWER = 0.7
"""As tuned on the dev names. A spelling's letters are not independent, and the other bearers' have been heard."""
_SPELLED_OUT = 0.03
"""However others say a name, the least chance of a common pattern that its own spelling gives letter for letter."""
_NONE_FITS = -2.0
"""In nats, how well a reading that was not offered fits a Latin spelling, beside the best that was."""


class Ranked(NamedTuple):
    """A reading of a word, its probability, and its pattern: "" if it fits none."""

    classes: str
    chance: float
    pattern: str


class Filter(NamedTuple):
    """The weights of the evidence, and the reliability below which a word is set aside."""

    ranker: Ranker
    threshold: float

    def rank(self, words: Sequence[MarkedWord], options: Sequence[WordOptions], sources: Sources) -> list[list[Ranked]]:
        """Each word's readings, best first. A word that can be read in one way only is certain."""
        chances = [[1.0] for _ in words]
        contested = [at for at, each in enumerate(options) if len(each.readings) > 1]
        for start in range(0, len(contested), _WEIGHED_AT_ONCE):
            batch = contested[start : start + _WEIGHED_AT_ONCE]
            asked, offered = [words[at] for at in batch], [options[at] for at in batch]
            table, starts = features(asked, offered, sources)
            shares = _given_latin(self.ranker.probabilities(table, starts), starts, asked, offered, sources).tolist()
            for at, none in zip(batch, starts.tolist(), strict=True):
                chances[at] = shares[none + 1 : none + 1 + len(options[at].readings)]
        return [_sorted(*each) for each in zip(options, chances, strict=True)]

    def table(self) -> dict[str, object]:
        """The content of `data/vowels/reliability.json`."""
        return {"ranker": json.loads(self.ranker.to_json()), "threshold": self.threshold}


@cache
def shipped_filter() -> Filter:
    """The filter that `naqhara-cli learn reliability` wrote."""
    table = data_table("vowels/reliability.json")
    arrays = {name: np.array(values, np.float32) for name, values in table["ranker"].items()}
    return Filter(Ranker(**arrays), table["threshold"])


def in_pause(bare: str, classes: str) -> str:
    """A reading without the shadda of a final ي, which is neither sounded nor romanized: مَكِّي is مَكِّيّ."""
    return classes[:-1] + classes[-1].lower() if bare[-1] in "يى" and classes[-2:-1] in ("i", "I") else classes


def reliability_of(bare: str, readings: Sequence[Ranked]) -> float:
    """The probability that a word is said as its first reading is."""
    said = in_pause(bare, readings[0].classes)
    return min(sum(each.chance for each in readings if in_pause(bare, each.classes) == said), 1.0)


def _given_latin(
    priors: Floats,
    starts: NDArray[np.intp],
    words: Sequence[MarkedWord],
    options: Sequence[WordOptions],
    sources: Sources,
) -> Floats:
    """Bayes' rule, with each word's own Latin spelling as the evidence."""
    own = [[Heard(word.heard, region_of(word.country), 1)] if word.heard else [] for word in words]
    if not any(own):
        return priors
    heard = np.repeat(list(map(bool, own)), np.diff(starts, append=len(priors)))
    spelled_out = [
        classes in each.analyses and each.analyses[classes].in_use and is_heard_as(classes, word.heard)
        for word, each in zip(words, options, strict=True)
        for classes in each.readings
    ]
    places = starts - np.arange(len(starts))
    floors = np.insert(np.where(spelled_out, _SPELLED_OUT, 1e-30), places, 1e-30)
    fits = np.insert(agreement(words, options, own, sources.bearers)[0], places, _NONE_FITS)
    return softmax((np.log(priors + floors) + _LATIN_POWER * fits * heard).astype(np.float32), starts)


def _sorted(options: WordOptions, chances: Sequence[float]) -> list[Ranked]:
    analyses = options.analyses
    return [
        Ranked(classes, chance, analyses[classes].pattern if classes in analyses else "")
        for chance, classes in sorted(zip(chances, options.readings, strict=True), reverse=True)
    ]
