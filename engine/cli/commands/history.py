"""`naqhara-cli history`."""

from dataclasses import replace

import click

from naqhara.engine.cli.console import print_json
from naqhara.engine.cli.list_options import print_tsv
from naqhara.engine.cli.project_options import OpenProject, find_items, format_option, item_arguments, pass_project


@click.command()
@pass_project
@item_arguments
@format_option
def command(project: OpenProject, name: str, row: bool, to: str | None, country: str, output: str) -> None:
    """Show who decided what about a part or a row, and when."""
    from naqhara.engine.project.history import history

    targets = [item.target for item in find_items(project, name, row, to, country)]
    events = history(
        project, replace(targets[0], readings=tuple(each for target in targets for each in target.readings))
    )
    if output == "text":
        print_tsv(("time", "reviewer", "action", "spellings", "standing", "note", "countries"))
    for event in events:
        if output == "json":
            print_json(event._asdict())
        else:
            action = event.how if event.action == "decide" else event.action
            standing = "in force" if event.current else "undone" if event.undone else ""
            spellings, countries = " | ".join(event.spellings), " ".join(event.countries)
            print_tsv([event.time, event.reviewer, action, spellings, standing, event.note, countries])
