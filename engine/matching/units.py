"""Matching units, each of which can stand for one word: a name part, a part without its article, or two fused."""

import re
from functools import lru_cache
from typing import NamedTuple

from naqhara.engine.matching.bearers import Bearers
from naqhara.engine.text.arabic.restoration import arabized
from naqhara.engine.text.cleaning import without_marks
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import Kind, rules, split_name
from naqhara.engine.text.scripts import Script, direction_from, script_of
from naqhara.engine.vowels.marks import base_letters
from naqhara.engine.vowels.rule_tables import consonants

MOST_PARTS = 16
"""Of a longer name, which is no name, the middle is left out."""

_ARTICLE = re.compile(r"^(?:[aeu]l |[ae]([dnrstz])h? (?=\1)|[ae]l(?=....)|آل |ال(?=...))")
_LONGEST_FUSED = 32
_EXTENDED = str.maketrans("ڤڨڭۀۂۓ", "فغغههي")
_LETTER_BY_LETTER = str.maketrans(
    {letter: spellings.split()[0].strip("-") for letter, spellings in consonants("everyday").items()}
    | dict(zip("اعوي", "aaui", strict=True))
)

_OUTER_WEIGHT, _MIDDLE_WEIGHT, _PARTICLE_WEIGHT = 1.0, 0.6, 0.1


class Unit(NamedTuple):
    """A text that covers the parts from `start` up to `end`."""

    text: str
    start: int
    end: int
    trimmed: bool = False
    """An article was taken off."""


class Name(NamedTuple):
    """A name's part keys, and how much each says about who is meant: the first, the last and the rare say most."""

    parts: tuple[str, ...]
    weights: tuple[float, ...]

    def units(self) -> list[Unit]:
        """The parts as they are, then without articles, then each two neighbours written as one."""
        parts = self.parts
        units = [Unit(part, at, at + 1) for at, part in enumerate(parts)]
        units += [Unit(stem, at, at + 1, True) for at, part in enumerate(parts) if (stem := _stem(part)) != part]
        for at in range(len(parts) - 1):
            if len(fused := parts[at] + parts[at + 1]) <= _LONGEST_FUSED and "." not in fused:
                units.append(Unit(fused, at, at + 2))
        return units


def name_of(text: str, bearers: Bearers) -> Name:
    """A name in either script, without its titles and vowel marks."""
    direction = direction_from(script_of(text))
    parts = [part for part in split_name(without_marks(text), direction).parts if part.kind is not Kind.TITLE]
    parts = [part for part in parts if search_key(part.key)]
    del parts[MOST_PARTS - 1 : -1]
    weights = (
        _PARTICLE_WEIGHT
        if part.kind is Kind.PARTICLE or _is_ornament(part.key, at, len(parts))
        else (_MIDDLE_WEIGHT if 0 < at < len(parts) - 1 else _OUTER_WEIGHT) * bearers.rarity(part.key)
        for at, part in enumerate(parts)
    )
    return Name(tuple(part.key for part in parts), tuple(weights))


def _is_ornament(key: str, place: int, count: int) -> bool:
    """Ben between two names, or Sheikh or Haji before two."""
    return 0 < place < count - 1 if key == "ben" else place == 0 and count > 2 and search_key(key) in rules.HONORIFICS


@lru_cache(maxsize=1 << 16)
def _stem(part: str) -> str:
    return _ARTICLE.sub("", part)


@lru_cache(maxsize=1 << 16)
def is_arabic(word: str) -> bool:
    """Whether a unit's text is in Arabic letters."""
    return script_of(word) is Script.ARABIC


def standard(word: str) -> str:
    """A word with standard Arabic letters for its Persian and Urdu ones."""
    return word if word.isascii() else base_letters(arabized(word)).translate(_EXTENDED)


def in_latin(word: str) -> str:
    """A word in plain Latin letters, Arabic being written letter by letter, as measures for one script need it."""
    return search_key(standard(word).replace("ة", "ا").replace("ى", "ا")).translate(_LETTER_BY_LETTER)
