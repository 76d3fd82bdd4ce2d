"""The kinds of name part, and the key under which a part's variants are reviewed together."""

import re
import unicodedata
from enum import StrEnum
from typing import NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.text.cleaning import Translation, clean
from naqhara.engine.text.keys import fold
from naqhara.engine.text.parts import rules
from naqhara.engine.text.parts.alphabets import in_known_letters, is_known
from naqhara.engine.text.scripts import Script, script_of

APOSTROPHES = "'’‘ʻʼʽʿʾʹ`´′"
SOURCE_SCRIPT = {Direction.TO_ARABIC: Script.LATIN, Direction.TO_LATIN: Script.ARABIC}
TARGET_SCRIPT = {Direction.TO_ARABIC: Script.ARABIC, Direction.TO_LATIN: Script.LATIN}
GARBLE = re.compile(r"[\d?\ufffd]")

_FUSED = re.compile(
    r"\b(عبد|[اأ]بو)(?=ال\w\w|رب|بكر)|(?<=\w\w)(?<!\b(?:عبد|[اأ]بو|[جغ]ير))(?=ال(?:له|دين|[اإ]سلام|رحمن|حق|زمان)\b)"
)
"""Where two words are written as one. جيرالدين is Geraldine."""
_LACKS_A_SPACE = re.compile(r"(^[اأ]بو(?=[^\Wل]\w\w|ل(?:يل|بن|ؤي|طف|ح|ب[دا]))|ة(?=\w\w\w))")
"""ابومطلق and فاطمةالزهراء. أبولو is Apollo, and أبوت is Abbott."""
_LISTED = {
    **dict.fromkeys(rules.PARTICLES, "particle"),
    **dict.fromkeys(rules.ABBREVIATIONS, "abbreviation"),
    **dict.fromkeys(rules.TITLES, "title"),
}


class Kind(StrEnum):
    """How a part gets its spelling."""

    NAME = "name"
    INITIAL = "initial"
    TITLE = "title"
    PARTICLE = "particle"
    ABBREVIATION = "abbreviation"
    KEPT = "kept"
    """Already in the target script."""
    UNREADABLE = "unreadable"
    """In another script or unknown letters, garbled or too long, so that only a person can spell it."""


class NameFlag(StrEnum):
    """Why a row deserves a look."""

    BLANK = "blank"
    NOT_A_NAME = "not_a_name"
    UNSUPPORTED_SCRIPT = "unsupported_script"
    TARGET_SCRIPT = "target_script"
    SURNAME_FIRST = "surname_first"
    PASSPORT_ORDER = "passport_order"
    PLACEHOLDER = "placeholder"
    DEGREE = "degree"
    TITLE = "title"
    EXTRA_TEXT = "extra_text"
    TOO_LONG = "too_long"
    BOTH_SCRIPTS = "both_scripts"
    ALIAS = "alias"
    SEVERAL_PEOPLE = "several_people"
    DOUBTFUL_WORD = "doubtful_word"

    @property
    def needs_a_look(self) -> bool:
        """Whether a person must see the row itself, since confirming each of its parts does not confirm the name.

        It lost, gained or reordered a word, may be two people, or holds something that cannot be read.
        """
        return self not in (NameFlag.TITLE, NameFlag.TARGET_SCRIPT)


class Part(NamedTuple):
    """A unit of review: its text in one name, and the key that it shares with its variants."""

    text: str
    key: str
    kind: Kind


class SplitName(NamedTuple):
    """A name's parts, in the order in which they are to be written."""

    parts: tuple[Part, ...]
    flags: tuple[NameFlag, ...] = ()

    @property
    def needs_a_look(self) -> bool:
        """Whether a person must see the whole name before it counts as confirmed."""
        return any(flag.needs_a_look for flag in self.flags)


# An enumeration's members are slow to look up, and nearly every word of a list meets these two.
_TO_ARABIC, _NAME = Direction.TO_ARABIC, Kind.NAME


def _keyed(character: str) -> str:
    if character in APOSTROPHES:
        return "'"
    if unicodedata.category(character) in ("Pd", "Pc") or character == "−":
        return " "
    return "i" if character == "İ" else unicodedata.normalize("NFKC", character).casefold()


_KEYED = Translation(_keyed)


def spaced(arabic: str) -> str:
    """Arabic with the words of عبد الله and نور الدين apart."""
    return _FUSED.sub(r"\1 ", arabic)


def key_of(text: str) -> str:
    """A text without what never matters to its spelling: case, hyphens, and how accents and apostrophes are encoded."""
    key = " ".join(clean(text).translate(_KEYED).split())
    return key if key.isascii() else spaced(unicodedata.normalize("NFC", key.replace("i\u0307", "i")))


def kind_of(key: str, direction: Direction = Direction.TO_ARABIC) -> Kind:
    """The kind of the part that has this key."""
    if key.isascii() and key.isalpha() and direction is _TO_ARABIC and key not in _LISTED and len(key) <= LONGEST_TEXT:
        return _NAME
    script = script_of(key)
    if script is TARGET_SCRIPT[direction]:
        return Kind.KEPT
    if script is not SOURCE_SCRIPT[direction] or len(key) > LONGEST_TEXT or GARBLE.search(key) or not is_known(key):
        return Kind.UNREADABLE
    if key in _LISTED:
        return Kind(_LISTED[key])
    return Kind.INITIAL if key[1:] == "." else Kind.NAME


def part_of(text: str, direction: Direction = Direction.TO_ARABIC) -> Part:
    """A text as one part, however many words it has."""
    if script_of(text) is TARGET_SCRIPT[direction]:
        return Part(text, clean(text), Kind.KEPT)
    key = key_of(text)
    if key not in _LISTED:
        key = " ".join(key.replace(".", " ").split())
        if not key.isascii():
            key = _LACKS_A_SPACE.sub(r"\1 ", in_known_letters(key))
        if len(key) == 1 and key.isalpha():
            key += "."
        elif " " in key and (rank := rules.RANKS.get(fold(key))):
            key = rank.key
    return Part(text, key, kind_of(key, direction))
