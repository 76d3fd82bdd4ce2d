"""`naqhara-cli conflicts`."""

import click

from naqhara.engine.cli.console import print_json
from naqhara.engine.cli.list_options import print_tsv
from naqhara.engine.cli.project_options import OpenProject, format_option, pass_project


@click.command()
@pass_project
@format_option
def command(project: OpenProject, output: str) -> None:
    """List what reviewers differ on, with every opinion. `settle` ends a conflict."""
    from naqhara.engine.project.conflicts import conflicts

    found = conflicts(project)
    if output == "text":
        print_tsv(
            ("kind", "name", "opinion", "spellings", "reviewer", "note", "countries")
            if found
            else ["There are no conflicts."]
        )
    for conflict in found:
        kind, countries = conflict.subject.kind, list(filter(None, conflict.countries))
        if output == "json":
            opinions = [each._asdict() for each in conflict.opinions]
            print_json({"kind": kind, "name": conflict.name, "opinions": opinions, "countries": countries})
        else:
            for number, opinion in enumerate(conflict.opinions, 1):
                said = [" | ".join(opinion.spellings), opinion.reviewer, opinion.note]
                print_tsv([kind, conflict.name, number, *said, " ".join(countries)])
