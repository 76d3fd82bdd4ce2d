"""Layout detection: a file's sheet or delimiter, its header row and its columns."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import PurePath

from naqhara.engine.errors import Message, NaqharaError
from naqhara.engine.formats.detect.columns import choose_columns, find_column, left_out
from naqhara.engine.formats.detect.headings import NAMING, PIECES, Role
from naqhara.engine.formats.detect.samples import Column, Sample, columns_of, find_header, row_holding, sample_of, share
from naqhara.engine.formats.documents.document import Document, DocumentTable
from naqhara.engine.formats.documents.findings import PageFinding, findings
from naqhara.engine.formats.documents.reading import is_document, read_document
from naqhara.engine.formats.garbling import refuse_garbled_name, refuse_wrong_encoding
from naqhara.engine.formats.layout import Choices, Layout, column_letter
from naqhara.engine.formats.read.delimited import DELIMITERS, Text, guess_encoding, separator_of
from naqhara.engine.formats.read.workbooks import Sheet, UnreadableSheet, Workbook, is_workbook
from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.limits import MOST_COLUMNS
from naqhara.engine.text.arabic.visual_order import list_looks_visual, repair_visual

Grid = Text | Sheet | DocumentTable

_ROWS_TRIED = 1000
_ROWS_SEARCHED = 30


@dataclass(frozen=True)
class Guess:
    """A layout, with what a preview needs to show it."""

    layout: Layout
    grid: Grid
    sample: Sample
    columns: list[Column]
    doubt: Message | None = None
    """Why the name column is only one of several possibilities, as the end of a sentence about the file."""
    sheets: tuple[str, ...] = ()

    @property
    def first_name(self) -> str:
        """The first name under the header, as it will be read."""
        rows = zip(*(self.columns[index].cells for index in self.layout.name_columns), strict=True)
        name = next((" ".join(filter(None, cells)) for cells in rows if any(cells)), "")
        return repair_visual(name) if self.layout.visual else name

    @property
    def left_out(self) -> list[Column]:
        """The columns of names that are no part of the name."""
        return left_out(self.columns, self.layout)

    def refuse_if_unchecked(self, title: str) -> None:
        """Raise where pairs would be taken on trust from a document that may be misread."""
        if isinstance(self.grid, DocumentTable) and (
            self.grid.document.scanned or any(row.doubts for row in self.grid.rows)
        ):
            raise NaqharaError(
                "{} may be misread in places. Import it into a project, check its rows there, and use that.", title
            )

    @property
    def findings(self) -> list[PageFinding]:
        """What there is to say about a document's pages and rows."""
        return list(findings(self.grid, self.layout)) if isinstance(self.grid, DocumentTable) else []


def guess(title: str, data: bytes, choices: Choices, earlier: Guess | None = None) -> Guess:
    """The likeliest way to read a file that agrees with the user's choices.

    An `earlier` guess about the same bytes spares reading its sheet again.
    """
    if earlier and isinstance(earlier.grid, Sheet) and choices.sheet in (None, earlier.grid.name):
        return _guess_sheet(title, earlier.grid, earlier.sheets, choices)
    if earlier and isinstance(earlier.grid, DocumentTable):
        return _guess_document(title, earlier.grid.document, choices)
    if is_document(data):
        return _guess_document(title, read_document(title, data, choices.progress), choices)
    if is_workbook(data):
        return _guess_workbook(Workbook(title, data), choices)
    text = Text(title, data, choices.encoding or guess_encoding(title, data))
    text.refuse_if_unfit()
    if not choices.encoding:
        refuse_wrong_encoding(text)
    text = replace(text, delimiter=_delimiter(text, choices) if choices.delimiter is None else choices.delimiter)
    found = _guess_grid(title, text, choices)
    return replace(found, layout=replace(found.layout, encoding=text.encoding, delimiter=text.delimiter))


