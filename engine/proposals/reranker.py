"""The network's spellings and the lexicon's, ranked together."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import pairwise
from math import exp, log
from operator import add
from typing import TYPE_CHECKING

import numpy as np

from naqhara.engine.candidates import Candidate, Direction, Source
from naqhara.engine.lexicon.lexicon import Lexicon
from naqhara.engine.lexicon.prior import NamePrior
from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.model.queries import Hypothesis, Query, tags_for
from naqhara.engine.proposals.evidence import Tallies, Witness, arabic_tallies, latin_tallies, no_tallies
from naqhara.engine.proposals.preferences import OPENINGS, with_listed, with_opening
from naqhara.engine.proposals.ranking import Floats, Options, Ranker, softmax
from naqhara.engine.proposals.request import Ask
from naqhara.engine.text.countries import PERSIAN_AND_URDU
from naqhara.engine.text.keys import unaccented
from naqhara.engine.text.style import Style

if TYPE_CHECKING:
    from naqhara.engine.model.speller import Speller

_LEAST_LOGP = -16.0
_LOCAL_USAGE = 5


@dataclass(frozen=True)
class Reranker:
    """Weighs spellings. Into Latin it is a noisy channel: how common a name is, and how well it explains the Arabic."""

    direction: Direction
    lexicon: Lexicon
    convention: str
    channel: "Callable[[], Speller]"
    """Gives the network that writes Arabic."""

    def tallies(self, ask: Ask) -> Tallies:
        """The lexicon's evidence about a part, whose key is as the network reads it."""
        if self.direction is Direction.TO_ARABIC:
            return arabic_tallies(self.lexicon, ask.key, ask.country)
        return latin_tallies(self.lexicon, ask.key, ask.country, self.convention == "french")

    def table(
        self, asks: Sequence[Ask], found: Sequence[Sequence[Hypothesis]], prefix: str = ""
    ) -> tuple[Options, Floats]:
        """The spellings in competition, all starting with `prefix`, and their features."""
        evidence = list(map(self.tallies, asks))
        into_arabic = self.direction is Direction.TO_ARABIC
        if not into_arabic and self.convention == "english" and prefix.isascii():
            found, evidence = list(map(_unaccented, found)), list(map(_unaccented_tallies, evidence))
        for tallies in evidence if prefix else ():
            for text in [text for text in tallies if not text.startswith(prefix)]:
                del tallies[text]
        options = Options.gather(found, evidence)
        known = (self.lexicon.arabic_names if into_arabic else self.lexicon.latin_names).get
        renown = np.log1p(np.array([known(text, 0) for text in options.texts], np.float32)) / 2
        asked = np.array([len(ask.key) for ask in asks], np.float32)[options.owners]
        priors = [renown, np.sign(renown), asked / 8, np.fromiter(map(len, options.texts), np.float32) / asked]
        if not into_arabic:
            priors += self._noisy_channel(asks, options) + self._against_convention(asks, options)
        return options, options.features(priors)

    def rank(
        self, ranker: Ranker, asks: Sequence[Ask], found: Sequence[Sequence[Hypothesis]], top: int, prefix: str = ""
    ) -> list[list[Candidate]]:
        """Each part's `top` candidates, best first."""
        options, features = self.table(asks, found, prefix)
        chances = ranker.probabilities(features, options.starts)
        chances[options.starts] = -1
        owners = options.owners
        order = np.lexsort((-chances, owners))
        order = order[(np.arange(len(order)) - options.starts[owners] < top) & (chances[order] >= 0)]
        sources = np.array([Source.MODEL, Source.ATTESTED], dtype=object)[options.attested[order].astype(int)]
        texts = np.array(options.texts, dtype=object)[order]
        rows = zip(texts.tolist(), chances[order].tolist(), sources.tolist(), strict=True)
        candidates = list(map(partial(tuple.__new__, Candidate), rows))
        ends = np.bincount(owners[order], minlength=len(asks)).cumsum().tolist()
        ranked = [candidates[start:end] for start, end in pairwise([0, *ends])]
        if self.direction is Direction.TO_ARABIC:
            local = np.add.reduceat(options.tallies[:, Witness.LOCAL], options.starts).tolist()
            for index, (key, country, *_) in enumerate(asks):
                if key.startswith(OPENINGS):
                    ranked[index] = with_opening(key, ranked[index])
                # An Arab country's own usage outweighs the list, which is written for the Gulf.
                listed = self.lexicon.everyday.spellings(key)
                if listed and (local[index] < _LOCAL_USAGE or country in PERSIAN_AND_URDU):
                    ranked[index] = with_listed(listed, ranked[index])
        return ranked

    def _against_convention(self, asks: Sequence[Ask], options: Options) -> list[Floats]:
        """Spellings that write ش as the other convention does, and the same for names that Arabs bear.

        Rachid is widely known, but that makes it no English spelling.
        """
        foreign = re.compile("sh" if self.convention == "french" else "(?<![st])ch")
        has_shin = np.array(["ش" in ask.key.replace("تش", "") for ask in asks])[options.owners]
        against = np.array([bool(foreign.search(text)) for text in options.texts], np.float32) * has_shin
        bearers = np.add.reduceat(options.tallies[:, Witness.ARAB], options.starts)[options.owners]
        return [against, against * np.log1p(bearers) / 2]

    def _noisy_channel(self, asks: Sequence[Ask], options: Options) -> list[Floats]:
        """How much each Latin spelling looks like a name, and how likely it is to be written as its Arabic part."""
        owners = options.owners
        rows = [row for row, text in enumerate(options.texts) if 0 < len(text) <= LONGEST_TEXT]
        tags = tags_for(Style())
        channel = np.full(len(options.texts), _LEAST_LOGP, np.float32)
        channel[rows] = self.channel().score(
            [Query(options.texts[row], tags) for row in rows], [asks[owner].key for owner in owners[rows]]
        )
        channel = np.maximum(channel, _LEAST_LOGP)
        prior = _prior(self.lexicon).logps(options.texts)
        posterior = prior + channel
        with_network = (posterior + np.nan_to_num(options.logps, nan=_LEAST_LOGP)) / 2
        behind = [options.behind_best(logps) for logps in (channel, prior, posterior, with_network)]
        return [
            np.exp(channel),
            prior / np.fromiter(map(len, options.texts), np.float32).clip(1) / 2,
            *(logps.clip(_LEAST_LOGP) / np.float32(4) for logps in behind),
            *(softmax(logps, options.starts) for logps in behind[2:]),
        ]


@lru_cache(maxsize=1)
def _prior(lexicon: Lexicon) -> NamePrior:
    return NamePrior(lexicon.latin_names)


def _unaccented(found: Sequence[Hypothesis]) -> list[Hypothesis]:
    chances: defaultdict[str, float] = defaultdict(float)
    for text, logp in found:
        chances[unaccented(text)] += exp(logp)
    return [Hypothesis(text, log(chance)) for text, chance in chances.items() if chance]


def _unaccented_tallies(tallies: Tallies) -> Tallies:
    merged = no_tallies()
    for text, tally in tallies.items():
        merged[unaccented(text)] = list(map(add, merged[unaccented(text)], tally))
    return merged
