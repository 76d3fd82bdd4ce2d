"""Header detection, from a sample of a grid's first rows."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from naqhara.engine.formats.detect.headings import (
    NAMING,
    PIECES,
    Role,
    heads_a_bare_list,
    is_placeholder,
    is_plain,
    is_plainly_title,
    reads_as_title,
    role_of,
    script_named_by,
)
from naqhara.engine.formats.layout import column_letter
from naqhara.engine.formats.rows import STATUS_HEADING
from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.limits import LONGEST_NAME, MOST_COLUMNS
from naqhara.engine.text.cleaning import clean, without_marks
from naqhara.engine.text.countries import country_code
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import split_name
from naqhara.engine.text.scripts import Script, direction_from, script_of

SAMPLE_ROWS = 300
NAME_LIKE, UNLIKE_NAMES = 0.6, 0.4
"""The `name_share` from which a column's cells look like names, and that under which they do not."""
_LATEST_HEADER = 30
_CELLS_TRIED = 60
_WORD = re.compile(r"[^\W\d_]{3,}")
_NOT_IN_NAMES = re.compile(r"[\d@]")
_DATUM = re.compile(r"\S*\d\S*")

Sample = dict[int, list[str]]
"""Row number, from 1 → its cells, for the first rows that are not blank."""


def is_blank(row: Sequence[str]) -> bool:
    """Whether no cell has any text."""
    return not "".join(row).strip()


def sample_of(rows: Iterable[list[str]]) -> Sample:
    """The first rows that are not blank, without the excess of an absurdly long row or cell."""
    filled = islice(((number, row) for number, row in enumerate(rows, 1) if not is_blank(row)), SAMPLE_ROWS)
    cut = ((number, [cell[:LONGEST_NAME] for cell in row[:MOST_COLUMNS]]) for number, row in filled)
    return {number: row for number, row in cut if not is_blank(row)}


def share(flags: Iterable[object]) -> float:
    """How many of these are true, from 0 to 1; 0 if there are none."""
    truths = [bool(flag) for flag in flags]
    return sum(truths) / max(len(truths), 1)


def is_known_name(word: str) -> bool:
    """Whether the lexicon has this word, with these very accents, as somebody's name."""
    lexicon = shipped_lexicon()
    if script_of(word) == Script.ARABIC:
        return bool(lexicon.written_like(word) or lexicon.everyday.written_like(word))
    lower = word.replace("İ", "i").lower()
    return lower in lexicon.latin_names or (word.isascii() and bool(lexicon.everyday.spellings(lower)))


def is_somebodys(cell: str) -> bool:
    """Whether what reads as a heading may be a person. Name is a Senegalese surname too."""
    *given, _ = cell.split() or [""]
    return bool(given) and not is_plain(cell) and all(map(is_known_name, given))


def _filled(row: Sequence[str]) -> list[str]:
    return [cell.strip() for cell in row if cell.strip()]


@dataclass(frozen=True, eq=False)
class Column:
    """A column's heading and first cells."""

    index: int
    heading: str
    cells: list[str]
    anyone: bool = False
    """Whether the sheet has no names but those of, say, teachers."""

    @property
    def label(self) -> str:
        """How a message names it."""
        return self.heading or column_letter(self.index)

    @cached_property
    def role(self) -> Role:
        """What its heading says."""
        return role_of(self.heading, headed=True, anyone=self.anyone)

    @cached_property
    def filled(self) -> list[str]:
        """Its cells that are not empty."""
        return _filled(self.cells)

    @cached_property
    def script(self) -> Script:
        """Arabic or Latin, whichever more of its cells are in; if none are, what its heading promises."""
        counts = Counter(map(script_of, self.filled))
        if not counts[Script.ARABIC] + counts[Script.LATIN]:
            return script_named_by(self.heading)
        return Script.ARABIC if counts[Script.ARABIC] > counts[Script.LATIN] else Script.LATIN

    @cached_property
    def holds_words(self) -> bool:
        """Whether most cells are letters without digits, as names are."""
        return share(script_of(cell) != Script.NONE and not _NOT_IN_NAMES.search(cell) for cell in self.filled) >= 0.5

    @cached_property
    def holds_several_parts(self) -> bool:
        """Whether most cells have two or more parts, as full names do. Abdul Rahman is one."""
        names = (split_name(cell, direction_from(self.script)) for cell in self.filled[:_CELLS_TRIED])
        return share(len(name.parts) > 1 for name in names) >= 0.5

    @cached_property
    def name_share(self) -> float:
        """How much its cells look like people's names, from 0 to 1: the share of their words that the lexicon has."""
        cells = list(dict.fromkeys(self.filled))
        if not self.holds_words or len(cells) < 0.1 * len(self.filled) or (len(cells) > 2 and self.holds_countries):
            return 0
        return share(
            is_known_name(word) for cell in cells[:_CELLS_TRIED] for word in _WORD.findall(without_marks(clean(cell)))
        )

    @cached_property
    def holds_countries(self) -> bool:
        """Whether nearly all cells are countries. Jordan, India and Chad are names too, but not most of a list."""
        found = share(map(country_code, self.filled))
        # HR and IT are codes of countries too.
        if self.role not in (Role.NATIONALITY, Role.COUNTRY) and all(len(cell) <= 2 for cell in self.filled):
            return found >= 0.9 and len(set(self.filled)) > 2
        return found >= 0.7


