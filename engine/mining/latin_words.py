"""Tokenizing a sentence in Latin letters, and finding its runs of capitalised words that may be names."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.mining import cues
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import Kind, part_of, rules
from naqhara.engine.text.parts.compounds import joined
from naqhara.engine.text.parts.words import Word

_LETTER = r"[^\W\d_]"
_TOKEN = re.compile(
    r"(?<=\w)['’](?:[sS]|ll)\b"
    rf"|(?:[dlL]|\w*[qQ]u)['’](?={_LETTER})"
    r"|(?:[A-Z]\.-?){1,6}"
    r"|[@#]\w+|\b\w[\w.+-]{0,60}(?:@|://|\.(?=com|org|net))\S+"
    rf"|{_LETTER}+(?:['’‘](?![sS]\b|ll\b){_LETTER}+)*(?!\w)"
    r"|\w+|(?<=\w)[-‐‑](?=\w)|[^\w\s-]|-+ ?"
)
"""A possessive, an elided French word, initials, an address, a word, a number, a tying hyphen, or punctuation."""
_HYPHENS = frozenset("-‐‑")
_ARTICLES = rules.ARTICLES | rules.SUN_ARTICLES - {"as", "at", "an", "en", "et", "es", "un", "us"}
_LONGEST_RUN = 16


class Shape(Enum):
    """What a token can be in a name."""

    CAPITALISED = auto()
    INITIALS = auto()
    LINK = auto()
    """A particle or an article in small letters."""
    SMALL = auto()
    HYPHEN = auto()
    OTHER = auto()


class LatinToken(NamedTuple):
    """A word or a mark. A word's key is its search key, and a mark's is itself."""

    text: str
    key: str
    shape: Shape


class LatinPart(NamedTuple):
    """A name part in a sentence, from one token up to another."""

    text: str
    key: str
    start: int
    end: int
    sought: bool
    """Whether its spelling is looked for. That of initials and particles is not."""


@lru_cache(maxsize=1 << 17)
def _token(text: str) -> LatinToken:
    key = search_key(text)
    if text in _HYPHENS:
        return LatinToken("-", "-", Shape.HYPHEN)
    if not (text[0].isalpha() and key.isascii() and key.isalpha() and 0 < len(key) <= LONGEST_TEXT):
        return LatinToken(text, text if len(text) < 4 else "?", Shape.OTHER)
    if "." in text or "@" in text:
        initials = text.isupper() and key not in cues.PLACES and (len(key) == 1 or key not in cues.FUNCTION_WORDS)
        return LatinToken(text, key, Shape.INITIALS if initials else Shape.OTHER)
    if text.islower():
        return LatinToken(text, key, Shape.LINK if key in cues.PARTICLES or key in _ARTICLES else Shape.SMALL)
    if key in cues.FUNCTION_WORDS or (key in cues.TITLES and key not in cues.NAMED_TITLES):
        return LatinToken(text, key, Shape.OTHER)
    return LatinToken(text, key, Shape.INITIALS if len(key) == 1 else Shape.CAPITALISED)


def tokenize(sentence: str) -> list[LatinToken]:
    """A clean sentence's tokens, without the dot after a title."""
    tokens: list[LatinToken] = []
    for text in _TOKEN.findall(sentence):
        if text != "." or not tokens or tokens[-1].key not in cues.TITLES or len(tokens[-1].key) > 4:
            tokens.append(_token(text))
    return tokens


def runs_of(tokens: Sequence[LatinToken]) -> Iterator[list[LatinPart]]:
    """The runs of capitalised words, with the initials and particles among them, as name parts."""
    run: list[int] = []
    for place, token in enumerate(tokens):
        shape = token.shape
        if len(run) >= _LONGEST_RUN:
            yield from _parts(tokens, run)
            run = []
        if shape is Shape.CAPITALISED or shape is Shape.INITIALS or shape is Shape.LINK:
            run.append(place)
        elif not run or shape is Shape.HYPHEN:
            continue
        elif shape is Shape.SMALL and tokens[place - 1].shape is Shape.HYPHEN and len(token.key) <= 5:
            run.append(place)  # Ban Ki-moon
        else:
            yield from _parts(tokens, run)
            run = []
    yield from _parts(tokens, run)


def _parts(tokens: Sequence[LatinToken], run: list[int]) -> Iterator[list[LatinPart]]:
    if not any(tokens[place].shape is Shape.CAPITALISED for place in run):
        return
    words = tuple((tokens[at].text, "-" if at and tokens[at - 1].shape is Shape.HYPHEN else " ") for at in run)
    parts, first = [], 0
    for text, size in _compounds(words):
        start, end = run[first], run[first + size - 1] + 1
        shape = tokens[start].shape
        sought = size > 1 or shape is Shape.CAPITALISED or shape is Shape.SMALL
        parts.append(LatinPart(text, search_key(text), start, end, sought and _is_a_name(text)))
        first += size
    yield parts


@lru_cache(maxsize=1 << 16)
def _is_a_name(text: str) -> bool:
    return part_of(text).kind in (Kind.NAME, Kind.ABBREVIATION) and not (text.islower() and " " in text)


@lru_cache(maxsize=1 << 16)
def _compounds(words: tuple[tuple[str, str], ...]) -> list[tuple[str, int]]:
    """The parts that words with their ties fall into, and how many words each has."""
    if len(words) == 1:
        return [(words[0][0], 1)]
    # The d' of d'Emmanuel is no prefix, as that of D'Souza is.
    read = [Word(part_of(text), "" if text[:2] in ("d'", "d’") else search_key(text), tie) for text, tie in words]
    parts = joined(read, Direction.TO_ARABIC)
    found, place = [], 0
    for part in parts:
        size, length = 1, len(words[place][0])
        while length < len(part.text):
            length += 1 + len(words[place + size][0])
            size += 1
        found.append((part.text, size))
        place += size
    return found
