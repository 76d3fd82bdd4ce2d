"""The tables and paragraphs of a Word file (docx), as its reader sees them once all changes are accepted."""

import re
import zlib
from bisect import bisect
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, ParseError
from zipfile import BadZipFile

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.detect.headings import heads_a_bare_list
from naqhara.engine.formats.read.archives import Archive
from naqhara.engine.limits import LARGEST_UNPACKED, LARGEST_WORD_TEXT, MEGABYTE, MOST_COLUMNS

_UNSEEN = ("del", "moveFrom", "Fallback", "pPr", "rPr", "txbxContent", "rt")
_REMOVED = ("vanish", "strike", "dstrike")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_OFF = ("0", "false", "off")


class WordLine(NamedTuple):
    """A paragraph, or its text up to a line break."""

    text: str
    page: int
    look: tuple[bool, ...]
    """What sets a title apart from the list under it."""


class WordRow(NamedTuple):
    """A row of a table, with the lines in each of the table's columns."""

    cells: list[list[str]]
    page: int
    spanning: bool
    """Whether it is one merged cell, where other rows have several."""

    @property
    def filled(self) -> list[list[str]]:
        """The cells without their blank lines."""
        return [[line for line in lines if line.strip()] for lines in self.cells]


@dataclass(frozen=True)
class WordTable:
    """A table. A cell that is merged down over several rows is in each of them."""

    rows: list[WordRow]

    @property
    def height(self) -> int:
        return len(self.rows)

    def cells(self) -> Iterator[list[str]]:
        """As running text: a row for each paragraph where a row's cells have as many, or else the row whole."""
        for cells in (row.filled for row in self.rows):
            if len(counts := set(map(len, cells)) - {0}) == 1:
                yield from ([" ".join(lines[at : at + 1]) for lines in cells] for at in range(max(counts)))
            else:
                yield list(map(" ".join, cells))


@contextmanager
def word_file(title: str, data: bytes) -> Iterator["WordFile"]:
    """A Word file, which is refused if any part that is read turns out to be damaged."""
    try:
        archive = Archive(data)
        if sum(map(archive.size, archive.members)) > LARGEST_UNPACKED:
            raise BadZipFile("it unpacks to more than a gigabyte")
        if archive.size(archive.workbook_part) > LARGEST_WORD_TEXT:
            raise NaqharaError(
                "{} holds more than the limit of {} MB of text. Save its list as CSV.",
                title,
                LARGEST_WORD_TEXT // MEGABYTE,
            )
        yield WordFile(archive)
    except (BadZipFile, zlib.error, NotImplementedError, EOFError, ParseError, RecursionError, LookupError) as error:
        raise NaqharaError("{} is damaged ({}).", title, error) from error


