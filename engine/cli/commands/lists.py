"""`naqhara-cli lists`."""

import click

from naqhara.engine.cli.console import print_json
from naqhara.engine.cli.list_options import print_tsv
from naqhara.engine.cli.project_options import OpenProject, format_option, pass_project

_FIELDS = ("id", "title", "direction", "rows", "imported")


@click.command()
@pass_project
@click.option("--merged", is_flag=True, help="Print the full names that came by merging and are in no list.")
@format_option
def command(project: OpenProject, merged: bool, output: str) -> None:
    """Show a project's lists: id, title, script spelled into, rows and time of import.

    A list in which another's names were looked up has no script. Full names that came by merging, and are in no list,
    are shown as list 0.
    """
    from naqhara.engine.project import erasing, lists
    from naqhara.engine.project.questions import other_lists

    found, names = lists.all_lists(project), erasing.merged_names(project)
    labels = lists.labels(found)
    records = [{name: getattr(info, name) for name in _FIELDS} | {"title": labels[info.id]} for info in found]
    records += (
        dict(
            zip(
                _FIELDS,
                (each.id, f"{each.title}, compared with list {each.list_id}", "", each.rows, each.imported),
                strict=True,
            )
        )
        for each in other_lists.all_of(project)
    )
    if merged:
        records = [{"name": name} for name in names]
    elif names:
        records.append(
            dict(zip(_FIELDS, (erasing.MERGED, "Names merged from other projects", "", len(names), ""), strict=True))
        )
    if output == "text":
        print_tsv(["name"] if merged else _FIELDS)
    for record in records:
        if output == "json":
            print_json(record)
        else:
            print_tsv(record.values())
