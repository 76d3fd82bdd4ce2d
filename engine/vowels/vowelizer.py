"""Vowelizing whole names and their parts."""

from collections.abc import Sequence
from functools import cache, cached_property
from math import prod
from typing import TYPE_CHECKING, NamedTuple

from naqhara.engine.errors import Message
from naqhara.engine.formats.rows import Row
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.vowels.analogy import Analogy, shipped_analogy
from naqhara.engine.vowels.bearers import Bearers, shipped_bearers
from naqhara.engine.vowels.knowledge import Knowledge
from naqhara.engine.vowels.latin_evidence import hear_in_name
from naqhara.engine.vowels.marks import NONE, class_of
from naqhara.engine.vowels.ranking import MarkedWord, Sources, gather
from naqhara.engine.vowels.reliability import Filter, Ranked, reliability_of, shipped_filter
from naqhara.engine.vowels.words import ArabicWord, Words, words_of

if TYPE_CHECKING:
    from naqhara.engine.model.speller import Speller

EVERY_READING = 100
"""As many readings as the broad mode finds for any word."""


class Reading(NamedTuple):
    """A vowelized name, its probability, and the pattern of each word: "" for one that fits none."""

    text: str
    score: float
    patterns: tuple[str, ...]


class WordVerdict(NamedTuple):
    """What the filter says of one word's first reading."""

    letters: str
    reliability: float
    reliable: bool
    heard: bool
    """Whether the word was found in the Latin spelling that was given."""


class Vowelized(NamedTuple):
    """A name's readings, best first. A name that was rejected has none."""

    readings: list[Reading]
    words: tuple[WordVerdict, ...] = ()
    rejection: Message | None = None

    @property
    def reliability(self) -> float:
        """The probability that the first reading is right in every word."""
        return prod(word.reliability for word in self.words) if self.readings else 0.0

    @property
    def reliable(self) -> bool:
        """Whether every word passed the filter."""
        return not self.rejection and not self.doubtful

    @property
    def doubtful(self) -> list[str]:
        """The words for a linguist to look at."""
        return [word.letters for word in self.words if not word.reliable]

    @property
    def fault(self) -> str:
        """The `rejection` in English, or nothing."""
        return str(self.rejection or "")

    @property
    def status(self) -> str:
        """One of "rejected", "reliable" and "set aside"."""
        return "rejected" if self.fault else "reliable" if self.reliable else "set aside"


class Vowelizer:
    """The tables, the two models and the filter together. The network is loaded when it is first needed."""

    def __init__(
        self,
        speller: "Speller | None" = None,
        *,
        broad: bool = False,
        device: str = "auto",
        analogy: Analogy | None = None,
        knowledge: Knowledge | None = None,
        bearers: Bearers | None = None,
    ) -> None:
        self._given, self._broad, self._device = speller, broad, device
        self.sources = Sources(
            lambda: self.speller, analogy or shipped_analogy(), knowledge or Knowledge(), bearers or shipped_bearers()
        )

    @cached_property
    def speller(self) -> "Speller":
        """The vowel network."""
        from naqhara.engine.model.speller import Speller

        return self._given or Speller.shipped("vowels", self._device)

    @cached_property
    def filter(self) -> Filter:
        """The reliability filter."""
        return shipped_filter()

    def part(self, text: str, latin: str = "", country: str = "", top: int = 5) -> Vowelized:
        """The best readings of one part or name. Marks that are written in `text` settle their letters."""
        return self.names([text], [latin], top, countries=[country])[0]

    def names(
        self,
        names: Sequence[str],
        latin: Sequence[str] | None = None,
        top: int = 5,
        progress: Progress = unwatched,
        countries: Sequence[str] | None = None,
    ) -> list[Vowelized]:
        """Each name's best readings, helped by its Latin spelling and ISO country. Only marks are added."""
        unknown = [""] * len(names)
        asked = list(zip(names, latin or unknown, countries or unknown, strict=True))
        split = {name: words_of(name) for name in dict.fromkeys(names)}
        marked = {ask: marked_words(split[ask[0]], *ask[1:]) for ask in dict.fromkeys(asked)}
        words = list(dict.fromkeys(word for found in marked.values() for word in found))
        ranked = dict(zip(words, self.rank(words, progress), strict=True))
        read_as = cache(ArabicWord.read_as)

        @cache
        def judged(word: ArabicWord, asked: MarkedWord) -> tuple[list[Reading], WordVerdict]:
            readings = [
                Reading(read_as(word, each.classes), each.chance, (each.pattern,)) for each in ranked[asked][:top]
            ]
            chance = reliability_of(word.bare, ranked[asked])
            return readings, WordVerdict(word.letters, chance, chance >= self.filter.threshold, bool(asked.heard))

        def vowelized(name: Words, found: list[MarkedWord]) -> Vowelized:
            if not found:
                return Vowelized([], rejection=name.rejection)
            options, verdicts = zip(*map(judged, name.words, found), strict=True)
            return Vowelized(_combined(options, name.between, top), verdicts)

        results = {ask: vowelized(split[ask[0]], found) for ask, found in marked.items()}
        return [results[ask] for ask in asked]

    def rows(
        self, rows: Sequence[Row], top: int = 5, progress: Progress = unwatched, country: str = ""
    ) -> list[Vowelized]:
        """Each row's best readings, helped by the list's Latin and nationality columns, or else by `country`."""
        countries = [row.country or country for row in rows]
        return self.names([row.name for row in rows], [row.spelling for row in rows], top, progress, countries)

    def rank(self, words: Sequence[MarkedWord], progress: Progress = unwatched) -> list[list[Ranked]]:
        """Every reading of each word."""
        stems = list(map(after_article, words))
        ranked = self.filter.rank(stems, gather(stems, self.sources, self._broad, progress), self.sources)
        return [
            readings if stem is word else [each._replace(classes=NONE * 2 + each.classes) for each in readings]
            for word, stem, readings in zip(words, stems, ranked, strict=True)
        ]


def marked_words(name: Words, latin: str = "", country: str = "") -> list[MarkedWord]:
    """A name's words as `rank` takes them, or none if it is rejected."""
    last = max(len(name.words) - 1, 1)
    return [
        MarkedWord(word.bare, word.written, (latin and hear_in_name(word.bare, latin, place / last)) or "", country)
        for place, word in enumerate([] if name.rejection else name.words)
    ]


def after_article(word: MarkedWord) -> MarkedWord:
    """In الاحمد the second alef is a hamza and no long vowel, so what follows the article is read as a word."""
    if len(word.bare) < 5 or not word.bare.startswith("الا") or class_of(word.written[1]) != NONE:
        return word
    return MarkedWord(word.bare[2:], word.written[2:], word.heard[2:], word.country)


def _combined(words: Sequence[list[Reading]], between: Sequence[str], top: int) -> list[Reading]:
    """A name's best readings. Those so far and the next word's are both sorted, so few pairs can be among them."""
    best: list[tuple[float, str, tuple[str, ...]]] = [(-1.0, between[0], ())]
    for readings, after in zip(words, between[1:], strict=True):
        best = sorted(
            (so_far * score, start + text + after, before + patterns)
            for place, (so_far, start, before) in enumerate(best, 1)
            for text, score, patterns in readings[: top // place]
        )[:top]
    return [Reading(text, -score, patterns) for score, text, patterns in best]
