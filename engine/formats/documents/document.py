"""A document once it has been read: its tables, each row's page and cutting, and the cells that may be misread."""

import io
import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from naqhara.engine.errors import NaqharaError

PAGE_HEADING = "Page"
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
    header_row: int | None = None
    """Once it is known, the grid gains a last column of page numbers, which would only mislead the guess."""

    @property
    def rows(self) -> list[DocumentRow]:
        return self.document.tables[self.name]

    @property
    def height(self) -> int:
        return len(self.rows)

    def cells(self) -> Iterator[list[str]]:
        """Every row. All are equally long."""
        for number, row in enumerate(self.rows, 1):
            if self.header_row is None:
                yield list(row.cells)
            else:
                page = str(row.page or "") if number > self.header_row else PAGE_HEADING * (number == self.header_row)
                yield [*row.cells, page]
