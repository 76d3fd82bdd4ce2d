"""A document once it has been read: its tables, each row's page and cutting, and the cells that may be misread."""

import io
import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.layout import Layout, column_letter

PAGE_HEADING = "Page"
UNSURE_HEADING = "Unsure cells"
_KEPT = b"\0Naqhara document 1\n"


class Cutting(NamedTuple):
    """A row's picture from its page."""

    png: bytes
    spans: tuple[tuple[int, int] | None, ...]
    """The pixels from and to which each cell's text reaches across it."""


class DocumentRow(NamedTuple):
    """A row of a table, or an entry of a plain list."""

    cells: list[str]
    page: int = 0
    """From 1, or 0 where a Word file does not say."""
    doubts: tuple[int, ...] = ()
    """The columns whose cells may be misread."""
    cutting: Cutting | None = None

    def is_doubtful(self, layout: Layout) -> bool:
        """Whether its name may be misread, or a spelling that is to be taken as approved."""
        return not {*layout.name_columns, *layout.spelling_columns * layout.approved}.isdisjoint(self.doubts)

    def picture(self, columns: Collection[int]) -> bytes | None:
        """The cutting as a PNG file, whose text fields give the `page` and the pixels that the `name` spans."""
        if self.cutting is None:
            return None
        from PIL import Image
        from PIL.PngImagePlugin import PngInfo

        facts = PngInfo()
        facts.add_text("page", str(self.page))
        if spans := [span for index, span in enumerate(self.cutting.spans) if span and index in columns]:
            facts.add_text("name", f"{min(span[0] for span in spans)} {max(span[1] for span in spans)}")
        Image.open(io.BytesIO(self.cutting.png)).save(file := io.BytesIO(), "PNG", pnginfo=facts, bits=4)
        return file.getvalue()


@dataclass(frozen=True)
class Document:
    """What was read. A project keeps it in place of the file, so that no page is ever read twice."""

    tables: dict[str, list[DocumentRow]]
    """By name. Each has all the rows that continue one another, whatever their pages."""
    pages: int
    scanned: tuple[int, ...] = ()
    """The pages that were read by OCR."""
    strays: tuple[tuple[int, str], ...] = ()
    """Lines that look like names but stand in no table, with their pages."""

    def table(self, title: str, wanted: str) -> "DocumentTable":
        """The table of this name, or of this number from 1."""
        names = {key: name for name in self.tables for key in (name.casefold(), name.split()[-1])}
        if (name := names.get(wanted.strip().casefold())) is None:
            raise NaqharaError("{} has no sheet “{}”. Its sheets are: {}.", title, wanted, ", ".join(self.tables))
        return DocumentTable(self, name)

    def to_bytes(self) -> bytes:
        """All but the cuttings, which a project keeps with their rows."""
        tables = {name: [row[:3] for row in rows] for name, rows in self.tables.items()}
        return _KEPT + json.dumps([tables, self.pages, self.scanned, self.strays]).encode()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Document":
        """The inverse of `to_bytes`."""
        tables, pages, scanned, strays = json.loads(data.removeprefix(_KEPT))
        rows = {
            name: [DocumentRow(cells, page, tuple(doubts)) for cells, page, doubts in rows]
            for name, rows in tables.items()
        }
        return cls(rows, pages, tuple(scanned), tuple((page, text) for page, text in strays))


def is_kept_document(data: bytes) -> bool:
    """Whether these are the bytes of `Document.to_bytes`."""
    return data.startswith(_KEPT)


@dataclass(frozen=True)
class DocumentTable:
    """One table as a grid."""

    document: Document = field(repr=False)
    name: str
    layout: Layout | None = None
    """Once it is known, the grid gains the columns of `cells`, which would only mislead the guess."""

    @property
    def rows(self) -> list[DocumentRow]:
        return self.document.tables[self.name]

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        """The number of the document's own columns."""
        return len(self.rows[0].cells)

    def cells(self) -> Iterator[list[str]]:
        """Every row with its page and, if any cell but a name may be misread, the headings of those that it has."""
        layout = self.layout
        if layout is None:
            yield from (list(row.cells) for row in self.rows)
            return
        headings = self.rows[layout.header_row - 1].cells if layout.header_row else [""] * self.width
        unsure = [
            ", ".join(headings[at] or column_letter(at) for at in row.doubts if at not in layout.name_columns)
            for row in self.rows
        ]
        count = 1 + any(unsure[layout.header_row :])
        for number, row in enumerate(self.rows, 1):
            if number > layout.header_row:
                added = [str(row.page or ""), unsure[number - 1]]
            else:
                added = [PAGE_HEADING, UNSURE_HEADING] if number == layout.header_row else ["", ""]
            yield [*row.cells, *added[:count]]
