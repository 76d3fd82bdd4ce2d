"""The cells that are added to a sheet, and a copy of a workbook's archive that takes them."""

import shutil
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from naqhara.engine.formats.layout import column_index, column_letter
from naqhara.engine.formats.read.archives import Archive, member_name

_MAY_OUTGROW = 800 << 20


class Additions:
    """The cells for some of a sheet's rows, handed out as the rows go by, and the columns that they go into."""

    WIDTHS = (30, 15, 15)
    """Of each column, in characters."""

    def __init__(self, rows: Iterable[tuple[int, Sequence[str]]], header_row: int, headings: Sequence[str]) -> None:
        self.header_row = header_row
        self.headings = headings
        """Empty if the sheet has no header."""
        self.start = 0
        """The first of the columns."""
        self.like = 0
        """The column of the names, whose format they take."""
        self.new = True
        """Whether the sheet does not have them yet."""
        self._rows = iter(rows)
        self._next = next(self._rows, None)

    @property
    def columns(self) -> range:
        return range(self.start, self.start + len(self.WIDTHS))

    def take(self, number: int) -> Sequence[str]:
        """The cells for this row, if any. Ask in rising order."""
        if number == self.header_row:
            return self.headings if self.new else ()
        if self._next is None or self._next[0] != number:
            return ()
        cells, self._next = self._next[1], next(self._rows, None)
        return cells

    def before(self, number: float) -> bool:
        """Whether there are still cells for a row above this one."""
        return self._next is not None and self._next[0] < number

    def widened(self, first: str, last: str) -> str:
        """The letter at which a range of these columns must end: one that holds the names takes in their spellings."""
        holds_names = column_index(first) <= self.like <= column_index(last)
        return column_letter(max(column_index(last), self.columns[-1])) if holds_names else last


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
                    with source.zip.open(member) as original:
                        shutil.copyfileobj(original, written)
