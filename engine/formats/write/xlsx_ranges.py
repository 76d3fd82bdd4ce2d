"""Widening an xlsx sheet's filters, sort ranges, tables and print area, so that they take in the added columns."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from naqhara.engine.formats.layout import column_index, column_letter
from naqhara.engine.formats.read.archives import TAG, attribute
from naqhara.engine.formats.write.added_columns import Additions
from naqhara.engine.formats.write.markup import escaped

_RANGE = r"([A-Z]{1,3})(\d{0,9}):([A-Z]{1,3})(\d{0,9})"
_SORTED = re.compile(rf"""(<{TAG}(?:table|autoFilter|sortState|dimension)\s[^>]*?\bref=["']){_RANGE}""")
_BUILT_IN = re.compile(rf"""(<{TAG}definedName\s[^>]*?(?:_FilterDatabase|Print_Area|\.FilterData)["'][^>]*>)([^<]*)""")
_AREA = re.compile(r"((?:^|!)\$?([A-Z]{1,3})\$?\d*:\$?)([A-Z]{1,3})(?=\$?\d*\s*(?:,|$))")
_AFTER_PAGE_SETUP = "headerFooter|rowBreaks|colBreaks|customProperties|cellWatches|ignoredErrors|smartTags|drawing"
_LAST_OF_SHEET = "legacyDrawing|legacyDrawingHF|picture|oleObjects|controls|webPublishItems|tableParts|extLst"


class Extent(NamedTuple):
    """The rectangle of a table or a filter. Columns count from 0, and rows from 1."""

    left: int
    top: int
    right: int
    bottom: int


def extent_of(xml: str, tag: str) -> Extent | None:
    """The range of the first element of this kind."""
    found = re.search(rf"""<{TAG}{tag}\s[^>]*?\bref=["']{_RANGE}""", xml)
    if found is None:
        return None
    return Extent(column_index(found[1]), int(found[2] or 1), column_index(found[3]), int(found[4] or 1 << 20))


def widened_ranges(xml: str, additions: Additions) -> str:
    """A sheet's or a table's XML in which sorting cannot part a name from its spelling."""

    def widened(found: re.Match[str]) -> str:
        return f"{found[1]}{found[2]}{found[3]}:{additions.widened(found[2], found[4])}{found[5]}"

    return _SORTED.sub(widened, xml)


def widened_names(workbook: str, sheet: int, additions: Additions) -> str:
    """The workbook's XML, with the filter and the print area of the sheet at this position widened."""

    def widened(name: re.Match[str]) -> str:
        if attribute(name[1], "localSheetId") != str(sheet):
            return name[0]
        return name[1] + _AREA.sub(lambda area: area[1] + additions.widened(area[2], area[3]), name[2])

    return _BUILT_IN.sub(widened, workbook)


def has_print_area(workbook: str, sheet: int) -> bool:
    """Whether the sheet at this position has one."""
    names = _BUILT_IN.findall(workbook)
    return any("Print_Area" in name and attribute(name, "localSheetId") == str(sheet) for name, _ in names)


def one_page_wide(xml: str) -> str:
    """The start or the end of a sheet that is shrunk in print, so that a spelling is on the page of its name."""
    if head := re.search(rf"<({TAG})worksheet\b[^>]*>(\s*<{TAG}sheetPr\b[^>]*?(?:/>|>.*?</{TAG}sheetPr>))?", xml, re.S):
        prefix = head[1]
        kept = re.sub(rf"<{TAG}pageSetUpPr\b[^>]*>|</{TAG}(?:sheetPr|pageSetUpPr)>", "", head[0])
        kept = re.sub(rf"(<{TAG}sheetPr\b[^>]*)/>", r"\1>", kept) if head[2] else f"{kept}<{prefix}sheetPr>"
        xml = xml.replace(head[0], f'{kept}<{prefix}pageSetUpPr fitToPage="1"/></{prefix}sheetPr>', 1)
    if end := re.search(rf"</({TAG})sheetData>(?:.*</{TAG}customSheetViews>)?", xml, re.S):
        tail = re.sub(r"""\sfitTo(?:Width|Height)=["']\d+["']""", "", xml[end.end() :])
        tail, found = re.subn(rf"<{TAG}pageSetup\b", r'\g<0> fitToHeight="0"', tail)
        if not found:
            margins = re.search(rf"<{TAG}pageMargins\b[^>]*/>", tail)
            later = re.search(rf"<{TAG}(?:{_AFTER_PAGE_SETUP}|{_LAST_OF_SHEET})\b|</{TAG}worksheet>", tail)
            place = margins.end() if margins else later.start() if later else 0
            tail = f'{tail[:place]}<{end[1]}pageSetup fitToHeight="0"/>{tail[place:]}'
        xml = xml[: end.end()] + tail
    return xml


def table_headings(table: str, wanted: Mapping[int, str]) -> dict[int, str]:
    """Headings for a table's further columns: those wanted, but filled in and unlike all others, as Excel demands."""
    taken = {attribute(column, "name").casefold() for column in re.findall(rf"<{TAG}tableColumn\b[^>]*", table)}
    headings = {}
    for column, heading in wanted.items():
        plain = heading[:240] if heading.strip() else f"Column {column_letter(column)}"
        choices = (plain, *(f"{plain} {number}" for number in range(2, len(taken) + 3)))
        headings[column] = next(choice for choice in choices if choice.casefold() not in taken)
        taken.add(headings[column].casefold())
    return dict(sorted(headings.items()))


def with_table_columns(table: str, query: str, headings: Sequence[str]) -> tuple[str, str]:
    """The XML of a table with more columns, and that of the query that fills it, if any, which leaves them alone."""
    ids = [int(number) for number in re.findall(rf"""<{TAG}tableColumn\b[^>]*?\sid=["'](\d+)""", table)]
    fields = [int(number) for number in re.findall(rf"""<{TAG}queryTableField\b[^>]*?\sid=["'](\d+)""", query)]
    first = max([0, *ids, *fields, *map(int, re.findall(r"""nextId=["'](\d+)""", query))]) + 1
    numbers = range(first, first + len(headings))
    columns = [
        f'tableColumn id="{number}" name="{cell_text(heading)}"'.replace("\n", "_x000a_")
        + f' uniqueName="{number}" queryTableFieldId="{number}"' * bool(query)
        for number, heading in zip(numbers, headings, strict=True)
    ]
    unbound = [f'queryTableField id="{number}" dataBound="0" tableColumnId="{number}"' for number in numbers]
    right = len(headings) + int(attribute((query), "unboundColumnsRight") or 0)
    query = re.sub(r"""\s(?:nextId|unboundColumnsRight)=["']\d+["']""", "", query)
    query = re.sub(
        rf"<{TAG}queryTableRefresh\b", rf'\g<0> nextId="{numbers.stop}" unboundColumnsRight="{right}"', query
    )
    return _extended(table, "tableColumns", len(ids), columns), _extended(
        query, "queryTableFields", len(fields), unbound
    )


def _extended(xml: str, tag: str, count: int, elements: Sequence[str]) -> str:
    xml = re.sub(rf"(<{TAG}{tag})\b[^>]*>", rf'\1 count="{count + len(elements)}">', xml)
    return re.sub(rf"</({TAG}){tag}>", lambda end: "".join(f"<{end[1]}{each}/>" for each in elements) + end[0], xml)


def without_merges(xml: str, table: Extent) -> str:
    """A sheet's XML without the merged cells that a table may not hold. Their text stays in the first cell."""

    def kept(merge: re.Match[str]) -> str:
        found = extent_of(merge[0], "mergeCell")
        return "" if found and overlap(found, table) else merge[0]

    xml, merges = re.subn(rf"<{TAG}mergeCell\s[^>]*(?:/>|>\s*</{TAG}mergeCell>)", kept, xml)
    if merges:
        xml = re.sub(rf"(<{TAG}mergeCells)\b[^>]*>", r"\1>", xml)
    return re.sub(rf"<{TAG}mergeCells>\s*</{TAG}mergeCells>", "", xml)


def overlap(one: Extent, other: Extent) -> bool:
    """Whether two rectangles share a cell."""
    return one.left <= other.right and other.left <= one.right and one.top <= other.bottom and other.top <= one.bottom


def cell_text(text: str) -> str:
    """Text for a workbook's strings, in which _x0041_ stands for A."""
    return escaped(text).replace("_x", "_x005F_x")
