"""Files of names with their right spellings, for evaluation and training."""

from pathlib import Path

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.detect.guessing import Guess, guess
from naqhara.engine.formats.detect.headings import NAMING, Role
from naqhara.engine.formats.detect.samples import Column, cell_of, columns_of, find_header, share
from naqhara.engine.formats.layout import Choices, column_letter
from naqhara.engine.formats.name_list import as_guessed, read_bytes
from naqhara.engine.formats.read.corpora import Pairs, corpus_pairs
from naqhara.engine.formats.rows import VARIANT_SEPARATOR
from naqhara.engine.formats.variants import variants_in
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.scripts import Script, script_of


def read_pairs(source: Path | str) -> list[tuple[str, list[str]]]:
    """Each name with its spellings, the preferred one first, from our exports or any file of two columns.

    The name comes first, unless the headings say otherwise. Further columns, `|` or `/` within one, and repeats of the
    name in any letter case give more spellings.
    """
    title, data = read_bytes(source)
    pairs: dict[str, tuple[str, dict[str, None]]] = {}
    for name, spellings in corpus_pairs(title, data) or _pairs(title, data):
        if name and any(spellings):
            pairs.setdefault(clean(name).lower(), (name, {}))[1].update(
                dict.fromkeys(filter(None, map(clean, spellings)))
            )
    if not pairs:
        raise NaqharaError("{} has no pairs. It needs a name and its spelling on each line, with a tab between.", title)
    return [(name, list(spellings)) for name, spellings in pairs.values()]


def _pairs(title: str, data: bytes) -> Pairs:
    found = guess(title, data, Choices(header_row=0, columns=("$A",), visual=False))
    found.refuse_if_unchecked(title)
    header_row = _header_row(found)
    columns = [column for column in columns_of(found.sample, header_row) if _holds_names(column)]
    if len(columns) < 2:
        return
    if columns[0].role not in NAMING and columns[1].role in NAMING:
        columns[:2] = columns[1], columns[0]
    choices = Choices(
        header_row=header_row, columns=(f"${column_letter(columns[0].index)}",), approved=True, visual=False
    )
    listed = as_guessed(title, data, guess(title, data, choices, found))
    layout = listed.layout
    if layout.status_column is not None or (header_row and layout.spelling_columns and len(columns) > 2):
        # Of a returned sheet only the confirmed rows count. Our gold and silver, which have variants, count whole.
        rows = (row for row in listed.rows() if row.approved or layout.variants_column is not None)
        yield from ((row.name, [*_split(row.spelling), *row.variants]) for row in rows)
    else:
        yield from _plain_pairs(found, header_row, columns)


def _header_row(found: Guess) -> int:
    """Headings that we do not know show by being in one script above pairs of two."""
    (number, first), *rest = found.sample.items()

    def in_one_script(row: list[str]) -> bool:
        return script_of(cell_of(row, 0)) == script_of(cell_of(row, 1)) != Script.NONE

    contrasts = rest and in_one_script(first) and share(in_one_script(row) for _, row in rest) < 0.1
    return find_header(found.sample) or (number if contrasts else 0)


def _holds_names(column: Column) -> bool:
    lettered = share(script_of(cell) != Script.NONE for cell in column.filled) >= 0.5
    return lettered and column.role not in (Role.ID, Role.SERIAL, Role.NATIONALITY, Role.COUNTRY, Role.OTHER)


def _plain_pairs(found: Guess, header_row: int, columns: list[Column]) -> Pairs:
    name, spelling = columns[:2]
    # Merhav and Ash's files write a space between letters.
    lettered = share(all(len(letter) == 1 for letter in cell.split()) for cell in spelling.filled) > 0.95
    for number, row in enumerate(found.grid.cells(), 1):
        if number > header_row and row != found.sample.get(header_row) and not cell_of(row, 0).startswith("#"):
            first = cell_of(row, spelling.index)
            others = (
                cell
                for cell in row[max(name.index, spelling.index) + 1 :]
                if script_of(cell) == script_of(first) != Script.NONE
            )
            given = cell_of(row, name.index)
            spellings = [each for cell in _split(first, *others) for each in variants_in(cell, given) or [cell]]
            yield given, [each.replace(" ", "") for each in spellings] if lettered else spellings


def _split(*cells: str) -> list[str]:
    return [clean(spelling) for cell in cells for spelling in cell.split(VARIANT_SEPARATOR)]
