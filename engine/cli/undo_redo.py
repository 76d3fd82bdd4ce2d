"""What `undo` and `redo` have in common."""

from pathlib import Path

import click

from naqhara.engine.cli.project_options import project_argument, reviewer_option
from naqhara.engine.errors import NaqharaError


def reversing_command(verb: str, description: str) -> click.Command:
    @click.command(help=description)
    @project_argument
    @reviewer_option
    def command(path: Path, reviewer: str) -> None:
        from naqhara.engine.project import history
        from naqhara.engine.project.handle import Project

        with Project.open(path, reviewer) as project:
            step = history.undo(project) if verb == "undo" else history.redo(project)
        if step is None:
            raise NaqharaError("There is nothing to {}.", verb)
        others = f" and {step.size - 1:,} more" if step.size > 1 else ""
        click.echo(f"{verb.capitalize()}ne: {step.label} {step.name}{others}.")

    return command
