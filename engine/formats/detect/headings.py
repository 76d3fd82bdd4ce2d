"""Recognising a column's role, such as name, nationality or ID, from its heading."""

import re
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import takewhile

from naqhara.engine.resources import data_table
from naqhara.engine.text.keys import fold
from naqhara.engine.text.scripts import Script

_LONGEST_HEADING = 9
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Za-z])(?=[0-9])")
_FUSED_NAME = re.compile(r"\b(first|given|middle|last|family|second|third|father|other|[fml])(names?)\b")
_APART = re.compile(r"\b(sur|fore|post) (?=names?\b|nom\b)")
_FUSED_AND = re.compile(r"\bو(?=ال(?!دة?\b|ده\b)|اسم)")
_NOUNS = ("name", "forename", "surname")
_ORDINALS = tuple(f"ordinal_{number}" for number in range(1, 7))


class Role(Enum):
    """What a column holds."""

    NAME = auto()
    INITIALS = auto()
    GIVEN = auto()
    MIDDLE = auto()
    FATHER = auto()
    GRANDFATHER = auto()
    PREFIX = auto()
    FAMILY = auto()
    TRIBE = auto()
    SUFFIX = auto()
    ALIAS = auto()
    AT_BIRTH = auto()
    PERSON = auto()
    """Perhaps a name: Employee, English, Source."""
    NATIONALITY = auto()
    COUNTRY = auto()
    SEX = auto()
    ID = auto()
    SERIAL = auto()
    PERSONAL = auto()
    STATUS = auto()
    REVIEWER = auto()
    VARIANTS = auto()
    OTHER = auto()
    UNKNOWN = auto()


PIECES = tuple(role for role in Role if Role.INITIALS.value <= role.value <= Role.SUFFIX.value)
"""The pieces of a name, in speaking order."""
NAMING = (Role.NAME, *PIECES)
OTHER_NAMES = (Role.ALIAS, Role.AT_BIRTH)


def words_of(text: str) -> list[str]:
    """The words of a heading or a cell, as `headings.toml` is searched for them."""
    parted = _CAMEL_CASE.sub(" ", re.sub("['’]", " ", text).replace("&", " and "))
    spaced = _FUSED_NAME.sub(r"\1 \2", _APART.sub(r"\1", fold(parted)))
    return [word.removeprefix("ال") for word in _FUSED_AND.sub("و ", spaced).split()]


@cache
def _vocabulary() -> dict[str, frozenset[str]]:
    table = {kind: words for kind, words in data_table("headings.toml").items() if isinstance(words, str)}
    return {
        kind: frozenset(fold(words).split() if kind == "bare" else words_of(words)) for kind, words in table.items()
    }


@cache
def _known_words() -> frozenset[str]:
    return frozenset[str]().union(*_vocabulary().values())


def is_plain(heading: str) -> bool:
    """Whether all of a heading's words are known. "Camp name" may well head something other than people."""
    return _known_words().issuperset(words_of(heading[:200]))


@lru_cache(maxsize=4096)
def _kinds(heading: str, headed: bool = False) -> frozenset[str]:
    words = words_of(heading[:200])
    if len(words) > _LONGEST_HEADING * (1 + headed):
        return frozenset()
    kinds = {kind for kind, vocabulary in _vocabulary().items() if not vocabulary.isdisjoint(words)}
    plain = _known_words().issuperset(words)
    if ("foreign_name" in kinds and (plain or headed)) or fold(heading) == "الاسماء":
        kinds.add("name")
    if not plain and kinds.isdisjoint(_NOUNS):
        # Without "name" beside it, one such word may be part of somebody's: John English, Mary Christian.
        kinds -= {role.name.lower() for role in (*PIECES, *OTHER_NAMES, Role.PERSON)}
        kinds -= {"someone", "arabic", "latin", "spelling", *_ORDINALS}
    return frozenset(kinds)


def role_of(heading: str, headed: bool = False, anyone: bool = False) -> Role:
    """The role that a heading announces.

    `headed` says that it is in the header row, and so is nobody's name. With `anyone`, a teacher's name or a preferred
    one is as good as any.
    """
    kinds, words = _kinds(heading, headed), words_of(heading[:200])
    if anyone and not kinds.isdisjoint(("someone", "alias", "at_birth")):
        kinds = kinds - {"someone", "alias", "at_birth"} | ({"person"} if "someone" in kinds else set())
    named = not kinds.isdisjoint(_NOUNS)
    if heading.strip() in ("#", "№", "N°", "Nº", "S/N"):
        return Role.SERIAL
    if "sex" in kinds and not named and (len(words) == 1 or "other" not in kinds):
        return Role.SEX
    foreign = not kinds.isdisjoint(("other", "someone")) or (headed and not anyone and _mentions("someone", words))
    if foreign and "holder" not in kinds:
        # "Name and rank" holds names.
        first = list(takewhile(lambda word: not _mentions("and", [word]), words))
        leading = role_of(" ".join(first), headed) if named and len(first) < len(words) else Role.OTHER
        return leading if leading in NAMING else Role.OTHER
    for role in (Role.NATIONALITY, Role.COUNTRY, Role.STATUS, Role.REVIEWER, Role.VARIANTS):
        if role.name.lower() in kinds:
            return role
    if named:
        return _naming_role(kinds, words) or Role.NAME
    if "personal" in kinds:
        return Role.PERSONAL
    if "serial" in kinds and "person" not in kinds and ("id" not in kinds or len(words) > 1):
        return Role.ID if _kinds(words[0]) & {"id"} else Role.SERIAL
    if kinds & {"id", "serial"}:
        return Role.ID
    if "unidentifying" in kinds:
        return Role.OTHER
    piece = _naming_role(kinds, words)
    if piece and len(heading.strip()) > 1 and not heading.strip().isdigit() and words not in (["other"], ["others"]):
        return piece
    return Role.PERSON if kinds & {"person", "arabic", "latin", "spelling"} else Role.UNKNOWN


