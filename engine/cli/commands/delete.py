"""`naqhara-cli delete`."""

import click

from naqhara.engine.cli.project_options import OpenProject, pass_project


@click.command()
@pass_project
@click.argument("list_id", metavar="LIST", type=int)
@click.option("--yes", is_flag=True, help="Do not ask.")
def command(project: OpenProject, list_id: int, yes: bool) -> None:
    """Erase a list from the project file, for good. LIST is its id, as `lists` prints it."""
    from naqhara.engine.project import erasing, lists

    if list_id == erasing.MERGED:
        title = "the names merged from other projects"
        what = f"{len(erasing.merged_names(project)):,} full names with their decisions"
    else:
        info = lists.find(project, list_id)
        title, what = info.title, f"its {info.rows:,} rows, their own decisions, its joined names and its notes"
    click.echo(f"This erases {title} from the file: {what}. Decisions on parts stay. It cannot be undone.", err=True)
    for backup in erasing.backups_holding(project, list_id):
        click.echo(f"The backup {backup} still holds it.", err=True)
    if yes or click.confirm("Delete it?", abort=True, err=True):
        erasing.delete_list(project, list_id)
    click.echo(f"Deleted {title}.")
