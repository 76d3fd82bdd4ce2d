"""A worksheet's used range, hidden columns and uncalculated formulas, found without loading its cells.

The reader keeps a place for every cell up to the last one in use, so a sheet is measured before it is loaded.
"""

import re
import struct
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field

from naqhara.engine.formats.layout import column_index
from naqhara.engine.formats.read.archives import (
    ODS_CELL,
    ODS_CONTENT,
    ODS_ELEMENT,
    TAG,
    XLSX_CELL,
    XLSX_PLACE,
    XLSX_ROW,
    Archive,
    attribute,
    repeats,
)
from naqhara.engine.limits import LARGEST_TEXT, MOST_COLUMNS

_FILLED_CELL = re.compile(rf"""<{TAG}c\s[^>]*?\br=["']([A-Z]{{1,3}})(\d{{1,9}})[^>]*(?<!/)>\s*<(?!/)""")
_PLAIN_CELL = re.compile(r'<c r="([A-Z]{1,3})(\d{1,9})[^>/]*>\s*<(?!/)')
"""The same as Excel writes it, which is quicker to find."""
_UNPLACED_CELL = re.compile(rf"<{TAG}c(?:>|\s(?![^>]*\br=))")
_FORMULA = re.compile(rf"<{TAG}f[\s>/]")
_VALUE = re.compile(rf"<{TAG}[vt](?:\s[^>]*)?>([^<]+)")
_SHARED = re.compile(rf"""\bt=["']s["'][^>]*>\s*<{TAG}v>(\d{{1,9}})""")
_STRING_END = re.compile(rf"</{TAG}si>|<{TAG}si/>")
_MERGED = re.compile(rf"""<{TAG}mergeCell\s[^>]*?\bref=["']([A-Z]{{1,3}})\d+:([A-Z]{{1,3}})(\d{{1,9}})""")
_HIDDEN = re.compile(rf"""<{TAG}(col|row)\b([^>]*\shidden=["'](?:1|true)[^>]*)""")
_BINARY_DIMENSIONS = {
    re.compile(rb"\x00\x02\x0e\x00(..\0\0..[\0\1]\0.\0.[\0\1])\0\0", re.DOTALL): "<IIHH",
    re.compile(rb"\x94\x01\x10(...\0...\0..\0\0..\0\0)", re.DOTALL): "<IIII",
}
"""The record in which an xls or xlsb sheet gives its first and last row and column."""


@dataclass
class Survey:
    """What a sheet holds where. Columns count from 0, and rows from 1."""

    height: int = 0
    last_rows: dict[int, int] = field(default_factory=dict)
    """Each column's last row with a value or a formula."""
    merged: dict[int, int] = field(default_factory=dict)
    """Each column's last row within a merged cell."""
    uncalculated: dict[int, int] = field(default_factory=dict)
    """Each column's last row with a formula whose result was never saved."""
    text: int = 0
    """The length of all its cells' text, or 0 if that is plainly under the limit."""
    hidden_columns: list[range] = field(default_factory=list)
    hidden_rows: list[range] = field(default_factory=list)

    @property
    def width(self) -> int:
        return max(self.last_rows, default=-1) + 1

    def free_columns(self, edge: int, row: int, count: int) -> int:
        """The first column from `edge` on where `count` adjacent ones are empty from this row down."""
        used = {column for rows in (self.last_rows, self.merged) for column, last in rows.items() if last >= row}
        while not used.isdisjoint(range(edge, edge + count)):
            edge += 1
        return edge


def survey_xlsx(archive: Archive, part: str) -> Survey:
    """The sheet in this member of an xlsx workbook."""
    survey, number = Survey(), 0
    # A program that cannot calculate may save 0 for every result, and asks the spreadsheet to calculate on opening.
    unknown = ("", "0") if re.search("""fullCalcOnLoad=["'][1t]""", archive.text(archive.workbook_part)) else ("",)
    for xml in archive.pieces(part):
        plain = xml.count("<c") == xml.count('<c r="') and "<f" not in xml and ":c" not in xml
        if not plain and (_FORMULA.search(xml) or _UNPLACED_CELL.search(xml)):
            number = _survey_cells(survey, xml, number, unknown)
        elif filled := (_PLAIN_CELL if plain else _FILLED_CELL).findall(xml):
            survey.last_rows |= {column_index(letters): int(row) for letters, row in dict(filled).items()}
            survey.height = number = max(survey.height, *(int(row) for _, row in filled))
        for first, last, row in _MERGED.findall(xml) if "mergeCell" in xml else ():
            for column in range(column_index(first), min(column_index(last) + 1, 2 * MOST_COLUMNS)):
                survey.merged[column] = max(int(row), survey.merged.get(column, 0))
        for kind, attributes in _HIDDEN.findall(xml) if "hidden" in xml else ():
            first, last = (attribute(attributes, name) for name in (("min", "max") if kind == "col" else "rr"))
            if first.isdecimal() and last.isdecimal():
                spans, base = (survey.hidden_columns, 1) if kind == "col" else (survey.hidden_rows, 0)
                spans.append(range(int(first) - base, int(last) + 1 - base))
    survey.text = _text_length(archive, part, survey.height * len(survey.last_rows))
    return survey


