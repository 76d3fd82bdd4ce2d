"""`naqhara-cli vowelize`."""

from dataclasses import replace

import click

from naqhara.engine.candidates import Direction
from naqhara.engine.cli.console import print_json, progress_bar
from naqhara.engine.cli.list_options import list_options, print_tsv
from naqhara.engine.cli.spelling_options import device_option
from naqhara.engine.formats.layout import Choices


@click.command()
@click.argument("file")
@list_options
@click.option("--latin-column", metavar="C", help="The names in Latin letters, which tell their vowels.")
@click.option("--broad", is_flag=True, help="Give every sound reading, and not only those in use.")
@click.option("--top", type=click.IntRange(1, 100), help="The most readings of a name.  [default: 5]")
@click.option("--format", "output", type=click.Choice(["tsv", "jsonl"]), default="tsv")
@device_option
def command(
    file: str, choices: Choices, latin_column: str | None, broad: bool, top: int | None, output: str, device: str
) -> None:
    """Add short vowels to a list of Arabic names, and set the doubtful ones aside."""
    from naqhara.engine.tables.lists import read_list
    from naqhara.engine.vowels.report import report
    from naqhara.engine.vowels.vowelizer import EVERY_READING, Vowelizer

    rows = list(read_list(file, replace(choices, direction=Direction.TO_LATIN, spelling_column=latin_column)).rows())
    names = [row.name for row in rows]
    with progress_bar("Vowelizing") as progress:
        results = Vowelizer(broad=broad, device=device).rows(rows, top or (EVERY_READING if broad else 5), progress)
    if output == "tsv":
        for cells in report(names, results):
            print_tsv(cells)
        return
    for name, (readings, reliability, reliable, fault, _) in zip(names, results, strict=True):
        candidates = [reading._replace(score=float(f"{reading.score:.4g}"))._asdict() for reading in readings]
        line = {"name": name, "candidates": candidates, "reliability": round(reliability, 4), "reliable": reliable}
        print_json(line | {"fault": fault} if fault else line)
