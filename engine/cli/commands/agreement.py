"""`naqhara-cli agreement`."""

import click

from naqhara.engine.cli.console import print_json, print_table
from naqhara.engine.cli.project_options import OpenProject, format_option, pass_project


@click.command()
@pass_project
@format_option
def command(project: OpenProject, output: str) -> None:
    """Measure how far reviewers agree on the parts that they decided independently.

    Each distinct part counts once, and the categories are the preferred spellings.
    """
    from naqhara.engine.teams.agreement import agreement

    found = agreement(project)
    pairs = [pair._asdict() for pair in found.pairs]
    if output == "json":
        print_json(found._asdict() | {"pairs": pairs})
    elif not pairs:
        click.echo("No part has been decided by two reviewers independently. Split with an overlap, and merge.")
    else:
        print_table([{name: "undefined" if cell is None else cell for name, cell in pair.items()} for pair in pairs])
        exact, blind = (
            "undefined" if each is None else f"{each:.3f}" for each in (found.alpha, found.style_blind_alpha)
        )
        click.echo(f"\nParts in the overlap: {found.parts:,}. Krippendorff's alpha: {exact}; style-blind: {blind}.")
        click.echo("The categories are the preferred spellings; for verdict_kappa, first candidate accepted or not.")