def _survey_cells(survey: Survey, xml: str, number: int, unknown: tuple[str, ...]) -> int:
    """The slow way, cell by cell, for the rows after this `number`. Gives that of the last."""
    for _, attributes, cells in XLSX_ROW.findall(xml):
        place, column = XLSX_PLACE.search(attributes), -1
        number = int(place[2]) if place else number + 1
        for attributes, content in XLSX_CELL.findall(cells):
            place = XLSX_PLACE.search(attributes)
            column, row = (column_index(place[1]), int(place[2])) if place else (column + 1, number)
            if "<" in content:
                survey.last_rows[column], survey.height = row, max(row, survey.height)
            if _FORMULA.search(content):
                value = _VALUE.search(content)
                empty_text = attribute(attributes, "t") == "str" and re.search(f"<{TAG}v", content)
                if (value[1] if value else "") in unknown and not empty_text:
                    survey.uncalculated[column] = row
    return number


def _text_length(archive: Archive, part: str, cells: int) -> int:
    """A string is stored once in the file, and once for each of its cells in memory."""
    lengths = array("I")
    for shared in archive.related(archive.workbook_part, "/sharedStrings").values():
        for xml in archive.pieces(shared, _STRING_END):
            lengths.extend(map(len, _STRING_END.split(xml)[:-1]))
    if cells * max(lengths, default=0) + archive.size(part) < LARGEST_TEXT:
        return 0
    total = 0
    for xml in archive.pieces(part):
        indices = _SHARED.findall(xml)
        total += sum(map(len, _VALUE.findall(xml))) - sum(map(len, indices))
        total += sum(lengths[index] - len("<si><t></t>") for index in map(int, indices) if index < len(lengths))
    return total


def survey_ods(archive: Archive) -> dict[str, Survey]:
    """Every sheet of an ods workbook, by name."""
    surveys: dict[str, Survey] = {}
    survey, column, number = Survey(), 0, 1
    for xml in archive.pieces(ODS_CONTENT):
        for kind, attributes, cells in ODS_ELEMENT.findall(xml):
            count, hidden = repeats(attributes)[0], bool(re.search('visibility="(collapse|filter)', attributes))
            if kind == "table":
                survey, column, number = surveys.setdefault(attribute(attributes, "table:name"), Survey()), 0, 1
            elif kind == "table-column":
                survey.hidden_columns += [range(column, column + count)] * hidden
                column += count
            else:
                survey.hidden_rows += [range(number, number + count)] * hidden
                number += count
                _survey_ods_row(survey, cells, number - 1, count)
    return surveys


def _survey_ods_row(survey: Survey, cells: str, last: int, rows: int) -> None:
    column = 0
    for tag, attributes, content in ODS_CELL.findall(cells):
        count = repeats(attributes)[0] if "repeated" in attributes else 1
        valued, formula = "value-type" in attributes or "<text:p" in content, "table:formula" in attributes
        if valued or formula or "covered" in tag:
            span = dict.fromkeys((*range(column, min(column + count, 2 * MOST_COLUMNS)), column + count - 1), last)
            (survey.last_rows if valued or formula else survey.merged).update(span)
            if valued or formula:
                survey.height = last
                survey.text += rows * count * max(len(content) - len(f"><text:p></text:p></{tag}>"), 0)
            if formula and not valued:
                survey.uncalculated.update(span)
        column += count


def survey_binary(data: bytes) -> Iterator[Survey]:
    """The extent alone of each sheet in the bytes of an xls workbook, or in the first of an xlsb sheet."""
    for record, shape in _BINARY_DIMENSIONS.items():
        for found in record.findall(data):
            top, bottom, left, right = struct.unpack(shape, found)
            if top < bottom and left < right:
                yield Survey(bottom, {right - 1: bottom})
