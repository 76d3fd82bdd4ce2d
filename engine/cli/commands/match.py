"""`naqhara-cli match`."""

from collections import Counter
from pathlib import Path

import click

from naqhara.engine.cli.console import print_json, progress_bar
from naqhara.engine.cli.list_options import list_options, out_options, print_tsv
from naqhara.engine.cli.spelling_options import device_option
from naqhara.engine.formats.layout import Choices
from naqhara.engine.matching.methods import MODEL, THRESHOLDS


@click.command()
@click.argument("file")
@click.option("--against", metavar="LIST", required=True, help="The list in which FILE's names are looked up.")
@list_options
@click.option("--against-column", metavar="C", multiple=True, help="The name column of LIST.")
@click.option("--against-sheet", help="The sheet of LIST.")
@click.option("--against-id", metavar="C", multiple=True, help="The ID column of LIST, for --out.")
@click.option("--method", type=click.Choice(list(THRESHOLDS)), default=MODEL)
@click.option("--top", type=click.IntRange(1, 100), default=5, help="The most names to give for each.")
@click.option(
    "--threshold",
    type=click.FloatRange(0, 1),
    help=f"The score from which a name counts as a match.  [default: {THRESHOLDS[MODEL]} for the model]",
)
@click.option("--matches-only", is_flag=True, help="Leave out the near misses under the threshold.")
@click.option("--format", "output", type=click.Choice(["tsv", "jsonl"]), default="tsv")
@out_options
@click.option("--near-misses", is_flag=True, help="With --out: where no row matches, give the nearest.")
@device_option
def command(
    file: str,
    against: str,
    choices: Choices,
    against_column: tuple[str, ...],
    against_sheet: str | None,
    against_id: tuple[str, ...],
    method: str,
    top: int,
    threshold: float | None,
    matches_only: bool,
    output: str,
    out: Path | None,
    near_misses: bool,
    device: str,
) -> None:
    """Find each name of one list in another, in either script or both."""
    from naqhara.engine.formats.write.sheets import require_suffix, sheet_suffixes, write_columns
    from naqhara.engine.matching.report import SHEET_HEADINGS, sheet_cells, table
    from naqhara.engine.matching.rows import match_rows
    from naqhara.engine.tables.lists import read_list

    if file == against == "-":
        raise click.UsageError("Only one of the two lists can come from standard input.")
    if near_misses and (matches_only or not out):
        raise click.UsageError("--near-misses goes with --out, and not with --matches-only.")
    first = read_list(file, choices)
    second = read_list(against, Choices(sheet=against_sheet, columns=against_column, id_columns=against_id or None))
    if out:
        require_suffix(out, sheet_suffixes(first))
    queries, listed = list(first.rows()), list(second.rows())
    with progress_bar("Matching") as progress:
        most = max(top, 2) if out else top
        results = match_rows(
            queries, listed, method=method, top=most, threshold=threshold, device=device, progress=progress
        )
    if out:
        named = ((query, matches) for query, matches in zip(queries, results, strict=True) if query.name)
        cells = [(query.number, sheet_cells(matches, listed, near_misses)) for query, matches in named]
        write_columns(first, SHEET_HEADINGS, cells, out, filter(None, [second.path]))
        verdicts = Counter(row[-1] for _, row in cells).most_common()
        click.echo(f"Wrote {out}: {', '.join(f'{count:,} {verdict}' for verdict, count in verdicts) or 'no names'}.")
        return
    if matches_only:
        results = [[each for each in matches if each.passes] for matches in results]
    if output == "tsv":
        for row in table(queries, results):
            print_tsv(row)
        return
    for query, matches in zip(queries, results, strict=True):
        candidates = [
            {
                "text": match.text,
                "score": round(match.score, 4),
                "match": passes,
                "rows": rows,
                "letters": match.letters(),
            }
            for match, rows, passes in matches
        ]
        print_json({"name": query.name, "candidates": candidates})
