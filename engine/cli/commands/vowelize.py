"""`naqhara-cli vowelize`."""

from dataclasses import replace
from pathlib import Path

import click

from naqhara.engine.candidates import Direction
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


@click.command()
@click.argument("file")
@list_options
@latin_column_option
@country_option
@click.option("--broad", is_flag=True, help="Give every sound reading, and not only those in use.")
@click.option("--top", type=click.IntRange(1, 100), help="The most readings of a name.  [default: 5]")
@click.option("--format", "output", type=click.Choice(["tsv", "jsonl"]), default="tsv")
@out_options
@device_option
@without_collection()
def command(
    file: str,
    choices: Choices,
    latin_column: str | None,
    country: str,
    broad: bool,
    top: int | None,
    output: str,
    out: Path | None,
    device: str,
) -> None:
    """Add short vowels to a list of Arabic names, and set the doubtful ones aside."""
    from naqhara.engine.formats.write.sheets import require_suffix, sheet_suffixes, write_columns
    from naqhara.engine.tables.lists import read_list
    from naqhara.engine.vowels.report import report
    from naqhara.engine.vowels.vowelizer import EVERY_READING, Vowelizer

    listed = read_list(file, replace(choices, direction=Direction.TO_LATIN, spelling_column=latin_column))
    if out:
        require_suffix(out, sheet_suffixes(listed))
    rows = list(listed.rows())
    names, top = [row.name for row in rows], top or (EVERY_READING if broad else 5)
    with progress_bar("Vowelizing") as progress:
        results = Vowelizer(broad=broad, device=device).rows(rows, top, progress, country)
    if out:
        headings, *table = (cells[1:] for cells in report(names, results))
        write_columns(listed, headings, zip((row.number for row in rows), table, strict=True), out)
    elif output == "tsv":
        print_tsv_lines(report(names, results))
    else:
        found = (
            [{"text": text, "score": rounded(score), "patterns": patterns} for text, score, patterns in each.readings]
            for each in results
        )
        print_json_lines(names, results, found)
