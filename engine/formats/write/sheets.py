"""Exporting a copy of the imported sheet, with a spelling, a status and a reviewer beside each name."""

import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TypeVar
from zipfile import ZipFile

from naqhara.engine.errors import NaqharaError
from naqhara.engine.files import atomic_write
from naqhara.engine.formats.layout import Layout
from naqhara.engine.formats.name_list import NameList
from naqhara.engine.formats.read.delimited import Text, separator_of
from naqhara.engine.formats.read.workbooks import Workbook, reading
from naqhara.engine.formats.rows import REVIEWER_HEADING, STATUS_HEADING, RowResult
from naqhara.engine.formats.write import ods, xls, xlsx
from naqhara.engine.formats.write.added_columns import Additions
from naqhara.engine.formats.write.new_tables import DELIMITER_OF, Rows, write_text, write_xlsx

Cell = TypeVar("Cell")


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
    with ZipFile(io.BytesIO(names.data)) as book:
        members = book.namelist()
        if "content.xml" in members:
            return ".ods"
        types = book.read("[Content_Types].xml") if "[Content_Types].xml" in members else b""
    return ".xlsm" if b"sheet.macroEnabled.main+xml" in types else ".xlsx" if b"sheet.main+xml" in types else ""


def require_suffix(target: Path, allowed: Sequence[str]) -> str:
    """The target's extension, which chooses its format."""
    if target.suffix.lower() not in allowed:
        raise NaqharaError("Cannot tell a format for {}. End its name with one of {}.", target.name, ", ".join(allowed))
    return target.suffix.lower()


def write_sheet(names: NameList, outcomes: Iterable[RowResult], target: Path, protect: Iterable[Path] = ()) -> None:
    """Write a copy of the list's file in the format of the target's extension. `outcomes` are in the sheet's order."""
    suffix, layout = require_suffix(target, sheet_suffixes(names)), names.layout
    with atomic_write(target, [*protect, *filter(None, [names.path])]) as draft, reading(names.title):
        grid = names.grid()
        header = next(islice(grid.cells(), layout.header_row - 1, None)) if layout.header_row else []
        ours = _our_start(layout)
        start = ours or (len(header) if header and header[-1].strip() else max(map(_used, grid.cells())))
        headings = _headings(header, layout) if header and not ours else ()
        additions = Additions(((each.number, each[1:]) for each in outcomes), layout.header_row, headings)
        like = layout.name_columns[0]

        rows = _merged(grid.cells(), additions, start)
        # After a `sep=` line Excel ignores the byte-order mark, and garbles the Arabic.
        if isinstance(grid, Text) and separator_of(next(grid.lines())):
            next(rows)
        if suffix in DELIMITER_OF:
            # Where semicolons part a CSV file's cells, that is what the user's Excel expects.
            write_text(draft, rows, ";" if suffix == ".csv" and layout.delimiter[:1] == ";" else DELIMITER_OF[suffix])
        elif isinstance(grid, Text):
            write_xlsx(draft, [("Names", rows)])
        elif loses_formatting(names, suffix):
            write_xlsx(draft, _values(names, _merged(grid.values(), additions, start)))
        elif suffix == ".ods":
            ods.add_columns(ZipFile(io.BytesIO(names.data)), draft, layout.sheet, additions, start, like)
        else:
            data = names.data if names.data.startswith(b"PK") else xls.as_xlsx(names.title, names.data)
            xlsx.add_columns(ZipFile(io.BytesIO(data)), draft, layout.sheet, additions, start, like, not ours)


def _used(row: Sequence[str]) -> int:
    """Spreadsheets save empty columns too, sometimes all 16,384."""
    return next((count for count in range(len(row), 0, -1) if row[count - 1]), 0)


def _our_start(layout: Layout) -> int:
    """Where our three columns are in a sheet that has been out before, so that it does not gain three each time."""
    status = layout.status_column
    intact = status and layout.spelling_columns == (status - 1,) and layout.reviewer_column == status + 1
    return layout.spelling_columns[0] if intact and layout.variants_column is None else 0


def _headings(header: Sequence[str], layout: Layout) -> list[str]:
    taken = {cell.strip().casefold() for cell in header}
    headings = []
    for plain in (layout.direction.capitalize(), STATUS_HEADING, REVIEWER_HEADING):
        choices = [plain, *(f"{plain} {number}" for number in range(2, len(header) + 3))]
        headings.append(next(choice for choice in choices if choice.casefold() not in taken))
    return headings


def _merged(rows: Iterable[list[Cell]], additions: Additions, start: int) -> Iterator[list[Cell | str]]:
    for number, row in enumerate(rows, 1):
        if texts := additions.take(number):
            yield [*row[:start], *[""] * (start - len(row)), *texts, *row[start + len(texts) :]]
        else:
            yield [*row]


def _values(names: NameList, listed: Rows) -> Iterator[tuple[str, Rows]]:
    workbook = Workbook(names.title, names.data)
    for name in workbook.names:
        yield name, listed if name == names.layout.sheet else workbook.sheet(name).values()
