"""Recognising a column's role, such as name, nationality or ID, from its heading."""

import re
from enum import Enum, auto
from functools import cache, lru_cache

from naqhara.engine.resources import data_table
from naqhara.engine.text.keys import fold
from naqhara.engine.text.scripts import Script

_LONGEST_HEADING = 9
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z0-9])")
_FUSED_NAME = re.compile(r"\b(first|given|fore|middle|last|family|sur|vor|nach|familien|[fml])(names?)\b")


class Role(Enum):
    """What a column holds."""

    NAME = auto()
    GIVEN = auto()
    MIDDLE = auto()
    FAMILY = auto()
    PERSON = auto()
    """Perhaps a name: Employee, English, Source."""
    NATIONALITY = auto()
    COUNTRY = auto()
    ID = auto()
    SERIAL = auto()
    PERSONAL = auto()
    STATUS = auto()
    REVIEWER = auto()
    VARIANTS = auto()
    OTHER = auto()
    UNKNOWN = auto()


PIECES = (Role.GIVEN, Role.MIDDLE, Role.FAMILY)
NAMING = (Role.NAME, *PIECES)


def _words(text: str) -> list[str]:
    spaced = _FUSED_NAME.sub(r"\1 \2", fold(_CAMEL_CASE.sub(" ", text)))
    return [word.removeprefix("ال") for word in spaced.split()]


@cache
def _vocabulary() -> dict[str, frozenset[str]]:
    table = data_table("headings.toml")
    return {kind: frozenset(fold(words).split() if kind == "bare" else _words(words)) for kind, words in table.items()}


@lru_cache(maxsize=4096)
def _kinds(heading: str) -> frozenset[str]:
    words = _words(heading[:200])
    if len(words) > _LONGEST_HEADING:
        return frozenset()
    kinds = {kind for kind, vocabulary in _vocabulary().items() if not vocabulary.isdisjoint(words)}
    if all(any(word in known for known in _vocabulary().values()) for word in words):
        if "foreign_name" in kinds or fold(heading) == "الاسماء":
            kinds.add("name")
    elif "name" not in kinds:
        # Without "name" beside it, one such word may be part of somebody's: John English, Mary Christian.
        kinds -= {"given", "middle", "family", "person", "arabic", "latin", "spelling"}
    return frozenset(kinds)


def role_of(heading: str) -> Role:
    """The role that a heading announces."""
    kinds = _kinds(heading)
    if heading.strip() in ("#", "№", "N°", "S/N"):
        return Role.SERIAL
    if "other" in kinds and "holder" not in kinds:
        return Role.OTHER
    for role in (Role.NATIONALITY, Role.COUNTRY, Role.STATUS, Role.REVIEWER, Role.VARIANTS):
        if role.name.lower() in kinds:
            return role
    pieces = [role for role in PIECES if role.name.lower() in kinds]
    if "name" in kinds:
        return pieces[0] if len(pieces) == 1 else Role.NAME
    if "personal" in kinds:
        return Role.PERSONAL
    if "serial" in kinds and "person" not in kinds and ("id" not in kinds or len(_words(heading)) > 1):
        return Role.ID if _kinds(_words(heading)[0]) & {"id"} else Role.SERIAL
    if kinds & {"id", "serial"}:
        return Role.ID
    if "unidentifying" in kinds:
        return Role.OTHER
    if pieces and len(heading.strip()) > 1:
        return pieces[0] if len(pieces) == 1 else Role.NAME
    return Role.PERSON if kinds & {"person", "arabic", "latin", "spelling"} else Role.UNKNOWN


def script_named_by(heading: str) -> Script:
    """The script that a heading such as "Name (Arabic)" promises, which tells what an empty column is for."""
    kinds = _kinds(heading)
    return Script.ARABIC if "arabic" in kinds else Script.LATIN if "latin" in kinds else Script.NONE


def heads_a_bare_list(line: str) -> bool:
    """Whether a line could be nobody's name. English, Christian, Last and Person are surnames; Full Name is not."""
    return "name" in _kinds(line) or fold(line) in _vocabulary()["bare"] or is_placeholder(line)


def is_placeholder(heading: str) -> bool:
    """Whether a program made this heading up, as Excel does Column1."""
    return bool(re.fullmatch(r"(column|col|field|عمود) ?\d+", heading.casefold()))


def is_plainly_title(line: str) -> bool:
    """Whether a line is a title even with no header under it. One word is not enough: List is a surname."""
    words = _vocabulary()["title"].intersection(_words(line))
    return len(words) + bool(re.search(r"[\d:]", line)) > 1


def reads_as_title(line: str) -> bool:
    """Whether a line above the header is a title rather than a name."""
    return bool(re.search(r"[\d:#]", line)) or not _vocabulary()["title"].isdisjoint(_words(line))
