"""Word alignment of names: which Arabic words of a translation spell each capitalised word of its source."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import inf, log
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.mining import cues
from naqhara.engine.mining.arabic_words import Stem, stems_of
from naqhara.engine.mining.latin_words import LatinPart
from naqhara.engine.mining.spelling_model import shipped_spelling_model
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import rules
from naqhara.engine.text.skeletons import skeleton

# Costs and gains are in nats.
_LETTER = 2.6
"""What a letter of any Arabic word costs. A spelling gains what it costs less than that as the name's."""
_LEAST_GAIN = 2.0
_BESIDE = 5.0
"""The gain of standing next to the spelling of the neighbouring part."""
_SPACE = 3.0
"""The cost of writing one Latin word as two Arabic ones, as Jinping is."""
_ARTICLE = 3.5
"""Of an article that the Latin lacks: Assad is الأسد. It costs double if nobody is known to be called so."""
_FUNCTION_WORD = 6.0
_RIVAL = 2.5
"""A word that another name explains better by this much is that name's."""
_CLOSE = 3.0
"""A spelling of one word that costs no more is not sought in two."""
_EXPECTED = 5.0
"""The most that a spelling may cost if it is to be sought inside a longer word."""
_MOST_OPTIONS = 6
_REACH = 150
"""The most words by which a name may have moved in a long paragraph."""
_ARTICLE_FIRST = re.compile("[ae]l[ -]", re.IGNORECASE)
_FATHER = re.compile("^([أا]ب)[يا](?= )")


class Spelled(NamedTuple):
    """A Latin part with the Arabic words, from one up to another, that spell it."""

    part: LatinPart
    spelling: str
    start: int
    end: int
    gain: float
    attached: bool
    """Whether a conjunction or preposition was taken off."""
    parted: bool
    """Whether an everyday word such as من stands before it, where a name would have an initial or a particle."""


_Start = tuple[int, Stem, int]
"""A word's place, one of its stems, and how many letters of an article are passed over in that."""


class _Reading(NamedTuple):
    cost: float
    start: int
    end: int
    stem: Stem


class _Sought(NamedTuple):
    skeleton: str
    slack: int
    first_letters: frozenset[str]
    attested: dict[str, float]
    """The costs of the Arabic search keys that the lexicon gives it."""


@lru_cache(maxsize=1 << 16)
def _sought(key: str) -> _Sought:
    lexicon = shipped_lexicon()
    counts = lexicon.arabic(key)
    total = sum(counts.values())
    attested = {search_key(text): 1 + log(total / count) for text, count in reversed(counts.items())}
    listed = [*lexicon.everyday.spellings(key), *rules.ABBREVIATIONS.get(key, ())]
    attested |= dict.fromkeys(map(search_key, listed), 1.0)
    letters = shipped_spelling_model().first_letters(key) | {text[0] for text in attested if text}
    bones = skeleton(key)
    return _Sought(bones, 1 if len(bones) < 3 else 2 if len(bones) < 7 else 3, letters, attested)


@lru_cache(maxsize=1 << 19)
def _cost(latin: str, arabic: str) -> float:
    return min(shipped_spelling_model().cost(latin, arabic), _sought(latin).attested.get(arabic, inf))


def _stem_cost(part: LatinPart, stem: Stem, article: int) -> float:
    """What a stem costs as a part's spelling. Most are ruled out by their consonants, before any alignment."""
    key, sought, letters = part.key, _sought(part.key), stem.key[article:]
    if letters not in sought.attested:
        bones = skeleton(letters) if article else stem.skeleton
        if len(letters) > len(key) + 4 or Levenshtein.distance(bones, sought.skeleton) > sought.slack:
            return inf
        if letters.startswith("ال") and _ARTICLE_FIRST.match(part.text):
            key, letters = key[2:], letters[2:]
    if article:
        return _cost(key, letters) + stem.cost + _ARTICLE * (1 if _is_known(stem.text) else 2)
    return _cost(key, letters) + stem.cost


@lru_cache(maxsize=1 << 16)
def _is_known(arabic: str) -> bool:
    return bool(shipped_lexicon().written_like(arabic))


@lru_cache(maxsize=1 << 16)
def expected_spellings(key: str) -> list[str]:
    """The Arabic search keys that a Latin one is most likely to have, the longest first."""
    known = {*_sought(key).attested, *shipped_spelling_model().likeliest(key, 8)}
    return sorted((text for text in known if _cost(key, text) < _EXPECTED), key=lambda text: (-len(text), text))


