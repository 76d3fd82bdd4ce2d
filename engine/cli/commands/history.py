"""`naqhara-cli history`."""

import click

from naqhara.engine.cli.console import print_json
from naqhara.engine.cli.list_options import print_tsv
from naqhara.engine.cli.project_options import OpenProject, find_item, format_option, item_arguments, pass_project


@click.command()
@pass_project
@item_arguments
@format_option
def command(project: OpenProject, name: str, row: bool, to: str | None, output: str) -> None:
    """Show who decided what about a part or a row, and when."""
    from naqhara.engine.project.history import history

    events = history(project, find_item(project, name, row, to).target)
    if output == "text":
        print_tsv(("time", "reviewer", "action", "spellings", "standing", "note"))
    for event in events:
        if output == "json":
            print_json(event._asdict())
        else:
            action = event.how if event.action == "decide" else event.action
            standing = "in force" if event.current else "undone" if event.undone else ""
            print_tsv([event.time, event.reviewer, action, " | ".join(event.spellings), standing, event.note])
