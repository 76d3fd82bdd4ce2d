"""Exporting a copy of the imported sheet, with a spelling, a status and a reviewer beside each name."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile
from math import inf
from pathlib import Path
from typing import TypeVar
from zipfile import BadZipFile

from naqhara.engine.errors import NaqharaError
from naqhara.engine.files import atomic_write
from naqhara.engine.formats.detect.samples import cell_of
from naqhara.engine.formats.layout import Layout
from naqhara.engine.formats.name_list import NameList
from naqhara.engine.formats.read.archives import ODS_CONTENT, Archive
from naqhara.engine.formats.read.delimited import Text, separator_of
from naqhara.engine.formats.read.surveys import survey_xlsx
from naqhara.engine.formats.read.workbooks import Sheet, reading
from naqhara.engine.formats.rows import NOTE_HEADING, REVIEWER_HEADING, STATUS_HEADING, RowResult
from naqhara.engine.formats.write import ods, xls, xlsx
from naqhara.engine.formats.write.added_columns import Additions
from naqhara.engine.formats.write.new_tables import DELIMITER_OF, NewSheet, write_text, write_xlsx

Cell = TypeVar("Cell")
_ROWS_AFTER_HEADER = 3


def faithful_suffix(names: NameList) -> str:
    """The extension under which a list comes back with the least lost."""
    if not names.layout.sheet:
        return ".tsv" if names.layout.delimiter[:1] == "\t" else ".csv"
    return _editable_suffix(names) or ".xlsx"


def sheet_suffixes(names: NameList) -> list[str]:
    """Every extension that a list can be exported under, that one first."""
    return list(dict.fromkeys([faithful_suffix(names), ".xlsx", *DELIMITER_OF]))


def loses_formatting(names: NameList, suffix: str) -> bool:
    """Whether a workbook comes back as its values alone."""
    return bool(names.layout.sheet) and suffix.lower() != _editable_suffix(names)


def _editable_suffix(names: NameList) -> str:
    """The kind of workbook, if it is one whose XML we can add to. An xls workbook is made into one."""
    if not names.data.startswith(b"PK"):
        return ".xlsx"
    with reading(names.title):
        book = Archive(names.data)
        if ODS_CONTENT in book.members:
            return ".ods"
        types = book.text("[content_types].xml") if book.size("[content_types].xml") else ""
    return ".xlsm" if "sheet.macroEnabled.main+xml" in types else ".xlsx" if "sheet.main+xml" in types else ""


def require_suffix(target: Path, allowed: Sequence[str]) -> str:
    """The target's extension, which chooses its format."""
    if target.suffix.lower() not in allowed:
        raise NaqharaError("Cannot tell a format for {}. End its name with one of {}.", target.name, ", ".join(allowed))
    return target.suffix.lower()


def write_sheet(
    names: NameList, outcomes: Iterable[RowResult], target: Path, protect: Iterable[Path] = (), notes: bool = False
) -> None:
    """Write a copy of the list's file in the format of the target's extension.

    `outcomes` are in the sheet's order. Their `notes` get a column if that is asked for, or if the sheet has one.
    """
    suffix, layout = require_suffix(target, sheet_suffixes(names)), names.layout
    with atomic_write(target, [*protect, *filter(None, [names.path])]) as draft, reading(names.title):
        grid = names.grid()
        top_rows = dict(enumerate(islice(grid.cells(), layout.header_row + _ROWS_AFTER_HEADER), 1))
        header = top_rows.get(layout.header_row, [])
        ours = _our_columns(header, layout)
        headings = [cell_of(header, at) for at in ours] + _headings(header, layout)[len(ours) : 3 + notes]
        cells = ((each.number, each[1:]) for each in outcomes)
        additions = Additions(cells, layout.header_row, headings, layout.name_columns[0], ours)

        if isinstance(grid, Sheet) and not loses_formatting(names, suffix):
            additions.start = _end_of_list(header, layout)
            _write_copy(names, grid, draft, additions, top_rows)
            return
        if additions.new:
            additions.start = len(header) if header and header[-1].strip() else max(map(_used, grid.cells()))
            additions.start = max(additions.start, max(ours, default=0) + 1)
        rows = _merged(grid.cells(), additions)
        # After a `sep=` line Excel ignores the byte-order mark, and garbles the Arabic.
        if isinstance(grid, Text) and separator_of(next(grid.lines())):
            next(rows)
        if suffix in DELIMITER_OF:
            # Where semicolons part a CSV file's cells, that is what the user's Excel expects.
            write_text(draft, rows, ";" if suffix == ".csv" and layout.delimiter[:1] == ";" else DELIMITER_OF[suffix])
        elif isinstance(grid, Text):
            write_xlsx(draft, [("Names", rows)])
        else:
            write_xlsx(draft, _values(grid, additions))