def labels(columns: Sequence[Column]) -> str:
    """How a message lists columns. Those that share a heading are told apart by their letters."""
    shown = [column for column in columns[:20] if column.heading or column.filled]
    counts = Counter(column.label for column in shown)
    return ", ".join(column.label if counts[column.label] == 1 else column_letter(column.index) for column in shown)


def columns_of(sample: Sample, header_row: int) -> list[Column]:
    """The columns under a header row."""
    header = sample.get(header_row, [])
    body = [row for number, row in sample.items() if number > header_row]
    width = max(map(len, [header, *body]))
    # A heading that is merged over two rows is stored in the upper.
    above = sample.get(header_row - 1, []) if header else []
    above = above if sum(role_of(cell) != Role.UNKNOWN for cell in _filled(above)) > 1 else []
    columns = [
        Column(
            index,
            " ".join((cell_of(header, index) or cell_of(above, index)).split()),
            [cell_of(row, index) for row in body],
        )
        for index in range(width)
    ]
    others = [replace(column, anyone=True) for column in columns]
    people = (*NAMING, Role.PERSON)
    ours = {column.index - 1 for column in columns if column.heading.startswith(STATUS_HEADING)}
    if any(column.role in people and column.holds_words and column.index not in ours for column in columns) or not any(
        column.role in people for column in others
    ):
        return columns
    unknown = (column for column in columns if column.role == Role.UNKNOWN)
    return columns if any(each.holds_several_parts and each.name_share >= NAME_LIKE for each in unknown) else others


def cell_of(row: Sequence[str], index: int) -> str:
    """A cell without the spaces around it. Rows of a text file may stop short."""
    return row[index].strip() if index < len(row) else ""


def find_header(sample: Sample) -> int:
    """The number of the header row, or 0 if the first row is already somebody's."""
    leading = dict(islice(sample.items(), _LATEST_HEADER))
    if len({index for row in sample.values() for index, cell in enumerate(row) if cell.strip()}) == 1:
        return _bare_header(leading)
    best, best_score = 0, 0
    for number, row in leading.items():
        if _is_among_its_like(leading, number) or (
            _heads_names(_filled(leading.get(best, []))) and not _may_follow(row)
        ):
            continue
        score = _header_score(row, [later for at, later in leading.items() if at > number and later != row])
        # Of two header rows, merged groups or another language above, the lower one touches the names.
        if score > best_score or (score == best_score > 0 and row != leading[best] and number == best + 1):
            best, best_score = number, score
    if best and _are_subheadings(leading[best], leading.get(best + 1, [])) and best + 1 < max(sample):
        return best + 1
    return best or _contrasting_header(sample)


def _are_subheadings(header: list[str], row: list[str]) -> bool:
    """Whether a row divides a merged "Name" into its pieces or its scripts."""
    parting = [role_of(cell) in PIECES or script_named_by(cell) != Script.NONE for cell in _filled(row)]
    merged = any(cell.strip() and not cell_of(header, index) for index, cell in enumerate(row))
    return merged and sum(parting) > 1 and not any(map(_DATUM.fullmatch, _filled(row)))


