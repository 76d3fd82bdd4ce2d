"""Word features: the evidence that two words are spellings of one name, in one script or two."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from math import log, sqrt
from operator import eq

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel, Postfix, Prefix

from naqhara.engine.candidates import Direction
from naqhara.engine.lexicon.sound_key import sound_key
from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.matching.bearers import BearerCounts
from naqhara.engine.matching.index import outline
from naqhara.engine.matching.letters import ACROSS, letter_costs
from naqhara.engine.matching.units import Floats, is_arabic, standard
from naqhara.engine.model.queries import Query
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.text.arabic.restoration import Restorer
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import Kind, kind_of, rules
from naqhara.engine.text.scripts import direction_from, script_of
from naqhara.engine.text.skeletons import skeleton
from naqhara.engine.vowels.knowledge import spelled_out

Pair = tuple[str, str]

_LEAST_PROPOSAL = 0.02
"""A proposal with less than this share of the first one's chance is ignored."""
_LEAST_LOGP = -30.0
_COMMON = 20
"""A word with this many bearers is a name in its own right, and no slip of the finger."""
_USUAL_SHARE = 0.06
"""One Amr in 25 is typed عمر, which is Omar."""
_LEAST_OVERLAP = 0.35
_SHORT_FORMS = {key: set(map(search_key, texts)) for key, texts in (rules.PARTICLES | rules.ABBREVIATIONS).items()}

_restore = Restorer(()).restore


def scripts_of(pair: Pair) -> str:
    """Which scripts two words are in, by the names of the letter tables."""
    ours, theirs = map(is_arabic, pair)
    return ACROSS if ours != theirs else "arabic" if ours else "latin"


