"""Adding columns to a copy of an OpenDocument spreadsheet, by editing its XML as text."""

import re
from collections.abc import Iterator, Sequence
from html import unescape
from pathlib import Path
from zipfile import ZipFile

from naqhara.engine.formats.layout import column_letter
from naqhara.engine.formats.write.added_columns import Additions, copy_archive
from naqhara.engine.formats.write.markup import escaped

_TABLE = re.compile(r'<table:table\s[^>]*?\btable:name="([^"]*)"')
_ROW = re.compile(r"<table:table-row(?![\w-])([^>]*?)(?:/>|>(.*?)</table:table-row>)", re.DOTALL)
_CELL = re.compile(r"<(table:(?:covered-)?table-cell)\b([^>]*?)(/>|>.*?</\1>)", re.DOTALL)
_REPEATED = re.compile(r'\stable:number-(?:rows|columns)-repeated="(\d+)"')
_FILTERED = re.compile(
    r'(<table:database-range\s[^>]*?\btable:target-range-address="([^"]*?)\.\$?[A-Z]+\$?\d+:[^"]*\.\$?)([A-Z]+)'
)
_STYLE = re.compile(r'\stable:style-name="[^"]*"')


def add_columns(book: ZipFile, path: Path, sheet: str, additions: Additions, start: int, like: int) -> None:
    """Write the cells from column `start` on, formatted like column `like`."""
    xml = _widened(book.read("content.xml").decode(), sheet, start)
    copy_archive(book, path, {"content.xml": _with_cells(xml, sheet, additions, start, like)})


def _widened(xml: str, sheet: str, start: int) -> str:
    """A filter that reaches our columns takes them in. Otherwise sorting would part the names from their spellings."""
    reaching = [column_letter(start + offset) for offset in range(-1, Additions.WIDTH)]

    def widened(found: re.Match[str]) -> str:
        name = unescape(found[2]).removeprefix("$")
        ours = sheet in (name, name[1:-1].replace("''", "'")) and found[3] in reaching
        return found[1] + reaching[-1] if ours else found[0]

    return _FILTERED.sub(widened, xml)


def _with_cells(xml: str, sheet: str, additions: Additions, start: int, like: int) -> Iterator[bytes]:
    begin = next(table.end() for table in _TABLE.finditer(xml) if unescape(table[1]) == sheet)
    number, copied = 1, 0
    for row in _ROW.finditer(xml, begin, xml.index("</table:table>", begin)):
        count, attributes = _repeats(row[1])
        # Equal rows are stored once, and a run of blank ones may be a million long.
        if number <= additions.header_row < number + count or additions.before(number + count):
            texts = [additions.take(each) for each in range(number, number + count)]
            rows = (
                f"<table:table-row{attributes}>{_cells(row[2] or '', each, start, like)}</table:table-row>"
                for each in texts
            )
            yield "".join([xml[copied : row.start()], *rows]).encode()
            copied = row.end()
        number += count
    yield xml[copied:].encode()


def _repeats(attributes: str) -> tuple[int, str]:
    repeated = _REPEATED.search(attributes)
    return (int(repeated[1]), _REPEATED.sub("", attributes)) if repeated else (1, attributes)


def _run(tag: str, attributes: str, rest: str, count: int) -> str:
    repeated = f' table:number-columns-repeated="{count}"' if count > 1 else ""
    return f"<{tag}{attributes}{repeated}{rest}" if count > 0 else ""


def _cells(row: str, texts: Sequence[str], start: int, like: int) -> str:
    if not texts:
        return row
    left, right, style, column = "", "", "", 0
    for tag, written, rest in _CELL.findall(row):
        count, attributes = _repeats(written)
        if column <= like < column + count and (found := _STYLE.search(attributes)):
            style = found[0]
        left += _run(tag, attributes, rest, min(count, start - column))
        right += _run(tag, attributes, rest, min(count, column + count - start - len(texts)))
        column += count
    left += _run("table:table-cell", "", "/>", start - column)
    for text in texts:
        content = f' office:value-type="string"><text:p>{escaped(text)}</text:p></table:table-cell>' if text else "/>"
        left += f"<table:table-cell{style}{content}"
    return left + right
