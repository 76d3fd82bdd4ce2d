"""Vowelizing whole names."""

import re
from collections.abc import Sequence
from functools import cache, cached_property
from math import prod
from typing import TYPE_CHECKING, NamedTuple

from naqhara.engine.formats.rows import Row
from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.text.cleaning import clean
from naqhara.engine.vowels.analogy import Analogy, shipped_analogy
from naqhara.engine.vowels.knowledge import Knowledge, corruption, words_in
from naqhara.engine.vowels.latin_evidence import hear_in_name
from naqhara.engine.vowels.marks import ARABIC_WORD, NONE, base_letters, class_of, is_long, split_marks, write
from naqhara.engine.vowels.ranking import MarkedWord, Ranked, rank
from naqhara.engine.vowels.reliability import shipped_filter

if TYPE_CHECKING:
    from naqhara.engine.model.speller import Speller

EVERY_READING = 100
"""As many readings as the broad mode finds for any word."""


class Reading(NamedTuple):
    """A vowelized name, its probability, and the pattern of each word: "" for one that fits none."""

    text: str
    score: float
    patterns: tuple[str, ...]


class Vowelized(NamedTuple):
    """A name's readings, best first. A name that was rejected has none, and `fault` says why."""

    readings: list[Reading]
    reliability: float = 0.0
    """The probability that the first reading is right in every word."""
    reliable: bool = False
    """Whether every word passed the filter. The others are for a linguist to look at."""
    fault: str = ""
    checked: bool = False
    """A person chose the first reading."""

    @property
    def status(self) -> str:
        """One of "rejected", "checked", "reliable" and "set aside"."""
        return "rejected" if self.fault else "checked" if self.checked else "reliable" if self.reliable else "set aside"

    def with_choice(self, reading: Reading) -> "Vowelized":
        """The name once a person has chosen one of its readings."""
        return self._replace(readings=[reading, *(other for other in self.readings if other != reading)], checked=True)


class _Piece(NamedTuple):
    """A word as it stands in a name."""

    before: str
    letters: str
    word: MarkedWord
    linked: bool
    """The next word's article follows without a space, as in عبدالله, and needs a vowel to lean on."""


class Vowelizer:
    """The knowledge base, the two models and the filter together. The network is loaded when it is first needed."""

    def __init__(
        self,
        speller: "Speller | None" = None,
        *,
        broad: bool = False,
        device: str = "auto",
        analogy: Analogy | None = None,
        knowledge: Knowledge | None = None,
    ) -> None:
        self._given, self._broad, self._device = speller, broad, device
        self._analogy = analogy or shipped_analogy()
        self._knowledge = knowledge or Knowledge()

    @cached_property
    def speller(self) -> "Speller":
        """The vowel network."""
        from naqhara.engine.model.speller import Speller

        return self._given or Speller.shipped("vowels", self._device)

    def names(
        self, names: Sequence[str], latin: Sequence[str] | None = None, top: int = 5, progress: Progress = unwatched
    ) -> list[Vowelized]:
        """Each name's best readings, helped by its spelling in `latin`. Only marks are added to the cleaned name."""
        asked = list(zip(names, latin or [""] * len(names), strict=True))
        pieces = {ask: _pieces(*ask) for ask in dict.fromkeys(asked)}
        faults = {ask: _fault(found) for ask, (found, _) in pieces.items()}
        words = list({piece.word: None for ask, (found, _) in pieces.items() if not faults[ask] for piece in found})
        ranked = dict(zip(words, self.rank(words, progress), strict=True))
        reliability = {word: shipped_filter().reliability(word, readings) for word, readings in ranked.items()}
        spell = cache(lambda letters, word, linked: _spelled(letters, word, linked, ranked[word][:top]))

        def vowelized(found: list[_Piece], tail: str) -> Vowelized:
            readings = [Reading("", 1.0, ())]
            for before, letters, word, linked in found:
                readings = _extended(readings, before, spell(letters, word, linked), top)
            chances = [reliability[piece.word] for piece in found]
            readings = [reading._replace(text=reading.text + tail) for reading in readings]
            return Vowelized(readings, prod(chances), min(chances) >= shipped_filter().threshold)

        results = {ask: Vowelized([], fault=faults[ask]) if faults[ask] else vowelized(*pieces[ask]) for ask in pieces}
        return [results[ask] for ask in asked]

    def rows(self, rows: Sequence[Row], top: int = 5, progress: Progress = unwatched) -> list[Vowelized]:
        """Each row's best readings, helped by the list's Latin column if it has one."""
        return self.names([row.name for row in rows], [row.spelling for row in rows], top, progress)

    def words(self, name: str, latin: str = "") -> list[MarkedWord]:
        """A name's words as `rank` takes them."""
        return [piece.word for piece in _pieces(name, latin)[0]]

    def rank(self, words: Sequence[MarkedWord], progress: Progress = unwatched) -> list[list[Ranked]]:
        """Every reading of each word."""
        if not words:
            return []
        stems = list(map(_after_article, words))
        ranked = rank(stems, self.speller, self._analogy, self._knowledge, self._broad, progress)
        return [
            readings if stem is word else [each._replace(classes=NONE * 2 + each.classes) for each in readings]
            for word, stem, readings in zip(words, stems, ranked, strict=True)
        ]


