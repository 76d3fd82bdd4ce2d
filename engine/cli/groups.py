"""Command groups that import only the command that is run."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, NamedTuple

import click


class Section(NamedTuple):
    """Commands that help lists together. Each is the `command` of the module of its name in `package`."""

    package: str
    names: str
    """Separated by spaces, in the order of the listing."""


class LazyGroup(click.Group):
    """Commands under the headings of their sections."""

    def __init__(self, sections: Mapping[str, Section], **options: Any) -> None:
        super().__init__(**options)
        self._sections = sections
        self._packages = {name: package for package, names in sections.values() for name in names.split()}

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._packages)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self._command(cmd_name) if cmd_name in self._packages else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self._packages))
        for heading, (_, names) in self._sections.items():
            summaries = ((name, self._command(name).get_short_help_str(200)) for name in names.split())
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(width), summary) for name, summary in summaries])

    def _command(self, name: str) -> click.Command:
        command: click.Command = import_module(f"{self._packages[name]}.{name}").command
        return command
