"""The matches between two lists, as a table of their own or as further columns of the first sheet."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from naqhara.engine.formats.rows import Row
from naqhara.engine.matching.rows import RowMatch

HEADINGS = ("Row", "Name", "Rank", "Found", "In rows", "Score", "Verdict", "Letters")
SHEET_HEADINGS = ("Matched ID", "Matched name", "Matched row", "Match score", "Match verdict")
MATCH, NEAR, NONE, SEVERAL = "match", "near", "none", "several"

_MOST_NAMESAKES = 20


class MatchedRow(NamedTuple):
    """A row of the second list. One that a person chose may have no score."""

    row: Row
    score: float | None
    passes: bool


def table(queries: Iterable[Row], results: Iterable[list[RowMatch]]) -> Iterator[list[str]]:
    """The headings, then a row for each name found, and one for each query that found none."""
    yield list(HEADINGS)
    for query, matches in zip(queries, results, strict=True):
        if not matches:
            yield [str(query.number), query.name, "", "", "", "", NONE, ""]
        for rank, (match, rows, passes) in enumerate(matches, 1):
            yield [
                str(query.number),
                query.name,
                str(rank),
                match.text,
                " ".join(map(str, rows)),
                f"{match.score:.3f}",
                MATCH if passes else NEAR,
                " | ".join(
                    " ".join(f"{ours or '-'}:{theirs or '-'}" for ours, theirs in part) for part in match.letters()
                ),
            ]


def sheet_cells(matches: Sequence[RowMatch], listed: Sequence[Row], near: bool = False) -> list[str]:
    """The cells under `SHEET_HEADINGS` for one row: its best match if that passes, or if `near` misses are wanted."""
    found = [
        MatchedRow(listed[place], match.score, passes)
        for match, _, passes in matches
        for place in match.places[:_MOST_NAMESAKES]
    ]
    return cells_of(found, near)


def cells_of(found: Sequence[MatchedRow], near: bool = False) -> list[str]:
    """The same from rows, best first. Nothing tells namesakes apart, so each row that holds the best name is given."""
    if not found or not (found[0].passes or near):
        return ["", "", "", "", NONE]
    best, score, passes = found[0]
    rows = [each.row for each in found if each.row.name == best.name][:_MOST_NAMESAKES]
    return [
        " | ".join(filter(None, (" ".join(row.identity.split()) for row in rows))),
        best.name,
        " | ".join(str(row.number) for row in rows),
        "" if score is None else f"{score:.3f}",
        SEVERAL if sum(each.passes for each in found) > 1 else MATCH if passes else NEAR,
    ]
