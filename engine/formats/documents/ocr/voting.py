"""Voting among several OCR readings of a line, with the lexicon as a prior, and deciding whether to doubt it."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property
from statistics import fmean
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from naqhara.engine.lexicon.lexicon import Lexicon
from naqhara.engine.text.countries import country_code
from naqhara.engine.text.keys import loose_key

ARABIC_WORD = re.compile("[\u0621-\u063a\u0641-\u064a\u0671-\u06d3]+")
_WORD = re.compile(r"[^\W\d_]{2,}")
_DOTLESS = str.maketrans("تثنيئىجخذزشضظغقأإآؤة", "ببببببححدرسصطعفاااوه")
_EDITS = (2, 4, 4)
"""What it costs to add, drop and change a letter of a reading. OCR loses letters in ligatures."""
_STACKED, _STACK_LOST = re.compile("م[جحخ]|[جحخ]م"), 3
"""A naskh font stacks these two letters, and OCR may lose both at once."""
_UNKNOWN = 0.15
"""The count of a word that the lexicon lacks."""
_HEADINGS = ("الاسم", "اسم", "الجنسية", "الرقم", "رقم", "اللقب", "الكامل", "ملاحظات")
_OF_A_TABLE = 100
"""The count of such a heading, or of a country."""
_EDIT_COST, _EDIT_COST_WHEN_SURE = 0.6, 1.0
_SURE_IF_KNOWN, _SURE_IF_UNKNOWN = 70, 88
_RIVAL = 30
"""How many times commoner a name that differs only in its dots must be to cast doubt."""


class ReadWord(NamedTuple):
    """A word as Tesseract read it."""

    text: str
    confidence: float
    """From 0 to 100."""


Reading = list[ReadWord]


class VotedText(NamedTuple):
    text: str
    doubtful: bool
    confidence: float


class KnownWords:
    """The words of the lexicon's names, with their counts."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def count(self, word: str) -> float:
        """How common a word is in names, whatever its hamza and final letter."""
        if ARABIC_WORD.match(word):
            return self._loose[loose_key(word)]
        return self._lexicon.latin_names.get(word.lower(), 0)

    def weight(self, word: str) -> float:
        """How common a word is in a list of names, with its headings and nationalities."""
        count = (
            min(map(self.count, _WORD.findall(word)), default=0) if re.fullmatch(r"\(?[\w'’-]+[).,،:]?", word) else 0
        )
        return (
            max(count, _OF_A_TABLE)
            if len(word) > 2 and (word in _HEADINGS or (len(word) > 3 and country_code(word)))
            else count
        )

    def known_share(self, text: str) -> float:
        """How many of a text's words are known in names, from 0 to 1."""
        words = _WORD.findall(text)
        return sum(self.count(word) > 0 for word in words) / max(len(words), 1)

    def near(self, word: str) -> list[str]:
        """The Arabic words within two edits."""
        found = process.extract(word, self._common, scorer=Levenshtein.distance, score_cutoff=2, limit=None)
        return [each for each, _, _ in found]

    def has_rival(self, word: str) -> bool:
        """Whether a far commoner name differs from a word only in its dots."""
        return self._dotless[word.translate(_DOTLESS)] >= _RIVAL * max(self.weight(word), 0.2)

    @cached_property
    def _arabic(self) -> Counter[str]:
        counts = Counter[str]()
        everyday = (spelling for _, spellings in self._lexicon.everyday.pairs for spelling in spellings)
        for name, count in [*self._lexicon.arabic_names.items(), *dict.fromkeys(everyday, 3).items()]:
            for word in {*name.split(), name.replace(" ", "")}:
                counts[word] += count
        return counts

    @cached_property
    def _common(self) -> list[str]:
        return [*_HEADINGS, *(word for word, count in self._arabic.items() if count > 1)]

    @cached_property
    def _loose(self) -> Counter[str]:
        counts = Counter[str]()
        for word, count in self._arabic.items():
            counts[loose_key(word)] += count
        return counts

    @cached_property
    def _dotless(self) -> Counter[str]:
        counts = Counter[str]()
        for word, count in self._arabic.items():
            counts[word.translate(_DOTLESS)] = max(count, counts[word.translate(_DOTLESS)])
        return counts


@cache
def vocabulary_of(lexicon: Lexicon) -> KnownWords:
    """A lexicon's vocabulary, which is made once."""
    return KnownWords(lexicon)


def vote(readings: Sequence[Reading], vocabulary: KnownWords, names: bool = True) -> VotedText:
    """The likeliest text of a line. Wherever the lexicon had a say in it, it is doubtful.

    Only in a column of `names` may a word be one that no reading has.
    """
    weights = Counter[int]()
    for reading in readings:
        weights[len(reading)] += 50 + round(fmean([word.confidence for word in reading] or [0]))
    length = max(weights, key=weights.__getitem__)
    alike = [reading for reading in readings if len(reading) == length]
    words = [_vote_on_word(each, vocabulary, names) for each in zip(*alike, strict=True)]
    doubtful = not words or 4 * len(alike) < 3 * len(readings) or any(word.doubtful for word in words)
    return VotedText(
        " ".join(word.text for word in words), doubtful, min((word.confidence for word in words), default=0)
    )


def _vote_on_word(words: Sequence[ReadWord], vocabulary: KnownWords, names: bool) -> VotedText:
    votes = Counter[str]()
    for word in words:
        votes[word.text] += 20 + round(word.confidence)
    text = max(votes, key=votes.__getitem__)
    confidence = sum(word.confidence for word in words if word.text == text) / len(words)
    if not _WORD.search(text):
        return VotedText(text, confidence < _SURE_IF_KNOWN, confidence)
    sure = confidence >= (_SURE_IF_KNOWN if vocabulary.weight(text) else _SURE_IF_UNKNOWN)
    if sure and (len(votes) == 1 or text == _likeliest(list(votes), words, vocabulary)):
        return VotedText(text, bool(ARABIC_WORD.match(text)) and vocabulary.has_rival(text), confidence)
    near = vocabulary.near(text) if names and ARABIC_WORD.fullmatch(text) else []
    return VotedText(_likeliest([text, *votes, *near], words, vocabulary), True, confidence)


def _edits(reading: str, word: str) -> int:
    """How far a reading is from a word, by its letters and by their shapes without dots."""
    return min(
        Levenshtein.distance(reading, form, weights=_EDITS)
        + Levenshtein.distance(reading.translate(_DOTLESS), form.translate(_DOTLESS), weights=_EDITS)
        + extra
        for form, extra in ((word, 0), (_STACKED.sub("", word, count=1), _STACK_LOST))
    )


def _likeliest(candidates: list[str], words: Sequence[ReadWord], vocabulary: KnownWords) -> str:
    """A noisy channel: a word is as likely as it is common, less the edits that lie between it and the readings."""
    cost = _EDIT_COST + _EDIT_COST_WHEN_SURE * (fmean(word.confidence for word in words) / 100) ** 2
    weights = [20 + word.confidence for word in words]

    def merit(candidate: str) -> float:
        edits = [_edits(word.text, candidate) for word in words]
        return math.log(vocabulary.weight(candidate) or _UNKNOWN) - cost * fmean(edits, weights)

    return max(candidates, key=merit)
