"""`naqhara-cli mark`."""

import click

from naqhara.engine.cli.project_options import OpenProject, find_item, item_arguments, pass_project, reviewer_option

_DONE = {"skip": "Skipped", "flag": "Flagged", "unflag": "Took the flag off", "clear": "Cleared"}


@click.command()
@pass_project
@item_arguments
@click.argument("action", type=click.Choice(list(_DONE)))
@click.option("--note", default="", help="Why it is flagged.")
@reviewer_option
def command(project: OpenProject, name: str, row: bool, to: str | None, action: str, note: str) -> None:
    """Skip or flag a part or a row, take its flag off, or clear its decision."""
    from naqhara.engine.project import decisions

    target = find_item(project, name, row, to).target
    if action == "flag":
        decisions.flag(project, target, note)
    else:
        {"skip": decisions.skip, "unflag": decisions.unflag, "clear": decisions.clear}[action](project, target)
    click.echo(f"{_DONE[action]} {name}.")
