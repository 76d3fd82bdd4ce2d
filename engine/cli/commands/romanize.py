"""`naqhara-cli romanize`."""

from dataclasses import replace

import click

from naqhara.engine.candidates import Candidate, Direction
from naqhara.engine.cli.console import print_json, progress_bar
from naqhara.engine.cli.list_options import list_options, print_tsv
from naqhara.engine.formats.layout import Choices
from naqhara.engine.proposals.assembly import distinct


@click.command()
@click.argument("file")
@list_options
@click.option("--scheme", type=click.Choice(["ala-lc", "din", "buckwalter"]), default="ala-lc")
@click.option("--top", type=click.IntRange(1, 100), default=5, help="The most readings of a name.")
@click.option("--format", "output", type=click.Choice(["tsv", "jsonl"]), default="tsv")
def command(file: str, choices: Choices, scheme: str, top: int, output: str) -> None:
    """Write Arabic names in ALA-LC, DIN 31635 or Buckwalter. For everyday spellings, use `transliterate --to latin`.

    ALA-LC and DIN supply any vowels that are missing. Buckwalter writes exactly the letters and marks that are there.
    """
    from naqhara.engine.tables.lists import read_list
    from naqhara.engine.vowels.romanization import Scheme, romanize
    from naqhara.engine.vowels.vowelizer import Reading, Vowelized, Vowelizer

    rows = list(read_list(file, replace(choices, direction=Direction.TO_LATIN)).rows())
    if scheme == Scheme.BUCKWALTER:
        results = [Vowelized([Reading(row.name, 1.0, ())] if row.name else [], 1.0, reliable=True) for row in rows]
    else:
        with progress_bar("Vowelizing") as progress:
            results = Vowelizer().rows(rows, top, progress)
    for row, (readings, _, reliable, fault, _) in zip(rows, results, strict=True):
        # Readings that differ in a final shadda alone are written alike.
        ranked = distinct(Candidate(romanize(each.text, Scheme(scheme)), each.score) for each in readings)
        if output == "tsv":
            print_tsv([row.name, *(each.text for each in ranked)])
        else:
            candidates = [{"text": text, "score": float(f"{score:.4g}")} for text, score, _ in ranked]
            line = {"name": row.name, "candidates": candidates, "reliable": reliable}
            print_json(line | {"fault": fault} if fault else line)
