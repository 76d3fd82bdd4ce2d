"""`naqhara-cli split`."""

from pathlib import Path

import click

from naqhara.engine.candidates import Direction
from naqhara.engine.cli.console import print_table, progress_bar
from naqhara.engine.cli.project_options import OpenProject, pass_project


@click.command()
@pass_project
@click.argument("reviewers", metavar="REVIEWER...", nargs=-1, required=True)
@click.option("--overlap", type=click.FloatRange(0, 1), default=0.1, help="The share of parts that everybody gets.")
@click.option("--folder", type=click.Path(path_type=Path), help="Where the files go. By default, beside the project.")
@click.option(
    "--language",
    "given",
    type=(str, str),
    multiple=True,
    metavar="REVIEWER LANGUAGE",
    help="Give the parts in a language, named or by ISO code, to a reviewer. May be repeated.",
)
@click.option("--seed", type=int, help="Draw the same overlap every time.")
def command(
    project: OpenProject,
    reviewers: tuple[str, ...],
    overlap: float,
    folder: Path | None,
    given: tuple[tuple[str, str], ...],
    seed: int | None,
) -> None:
    """Divide the unreviewed parts among reviewers, with a project file for each."""
    from naqhara.engine.languages.table import language_key
    from naqhara.engine.project import proposal_cache
    from naqhara.engine.teams import sharing

    languages = {reviewer: [language_key(text) for who, text in given if who == reviewer] for reviewer, _ in given}
    with progress_bar("Splitting") as progress:
        for direction in Direction:
            if proposal_cache.missing(project, direction):
                proposal_cache.fill(project, proposal_cache.proposer(project, direction), progress)
        shares = sharing.split_work(
            project,
            reviewers,
            folder or project.path.parent,
            overlap,
            languages=languages,
            seed=seed,
            progress=progress,
        )
    print_table([share._asdict() for share in shares])
