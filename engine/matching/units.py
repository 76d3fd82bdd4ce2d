"""Matching units, each of which can stand for one word: a name part, a part without its article, or two fused."""

import re
from array import array
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from naqhara.engine.matching.aliases import aliases_of
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.text.arabic.restoration import arabized
from naqhara.engine.text.cleaning import without_marks
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import Kind, Part, SplitName, rules, split_name
from naqhara.engine.text.scripts import Script, direction_from, script_of
from naqhara.engine.vowels.marks import base_letters
from naqhara.engine.vowels.rule_tables import consonants

Integers = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.floating[Any]]

MOST_PARTS = 16
"""Of a longer name, which is no name, the middle is left out."""

_ARTICLE = re.compile(r"^(?:[aeu]l |[ae]([dnrstz])h? (?=\1)|[ae]l(?=....)|آل |ال(?=...))")
_LONGEST_FUSED = 32
_EXTENDED = str.maketrans("ڤڨڭۀۂۓ", "فغغههي")
_LETTER_BY_LETTER = str.maketrans(
    {letter: spellings.split()[0].strip("-") for letter, spellings in consonants("everyday").items()}
    | dict(zip("اعوي", "aaui", strict=True))
)
_BETWEEN_REPORTS = 5000


class UnitRole(IntEnum):
    """What a part does in its name."""

    NAME = 0
    INITIAL = 1
    PARTICLE = 2
    HONORIFIC = 3


class Names:
    """Many texts' names and aliases as flat arrays of units. A name's first units are its parts, in order.

    Then come its parts without their articles, and each two neighbours written as one.
    """

    def __init__(self, texts: Sequence[str], progress: Progress = unwatched) -> None:
        numbers: dict[str, int] = {}
        units, names = array("i"), array("i")
        for owner, text in enumerate(texts):
            for parts in _readings(text):
                found = _units(parts)
                names.extend((owner, len(parts), len(found)))
                for word, *rest in found:
                    units.extend((numbers.setdefault(word, len(numbers)), *rest))
            if not owner % _BETWEEN_REPORTS:
                progress(owner, len(texts))
        self.words = list(numbers)
        self.owners, self.sizes, self.counts = np.array(names, np.intp).reshape(-1, 3).T.copy()
        """For each name, the place of its text, and how many parts and units it has."""
        self.firsts = self.counts.cumsum() - self.counts
        table = np.frombuffer(units, np.int32).reshape(-1, 5)
        self.word = table[:, 0].copy()
        self.start, self.end, self.trimmed, self.role = table[:, 1:].T.astype(np.int8)
        """A unit covers the parts from `start` up to `end`, and is `trimmed` if an article was taken off."""

    def __len__(self) -> int:
        return len(self.owners)

    def parts(self, name: int) -> list[str]:
        """The keys of one name's parts."""
        first = self.firsts[name]
        return [self.words[word] for word in self.word[first : first + self.sizes[name]].tolist()]


def runs(firsts: Integers, counts: Integers) -> Integers:
    """The numbers of several ranges, one after another."""
    return np.asarray(np.repeat(firsts - counts.cumsum() + counts, counts) + np.arange(counts.sum()))


def parts_of(text: str) -> list[Part]:
    """The parts of a name in either script, without titles and vowel marks."""
    return _compared(_split(text))


def _readings(text: str) -> list[list[Part]]:
    """The parts of a name, and of each of its aliases."""
    name = _split(text)
    aliases = map(parts_of, aliases_of(without_marks(text)) if name.flags else ())
    return list(filter(None, [_compared(name), *aliases]))


def _split(text: str) -> SplitName:
    return split_name(without_marks(text), direction_from(script_of(text)))


def _compared(name: SplitName) -> list[Part]:
    parts = [part for part in name.parts if part.kind is not Kind.TITLE and search_key(part.key)]
    del parts[MOST_PARTS - 1 : -1]
    return parts


def _units(parts: Sequence[Part]) -> list[tuple[str, int, int, int, int]]:
    keys = [part.key for part in parts]
    roles = [_role(part, at, len(parts)) for at, part in enumerate(parts)]
    units = [(key, at, at + 1, 0, int(roles[at])) for at, key in enumerate(keys)]
    units += [(bare, at, at + 1, 1, int(roles[at])) for at, key in enumerate(keys) if (bare := stem(key)) != key]
    for at in range(len(keys) - 1):
        if len(fused := keys[at] + keys[at + 1]) <= _LONGEST_FUSED and "." not in fused:
            units.append((fused, at, at + 2, 0, 0))
    return units


def _role(part: Part, place: int, count: int) -> UnitRole:
    """Ben is a particle between two names, and Sheikh or Haji an honorific before two."""
    if part.kind is Kind.PARTICLE or (part.key == "ben" and 0 < place < count - 1):
        return UnitRole.PARTICLE
    if place == 0 and count > 2 and search_key(part.key) in rules.HONORIFICS:
        return UnitRole.HONORIFIC
    return UnitRole.INITIAL if part.kind is Kind.INITIAL else UnitRole.NAME


@lru_cache(maxsize=1 << 16)
def stem(part: str) -> str:
    """A part without its article."""
    return _ARTICLE.sub("", part)


@lru_cache(maxsize=1 << 16)
def is_arabic(word: str) -> bool:
    """Whether a unit's text is in Arabic letters."""
    return script_of(word) is Script.ARABIC


@lru_cache(maxsize=1 << 16)
def standard(word: str) -> str:
    """A word with standard Arabic letters for its Persian and Urdu ones."""
    return word if word.isascii() else base_letters(arabized(word)).translate(_EXTENDED)


def in_latin(word: str) -> str:
    """A word in plain Latin letters, Arabic being written letter by letter, as measures for one script need it."""
    return search_key(standard(word).replace("ة", "ا").replace("ى", "ا")).translate(_LETTER_BY_LETTER)
