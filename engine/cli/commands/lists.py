"""`naqhara-cli lists`."""

from pathlib import Path

import click

from naqhara.engine.cli.console import print_json
from naqhara.engine.cli.list_options import print_tsv
from naqhara.engine.cli.project_options import format_option, project_argument

_FIELDS = ("id", "title", "direction", "rows", "imported")


@click.command()
@project_argument
@format_option
def command(path: Path, output: str) -> None:
    """Show a project's lists: id, title, script spelled into, rows and time of import."""
    from naqhara.engine.project import lists
    from naqhara.engine.project.handle import Project

    with Project.open(path) as project:
        found = lists.all_lists(project)
    if output == "text":
        print_tsv(_FIELDS)
    for info in found:
        record = {name: getattr(info, name) for name in _FIELDS}
        if output == "json":
            print_json(record)
        else:
            print_tsv(record.values())
