"""`naqhara-cli decide`."""

import click

from naqhara.engine.cli.list_options import print_tsv
from naqhara.engine.cli.project_options import (
    OpenProject,
    chosen_spellings,
    find_item,
    item_arguments,
    pass_project,
    reviewer_option,
)


@click.command()
@pass_project
@item_arguments
@click.argument("spellings", metavar="SPELLING...", nargs=-1, required=True)
@click.option("--note", default="", help="Kept with the decision.")
@click.option("--ambiguous/--unambiguous", default=None, help="Whether each row that holds the part needs a look.")
@reviewer_option
def command(
    project: OpenProject,
    name: str,
    row: bool,
    to: str | None,
    spellings: tuple[str, ...],
    note: str,
    ambiguous: bool | None,
) -> None:
    """Confirm a part's or a row's spellings, the preferred one first.

    A SPELLING may be the number of a part's candidate, as `queue` prints them.
    """
    from naqhara.engine.project import decisions
    from naqhara.engine.project.store import settings
    from naqhara.engine.project.types import PartItem
    from naqhara.engine.text.arabic.checks import check

    item = find_item(project, name, row, to)
    candidates = item.candidates if isinstance(item, PartItem) else ()
    chosen = chosen_spellings(spellings, [each.text for each in candidates], item.direction, "queue")
    decisions.decide(project, item.target, chosen, note=note, ambiguous=ambiguous)
    source = item.text if isinstance(item, PartItem) else item.name
    for finding in check(chosen[0], source, settings.style(project)) if item.direction == "arabic" else ():
        click.echo(f"Check: {finding.message}", err=True)
    print_tsv([source, *chosen])
