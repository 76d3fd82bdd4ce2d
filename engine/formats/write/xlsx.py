"""Adding columns to a copy of an xlsx workbook.

The sheet's XML is edited as text and every other byte is copied. A library that loads and saves the workbook would
drop its text boxes, charts and the cached values of its formulas, and take ten times as long.
"""

import io
import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.layout import column_letter
from naqhara.engine.formats.write.added_columns import Additions, copy_archive
from naqhara.engine.formats.write.markup import escaped
from naqhara.engine.formats.write.new_tables import COLUMN_WIDTH, EXCEL_COLUMNS

_TAG = r"(?:\w+:)?"
_ROW = re.compile(rf"<({_TAG})row\b([^>]*?)(?:/>|>(.*?)</\1row>)", re.DOTALL)
_CELL = re.compile(rf"<{_TAG}c\b([^>]*?)(?:/>|>.*?</{_TAG}c>)", re.DOTALL)
_FILLED_CELL = re.compile(rf"""<{_TAG}c\s[^>]*?\br=["']([A-Z]+)[^>]*(?<!/)>\s*<(?!/)""")
_PLACE = re.compile(r"""\br=["']([A-Z]*)(\d+)""")
_STYLE = re.compile(r"""\ss=["']\d+["']""")
_RANGE = r"""\s[^>]*?\bref=["']([A-Z]+)(\d+):([A-Z]+)(\d+)"""
_ROW_END = re.compile(f"</{_TAG}row>")
_SPANS = re.compile(r"""\sspans=["'][^"']*["']""")
_PIECE = 1 << 20


def add_columns(book: ZipFile, path: Path, sheet: str, additions: Additions, start: int, like: int, new: bool) -> None:
    """Write the cells from column `start` on, formatted like column `like`. `new` ones go after all that are used."""
    part = _sheet_part(book, sheet)
    changed: dict[str, Iterator[bytes]] = {}
    pieces = _pieces(book, part)
    if new:
        start = max(start, *(_used_width(xml, additions.header_row) for xml in _pieces(book, part)))
        if start + Additions.WIDTH > EXCEL_COLUMNS:
            raise NaqharaError("The sheet has a formula or a merged cell in its last columns. Export to CSV instead.")
        pieces = (_with_room(xml, start) for xml in pieces)
        for table in _related(book, part, "/table").values():
            changed[table] = iter([_widened_table(book.read(table).decode(), start, additions).encode()])
    changed[part] = _with_cells(pieces, additions, start, like)
    copy_archive(book, path, changed)


def _pieces(book: ZipFile, part: str) -> Iterator[str]:
    """A sheet's XML, cut between rows. What stands before the first row or after the last is in one piece."""
    with io.TextIOWrapper(book.open(part), "utf-8", newline="") as file:
        rest = ""
        while more := file.read(_PIECE):
            rest += more
            if ends := [found.end() for found in _ROW_END.finditer(rest, max(len(rest) - len(more) - 20, 0))]:
                yield rest[: ends[-1]]
                rest = rest[ends[-1] :]
        yield rest


def _with_room(xml: str, start: int) -> str:
    return _with_widths(_widened(xml, "dimension|autoFilter", start), start) if "sheetData" in xml else xml


def _related(book: ZipFile, part: str, kind: str) -> dict[str, str]:
    """The archive's members that a part refers to, by the ids under which it does."""
    folder, name = posixpath.split(part)
    members = {member.lower(): member for member in book.namelist()}
    listing = members.get(posixpath.join(folder, "_rels", f"{name}.rels").lower())
    links = ElementTree.fromstring(book.read(listing)) if listing else ()
    return {
        link.attrib["Id"]: members[
            posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/").lower()
        ]
        for link in links
        if link.attrib["Type"].endswith(kind)
    }


def _sheet_part(book: ZipFile, name: str) -> str:
    [workbook] = _related(book, "", "/officeDocument").values()
    sheets = ElementTree.fromstring(book.read(workbook)).iterfind(".//{*}sheet")
    [link] = (value for sheet in sheets if sheet.get("name") == name for key, value in sheet.items() if "}id" in key)
    return _related(book, workbook, "/worksheet")[link]


@cache
def _index(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters))) - 1


def _used_width(xml: str, header_row: int) -> int:
    """A formula with no cached value takes a column too, and so does a merged cell beside the names."""
    merges = re.findall(f"<{_TAG}mergeCell{_RANGE}", xml) if "mergeCell" in xml else ()
    merged = {last for _, _, last, row in merges if int(row) >= header_row}
    return max(map(_index, merged.union(_FILLED_CELL.findall(xml))), default=-1) + 1


