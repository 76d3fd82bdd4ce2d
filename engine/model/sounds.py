"""The phonemic symbols, and what they say about Latin and Arabic letters. Needs no torch.

A letter's *sound* is one symbol, or two with a space between them (the K S of x).
"""

import unicodedata
from dataclasses import dataclass, field
from functools import cache
from itertools import product

from naqhara.engine.resources import data_table

SILENCE = "-"


@dataclass(frozen=True)
class Symbol:
    """One row of `sounds.toml`."""

    ipa: str
    example: str
    writes: list[str]
    also: list[str] = field(default_factory=list)
    vowel: bool = False
    english: str = ""
    sign: str = ""


_TABLE = data_table("sounds.toml")
SYMBOLS = {name: Symbol(**row) for name, row in _TABLE["symbols"].items()}
LETTERS: dict[str, list[str]] = _TABLE["letters"]


def plain(letter: str) -> str:
    """The letter without its accents."""
    return unicodedata.normalize("NFKD", letter)[0]


@cache
def sounds_of(letter: str, anywhere: bool = True) -> list[str]:
    """The sounds that a Latin or Arabic letter can stand for, likeliest first; silence for any other character.

    Unless `anywhere`, those are left out that it has only in a few languages.
    """
    tables = (LETTERS, _TABLE["elsewhere"]) if anywhere else (LETTERS,)
    latin = [sound for table in tables for form in (letter, plain(letter)) for sound in table.get(form, [])]
    arabic = [name for name, symbol in SYMBOLS.items() if letter in symbol.writes + symbol.also]
    return list(dict.fromkeys(latin)) or [*arabic, SILENCE]


@cache
def spellings(sound: str, strict: bool = False) -> list[str]:
    """The Arabic that agrees with a sound, usual first; with `strict`, only what pinning it asks for."""
    symbols = [SYMBOLS[name] for name in sound.split()]
    return ["".join(runs) for runs in product(*(s.writes if strict else s.writes + s.also for s in symbols))]


def consonants(sound: str) -> list[str]:
    """The consonant symbols in a sound."""
    return [name for name in sound.split() if name != SILENCE and not SYMBOLS[name].vowel]


def nearest_english(sound: str) -> list[str]:
    """The sound in CMUdict's symbols; empty if English hears nothing."""
    return [english for name in sound.split() if (english := SYMBOLS[name].english or name) != SILENCE]


def _described(sound: str) -> list[Symbol]:
    # A model with the published memory has CMUdict's stress digits on its vowels.
    return [SYMBOLS[name] for name in (name.rstrip("012") for name in sound.split()) if name in SYMBOLS]


def ipa(sound: str) -> str:
    """The sound in the International Phonetic Alphabet."""
    return "".join(symbol.ipa for symbol in _described(sound))


def example(sound: str) -> str:
    """A word for each symbol of the sound."""
    return " + ".join(symbol.example for symbol in _described(sound))


def usual_letters(sound: str) -> str:
    """The Arabic that a sound usually becomes inside a word, which for a short vowel is its sign."""
    return "".join(symbol.writes[0] or symbol.sign for symbol in _described(sound))
