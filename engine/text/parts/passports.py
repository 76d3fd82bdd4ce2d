"""Names in the machine-readable zone of passports, visas and identity cards (ICAO Doc 9303)."""

import re
from functools import cache

from naqhara.engine.resources import data_rows
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts.known_names import is_arabic_name, is_muslim_name
from naqhara.engine.text.parts.rules import PASSPORTS

_FULL_LINES = (36, 44)
_CODE_AND_ISSUER = re.compile(r"([PVIAC][A-Z<])([A-Z][A-Z<]{2})(?=<*[A-Z])")
_STARTS_NO_SURNAME = re.compile(r"[PVI]<|P[^AEIOUYHLRFS]|V[^AEIOUYLR]|P[^AEIOUY][^AEIOUYRLZ]")
_LETTERS: dict[str, str] = PASSPORTS["arabic"]
_LETTER = re.compile("|".join(sorted(_LETTERS, key=len, reverse=True)))
_SURE_ESCAPE = re.compile(PASSPORTS["sure_escapes"])
_SHADDA = re.compile(r"(?<=\w)(?<!\bا)(?!لله)(\w)\1")


@cache
def _issuers() -> frozenset[str]:
    return frozenset([*PASSPORTS["issuers"], *(row[1] for row in data_rows("countries.tsv"))])


def is_machine_readable(text: str) -> bool:
    """Whether a text has the zone's fillers."""
    return "<<" in text or ("<" in text and text.replace("<", "").isalpha())


def holder(zone: str) -> str:
    """The given names and then the surname, without the document's code, its issuer and the lines of numbers."""
    line = " ".join(piece for piece in zone.split() if not ("<" in piece and any(map(str.isdigit, piece))))
    surname, _, given = line[_name_start(line) :].strip("<").partition("<<")
    return " ".join(f"{given} {surname}".replace("<", " ").split())


def _name_start(line: str) -> int:
    """The name field may come alone, and PACHECO is no passport of Switzerland's."""
    if not (found := _CODE_AND_ISSUER.match(line.upper())):
        return 0
    code, issuer = found.groups()
    whole = len(line) in _FULL_LINES
    if issuer not in _issuers():
        return (5 if whole else 2) if code == "P<" else 0
    if whole or _STARTS_NO_SURNAME.match(code + issuer) or not re.search("[AEIOUY]", issuer):
        return 5
    surname = search_key(line.partition("<")[0])
    return 5 if len(surname) > 7 and is_muslim_name(surname[5:]) and not is_muslim_name(surname) else 0


def unescaped(name: str) -> str:
    """The Arabic of a name that is written letter for letter, as MXHMD is محمد; nothing for any other name."""
    if "X" not in name or _LETTER.sub("", name).strip():
        return ""
    arabic = _SHADDA.sub(r"\1", _LETTER.sub(lambda letter: _LETTERS[letter[0]], name))
    escaped = [search_key(word) for latin, word in zip(name.split(), arabic.split(), strict=True) if "X" in latin]
    known = any(is_arabic_name(word) or is_arabic_name(word.removeprefix("ال")) for word in escaped)
    return arabic if known or _SURE_ESCAPE.search(name) else ""
