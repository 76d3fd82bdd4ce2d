"""The command that `undo` and `redo` are both made from."""

import click

from naqhara.engine.cli.project_options import OpenProject, pass_project, reviewer_option
from naqhara.engine.errors import NaqharaError


def reversing_command(verb: str, description: str) -> click.Command:
    @click.command(help=description)
    @pass_project
    @reviewer_option
    def command(project: OpenProject) -> None:
        from naqhara.engine.project import history

        step = history.undo(project) if verb == "undo" else history.redo(project)
        if step is None:
            raise NaqharaError("There is nothing to {}.", verb)
        others = f" and {step.size - 1:,} more" if step.size > 1 else ""
        click.echo(f"{verb.capitalize()}ne: {step.label} {step.name}{others}.")

    return command