class ArabicSentence:
    """The Arabic side of a sentence pair, in which names' spellings are looked up by their first letter."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = list(map(stems_of, words))
        """The stems of each word, the whole word first."""
        self._by_letter: defaultdict[str, list[_Start]] = defaultdict(list)
        for place, stems in enumerate(self.words):
            for stem in stems:
                self._by_letter[stem.key[:1]].append((place, stem, 0))
                if len(stem.key) > 4 and stem.key.startswith("ال"):
                    self._by_letter[stem.key[2]].append((place, stem, 2))

    def spell(self, runs: Sequence[Sequence[LatinPart]], length: int) -> Iterator[list[Spelled]]:
        """The spellings of each run's parts, for those that have one. The Latin sentence has `length` tokens."""
        options = [[self._options(run, index, length) for index in range(len(run))] for run in runs]
        best: dict[int, Spelled] = {}
        for option in (option for run in options for part in run for option in part):
            if option.end == option.start + 1 and option.gain > best.setdefault(option.start, option).gain:
                best[option.start] = option

        def is_free(option: Spelled) -> bool:
            rival = best.get(option.start, option)
            return rival.gain - option.gain < _RIVAL or rival.part.key == option.part.key

        for run in options:
            yield _best_chain([list(filter(is_free, part)) for part in run])

    def _options(self, run: Sequence[LatinPart], index: int, length: int) -> list[Spelled]:
        part = run[index]
        if not part.sought:
            return []
        expected = part.start * len(self.words) / length
        found = self._spellings(part, expected, len(run) > 1)
        if index and run[index - 1].key in cues.PARTICLES:
            # De Gaulle is often ديغول.
            before = run[index - 1]
            text = before.text + " " * before.text[-1].isalpha() + part.text
            whole = part._replace(text=text, key=before.key + part.key, start=before.start)
            alone = max((option.gain for option in found), default=0)
            fused = self._spellings(whole, expected, False)
            found += [option for option in fused if " " not in option.spelling and option.gain > alone + _RIVAL]
        return found

    def _spellings(self, part: LatinPart, expected: float, accompanied: bool) -> list[Spelled]:
        """The words, or runs of words, that may spell a part which is `expected` at about this word."""
        starts = [entry for letter in sorted(_sought(part.key).first_letters) for entry in self._near(letter, expected)]
        readings = list(self._in_one_word(part, starts))
        spaces = part.text.count(" ") + part.text.count("-")
        if spaces or (len(part.key) > 4 and all(each.cost > _CLOSE + each.stem.cost for each in readings)):
            readings += self._in_several_words(part, starts, spaces)
        found: dict[tuple[int, int], Spelled] = {}
        for cost, start, end, stem in sorted(readings):
            letters = sum(len(stems[0].key) for stems in self.words[start:end])
            gain = _LETTER * min(letters, len(part.key) + 2) - cost - abs(start - expected) / (len(self.words) + 10)
            if gain > _LEAST_GAIN - _BESIDE * accompanied and (start, end) not in found:
                text = _FATHER.sub(r"\1و", stem.text) if part.key.startswith(("abu", "abo")) else stem.text
                parted = start > 0 and self.words[start - 1][0].text in cues.ARABIC_FUNCTION_WORDS
                found[start, end] = Spelled(part, text, start, end, gain, stem.cost > 0, parted)
        return sorted(found.values(), key=lambda option: -option.gain)[:_MOST_OPTIONS]

    def _in_one_word(self, part: LatinPart, starts: Sequence[_Start]) -> Iterator[_Reading]:
        attested = _sought(part.key).attested
        for place, stem, article in starts:
            if stem.key[-1] == "ا" and stem.key[:-1] in attested and stem.key not in attested:
                stem = stem._replace(text=stem.text[:-1], key=stem.key[:-1])  # The accusative محمدا.
            if (cost := _stem_cost(part, stem, article)) < inf:
                everyday = not cues.ARABIC_FUNCTION_WORDS.isdisjoint((stem.text, self.words[place][0].text))
                yield _Reading(cost + _FUNCTION_WORD * everyday, place, place + 1, stem)

    def _in_several_words(self, part: LatinPart, starts: Sequence[_Start], spaces: int) -> Iterator[_Reading]:
        sought = _sought(part.key)
        for place, stem, article in starts:
            for end in range(place + 2, min(place + 1 + max(spaces, 1), len(self.words)) + 1):
                if article or len(stem.key) > len(part.key):
                    break
                stem = _followed(stem, self.words[end - 1][0])
                if (cost := _stem_cost(part, stem, 0)) < inf:
                    yield _Reading(cost + _SPACE * (not spaces and stem.key not in sought.attested), place, end, stem)

    def _near(self, letter: str, expected: float) -> Sequence[_Start]:
        entries = self._by_letter.get(letter, [])
        if len(self.words) <= _REACH:
            return entries
        return entries[bisect_left(entries, (expected - _REACH,)) : bisect_left(entries, (expected + _REACH,))]


def _followed(stem: Stem, word: Stem) -> Stem:
    return Stem(f"{stem.text} {word.text}", stem.key + word.key, stem.skeleton + word.skeleton.lstrip("AWY"), stem.cost)


def are_beside(one: Spelled, other: Spelled) -> bool:
    """Whether the spellings of two parts, in their Latin order, stand together as those of one name do.

    Initials and particles may come between, and a surname that was written first may have gone last.
    """
    between = other.part.start - one.part.end
    if other.start >= one.end:
        return other.start - one.end <= between * (not other.parted) and not other.attached
    return not between and other.end == one.start and not one.attached


def _best_chain(options: Sequence[Sequence[Spelled]]) -> list[Spelled]:
    """At most one option of each part, with the most gain in all (Viterbi)."""
    chains: list[tuple[float, list[Spelled]]] = [(0.0, [])]
    for part in options:
        longer = []
        for option in part:
            steps = ((total + _step(chain, option), chain) for total, chain in chains)
            total, chain = max(steps, key=lambda step: step[0])
            longer.append((total, [*chain, option]))
        chains += longer
    return max(chains, key=lambda chain: chain[0])[1]


def _step(chain: Sequence[Spelled], option: Spelled) -> float:
    if any(option.start < other.end and other.start < option.end for other in chain):
        return -inf
    if chain and option.part.start < chain[-1].part.end:
        return -inf
    if not chain or not are_beside(chain[-1], option):
        return option.gain - _LEAST_GAIN
    return option.gain - _LEAST_GAIN + (_BESIDE if option.start > chain[-1].start else _BESIDE / 2)
