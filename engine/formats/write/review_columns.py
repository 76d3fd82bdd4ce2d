"""The columns that a returned sheet gains: any pieces of the spelling, the spelling, status, reviewer and note."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from naqhara.engine.formats.detect.samples import cell_of
from naqhara.engine.formats.layout import Layout, column_letter
from naqhara.engine.formats.name_list import NameList
from naqhara.engine.formats.rows import NOTE_HEADING, REVIEWER_HEADING, STATUS_HEADING, RowResult, Status
from naqhara.engine.formats.write.added_columns import AddedColumn, AddedRow
from naqhara.engine.formats.write.form_columns import corrected_cells, divided, parts_in
from naqhara.engine.text.arabic.visual_order import repair_visual
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.parts.kinds import TARGET_SCRIPT

_UNDIVIDED = "divide the spelling by hand"


def for_sheet(
    names: NameList, header: Sequence[str], outcomes: Iterable[RowResult], notes: bool
) -> tuple[list[AddedColumn], Iterator[AddedRow]]:
    """Our columns for a sheet with this header, and their cells. One that has been out before keeps them."""
    layout = names.layout
    script = TARGET_SCRIPT[layout.direction]
    plain = [
        AddedColumn(layout.direction.capitalize(), 32, script),
        AddedColumn(STATUS_HEADING, 17),
        AddedColumn(REVIEWER_HEADING, 15),
        AddedColumn(NOTE_HEADING, 30),
    ]
    places = _plain_columns(layout, header)
    pieces = [AddedColumn(heading, 22, script) for heading in _piece_headings(layout, header)]
    # Whether some spelling cannot be divided is not known yet, and its note must have a place.
    if not (notes or pieces) and places[-1] is None:
        del plain[-1], places[-1]
    columns = [
        column._replace(heading=unused(column.heading, header) if at is None else cell_of(header, at), at=at)
        for column, at in zip([*pieces, *plain], [*_piece_columns(layout, header), *places], strict=True)
    ]
    return columns, _rows(names, outcomes, bool(pieces))


def returned_pieces(names: NameList) -> Iterator[str] | None:
    """In a sheet that has come back with our pieces of each spelling, what they spell together, if none is missing."""
    layout = names.layout
    places = _piece_columns(layout, _header(names))
    if not places or None in places:
        return None
    columns = [names.column(f"${column_letter(at or 0)}") for at in places]
    return (
        clean(" ".join(pieces))
        if all(piece or not parts_in(cell, layout.direction) for cell, piece in zip(cells, pieces, strict=True))
        else ""
        for cells, *pieces in zip(_name_cells(names), *columns, strict=True)
    )


def our_columns(names: NameList) -> set[int]:
    """The columns that a sheet has from an earlier export."""
    found = (each(names.layout, _header(names)) for each in (_piece_columns, _plain_columns))
    return {at for places in found for at in places if at is not None}


def _header(names: NameList) -> list[str]:
    return [column.heading for column in names.columns] if names.layout.header_row else []


def _plain_columns(layout: Layout, header: Sequence[str]) -> list[int | None]:
    """Where an earlier export put the spelling, the status, the reviewer and the note, if it did."""
    status = _our_status(layout)
    noted = (at for at, heading in enumerate(header) if at > status and heading.startswith(NOTE_HEADING))
    return [status - 1, status, status + 1, next(noted, None)] if status else [None] * 4


def _piece_columns(layout: Layout, header: Sequence[str]) -> list[int | None]:
    """For a name in several columns, where an earlier export put the piece of the spelling for each, if it did."""
    ours = list(enumerate(header)) if _our_status(layout) else []
    patterns = (re.compile(rf"{re.escape(heading)}( \d+)?") for heading in _piece_headings(layout, header))
    return [max((at for at, heading in ours if pattern.fullmatch(heading)), default=None) for pattern in patterns]


def _name_cells(names: NameList) -> Iterator[Sequence[str]]:
    """Each row's cells in the columns of the name."""
    columns = [names.column(f"${column_letter(at)}") for at in names.layout.name_columns]
    rows = zip(*columns, strict=True)
    return ([repair_visual(cell) for cell in cells] for cells in rows) if names.layout.visual else rows


def unused(heading: str, header: Sequence[str]) -> str:
    """The heading, with a number if the sheet has it already."""
    taken = {cell.strip().casefold() for cell in header}
    choices = (f"{heading} {number}" if number > 1 else heading for number in count(1))
    return next(choice for choice in choices if choice.casefold() not in taken)


def _our_status(layout: Layout) -> int:
    """The column of our status, if our columns are still as we wrote them, and otherwise 0."""
    status = layout.status_column or 0
    intact = layout.spelling_columns == (status - 1,) and layout.reviewer_column == status + 1
    return status if intact and layout.variants_column is None else 0


def _piece_headings(layout: Layout, header: Sequence[str]) -> list[str]:
    if len(layout.name_columns) < 2 or not header:
        return []
    labels = [clean(cell_of(header, at)) for at in layout.name_columns]
    return [
        f"{layout.direction.capitalize()}: {label if label and labels.count(label) == 1 else column_letter(at)}"
        for at, label in zip(layout.name_columns, labels, strict=True)
    ]


def _rows(names: NameList, outcomes: Iterable[RowResult], in_pieces: bool) -> Iterator[AddedRow]:
    """A corrected name goes into the note, unless the cell that it corrects is our own reading of a page."""
    layout, is_document = names.layout, names.is_document
    given = _name_cells(names) if in_pieces or is_document else None
    for row in outcomes:
        cells, notes, own, pieces = next(given) if given else (), [row.note], {}, list[str]()
        corrected = corrected_cells(cells, row.corrected) if row.corrected and cells else None
        if corrected and is_document:
            own = dict(zip(layout.name_columns, corrected, strict=True))
        elif row.corrected:
            notes.append(f"name corrected to {row.corrected}")
        if in_pieces:
            pieces = divided(corrected or cells, row.spelling, layout.direction, row.parts) or []
            notes += [_UNDIVIDED] * (not pieces)
        # A form that is filled from the pieces would get no name at all.
        tinted = row.status is not Status.CONFIRMED or (in_pieces and not pieces)
        pieces = pieces or [""] * (len(cells) * in_pieces)
        texts = (*pieces, row.spelling, row.status, row.reviewer, "; ".join(filter(None, notes)))
        yield AddedRow(row.number, texts, tinted, own)
