"""The cells that are added to a sheet, and a copy of a workbook's archive that takes them."""

import shutil
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

_MAY_OUTGROW = 800 << 20


class Additions:
    """Three cells for some of a sheet's rows, handed out as the rows go by."""

    WIDTH = 3

    def __init__(self, rows: Iterable[tuple[int, Sequence[str]]], header_row: int, headings: Sequence[str]) -> None:
        self.header_row = header_row
        self.headings = headings
        """Empty if the sheet has no header, or has ours already."""
        self._rows = iter(rows)
        self._next = next(self._rows, None)

    def take(self, number: int) -> Sequence[str]:
        """The cells for this row, if any. Ask in rising order."""
        if number == self.header_row:
            return self.headings
        if self._next is None or self._next[0] != number:
            return ()
        cells, self._next = self._next[1], next(self._rows, None)
        return cells

    def before(self, number: int) -> bool:
        """Whether there are still cells for a row above this one."""
        return self._next is not None and self._next[0] < number


def copy_archive(source: zipfile.ZipFile, path: Path, changed: Mapping[str, Iterator[bytes]]) -> None:
    """Write every member as it is and in its place, but for the changed ones."""
    with zipfile.ZipFile(path, "w") as copy:
        for member in source.infolist():
            entry = zipfile.ZipInfo(member.filename, member.date_time)
            entry.compress_type = member.compress_type
            # The size that a changed member will have is not known, and past 2 GB it needs room in its header.
            with copy.open(entry, "w", force_zip64=member.file_size > _MAY_OUTGROW) as written:
                if member.filename in changed:
                    written.writelines(changed[member.filename])
                else:
                    with source.open(member) as original:
                        shutil.copyfileobj(original, written)
