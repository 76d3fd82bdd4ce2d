"""`naqhara-cli status`."""

import click

from naqhara.engine.cli.console import print_json
from naqhara.engine.cli.project_options import OpenProject, format_option, pass_project


@click.command()
@pass_project
@format_option
def command(project: OpenProject, output: str) -> None:
    """Count a project's rows, parts, decisions and conflicts."""
    from naqhara.engine.project import lists, queue

    figures = {"lists": len(lists.all_lists(project)), **queue.counts(project)._asdict()}
    if output == "json":
        print_json(figures)
    else:
        for name, figure in figures.items():
            click.echo(f"{name.replace('_', ' '):<14}{figure:>10,}")