class WordFile:
    """Deleted, struck-out and hidden text, a form's prompts, comments, footnotes and page headers are not read."""

    def __init__(self, archive: Archive) -> None:
        self._archive, self._part = archive, archive.workbook_part
        self._body = self._parsed(self._part)
        self._styles = {style.get("styleId"): style for style in self._related("/styles").iterfind("style")}
        self._numbering = _Numbering(self._related("/numbering"))
        self._clear_prompts()
        # Word notes where its pages began when it last saved the file. Other programs do not.
        self._noted = self._body.find(".//lastRenderedPageBreak") is not None
        self._page = 1
        self.blocks = list(self._blocks(self._body))
        """The tables and the runs of paragraphs, in reading order."""
        stated = self._related("/extended-properties", "").findtext("Pages", "")
        self.pages = self._page if self._noted or stated == str(self._page) else 0
        """It is 0 if the file does not say where they begin."""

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

    def _clear_prompts(self) -> None:
        """Empty a form's unfilled fields. A program that fills one may leave it marked so, so its text is compared."""
        prompts = set(map(_text_in, self._related("/glossaryDocument").iter("docPartBody")))
        for field in self._body.iterfind(".//sdtPr/showingPlcHdr/../../sdtContent") if prompts else ():
            for text in field.iter("t") if _text_in(field) in prompts else ():
                text.text = ""

    def _blocks(self, parent: Element) -> Iterator[WordTable | list[WordLine]]:
        for is_table, group in groupby(_children(parent, "p", "tbl"), lambda element: element.tag == "tbl"):
            elements = list(group)
            if is_table:
                for table in elements:
                    yield from self._table(table)
            else:
                yield self._lines(elements)
                yield from self._text_boxes(elements)

    def _text_boxes(self, paragraphs: Iterable[Element]) -> Iterator[WordTable | list[WordLine]]:
        for paragraph in paragraphs:
            for box in _children(paragraph, "txbxContent"):
                yield from self._blocks(box)

    def _table(self, table: Element) -> Iterator[WordTable | list[WordLine]]:
        """The text boxes and the lists that stand in a table's cells, and then the table."""
        rows = [row for row in _children(table, "tr") if row.find("trPr/del") is None]
        places = _columns_of(table, rows)
        count = max(map(len, places), default=0)
        made: list[WordRow] = []
        for row, columns in zip(rows, places, strict=True):
            cells: list[list[str]] = [[]] * count
            start, begins, ends = self._page, [], []
            for cell, column in zip(_children(row, "tc"), columns, strict=False):
                # Each cell of a row notes the same page break.
                self._page, lines = start, []
                for is_list, group in groupby(_children(cell, "p", "tbl"), _is_a_list):
                    if is_list:
                        for inner in group:
                            yield from self._table(inner)
                        continue
                    paragraphs = [each for element in group for each in _children([element], "p")]
                    lines += self._lines(paragraphs)
                    yield from self._text_boxes(paragraphs)
                continues = made and cell.find("tcPr/vMerge") is not None and _value(cell, "tcPr/vMerge") != "restart"
                cells[column] = made[-1].cells[column] if continues else [line.text for line in lines]
                begins += [line.page for line in lines if line.text.strip()][:1]
                ends.append(self._page)
            self._page = max(ends, default=start)
            spanning = len(columns) == 1 < count and _integer(_value(row, "tc/tcPr/gridSpan"), 1) > 1
            made.append(WordRow(cells, max(begins, default=start), spanning))
        yield WordTable(made)

    def _lines(self, paragraphs: list[Element]) -> list[WordLine]:
        lines, text = [], ""
        for paragraph in paragraphs:
            if not self._noted and _is_on(paragraph.find("pPr/pageBreakBefore")):
                self._page += 1
            page, name = self._page, _value(paragraph, "pPr/pStyle")
            for run in _children(paragraph, "r"):
                seen = not self._is_removed(run, name)
                for element in run:
                    if element.tag == "lastRenderedPageBreak" or (not self._noted and element.get("type") == "page"):
                        self._page += 1
                        page = page if text.strip() else self._page
                    if seen:
                        text += element.text or "" if element.tag == "t" else _CHARACTERS.get(element.tag, "")
            # A paragraph whose end was deleted runs on into the next.
            deleted = any(paragraph.find(f"pPr/rPr/{change}") is not None for change in ("del", "moveFrom"))
            if deleted and paragraph is not paragraphs[-1]:
                continue
            listing = self._setting(paragraph, "pPr/numPr", name)
            if number := self._numbering.take(listing):
                text = f"{number}. {text}" if text.strip() else number
            look = (
                bool(re.match("heading|title|subtitle", name, re.IGNORECASE)),
                _value(paragraph, "pPr/jc") == "center",
                listing is not None and _value(listing, "numId") != "0",
                "\t" in text.strip(),
            )
            lines += [WordLine(line, page, look) for line in text.split("\n")]
            text = ""
        return lines

    def _is_removed(self, run: Element, paragraph_style: str) -> bool:
        styles = _value(run, "rPr/rStyle"), paragraph_style
        return any(_is_on(self._setting(run, f"rPr/{effect}", *styles)) for effect in _REMOVED)

    def _setting(self, element: Element, path: str, *styles: str) -> Element | None:
        """An element's own setting, or else that of the first of these styles to have one."""
        owners = (element, *(self._styles[name] for name in styles if name in self._styles))
        return next((found for owner in owners if (found := owner.find(path)) is not None), None)


