"""Tokenizing an Arabic sentence, and taking attached conjunctions and prepositions off its words."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from naqhara.engine.mining import cues
from naqhara.engine.text.cleaning import MARKS, without_marks
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.skeletons import skeleton

_WORD = re.compile(f"[\u0621-\u064a\u0671-\u06d3][\u0621-\u064a\u0671-\u06d3{MARKS}]*")
_ACCUSATIVE = re.compile("\u064b\u0651?ا$|ا\u064b$")
_AFFIXES = re.compile("[وف]?(?:[بك]?ال|لل)|[او]?[ني]?ي(?:ة|ين|ون|ات|ان|تين)|ستان")
_SHORTEST_GLUED = 4
_CONJUNCTIONS = {"": 0.0, "و": 3.0, "ف": 6.0}
_PREPOSITIONS = {"": 0.0, "ل": 3.5, "ب": 4.0, "ك": 6.5}
"""What each costs before a name, in nats."""


class Stem(NamedTuple):
    """A word as it would be without some attached letters, perhaps none."""

    text: str
    key: str
    skeleton: str
    cost: float
    """Of those letters."""


def words_in(sentence: str) -> list[str]:
    """A clean sentence's Arabic words, with their vowel signs."""
    return _WORD.findall(sentence)


def unglued(words: list[str], spellings: Sequence[str]) -> list[str]:
    """The words, with the first of these search keys that has lost the space beside it set apart again.

    Text that comes out of a word processor or a PDF often has such faults. What is left on either side must be
    long enough for a word, so that الحسينية keeps its حسين.
    """
    long = [(place, bare) for place, word in enumerate(words) if len(word) > 5 for bare in [stems_of(word)[0]]]
    for spelling in spellings:
        for place, word in long:
            start = word.key.find(spelling)
            if start < 0 or len(spelling) < _SHORTEST_GLUED:
                continue
            ends = [end for end, letter in enumerate(word.text) if search_key(letter)]
            start, end = ends[start], ends[start + len(spelling) - 1] + 1
            before, after = word.text[:start], word.text[end:]
            if (before or after) and _is_a_word(before) and _is_a_word(after):
                return [*words[:place], *filter(None, (before, word.text[start:end], after)), *words[place + 1 :]]
    return words


def _is_a_word(text: str) -> bool:
    return not text or text in cues.ARABIC_FUNCTION_WORDS or (len(text) > 2 and not _AFFIXES.fullmatch(text))


@lru_cache(maxsize=1 << 17)
def stems_of(word: str) -> tuple[Stem, ...]:
    """The word itself, then each thing that it may be: بلال may be لال, and only the Latin name can tell."""
    word = without_marks(_ACCUSATIVE.sub("", word)) or word
    costs = {word: 0.0}
    for conjunction, first in _CONJUNCTIONS.items():
        for preposition, second in _PREPOSITIONS.items():
            attached = conjunction + preposition
            if word.startswith(attached) and len(rest := word[len(attached) :]) > 1:
                costs.setdefault(rest, first + second)
                if preposition == "ل" and rest[0] == "ل":
                    # The article loses its alef after ل, and its lam too before a third: للمنصوري, لليثي.
                    costs.setdefault(f"ا{rest}", first + second)
                    costs.setdefault(f"ال{rest}", first + second + 1)
    return tuple(Stem(text, search_key(text), skeleton(text), cost) for text, cost in costs.items())
