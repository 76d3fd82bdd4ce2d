"""The cells of xlsx, xls and ods workbooks."""

import datetime
import io
import tempfile
import zipfile
import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from naqhara.engine.errors import Message, NaqharaError
from naqhara.engine.formats.layout import column_letter
from naqhara.engine.formats.read.archives import ODS_CONTENT, Archive
from naqhara.engine.formats.read.surveys import Survey, survey_binary, survey_ods, survey_xlsx
from naqhara.engine.limits import (
    LARGEST_TEXT,
    LARGEST_UNPACKED,
    LARGEST_WORKBOOK,
    MEGABYTE,
    MOST_CELLS,
    MOST_CELLS_AT_ONCE,
    MOST_COLUMNS,
    MOST_ROWS,
)

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_STRAYS = Message("Delete the stray cells far from the list, or save the list alone as CSV.")


class UnreadableSheet(NaqharaError):
    """A sheet has cells, but they cannot be had."""

    def __init__(self, cause: Message) -> None:
        super().__init__("{}", cause)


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
    except BaseException as error:
        faults = (CalamineError, zipfile.BadZipFile, zlib.error, NotImplementedError, EOFError)
        # The reader is written in Rust, whose panics have a class that cannot be imported.
        if not isinstance(error, faults) and type(error).__name__ != "PanicException":
            raise
        raise NaqharaError("{} is damaged, or is not an xlsx, xls or ods workbook ({}).", title, error) from error


class Workbook:
    """A workbook whose sheets are read when they are asked for. Only the latest is kept in memory."""

    def __init__(self, title: str, data: bytes, admitted: bool = False) -> None:
        """An `admitted` workbook is a project's own copy, which must still be exported however the limits change."""
        from python_calamine import SheetTypeEnum, SheetVisibleEnum

        self.title, self._admitted = title, admitted
        self._surveys: dict[str, Survey] = {}
        self._parts: dict[str, str] = {}
        self._loaded: CalamineSheet | None = None
        if len(data) > LARGEST_WORKBOOK and not admitted:
            raise NaqharaError(
                "{} is larger than the limit of {} MB for a workbook. Save its list as CSV.",
                title,
                LARGEST_WORKBOOK // MEGABYTE,
            )
        with reading(title):
            self._archive = Archive(data) if data.startswith(_ZIP) else None
            if self._archive:
                self._measure(self._archive)
            else:
                self._refuse_if_large(list(survey_binary(data)), MOST_CELLS_AT_ONCE)
            self._book = _opened(data)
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
        if self._archive and name in self._parts and name not in self._surveys:
            with reading(self.title):
                self._surveys[name] = survey_xlsx(self._archive, self._parts[name])
        survey = self._surveys.get(name, Survey())
        self._refuse_if_large([survey])
        return Sheet(self, name, survey)

    def load(self, name: str) -> "CalamineSheet":
        """A sheet's cells."""
        loaded = self._loaded
        if loaded is None or loaded.name != name:
            self._loaded = loaded = None
            with reading(self.title):
                self._loaded = loaded = self._book.get_sheet_by_name(name, load_merged_cells=False)
        return loaded

    def _measure(self, archive: Archive) -> None:
        """Opening loads all the sheets of an ods workbook, and the shared strings of an xlsx one."""
        if sum(map(archive.size, archive.members)) > LARGEST_UNPACKED:
            raise NaqharaError(
                "{} unpacks to more than the limit of {:,} MB. Save its list as CSV.",
                self.title,
                LARGEST_UNPACKED // MEGABYTE,
            )
        self._refuse_if_large([Survey(text=archive.size(part)) for part in archive.members if "sharedstrings" in part])
        if ODS_CONTENT in archive.members:
            self._surveys = survey_ods(archive)
            self._refuse_if_large(self._surveys.values(), MOST_CELLS_AT_ONCE)
        elif archive.workbook_part.endswith(".bin"):
            for part in archive.related(archive.workbook_part, "/worksheet").values():
                with archive.open(part) as file:
                    self._refuse_if_large(list(survey_binary(file.read(1000))))
        else:
            self._parts = archive.sheet_parts()

    def _refuse_if_large(self, sheets: Collection[Survey], most_cells: int = MOST_CELLS) -> None:
        """Raise if sheets that are loaded together pass a limit."""
        if any(sheet.height > MOST_ROWS for sheet in sheets):
            raise UnreadableSheet(
                Message("{} has more than the limit of {:,} rows. Split it into two.", self.title, MOST_ROWS)
            )
        if self._admitted:
            return
        if sum(sheet.height * sheet.width for sheet in sheets) > most_cells:
            largest = max(sheets, key=lambda sheet: sheet.height * sheet.width)
            raise UnreadableSheet(
                Message(
                    "{} reaches row {:,} and column {}, past the limit of {:,} cells. {}",
                    self.title,
                    largest.height,
                    column_letter(largest.width - 1),
                    most_cells,
                    _STRAYS,
                )
            )
        if sum(sheet.text for sheet in sheets) > LARGEST_TEXT:
            raise UnreadableSheet(
                Message(
                    "{} holds more than the limit of {} MB of text. Save its list as CSV.",
                    self.title,
                    LARGEST_TEXT // MEGABYTE,
                )
            )


def _opened(data: bytes) -> "CalamineWorkbook":
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        return CalamineWorkbook.from_filelike(io.BytesIO(data))
    except CalamineError:
        # Only where a file's name gives its format does the reader say what is wrong, such as a password.
        with suppress(OSError), tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            encrypted = "EncryptedPackage".encode("utf-16-le") in data
            suffix = ".ods" if b"opendocument" in data[:200] else ".xlsx" if encrypted or data[:4] == _ZIP else ".xls"
            (path := Path(folder, f"workbook{suffix}")).write_bytes(data)
            CalamineWorkbook.from_path(path).close()
        raise


class Sheet:
    """One sheet as a grid."""

    def __init__(self, workbook: Workbook, name: str, survey: Survey) -> None:
        self.workbook, self.name, self.survey = workbook, name, survey
        self.height, self.width = (index + 1 for index in workbook.load(name).end or (-1, -1))
        if self.width > MOST_COLUMNS:
            raise UnreadableSheet(
                Message(
                    "{} reaches column {}, past the limit of {:,} columns. {}",
                    workbook.title,
                    column_letter(self.width - 1),
                    MOST_COLUMNS,
                    _STRAYS,
                )
            )

    def values(self) -> Iterator[list[object]]:
        """Every row from the first, each from column A, with numbers and dates as such."""
        sheet = self.workbook.load(self.name)
        if sheet.start is not None:
            margin: list[object] = [""] * sheet.start[1]
            with reading(self.workbook.title):
                for row in sheet.iter_rows():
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
