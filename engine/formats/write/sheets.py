"""Exporting a copy of the imported sheet, with a spelling, a status and a reviewer beside each name."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile
from math import inf
from operator import attrgetter
from pathlib import Path
from typing import TypeVar
from zipfile import BadZipFile

from naqhara.engine.errors import NaqharaError
from naqhara.engine.files import atomic_write
from naqhara.engine.formats.layout import Layout
from naqhara.engine.formats.name_list import NameList
from naqhara.engine.formats.read.archives import ODS_CONTENT, Archive
from naqhara.engine.formats.read.delimited import Text, separator_of
from naqhara.engine.formats.read.surveys import survey_xlsx
from naqhara.engine.formats.read.workbooks import Sheet, reading
from naqhara.engine.formats.rows import RowResult
from naqhara.engine.formats.write import ods, review_columns, xls, xlsx
from naqhara.engine.formats.write.added_columns import AddedColumn, AddedRow, Additions
from naqhara.engine.formats.write.looks import Styled
from naqhara.engine.formats.write.new_tables import DELIMITER_OF, NewSheet, write_text, write_xlsx

Cell = TypeVar("Cell")
Added = TypeVar("Added")
_ROWS_AFTER_HEADER = 3


def faithful_suffix(names: NameList) -> str:
    """The extension under which a list comes back with the least lost."""
    if names.is_document:
        return ".xlsx"
    if not names.layout.sheet:
        return ".tsv" if names.layout.delimiter[:1] == "\t" else ".csv"
    return _editable_suffix(names) or ".xlsx"


def sheet_suffixes(names: NameList) -> list[str]:
    """Every extension that a list can be exported under, that one first."""
    return list(dict.fromkeys([faithful_suffix(names), ".xlsx", *DELIMITER_OF]))


def loses_formatting(names: NameList, suffix: str) -> bool:
    """Whether a workbook comes back as its values alone."""
    return bool(names.layout.sheet) and not names.is_document and suffix.lower() != _editable_suffix(names)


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
    """Write a copy of the list's file, with our columns, in the format of the target's extension.

    `outcomes` are in the sheet's order. Their `notes` get a column if that is asked for, or if the sheet has one.
    """
    _write(names, target, protect, lambda names, header: review_columns.for_sheet(names, header, outcomes, notes))


def write_columns(
    names: NameList,
    headings: Sequence[str],
    cells: Iterable[tuple[int, Sequence[str]]],
    target: Path,
    protect: Iterable[Path] = (),
) -> None:
    """Write a copy of the list's file with these further columns. `cells` are by row number, in the sheet's order."""

    def added(names: NameList, header: Sequence[str]) -> tuple[list[AddedColumn], Iterable[AddedRow]]:
        columns = [AddedColumn(review_columns.unused(heading, header)) for heading in headings]
        return columns, (AddedRow(number, texts) for number, texts in cells)

    _write(names, target, protect, added)


def _write(
    names: NameList,
    target: Path,
    protect: Iterable[Path],
    added: Callable[[NameList, Sequence[str]], tuple[list[AddedColumn], Iterable[AddedRow]]],
) -> None:
    suffix, layout = require_suffix(target, sheet_suffixes(names)), names.layout
    with atomic_write(target, [*protect, *filter(None, [names.path])]) as draft, reading(names.title):
        grid = names.grid()
        top_rows = dict(enumerate(islice(grid.cells(), layout.header_row + _ROWS_AFTER_HEADER), 1))
        header = top_rows.get(layout.header_row, [])
        columns, cells = added(replace(names, opened=grid), header)
        additions = Additions(cells, layout.header_row, columns, layout.name_columns[0])

        if isinstance(grid, Sheet) and not loses_formatting(names, suffix):
            additions.place(_end_of_list(header, layout))
            _write_copy(names, grid, draft, additions, top_rows)
            return
        if additions.new:
            used = len(header) if header and header[-1].strip() else max(map(_used, grid.cells()))
            additions.place(max(used, 1, *(column.at + 1 for column in columns if column.at is not None)))
        # After a `sep=` line Excel ignores the byte-order mark, and garbles the Arabic.
        skipped = int(isinstance(grid, Text) and bool(separator_of(next(grid.lines()))))
        if suffix in DELIMITER_OF:
            rows = islice(_merged(grid.cells(), additions, attrgetter("text")), skipped, None)
            # Where semicolons part a CSV file's cells, that is what the user's Excel expects.
            write_text(draft, rows, ";" if suffix == ".csv" and layout.delimiter[:1] == ";" else DELIMITER_OF[suffix])
        elif isinstance(grid, Sheet):
            write_xlsx(draft, _values(grid, additions))
        else:
            styled = islice(_merged(grid.cells(), additions, _as_styled), skipped, None)
            write_xlsx(draft, [NewSheet("Names", styled, widths=additions.widths)])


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


def _as_styled(cell: Styled) -> Styled:
    return cell


def _merged(
    rows: Iterable[list[Cell]], additions: Additions, written: Callable[[Styled], Added]
) -> Iterator[list[Cell | Added | str]]:
    for number, row in enumerate(rows, 1):
        merged: list[Cell | Added | str] = [*row]
        for column, cell in additions.take(number).items():
            merged += [""] * (column + 1 - len(merged))
            merged[column] = written(cell)
        yield merged


def _values(listed: Sheet, additions: Additions) -> Iterator[NewSheet]:
    """Every sheet's values. What was hidden stays so, but for our columns."""
    workbook = listed.workbook
    for name in workbook.names:
        sheet, ours = workbook.sheet(name), additions.columns if name == listed.name else []
        yield NewSheet(
            name,
            _merged(sheet.values(), additions, _as_styled) if ours else sheet.values(),
            name not in workbook.visible,
            {at for span in sheet.survey.hidden_columns for at in span[: sheet.width] if at < sheet.width} - {*ours},
            {number for span in sheet.survey.hidden_rows for number in span[: sheet.height]},
            additions.widths if ours else {},
        )
