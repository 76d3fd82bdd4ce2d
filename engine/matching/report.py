"""The matches between two lists, as a table of their own or as further columns of the first sheet."""

from collections.abc import Iterable, Iterator, Sequence

from naqhara.engine.formats.rows import Row
from naqhara.engine.matching.matcher import Match
from naqhara.engine.matching.rows import RowMatch, in_rows

HEADINGS = ("Row", "Name", "Rank", "Found", "In rows", "Score", "Verdict", "Letters")
SHEET_HEADINGS = ("Matched ID", "Matched name", "Matched row", "Match score", "Match verdict")
MATCH, NEAR, NONE, SEVERAL = "match", "near", "none", "several"

_MOST_NAMESAKES = 20


def report(
    queries: Iterable[Row], results: Iterable[list[Match]], listed: Sequence[Row], threshold: float
) -> Iterator[list[str]]:
    """`table`, from a matcher's own results."""
    return table(queries, in_rows(results, listed, threshold))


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
    """The cells under `SHEET_HEADINGS` for one row: its best match if that passes, or if `near` misses are wanted.

    Nothing tells namesakes apart, so each row that holds the name is given.
    """
    if not matches or not (matches[0].passes or near):
        return ["", "", "", "", NONE]
    match, _, passes = matches[0]
    rows = [listed[place] for place in match.places[:_MOST_NAMESAKES]]
    several = sum(len(each.rows) for each in matches if each.passes) > 1
    return [
        " | ".join(filter(None, (" ".join(row.identity.split()) for row in rows))),
        match.text,
        " | ".join(str(row.number) for row in rows),
        f"{match.score:.3f}",
        SEVERAL if several else MATCH if passes else NEAR,
    ]
