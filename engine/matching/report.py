"""The matches between two lists, as a table."""

from collections.abc import Iterable, Iterator, Sequence

from naqhara.engine.formats.rows import Row
from naqhara.engine.matching.matcher import Match

HEADINGS = ("Row", "Name", "Rank", "Found", "In rows", "Score", "Verdict", "Letters")


def rows_of(match: Match, listed: Sequence[Row]) -> list[int]:
    """The numbers of the rows in which a match stands."""
    return [listed[place].number for place in match.places]


def report(
    queries: Iterable[Row], results: Iterable[list[Match]], listed: Sequence[Row], threshold: float
) -> Iterator[list[str]]:
    """The headings, then a row for each name found, and one for each query that found none."""
    yield list(HEADINGS)
    for query, matches in zip(queries, results, strict=True):
        if not matches:
            yield [str(query.number), query.name, "", "", "", "", "none", ""]
        for rank, match in enumerate(matches, 1):
            yield [
                str(query.number),
                query.name,
                str(rank),
                match.text,
                " ".join(map(str, rows_of(match, listed))),
                f"{match.score:.3f}",
                "match" if match.score >= threshold else "near",
                " | ".join(
                    " ".join(f"{ours or '-'}:{theirs or '-'}" for ours, theirs in part) for part in match.letters()
                ),
            ]
