"""`naqhara-cli status`."""

from pathlib import Path

import click

from naqhara.engine.cli.console import print_json
from naqhara.engine.cli.project_options import format_option, project_argument


@click.command()
@project_argument
@format_option
def command(path: Path, output: str) -> None:
    """Count a project's rows, parts, decisions and conflicts."""
    from naqhara.engine.project import lists, queue
    from naqhara.engine.project.handle import Project

    with Project.open(path) as project:
        figures = {"lists": len(lists.all_lists(project)), **queue.counts(project)._asdict()}
    if output == "json":
        print_json(figures)
    else:
        for name, figure in figures.items():
            click.echo(f"{name.replace('_', ' '):<14}{figure:>10,}")
