"""`naqhara-cli romanize`."""

from dataclasses import replace
from pathlib import Path

import click

from naqhara.engine.candidates import Candidate, Direction
from naqhara.engine.cli.console import progress_bar
from naqhara.engine.cli.list_options import list_options, out_options
from naqhara.engine.cli.spelling_options import country_option, device_option
from naqhara.engine.cli.vowel_options import (
    latin_column_option,
    print_json_lines,
    print_tsv_lines,
    rounded,
)
from naqhara.engine.collector import without_collection
from naqhara.engine.formats.layout import Choices
from naqhara.engine.proposals.assembly import distinct


@click.command()
@click.argument("file")
@list_options
@latin_column_option
@country_option
@click.option("--scheme", type=click.Choice(["ala-lc", "din", "buckwalter"]), default="ala-lc")
@click.option("--top", type=click.IntRange(1, 100), default=5, help="The most readings of a name.")
@click.option("--format", "output", type=click.Choice(["tsv", "jsonl"]), default="tsv")
@out_options
@device_option
@without_collection()
def command(
    file: str,
    choices: Choices,
    latin_column: str | None,
    country: str,
    scheme: str,
    top: int,
    output: str,
    out: Path | None,
    device: str,
) -> None:
    """Write Arabic names in ALA-LC, DIN 31635 or Buckwalter. For everyday spellings, use `transliterate --to latin`.

    ALA-LC and DIN supply any vowels that are missing. Buckwalter writes exactly the letters and marks that are there.
    """
    from naqhara.engine.formats.write.sheets import require_suffix, sheet_suffixes, write_columns
    from naqhara.engine.tables.lists import read_list
    from naqhara.engine.vowels.report import VERDICT_HEADINGS, verdict_of
    from naqhara.engine.vowels.romanization import SCHEME_HEADINGS, Scheme, romanize
    from naqhara.engine.vowels.vowelizer import Reading, Vowelized, Vowelizer

    listed = read_list(file, replace(choices, direction=Direction.TO_LATIN, spelling_column=latin_column))
    if out:
        require_suffix(out, sheet_suffixes(listed))
    rows, chosen = list(listed.rows()), Scheme(scheme)
    if chosen is Scheme.BUCKWALTER:
        results = [Vowelized([Reading(row.name, 1.0, ())] if row.name else []) for row in rows]
    else:
        with progress_bar("Vowelizing") as progress:
            results = Vowelizer(device=device).rows(rows, top, progress, country)
    # Readings that differ in a final shadda alone are written alike.
    ranked = (
        distinct(Candidate(romanize(text, chosen), score) for text, score, _ in each.readings) for each in results
    )
    if out:
        cells = (
            (row.number, [found[0].text if found else "", *verdict_of(result)])
            for row, result, found in zip(rows, results, ranked, strict=True)
        )
        write_columns(listed, [SCHEME_HEADINGS[chosen], *VERDICT_HEADINGS], cells, out)
    elif output == "tsv":
        print_tsv_lines([row.name, *(each.text for each in found)] for row, found in zip(rows, ranked, strict=True))
    else:
        candidates = ([{"text": text, "score": rounded(score)} for text, score, _ in found] for found in ranked)
        print_json_lines((row.name for row in rows), results, candidates)
