"""Column detection: which hold the name, its transliteration, the nationality, the sex and the ID."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from naqhara.engine.errors import Message, NaqharaError
from naqhara.engine.formats.detect.headings import NAMING, OTHER_NAMES, Role
from naqhara.engine.formats.detect.name_columns import other_script, source_columns, spelling_columns
from naqhara.engine.formats.detect.pieces import repeats
from naqhara.engine.formats.detect.samples import Column, labels, share
from naqhara.engine.formats.layout import Choices, Layout, column_letter
from naqhara.engine.formats.rows import NOTE_HEADING, STATUS_HEADING, Status
from naqhara.engine.formats.sexes import names_a_sex
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts.kinds import SOURCE_SCRIPT
from naqhara.engine.text.scripts import Script, direction_from

_MOST_ID_COLUMNS = 4
_CELLS_TRIED = 60
_OF_MANY = (Role.NATIONALITY, Role.COUNTRY, Role.SEX)
_OUR_SPELLING = re.compile(r"(Arabic|Latin)( \d+)?")
_OUR_RESULT = re.compile(
    r"(Vowelized|Vowels \w+|(ALA-LC|DIN 31635|Buckwalter)( status)?|Other readings|Doubtful words"
    r"|Match(ed)? \w+)( \d+)?"
)
_RUNNING_NUMBER = re.compile(r"([1-9]\d{0,6}|0)(\.0?)?")


def find_column(columns: Sequence[Column], wanted: str) -> Column | None:
    """The column of this heading, else of this letter or number."""
    wanted = wanted.strip()
    exact = (column for column in columns if column.heading == wanted)
    place = wanted.removeprefix("$")
    placed = (column for column in columns if place in (column_letter(column.index), str(column.index + 1)))
    alike = (column for column in columns if search_key(wanted) and search_key(column.heading) == search_key(wanted))
    lower = (column for column in columns if wanted.upper() == column_letter(column.index))
    return next(exact, None) or next(placed, None) or next(alike, None) or next(lower, None)


def require_column(columns: Sequence[Column], wanted: str) -> Column:
    """The column that the user asked for by heading, letter or number. It is an error if there is none."""
    column = find_column(columns, wanted)
    if column is None:
        raise NaqharaError("There is no column “{}”. The columns are: {}.", wanted, labels(columns))
    return column


def choose_columns(columns: list[Column], choices: Choices) -> tuple[Layout, Message | None]:
    """The likeliest layout that agrees with the user's choices and, if it is only one of several, the reason."""
    spelling = [require_column(columns, choices.spelling_column)] if choices.spelling_column else []
    given = _without_our_results(columns)
    status = _our_status(given, spelling)
    ours = _our_columns(columns, status)
    names = [require_column(columns, wanted) for wanted in choices.columns]
    own = _beside(names, given) if names else given
    country = _country(columns if choices.country_column else own, choices.country_column)
    sex = _sex(columns if choices.sex_column else own, choices.sex_column)
    written = [columns[status.index - 1]] if status and status.index > 1 else []
    if spelling and written and spelling[0].script != Script.NONE and written[0].script == other_script(spelling):
        written = []
    taken = [country, None if sex and sex.role == Role.PREFIX else sex, status, *ours.values(), *spelling, *names]
    taken += [column for column in columns if status and column.heading.startswith(NOTE_HEADING)]
    # What follows the variants in our gold is their provenance.
    end = ours[Role.VARIANTS].index if Role.VARIANTS in ours else len(columns)
    free = [column for column in own if column not in taken and column.index < end]

    doubt = None
    if not names:
        # What we wrote is not the source, unless the user asks to spell the other way.
        turned = written and choices.direction and written[0].script == SOURCE_SCRIPT[choices.direction]
        candidates = free if turned else [column for column in free if column not in written]
        names, doubt = source_columns(candidates or columns, spelling or ([] if turned else written), choices.direction)
    direction = choices.direction or direction_from(names[0].script)
    rest = [column for column in free if column not in names and (column.role != Role.UNKNOWN or not names[0].heading)]
    found, unsure = spelling_columns(names, [column for column in rest if column not in written])
    if choices.spelling_column is None:
        spelling = [column for column in written if column not in names] or ([] if unsure else found)
    if set(_indices(names)) & set(_indices(spelling)):
        raise NaqharaError("The column “{}” cannot hold both the names and their spellings.", spelling[0].label)

    if choices.id_columns is None:
        unused = [column for column in free if column not in (*names, *spelling, *written, *found)]
        ids = _identifying(unused)
    else:
        ids = [require_column(columns, wanted) for wanted in choices.id_columns if wanted]
    # Our status does not speak of a column that the user has added, if ours is plainly another.
    vouches = spelling == written or not (written and _is_our_spelling(written[0], status, spelling))
    layout = Layout(
        name_columns=_indices(names),
        spelling_columns=_indices(spelling),
        approved=choices.approved and bool(spelling),
        country_column=country.index if country else None,
        sex_column=sex.index if sex else None,
        interprets=True,
        id_columns=_indices(ids),
        direction=direction,
    )
    if status and vouches:
        reviewer, variants = (ours[role].index if role in ours else None for role in (Role.REVIEWER, Role.VARIANTS))
        layout = replace(layout, status_column=status.index, reviewer_column=reviewer, variants_column=variants)
    return layout, doubt


