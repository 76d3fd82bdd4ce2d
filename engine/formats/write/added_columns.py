"""The cells that are added to a sheet, and a copy of a workbook's archive that takes them."""

import shutil
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from naqhara.engine.formats.layout import column_index, column_letter
from naqhara.engine.formats.read.archives import Archive, member_name
from naqhara.engine.formats.write.looks import Look, Styled
from naqhara.engine.text.scripts import Script

_MAY_OUTGROW = 800 << 20
_MOST_COLUMNS_ON_A_PAGE = 16


class AddedColumn(NamedTuple):
    """A column that we write. A sheet with no header gets no heading."""

    heading: str
    width: int = 22
    """In characters."""
    script: Script = Script.NONE
    """That of its names, if it holds any."""
    at: int | None = None
    """Where it is, in a sheet that has it from an earlier export."""


class AddedRow(NamedTuple):
    """The text for each added column in the row of this number."""

    number: int
    texts: Sequence[str]
    tinted: bool = False
    own: Mapping[int, str] = {}
    """By column, texts that take the place of the sheet's own."""


class Additions:
    """The cells for some of a sheet's rows, handed out as the rows go by, and the columns that they go into."""

    def __init__(self, rows: Iterable[AddedRow], header_row: int, added: Sequence[AddedColumn], like: int) -> None:
        self.header_row = header_row
        self.like = like
        """The column of the names, whose format they take."""
        self._added = added
        self._new = [each for each in added if each.at is None]
        self._looks = [[Look(each.script, tinted) for each in added] for tinted in (False, True)]
        self._rows = iter(rows)
        self._next = next(self._rows, None)
        self.place(0)

    def place(self, start: int) -> None:
        """Let the new columns begin at this one."""
        self.start = start
        self.new = range(start, start + len(self._new))
        """The columns that the sheet gains."""
        free = iter(self.new)
        self.columns = [next(free) if each.at is None else each.at for each in self._added]

    @property
    def headings(self) -> dict[int, str]:
        return {at: each.heading for at, each in zip(self.columns, self._added, strict=True)}

    @property
    def widths(self) -> dict[int, int]:
        """Of the new columns, in characters."""
        return {at: each.width for at, each in zip(self.new, self._new, strict=True)}

    @property
    def fit_on_a_page(self) -> bool:
        """Whether there are new columns, and the sheet is still legible when it is printed one page wide with them."""
        return bool(self.new) and self.start < _MOST_COLUMNS_ON_A_PAGE

    def take(self, number: int) -> dict[int, Styled]:
        """The cells for this row, if any, by column. Ask in rising order."""
        if number == self.header_row:
            return {at: Styled(new.heading, Look(new.script)) for at, new in zip(self.new, self._new, strict=True)}
        if self._next is None or self._next.number != number:
            return {}
        row, self._next = self._next, next(self._rows, None)
        cells = dict(zip(self.columns, map(Styled, row.texts, self._looks[row.tinted]), strict=False))
        return cells | {at: Styled(text) for at, text in row.own.items()} if row.own else cells

    def before(self, number: float) -> bool:
        """Whether there are still cells for a row above this one."""
        return self._next is not None and self._next[0] < number

    def widened(self, first: str, last: str) -> str:
        """The letter at which a range of these columns must end: one that holds the names takes in their spellings."""
        holds_names = column_index(first) <= self.like <= column_index(last)
        return column_letter(max(column_index(last), *self.columns)) if holds_names else last


def copy_archive(source: Archive, path: Path, changed: Mapping[str, Iterable[str]], last: str = "") -> None:
    """Write every member as it is and in its place, but for the changed ones. The `last` waits for the others."""
    with zipfile.ZipFile(path, "w") as copy:
        for part, member in sorted(source.members.items(), key=lambda each: each[0] == last):
            entry = zipfile.ZipInfo(member_name(member.filename), member.date_time)
            entry.compress_type = member.compress_type
            # The size that a changed member will have is not known, and past 2 GB it needs room in its header.
            with copy.open(entry, "w", force_zip64=member.file_size > _MAY_OUTGROW) as written:
                if part in changed:
                    written.writelines(xml.encode(errors="surrogateescape") for xml in changed[part])
                else:
                    with source.open(part) as original:
                        shutil.copyfileobj(original, written)