def _mentions(kind: str, words: list[str]) -> bool:
    return not _vocabulary()[kind].isdisjoint(words)


def _naming_role(kinds: frozenset[str], words: list[str]) -> Role | None:
    """The piece of a name, or the other name, that a heading speaks of."""
    # The EU's sanctions list heads its names NameAlias_FirstName.
    if ("alias" in kinds and words[:2] != ["name", "alias"]) or words == ["اسم", "شهره"]:
        return Role.ALIAS
    if "at_birth" in kinds:
        return Role.ALIAS if "forename" in kinds else Role.AT_BIRTH
    if "full" in kinds and kinds.isdisjoint(("father", "grandfather", "forename", "given")):
        return Role.NAME
    lettered = [word for word in words if not word.isdigit()]
    ranks = [kind for kind in _ORDINALS if kind in kinds and _mentions(kind, lettered)]
    first = "ordinal_1" in ranks
    family = bool(kinds & {"family", "surname"}) or words == ["l", "name"]
    # In "Primer apellido" the first is a family name, and in "First, last" it is not.
    given = bool(kinds & {"given", "forename"}) or (first and (not family or "name" in kinds or "last" in words))
    # "Nom et prénom" and "Adı Soyadı" name two things, and "Nom de famille" one.
    qualified = bool(kinds & {"given", "family", "middle"}) or bool(ranks)
    two_nouns = "name" in kinds and bool(kinds & {"forename", "surname"}) and not qualified
    if (given and family) or two_nouns or ("and" in kinds and "name" in kinds and not given):
        return Role.NAME
    for role in (Role.GRANDFATHER, Role.FATHER, Role.PREFIX, Role.SUFFIX):
        if role.name.lower() in kinds:
            return role
    if family or given:
        return Role.FAMILY if family else Role.GIVEN
    if "middle" in kinds or ranks:
        return Role.MIDDLE
    return Role.TRIBE if "tribe" in kinds else Role.INITIALS if "initials" in kinds else None


def ordinal_of(heading: str) -> int:
    """The place that a heading such as "3rd name" or "Segundo apellido" gives its piece, or 0."""
    words = words_of(heading)
    # In Portuguese the mother's family name comes first.
    if "materno" in words and {"sobrenome", "apelido", "nome"}.intersection(words):
        return 0
    return next((number for number, kind in enumerate(_ORDINALS, 1) if kind in _kinds(heading, True)), 0)


def says_name(heading: str) -> bool:
    """Whether a heading has a word for a name, as "Family name" has and "Family" has not."""
    return not _kinds(heading, True).isdisjoint(_NOUNS)


def promises_a_full_name(heading: str) -> bool:
    """Whether a heading is such as "Full name"."""
    return "full" in _kinds(heading, True)


def script_named_by(heading: str) -> Script:
    """The script that a heading such as "Name (Arabic)" promises, which tells what an empty column is for."""
    kinds = _kinds(heading)
    return Script.ARABIC if "arabic" in kinds else Script.LATIN if "latin" in kinds else Script.NONE


def heads_a_bare_list(line: str) -> bool:
    """Whether a line could be nobody's name. English, Christian, Last and Person are surnames; Full Name is not."""
    return not _kinds(line).isdisjoint(_NOUNS) or fold(line) in _vocabulary()["bare"] or is_placeholder(line)


def is_placeholder(heading: str) -> bool:
    """Whether a program made this heading up, as Excel does Column1."""
    return bool(re.fullmatch(r"(column|col|field|عمود) ?\d+", heading.casefold()))


def is_plainly_title(line: str) -> bool:
    """Whether a line is a title even with no header under it. One word is not enough: List is a surname."""
    words = _vocabulary()["title"].intersection(words_of(line))
    return len(words) + bool(re.search(r"[\d:]", line)) > 1


def reads_as_title(line: str) -> bool:
    """Whether a line above the header is a title rather than a name."""
    return bool(re.search(r"[\d:#]", line)) or not _vocabulary()["title"].isdisjoint(words_of(line))


def is_total_or_footnote(cell: str) -> bool:
    """Whether a cell under the names is such as "Grand total" or "Source: the registry"."""
    if ":" in cell and _mentions("footnote", words_of(cell)[:1]):
        return True
    return any(map(_is_total, cell.split()))


@lru_cache(maxsize=1 << 16)
def _is_total(word: str) -> bool:
    return _mentions("total", [each.removeprefix("ال") for each in fold(word).split()])
