"""Column detection: which hold the name, its transliteration, the nationality and the ID."""

import re
from collections.abc import Sequence
from dataclasses import replace

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import Message, NaqharaError
from naqhara.engine.formats.detect.headings import NAMING, PIECES, Role, heads_a_bare_list, script_named_by
from naqhara.engine.formats.detect.samples import Column, share
from naqhara.engine.formats.layout import Choices, Layout, column_letter
from naqhara.engine.formats.rows import STATUS_HEADING, Status
from naqhara.engine.text.keys import fold, search_key
from naqhara.engine.text.parts.kinds import SOURCE_SCRIPT
from naqhara.engine.text.scripts import Script, direction_from

_MOST_ID_COLUMNS = 4
_OUR_SPELLING = re.compile(r"(Arabic|Latin)( \d+)?")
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
        raise NaqharaError("There is no column “{}”. The columns are: {}.", wanted, _labels(columns))
    return column


def _labels(columns: Sequence[Column]) -> str:
    return ", ".join(column.label for column in columns[:20] if column.heading or column.filled)


def choose_columns(columns: list[Column], choices: Choices) -> tuple[Layout, Message | None]:
    """The likeliest layout that agrees with the user's choices and, if it is only one of several, the reason."""
    spelling = [require_column(columns, choices.spelling_column)] if choices.spelling_column else []
    status = _our_status(columns, spelling)
    ours = _our_columns(columns, status)
    country = _country(columns, choices.country_column)
    names = [require_column(columns, wanted) for wanted in choices.columns]
    written = [columns[status.index - 1]] if status and status.index > 1 else []
    if spelling and written and spelling[0].script != Script.NONE and written[0].script == _other_script(spelling):
        written = []
    taken = [country, status, *ours.values(), *spelling, *names]
    free = [column for column in columns if column not in taken]

    doubt = None
    if not names:
        # What we wrote is not the source, unless the user asks to spell the other way.
        turned = written and choices.direction and written[0].script == SOURCE_SCRIPT[choices.direction]
        candidates = free if turned else [column for column in free if column not in written]
        names, doubt = _source(candidates or columns, spelling or ([] if turned else written), choices.direction)
    direction = choices.direction or direction_from(names[0].script)
    rest = [column for column in free if column not in names and (column.role != Role.UNKNOWN or not names[0].heading)]
    found, unsure = _names_in(_other_script(names), rest)
    if choices.spelling_column is None:
        spelling = [column for column in written if column not in names] or ([] if unsure else found)
    if set(_indices(names)) & set(_indices(spelling)):
        raise NaqharaError("The column “{}” cannot hold both the names and their spellings.", spelling[0].label)

    if choices.id_columns is None:
        unused = [column for column in free if column not in (*names, *spelling, *written, *found)]
        ids = _identifying(unused, country)
    else:
        ids = [require_column(columns, wanted) for wanted in choices.id_columns if wanted]
    # Our status does not speak of a column that the user has added, if ours is plainly another.
    vouches = spelling == written or not (written and _is_our_spelling(written[0], status, spelling))
    layout = Layout(
        name_columns=_indices(names),
        spelling_columns=_indices(spelling),
        approved=choices.approved and bool(spelling),
        country_column=country.index if country else None,
        id_columns=_indices(ids),
        direction=direction,
    )
    if status and vouches:
        reviewer, variants = (ours[role].index if role in ours else None for role in (Role.REVIEWER, Role.VARIANTS))
        layout = replace(layout, status_column=status.index, reviewer_column=reviewer, variants_column=variants)
    return layout, doubt


def _indices(columns: Sequence[Column]) -> tuple[int, ...]:
    return tuple(column.index for column in columns)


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


def _other_script(names: Sequence[Column]) -> Script:
    return Script.LATIN if names[0].script == Script.ARABIC else Script.ARABIC


def _source(
    columns: list[Column], spelling: list[Column], direction: Direction | None
) -> tuple[list[Column], Message | None]:
    """The columns to spell from. With names in both scripts they are the Latin ones, unless those are largely empty."""
    found = {script: _names_in(script, columns) for script in (Script.LATIN, Script.ARABIC)}
    fill = {script: max((len(column.filled) for column in names), default=0) for script, (names, _) in found.items()}
    headed = {script: any(column.role in NAMING for column in names) for script, (names, _) in found.items()}
    if direction:
        wanted = SOURCE_SCRIPT[direction]
    elif spelling and spelling[0].script != Script.NONE:
        wanted = _other_script(spelling)
    elif fill[Script.LATIN] < 0.8 * fill[Script.ARABIC] and headed[Script.ARABIC] >= headed[Script.LATIN]:
        wanted = Script.ARABIC
    else:
        wanted = Script.LATIN
    for script in (wanted, *found):
        if fill[script]:
            return found[script]
    # Nothing reads as a name. The rows are kept and flagged all the same, if it is clear which column was meant.
    filled = [column for column in columns if column.filled]
    named = [column for column in columns if column.role in NAMING]
    # "Account name" is passed over only for something better.
    others = [column for column in columns if heads_a_bare_list(column.heading) and column.holds_words]
    named = named or (others if len(others) == 1 else [])
    if named or (len(filled) == 1 and (filled[0].holds_words or filled[0].role == Role.UNKNOWN)):
        return (named or filled)[:1], None
    return (filled or columns)[:1], Message("none of its columns ({}) seems to hold names", _labels(columns))