def _write_copy(
    names: NameList, sheet: Sheet, draft: Path, additions: Additions, top_rows: dict[int, list[str]]
) -> None:
    """Write the workbook itself, with the added columns."""
    converted = not names.data.startswith(b"PK")
    book = Archive(xls.as_xlsx(names.title, names.data) if converted else names.data)
    if ODS_CONTENT in book.members:
        ods.add_columns(book, draft, sheet.name, additions, sheet.survey)
    elif part := book.sheet_parts().get(sheet.name):
        survey = survey_xlsx(book, part) if converted else sheet.survey
        xlsx.add_columns(book, draft, sheet.name, additions, survey, top_rows)
    if additions.before(inf):
        raise BadZipFile("some of its rows cannot be found")


def _end_of_list(header: Sequence[str], layout: Layout) -> int:
    """The first column after the list's own. A note further right must not keep ours at a distance."""
    others = (layout.country_column, layout.sex_column, layout.reviewer_column)
    last = max([*layout.name_columns, *layout.spelling_columns, *filter(None, others)])
    return last + 1 + len(list(takewhile(str.strip, header[last + 1 :])))


def _used(row: Sequence[str]) -> int:
    """Spreadsheets save empty columns too, sometimes all 16,384."""
    return next((count for count in range(len(row), 0, -1) if row[count - 1]), 0)


def _our_columns(header: Sequence[str], layout: Layout) -> list[int]:
    """Where our columns are in a sheet that has been out before, so that it does not gain them each time."""
    status = layout.status_column
    intact = status and layout.spelling_columns == (status - 1,) and layout.reviewer_column == status + 1
    if not status or not intact or layout.variants_column is not None:
        return []
    notes = [at for at, heading in enumerate(header) if at > status and heading.startswith(NOTE_HEADING)]
    return [status - 1, status, status + 1, *notes[:1]]


def _headings(header: Sequence[str], layout: Layout) -> list[str]:
    taken = {cell.strip().casefold() for cell in header}
    headings = []
    for plain in (layout.direction.capitalize(), STATUS_HEADING, REVIEWER_HEADING, NOTE_HEADING):
        choices = [plain, *(f"{plain} {number}" for number in range(2, len(header) + 3))]
        headings.append(next(choice for choice in choices if choice.casefold() not in taken))
    return headings


def _merged(rows: Iterable[list[Cell]], additions: Additions) -> Iterator[list[Cell | str]]:
    for number, row in enumerate(rows, 1):
        merged: list[Cell | str] = [*row]
        for column, text in additions.take(number).items():
            merged += [""] * (column + 1 - len(merged))
            merged[column] = text
        yield merged


def _values(listed: Sheet, additions: Additions) -> Iterator[NewSheet]:
    """Every sheet's values. What was hidden stays so, but for our columns."""
    workbook = listed.workbook
    for name in workbook.names:
        sheet, ours = workbook.sheet(name), additions.columns if name == listed.name else []
        yield NewSheet(
            name,
            _merged(sheet.values(), additions) if ours else sheet.values(),
            name not in workbook.visible,
            {at for span in sheet.survey.hidden_columns for at in span[: sheet.width] if at < sheet.width} - {*ours},
            {number for span in sheet.survey.hidden_rows for number in span[: sheet.height]},
        )
