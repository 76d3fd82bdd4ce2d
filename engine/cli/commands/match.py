"""`naqhara-cli match`."""

import click

from naqhara.engine.cli.console import print_json, progress_bar
from naqhara.engine.cli.list_options import list_options, print_tsv
from naqhara.engine.cli.spelling_options import device_option
from naqhara.engine.formats.layout import Choices
from naqhara.engine.matching.methods import MODEL, THRESHOLDS


@click.command()
@click.argument("file")
@click.option("--against", metavar="LIST", required=True, help="The list in which FILE's names are looked up.")
@list_options
@click.option("--against-column", metavar="C", multiple=True, help="The name column of LIST.")
@click.option("--against-sheet", help="The sheet of LIST.")
@click.option("--method", type=click.Choice(list(THRESHOLDS)), default=MODEL)
@click.option("--top", type=click.IntRange(1, 100), default=5, help="The most names to give for each.")
@click.option(
    "--threshold",
    type=click.FloatRange(0, 1),
    help=f"The score from which a name counts as a match.  [default: {THRESHOLDS[MODEL]} for the model]",
)
@click.option("--matches-only", is_flag=True, help="Leave out the near misses under the threshold.")
@click.option("--format", "output", type=click.Choice(["tsv", "jsonl"]), default="tsv")
@device_option
def command(
    file: str,
    against: str,
    choices: Choices,
    against_column: tuple[str, ...],
    against_sheet: str | None,
    method: str,
    top: int,
    threshold: float | None,
    matches_only: bool,
    output: str,
    device: str,
) -> None:
    """Find each name of one list in another, in either script or both."""
    from naqhara.engine.matching.matcher import Matcher
    from naqhara.engine.matching.report import report, rows_of
    from naqhara.engine.tables.lists import read_list

    if file == against == "-":
        raise click.UsageError("Only one of the two lists can come from standard input.")
    queries = list(read_list(file, choices).rows())
    listed = list(read_list(against, Choices(sheet=against_sheet, columns=against_column)).rows())
    with progress_bar("Indexing") as progress:
        matcher = Matcher([row.name for row in listed], method, device, progress)
    with progress_bar("Matching") as progress:
        results = matcher.match([row.name for row in queries], top, progress)
    least = THRESHOLDS[method] if threshold is None else threshold
    if matches_only:
        results = [[match for match in matches if match.score >= least] for matches in results]
    if output == "tsv":
        for cells in report(queries, results, listed, least):
            print_tsv(cells)
        return
    for query, matches in zip(queries, results, strict=True):
        candidates = [
            {
                "text": match.text,
                "score": round(match.score, 4),
                "match": match.score >= least,
                "rows": rows_of(match, listed),
                "letters": match.letters(),
            }
            for match in matches
        ]
        print_json({"name": query.name, "candidates": candidates})
