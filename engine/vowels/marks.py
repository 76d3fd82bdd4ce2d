"""A word as letters with one vowel class each, which is what the vowel network reads and writes.

Sukun is no class: a letter without a vowel takes it by rule, so readings never differ in sukun alone.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from naqhara.engine.text.arabic.editorial_rules import SUN_LETTERS
from naqhara.engine.text.cleaning import MARKS
from naqhara.engine.text.parts.alphabets import READ_AS

FATHA, KASRA, DAMMA, SHADDA, SUKUN, DAGGER_ALEF = "\u064e\u0650\u064f\u0651\u0652\u0670"
_FATHATAN, _KASRATAN, _DAMMATAN = "\u064b\u064d\u064c"

NONE = "o"
CLASSES = "oaiuOAIU"
"""No vowel, fatha, kasra and damma; in capitals, the same with shadda."""

NAME_TAGS = ("source:camel-morph", "name")
"""The tags that ask the network for a name in Camel Morph's conventions."""

ARABIC_WORD = f"(?:[ء-غف-يٮٯٱ-ۓەۮۯۺ-ۼݐ-ݿ][{MARKS}]*)+"
"""A regular expression for a run of Arabic letters with their marks."""

_BASE_LETTERS = {code: known for code, known in READ_AS.items() if len(known) == 1} | {
    ord(letter): known for letter, known in zip("ٱیےېھہۃەٹڈڑں", "ايييههةهتدرن", strict=True)
}
_SIGNS = {"o": "", "a": FATHA, "i": KASRA, "u": DAMMA}
_VOWELS = {FATHA: "a", _FATHATAN: "a", DAGGER_ALEF: "a", KASRA: "i", _KASRATAN: "i", DAMMA: "u", _DAMMATAN: "u"}
_LETTER = re.compile(f"([^{MARKS}])([{MARKS}]*)")


def split_marks(word: str) -> tuple[str, list[str]]:
    """A word's bare letters, and the marks written on each."""
    found = _LETTER.findall(word)
    return "".join(letter for letter, _ in found), [marks for _, marks in found]


def base_letters(bare: str) -> str:
    """A word with the Arabic letters for which its Persian and Urdu ones stand, one for one."""
    return bare.translate(_BASE_LETTERS)


@lru_cache(maxsize=256)
def class_of(marks: str) -> str:
    """The class that one letter's marks amount to."""
    vowel = next((_VOWELS[mark] for mark in marks if mark in _VOWELS), NONE)
    return vowel.upper() if SHADDA in marks else vowel


def classes_of(word: str) -> tuple[str, str]:
    """A fully vowelized word's bare letters and their classes."""
    bare, marks = split_marks(word)
    return bare, "".join(map(class_of, marks))


def classes_allowed_by(marks: str) -> str:
    """The classes that agree with what is written on a letter."""
    written = class_of(marks)
    if written == NONE.upper():
        return "OAIU"
    return CLASSES if written == NONE and SUKUN not in marks else written


def has_article(bare: str, classes: str) -> bool:
    """Whether the word starts with the article, whose alef has no vowel of its own, unlike that of الياس."""
    if len(bare) < 4 or bare[0] not in "اٱ" or bare[1] != "ل":
        return False
    return classes[0] == NONE or (classes[1] == NONE and classes[2].isupper())


def with_article(bare: str, classes: str) -> tuple[str, str]:
    """A stem with the article before it, which doubles a sun letter."""
    return "ال" + bare, NONE * 2 + (classes[0].upper() if bare[0] in SUN_LETTERS else classes[0]) + classes[1:]


def is_long(bare: str, classes: str, index: int) -> bool:
    """Whether this letter only lengthens the vowel before it."""
    if index == 0 or classes[index] != NONE:
        return False
    letter, before = bare[index], classes[index - 1].lower()
    return letter in "اى" or (letter, before) in (("و", "u"), ("ي", "i"))


def is_silent(bare: str, index: int) -> bool:
    """Whether this is the letter before the unsounded و of عمرو, or the first ل of الله. Neither takes a mark."""
    return bare[index - 2 :] == "عمرو" or bare[index - 1 :] == "الله"


def write(bare: str, classes: str, written: Sequence[str] = ()) -> str:
    """The vowelized word, in NFC. Marks that were `written` on a letter stay, and only what they lack is added."""
    letters, base = [], base_letters(bare)
    for index, (letter, kind) in enumerate(zip(bare, classes, strict=True)):
        marks = written[index] if written else ""
        if kind.isupper() and SHADDA not in marks:
            marks += SHADDA
        if class_of(marks).lower() == NONE and SUKUN not in marks:
            marks += SUKUN if _takes_sukun(base, classes, index) else _SIGNS[kind.lower()]
        letters.append(letter + marks)
    return unicodedata.normalize("NFC", "".join(letters))


def _takes_sukun(bare: str, classes: str, index: int) -> bool:
    if classes[index] != NONE or index == len(bare) - 1 or bare[index] in "اآة" or is_long(bare, classes, index):
        return False
    if is_silent(bare, index):
        return False
    return not (index == 1 and has_article(bare, classes) and classes[2].isupper())
