"""Letters of Kurdish, Pashto, Sindhi and African alphabets, read as those that the networks know."""

import re
import unicodedata

from naqhara.engine.text.cleaning import Translation
from naqhara.engine.text.parts.rules import LETTERS
from naqhara.engine.text.scripts import Script, script_of_letter

READ_AS = {ord(letter): known for known, letters in LETTERS["read_as"].items() for letter in letters}
"""A table for `str.translate`."""

_AT_AN_EDGE = re.compile(rf"\b(?:{'|'.join(LETTERS['initial'])})|(?:{'|'.join(LETTERS['final'])})\b")
_EDGES: dict[str, str] = LETTERS["initial"] | LETTERS["final"]


def _unknown(character: str) -> str:
    known = character in LETTERS["known"] or unicodedata.normalize("NFKD", character)[0] in LETTERS["known"]
    return "" if known or script_of_letter(character) is Script.NONE else character


_UNKNOWN = Translation(_unknown)


def in_known_letters(key: str) -> str:
    """A key with ك for ڪ, آ for an initial ئا, ng for ŋ and so on."""
    return _AT_AN_EDGE.sub(lambda found: _EDGES[found[0]], key).translate(READ_AS)


def is_known(key: str) -> bool:
    """Whether the networks can read every letter of a key."""
    return key.isascii() or not key.translate(_UNKNOWN)