def _guess_workbook(workbook: Workbook, choices: Choices) -> Guess:
    """The first sheet that is plainly a list of names, or else the one most like it."""
    wanted = [choices.sheet] if choices.sheet else workbook.visible or workbook.names
    best: Guess | None = None
    failure = NaqharaError("{} is empty.", workbook.title)
    for index, name in enumerate(wanted):
        try:
            found = _guess_sheet(workbook.title, workbook.sheet(name), tuple(workbook.names), choices)
        except NaqharaError as error:
            # A sheet that cannot be read may be the list, and a later one must not pass for it.
            if isinstance(error, UnreadableSheet) and not (best and _merit(best)[0]):
                raise
            failure = error if index == 0 else failure
            continue
        if best is None or _merit(found) > _merit(best):
            best = found
        if all(_merit(best)[:3]):
            break
    if best is None:
        raise failure
    return best


def _guess_document(title: str, document: Document, choices: Choices) -> Guess:
    """The longest table that is plainly a list of names, or else the longest of all."""
    guesses, failures = [], []
    for name in [choices.sheet] if choices.sheet else document.tables:
        try:
            guesses.append(_guess_sheet(title, document.table(title, name), tuple(document.tables), choices))
        except NaqharaError as error:
            failures.append(error)
    if not guesses:
        raise failures[0]
    found = max(guesses, key=lambda found: (_merit(found)[0] or not found.doubt, found.grid.height))
    for finding in found.findings:
        choices.tell(finding.message)
    return found


def _guess_sheet(title: str, sheet: Sheet | DocumentTable, sheets: tuple[str, ...], choices: Choices) -> Guess:
    found = _guess_grid(title, sheet, choices)
    return replace(found, layout=replace(found.layout, sheet=sheet.name), sheets=sheets)


def _merit(found: Guess) -> tuple[bool, bool, bool, int]:
    names = found.columns[found.layout.name_columns[0]]
    headed = names.role in (*NAMING, Role.PERSON)
    return headed, not found.doubt, len(names.filled) > 5, 0 if headed else len(names.filled)


def _guess_grid(title: str, grid: Grid, choices: Choices) -> Guess:
    sample = sample_of(grid.cells())
    uncalculated = grid.survey.uncalculated if isinstance(grid, Sheet) else {}
    header_row = _header_row(sample, choices) if sample else 0
    if header_row >= max(sample, default=0):
        if uncalculated:
            raise _uncalculated(title, min(uncalculated))
        if not sample:
            raise NaqharaError("{} is empty.", title)
        raise NaqharaError("{} has no names under its header in row {}.", title, header_row)
    columns = columns_of(sample, header_row)
    layout, doubt = choose_columns(columns, choices)
    for column in _needed(columns, layout, choices):
        if uncalculated.get(column.index, 0) > header_row:
            raise _uncalculated(title, column.index)
    # Garbled headings hide the names, and the garbling is the cause to give.
    for number, row in islice(sample.items(), _ROWS_SEARCHED if doubt and not isinstance(grid, DocumentTable) else 0):
        refuse_garbled_name(title, number, " ".join(row), grid.encoding if isinstance(grid, Text) else "")
    visual = choices.visual
    if visual is None:
        cells = (cell for index in (*layout.name_columns, *layout.spelling_columns) for cell in columns[index].filled)
        visual = list_looks_visual(
            " ".join(cell for cell in cells if not cell.isascii()), shipped_lexicon().written_like
        )
    return Guess(replace(layout, header_row=header_row, visual=visual), grid, sample, columns, doubt)


def _uncalculated(title: str, column: int) -> UnreadableSheet:
    return UnreadableSheet(
        Message(
            "Column {} of {} holds formulas whose results were not saved. Open it in Excel or LibreOffice, recalculate "
            "and save it.",
            column_letter(column),
            title,
        )
    )