def left_out(columns: Sequence[Column], layout: Layout) -> list[Column]:
    """The columns that are headed as names and hold some, but are no part of the name: an alias, or a father's."""
    used = (*layout.name_columns, *layout.spelling_columns)
    named = (
        each for each in _without_our_results(columns) if each.role in (*NAMING, *OTHER_NAMES) and each.holds_words
    )
    return [
        column for column in named if column.index not in used and not any(repeats(columns[at], column) for at in used)
    ]


def _indices(columns: Sequence[Column]) -> tuple[int, ...]:
    return tuple(column.index for column in columns)


def _without_our_results(columns: Sequence[Column]) -> list[Column]:
    """The vowels and matches that we added to a sheet are no evidence about its names, and do not identify its rows."""
    ours = any(column.heading.startswith(("Doubtful words", "Match verdict")) for column in columns)
    return [column for column in columns if not (ours and _OUR_RESULT.fullmatch(column.heading))]


def _our_status(columns: list[Column], spelling: list[Column]) -> Column | None:
    """A sheet whose columns were moved between exports has several, each after the spellings that it speaks of."""
    found = [column for column in columns if _is_our_status(column)]
    after = [column for column in found if spelling and column.index > spelling[0].index]
    return next(iter(after or found[-1:]), None)


def _is_our_spelling(column: Column, status: Column | None, chosen: list[Column]) -> bool:
    """Whether the column before our status is the one that we wrote, and not one put in between since."""
    headed = _OUR_SPELLING.fullmatch(column.heading) or (status and not status.heading)
    return bool(headed) and all(each.script == column.script for each in chosen)


def _is_our_status(column: Column) -> bool:
    """A personnel sheet has a status of its own, which may well say "confirmed"."""
    if column.heading.casefold().startswith(STATUS_HEADING.casefold()):
        return any(cell.casefold() in tuple(Status) for cell in column.filled)
    words = {cell.casefold() for cell in column.filled}
    if not column.heading and words and words <= set(Status):
        return True
    return not words.isdisjoint((Status.UNREVIEWED, Status.BULK, Status.ASSEMBLED))


def _our_columns(columns: list[Column], status: Column | None) -> dict[Role, Column]:
    if status is None:
        return {}
    after = columns[status.index + 1 :]
    if not status.heading:
        return {Role.REVIEWER: after[0]} if after else {}
    return {column.role: column for column in after[:2] if column.role in (Role.REVIEWER, Role.VARIANTS)}


def _country(columns: list[Column], wanted: str | None) -> Column | None:
    if wanted is not None:
        return require_column(columns, wanted) if wanted else None
    found = [column for role in (Role.NATIONALITY, Role.COUNTRY) for column in columns if column.role == role]
    if sum(column.holds_words for column in columns) > 1:
        found += [column for column in columns if column.role == Role.UNKNOWN and column.holds_countries]
    return max(found, key=lambda column: column.holds_countries, default=None)


def _sex(columns: list[Column], wanted: str | None) -> Column | None:
    """The column of sexes or, failing that, one of titles such as Mr and Mrs."""
    if wanted is not None:
        return require_column(columns, wanted) if wanted else None
    headed = [column for column in columns if column.role == Role.SEX and _sex_share(column) >= 0.5]
    others = [column for column in columns if column.role in (Role.UNKNOWN, Role.OTHER, Role.PREFIX)]
    # Under another heading, a letter says nothing unless the column is just M and F.
    telling = (
        column
        for column in others
        if (_sex_share(column) >= 0.7 and share(len(cell) > 1 for cell in column.filled) >= 0.5)
        or (column.role == Role.UNKNOWN and set(map(str.upper, column.filled)) in ({"M", "F"}, {"M", "W"}))
    )
    return next(chain(headed, telling if len(columns) > 1 else ()), None)


def _sex_share(column: Column) -> float:
    cells = column.filled[:_CELLS_TRIED]
    return share(names_a_sex(cell) for cell in cells)


def _beside(names: list[Column], columns: list[Column]) -> list[Column]:
    """Where lists stand side by side under the same headings, the columns of the one with these names."""
    twins = [column for column in columns if column.heading and column.heading == names[0].heading]
    if len(twins) < 2:
        return columns
    alike = defaultdict(list)
    for column in columns:
        alike[column.heading].append(column)
    place = twins.index(names[0])
    return [each for each in columns if len(alike[each.heading]) != len(twins) or alike[each.heading][place] is each]


def _identifying(columns: list[Column]) -> list[Column]:
    """The cells that tell namesakes apart, in an order that moving a column does not change."""
    filled = [column for column in columns if column.filled]
    stable = [column for column in filled if not all(map(_RUNNING_NUMBER.fullmatch, column.filled))]
    ids = [column for column in filled if column.role == Role.ID or (column.role == Role.SERIAL and column in stable)]
    personal = [column for column in filled if column.role == Role.PERSONAL]
    rest = [column for column in filled if column in stable or (column.role != Role.SERIAL and _unlike_rows(column))]
    best = ids or personal or [column for column in rest if column.role not in _OF_MANY]
    return sorted(best[:_MOST_ID_COLUMNS], key=lambda column: search_key(column.heading))


def _unlike_rows(column: Column) -> bool:
    return column.filled[0].partition(".")[0] not in ("0", "1")
