"""Unicode normalisation of a spelling: the only changes that are made to it without asking."""

import re
import unicodedata
from collections.abc import Callable

MARKS = "\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed"
"""Arabic vowel signs and other marks, as the inside of a regular expression's character class."""

_MARK = re.compile(f"[{MARKS}]")
_INNER_PERSIAN_YEH = re.compile(f"ی(?=[{MARKS}]*[\u0621-\u064a\u0671-\u06d3])")


class Translation(dict[int, str]):
    """A table for `str.translate` that works out each character's replacement when it first meets it."""

    def __init__(self, replace: Callable[[str], str]) -> None:
        super().__init__()
        self._replace = replace

    def __missing__(self, code: int) -> str:
        self[code] = replacement = self._replace(chr(code))
        return replacement


def is_presentation_form(character: str) -> bool:
    """Whether this is a glyph of an Arabic letter or ligature, as PDFs hold them, rather than the letter."""
    return "\ufb50" <= character <= "\ufdff" or "\ufe70" <= character <= "\ufefc"


def _cleaned(character: str) -> str:
    if character.isspace():
        return " "
    if character == "ـ" or unicodedata.category(character) in ("Cf", "Cc", "Cs"):
        return ""
    if is_presentation_form(character):
        # A vowel sign's own form decomposes with a space or a tatweel to sit on.
        character = unicodedata.normalize("NFKC", character).lstrip(" ـ")
    return character.replace("ک", "ك")


_CLEANED = Translation(_cleaned)


def clean(text: str) -> str:
    """A text in NFC, with letters for presentation forms, and without tatweel, invisible characters or stray spaces.

    Persian ک becomes ك, and ی becomes ي inside a word. A final ی may stand for ى or ي, so the checks ask about it.
    """
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", text.translate(_CLEANED))
        if "ی" in text:
            text = unicodedata.normalize("NFC", _INNER_PERSIAN_YEH.sub("ي", text))
    return " ".join(text.split())


def without_marks(text: str) -> str:
    """A clean Arabic text without its vowel signs."""
    return _MARK.sub("", text)
