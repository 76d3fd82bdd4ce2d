"""Writing new CSV, TSV and xlsx files, in which no text becomes a formula or markup."""

import csv
import datetime
import tempfile
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.formulas import guarded, may_hold_formula
from naqhara.engine.formats.write.looks import LOOKS, Styled

Rows = Iterable[Sequence[object]]

DELIMITER_OF = {".csv": ",", ".tsv": "\t", ".txt": "\t"}
COLUMN_WIDTH = 24
_EXCEL_ROWS, EXCEL_COLUMNS, _EXCEL_CELL = 1_048_576, 16_384, 32_767
_DATE_FORMATS = {
    datetime.date: "yyyy-mm-dd",
    datetime.datetime: "yyyy-mm-dd hh:mm:ss",
    datetime.time: "hh:mm:ss",
    datetime.timedelta: "[h]:mm:ss",
}


class NewSheet(NamedTuple):
    """A sheet to be written. Columns count from 0, and rows from 1."""

    name: str
    rows: Rows
    hidden: bool = False
    hidden_columns: Collection[int] = ()
    hidden_rows: Collection[int] = ()
    widths: Mapping[int, int] = {}


def write_text(path: Path, rows: Iterable[Sequence[str]], delimiter: str) -> None:
    """CSV or TSV with the byte-order mark by which Excel knows UTF-8."""
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        safe = ([guarded(cell) for cell in row] if may_hold_formula("".join(row)) else row for row in rows)
        csv.writer(file, delimiter=delimiter).writerows(safe)


def write_xlsx(path: Path, sheets: Iterable[NewSheet | tuple[str, Rows]]) -> None:
    """A workbook of named sheets."""
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    # The rows wait on disk until the workbook closes. Under a draft's name, they are removed with it after a kill.
    with tempfile.TemporaryDirectory(prefix=f"{path.name}-", dir=path.parent, ignore_cleanup_errors=True) as scratch:
        book = Workbook(path, {"constant_memory": True, "tmpdir": scratch, "use_zip64": True})
        formats: dict[object, Any] = {
            kind: book.add_format({"num_format": code}) for kind, code in _DATE_FORMATS.items()
        }
        formats |= {look: book.add_format(look.properties) for look in LOOKS[1:]}
        for sheet in (NewSheet(*each) for each in sheets):
            name = sheet.name
            fits = is_sheet_name(name) and name.lower() not in map(str.lower, book.sheetnames)
            _fill(book.add_worksheet(name if fits else f"Sheet ({len(book.sheetnames) + 1})"), sheet, formats)
        activate_first_visible(book)
        try:
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None


def is_sheet_name(name: str) -> bool:
    """Whether Excel allows a sheet this name."""
    return 0 < len(name) <= 31 and not set(name) & set("[]:*?/\\") and name == name.strip("'")


def activate_first_visible(book: Any) -> None:
    """Choose the sheet at which an xlsxwriter workbook opens. That one cannot be hidden."""
    for sheet in sorted(book.worksheets(), key=lambda sheet: sheet.hidden)[:1]:
        sheet.activate()


def _fill(sheet: Any, content: NewSheet, formats: dict[Any, Any]) -> None:
    width = 1
    for index, row in enumerate(content.rows):
        if index + 1 in content.hidden_rows:
            sheet.set_row(index, None, None, {"hidden": True})
        width = max(width, len(row))
        if index >= _EXCEL_ROWS or width > EXCEL_COLUMNS:
            raise NaqharaError("A sheet of a workbook holds at most {:,} rows. Export to CSV instead.", _EXCEL_ROWS)
        for column, cell in enumerate(row):
            value, style = (cell.text, formats.get(cell.look)) if isinstance(cell, Styled) else (cell, None)
            if not isinstance(value, str):
                sheet.write(index, column, value, formats.get(type(value)))
            elif len(value) > _EXCEL_CELL:
                raise NaqharaError("Row {:,} has a cell too long for a workbook. Export to CSV instead.", index + 1)
            elif value:
                write_string(sheet, index, column, value, *filter(None, [style]))
            elif style:
                sheet.write_blank(index, column, None, style)
    sheet.set_column(0, width - 1, COLUMN_WIDTH)
    for column, wanted in content.widths.items():
        sheet.set_column(column, column, wanted)
    for column in content.hidden_columns:
        sheet.set_column(column, column, COLUMN_WIDTH, None, {"hidden": True})
    if content.hidden:
        sheet.hide()


def write_string(sheet: Any, row: int, column: int, text: str, *style: Any) -> None:
    """Write a cell of an xlsxwriter sheet as the text that it is."""
    if text.startswith("<r>"):
        # xlsxwriter would take it for markup of its own.
        sheet.write_rich_string(row, column, *text[:2], text[2:], *style)
    else:
        sheet.write_string(row, column, text, *style)
