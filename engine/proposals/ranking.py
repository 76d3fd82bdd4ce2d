"""One probability for each spelling, from the network's score and the lexicon's evidence.

A part's spellings compete in a softmax with one more option, "none of these", so that what they get is calibrated.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Self

import numpy as np
from numpy.typing import NDArray

from naqhara.engine.candidates import Direction
from naqhara.engine.model.queries import Hypothesis
from naqhara.engine.proposals.evidence import Tallies, Witness
from naqhara.engine.resources import data_table

Floats = NDArray[np.float32]

NONE_OF_THESE = ""
_MOST_FROM_LEXICON = 8
_LEAST_LOGP = -12.0


@dataclass
class Options:
    """Every part's spellings in one table. A part's rows start with `NONE_OF_THESE`."""

    texts: list[str]
    starts: NDArray[np.intp]
    logps: Floats
    """NaN where the network's search did not reach the spelling."""
    tallies: Floats

    @classmethod
    def gather(cls, found: Sequence[Sequence[Hypothesis]], evidence: Sequence[Tallies]) -> Self:
        """The network's spellings, and the lexicon's best."""
        texts: list[str] = []
        logps: list[float] = []
        starts, rows, counts = [], [], []
        for hypotheses, tallies in zip(found, evidence, strict=True):
            starts.append(start := len(texts))
            own = [NONE_OF_THESE, *[hypothesis.text for hypothesis in hypotheses]]
            logps += [np.nan, *[hypothesis.logp for hypothesis in hypotheses]]
            most = len(own) + max(_MOST_FROM_LEXICON, len(hypotheses))
            for text, tally in sorted(tallies.items(), key=_strength, reverse=True) if tallies else ():
                if text not in own and len(own) < most:
                    own.append(text)
                    logps.append(np.nan)
                if text in own:
                    rows.append(start + own.index(text))
                    counts.append(tally)
            texts += own
        table = np.zeros((len(texts), len(Witness)), np.float32)
        if rows:
            table[rows] = counts
        return cls(texts, np.array(starts, np.intp), np.array(logps, np.float32), table)

    @property
    def owners(self) -> NDArray[np.intp]:
        """For each row, the index of its part."""
        return np.repeat(np.arange(len(self.starts)), np.diff(self.starts, append=len(self.texts)))

    @property
    def attested(self) -> NDArray[np.bool_]:
        """For each row, whether the lexicon has that very pair."""
        return np.asarray(self.tallies[:, : Witness.LOCAL].any(axis=1))

    def behind_best(self, logps: Floats) -> Floats:
        """How far each row's score is below the best of its part's spellings."""
        logps[self.starts] = _LEAST_LOGP * 100
        return np.maximum(logps - np.maximum.reduceat(logps, self.starts)[self.owners], _LEAST_LOGP)

    def features(self, priors: Sequence[Floats], gates: Sequence[Floats]) -> Floats:
        """[rows, features]. `priors` are further columns: what is known of a spelling or of its part alone.

        `gates` are 1 where a kind of evidence may count otherwise: the part may be an Arabic name, which the network
        knows less about; is read in the language that it usually is, which is what the lexicon attests; or is a known
        name, which the network has probably met.
        """
        owners, starts = self.owners, self.starts
        searched = ~np.isnan(self.logps)
        chances = np.exp(np.where(searched, self.logps, -np.inf))
        weakest = np.minimum.reduceat(np.where(searched, self.logps, 0), starts)
        logps = np.where(searched, self.logps, weakest[owners] - 1)
        logps[starts] = np.log(np.maximum(1 - np.add.reduceat(chances, starts), 1e-3))
        none = np.zeros(len(owners))
        none[starts] = 1
        exact = self.tallies[:, : Witness.LOCAL].sum(axis=1, keepdims=True)
        counts = np.hstack([self.tallies, exact])
        totals = np.add.reduceat(counts, starts)[owners]
        gated: tuple[NDArray[np.floating], ...] = (
            np.maximum(logps, _LEAST_LOGP) / 2,
            priors[0],
            *(np.log1p(counts.T) / 2),
            counts[:, -1] / (totals[:, -1] + 1),
        )
        columns = [
            np.maximum(logps, _LEAST_LOGP) / 2,
            chances,
            np.maximum.reduceat(chances, starts)[owners],
            searched,
            none,
            *(np.log1p(counts.T) / 2),
            *(counts / (totals + 1)).T,
            *(np.log1p(totals[:, Witness.LOCAL :].T) / 2),
            *(prior * (1 - none) for prior in priors),
            *(gate * column for gate in gates for column in gated),
        ]
        return np.stack(columns, axis=1, dtype=np.float32)


def _strength(item: tuple[str, list[float]]) -> tuple[bool, float]:
    tally = item[1]
    return any(tally[: Witness.LOCAL]) or any(tally[Witness.LABELLED :]), sum(tally) + 20 * tally[Witness.LABELLED]


@dataclass(frozen=True)
class Ranker:
    """A linear score with a small hidden layer beside it."""

    linear: Floats
    hidden: Floats
    bias: Floats
    output: Floats

    def probabilities(self, features: Floats, starts: NDArray[np.intp]) -> Floats:
        """Each row's share of its part's probability."""
        return softmax(features @ self.linear + np.tanh(features @ self.hidden + self.bias) @ self.output, starts)

    def to_json(self) -> str:
        """The weights as `shipped_ranker` reads them."""
        return json.dumps({name: array.astype(float).round(4).tolist() for name, array in vars(self).items()}) + "\n"


def softmax(scores: Floats, starts: NDArray[np.intp]) -> Floats:
    """The softmax of each run of scores."""
    sizes = np.diff(starts, append=len(scores))
    powers: Floats = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
    powers /= np.repeat(np.add.reduceat(powers, starts), sizes)
    return powers


@cache
def shipped_ranker(direction: Direction) -> Ranker:
    """The weights that `naqhara-cli corpus calibrate` fitted to the shipped network."""
    weights = data_table(f"ranking-{direction}.json")
    return Ranker(**{name: np.array(values, np.float32) for name, values in weights.items()})
