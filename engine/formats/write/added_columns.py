"""The cells that are added to a sheet, and a copy of a workbook's archive that takes them."""

import shutil
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from naqhara.engine.formats.layout import column_index, column_letter
from naqhara.engine.formats.read.archives import Archive, member_name

_MAY_OUTGROW = 800 << 20
_MOST_COLUMNS_ON_A_PAGE = 16
_WIDTHS = (30, 17, 15, 30)


class Additions:
    """The cells for some of a sheet's rows, handed out as the rows go by, and the columns that they go into."""

    def __init__(
        self,
        rows: Iterable[tuple[int, Sequence[str]]],
        header_row: int,
        headings: Sequence[str],
        like: int,
        old: list[int],
    ) -> None:
        self.header_row = header_row
        self.headings = headings
        """One for each column, though a sheet with no header gets none."""
        self.like = like
        """The column of the names, whose format they take."""
        self.start = 0
        """The first of the new columns."""
        self._old = old
        """The columns that the sheet has from an earlier export."""
        self._rows = iter(rows)
        self._next = next(self._rows, None)

    @property
    def new(self) -> range:
        """The columns that the sheet gains."""
        return range(self.start, self.start + len(self.headings) - len(self._old))

    @property
    def columns(self) -> list[int]:
        return [*self._old, *self.new]

    @property
    def widths(self) -> dict[int, int]:
        """Of the new columns, in characters."""
        return dict(zip(self.new, _WIDTHS[len(self._old) :], strict=False))

    @property
    def fit_on_a_page(self) -> bool:
        """Whether there are new columns, and the sheet is still legible when it is printed one page wide with them."""
        return bool(self.new) and self.start < _MOST_COLUMNS_ON_A_PAGE

    def take(self, number: int) -> dict[int, str]:
        """The cells for this row, if any, by column. Ask in rising order."""
        if number == self.header_row:
            return dict(zip(self.new, self.headings[len(self._old) :], strict=True))
        if self._next is None or self._next[0] != number:
            return {}
        cells, self._next = self._next[1], next(self._rows, None)
        return dict(zip(self.columns, cells, strict=False))

    def before(self, number: float) -> bool:
        """Whether there are still cells for a row above this one."""
        return self._next is not None and self._next[0] < number

    def widened(self, first: str, last: str) -> str:
        """The letter at which a range of these columns must end: one that holds the names takes in their spellings."""
        holds_names = column_index(first) <= self.like <= column_index(last)
        return column_letter(max(column_index(last), *self.columns)) if holds_names else last


def copy_archive(source: Archive, path: Path, changed: Mapping[str, Iterable[str]]) -> None:
    """Write every member as it is and in its place, but for the changed ones."""
    with zipfile.ZipFile(path, "w") as copy:
        for part, member in source.members.items():
            entry = zipfile.ZipInfo(member_name(member.filename), member.date_time)
            entry.compress_type = member.compress_type
            # The size that a changed member will have is not known, and past 2 GB it needs room in its header.
            with copy.open(entry, "w", force_zip64=member.file_size > _MAY_OUTGROW) as written:
                if part in changed:
                    written.writelines(xml.encode(errors="surrogateescape") for xml in changed[part])
                else:
                    with source.open(part) as original:
                        shutil.copyfileobj(original, written)
