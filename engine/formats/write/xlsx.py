"""Adding columns to a copy of an xlsx workbook.

The sheet's XML is edited as text and every other byte is copied. A library that loads and saves the workbook would
drop its text boxes, charts and the cached values of its formulas, and take ten times as long.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.detect.samples import cell_of
from naqhara.engine.formats.layout import column_index, column_letter
from naqhara.engine.formats.read.archives import TAG, XLSX_CELL, XLSX_PLACE, XLSX_ROW, Archive, attribute
from naqhara.engine.formats.read.surveys import Survey
from naqhara.engine.formats.write import xlsx_ranges
from naqhara.engine.formats.write.added_columns import Additions, copy_archive
from naqhara.engine.formats.write.looks import Styled, XlsxStyles
from naqhara.engine.formats.write.xlsx_ranges import Extent, cell_text, extent_of, overlap

_STYLE = re.compile(r"""\ss=["'](\d{1,9})["']""")
_SPANS = re.compile(r"""\sspans=["'][^"']*["']""")


def add_columns(
    book: Archive, path: Path, sheet: str, additions: Additions, survey: Survey, top_rows: Mapping[int, list[str]]
) -> None:
    """Write the cells. New columns go into the first free ones after the list. `top_rows` are its first, by number."""
    parts = book.sheet_parts()
    part, position = parts[sheet], list(parts).index(sheet)
    tables = {member: extent_of(book.text(member), "table") for member in book.related(part, "/table").values()}
    row = additions.header_row + 1
    names = Extent(additions.like, row, additions.like, row + 1)
    table, extent = next(((at, each) for at, each in tables.items() if each and overlap(each, names)), ("", None))
    edge = extent.right + 1 if extent else additions.start
    additions.place(survey.free_columns(edge, row - 1, len(additions.new)))

    workbook = book.text(book.workbook_part)
    changed: dict[str, Iterable[str]] = {book.workbook_part: [xlsx_ranges.widened_names(workbook, position, additions)]}
    edits: list[Callable[[str], str]] = [lambda xml: xlsx_ranges.widened_ranges(xml, additions)]
    headings: dict[int, dict[int, str]] = {}
    if extent and extent.right < max(additions.columns):
        gained = extent._replace(left=extent.right + 1, right=max(additions.columns))
        if any(other and overlap(other, gained) for other in tables.values()):
            raise NaqharaError(
                "Another table stands beside the list, so sorting would part the names from their spellings. Leave {} "
                "empty columns after the list and import it again, or export to CSV.",
                len(additions.columns),
            )
        headings[extent.top] = _widen_table(book, table, gained, additions, top_rows.get(extent.top, []), changed)
        edits.append(lambda xml: xlsx_ranges.without_merges(xml, gained))
    if additions.new:
        edits.append(lambda xml: _with_widths(xml, additions))
        scaled = re.search("""fitToPage=["'][1t]""", next(book.pieces(part)))
        if xlsx_ranges.has_print_area(workbook, position) and not scaled and additions.fit_on_a_page:
            edits.append(xlsx_ranges.one_page_wide)
    styles = XlsxStyles(book)
    changed[part] = _with_cells(_edited(book.pieces(part), edits), additions, headings, styles)
    # Lazily, since the formats that are needed are known once the sheet is written.
    changed[styles.part] = map(XlsxStyles.xml, [styles])
    copy_archive(book, path, changed, last=styles.part)


def _widen_table(
    book: Archive, part: str, gained: Extent, additions: Additions, header: list[str], changed: dict[str, Iterable[str]]
) -> dict[int, str]:
    """Give a table more columns, and say what their header cells must hold. Notes in the way become columns too."""
    table, columns = book.text(part), range(gained.left, gained.right + 1)
    ours = additions.headings
    wanted = {column: ours.get(column) or cell_of(header, column) for column in columns}
    headings = xlsx_ranges.table_headings(table, wanted)
    query = next(iter(book.related(part, "/queryTable").values()), "")
    table, queried = xlsx_ranges.with_table_columns(table, book.text(query) if query else "", list(headings.values()))
    changed[part], changed[query] = [xlsx_ranges.widened_ranges(table, additions)], [queried]
    return {} if attribute(table, "headerRowCount") == "0" else headings


def _edited(pieces: Iterable[str], edits: Iterable[Callable[[str], str]]) -> Iterator[str]:
    """Only the first piece and the last hold anything but rows."""
    for xml in pieces:
        for edit in edits if "sheetData" in xml else ():
            xml = edit(xml)
        yield xml


def _with_widths(xml: str, additions: Additions) -> str:
    """Our columns are wide enough and not hidden, whatever was set for a range that holds them."""
    data = re.search(rf"<({TAG})sheetData\b", xml)
    if data is None:
        return xml
    prefix, head = data[1], xml[: data.start()]
    first, last = additions.start + 1, additions.new.stop
    spans = [(at + 1, at + 1, f'width="{width}" customWidth="1"') for at, width in additions.widths.items()]
    for attributes in re.findall(rf"<{TAG}col\s([^>]*?)/?>", head):
        ends = [attribute(attributes, end) for end in ("min", "max")]
        low, high = map(int, ends) if all(map(str.isdecimal, ends)) else (1, 0)
        rest = re.sub(r"""\b(min|max)=["']\d+["']""", "", attributes).strip()
        spans += [(low, min(high, first - 1), rest), (max(low, last + 1), high, rest)]
    columns = "".join(
        f'<{prefix}col min="{low}" max="{high}" {rest}/>' for low, high, rest in sorted(spans) if low <= high
    )
    head = re.sub(rf"<{TAG}cols\s*/>|<{TAG}cols\b.*</{TAG}cols>", "", head, flags=re.DOTALL)
    return f"{head}<{prefix}cols>{columns}</{prefix}cols>{xml[data.start() :]}"


def _with_cells(
    pieces: Iterable[str], additions: Additions, headings: Mapping[int, dict[int, str]], styles: XlsxStyles
) -> Iterator[str]:
    number = 0

    def extended(row: re.Match[str]) -> str:
        nonlocal number
        place = XLSX_PLACE.search(row[2]) or XLSX_PLACE.search((row[3] or "").partition(">")[0])
        number = int(place[2]) if place else number + 1
        texts = additions.take(number)
        for column, text in headings.get(number, {}).items():
            texts[column] = texts.get(column, Styled(""))._replace(text=text)
        return _row(row, number, texts, additions.like, styles) if texts else row[0]

    return (XLSX_ROW.sub(extended, xml) for xml in pieces)


def _row(row: re.Match[str], number: int, texts: Mapping[int, Styled], like: int, styles: XlsxStyles) -> str:
    prefix, base, column = row[1], 0, -1
    cells = {}
    for cell in XLSX_CELL.finditer(row[3] or ""):
        place = XLSX_PLACE.search(cell[1])
        column = column_index(place[1]) if place else column + 1
        cells[column] = cell[0]
        if column == like and (found := _STYLE.search(cell[1])):
            base = int(found[1])
    for column, (text, look) in texts.items():
        style = f' s="{index}"' if (index := styles.of(base, look)) else ""
        content = f' t="inlineStr"><{prefix}is><{prefix}t>{cell_text(text)}</{prefix}t></{prefix}is></{prefix}c>'
        cells[column] = f'<{prefix}c r="{column_letter(column)}{number}"{style}{content if text else "/>"}'
    return f"<{prefix}row{_SPANS.sub('', row[2])}>{''.join(cells[at] for at in sorted(cells))}</{prefix}row>"