def _after_article(word: MarkedWord) -> MarkedWord:
    """In الاحمد the second alef is a hamza and no long vowel, so what follows the article is read as a word."""
    if len(word.bare) < 5 or not word.bare.startswith("الا") or class_of(word.written[1]) != NONE:
        return word
    return MarkedWord(word.bare[2:], word.written[2:], word.heard[2:])


def _pieces(name: str, latin: str) -> tuple[list[_Piece], str]:
    """The Arabic words of a name, and whatever follows the last."""
    *runs, tail = re.split(f"({ARABIC_WORD})", clean(name))
    pieces = []
    for place, (before, run) in enumerate(zip(runs[::2], runs[1::2], strict=True)):
        letters, marks = split_marks(run)
        start = 0
        for bare in words_in(base_letters(letters)):
            end = start + len(bare)
            heard = latin and hear_in_name(bare, latin, place / max(len(runs) / 2 - 1, 1))
            word = MarkedWord(bare, tuple(marks[start:end]), heard or "")
            pieces.append(_Piece("" if start else before, letters[start:end], word, letters[end : end + 2] == "ال"))
            start = end
    return pieces, tail


def _fault(pieces: list[_Piece]) -> str:
    if not pieces:
        return "There is no Arabic in this name."
    if any(len(piece.letters) > LONGEST_TEXT for piece in pieces):
        return f"A word has more than {LONGEST_TEXT} letters."
    return next(filter(None, (corruption(piece.word.bare) for piece in pieces)), "")


def _spelled(letters: str, word: MarkedWord, linked: bool, readings: list[Ranked]) -> list[Reading]:
    spelled = []
    for classes, chance, analysis in readings:
        if linked and not is_long(word.bare, classes, len(classes) - 1):
            classes = classes[:-1] + ("A" if classes[-1].isupper() else "a")
        spelled.append(Reading(write(letters, classes, word.written), chance, (analysis.pattern,)))
    return spelled


def _extended(readings: list[Reading], between: str, next_word: list[Reading], top: int) -> list[Reading]:
    """The best readings of a name so far with its next word. Both lists are sorted, so few pairs can be among them."""
    pairs = [(one, other) for place, one in enumerate(readings, 1) for other in next_word[: top // place]]
    pairs.sort(key=lambda pair: -pair[0].score * pair[1].score)
    return [
        Reading(one.text + between + other.text, one.score * other.score, one.patterns + other.patterns)
        for one, other in pairs[:top]
    ]
