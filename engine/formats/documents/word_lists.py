"""Fragments from a Word file's tables and paragraphs."""

import re
from collections.abc import Iterator
from itertools import groupby, zip_longest

from naqhara.engine.formats.documents.fragments import (
    Cell,
    Fragment,
    LooseRow,
    SideBySide,
    content_of,
    with_numbers_apart,
)
from naqhara.engine.formats.documents.ocr.voting import KnownWords
from naqhara.engine.formats.documents.word import WordFile, WordLine, WordRow, WordTable
from naqhara.engine.formats.documents.wrapping import merged
from naqhara.engine.limits import MOST_COLUMNS
from naqhara.engine.text.cleaning import clean

_MOST_LINES_IN_A_CELL = 4


def fragments_of(file: WordFile, vocabulary: KnownWords) -> list[Fragment]:
    """The fragments in reading order."""
    side_by_side, found = SideBySide(vocabulary), list[Fragment]()
    for block in file.blocks:
        if isinstance(block, WordTable):
            found += _fragments([each for row in block.rows for each in _rows(row, vocabulary)], True, side_by_side)
            continue
        for _, run in groupby((line for line in block if line.text.strip()), lambda line: line.look):
            found += _fragments(list(map(_tabbed, run)), False, side_by_side)
    for fragment in () if file.pages else found:
        for entry in fragment.entries:
            entry.page = 0
    return found


def _tabbed(line: WordLine) -> LooseRow:
    texts = re.split(r"\s*\t\s*| {4,}", line.text.strip())[:MOST_COLUMNS]
    return LooseRow([Cell(clean(text)) for text in texts], line.page)


def _rows(row: WordRow, vocabulary: KnownWords) -> list[LooseRow]:
    """A table's row, or several where each of its cells holds a whole column of a list."""
    filled = row.filled
    counts = [len(lines) for lines in filled if lines]
    even = len(set(counts)) == 1
    if counts and min(counts) > (2 if even and len(counts) > 1 else _MOST_LINES_IN_A_CELL):
        # In columns of different lengths, a blank line keeps the place of something unknown.
        across = zip_longest(*(filled if even else row.cells), fillvalue="")
        return [LooseRow([Cell(clean(text)) for text in texts], row.page) for texts in across]
    return [LooseRow([_cell(list(map(clean, lines)), vocabulary) for lines in filled], row.page, spanning=row.spanning)]


def _cell(lines: list[str], vocabulary: KnownWords) -> Cell:
    """It is doubtful if two of its lines may each be a full name, such as a traveller's and a companion's."""
    if len(lines) == 1:
        return Cell(lines[0])
    scripts = [content_of([line]) for line in lines if " " in line and vocabulary.known_share(line) == 1]
    return merged(list(map(Cell, lines)), len(set(scripts)) < len(scripts))


def _fragments(rows: list[LooseRow], ruled: bool, side_by_side: SideBySide) -> Iterator[Fragment]:
    whole = zip_longest(*(row.cells for row in rows), fillvalue=Cell())
    columns = [part for column in whole if any(cell.text for cell in column) for part in with_numbers_apart([*column])]
    width = side_by_side.width([[cell.text for cell in column] for column in columns], ruled)
    for start in range(0, len(columns), max(width, 1)):
        parted = zip(zip(*columns[start : start + width], strict=True), rows, strict=True)
        entries = [LooseRow(list(cells), row.page, spanning=row.spanning) for cells, row in parted]
        yield Fragment([entry for entry in entries if any(entry.texts)], ruled)
