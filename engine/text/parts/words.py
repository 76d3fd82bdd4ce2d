"""Tokenizing a name into words, before they are joined into parts."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.text.cleaning import Translation, clean
from naqhara.engine.text.keys import fold, search_key
from naqhara.engine.text.parts import rules
from naqhara.engine.text.parts.alphabets import is_known
from naqhara.engine.text.parts.fusions import unfused
from naqhara.engine.text.parts.kinds import APOSTROPHES, GARBLE, Kind, NameFlag, Part, kind_of, part_of
from naqhara.engine.text.scripts import Script, script_of

_WORD = re.compile(r"(?<![a'])a/a(?![a'])\.?|['?]*a(?:[a'?9]*[a'?])?\.?")
_ADDRESS = re.compile(r"\w@[\w-]+\.\w|^www\.|://")
_JOINERS = frozenset().union(
    rules.ARTICLES,
    rules.SUN_ARTICLES,
    rules.SERVANTS,
    rules.DOUBTFUL_SERVANTS,
    rules.FATHERS,
    rules.ENDINGS,
    rules.CONSTRUCTS,
    rules.PREFIXES,
    rules.COMPOSITES,
    rules.ANY_DEGREE,
    rules.UNDOTTED,
    rules.BEFORE_ARABIC_NAMES,
)
_MARKERS = [*rules.ALIASES, *rules.OTHER_SURNAMES, *rules.DOUBTFUL_ALIASES, *rules.DOUBTFUL_OTHER_SURNAMES]
_CUES = frozenset().union(
    rules.DOUBTFUL_PLACEHOLDERS,
    rules.NEGATIONS,
    rules.OTHER_PEOPLE,
    rules.RELATIVES,
    map(search_key, _MARKERS),
    (fold(phrase).partition(" ")[0] for phrase in [*rules.PLACEHOLDERS, *rules.RANKS, *rules.PHRASES]),
    (max(fold(marker).split(), key=len, default="") for marker in _MARKERS),
)
"""The words that may be no part of the name, or start a phrase that is none."""
ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)\.?", re.IGNORECASE | re.ASCII)
_GENERATIONS = {"2": "ii", "3": "iii", "4": "iv"}


class Word(NamedTuple):
    """A word as a part of its own, as the rules look it up, and with what tied it to the word before."""

    part: Part
    bare: str
    tie: str
    """A hyphen, or a space."""


class Token(NamedTuple):
    """The text between two spaces of a name, as words and flags."""

    words: tuple[Word, ...]
    flags: tuple[NameFlag, ...]
    parts: tuple[Part, ...] | None
    """Its parts, if they are the same in every name."""
    plain: bool = False
    """Whether it is sure to be part of a name as it stands, though its words may join their neighbours."""


def _shape(character: str) -> str:
    """One sign for each class of character, so that a short pattern can find words in any script."""
    category = unicodedata.category(character)
    if character in APOSTROPHES:
        return "'"
    if category[0] in "LM":
        return "a"
    if GARBLE.match(character):
        return "9" if character.isdigit() else "?"
    if category in ("Pd", "Pc") or character == "−":
        return "-"
    return character if character in "./ " else "!"


_SHAPES = Translation(_shape)


def words_of(text: str) -> list[str]:
    """The pieces into which a reviewer can split a part."""
    return [word.part.text for piece in clean(text).split() for word in token_of(piece, Direction.TO_ARABIC).words]


def _word(text: str, tie: str, direction: Direction) -> Word:
    if len(text) > 2 and text[0] in APOSTROPHES and text[-1] in APOSTROPHES:
        text = text[1:-1]
    return Word(part_of(text, direction), search_key(text), tie)


def flags_of(part: Part) -> tuple[NameFlag, ...]:
    """The flags that a part gives its name."""
    if part.kind is Kind.UNREADABLE:
        if script_of(part.key) in (Script.OTHER, Script.MIXED, Script.NONE) or not is_known(part.key):
            return (NameFlag.UNSUPPORTED_SCRIPT,)
        return (NameFlag.NOT_A_NAME if GARBLE.search(part.key) else NameFlag.TOO_LONG,)
    if part.kind is Kind.KEPT:
        return (NameFlag.TARGET_SCRIPT, NameFlag.BOTH_SCRIPTS)
    return (NameFlag.TITLE,) if part.kind is Kind.TITLE else ()


@lru_cache(maxsize=1 << 17)
def token_of(text: str, direction: Direction) -> Token:
    """The words of a clean text without spaces. Digits, symbols and addresses are left out, with a flag."""
    escaped = "X" in text and text.isupper()
    if len(text) > 3 and text.isascii() and text.isalpha() and (key := text.lower()) not in _JOINERS:
        part = Part(text, key, kind_of(key, direction))
        if part.kind is Kind.NAME and key not in _CUES and not escaped:
            return Token((Word(part, key, " "),), (), (part,), plain=True)
    if _ADDRESS.search(text):
        return Token((), (NameFlag.EXTRA_TEXT,), None)
    if ordinal := ORDINAL.fullmatch(text):
        generation = part_of(_GENERATIONS.get(ordinal[1], ordinal[1]), direction)._replace(text=text)
        return Token((Word(generation, search_key(text), " "),), (), None)
    if "." in text and (title := _word(text, " ", direction)).part.kind is Kind.TITLE:
        return Token((title,), (), None)
    shape = text.translate(_SHAPES)
    words: list[Word] = []
    flags = [NameFlag.EXTRA_TEXT] if _WORD.sub("", shape).strip(".-'") else []
    for match in _WORD.finditer(shape):
        start, end = match.span()
        word = _word(text[start:end], "-" if shape[start - 1 : start] == "-" else " ", direction)
        if "/" in word.part.key and fold(word.part.key) in rules.PLACEHOLDERS:
            flags.append(NameFlag.PLACEHOLDER)
        elif "/" in word.part.key and word.part.kind is Kind.NAME:
            flags.append(NameFlag.EXTRA_TEXT)
        elif direction is Direction.TO_LATIN and word.part.kind is Kind.NAME and word.bare:
            first, *others = unfused(word.part.text)
            words += [_word(first, word.tie, direction), *(_word(other, " ", direction) for other in others)]
        elif word.bare:
            words.append(word)
    quoted = shape[0] == shape[-1] == "'"
    plain = not (flags or escaped or quoted or "/" in text or search_key(text) in _CUES) and all(
        word.bare not in _CUES and not flags_of(word.part) for word in words
    )
    settled = plain and all(word.part.kind is Kind.NAME and _stands_alone(word.bare) for word in words)
    return Token(tuple(words), tuple(flags), tuple(word.part for word in words) if settled else None, plain)


def _stands_alone(bare: str) -> bool:
    """A short Latin word may be initials."""
    return bare not in _JOINERS and (len(bare) > 3 or not bare.isascii())
