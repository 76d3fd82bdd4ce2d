"""`naqhara-cli regroup`."""

import click

from naqhara.engine.cli.list_options import print_tsv
from naqhara.engine.cli.project_options import OpenProject, direction_option, find_parts, pass_project, reviewer_option


@click.command()
@pass_project
@click.argument("name", metavar="PART")
@click.option("--join", "following", metavar="PART", help="Make one part of the two wherever this follows it.")
@click.option("--into", "pieces", metavar="PIECE", multiple=True, help="Split it. Give this once for each piece.")
@direction_option
@reviewer_option
def command(project: OpenProject, name: str, following: str | None, pieces: tuple[str, ...], to: str | None) -> None:
    """Join two parts, or split one, where the guess was wrong."""
    from naqhara.engine.project import items
    from naqhara.engine.review import regrouping

    if bool(following) == bool(pieces):
        raise click.UsageError("Give either --join or --into.")
    part = find_parts(project, name, to)[0]
    if following:
        made = [regrouping.join(project, part.id, find_parts(project, following, part.direction)[0].id)]
    else:
        made = regrouping.split(project, part.id, pieces)
    for part in items.parts(project, made):
        print_tsv([part.text, sum(each.rows for each in items.find_parts(project, part.key, part.direction))])
