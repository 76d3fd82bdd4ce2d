"""`naqhara-cli merge`."""

from pathlib import Path

import click

from naqhara.engine.cli.console import progress_bar
from naqhara.engine.cli.list_options import print_tsv
from naqhara.engine.cli.project_options import OpenProject, pass_project, reviewer_option


@click.command()
@pass_project
@click.argument("others", metavar="OTHER...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--gold", is_flag=True, help="Take only their gold parts that nobody has confirmed here. Can be undone.")
@reviewer_option
def command(project: OpenProject, others: tuple[Path, ...], gold: bool) -> None:
    """Bring in other projects' decisions. If one of the files is refused, nothing is changed."""
    from naqhara.engine.project import merging

    with progress_bar("Merging") as progress:
        if gold:
            taken, disagreements = merging.import_gold(project, *others)
            click.echo(f"Gold parts taken: {taken:,}.")
            if disagreements:
                click.echo(f"Spelt otherwise there, and left as they are here: {len(disagreements):,}.")
                for line in (merging.Disagreement._fields, *disagreements):
                    print_tsv(line)
        else:
            decisions, reversals, conflicts = merging.merge(project, *others, progress=progress)
            click.echo(f"New decisions: {decisions:,}. Undos and redos: {reversals:,}. Conflicts: {conflicts:,}.")
