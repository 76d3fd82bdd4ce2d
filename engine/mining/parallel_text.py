"""Reading parallel text: the sentence pairs of a translation memory, a table, or two line-aligned texts."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.detect.columns import require_column
from naqhara.engine.formats.detect.samples import Sample, cell_of, columns_of, sample_of
from naqhara.engine.formats.documents.reading import is_document
from naqhara.engine.formats.documents.word import WordTable, word_file
from naqhara.engine.formats.name_list import read_bytes
from naqhara.engine.formats.read.delimited import DELIMITERS, Text, guess_encoding
from naqhara.engine.formats.read.tmx import is_tmx, read_tmx
from naqhara.engine.formats.read.workbooks import Sheet, Workbook, is_workbook
from naqhara.engine.mining.types import SentencePair
from naqhara.engine.progress import Progress, unwatched

_LATIN = re.compile("[A-Za-zÀ-ɏ]")
_ARABIC = re.compile("[\u0621-\u06d3\ufb50-\ufefc]")
_LINES_SAMPLED = 1000
_REPORT_EVERY = 200


class TableChoices(NamedTuple):
    """What the user has said about a table; the rest is guessed. A column is a heading, a letter or a number."""

    latin_column: str | None = None
    arabic_column: str | None = None
    sheet: str | None = None


_AS_GUESSED = TableChoices()


def read_parallel(
    source: Path | str,
    other: Path | str | None = None,
    choices: TableChoices = _AS_GUESSED,
    encoding: str | None = None,
    progress: Progress = unwatched,
) -> Iterator[SentencePair]:
    """The sentence pairs of a file, or of two texts in either order. `-` is standard input."""
    title, data = read_bytes(source)
    if other is not None:
        pairs = _aligned(_text(title, data, encoding), _text(*read_bytes(other), encoding), progress)
    elif is_tmx(data):
        pairs = _units(title, data, progress)
    elif is_document(data):
        pairs = _grids(_word_tables(title, data), choices, progress)
    elif is_workbook(data):
        workbook = Workbook(title, data)
        names = [choices.sheet] if choices.sheet else workbook.visible or workbook.names
        pairs = _grids(map(workbook.sheet, names), choices, progress)
    else:
        pairs = _delimited(_text(title, data, encoding), choices, progress)
    empty = True
    for pair in pairs:
        if pair.latin.strip() and pair.arabic.strip():
            empty = False
            yield pair
    if empty:
        raise NaqharaError(
            "{} has no sentences in Latin letters with their Arabic. Give a translation memory in TMX, a table with "
            "both languages, or two texts that match line by line.",
            title,
        )


def _text(title: str, data: bytes, encoding: str | None) -> Text:
    if is_tmx(data) or is_workbook(data) or is_document(data):
        raise NaqharaError("{} is not a plain text. Give a translation memory or a table by itself.", title)
    text = Text(title, data, encoding or guess_encoding(title, data))
    text.refuse_if_unfit()
    return text


def _leaning(text: str) -> int:
    """How many more Arabic letters than Latin ones a text has."""
    return len(_ARABIC.findall(text)) - len(_LATIN.findall(text))


def _units(title: str, data: bytes, progress: Progress) -> Iterator[SentencePair]:
    file = BytesIO(data)
    for count, unit in enumerate(read_tmx(title, file)):
        if count % _REPORT_EVERY == 0:
            progress(file.tell(), len(data))
        yield SentencePair(unit.number, unit.latin, unit.arabic)


def _aligned(one: Text, other: Text, progress: Progress) -> Iterator[SentencePair]:
    leanings = [sum(map(_leaning, islice(text.lines(), _LINES_SAMPLED))) for text in (one, other)]
    if not min(leanings) < 0 < max(leanings):
        raise NaqharaError(
            "One of {} and {} must be in Latin letters, and the other in Arabic.", one.title, other.title
        )
    latin, arabic = (one, other) if leanings[0] < 0 else (other, one)
    heights = [max(at for at, line in enumerate(text.lines(), 1) if line.strip()) for text in (latin, arabic)]
    if heights[0] != heights[1]:
        raise NaqharaError(
            "{} has {:,} lines and {} has {:,}. The two texts must match line by line.",
            latin.title,
            heights[0],
            arabic.title,
            heights[1],
        )
    for number, lines in _counted(zip(latin.lines(), arabic.lines(), strict=False), heights[0], progress):
        yield SentencePair(number, *lines)


def _word_tables(title: str, data: bytes) -> list[WordTable]:
    """A page that had to be read by its look would show a misread name in a sentence that seems to bear it out."""
    if not data.startswith(b"PK"):
        raise NaqharaError("{} cannot be mined. Of documents, only the tables of a Word file (docx) can.", title)
    with word_file(title, data) as file:
        return [block for block in file.blocks if isinstance(block, WordTable)]


def _grids(grids: Iterable[Sheet | WordTable], choices: TableChoices, progress: Progress) -> Iterator[SentencePair]:
    """Every sheet or table that has both languages."""
    for grid in grids:
        sample = sample_of(grid.cells())
        if _merit(sample):
            yield from _rows(grid.cells(), grid.height, _columns(sample, choices), progress)


def _delimited(text: Text, choices: TableChoices, progress: Progress) -> Iterator[SentencePair]:
    samples = {delimiter: _sample(_cells(text, delimiter)) for delimiter in DELIMITERS}
    delimiter = max(samples, key=lambda each: _merit(samples[each]))
    if _merit(samples[delimiter]):
        yield from _rows(_cells(text, delimiter), text.height, _columns(samples[delimiter], choices), progress)


def _cells(text: Text, delimiter: str) -> Iterator[list[str]]:
    """Where every line has its tabs, a quotation mark is a sentence's own, and need not be closed."""
    lines = (line for line in islice(text.lines(), _LINES_SAMPLED) if line.strip())
    if delimiter == "\t" and len({line.count("\t") for line in lines}) == 1:
        return (line.split("\t") for line in text.lines())
    return replace(text, delimiter=delimiter).cells()