def _widened(xml: str, tags: str, start: int) -> str:
    """Ranges that reach our columns take them in. Otherwise sorting would part the names from their spellings."""

    def widened(found: re.Match[str]) -> str:
        if not start - 1 <= _index(found[3]) < start + Additions.WIDTH and "dimension" not in found[0]:
            return found[0]
        last = column_letter(max(_index(found[3]), start + Additions.WIDTH - 1))
        return found[0][: found.start(3) - found.start()] + last + found[4]

    return re.sub(f"<{_TAG}(?:{tags}){_RANGE}", widened, xml)


def _widened_table(xml: str, start: int, additions: Additions) -> str:
    extent = re.search(f"<({_TAG})table{_RANGE}", xml)
    ours = extent and (int(extent[3]), _index(extent[4])) == (additions.header_row, start - 1)
    if not extent or not ours or re.search("""queryTable|headerRowCount=["']0""", xml):
        return xml
    prefix = extent[1]
    ids = [int(number) for number in re.findall(rf"""<{_TAG}tableColumn\b[^>]*?\sid=["'](\d+)""", xml)]
    columns = "".join(
        f'<{prefix}tableColumn id="{number}" name="{escaped(heading)}"/>'
        for number, heading in enumerate(additions.headings, max(ids) + 1)
    )
    xml = re.sub(rf"<{_TAG}tableColumns\b[^>]*>", f'<{prefix}tableColumns count="{len(ids) + Additions.WIDTH}">', xml)
    return _widened(
        xml.replace(f"</{prefix}tableColumns>", f"{columns}</{prefix}tableColumns>"), "table|autoFilter", start
    )


def _with_widths(xml: str, start: int) -> str:
    """Our columns are wide enough and not hidden, whatever was set for a range that holds them."""
    data = re.search(rf"<({_TAG})sheetData\b", xml)
    if data is None:
        return xml
    prefix, head = data[1], xml[: data.start()]
    first, last = start + 1, start + Additions.WIDTH
    spans = [(first, last, f'width="{COLUMN_WIDTH}" customWidth="1"')]
    for attributes in re.findall(rf"<{_TAG}col\s([^>]*?)/?>", head):
        low, high = (int(re.findall(rf"""\b{end}=["'](\d+)""", attributes)[0]) for end in ("min", "max"))
        rest = re.sub(r"""\b(min|max)=["']\d+["']""", "", attributes).strip()
        spans += [(low, min(high, first - 1), rest), (max(low, last + 1), high, rest)]
    columns = "".join(
        f'<{prefix}col min="{low}" max="{high}" {rest}/>' for low, high, rest in sorted(spans) if low <= high
    )
    head = re.sub(rf"<{_TAG}cols\s*/>|<{_TAG}cols\b.*</{_TAG}cols>", "", head, flags=re.DOTALL)
    return f"{head}<{prefix}cols>{columns}</{prefix}cols>{xml[data.start() :]}"


def _with_cells(pieces: Iterable[str], additions: Additions, start: int, like: int) -> Iterator[bytes]:
    letters = [column_letter(start + offset) for offset in range(Additions.WIDTH)]
    number = 0

    def extended(row: re.Match[str]) -> str:
        nonlocal number
        place = _PLACE.search(row[2])
        number = int(place[2]) if place else number + 1
        texts = additions.take(number)
        return _row(row, number, texts, letters, like) if texts else row[0]

    return (_ROW.sub(extended, xml).encode() for xml in pieces)


def _row(row: re.Match[str], number: int, texts: Sequence[str], letters: Sequence[str], like: int) -> str:
    prefix, start = row[1], _index(letters[0])
    left, right, style, column = "", "", "", -1
    for cell in _CELL.finditer(row[3] or ""):
        place = _PLACE.search(cell[1])
        column = _index(place[1]) if place else column + 1
        if column == like and (found := _STYLE.search(cell[1])):
            style = found[0]
        if column < start:
            left += cell[0]
        elif column >= start + len(letters):
            right += cell[0]
    for letter, text in zip(letters, texts, strict=True):
        # In a workbook's strings, _x0041_ stands for A.
        text = escaped(text).replace("_x", "_x005F_x")
        left += f'<{prefix}c r="{letter}{number}"{style}'
        left += f' t="inlineStr"><{prefix}is><{prefix}t>{text}</{prefix}t></{prefix}is></{prefix}c>' if text else "/>"
    return f"<{prefix}row{_SPANS.sub('', row[2])}>{left}{right}</{prefix}row>"
