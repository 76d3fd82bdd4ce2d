"""Reranking the network's spellings together with the lexicon's."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import pairwise
from math import exp, log
from operator import add

import numpy as np

from naqhara.engine.candidates import Candidate, Direction, Source
from naqhara.engine.languages.table import ARABIC, LANGUAGES
from naqhara.engine.lexicon.lexicon import Lexicon
from naqhara.engine.lexicon.prior import NamePrior
from naqhara.engine.model.queries import Hypothesis
from naqhara.engine.proposals.compounds import is_made_up, leading
from naqhara.engine.proposals.evidence import Tallies, Witness, arabic_tallies, latin_tallies, may_be_arabic, no_tallies
from naqhara.engine.proposals.preferences import OPENINGS, with_listed, with_opening
from naqhara.engine.proposals.ranking import Floats, Options, Ranker
from naqhara.engine.proposals.request import Ask, Convention, convention_for, with_languages
from naqhara.engine.text.countries import PERSIAN_AND_URDU
from naqhara.engine.text.keys import unaccented
from naqhara.engine.text.parts.rules import ENDINGS

_LOCAL_USAGE = 5
_SOURCES = np.array([Source.MODEL, Source.RULE, Source.ATTESTED, Source.ATTESTED], dtype=object)


@dataclass(frozen=True)
class Reranker:
    """Gathers each part's competing spellings with their features, and orders them. Its requests have languages."""

    direction: Direction
    lexicon: Lexicon
    convention: Convention

    def table(
        self, asks: Sequence[Ask], found: Sequence[Sequence[Hypothesis]], prefix: str = ""
    ) -> tuple[Options, Floats]:
        """The spellings in competition, all starting with `prefix`, and their features."""
        into_arabic = self.direction is Direction.TO_ARABIC
        evidence = list(map(self.tallies, asks))
        if not into_arabic and self.convention == "english" and prefix.isascii():
            found, evidence = list(map(_unaccented, found)), list(map(_unaccented_tallies, evidence))
        for tallies in filter(None, evidence):
            for text in [text for text in tallies if not text.startswith(prefix) or is_made_up(self.lexicon, text)]:
                del tallies[text]
        options = Options.gather(found, evidence)
        names = self.lexicon.latin_names, self.lexicon.arabic_names
        own_script, known = names if into_arabic else names[::-1]
        renown = np.log1p(np.array([known.get(text, 0) for text in options.texts], np.float32)) / 2
        usual = with_languages([Ask(ask.key) for ask in asks])
        facts = [
            (
                len(key),
                may_be_arabic(said),
                said[0] == alone.languages[0],
                key in own_script,
                said[0] == ARABIC,
                len(said),
                bool(country),
            )
            for (key, country, _, said), alone in zip(asks, usual, strict=True)
        ]
        asked, *context = np.array(facts, np.float32).reshape(-1, 7)[options.owners].T
        lengths = np.fromiter(map(len, options.texts), np.float32) / asked
        priors = [renown, np.sign(renown), asked / 8, lengths, *context]
        if not into_arabic:
            priors.append(options.behind_best(_prior(self.lexicon).logps(options.texts)) / 2)
        return options, options.features(priors, context[:3])

    def rank(
        self, ranker: Ranker, asks: Sequence[Ask], found: Sequence[Sequence[Hypothesis]], top: int, prefix: str = ""
    ) -> list[list[Candidate]]:
        """Each part's `top` candidates, best first."""
        options, features = self.table(asks, found, prefix)
        chances = ranker.probabilities(features, options.starts)
        chances[options.starts] = -1
        owners, texts = options.owners, np.array(options.texts, dtype=object)
        # Ola only sounds like الله.
        chances[[row for row in np.flatnonzero(texts == "الله") if asks[owners[row]].key not in ENDINGS]] = -1
        order = np.lexsort((-chances, owners))
        order = order[(np.arange(len(order)) - options.starts[owners] < top) & (chances[order] >= 0)]
        sources = _SOURCES[(2 * options.attested + options.tallies[:, Witness.LABELLED :].any(axis=1))[order]]
        rows = zip(texts[order].tolist(), chances[order].tolist(), sources.tolist(), strict=True)
        candidates = list(map(partial(tuple.__new__, Candidate), rows))
        ends = np.bincount(owners[order], minlength=len(asks)).cumsum().tolist()
        ranked = [candidates[start:end] for start, end in pairwise([0, *ends])]
        if self.direction is Direction.TO_ARABIC:
            local = np.add.reduceat(options.tallies[:, Witness.LOCAL], options.starts).tolist()
            known = np.logical_or.reduceat(options.attested, options.starts).tolist()
            for index, (key, country, _, languages) in enumerate(asks):
                if key.startswith(OPENINGS):
                    ranked[index] = with_opening(key, ranked[index])
                # An Arab country's own usage outweighs the list, which is written for the Gulf.
                listed = LANGUAGES[languages[0]].everyday and self.lexicon.everyday.spellings(key)
                if listed and (local[index] < _LOCAL_USAGE or country in PERSIAN_AND_URDU):
                    ranked[index] = with_listed(listed, ranked[index])
                elif not known[index] and may_be_arabic(languages) and (certain := leading(self.lexicon, key, country)):
                    ranked[index] = with_listed(certain, ranked[index])
        return ranked

    def tallies(self, ask: Ask) -> Tallies:
        """The lexicon's evidence about a part, whose key is as the network reads it."""
        if self.direction is Direction.TO_ARABIC:
            return arabic_tallies(self.lexicon, ask)
        return latin_tallies(self.lexicon, ask, convention_for(self.convention, ask.country) == "french")


@lru_cache(maxsize=1)
def _prior(lexicon: Lexicon) -> NamePrior:
    return NamePrior(lexicon.latin_names)


def _unaccented(found: Sequence[Hypothesis]) -> Sequence[Hypothesis]:
    if all(text.isascii() for text, _ in found):
        return found
    chances: defaultdict[str, float] = defaultdict(float)
    for text, logp in found:
        chances[unaccented(text)] += exp(logp)
    return [Hypothesis(text, log(chance)) for text, chance in chances.items() if chance]


def _unaccented_tallies(tallies: Tallies) -> Tallies:
    if all(map(str.isascii, tallies)):
        return tallies
    merged = no_tallies()
    for text, tally in tallies.items():
        merged[unaccented(text)] = list(map(add, merged[unaccented(text)], tally))
    return merged
