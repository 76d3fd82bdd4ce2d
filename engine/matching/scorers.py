"""Word similarity scorers: the networks, or a string measure."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import exp, inf, log, sqrt

from rapidfuzz.distance import OSA

from naqhara.engine.candidates import Candidate, Direction
from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.matching.bearers import Bearers
from naqhara.engine.matching.letters import letter_cost
from naqhara.engine.matching.measures import Measure
from naqhara.engine.matching.units import is_arabic, standard
from naqhara.engine.model.queries import Query
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.text.arabic.restoration import Restorer
from naqhara.engine.text.keys import loose_key, search_key
from naqhara.engine.text.parts import Kind, kind_of
from naqhara.engine.text.scripts import direction_from, script_of
from naqhara.engine.vowels.knowledge import spelled_out

Pair = tuple[str, str]

# Costs are in nats.
_SHARES = (0.35, 0.5, 0.15)
"""Of the cost of the Arabic given the Latin, the Latin given the Arabic, and the letter table's."""
_LOOSE_COST = 0.7
"""For differing from a spelling in hamza, last letter or spacing alone."""
_REVERSE_EXCESS = 6.0
"""The reverse cost exceeds the forward one by no more than this: Md is محمد, though no network would write it."""
_HOPELESS = 0.06
"""The networks are not asked about words that the letter table finds less alike than this."""
_NETWORK_BEARERS = 30
"""A network's opinion counts as much as this many bearers in the lexicon."""
_LEAST_PROPOSAL = 0.03
"""A proposal with less than this share of the first one's chance is ignored."""
_USUAL_SHARE = 0.1
"""Two common words are one name if this share of either's bearers has the other. Rarer pairs are mostly errors."""
_UNUSUAL_POWER = 2
"""How fast likeness falls below that share. One Amr in 25 is typed عمر, which is Omar."""
_SAME_SOUND = 0.95
"""The likeness of an abbreviation and its name, and of two Arabic spellings of the same sounds."""
_OTHER_NAME = 0.4
"""The most that two common Arabic names have: حسن and حسان are both Hassan."""

_restore = Restorer(()).restore


class MeasureScorer:
    """Word similarity by a string measure alone."""

    def __init__(self, measure: Measure) -> None:
        self._measure = measure

    def spellings(self, words: Sequence[str]) -> list[list[str]]:
        """For each word, the spellings in the other script under which the index also looks for it."""
        return [[] for _ in words]

    def likeness(self, pairs: Sequence[Pair]) -> list[float]:
        """How alike each two words are, from 0 to 1."""
        return [self._measure(*pair) for pair in pairs]


