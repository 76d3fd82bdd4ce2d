"""`naqhara-cli export`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from naqhara.engine.candidates import Direction
from naqhara.engine.cli.console import print_table, progress_bar
from naqhara.engine.cli.project_options import OpenProject, pass_project

if TYPE_CHECKING:
    from naqhara.engine.tables.exporting import By


@click.command()
@pass_project
@click.argument("out", type=click.Path(path_type=Path))
@click.option(
    "--what",
    type=click.Choice(["gold", "sheet", "silver", "vowels", "matches"]),
    default="gold",
    help="What people confirmed or systems voted for, or a list with its spellings, vowels or matches.",
)
@click.option(
    "--list", "list_id", type=int, metavar="LIST", help="Any sheet: the list's number.  [default: the latest]"
)
@click.option("--reviewed-only", is_flag=True, help="Any sheet: leave unreviewed rows without a proposal.")
@click.option("--notes", is_flag=True, help="Sheet: add every note, and what was odd about each name.")
@click.option(
    "--scheme", type=click.Choice(["ala-lc", "din", "buckwalter"]), help="Vowels: the romanization.  [default: ala-lc]"
)
@click.option("--near-misses", is_flag=True, help="Matches: where an unreviewed row has none, give the nearest.")
@click.option(
    "--by",
    type=click.Choice(["part", "name", "both"]),
    help="Pairs of name parts or of full names.  [default: both; part with --split]",
)
@click.option("--split", is_flag=True, help="Write train, dev and test files that share no part, and describe them.")
@click.option(
    "--to",
    type=click.Choice([each.value for each in Direction]),
    help="The pairs' direction.  [default: the latest list's]",
)
@click.option("--overwrite", is_flag=True, help="Replace an earlier export even if it has been edited since.")
def command(
    project: OpenProject,
    out: Path,
    what: str,
    list_id: int | None,
    reviewed_only: bool,
    notes: bool,
    scheme: str | None,
    near_misses: bool,
    by: "By | None",
    split: bool,
    to: str | None,
    overwrite: bool,
) -> None:
    """Write PROJECT's gold pairs, or one of its lists with spellings, vowels or matches, to OUT.

    OUT's extension chooses the format: tsv, csv or xlsx; for pairs also jsonl, tmx or xml (the NEWS shared task's).
    """

    is_pairs = what in ("gold", "silver")
    if not is_pairs and (by or split or to):
        raise click.UsageError("--by, --split and --to are for gold and silver, not for a sheet.")
    if (is_pairs and (list_id is not None or reviewed_only)) or (notes and what != "sheet"):
        raise click.UsageError("--list, --reviewed-only and --notes need --what sheet.")
    if (scheme and what != "vowels") or (near_misses and (what != "matches" or reviewed_only)):
        raise click.UsageError("--scheme needs --what vowels; --near-misses needs --what matches, and unreviewed rows.")
    if what in ("vowels", "matches"):
        from naqhara.engine.tables.question_sheets import export_matches, export_vowels
        from naqhara.engine.vowels.romanization import Scheme

        write = partial(export_matches, near_misses=near_misses)
        if what == "vowels":
            write = partial(export_vowels, scheme=Scheme(scheme or Scheme.ALA_LC))
        with progress_bar("Exporting") as progress:
            tally = write(project, out, list_id, proposals=not reviewed_only, overwrite=overwrite, progress=progress)
        click.echo(
            f"Wrote the {what} to {out}: {', '.join(f'{each} {count:,}' for each, count in tally.most_common())}."
        )
    elif what == "sheet":
        _sheet(project, out, list_id, not reviewed_only, notes, overwrite)
    else:
        _pairs(project, out, what, by or ("part" if split else "both"), split, Direction(to) if to else None, overwrite)


def _sheet(project: OpenProject, out: Path, list_id: int | None, proposals: bool, notes: bool, overwrite: bool) -> None:
    from naqhara.engine.formats.write.sheets import loses_formatting
    from naqhara.engine.project import lists
    from naqhara.engine.tables.exporting import export_sheet

    info = lists.latest(project) if list_id is None else lists.find(project, list_id)
    with progress_bar("Exporting") as progress:
        tally = export_sheet(
            project, out, info.id, proposals=proposals, notes=notes, overwrite=overwrite, progress=progress
        )
    figures = ", ".join(f"{status} {count:,}" for status, count in tally.most_common())
    click.echo(f"Wrote list {info.id}, {info.title}, to {out}: {figures}.")
    if loses_formatting(lists.source(project, info.id), out.suffix):
        click.echo("This format holds the workbook's values without their formatting.", err=True)


def _pairs(
    project: OpenProject, out: Path, what: str, by: "By", split: bool, direction: Direction | None, overwrite: bool
) -> None:
    from naqhara.engine.project import lists
    from naqhara.engine.tables.exporting import export_gold

    with progress_bar("Exporting") as progress:
        report = export_gold(
            project,
            out,
            by,
            silver=what == "silver",
            split=split,
            direction=direction,
            overwrite=overwrite,
            progress=progress,
        )
    for path, count in report.pairs.items():
        click.echo(f"Wrote {what} to {path}: pairs {count:,}.")
    if report.left_out:
        click.echo(f"Left out {report.left_out:,} full names whose parts fall into different files.")
    print_table(report.statistics)
    if not direction and len({info.direction for info in lists.all_lists(project)}) > 1:
        click.echo("The project has lists in the other direction too. Export their pairs with --to.", err=True)
