"""`naqhara-cli mine`."""

import click

from naqhara.engine.cli.console import print_json, progress_bar
from naqhara.engine.cli.list_options import print_tsv
from naqhara.engine.mining.types import LIKELY


@click.command()
@click.argument("file")
@click.argument("arabic_file", required=False)
@click.option("--format", "output", type=click.Choice(["tsv", "jsonl"]), default="tsv")
@click.option("--threshold", type=click.FloatRange(0.05, 1), default=LIKELY, help="The least score of a pair.")
@click.option("--inconsistent", is_flag=True, help="Give only the names that have more than one spelling.")
@click.option("--latin-column", metavar="C", help="A table's Latin column, by heading, letter or number.")
@click.option("--arabic-column", metavar="C", help="A table's Arabic column.")
@click.option("--sheet", help="A workbook's sheet, by name or number. By default, all that have both languages.")
@click.option("--encoding", help="A text's encoding, such as utf-8, utf-16 or cp1256.")
def command(
    file: str,
    arabic_file: str | None,
    output: str,
    threshold: float,
    inconsistent: bool,
    latin_column: str | None,
    arabic_column: str | None,
    sheet: str | None,
    encoding: str | None,
) -> None:
    """Find persons' names with their Arabic spellings in past translations.

    FILE is a translation memory in TMX, a table with both languages, or one of two texts that match line by line.
    No person has confirmed the pairs.
    """
    from naqhara.engine.mining.miner import mine
    from naqhara.engine.mining.parallel_text import TableChoices, read_parallel

    if file == arabic_file == "-":
        raise click.UsageError("Only one of the two texts can come from standard input.")
    choices = TableChoices(latin_column, arabic_column, sheet)
    with progress_bar("Mining") as progress:
        pairs = mine(read_parallel(file, arabic_file, choices, encoding, progress), threshold, progress)
    if inconsistent:
        pairs = [pair for pair in pairs if pair.others]
    if output == "tsv":
        print_tsv(["name", "spelling", "count", "score", "other spellings", "line"])
    for pair in pairs:
        if output == "tsv":
            others = " | ".join(f"{text} ({count})" for text, count in pair.others)
            print_tsv([pair.name, pair.spelling, pair.count, f"{pair.score:.2f}", others, pair.examples[0].number])
        else:
            print_json(
                {"name": pair.name, "spelling": pair.spelling, "count": pair.count, "score": round(pair.score, 4)}
            )
