"""Script detection: whether a text is in Latin letters, Arabic ones or others."""

import unicodedata
from enum import StrEnum
from functools import cache

from naqhara.engine.candidates import Direction


class Script(StrEnum):
    """The writing system of a text's letters."""

    LATIN = "latin"
    ARABIC = "arabic"
    OTHER = "other"
    MIXED = "mixed"
    NONE = "none"


@cache
def script_of_letter(character: str) -> Script:
    """One character's script. Digits, marks, tatweel and modifier letters such as ʿ have none."""
    if not character.isalpha() or unicodedata.category(character) == "Lm":
        return Script.NONE
    name = unicodedata.name(unicodedata.normalize("NFKC", character).strip()[0], "")
    if name.startswith("LATIN"):
        return Script.LATIN
    return Script.ARABIC if name.startswith("ARABIC") else Script.OTHER


def script_of(text: str) -> Script:
    """The script that all the letters share; MIXED if they share none, and NONE if there are no letters."""
    if text.isascii():
        return Script.NONE if text.lower() == text.upper() else Script.LATIN
    scripts = set(map(script_of_letter, text)) - {Script.NONE}
    if len(scripts) > 1:
        return Script.MIXED
    return scripts.pop() if scripts else Script.NONE


def direction_from(script: Script) -> Direction:
    """The direction in which a name in this script is spelled."""
    return Direction.TO_LATIN if script is Script.ARABIC else Direction.TO_ARABIC


def isolated(text: str) -> str:
    """A name made safe to show inside a sentence of either direction. For display only, never for storing."""
    return f"\u2068{text}\u2069"
