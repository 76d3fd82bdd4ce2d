"""Name frequencies from the lexicon: how many people bear a word, and how they spell it in the other script."""

from collections import Counter

from naqhara.engine.lexicon.lexicon import Lexicon
from naqhara.engine.matching.units import is_arabic, standard
from naqhara.engine.text.keys import search_key


class BearerCounts:
    """A lexicon's counts, for words in either script."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._spellings: dict[str, dict[str, float]] = {}
        self._totals: dict[str, float] = {}
        self._by_arabic: dict[str, Counter[str]] = {}

    def spellings(self, word: str) -> dict[str, float]:
        """A word's attested spellings in the other script, with their bearers."""
        if word not in self._spellings:
            self._spellings[word] = self.lexicon.latin(standard(word)) if is_arabic(word) else self.lexicon.arabic(word)
        return self._spellings[word]

    def of(self, word: str) -> float:
        """The bearers of one word."""
        if word not in self._totals:
            self._totals[word] = sum(self.spellings(word).values())
        return self._totals[word]

    def of_pair(self, latin: str, arabic: str) -> float:
        """Those who write their name in these two ways."""
        if latin not in self._by_arabic:
            self._by_arabic[latin] = Counter()
            for text, count in self.spellings(latin).items():
                self._by_arabic[latin][search_key(text)] += round(count)
        return self._by_arabic[latin][search_key(arabic)]
