"""`naqhara-cli delete`."""

import click

from naqhara.engine.cli.glossary_options import exchange, never_stopping
from naqhara.engine.cli.project_options import OpenProject, pass_project


@click.command()
@pass_project
@click.argument("list_id", metavar="LIST", type=int)
@click.option("--yes", is_flag=True, help="Do not ask.")
@click.option("--from-glossary", is_flag=True, help="Also erase the glossary's parts that came from this list alone.")
def command(project: OpenProject, list_id: int, yes: bool, from_glossary: bool) -> None:
    """Erase a list from the project file, for good. LIST is its id, as `lists` prints it."""
    from naqhara.engine.glossary import flow
    from naqhara.engine.glossary.handle import Glossary, named_by
    from naqhara.engine.project import erasing, lists
    from naqhara.engine.project.questions import other_lists

    others = other_lists.all_of(project)
    if list_id == erasing.MERGED:
        title = "the names merged from other projects"
        what = f"{len(erasing.merged_names(project)):,} full names with their decisions"
    elif compared := [each for each in others if each.id == list_id]:
        title, what = compared[0].title, f"its {compared[0].rows:,} rows and the decisions on its matches"
    else:
        info = lists.find(project, list_id)
        title, what = info.title, f"its {info.rows:,} rows, their own decisions, its joined names and its notes"
    click.echo(f"This erases {title} from the file: {what}. Decisions on parts stay. It cannot be undone.", err=True)
    for other in (each for each in others if each.list_id == list_id):
        click.echo(f"{other.title}, which it was compared with, is erased too.", err=True)
    for backup in erasing.backups_holding(project, list_id):
        click.echo(f"The backup {backup} still holds it.", err=True)
    exchange(project)
    alone = []
    if (path := named_by(project)) and not from_glossary:
        with never_stopping(), Glossary.at(path, briefly=True) as glossary:
            alone = flow.from_list_alone(project, glossary, list_id)
    if not yes:
        click.confirm("Delete it?", abort=True, err=True)
    if alone and yes:
        click.echo(f"Parts that came from it alone, and stay in the glossary: {len(alone):,}.", err=True)
    elif alone:
        from_glossary = click.confirm(
            f"Also take the {len(alone):,} parts that came from it alone out of the glossary?", err=True
        )
    (flow if from_glossary else erasing).delete_list(project, list_id)
    click.echo(f"Deleted {title}.")
