"""What a reviewer must be told about a document's list: its rows by page, and whatever may be missing or misread."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from naqhara.engine.errors import Message
from naqhara.engine.formats.documents.document import DocumentTable
from naqhara.engine.formats.documents.numbering import is_serial, missing_numbers
from naqhara.engine.formats.layout import Layout

_MOST_LISTED = 12


class PageFinding(NamedTuple):
    message: Message
    warning: bool = True


def findings(table: DocumentTable, layout: Layout) -> Iterator[PageFinding]:
    """The findings about a table, read in this layout."""
    document, body = table.document, table.rows[layout.header_row :]
    counts = Counter(row.page for row in body)
    pages = range(1, document.pages + 1)
    if pages:
        yield PageFinding(
            Message("Rows, with their pages in brackets: {}.", _by_page([counts[page] for page in pages])), False
        )
    if document.scanned:
        yield PageFinding(Message("Pages read by OCR: {}.", _listed(_ranges(document.scanned))), False)
    if empty := [page for page in pages if not counts[page]]:
        yield PageFinding(Message("These pages gave no rows: {}.", _listed(_ranges(empty))))
    columns = [[row.cells[at] for row in body] for at in (0, -1)]
    if missing := missing_numbers(next(filter(is_serial, columns), []), misread=bool(document.scanned)):
        yield PageFinding(Message("These numbered rows are missing: {}.", _listed(missing)))
    if doubtful := sum(row.is_doubtful(layout) for row in body):
        yield PageFinding(Message("Names that may be misread, and need a look: {:,}.", doubtful))
    for name, rows in document.tables.items():
        if name != table.name:
            yield PageFinding(
                Message("{} was not read. Its rows: {:,}, beginning “{}”.", name, len(rows), _first(rows[0].cells))
            )
    if strays := list(dict.fromkeys(text for _, text in document.strays)):
        shown = ", ".join(f"“{text}”" for text in strays[:_MOST_LISTED]) + "…" * (len(strays) > _MOST_LISTED)
        yield PageFinding(Message("These may be names, but stand outside the list and were left out: {}.", shown))


def _by_page(counts: Sequence[int]) -> str:
    """Such as `26 (1), 30 (2–9), 4 (10)`."""
    runs = groupby(enumerate(counts, 1), lambda pair: pair[1])
    return ", ".join(f"{count} ({_listed(_ranges(page for page, _ in run))})" for count, run in runs)


def _first(cells: Sequence[str]) -> str:
    return max(cells, key=len)[:60]


def _ranges(numbers: Iterable[int]) -> list[range]:
    found: list[range] = []
    for number in numbers:
        start = found.pop().start if found and found[-1].stop == number else number
        found.append(range(start, number + 1))
    return found


def _listed(ranges: Sequence[range]) -> str:
    shown = (f"{each[0]}–{each[-1]}" if len(each) > 1 else str(each[0]) for each in ranges[: 5 * _MOST_LISTED])
    return ", ".join(shown) + "…" * (len(ranges) > 5 * _MOST_LISTED)
