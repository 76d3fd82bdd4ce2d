"""`naqhara-cli check`."""

from dataclasses import replace
from pathlib import Path

import click

from naqhara.engine.candidates import Direction
from naqhara.engine.cli.console import print_json, progress_bar
from naqhara.engine.cli.list_options import list_options, print_tsv
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.layout import Choices


@click.command()
@click.argument("file")
@list_options
@click.option("--arabic-column", metavar="C", help="A list's column of Arabic spellings.")
@click.option("--format", "output", type=click.Choice(["tsv", "jsonl"]), default="tsv")
def command(file: str, choices: Choices, arabic_column: str | None, output: str) -> None:
    """Query the Arabic spellings in FILE, a project or a list, and offer fixes. Nothing is changed.

    Each line has the row (0 for a part), the name, its spelling, the fix, the kind of query and its reason.
    """
    from naqhara.engine.project.handle import SUFFIX, Project
    from naqhara.engine.review.audit import audit_list, audit_project
    from naqhara.engine.tables.lists import read_list
    from naqhara.engine.text.style import Style

    with progress_bar("Checking") as progress:
        if Path(file).suffix.lower() == SUFFIX:
            with Project.open(Path(file)) as project:
                queries = audit_project(project, progress)
        else:
            names = read_list(file, replace(choices, spelling_column=arabic_column))
            if names.layout.direction == Direction.TO_ARABIC and not names.layout.spelling_columns:
                raise NaqharaError("{} has no Arabic names to check. Choose with --arabic-column.", names.title)
            queries = audit_list(names, Style(), progress)
    for query in queries:
        finding = query.finding
        line = {"row": query.row, "name": query.name, "spelling": query.spelling, "fix": finding.fix}
        line |= {"kind": finding.kind, "message": finding.message}
        if output == "jsonl":
            print_json(line)
        else:
            print_tsv("" if value is None else value for value in line.values())
    click.echo(f"Queries: {len(queries):,}.", err=True)
