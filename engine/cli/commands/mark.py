"""`naqhara-cli mark`."""

import click

from naqhara.engine.cli.project_options import OpenProject, find_items, item_arguments, pass_project, reviewer_option

_DONE = {"skip": "Skipped", "flag": "Flagged", "unflag": "Took the flag off", "clear": "Cleared"}


@click.command()
@pass_project
@item_arguments
@click.argument("action", type=click.Choice(list(_DONE)))
@click.option("--note", default="", help="Why it is flagged.")
@reviewer_option
def command(project: OpenProject, name: str, row: bool, to: str | None, country: str, action: str, note: str) -> None:
    """Skip or flag a part or a row, take its flag off, or clear its decision.

    A part is marked for all its bearers, or for those of --country.
    """
    from naqhara.engine.project import decisions

    target, *others = (item.target for item in find_items(project, name, row, to, country))
    if action == "flag":
        decisions.flag(project, target, note, others)
    elif action == "skip":
        decisions.skip(project, target, *others)
    else:
        (decisions.unflag if action == "unflag" else decisions.clear)(project, target, *others)
    click.echo(f"{_DONE[action]} {name}.")
