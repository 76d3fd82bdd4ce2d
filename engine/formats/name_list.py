"""A list of names: a file's bytes with its layout, read as rows."""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.detect.columns import require_column
from naqhara.engine.formats.detect.guessing import Grid, Guess
from naqhara.engine.formats.detect.headings import heads_a_bare_list, is_total_or_footnote
from naqhara.engine.formats.detect.samples import Column, cell_of, columns_of, is_somebodys, sample_of
from naqhara.engine.formats.documents.document import Document, DocumentTable, is_kept_document
from naqhara.engine.formats.garbling import refuse_garbled_name
from naqhara.engine.formats.layout import Layout
from naqhara.engine.formats.read.delimited import Text
from naqhara.engine.formats.read.workbooks import Workbook
from naqhara.engine.formats.rows import VARIANT_SEPARATOR, Row, Status
from naqhara.engine.formats.sexes import sex_reader
from naqhara.engine.formats.variants import variants_in
from naqhara.engine.limits import LARGEST_FILE, LONGEST_NAME, MEGABYTE
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.text.arabic.visual_order import repair_visual
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.countries import country_code
from naqhara.engine.text.keys import search_key

_REPORT_EVERY = 2048


@dataclass(frozen=True)
class NameList:
    """A file and how to read it. It keeps the file's bytes, from which the same sheet is given back."""

    title: str
    data: bytes = field(repr=False)
    layout: Layout
    path: Path | None = None
    opened: Grid | None = field(default=None, repr=False, compare=False)
    """The grid, if guessing has opened it already: a large workbook takes seconds."""
    sheets: tuple[str, ...] = field(default=(), compare=False)
    """All of a workbook's sheets, if guessing has listed them."""
    admitted: bool = field(default=False, compare=False)
    """Whether it is a project's own copy, which the limits of its day let in."""

    def grid(self) -> Grid:
        """The sheet or text that holds the list."""
        if self.opened:
            return self.opened
        if self.is_document:
            return DocumentTable(Document.from_bytes(self.data), self.layout.sheet, self.layout)
        if self.layout.sheet:
            return Workbook(self.title, self.data, self.admitted).sheet(self.layout.sheet)
        return Text(self.title, self.data, self.layout.encoding, self.layout.delimiter)

    def rows(self, progress: Progress = unwatched) -> Iterator[Row]:
        """The rows under the header, in order, but for blank ones and repeats of the header."""
        layout = self.layout
        name_of, spelling_of = _joined(layout.name_columns, " "), _joined(layout.spelling_columns, " ")
        turned = {*layout.name_columns, *layout.spelling_columns} if layout.visual else ()
        identity_of, sex_of = _joined(layout.id_columns, "\t"), self._sexes()
        doubtful = self._doubtful()
        for number, cells in self.body(progress):
            if turned:
                cells = [repair_visual(cell) if index in turned else cell for index, cell in enumerate(cells)]
            name = name_of(cells)
            if len(name) > LONGEST_NAME:
                raise self._too_long(number)
            if layout.interprets and is_total_or_footnote(name):
                yield Row(number, "")
                continue
            country = "" if layout.country_column is None else self._country(cell_of(cells, layout.country_column))
            row = Row(number, name, identity_of(cells), country, sex=sex_of(cells), doubtful=number in doubtful)
            if spelling := spelling_of(cells):
                row = self._spelled(row, cells, spelling)
            yield row

    @property
    def is_document(self) -> bool:
        """Whether it was read from a Word file, a PDF or a page image. `data` is then what was read, not the file."""
        return is_kept_document(self.data)

    def cuttings(self) -> Iterator[tuple[int, bytes]]:
        """Each row's number and its picture from the page, as a PNG file. Only a document just read has any."""
        if isinstance(self.opened, DocumentTable):
            for number, row in enumerate(self.opened.rows, 1):
                if number > self.layout.header_row and (png := row.picture(self.layout.name_columns)):
                    yield number, png

    def count(self, progress: Progress = unwatched) -> int:
        """The number of rows. It is a quick way to meet any fault of the file before work is spent on it."""
        layout, count = self.layout, 0
        name_of = _joined(layout.name_columns, " ")
        spelling_of = _joined(layout.spelling_columns if layout.approved else (), " ")
        for number, cells in self.body(progress):
            count += 1
            if len(name := name_of(cells)) > LONGEST_NAME:
                raise self._too_long(number)
            if not (text := f"{name} {spelling_of(cells)}").isascii() and not self.is_document:
                refuse_garbled_name(self.title, number, text, layout.encoding)
        return count

    def names(self) -> list[str]:
        """Each row's name."""
        return [row.name for row in self.rows()]

    def column(self, wanted: str) -> list[str]:
        """Each row's cell in the column of this heading, letter or number."""
        index = require_column(self.columns, wanted).index
        return [cell_of(cells, index) for _, cells in self.body(unwatched)]

    def label(self, index: int) -> str:
        """A column's heading, or else its letter."""
        return self.columns[index].label

    def describe(self) -> str:
        """The layout in words, so that a wrong guess is seen."""
        layout = self.layout
        facts = [f"sheet {layout.sheet}" if layout.sheet else layout.encoding]
        facts.append(f"header in row {layout.header_row}" if layout.header_row else "no header")
        roles = {
            "names": layout.name_columns,
            "nationality": [layout.country_column],
            "sex": [layout.sex_column],
            "identity": layout.id_columns,
        }
        for role, columns in roles.items():
            if labels := [self.label(index) for index in columns if index is not None]:
                facts.append(f"{role} in {' + '.join(labels)}")
        return ", ".join([*facts, f"to {layout.direction.capitalize()}"])

    @cached_property
    def columns(self) -> list[Column]:
        """Each column's heading and first cells."""
        return columns_of(sample_of(self.grid().cells()), self.layout.header_row)

    def body(self, progress: Progress = unwatched) -> Iterator[tuple[int, list[str]]]:
        """The number and cells of each row that `rows` gives."""
        grid, header_row = self.grid(), self.layout.header_row
        height, own = grid.height, grid.width if isinstance(grid, DocumentTable) else None
        header: list[str] = []
        for number, cells in enumerate(grid.cells(), 1):
            if number % _REPORT_EVERY == 0:
                progress(number, max(height, number))
            if number == header_row:
                header = cells
            if number <= header_row or cells == header or not "".join(cells).strip():
                continue
            if header and number == header_row + 1 and self._is_second_header(cells[:own]):
                continue
            if header and len(cells) > len(header) and "".join(cells[len(header) :]).strip():
                raise NaqharaError(
                    "Row {:,} of {} has {} cells under {} headings. If a cell holds a {!r}, put it in quotation "
                    "marks; otherwise add the heading.",
                    number,
                    self.title,
                    len(cells),
                    len(header),
                    self.layout.delimiter[0],
                )
            yield number, cells

    def _doubtful(self) -> set[int]:
        grid = self.grid() if self.is_document else None
        rows = grid.rows if isinstance(grid, DocumentTable) else []
        return {number for number, row in enumerate(rows, 1) if row.is_doubtful(self.layout)}

    def _country(self, cell: str) -> str:
        code = country_code(cell)
        # As a nationality, T.C. is the Republic of Türkiye: the Turks and Caicos Islands have none of their own.
        return "TR" if code == "TC" and self.layout.interprets and search_key(cell) == "tc" else code

    def _sexes(self) -> Callable[[Sequence[str]], str]:
        index = self.layout.sex_column
        if index is None:
            return lambda cells: ""
        column = self.columns[index]
        later = (cell_of(cells, index) for _, cells in self.body(unwatched))
        sex_of = sex_reader(column.heading, column.filled, later)
        return lambda cells: sex_of(cell_of(cells, index))

    def _is_second_header(self, cells: Sequence[str]) -> bool:
        """Bilingual sheets repeat their headings in the other language, and others give the units of their numbers."""
        if len(cells) < 2 or any(map(str.isdigit, "".join(cells))):
            return False
        filled = [column for column in self.columns if cell_of(cells, column.index)]
        units = self.layout.interprets and all(
            column.index not in self.layout.name_columns and any(map(str.isdigit, "".join(column.filled[1:2])))
            for column in filled
        )
        name = cell_of(cells, self.layout.name_columns[0])
        return units or (heads_a_bare_list(name) and not (self.layout.interprets and is_somebodys(name)))

    def _spelled(self, row: Row, cells: Sequence[str], spelling: str) -> Row:
        layout = self.layout
        if len(spelling) > LONGEST_NAME:
            raise self._too_long(row.number)
        status, reviewer, variants = (
            "" if index is None else cell_of(cells, index)
            for index in (layout.status_column, layout.reviewer_column, layout.variants_column)
        )
        spelling = clean(spelling)
        # A row that was added to our sheet has no status, and the user's word is enough for it.
        approved = (
            layout.approved and bool(spelling) and not row.doubtful and status.casefold() in ("", Status.CONFIRMED)
        )
        others = tuple(filter(None, map(clean, variants.split(VARIANT_SEPARATOR))))
        if layout.interprets and layout.approved:
            listed = variants_in(spelling, row.name)
            approved = approved and bool(listed)
            spelling, *further = listed or [spelling]
            others = (*further, *others)
        return row._replace(spelling=spelling, approved=approved, reviewer=reviewer, variants=others)

    def _too_long(self, number: int) -> NaqharaError:
        return NaqharaError(
            "Row {:,} of {} is past the limit of {} characters in a name.", number, self.title, LONGEST_NAME
        )


