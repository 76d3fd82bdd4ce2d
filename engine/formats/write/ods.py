"""Adding columns to a copy of an OpenDocument spreadsheet, by editing its XML as text."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from html import unescape
from pathlib import Path

from naqhara.engine.formats.read.archives import ODS_CELL, ODS_CONTENT, ODS_ELEMENT, Archive, attribute, repeats
from naqhara.engine.formats.read.surveys import Survey
from naqhara.engine.formats.write.added_columns import Additions, copy_archive
from naqhara.engine.formats.write.looks import PLAIN, Look, OdsStyles, Styled
from naqhara.engine.formats.write.markup import escaped

_RANGES = re.compile(
    r'<table:database-range\s[^>]*>|\stable:print-ranges="[^"]*"|<table:named-range\s[^>]*(?:print-range|filter)[^>]*>'
)
_RANGE = re.compile(
    r"""(?<=["\s])(\$?((?:'|&apos;)[^"]*?(?:'|&apos;)|[^\s."']+)\.\$?([A-Z]{1,3})\$?\d+:(?:\$?\2)?\.\$?)([A-Z]{1,3})"""
)
_STYLE = re.compile(r'\stable:style-name="[^"]*"')
_CELL_STYLE = re.compile(r'\stable:default-cell-style-name="[^"]*"')
_STYLES = re.compile(r"<office:automatic-styles\s*(/?)>|(?=<office:body>)")
_PAGE_STYLES, _FITTED = "styles.xml", "-fitted"
_CENTIMETRES_IN_A_CHARACTER = 0.2


def add_columns(book: Archive, path: Path, sheet: str, additions: Additions, survey: Survey) -> None:
    """Write the cells. New columns go into the first free ones after the list."""
    additions.place(survey.free_columns(additions.start, additions.header_row, len(additions.new)))
    pieces = (_widened(xml, sheet, additions) for xml in book.pieces(ODS_CONTENT))
    table_style, page_styles = _one_page_wide(book, sheet) if additions.fit_on_a_page else ("", "")
    changed: dict[str, Iterable[str]] = {_PAGE_STYLES: [page_styles]} if page_styles else {}
    copy_archive(book, path, changed | {ODS_CONTENT: _Table(sheet, additions, table_style).written(pieces)})


def _one_page_wide(book: Archive, sheet: str) -> tuple[str, str]:
    """For a sheet with a print range, a style of its own and the workbook's page styles with one for that.

    They shrink it in print, so that a spelling is on the page of its name. Other sheets may share the present ones.
    """
    starts = (start for xml in book.pieces(ODS_CONTENT) for start in re.findall(r"<table:table\s[^>]*", xml))
    table = next((start for start in starts if attribute(start, "table:name") == sheet), "")
    if not attribute(table, "table:print-ranges") or not book.size(_PAGE_STYLES):
        return "", ""
    styles = book.text(_PAGE_STYLES)
    style = _named(next(book.pieces(ODS_CONTENT)), "style", attribute(table, "table:style-name"))
    page = _named(styles, "master-page", attribute(style, "style:master-page-name"))
    layout = _named(styles, "page-layout", attribute(page, "style:page-layout-name"))
    if not layout or re.search("scale-to-(X|pages)", layout):
        return "", ""
    renamed = re.compile(r'(\sstyle:(?:name|display-name|master-page-name|page-layout-name)="[^"]*)')
    new_style, new_page, new_layout = (renamed.sub(rf"\1{_FITTED}", each) for each in (style, page, layout))
    new_layout = re.sub(r'\sstyle:scale-to="[^"]*"', "", new_layout)
    new_layout = new_layout.replace(
        "<style:page-layout-properties", '<style:page-layout-properties style:scale-to-X="1"'
    )
    return new_style, styles.replace(page, page + new_page, 1).replace(layout, layout + new_layout, 1)


def _named(xml: str, kind: str, name: str) -> str:
    """The style of this kind and name, or nothing."""
    start = rf'<style:{kind}(?=\s)[^>]*?\sstyle:name="{re.escape(escaped(name))}"[^>]*?'
    found = re.search(rf"{start}(?:/>|>.*?</style:{kind}>)", xml, re.DOTALL)
    return found[0] if found else ""


def _widened(xml: str, sheet: str, additions: Additions) -> str:
    """Filters, sort ranges and print ranges that hold the names take in their spellings."""

    def widened(found: re.Match[str]) -> str:
        name = unescape(found[2])
        ours = sheet in (name, name[1:-1].replace("''", "'"))
        return found[1] + additions.widened(found[3], found[4]) if ours else found[0]

    return _RANGES.sub(lambda element: _RANGE.sub(widened, element[0]), xml)


class _Table:
    """Rewrites one sheet's columns and rows as they go by."""

    def __init__(self, name: str, additions: Additions, style: str) -> None:
        self._name, self._additions, self._style = name, additions, style
        self._inside, self._column, self._number, self._cell_style = False, 0, 1, ""
        self._looks = OdsStyles("")

    def written(self, pieces: Iterable[str]) -> Iterator[str]:
        for xml in pieces:
            if "<office:body>" in xml:
                self._looks = OdsStyles(xml)
                xml = _STYLES.sub(self._styles, xml, 1)
            copied = 0
            for element in ODS_ELEMENT.finditer(xml):
                if element[1] == "table":
                    self._inside = attribute(element[2], "table:name") == self._name
                    if self._inside and self._style:
                        yield xml[copied : element.start()]
                        copied = element.end()
                        yield _STYLE.sub(lambda name: f'{name[0][:-1]}{_FITTED}"', element[0], 1)
                elif self._inside:
                    yield xml[copied : element.start()]
                    copied = element.end()
                    yield from self._rows(element) if element[1] == "table-row" else self._columns(element, xml)
            yield xml[copied:]

    def _styles(self, place: re.Match[str]) -> str:
        styles = "".join(
            f'<style:style xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0" style:name="added{column}" '
            'style:family="table-column"><style:table-column-properties '
            f'style:column-width="{width * _CENTIMETRES_IN_A_CHARACTER:.1f}cm"/></style:style>'
            for column, width in self._additions.widths.items()
        )
        return f"<office:automatic-styles>{styles}{self._style}{self._looks.xml()}" + (
            "" if place[1] == "" else "</office:automatic-styles>"
        )

    def _columns(self, element: re.Match[str], xml: str) -> Iterator[str]:
        """Ours are wide enough and not hidden, whatever was set for a run that holds them."""
        count, attributes = repeats(element[2])
        first, ours = self._column, self._additions.new
        self._column = end = first + count
        if first <= self._additions.like < end and (found := _CELL_STYLE.search(attributes)):
            self._cell_style = found[0]
        if not self._additions.new:
            yield element[0]
            return
        yield _run("table:table-column", attributes, "/>", min(end, ours.start) - first)
        following = ODS_ELEMENT.search(xml, element.end())
        if not following or following[1] != "table-column":
            yield _run("table:table-column", "", "/>", ours.start - end)
            end = max(end, ours.stop)
        for column in range(max(first, ours.start), min(end, ours.stop)):
            yield f'<table:table-column table:style-name="added{column}"{self._cell_style}/>'
        yield _run("table:table-column", attributes, "/>", end - max(first, ours.stop))

    def _rows(self, element: re.Match[str]) -> Iterator[str]:
        count, attributes = repeats(element[2])
        additions, numbers = self._additions, range(self._number, self._number + count)
        self._number += count
        # Equal rows are stored once, and a run of blank ones may be a million long.
        if additions.header_row not in numbers and not additions.before(numbers.stop):
            yield element[0]
            return
        for number in numbers:
            cells = _cells(element[3] or "", additions.take(number), additions.like, self._cell_styled)
            yield f"<table:table-row{attributes}>{cells}</table:table-row>"

    def _cell_styled(self, own: str, look: Look) -> str:
        """The attribute for a cell with this look, given that of the name's cell."""
        base = attribute(own, "table:style-name") or attribute(self._cell_style, "table:default-cell-style-name")
        return own if look == PLAIN else f' table:style-name="{escaped(self._looks.of(base, look))}"'


def _run(tag: str, attributes: str, rest: str, count: int) -> str:
    repeated = f' table:number-columns-repeated="{count}"' if count > 1 else ""
    return f"<{tag}{attributes}{repeated}{rest}" if count > 0 else ""


def _cells(row: str, texts: Mapping[int, Styled], like: int, styled: Callable[[str, Look], str]) -> str:
    if not texts:
        return row
    written, style, column = [], "", 0
    for tag, repeated, rest in [*ODS_CELL.findall(row), ("table:table-cell", "", "")]:
        count, attributes = repeats(repeated)
        # The last stands for the cells that the row leaves out.
        end, rest = (column + count, rest) if rest else (max(texts) + 1, "/>")
        if column <= like < end and (found := _STYLE.search(attributes)):
            style = found[0]
        for ours in [at for at in sorted(texts) if column <= at < end]:
            text, look = escaped(texts[ours].text), texts[ours].look
            content = f' office:value-type="string"><text:p>{text}</text:p></table:table-cell>' if text else "/>"
            written += [_run(tag, attributes, rest, ours - column), f"<table:table-cell{styled(style, look)}{content}"]
            column = ours + 1
        written.append(_run(tag, attributes, rest, end - column))
        column = end
    return "".join(written)
