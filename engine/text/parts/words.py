"""Tokenizing a name into words, before they are joined into parts."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.text.cleaning import Translation, clean
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import rules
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
    rules.DEGREES,
)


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
        if script_of(part.key) in (Script.OTHER, Script.MIXED, Script.NONE):
            return (NameFlag.UNSUPPORTED_SCRIPT,)
        return (NameFlag.NOT_A_NAME if GARBLE.search(part.key) else NameFlag.TOO_LONG,)
    if part.kind is Kind.KEPT:
        return (NameFlag.TARGET_SCRIPT, NameFlag.BOTH_SCRIPTS)
    return (NameFlag.TITLE,) if part.kind is Kind.TITLE else ()


@lru_cache(maxsize=1 << 17)
def token_of(text: str, direction: Direction) -> Token:
    """The words of a clean text without spaces. Digits, symbols and addresses are left out, with a flag."""
    if len(text) > 3 and text.isascii() and text.isalpha() and (key := text.lower()) not in _JOINERS:
        part = Part(text, key, kind_of(key, direction))
        if part.kind is Kind.NAME and key not in rules.PLACEHOLDERS:
            return Token((Word(part, key, " "),), (), (part,))
    if _ADDRESS.search(text):
        return Token((), (NameFlag.EXTRA_TEXT,), None)
    if "." in text and (title := _word(text, " ", direction)).part.kind is Kind.TITLE:
        return Token((title,), (), None)
    shape = text.translate(_SHAPES)
    words: list[Word] = []
    flags = [NameFlag.EXTRA_TEXT] if _WORD.sub("", shape).strip(".-'") else []
    for match in _WORD.finditer(shape):
        start, end = match.span()
        word = _word(text[start:end], "-" if shape[start - 1 : start] == "-" else " ", direction)
        if word.part.key in rules.PLACEHOLDERS:
            flags.append(NameFlag.PLACEHOLDER)
        elif "/" in word.part.key and word.part.kind is Kind.NAME:
            flags.append(NameFlag.EXTRA_TEXT)
        elif word.bare:
            words.append(word)
    settled = not flags and all(
        word.part.kind is Kind.NAME and len(word.bare) > 3 and word.bare not in _JOINERS for word in words
    )
    return Token(tuple(words), tuple(flags), tuple(word.part for word in words) if settled else None)
