"""Finding the columns that hold a name, in speaking order, from their headings and their cells.

A column that may hold part of the name is used, or is plainly someone or something else's, or raises a doubt.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import Message
from naqhara.engine.formats.detect.headings import (
    NAMING,
    OTHER_NAMES,
    PIECES,
    Role,
    heads_a_bare_list,
    is_plain,
    ordinal_of,
    promises_a_full_name,
    script_named_by,
)
from naqhara.engine.formats.detect.pieces import joined_pieces, may_be_part, repeats, usable_pieces
from naqhara.engine.formats.detect.samples import NAME_LIKE, UNLIKE_NAMES, Column, labels, share
from naqhara.engine.languages.names import labelled_names
from naqhara.engine.languages.table import LANGUAGES
from naqhara.engine.text.keys import fold, search_key
from naqhara.engine.text.parts.kinds import SOURCE_SCRIPT
from naqhara.engine.text.scripts import Script, script_of
from naqhara.engine.text.skeletons import skeleton

_ROWS_COMPARED = 30
_FEW = 10


class NameColumns(NamedTuple):
    """Columns in speaking order and, if they are only one possibility, the reason."""

    columns: list[Column]
    doubt: Message | None = None


def other_script(names: Sequence[Column]) -> Script:
    """The script that these names are spelled into."""
    return Script.LATIN if names[0].script == Script.ARABIC else Script.ARABIC


def source_columns(columns: list[Column], spelling: list[Column], direction: Direction | None) -> NameColumns:
    """The columns to spell from. With names in both scripts they are the Latin ones, unless those are largely empty."""
    found = {script: _names_in(script, columns) for script in (Script.LATIN, Script.ARABIC)}
    latin, arabic = (each.columns for each in found.values())
    fill = {script: max((len(column.filled) for column in names), default=0) for script, (names, _) in found.items()}
    if direction:
        wanted = SOURCE_SCRIPT[direction]
    elif spelling and spelling[0].script != Script.NONE:
        wanted = other_script(spelling)
    elif all(fill.values()) and not _same_people(latin, arabic) and _merit(latin) != _merit(arabic):
        wanted = Script.LATIN if _merit(latin) > _merit(arabic) else Script.ARABIC
    else:
        thinner = fill[Script.LATIN] < 0.8 * fill[Script.ARABIC] or (_is_partial(latin) and not _is_partial(arabic))
        wanted = Script.ARABIC if thinner else Script.LATIN
    for script in (wanted, *found):
        if fill[script]:
            return found[script]
    # Nothing reads as a name. The rows are kept and flagged all the same, if it is clear which column was meant.
    filled = [column for column in columns if column.filled]
    pieces = [column for role in PIECES for column in filled if column.role == role]
    named = [column for column in columns if column.role == Role.NAME][:1] or pieces
    # "Account name" is passed over only for something better.
    others = [column for column in columns if heads_a_bare_list(column.heading) and column.holds_words]
    named = named or (others if len(others) == 1 else [column for column in columns if column.role in NAMING][:1])
    if named or (len(filled) == 1 and (filled[0].holds_words or filled[0].role == Role.UNKNOWN)):
        return NameColumns(named or filled)
    return NameColumns(
        (filled or columns)[:1], Message("none of its columns ({}) seems to hold names", labels(columns))
    )


def spelling_columns(names: list[Column], columns: list[Column]) -> NameColumns:
    """The columns that hold the same names in the other script."""
    found = _names_in(other_script(names), columns)
    if found.columns and names[0].heading:
        first = found.columns[0]
        promised = script_named_by(first.heading) != Script.NONE or (first.role in NAMING and is_plain(first.heading))
        if not promised and first.filled and not _same_people(names, found.columns):
            return NameColumns([])
    return found


def _merit(names: list[Column]) -> tuple[bool, bool, bool]:
    """Cells outweigh headings."""
    first = names[0]
    return max(column.name_share for column in names) >= UNLIKE_NAMES, first.role in NAMING, is_plain(first.heading)


def _is_partial(names: list[Column]) -> bool:
    return len(names) == 1 and names[0].role in PIECES


def _same_people(one: list[Column], other: list[Column]) -> bool:
    """Whether most rows have much the same consonants in both, in either script and any order."""

    def consonants(columns: list[Column]) -> list[str]:
        rows = zip(*(column.cells[:_ROWS_COMPARED] for column in columns), strict=True)
        return ["".join(sorted(map(skeleton, fold(" ".join(cells)).split()))) for cells in rows]

    pairs = [pair for pair in zip(consonants(one), consonants(other), strict=True) if all(pair)]
    return not pairs or share(ratio(*pair) >= 60 for pair in pairs) >= 0.5


def _names_in(script: Script, columns: list[Column]) -> NameColumns:
    """The columns that together hold a name in this script."""
    headed = any(column.role in (*NAMING, Role.PERSON) and column.holds_words for column in columns)
    pieces = usable_pieces([column for column in columns if _may_be_in(script, column)])
    columns = [column for column in columns if column.script == script]
    wholes = [column for column in columns if column.role == Role.NAME and column not in pieces]
    wholes.sort(key=lambda column: _plainest_first(column, len(wholes) > 1))
    loose = [column for column in columns if column.role in (Role.PERSON, Role.UNKNOWN) and column.holds_words]
    if not wholes and not {Role.GIVEN, Role.FAMILY}.intersection(pieces.values()):
        found = _by_cells(script, columns, [each for each in loose if each.role == Role.PERSON or not headed])
        if not found.columns or found.doubt:
            return found
        wholes = found.columns
        rivals = [
            each for each in columns if each.holds_several_parts and each not in wholes and each.role == Role.OTHER
        ]
        if wholes[0].role == Role.UNKNOWN and (better := _better_than(wholes[0], rivals)):
            return NameColumns([better], _rivalry([wholes[0], better]))
    elif wholes and not pieces and (better := _better_than(wholes[0], loose)):
        if is_plain(wholes[0].heading):
            return NameColumns([better], _rivalry([wholes[0], better]))
        wholes = [better]
    names, doubt = joined_pieces(wholes[0] if wholes else None, pieces)
    rest = [column for column in columns if column not in names and column not in pieces and column.holds_words]
    return NameColumns(names, _second_list(names, wholes) or doubt or _stray(names, rest))


def _may_be_in(script: Script, column: Column) -> bool:
    """A list may mix scripts, and a column of suffixes may be empty for its first thousand rows."""
    if column.script == Script.NONE:
        return not any(script_of(cell) == Script.OTHER for cell in column.filled)
    return column.script == script or share(script_of(cell) == script for cell in column.filled) > 0.3


def _plainest_first(column: Column, compared: bool) -> tuple[bool, ...]:
    """Of "Camp name", "Name" and "Full name", and otherwise the one on the left."""
    unlike = compared and column.name_share < UNLIKE_NAMES
    return not column.holds_words, unlike, not is_plain(column.heading), not promises_a_full_name(column.heading)


def _by_cells(script: Script, columns: list[Column], loose: list[Column]) -> NameColumns:
    """The likeliest column where no heading says "name"."""
    promised = [each for each in columns if each.role == Role.PERSON and script_named_by(each.heading) == script]
    others = [column for column in columns if column.role in (*OTHER_NAMES, Role.MIDDLE) and column.holds_words]
    if promised or len(loose or others) < 2:
        return NameColumns((promised or loose or others)[:1])
    first, *rivals = sorted(loose or others, key=_likeness, reverse=True)
    rivals = [column for column in rivals[:2] if _likeness(first) - _likeness(column) < 0.5]
    return NameColumns([first], _rivalry([first, *rivals]) if rivals else None)


def _likeness(column: Column) -> float:
    """Names are seldom missing or repeated, mostly of two to six words, and many are in the lexicon."""
    several = sum(1 < len(cell.split()) < 7 for cell in column.filled)
    headed = 0.5 * (column.role == Role.PERSON and column.name_share >= UNLIKE_NAMES)
    return (len(set(column.filled)) + several) / max(len(column.cells), 1) + 2 * column.name_share + headed


def _better_than(named: Column, loose: list[Column]) -> Column | None:
    """A column of people, where the one that is headed "name" holds none."""
    people = (each for each in loose if each.holds_several_parts and each.name_share >= named.name_share + 0.4)
    return max(people, key=_likeness, default=None) if loose and named.name_share < NAME_LIKE else None


def _rivalry(rivals: list[Column]) -> Message:
    in_order = sorted(rivals, key=lambda column: column.index)
    return Message("more than one of its columns ({}) could hold the names", labels(in_order))


def _second_list(names: list[Column], wholes: list[Column]) -> Message | None:
    """Two columns with an equal claim to be the name, and other people in them."""
    if len(wholes) < 2 or wholes[0] not in names:
        return None
    first = wholes[0]
    rivals = [
        column
        for column in wholes[1:]
        if column.holds_words
        and (
            search_key(column.heading).rstrip("0123456789") == search_key(first.heading).rstrip("0123456789")
            or (is_plain(column.heading) == is_plain(first.heading) and column.name_share >= NAME_LIKE)
        )
        and not (repeats(first, column) or repeats(column, first))
        and (ordinal_of(column.heading) or not _same_people([first], [column]))
    ]
    return _rivalry([first, *rivals]) if rivals else None


def _stray(names: list[Column], rest: list[Column]) -> Message | None:
    """A column that no heading ties to the name, and whose cells may belong to it all the same."""
    places = [column.index for column in names]
    for column in rest:
        if any(repeats(name, column) for name in names):
            continue
        if column.index - 1 in places and names[0].heading and not column.heading:
            # A merged heading may cover it too.
            if 2 * len(column.filled) > len(names[0].filled):
                return Message("column {} has no heading, and may hold the rest of “{}”", column.label, names[0].label)
        elif column.role in (Role.UNKNOWN, Role.PERSON, Role.NAME, *OTHER_NAMES) and _may_continue(names, column):
            return may_be_part(column)
    return None


def _may_continue(names: list[Column], column: Column) -> bool:
    """The less whole a name is, the less it takes. Towns and trades are surnames too, but a list repeats them."""
    left, right = min(each.index for each in names), max(each.index for each in names)
    cells = column.filled[:_ROWS_COMPARED]
    beside = left - 1 <= column.index <= right + 1 and len(set(cells)) >= 0.7 * len(cells)
    if len(names) == 1 and (names[0].role in PIECES or not names[0].holds_several_parts):
        headed = column.role == Role.NAME and is_plain(column.heading)
        return headed or column.name_share >= UNLIKE_NAMES or (beside and column.name_share > 0)
    if not beside or column.role not in (Role.UNKNOWN, Role.NAME) or column.holds_several_parts:
        return False
    if len(names) > 1:
        telling = left < column.index < right or len(cells) > _FEW or share(map(_is_surname, cells)) >= 0.5
        return telling and column.name_share >= NAME_LIKE
    return (
        not promises_a_full_name(names[0].heading)
        and column.name_share >= NAME_LIKE
        and _lacks_surname(names[0], column)
    )


def _lacks_surname(whole: Column, other: Column) -> bool:
    """Whether the other column ends in family names far more often, as it does beside Lars Erik and Anna Maria."""
    own, others = (share(_is_surname(cell) for cell in column.filled[:_ROWS_COMPARED]) for column in (whole, other))
    return others > own + 0.3


def _is_surname(cell: str) -> bool:
    last = "".join(fold(cell).split()[-1:])
    return last.startswith("ال") or last in _surnames()


@cache
def _surnames() -> frozenset[str]:
    names = (name for language in LANGUAGES for name in labelled_names(language) if name.sex == "s")
    return frozenset(fold(latin) for name in names for latin in name.latin)