def _joined(columns: Sequence[int], separator: str) -> Callable[[Sequence[str]], str]:
    if not columns:
        return lambda cells: ""
    if len(columns) == 1:
        return lambda cells: cell_of(cells, columns[0])
    if separator == " ":
        return lambda cells: " ".join(filter(None, [cell_of(cells, index) for index in columns]))
    return lambda cells: separator.join([cell_of(cells, index) for index in columns])


def read_bytes(source: Path | str) -> tuple[str, bytes]:
    """The title and content of a file, or of standard input for `-`."""
    title = "standard input" if str(source) == "-" else Path(source).name
    too_large = NaqharaError(
        "{} is larger than the limit of {} MB. Split it into two.", title, LARGEST_FILE // MEGABYTE
    )
    try:
        if str(source) == "-":
            data = sys.stdin.buffer.read(LARGEST_FILE + 1)
        elif Path(source).stat().st_size > LARGEST_FILE:
            raise too_large
        else:
            with Path(source).open("rb") as file:
                data = file.read(LARGEST_FILE + 1)
    except FileNotFoundError as error:
        raise NaqharaError("There is no file {}.", source) from error
    except OSError as error:
        raise NaqharaError("Cannot read {}: {}.", source, error.strerror) from error
    if len(data) > LARGEST_FILE:
        raise too_large
    return title, data


def as_guessed(title: str, data: bytes, found: Guess, path: Path | None = None) -> NameList:
    """The list that a guess describes, doubts or none."""
    if isinstance(found.grid, DocumentTable):
        paged = replace(found.grid, layout=found.layout)
        return NameList(title, paged.document.to_bytes(), found.layout, path, paged, found.sheets)
    return NameList(title, data, found.layout, path, found.grid, found.sheets)