class WordEvidence:
    """What letters, the lexicon and the networks say about words. Each word is spelled once."""

    def __init__(self, bearers: BearerCounts, device: str = "auto") -> None:
        self.bearers = bearers
        self._proposers = {way: Proposer(way, device=device, lexicon=bearers.lexicon) for way in Direction}
        self._proposed: dict[str, dict[str, float]] = {}

    def spellings(self, words: Sequence[str]) -> list[list[str]]:
        """Each word's likely spellings in the other script."""
        self._propose(words)
        return [list(self._proposed[word]) for word in words]

    def features(self, pairs: Sequence[Pair], rough: Floats) -> Floats:
        """[pair, feature], for pairs of a query's word and a list's that all have the same `scripts_of`."""
        scripts = scripts_of(pairs[0])
        ours, theirs = ([standard(word) for word in side] for side in zip(*pairs, strict=True))
        costs = letter_costs(list(zip(ours, theirs, strict=True)))
        lengths = np.array([list(map(len, ours)), list(map(len, theirs))])
        bearers = np.log1p([list(map(self.bearers.of, ours)), list(map(self.bearers.of, theirs))])
        shortest = np.min([[len(skeleton(word)) for word in side] for side in (ours, theirs)], axis=0).clip(3)
        columns = [
            np.ones(len(pairs)),
            rough * 4 - 3,
            np.log1p(costs),
            np.minimum(costs / np.maximum(lengths.max(axis=0), 1), 5),
            *np.log(np.sort(lengths, axis=0) + 1),
            *np.sort(bearers, axis=0) / 2,
            np.minimum(_measured(OSA.distance, skeleton, ours, theirs), 3),
            _measured(Prefix.normalized_similarity, skeleton, ours, theirs),
            _measured(Postfix.normalized_similarity, skeleton, ours, theirs),
            _measured(Prefix.similarity, skeleton, ours, theirs) >= shortest,
            _measured(Postfix.similarity, skeleton, ours, theirs) >= shortest,
            _measured(Indel.normalized_similarity, outline, ours, theirs) * 4 - 3,
            np.array([pair != both for pair, both in zip(pairs, zip(ours, theirs, strict=True), strict=True)]),
        ]
        if scripts == ACROSS:
            columns += list(np.array([self._across(*pair) for pair in pairs]).T)
        else:
            columns += [
                np.minimum(_measured(OSA.distance, search_key, ours, theirs), 4),
                _measured(OSA.normalized_similarity, search_key, ours, theirs) * 4 - 3,
                np.array([eq(*map(sounds, pair)) for pair in pairs]),
                np.array([one[:1] == other[:1] for one, other in pairs]),
                np.array([one[-1:] == other[-1:] for one, other in pairs]),
            ]
        return np.stack(columns, axis=1, dtype=np.float32)

    def network_features(self, pairs: Sequence[Pair]) -> Floats:
        """[pair, feature]: the costlier evidence, for readable pairs across scripts or in Latin."""
        if scripts_of(pairs[0]) != ACROSS:
            self._propose(word for pair in pairs for word in pair)
            return np.array([self._shared(*pair) for pair in pairs], np.float32)
        ordered = [(other, standard(one)) if is_arabic(one) else (one, standard(other)) for one, other in pairs]
        # Lists often leave out hamza and write ة and ى as ه and ي. The networks expect them in full.
        latin, arabic = zip(*((word, _restore(word, text, folded=True)) for word, text in ordered), strict=True)
        forward = self._proposers[Direction.TO_ARABIC].speller.score(list(map(Query, latin)), arabic)
        reverse = self._proposers[Direction.TO_LATIN].speller.score(list(map(Query, arabic)), latin)
        costs = -np.maximum([forward, reverse], _LEAST_LOGP)
        return np.concatenate([costs / 4, np.log1p(costs)], dtype=np.float32).T

    def are_other_names(self, one: str, other: str) -> bool:
        """Whether two words are each a common name, and their bearers seldom write the one as the other.

        Brothers are called Hassan and Hussein, so no other part may outweigh such a difference.
        """
        if min(self.bearers.of(one), self.bearers.of(other)) < _COMMON or sounds(one) == sounds(other):
            return False
        if is_arabic(one) == is_arabic(other):
            return self.attested_overlap(one, other) < _LEAST_OVERLAP
        return max(self.attested_share(one, other), self.attested_share(other, one)) < _USUAL_SHARE

    def attested_share(self, word: str, spelling: str) -> float:
        """Of a word's bearers, those whose name sounds like this spelling in the other script."""
        return _by_sound(self.bearers.spellings(word)).get(sounds(spelling), 0)

    def attested_overlap(self, one: str, other: str) -> float:
        """How far the attested spellings of two words of one script overlap, from 0 to 1."""
        return _overlap(*(_by_sound(self.bearers.spellings(word)) for word in (one, other)))

    def _propose(self, words: Iterable[str]) -> None:
        new = [word for word in dict.fromkeys(words) if word not in self._proposed]
        for direction, proposer in self._proposers.items():
            if asked := [word for word in new if direction_from(script_of(word)) is direction]:
                for word, found in zip(asked, proposer.parts(list(map(standard, asked))), strict=True):
                    likely = (each for each in found if each.score > _LEAST_PROPOSAL * found[0].score)
                    self._proposed[word] = {each.text.lower(): each.score for each in likely}

    def _across(self, ours: str, theirs: str) -> tuple[float, ...]:
        """How near the list's word is to what was proposed for the query's, and how many bearers have both."""
        latin, arabic = (theirs, standard(ours)) if is_arabic(ours) else (ours, standard(theirs))
        key, chance, edits = _key(standard(theirs)), 0.0, 3
        for text, score in self._proposed.get(ours, {}).items():
            edits = min(edits, distance := OSA.distance(key, _key(text)))
            chance += score * (not distance)
        both = self.bearers.of_pair(latin, arabic)
        shares = (log((both + 0.5) / (self.bearers.of(word) + 1)) / 2 for word in (latin, arabic))
        listed = latin in _SHORT_FORMS and search_key(arabic) in _SHORT_FORMS[latin]
        chance, edits = (1.0, 0) if listed else (chance, edits)
        return (
            log(chance + 1e-3) / 2,
            chance,
            edits,
            log(both + 1),
            both > 0,
            *shares,
            is_arabic(ours),
            ours in self._proposed,
        )

    def _shared(self, one: str, other: str) -> tuple[float, ...]:
        """How far two Latin words' Arabic spellings overlap, and how alike the likeliest are."""
        ours, theirs = _by_sound(self._proposed[one]), _by_sound(self._proposed[other])
        shared = _overlap(ours, theirs)
        firsts = (next(iter(shares), "") for shares in (ours, theirs))
        return 2 * shared, log(shared + 0.01) / 2, min(OSA.distance(*firsts), 3)


def _by_sound(spellings: Mapping[str, float]) -> dict[str, float]:
    """The share of each sound among a word's weighted spellings."""
    total = sum(spellings.values())
    shares: defaultdict[str, float] = defaultdict(float)
    for text, weight in spellings.items():
        shares[sounds(text)] += weight / total
    return shares


def _overlap(ours: Mapping[str, float], theirs: Mapping[str, float]) -> float:
    """The Bhattacharyya coefficient."""
    return sum(sqrt(share * theirs.get(key, 0)) for key, share in ours.items())


def _measured(measure: Callable[..., float], key: Callable[[str], str], ours: list[str], theirs: list[str]) -> Floats:
    return np.asarray(process.cpdist(list(map(key, ours)), list(map(key, theirs)), scorer=measure, dtype=np.float32))


def _key(word: str) -> str:
    return sounds(word) if is_arabic(word) else search_key(word)


@lru_cache(maxsize=1 << 16)
def sounds(word: str) -> str:
    """A key that داود shares with داوود, سارة with سارا, and Rachid with Rasheed."""
    if not is_arabic(word):
        return sound_key(word)
    return search_key(re.sub("[ةه]$", "ا", " ".join(map(spelled_out, word.split()))))


@lru_cache(maxsize=1 << 16)
def is_readable(word: str) -> bool:
    """Whether the networks can be asked about a word."""
    return kind_of(word, direction_from(script_of(word))) is not Kind.UNREADABLE and len(standard(word)) <= LONGEST_TEXT
