"""The cells of xlsx, xls and ods workbooks."""

import datetime
import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from naqhara.engine.errors import Message, NaqharaError
from naqhara.engine.formats.layout import column_letter
from naqhara.engine.limits import LARGEST_UNPACKED, MEGABYTE, MOST_COLUMNS, MOST_ROWS

_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_STRAYS = Message("Delete the stray cells far from the list, or save the list alone as CSV.")


def is_workbook(data: bytes) -> bool:
    """Whether a file is a workbook, by its content: personnel systems like to call their text exports `.xls`."""
    return data.startswith((_ZIP, _COMPOUND_FILE))


@contextmanager
def reading(title: str) -> Iterator[None]:
    """Explain why a workbook cannot be read."""
    from python_calamine import CalamineError, PasswordError

    try:
        yield
    except PasswordError as error:
        raise NaqharaError("{} is protected by a password. Save a copy without one.", title) from error
    except (CalamineError, zipfile.BadZipFile, zlib.error, NotImplementedError) as error:
        if "Cell limit" in str(error):
            raise NaqharaError("{} spans more than the limit of 100 million cells. {}", title, _STRAYS) from error
        raise NaqharaError("{} is damaged, or is not an xlsx, xls or ods workbook ({}).", title, error) from error


class Workbook:
    """A workbook whose sheets are read when they are asked for."""

    def __init__(self, title: str, data: bytes) -> None:
        from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

        self.title = title
        with reading(title):
            if data.startswith(_ZIP):
                unpacked = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())
                if unpacked > LARGEST_UNPACKED:
                    raise NaqharaError(
                        "{} unpacks to more than the limit of {:,} MB. Save its list as CSV.",
                        title,
                        LARGEST_UNPACKED // MEGABYTE,
                    )
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        self.names = [sheet.name for sheet in sheets]
        self.visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]

    def sheet(self, wanted: str) -> "Sheet":
        """The sheet of this name, or of this number from 1."""
        names = {str(number): name for number, name in enumerate(self.names, 1)}
        names |= {name.strip().casefold(): name for name in self.names}
        name = wanted if wanted in self.names else names.get(wanted.strip().casefold())
        if name is None:
            raise NaqharaError("{} has no sheet “{}”. Its sheets are: {}.", self.title, wanted, ", ".join(self.names))
        return Sheet(self, name)


class Sheet:
    """One sheet as a grid."""

    def __init__(self, workbook: Workbook, name: str) -> None:
        self.name = name
        with reading(workbook.title):
            self._sheet = workbook._book.get_sheet_by_name(name, load_merged_cells=False)
        self.height, self.width = (index + 1 for index in self._sheet.end or (-1, -1))
        if self.height > MOST_ROWS:
            raise NaqharaError("{} has more than the limit of {:,} rows. Split it into two.", workbook.title, MOST_ROWS)
        if self.width > MOST_COLUMNS:
            raise NaqharaError(
                "{} reaches column {}, past the limit of {:,} columns. {}",
                workbook.title,
                column_letter(self.width - 1),
                MOST_COLUMNS,
                _STRAYS,
            )

    def values(self) -> Iterator[list[object]]:
        """Every row from the first, each from column A, with numbers and dates as such."""
        if self._sheet.start is not None:
            margin: list[object] = [""] * self._sheet.start[1]
            for row in self._sheet.iter_rows():
                yield [*margin, *row]

    def cells(self) -> Iterator[list[str]]:
        """Every row, with each value as text."""
        for row in self.values():
            yield [value if type(value) is str else _text(value) for value in row]


def _text(value: object) -> str:
    match value:
        case bool():
            return str(value).upper()
        case float():
            return str(int(value)) if value.is_integer() and abs(value) < 1e21 else f"{value:.15g}"
        case datetime.datetime() if value.time() == datetime.time():
            return str(value.date())
    return str(value)