def _needed(columns: list[Column], layout: Layout, choices: Choices) -> list[Column]:
    """The columns that are read as names or, if those are no whole name, would be if they held any."""
    names = [columns[index] for index in layout.name_columns]
    roles = {column.role for column in names}
    if choices.columns or (Role.NAME in roles and names[0].holds_several_parts):
        missing: tuple[Role, ...] = ()
    else:
        missing = PIECES if {Role.GIVEN, Role.FAMILY} <= roles else NAMING
    spellings = [columns[index] for index in layout.spelling_columns if layout.approved]
    return [*names, *spellings, *(column for column in columns if column.role in missing and not column.holds_words)]


def _header_row(sample: Sample, choices: Choices) -> int:
    if choices.header_row is not None:
        return choices.header_row
    header_row = find_header(sample)
    columns = columns_of(sample, header_row)
    for wanted in (*choices.columns, choices.spelling_column):
        if wanted and not find_column(columns, wanted):
            return row_holding(sample, wanted) or header_row
    return header_row


def _delimiter(text: Text, choices: Choices) -> str:
    """What parts the columns, or nothing for a list of one name a line, whose commas belong to the names."""
    if announced := separator_of(next(text.lines())):
        return announced
    suffix = PurePath(text.title).suffix.lower()
    merits = dict(_delimiter_merits(text, choices, plain=suffix == ".txt"))
    return max(merits, key=merits.__getitem__, default="")


def _delimiter_merits(text: Text, choices: Choices, plain: bool) -> Iterator[tuple[str, tuple[int, float, int]]]:
    several = len(choices.columns) > 1 or bool(choices.spelling_column)
    for delimiter in DELIMITERS:
        sample = sample_of(_first_rows(replace(text, delimiter=delimiter)))
        if not sample or max(map(len, sample.values())) < 2:
            continue
        header_row = _header_row(sample, replace(choices, header_row=choices.header_row or None))
        header = sample.get(header_row, [])
        body = [row for number, row in sample.items() if number > header_row]
        parted = share(len(row) > 1 for row in body)
        columns = columns_of(sample, header_row)
        known = sum(column.role != Role.UNKNOWN for column in columns)
        if len(header) > 1 and (parted >= 0.5 or known > 1) and not _is_one_heading(delimiter.join(header)):
            padded = all(cell[:1] == " " for cell in header[1:])
            yield delimiter + " " * padded, (known + 1, parted, len(header))
        elif delimiter == "\t":
            if parted >= 0.5 or _are_unlike(columns):
                yield delimiter, (0, parted + 1, len(columns))
        elif not header and parted >= 0.8 and (several or _are_columns(body, columns, delimiter, plain)):
            yield delimiter, (0, parted, len(columns))


def _first_rows(text: Text) -> list[list[str]]:
    """A broken quotation or encoding is reported later, if this turns out to be the delimiter."""
    rows: list[list[str]] = []
    try:
        rows += (row[:MOST_COLUMNS] for row in islice(text.cells(), _ROWS_TRIED))
    except NaqharaError:
        with suppress(NaqharaError):
            lines = islice(text.lines(), len(rows), _ROWS_TRIED)
            rows += (line.rstrip("\r\n").split(text.delimiter)[:MOST_COLUMNS] for line in lines)
    return rows


def _is_one_heading(line: str) -> bool:
    """As "Name (last, first)" is."""
    return bool(re.fullmatch(r"[^,;\t]*\([^()]*\)", line))


def _are_unlike(columns: list[Column]) -> bool:
    return len({(column.script, column.holds_words) for column in columns if column.filled}) > 1


def _are_columns(body: list[list[str]], columns: list[Column], delimiter: str, plain: bool) -> bool:
    """Whether lines without a header are cells, or names such as `Smith, John`."""
    filled = [column for column in columns if column.filled]
    if _are_unlike(columns) or any(column.holds_countries and len(column.filled) > 2 for column in filled):
        return True
    if len(filled) == 1:
        return not plain
    spaced = share(row[1][:1] == " " for row in body if len(row) > 1) >= 0.5
    several = share(" " in cell for cell in filled[0].filled) >= 0.5
    return not plain and (delimiter != "," or (not spaced and (several or len(filled) > 2)))
