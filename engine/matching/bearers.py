"""Name frequencies from the lexicon: how many people bear a word, and how they spell it in the other script."""

from collections import Counter
from math import log1p

from naqhara.engine.lexicon.lexicon import Lexicon
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.scripts import Script, script_of

_COMMON = 20
"""A word with this many bearers is a name in its own right, and no slip of the finger."""


class Bearers:
    """A lexicon's counts, for words in either script."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._totals: dict[str, float] = {}
        self._by_arabic: dict[str, Counter[str]] = {}

    def of(self, word: str) -> float:
        """The bearers of one word."""
        if word not in self._totals:
            spellings = self.lexicon.latin if script_of(word) is Script.ARABIC else self.lexicon.arabic
            self._totals[word] = sum(spellings(word).values())
        return self._totals[word]

    def of_pair(self, latin: str, arabic: str) -> float:
        """Those who write their name in these two ways."""
        if latin not in self._by_arabic:
            self._by_arabic[latin] = Counter()
            for text, count in self.lexicon.arabic(latin).items():
                self._by_arabic[latin][search_key(text)] += round(count)
        return self._by_arabic[latin][search_key(arabic)]

    def are_common(self, one: str, other: str) -> bool:
        """Whether both are well-known names."""
        return min(self.of(one), self.of(other)) >= _COMMON

    def rarity(self, word: str) -> float:
        """From 1 for a name that the lexicon lacks down to about a half for محمد."""
        return 1 / (1 + 0.15 * log1p(self.of(word) / 10))
