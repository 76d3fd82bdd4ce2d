"""`naqhara-cli evaluate`."""

from pathlib import Path
from typing import Any, BinaryIO

import click

from naqhara.engine.baselines.registry import BASELINES
from naqhara.engine.cli.console import print_json, print_table, progress_bar
from naqhara.engine.cli.spelling_options import device_option

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("gold")
@click.option("--predictions", type=click.File("rb"), help="Score this JSONL output instead of spelling the names.")
@click.option("--model", type=_FILE, help="Score a network that `train` wrote, in any alphabet.")
@click.option("--system", type=click.Choice(BASELINES), help="Score a baseline.")
@click.option("--train", "pairs", type=_FILE, help="A two-column file for the baseline to learn from, in any alphabet.")
@click.option("--against", type=click.File("rb"), help="Other predictions, to compare with by a paired bootstrap.")
@click.option("--loose", is_flag=True, help="Ignore hamza seats, final letters, vowel marks and spacing.")
@device_option
@click.option("--format", "form", type=click.Choice(["table", "json"]), default="table")
def command(gold: str, predictions: BinaryIO | None, against: BinaryIO | None, form: str, **options: Any) -> None:
    """Measure candidates against the right spellings.

    GOLD has names in one column and spellings in the next, or is exported gold. A name that is repeated has several
    right spellings. Without other options, the candidates are those of `transliterate`.
    """
    from naqhara.engine.analysis.scoring import evaluate

    if sum(choice is not None for choice in (predictions, options["model"], options["system"])) > 1:
        raise click.UsageError("Give only one of --predictions, --model and --system.")
    if options["pairs"] and not options["system"]:
        raise click.UsageError("--train needs --system.")
    given, rival = (file.read() if file else None for file in (predictions, against))
    with progress_bar("Spelling") as progress:
        result = evaluate(gold, predictions=given, against=rival, progress=progress, **options)
    if form == "json":
        print_json(result)
    else:
        print_table([{"measure": key, "value": value} for key, value in result.items()])
