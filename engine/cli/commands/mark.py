"""`naqhara-cli mark`."""

import click

from naqhara.engine.cli.project_options import OpenProject, find_items, item_arguments, pass_project, reviewer_option

_DONE = {
    "skip": "Skipped",
    "flag": "Flagged",
    "unflag": "Took the flag off",
    "clear": "Cleared",
    "correct": "Corrected",
    "approve": "Approved the reading of",
}


@click.command()
@pass_project
@item_arguments
@click.argument("action", type=click.Choice(list(_DONE)))
@click.option("--note", default="", help="Why it is flagged.")
@click.option("--as", "corrected", metavar="NAME", help="What a row's name is corrected to.")
@reviewer_option
def command(
    project: OpenProject,
    name: str,
    row: bool,
    to: str | None,
    country: str,
    action: str,
    note: str,
    corrected: str | None,
) -> None:
    """Skip, flag or clear a part or a row, or correct a row's name.

    A part is marked for all its bearers, or for those of --country. `approve` says that a name which may have been
    misread from a page is right.
    """
    from naqhara.engine.project import decisions, source_names

    if (action == "correct") != (corrected is not None):
        raise click.UsageError("`correct` and --as go together.")
    row = row or action in ("correct", "approve")
    target, *others = (item.target for item in find_items(project, name, row, to, country))
    if action == "flag":
        decisions.flag(project, target, note, others)
    elif corrected is not None:
        source_names.correct(project, target, corrected)
    elif action == "approve":
        source_names.approve(project, target)
    elif action == "skip":
        decisions.skip(project, target, *others)
    else:
        (decisions.unflag if action == "unflag" else decisions.clear)(project, target, *others)
    click.echo(f"{_DONE[action]} {name}.")