def _names_in(script: Script, columns: list[Column]) -> tuple[list[Column], Message | None]:
    """The columns that together hold a name in this script, and any doubt about them."""
    headed = any(column.role in (*NAMING, Role.PERSON) and column.holds_words for column in columns)
    columns = [column for column in columns if column.script == script]
    whole = sorted((column for column in columns if column.role == Role.NAME), key=_plainest_first)
    pieces = [column for role in PIECES for column in columns if column.role == role and column.filled]
    roles = {column.role for column in pieces}
    if {Role.GIVEN, Role.FAMILY} <= roles and not (whole and len(whole[0].filled) >= len(pieces[0].filled)):
        return pieces, None
    if numbered := _numbered(whole):
        return numbered, None
    if whole and (beside := _continuing(whole[0], columns)):
        doubt = Message("column {} has no heading, and may hold the rest of “{}”", beside.label, whole[0].label)
        return whole[:1], doubt
    if whole:
        return _with_missing_piece(whole[0], pieces), None
    if roles - {Role.MIDDLE}:
        return pieces, None
    promised = [
        column for column in columns if column.role == Role.PERSON and script_named_by(column.heading) == script
    ]
    likely = [column for column in columns if column.role == Role.PERSON and column.holds_words]
    unknown = [column for column in columns if column.role == Role.UNKNOWN and column.holds_words and not headed]
    ranked = sorted(promised[:1] or likely or unknown, key=_likeness, reverse=True)
    if len(ranked) > 1 and _likeness(ranked[0]) - _likeness(ranked[1]) < 0.4:
        rivals = sorted(ranked[:3], key=lambda column: column.index)
        return ranked[:1], Message("more than one of its columns ({}) could hold the names", _labels(rivals))
    return ranked[:1], None


def _numbered(whole: list[Column]) -> list[Column]:
    """Name 1, Name 2 and Name 3 are the pieces of one name, unless the first holds whole names already."""
    columns = sorted((column for column in whole if re.search(r"\d$", column.heading)), key=lambda each: each.heading)
    alike = len(columns) > 1 and len({column.heading[:-1] for column in columns}) == 1
    return columns if alike and share(" " in cell for cell in columns[0].filled) < 0.5 else []


def _continuing(name: Column, columns: list[Column]) -> Column | None:
    """The column that a merged heading may cover too."""
    beside = next((column for column in columns if column.index == name.index + 1), None)
    unheaded = beside and not beside.heading and beside.holds_words and 2 * len(beside.filled) > len(name.filled)
    return beside if unheaded else None


def _plainest_first(column: Column) -> tuple[bool, bool]:
    """Of "Short name" and "Full name", and otherwise the one on the left."""
    return not column.holds_words, not re.search("full|complet|كامل", fold(column.heading))


def _with_missing_piece(whole: Column, pieces: list[Column]) -> list[Column]:
    """Beside "Surname", "Name" is the given name, and beside "Prénom", "Nom" is the family's, unless it holds both."""
    ends = [column for column in pieces if column.role != Role.MIDDLE]
    if not ends:
        return [whole]
    pairs = zip(ends[0].cells, whole.cells, strict=True)
    if share(search_key(piece) in search_key(name) for piece, name in pairs if piece) > 0.5:
        return [whole]
    if len({column.role for column in ends}) > 1:
        return pieces
    return [*pieces, whole] if ends[0].role == Role.GIVEN else [whole, *pieces]


def _likeness(column: Column) -> float:
    """Names are seldom missing or repeated, and mostly of two to six words."""
    several = sum(1 < len(cell.split()) < 7 for cell in column.filled)
    return (len(set(column.filled)) + several) / max(len(column.cells), 1)


def _identifying(columns: list[Column], country: Column | None) -> list[Column]:
    """The cells that tell namesakes apart, in an order that moving a column does not change."""
    filled = [column for column in columns if column.filled]
    stable = [column for column in filled if not all(map(_RUNNING_NUMBER.fullmatch, column.filled))]
    ids = [column for column in filled if column.role == Role.ID or (column.role == Role.SERIAL and column in stable)]
    personal = [column for column in filled if column.role == Role.PERSONAL]
    rest = [column for column in filled if column in stable or (column.role != Role.SERIAL and _unlike_rows(column))]
    best = ids or personal or [*rest, *([country] if country else [])]
    return sorted(best[:_MOST_ID_COLUMNS], key=lambda column: search_key(column.heading))


def _unlike_rows(column: Column) -> bool:
    return column.filled[0].partition(".")[0] not in ("0", "1")