class ModelScorer:
    """Word similarity by the networks: across scripts as transliterations, and within one by shared spellings."""

    def __init__(self, bearers: Bearers, device: str = "auto") -> None:
        self._bearers = bearers
        self._proposers = {way: Proposer(way, device=device, lexicon=bearers.lexicon) for way in Direction}
        self._proposed: dict[str, list[Candidate]] = {}

    def spellings(self, words: Sequence[str]) -> list[list[str]]:
        self._propose(words)
        # From Morocco to the Gulf, ق is said and written as g.
        return [
            [c.text.lower() for c in self._proposed[word]] + [word.replace("g", "q")] * ("g" in word) for word in words
        ]

    def likeness(self, pairs: Sequence[Pair]) -> list[float]:
        readable = [pair for pair in pairs if _is_readable(pair[0]) and _is_readable(pair[1])]
        across = [pair for pair in readable if is_arabic(pair[0]) != is_arabic(pair[1])]
        found = dict(zip(across, self._across(across), strict=True))
        within = [pair for pair in readable if pair not in found and search_key(pair[0]) != search_key(pair[1])]
        self._propose(word for pair in within for word in pair)
        found |= {pair: self._within(*pair) for pair in within}
        return [found[pair] if pair in found else _mistyped(*pair) for pair in pairs]

    def _propose(self, words: Iterable[str]) -> None:
        new = [word for word in dict.fromkeys(words) if word not in self._proposed]
        for direction, proposer in self._proposers.items():
            if asked := [word for word in new if direction_from(script_of(word)) is direction]:
                for word, found in zip(asked, proposer.parts(list(map(standard, asked))), strict=True):
                    self._proposed[word] = [c for c in found if c.score > _LEAST_PROPOSAL * found[0].score]

    def _across(self, pairs: Sequence[Pair]) -> list[float]:
        ordered = [(other, standard(one)) if is_arabic(one) else (one, standard(other)) for one, other in pairs]
        self._propose(latin for latin, _ in ordered if kind_of(latin) is not Kind.NAME)
        costs = {pair: letter_cost(*pair) for pair in ordered}
        hopeful = [
            (latin, arabic)
            for (latin, arabic), cost in costs.items()
            if _from_cost(cost, latin) >= _HOPELESS
            or self._proposal(latin, arabic) > -inf
            or self._bearers.of_pair(latin, arabic)
        ]
        if hopeful:
            # Lists often leave out hamza and write ة and ى as ه and ي. The networks expect them in full.
            full = [(latin, _restore(latin, arabic, folded=True)) for latin, arabic in hopeful]
            forward = self._scores(Direction.TO_ARABIC, full)
            reverse = self._scores(Direction.TO_LATIN, [(arabic, latin) for latin, arabic in full])
            for pair, in_full, *logps in zip(hopeful, full, forward, reverse, strict=True):
                loose = _LOOSE_COST * (pair != in_full)
                costs[pair] = self._cost(*pair, logps[0] - loose, logps[1], costs[pair])
        return [self._likeness_across(*pair, costs[pair]) for pair in ordered]

    def _likeness_across(self, latin: str, arabic: str, cost: float) -> float:
        alike = _from_cost(cost, latin)
        if kind_of(latin) in (Kind.ABBREVIATION, Kind.PARTICLE) and self._proposal(latin, arabic) > -inf:
            return max(alike, _SAME_SOUND)
        if self._bearers.are_common(latin, arabic) and _sounds(arabic) not in map(_sounds, self._usual(latin)):
            fewer = min(self._bearers.of(latin), self._bearers.of(arabic))
            return alike * min((self._bearers.of_pair(latin, arabic) + 1) / fewer / _USUAL_SHARE, 1) ** _UNUSUAL_POWER
        return alike

    def _usual(self, latin: str) -> list[str]:
        spellings = self._bearers.lexicon.arabic(latin).items()
        return [text for text, count in spellings if count >= _USUAL_SHARE * self._bearers.of(latin)]

    def _scores(self, direction: Direction, pairs: Sequence[Pair]) -> list[float]:
        return self._proposers[direction].speller.score([Query(word) for word, _ in pairs], [text for _, text in pairs])

    def _proposal(self, latin: str, arabic: str) -> float:
        """The logarithm of the chance with which this spelling was proposed, if it was."""
        key = loose_key(arabic)
        found = (c for c in self._proposed.get(latin, ()) if loose_key(c.text) == key)
        return max((log(chance) - _LOOSE_COST * (text != arabic) for text, chance, _ in found), default=-inf)

    def _cost(self, latin: str, arabic: str, forward: float, reverse: float, letters: float) -> float:
        """The networks' opinions once the lexicon has had its say."""
        bearers = self._bearers.of_pair(latin, arabic)
        forward = max(_with_lexicon(forward, bearers, self._bearers.of(latin)), self._proposal(latin, arabic))
        reverse = max(_with_lexicon(reverse, bearers, self._bearers.of(arabic)), forward - _REVERSE_EXCESS)
        costs = -forward, -reverse, min(letters, 2 * _REVERSE_EXCESS - forward)
        return max(sum(share * cost for share, cost in zip(_SHARES, costs, strict=True)), 0)

    def _within(self, one: str, other: str) -> float:
        """The Bhattacharyya coefficient of their spellings in the other script; letters in common break ties."""
        ours, theirs = self._shares(one), self._shares(other)
        shared = sum(sqrt(share * theirs[key]) for key, share in ours.items())
        alike = sqrt(shared) * (0.88 + 0.1 * OSA.normalized_similarity(one, other))
        if is_arabic(one) and _sounds(one) == _sounds(other):
            return max(alike, _SAME_SOUND)
        if not self._bearers.are_common(one, other):
            return max(alike, _mistyped(one, other))
        return max(alike * (_OTHER_NAME if is_arabic(one) else sqrt(shared)), _OTHER_NAME * _mistyped(one, other))

    def _shares(self, word: str) -> dict[str, float]:
        total = sum(candidate.score for candidate in self._proposed[word])
        shares: defaultdict[str, float] = defaultdict(float)
        for text, chance, _ in self._proposed[word]:
            shares[search_key(text) if is_arabic(word) else _sounds(text)] += chance / total
        return shares


def _sounds(arabic: str) -> str:
    """A key that داود shares with داوود, and سارة with سارا."""
    return search_key(re.sub("[ةهى]$", "ا", " ".join(map(spelled_out, arabic.split()))))


@lru_cache(maxsize=1 << 16)
def _is_readable(word: str) -> bool:
    return kind_of(word, direction_from(script_of(word))) is not Kind.UNREADABLE and len(standard(word)) <= LONGEST_TEXT


def _with_lexicon(logp: float, bearers: float, total: float) -> float:
    return log((bearers + _NETWORK_BEARERS * exp(max(logp, -100))) / (total + _NETWORK_BEARERS))


def _from_cost(cost: float, latin: str) -> float:
    """A half at what a strained spelling of a word of this length costs."""
    return float(1 / (1 + (cost / (5 + 0.4 * len(latin))) ** 2.5))


def _mistyped(one: str, other: str) -> float:
    """A slip of the finger follows no spelling convention, and matters less in a long word."""
    return 1.0 if one == other else 0.99 * OSA.normalized_similarity(search_key(one), search_key(other)) ** 2.5
