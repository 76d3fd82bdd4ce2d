"""Writing new CSV, TSV and xlsx files, in which no text becomes a formula or markup."""

import csv
import datetime
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.formulas import guarded, may_hold_formula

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


def write_text(path: Path, rows: Iterable[Sequence[str]], delimiter: str) -> None:
    """CSV or TSV with the byte-order mark by which Excel knows UTF-8."""
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        safe = ([guarded(cell) for cell in row] if may_hold_formula("".join(row)) else row for row in rows)
        csv.writer(file, delimiter=delimiter).writerows(safe)


def write_xlsx(path: Path, sheets: Iterable[tuple[str, Rows]]) -> None:
    """A workbook of named sheets."""
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    # The rows wait on disk until the workbook closes. Under a draft's name, they are removed with it after a kill.
    with tempfile.TemporaryDirectory(prefix=f"{path.name}-", dir=path.parent, ignore_cleanup_errors=True) as scratch:
        book = Workbook(path, {"constant_memory": True, "tmpdir": scratch, "use_zip64": True})
        formats = {kind: book.add_format({"num_format": code}) for kind, code in _DATE_FORMATS.items()}
        for name, rows in sheets:
            fits = len(name) <= 31 and not set(name) & set("[]:*?/\\'") and not book.get_worksheet_by_name(name)
            _fill(book.add_worksheet(name if fits else None), rows, formats)
        try:
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None


def _fill(sheet: Any, rows: Rows, formats: dict[Any, Any]) -> None:
    width = 1
    for index, row in enumerate(rows):
        width = max(width, len(row))
        if index >= _EXCEL_ROWS or width > EXCEL_COLUMNS:
            raise NaqharaError("A sheet of a workbook holds at most {:,} rows. Export to CSV instead.", _EXCEL_ROWS)
        for column, value in enumerate(row):
            if not isinstance(value, str):
                sheet.write(index, column, value, formats.get(type(value)))
            elif len(value) > _EXCEL_CELL:
                raise NaqharaError("Row {:,} has a cell too long for a workbook. Export to CSV instead.", index + 1)
            elif value:
                write_string(sheet, index, column, value)
    sheet.set_column(0, width - 1, COLUMN_WIDTH)


def write_string(sheet: Any, row: int, column: int, text: str, *style: Any) -> None:
    """Write a cell of an xlsxwriter sheet as the text that it is."""
    if text.startswith("<r>"):
        # xlsxwriter would take it for markup of its own.
        sheet.write_rich_string(row, column, *text[:2], text[2:], *style)
    else:
        sheet.write_string(row, column, text, *style)
