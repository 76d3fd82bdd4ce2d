"""The tables and paragraphs of a Word file (docx), as its reader sees them."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import BadZipFile

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.documents.fragments import Cell, Fragment, LooseRow, SideBySide, with_numbers_apart
from naqhara.engine.formats.documents.ocr.voting import KnownWords
from naqhara.engine.formats.read.archives import Archive
from naqhara.engine.limits import LARGEST_WORD_TEXT, MEGABYTE, MOST_COLUMNS
from naqhara.engine.text.cleaning import clean

_UNSEEN = ("del", "moveFrom", "Fallback", "pPr", "rPr", "txbxContent", "rt")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_OFF = ("0", "false", "off")
_MOST_LINES_IN_A_CELL = 4


class _Line(NamedTuple):
    text: str
    page: int
    look: tuple[str, ...]
    """What sets a title apart from the list under it."""


class WordFile:
    """A Word file. Deleted and hidden text, comments, footnotes and page headers are not read."""

    def __init__(self, title: str, archive: Archive, vocabulary: KnownWords) -> None:
        self._archive, self._part = archive, archive.workbook_part
        if archive.size(self._part) > LARGEST_WORD_TEXT:
            raise NaqharaError(
                "{} holds more than the limit of {} MB of text. Save its list as CSV.",
                title,
                LARGEST_WORD_TEXT // MEGABYTE,
            )
        self._body = self._parsed(self._part)
        self._side_by_side = SideBySide(vocabulary)
        self._starts = self._numberings()
        self._styled = {
            _value(style, ".", "styleId"): numbering
            for style in self._related("/styles").iterfind("style")
            if (numbering := style.find("pPr/numPr")) is not None
        }
        self._counts = Counter[tuple[str, str]]()
        # Word notes where its pages began when it last saved the file. Other programs do not.
        self._noted = self._body.find(".//lastRenderedPageBreak") is not None
        self._page = 1

    def fragments(self) -> tuple[list[Fragment], int]:
        """The fragments in reading order, and the number of pages, or 0 if the file does not say where they begin."""
        found = list(self._blocks(self._body))
        stated = self._related("/extended-properties", "").findtext("Pages", "")
        if self._noted or stated == str(self._page):
            return found, self._page
        for fragment in found:
            for entry in fragment.entries:
                entry.page = 0
        return found, 0

    def pictures(self) -> list[bytes]:
        """The pictures in the text, in order. A Word file may hold nothing but scans."""
        parts = self._archive.related(self._part, "/image")
        links = (
            element.get("embed") or element.get("id")
            for element in self._body.iter()
            if element.tag in ("blip", "imagedata")
        )
        wanted = [parts[link] for link in dict.fromkeys(links) if link in parts]
        wanted = [part for part in wanted if re.search(r"\.(png|jpe?g|tiff?)$", part)]
        return [self._archive.open(part).read() for part in wanted]

    def _parsed(self, part: str) -> Element:
        """A part's XML without its namespaces, which differ between the format's two dialects."""
        if self._archive.size(part) > LARGEST_WORD_TEXT:
            raise BadZipFile(f"{part} is too large")
        data = self._archive.open(part).read()
        if b"<!DOCTYPE" in data.replace(b"\0", b""):
            raise BadZipFile(f"{part} declares a document type")
        root = ElementTree.fromstring(data)
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
            element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
        return root

    def _related(self, kind: str, source: str | None = None) -> Element:
        parts = self._archive.related(self._part if source is None else source, kind).values()
        return next(map(self._parsed, parts), Element(""))

    def _numberings(self) -> dict[tuple[str, str], int]:
        """The first number of each level of each automatic list that is not of bullets."""
        root = self._related("/numbering")
        patterns = {each.get("abstractNumId"): each for each in root.iterfind("abstractNum")}
        return {
            (numbering.get("numId", ""), level.get("ilvl", "")): _integer(
                _value(numbering, "lvlOverride/startOverride") or _value(level, "start"), 1
            )
            for numbering in root.iterfind("num")
            for level in patterns.get(_value(numbering, "abstractNumId"), Element("")).iterfind("lvl")
            if _value(level, "numFmt") not in ("bullet", "none")
        }

    def _blocks(self, parent: Element) -> Iterator[Fragment]:
        for is_table, elements in groupby(_children(parent, "p", "tbl"), lambda element: element.tag == "tbl"):
            if is_table:
                for table in elements:
                    yield from self._table(table)
                continue
            paragraphs = list(elements)
            yield from self._plain([line for paragraph in paragraphs for line in self._lines(paragraph)])
            for paragraph in paragraphs:
                for box in _children(paragraph, "txbxContent"):
                    yield from self._blocks(box)

    def _plain(self, lines: list[_Line]) -> Iterator[Fragment]:
        """Paragraphs, in runs that look alike. Tabs part their columns."""
        for _, run in groupby((line for line in lines if line.text.strip()), lambda line: line.look):
            rows = [(re.split(r"\s*\t\s*| {4,}", line.text.strip())[:MOST_COLUMNS], line.page) for line in run]
            yield from self._fragments(rows, ruled=False)

    def _table(self, table: Element) -> Iterator[Fragment]:
        rows: list[tuple[list[str], int]] = []
        for row in _children(table, "tr"):
            cells = list(_children(row, "tc"))
            if row.find("trPr/del") is not None:
                continue
            if any(next(_children(cell, "tbl"), None) is not None for cell in cells):
                # Such a table only lays the page out.
                for cell in cells:
                    yield from self._blocks(cell)
                continue
            rows += self._rows(row, cells)
        yield from self._fragments(rows, ruled=True)

    def _rows(self, row: Element, cells: list[Element]) -> list[tuple[list[str], int]]:
        """A table's row, or several where each of its cells holds a whole column of a list."""
        columns: list[list[str]] = [[]] * min(_integer(_value(row, "trPr/gridBefore"), 0), MOST_COLUMNS)
        start, begins, ends = self._page, [], []
        for cell in cells:
            # Each cell of a row notes the same page break.
            self._page = start
            lines = [line for each in _children(cell, "p") for line in self._lines(each) if line.text.strip()]
            begins += [line.page for line in lines[:1]]
            ends.append(self._page)
            columns += [
                [line.text for line in lines],
                *[[]] * (min(_integer(_value(cell, "tcPr/gridSpan"), 1), 63) - 1),
            ]
        self._page, page = max(ends, default=start), max(begins, default=start)
        counts = [len(lines) for lines in columns if lines]
        if counts and min(counts) > (_MOST_LINES_IN_A_CELL if len(set(counts)) > 1 or len(counts) == 1 else 2):
            return [([" ".join(lines[at : at + 1]) for lines in columns], page) for at in range(max(counts))]
        return [([" ".join(lines) for lines in columns[:MOST_COLUMNS]], page)]

    def _fragments(self, rows: list[tuple[list[str], int]], ruled: bool) -> Iterator[Fragment]:
        count = max((len(cells) for cells, _ in rows), default=0)
        columns = [[Cell(clean(" ".join(cells[at : at + 1]))) for cells, _ in rows] for at in range(count)]
        columns = [
            part for column in columns if any(cell.text for cell in column) for part in with_numbers_apart(column)
        ]
        width = self._side_by_side.width([[cell.text for cell in column] for column in columns], ruled)
        for start in range(0, len(columns), max(width, 1)):
            made = zip(zip(*columns[start : start + width], strict=True), rows, strict=True)
            yield Fragment(
                [LooseRow(list(cells), page) for cells, (_, page) in made if any(c.text for c in cells)], ruled
            )

    def _lines(self, paragraph: Element) -> list[_Line]:
        if not self._noted and _is_on(paragraph, "pPr/pageBreakBefore"):
            self._page += 1
        text, page = "", self._page
        for run in _children(paragraph, "r"):
            for element in () if _is_on(run, "rPr/vanish") else run:
                if element.tag == "lastRenderedPageBreak" or (not self._noted and element.get("type") == "page"):
                    self._page += 1
                    page = page if text.strip() else self._page
                text += element.text or "" if element.tag == "t" else _CHARACTERS.get(element.tag, "")
        style = _value(paragraph, "pPr/pStyle")
        if number := self._number(paragraph, style):
            text = f"{number}. {text}" if text.strip() else number
        heading = bool(re.match("heading|title|subtitle", style, re.IGNORECASE))
        look = str(heading), str(_value(paragraph, "pPr/jc") == "center"), str(bool(number)), str("\t" in text.strip())
        return [_Line(line, page, look) for line in text.split("\n")]

    def _number(self, paragraph: Element, style: str) -> str:
        """The number that Word prints before a paragraph, which is nowhere in its text."""
        numbering = paragraph.find("pPr/numPr")
        numbering = self._styled.get(style) if numbering is None else numbering
        key = ("", "") if numbering is None else (_value(numbering, "numId"), _value(numbering, "ilvl") or "0")
        if key not in self._starts:
            return ""
        self._counts[key] += 1
        return str(self._starts[key] + self._counts[key] - 1)


def _children(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements with these tags, through content controls, links and tracked insertions."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN:
            yield from _children(child, *tags)


def _value(parent: Element, path: str, attribute: str = "val") -> str:
    element = parent.find(path)
    return "" if element is None else element.get(attribute, "")


def _is_on(parent: Element, path: str) -> bool:
    return parent.find(path) is not None and _value(parent, path) not in _OFF


def _integer(text: str, default: int) -> int:
    return int(text) if text.isdecimal() and len(text) < 7 else default
