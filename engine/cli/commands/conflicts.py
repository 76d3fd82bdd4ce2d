"""`naqhara-cli conflicts`."""

from pathlib import Path

import click

from naqhara.engine.cli.console import print_json
from naqhara.engine.cli.list_options import print_tsv
from naqhara.engine.cli.project_options import format_option, project_argument


@click.command()
@project_argument
@format_option
def command(path: Path, output: str) -> None:
    """List what reviewers differ on, with every opinion. `settle` ends a conflict."""
    from naqhara.engine.project.conflicts import conflicts
    from naqhara.engine.project.handle import Project

    with Project.open(path) as project:
        found = conflicts(project)
    if output == "text":
        print_tsv(
            ("kind", "name", "opinion", "spellings", "reviewer", "note") if found else ["There are no conflicts."]
        )
    for conflict in found:
        kind = conflict.subject.kind
        if output == "json":
            print_json(
                {"kind": kind, "name": conflict.name, "opinions": [each._asdict() for each in conflict.opinions]}
            )
        else:
            for number, opinion in enumerate(conflict.opinions, 1):
                print_tsv([kind, conflict.name, number, " | ".join(opinion.spellings), opinion.reviewer, opinion.note])
