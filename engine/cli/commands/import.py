"""`naqhara-cli import`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from naqhara.engine.candidates import Direction
from naqhara.engine.cli.console import progress_bar
from naqhara.engine.cli.glossary_options import apply_glossary, glossary_option
from naqhara.engine.cli.list_options import list_options
from naqhara.engine.cli.project_options import project_argument, reviewer_option
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.layout import Choices

if TYPE_CHECKING:
    from naqhara.engine.project.importing import ImportReport


@click.command()
@project_argument
@click.argument("file")
@list_options
@click.option("--gold-column", metavar="C", help="A column of spellings that are already approved.")
@click.option("--id-column", metavar="C", multiple=True, help="A column that tells namesakes apart. Repeatable.")
@click.option("--to", type=click.Choice([each.value for each in Direction]), help="The script to spell into.")
@click.option("--replace", "earlier", type=int, metavar="LIST", help="The number of the list that this one corrects.")
@click.option("--separate", is_flag=True, help="Add it as a new list even if it looks like an earlier one corrected.")
@glossary_option
@click.option("--confirm/--no-confirm", default=True, help="Confirm the glossary's exact hits, as one step of undo.")
@reviewer_option
def command(
    path: Path,
    file: str,
    choices: Choices,
    gold_column: str | None,
    id_column: tuple[str, ...],
    to: str | None,
    earlier: int | None,
    separate: bool,
    glossary: Path | None,
    confirm: bool,
    reviewer: str,
) -> None:
    """Add the list in FILE to PROJECT, which is made if need be.

    A corrected or re-sorted sheet takes the place of its earlier version and keeps the decisions. If that
    would drop rows, it asks first; in a script, give --replace or --separate. The project goes on using a --glossary,
    and the parts that are confirmed in it flow there.
    """
    from naqhara.engine.glossary.handle import is_glossary, may_name_one, name_in
    from naqhara.engine.project.handle import Project
    from naqhara.engine.project.importing import RowsDroppedError, import_into
    from naqhara.engine.tables.lists import read_list

    if is_glossary(path):
        raise NaqharaError("{} is a glossary, and takes approved spellings but not a list.", path.name)
    choices = replace(
        choices,
        spelling_column=gold_column,
        approved=bool(gold_column),
        id_columns=id_column or None,
        direction=Direction(to) if to else None,
    )
    names = read_list(file, choices)
    with progress_bar("Importing") as progress:
        try:
            report = import_into(path, names, reviewer, replace=earlier, separate=separate, progress=progress)
        except RowsDroppedError as error:
            question = f"{names.title} lacks {error.dropped:,} rows of list {error.earlier.id}. Replace that list?"
            if not (sys.stdin.isatty() and click.confirm(question, err=True)):
                raise
            report = import_into(path, names, reviewer, replace=error.earlier.id, progress=progress)
    click.echo(f"Read {names.title}: {names.describe()}.")
    click.echo(_summary(report))
    if glossary or may_name_one(path):
        with Project.open(path, reviewer) as project:
            if glossary:
                name_in(project, glossary)
            apply_glossary(project, confirm)
    layout = names.layout
    if layout.spelling_columns and not gold_column:
        label = names.label(layout.spelling_columns[0])
        click.echo(f"The spellings in “{label}” were not taken. If they are approved, add --gold-column.")
    elif layout.status_column is not None and report.approved < report.rows:
        click.echo(
            "A cell that is as this project exported it says nothing new. Of any other sheet, rows whose "
            f"“{names.label(layout.status_column)}” is confirmed or empty are approved, as is what was plainly typed."
        )
    if others := [sheet for sheet in names.sheets if sheet != layout.sheet and not choices.sheet]:
        click.echo(f"The other sheets ({', '.join(others)}) were not read. If one holds names too, add --sheet.")


def _summary(report: "ImportReport") -> str:
    counts = {
        "rows": report.rows,
        "new parts": report.new_parts,
        "approved": report.approved,
        "in conflict with later decisions": report.disputed,
        "corrected here since the export": report.outdated,
        "perhaps typed, and in need of a look": report.unsure,
        "parts taught": report.taught,
        "rows found again": report.matched,
        "doubtful matches": report.doubtful,
        "rows dropped": report.dropped,
        **{f"flagged {flag.replace('_', ' ')}": count for flag, count in report.flags.items()},
    }
    figures = ", ".join(f"{label} {count:,}" for label, count in counts.items() if count)
    return f"{'Replaced' if report.replaced else 'Added'} list {report.list_id}: {figures}."