class _Numbering:
    """The numbers that Word prints before paragraphs, which are nowhere in their text."""

    def __init__(self, root: Element) -> None:
        patterns = {each.get("abstractNumId", ""): each for each in root.iterfind("abstractNum")}
        self._levels: dict[tuple[str, str], tuple[str, int]] = {}
        self._restarts: dict[tuple[str, str], int] = {}
        self._last: dict[str, dict[str, int]] = {name: {} for name in patterns}
        """Lists of one pattern share their count, which is kept by level."""
        for each in root.iterfind("num"):
            name, pattern = each.get("numId", ""), _value(each, "abstractNumId")
            for level in patterns.get(pattern, Element("")).iterfind("lvl"):
                if _value(level, "numFmt") not in ("bullet", "none"):
                    self._levels[name, level.get("ilvl", "")] = pattern, _integer(_value(level, "start"), 1)
            for override in each.iterfind("lvlOverride[startOverride]"):
                self._restarts[name, override.get("ilvl", "")] = _integer(_value(override, "startOverride"), 1)

    def take(self, listing: Element | None) -> str:
        """The next number of the list that a paragraph is in, if any."""
        key = ("", "") if listing is None else (_value(listing, "numId"), _value(listing, "ilvl") or "0")
        if key not in self._levels:
            return ""
        (pattern, start), level = self._levels[key], key[1]
        number = self._restarts.pop(key, self._last[pattern].get(level, start - 1) + 1)
        self._last[pattern] = {above: last for above, last in self._last[pattern].items() if above < level}
        self._last[pattern][level] = number
        return str(number)


def _columns_of(table: Element, rows: list[Element]) -> list[list[int]]:
    """The column of each row's cells. The columns are those of the row with most cells.

    Word's own grid will not do: it gains a sliver of a column wherever a border was dragged in some rows only.
    """
    widths = [max(_integer(column.get("w", ""), 1), 1) for column in table.iterfind("tblGrid/gridCol")]
    grid = [0, *accumulate(widths)]

    def left_edges(row: Element) -> list[int]:
        spans = [_integer(_value(cell, "tcPr/gridSpan"), 1) for cell in _children(row, "tc")][:MOST_COLUMNS]
        starts = list(accumulate(spans, initial=_integer(_value(row, "trPr/gridBefore"), 0)))[:-1]
        return [grid[at] if at < len(grid) else grid[-1] + at for at in starts]

    edges = list(map(left_edges, rows))
    fullest = max(edges, key=len, default=[])
    middles = [(left + right) / 2 for left, right in pairwise(fullest)]
    places = []
    for lefts in edges:
        columns = [-1]
        for at, left in enumerate(lefts):
            columns.append(min(max(bisect(middles, left), columns[-1] + 1), len(fullest) - len(lefts) + at))
        places.append(columns[1:])
    return places


def _is_a_list(element: Element) -> bool:
    """Whether something in a cell is a table in its own right. A smaller one only arranges the cell's text."""
    if element.tag != "tbl":
        return False
    rows = list(element.iter("tr"))
    return len(rows) > 2 or (len(rows) == 2 and any(map(heads_a_bare_list, map(_text_in, rows[0].iter("tc")))))


def _children(parent: Iterable[Element], *tags: str) -> Iterator[Element]:
    """The outermost elements with these tags, through content controls, links and tracked insertions."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN:
            yield from _children(child, *tags)


def _text_in(element: Element) -> str:
    return "".join(text.text or "" for text in element.iter("t"))


def _value(parent: Element, path: str) -> str:
    element = parent.find(path)
    return "" if element is None else element.get("val", "")


def _is_on(setting: Element | None) -> bool:
    return setting is not None and setting.get("val") not in _OFF


def _integer(text: str, default: int) -> int:
    return int(text) if text.isdecimal() and len(text) < 7 else default
