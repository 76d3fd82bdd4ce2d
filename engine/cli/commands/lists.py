"""`naqhara-cli lists`."""

import click

from naqhara.engine.cli.console import print_json
from naqhara.engine.cli.list_options import print_tsv
from naqhara.engine.cli.project_options import OpenProject, format_option, pass_project

_FIELDS = ("id", "title", "direction", "rows", "imported")


@click.command()
@pass_project
@format_option
def command(project: OpenProject, output: str) -> None:
    """Show a project's lists: id, title, script spelled into, rows and time of import."""
    from naqhara.engine.project import lists

    found = lists.all_lists(project)
    if output == "text":
        print_tsv(_FIELDS)
    for info in found:
        record = {name: getattr(info, name) for name in _FIELDS}
        if output == "json":
            print_json(record)
        else:
            print_tsv(record.values())
