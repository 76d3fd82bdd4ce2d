"""The options and the output that `vowelize` and `romanize` share."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

import click

from naqhara.engine.cli.list_options import tsv_line

if TYPE_CHECKING:
    from naqhara.engine.vowels.vowelizer import Vowelized

latin_column_option = click.option(
    "--latin-column", metavar="C", help="The names in Latin letters, which tell their vowels."
)


def rounded(score: float) -> float:
    """A probability to four significant figures."""
    return float(f"{score:.4g}")


def print_tsv_lines(rows: Iterable[Sequence[str]]) -> None:
    """Print rows as TSV, without flushing after each."""
    for cells in rows:
        print(tsv_line(cells))


def print_json_lines(
    names: Iterable[str], results: "Iterable[Vowelized]", candidates: Iterable[Sequence[Mapping[str, object]]]
) -> None:
    """Print each name with its candidates, and with what the filter says of it and of each of its words."""
    encode = json.JSONEncoder(ensure_ascii=False).encode
    for name, result, found in zip(names, results, candidates, strict=True):
        words = [
            {"text": word.letters, "reliability": round(word.reliability, 4), "reliable": word.reliable}
            for word in result.words
        ]
        verdict = {"reliability": round(result.reliability, 4), "reliable": result.reliable, "words": words}
        print(
            encode({"name": name, "candidates": found, **verdict, **({"fault": result.fault} if result.fault else {})})
        )
