"""Matching two lists row by row: each row's ranked matches, by the other list's row numbers."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from naqhara.engine.formats.rows import Row
from naqhara.engine.matching.matcher import Match, Matcher
from naqhara.engine.matching.methods import MODEL, THRESHOLDS
from naqhara.engine.progress import Progress, unwatched


class RowMatch(NamedTuple):
    """A name of the second list, the numbers of the rows that hold it, and whether its score reaches the threshold."""

    match: Match
    rows: tuple[int, ...]
    passes: bool


def match_rows(
    queries: Sequence[Row],
    listed: Sequence[Row],
    *,
    method: str = MODEL,
    top: int = 5,
    threshold: float | None = None,
    device: str = "auto",
    progress: Progress = unwatched,
) -> list[list[RowMatch]]:
    """For each row of the first list, its matches in the second, best first. Each method has a default threshold."""
    matcher = Matcher([row.name for row in listed], method, device, lambda *_: progress(0, len(queries)))
    results = matcher.match([row.name for row in queries], top, progress)
    return in_rows(results, listed, THRESHOLDS[method] if threshold is None else threshold)


def in_rows(results: Iterable[list[Match]], listed: Sequence[Row], threshold: float) -> list[list[RowMatch]]:
    """A matcher's results, given the rows whose names it indexed."""
    numbers: dict[str, tuple[int, ...]] = {}

    def placed(match: Match) -> RowMatch:
        if match.text not in numbers:
            numbers[match.text] = tuple(listed[place].number for place in match.places)
        return RowMatch(match, numbers[match.text], match.score >= threshold)

    return [list(map(placed, matches)) for matches in results]
