"""`naqhara-cli decide`."""

import click

from naqhara.engine.cli.list_options import print_tsv
from naqhara.engine.cli.project_options import (
    OpenProject,
    chosen_spellings,
    find_items,
    item_arguments,
    pass_project,
    reviewer_option,
)
from naqhara.engine.cli.spelling_options import as_language


@click.command()
@pass_project
@item_arguments
@click.argument("spellings", metavar="SPELLING...", nargs=-1, required=True)
@click.option("--all", "everyone", is_flag=True, help="For every bearer of the part, however it is read.")
@click.option("--language", default="", callback=as_language, help="The language to read the part in. It is kept too.")
@click.option("--note", default="", help="Kept with the decision.")
@click.option("--ambiguous/--unambiguous", default=None, help="Whether each row that holds the part needs a look.")
@reviewer_option
def command(
    project: OpenProject,
    name: str,
    row: bool,
    to: str | None,
    spellings: tuple[str, ...],
    country: str,
    everyone: bool,
    language: str,
    note: str,
    ambiguous: bool | None,
) -> None:
    """Confirm a part's or a row's spellings, the preferred one first.

    A part is decided for the bearers of --country. Without that, it is decided for the item that has most rows, and for
    the others only where their first candidate is the same. A SPELLING may be the number of a part's candidate, as
    `queue` prints them.
    """
    from naqhara.engine.project import decisions, proposal_cache
    from naqhara.engine.project.store import settings
    from naqhara.engine.project.types import PartItem
    from naqhara.engine.text.arabic.checks import check

    if (row and (everyone or language)) or (everyone and country):
        raise click.UsageError("--all and --language are for a part, and --all is for every --country.")
    found = find_items(project, name, row, to, country)
    if proposal_cache.tell_apart(project, [each for each in found if isinstance(each, PartItem)]):
        found = find_items(project, name, row, to, country)
    item, *others = found
    also = [each for each in others if everyone or country or each.spelling == item.spelling]
    candidates = item.offers if isinstance(item, PartItem) else ()
    chosen = chosen_spellings(spellings, [each.text for each in candidates], item.direction, "queue")
    targets = [each.target for each in also]
    decisions.decide(project, item.target, chosen, language=language, note=note, ambiguous=ambiguous, also=targets)
    for part in (each for each in others if isinstance(each, PartItem) and each not in also and each.rows):
        countries = " ".join(each or "no nationality" for each in part.countries)
        click.echo(
            f"Left as {part.spelling} ({part.status}) for {countries}. Use --country or --all for those.", err=True
        )
    source = item.text if isinstance(item, PartItem) else item.name
    for finding in check(chosen[0], source, settings.style(project)) if item.direction == "arabic" else ():
        click.echo(f"Check: {finding.message}", err=True)
    print_tsv([source, *chosen])