def _sample(rows: Iterator[list[str]]) -> Sample:
    """A broken quotation is reported later, if this turns out to be the delimiter."""
    first: list[list[str]] = []
    with suppress(NaqharaError):
        first += islice(rows, _LINES_SAMPLED)
    return sample_of(first)


def _merit(sample: Sample) -> int:
    """How many letters the rows keep apart: those of each one's most Latin and most Arabic cell, if it has both."""
    leanings = [list(map(_leaning, row)) for row in sample.values()]
    return sum(max(row) - min(row) for row in leanings if min(row) < 0 < max(row))


def _columns(sample: Sample, choices: TableChoices) -> tuple[int, int]:
    """The Latin column and the Arabic one: by default, those with the most words in each script."""
    columns = columns_of(sample, min(sample))
    named = [require_column(columns, wanted).index if wanted else None for wanted in choices[:2]]

    def fullest(sign: int, taken: int | None) -> int:
        def words(index: int) -> int:
            cells = (cell_of(row, index) for row in sample.values())
            return sum(len(cell.split()) for cell in cells if sign * _leaning(cell) > 0)

        return max((column.index for column in columns if column.index != taken), key=words)

    arabic = fullest(1, named[0]) if named[1] is None else named[1]
    return fullest(-1, arabic) if named[0] is None else named[0], arabic


def _rows(
    rows: Iterable[Sequence[str]], height: int, columns: tuple[int, int], progress: Progress
) -> Iterator[SentencePair]:
    for number, row in _counted(rows, height, progress):
        latin, arabic = (cell_of(row, index) for index in columns)
        # Columns of sources and targets hold the jobs of both directions.
        if _ARABIC.search(latin) and _leaning(latin) > _leaning(arabic):
            latin, arabic = arabic, latin
        yield SentencePair(number, latin, arabic)


def _counted(rows: Iterable[Sequence[str]], height: int, progress: Progress) -> Iterator[tuple[int, Sequence[str]]]:
    for number, row in enumerate(rows, 1):
        if number % _REPORT_EVERY == 0:
            progress(number, max(height, number))
        yield number, row