def _heads_names(cells: list[str]) -> bool:
    """Father and Other are also what a cell may say."""
    roles = [role_of(cell, anyone=True) for cell in cells]
    named = (role in NAMING and heads_a_bare_list(cell) for cell, role in zip(cells, roles, strict=True))
    return any(named) or len(set(roles).intersection(PIECES)) > 1


def _may_follow(row: list[str]) -> bool:
    """Whether a row under a header of names could be a better header, and not somebody's."""
    return _heads_names(_filled(row)) and not any(
        _DATUM.fullmatch(cell) and not heads_a_bare_list(cell) for cell in row[:3]
    )


def _is_among_its_like(leading: Sample, number: int) -> bool:
    """Somebody may be called Nome. A header does not mix scripts just as the rows above and below it do."""
    shapes = {tuple(map(script_of, _filled(leading.get(number + step, [])))) for step in (-1, 0, 1)}
    return len(shapes) == 1 and len(set(*shapes)) > 1


def _bare_header(leading: Sample) -> int:
    """In one column, a header has to be no one's name, and so does every line above it."""
    header = title = 0
    for number, row in leading.items():
        line = _filled(row)[0]
        if heads_a_bare_list(line):
            if header and (row == leading[header] or (is_plain(_filled(leading[header])[0]) and not is_plain(line))):
                break
            header = number
        elif header or not (reads_as_title(line) or (number == min(leading) and number + 1 not in leading)):
            break
        elif is_plainly_title(line) and all(reads_as_title(_filled(leading[at])[0]) for at in leading if at < number):
            title = number
    return header or title


def _header_score(row: list[str], later: list[list[str]]) -> int:
    """How surely a row is the header: a point for each known heading, and two more for one of names."""
    cells = _filled(row)
    if len(cells) > 1 and all(map(is_placeholder, cells)):
        return 1
    repeated = {cell for index, cell in enumerate(row) if any(cell_of(other, index) == cell for other in later)}
    own = [cell for cell in cells if cell not in repeated and not _DATUM.fullmatch(cell.strip("_ 123456"))]
    numbered = any(map(str.isdigit, cells))
    names = _heads_names([cell for cell in own if not (numbered and heads_a_bare_list(cell) and is_somebodys(cell))])
    roles = [role_of(cell) for cell in own]
    # Sales Manager and Ali Ward have a word of a heading each.
    known = [
        role
        for cell, role in zip(own, roles, strict=True)
        if role != Role.UNKNOWN and (names or role != Role.OTHER or is_plain(cell) or heads_a_bare_list(cell))
    ]
    if len(cells) == 1:
        return int(names and len(cells[0].split()) < 3 and not reads_as_title(cells[0]))
    if names:
        return len(known) + 2
    return (
        len(known) if 2 * len(known) >= len(cells) and not any(map(_DATUM.fullmatch, cells)) and len(known) > 1 else 0
    )


def _contrasting_header(sample: Sample) -> int:
    """With headings that we do not know, the first full row is a header if it has words where the rest have numbers."""
    full = [(number, row) for number, row in sample.items() if len(_filled(row)) > 1]
    if len(full) < 2 or any(map(_DATUM.fullmatch, _filled(full[0][1]))):
        return 0
    for index, heading in enumerate(full[0][1]):
        below = _filled([cell_of(row, index) for _, row in full[1:]])
        known = role_of(heading) != Role.UNKNOWN
        if script_of(heading) != Script.NONE and (
            share(re.search(r"\d", cell) for cell in below) > 0.9
            or (known and role_of(heading) in (Role.NATIONALITY, Role.COUNTRY, Role.SEX))
            or (role_of(heading, anyone=True) == Role.PERSON and share(" " in cell for cell in below) > 0.7)
            or (known and script_named_by(heading) != Script.NONE and script_of(heading) not in map(script_of, below))
        ):
            return full[0][0]
    return 0


def row_holding(sample: Sample, heading: str) -> int:
    """The number of the first row with this text in a cell, or 0."""
    leading = islice(sample.items(), _LATEST_HEADER)
    return next((number for number, row in leading if search_key(heading) in map(search_key, _filled(row))), 0)
