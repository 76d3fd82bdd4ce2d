"""The arguments that commands on a project share."""

import functools
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

import click

from naqhara.engine.candidates import Direction
from naqhara.engine.cli.glossary_options import exchange
from naqhara.engine.cli.spelling_options import as_country
from naqhara.engine.errors import NaqharaError

if TYPE_CHECKING:
    from naqhara.engine.project.handle import Project
    from naqhara.engine.project.types import PartItem, RowItem

OpenProject: TypeAlias = "Project"
"""For annotations. Importing the store itself would double the time that --help takes."""

project_argument = click.argument("path", metavar="PROJECT", type=click.Path(path_type=Path))
reviewer_option = click.option(
    "--reviewer",
    metavar="WHO",
    default="",
    envvar="NAQHARA_REVIEWER",
    show_envvar=True,
    help="The name that decisions carry. By default, the reviewer whose share this is, or else your login name.",
)
format_option = click.option("--format", "output", type=click.Choice(["text", "json"]), default="text")
bearers_option = click.option(
    "--country", default="", callback=as_country, help="Only for the bearers of this nationality, as a name or a code."
)
direction_option = click.option(
    "--to",
    type=click.Choice([direction.value for direction in Direction]),
    help="The script that the parts are spelled into. By default, that of the latest list.",
)


def pass_project(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the PROJECT argument, and call it with that project, open under the name of any --reviewer.

    What it decides flows into the glossary that the project names.
    """

    @project_argument
    @functools.wraps(command)
    def opened(path: Path, reviewer: str = "", **options: Any) -> None:
        from naqhara.engine.project.handle import Project

        with Project.open(path, reviewer) as project:
            # Candidates keep the numbers that `queue` printed until the command that follows it has used them.
            shows_candidates = click.get_current_context().info_name in ("queue", "export", "split")
            if shows_candidates:
                exchange(project)
            command(project, **options)
            if not shows_candidates:
                exchange(project)

    return opened


def item_arguments(command: Callable[..., Any]) -> Callable[..., Any]:
    """The name of a part or, with --row, of a row: `find_items` takes these."""
    row = click.option("--row", is_flag=True, help="NAME is a full name, or a row's id as `queue --rows` prints it.")
    return click.argument("name")(row(bearers_option(direction_option(command))))


def direction_of(project: OpenProject, to: str | None) -> Direction:
    from naqhara.engine.project import lists

    return Direction(to or next((info.direction for info in reversed(lists.all_lists(project))), Direction.TO_ARABIC))


def find_parts(project: OpenProject, name: str, to: str | None, country: str = "") -> "list[PartItem]":
    """A part's items, largest first; with a `country`, as far as that country's bearers go."""
    from naqhara.engine.project import items

    first = direction_of(project, to)
    found = (items.find_parts(project, name, direction) for direction in ([first] if to else [first, *Direction]))
    if not (parts := next(filter(None, found), None)):
        raise NaqharaError("{} has no part {!r}. For a full name, add --row.", project.path.name, name)
    if not country:
        return parts
    theirs = [[group for group in part.bearers if group.country == country] for part in parts]
    if not any(theirs):
        known = sorted({each for part in parts for each in part.countries if each})
        raise NaqharaError(
            "No {!r} has the nationality {}. Its bearers have: {}.", name, country, " ".join(known) or "none"
        )
    narrowed = (items.parts(project, [groups[0].id])[0].narrowed(groups) for groups in theirs if groups)
    return sorted(narrowed, key=lambda part: -part.rows)


def find_items(
    project: OpenProject, name: str, row: bool, to: str | None, country: str
) -> "Sequence[PartItem | RowItem]":
    """A part's items, or one row."""
    from naqhara.engine.project import items

    if not row:
        return find_parts(project, name, to, country)
    found = items.rows(project, [int(name)]) if name.isdecimal() and len(name) < 19 else items.find_rows(project, name)
    found = [each for each in found if country in ("", each.country)]
    if len(found) > 1:
        raise NaqharaError(
            "Several rows are named {!r}. Give one of their ids: {}.", name, [row.id for row in found[:9]]
        )
    if not found:
        raise NaqharaError("{} has no row {!r}.", project.path.name, name)
    return found


def chosen_spellings(given: Sequence[str], offered: Sequence[str], direction: Direction, listing: str) -> list[str]:
    """Spellings as they were typed, or by their numbers among the `offered` that the command `listing` prints."""
    from naqhara.engine.project.store.resolution import is_spelling
    from naqhara.engine.text.cleaning import clean

    numbered = {str(number): text for number, text in enumerate(offered, 1)}
    for text in given:
        if text not in numbered and text not in offered and not is_spelling(text, direction):
            raise NaqharaError(
                "{!r} is neither a spelling in {} letters nor a number that `naqhara-cli {}` gives for this name.",
                text,
                direction.capitalize(),
                listing,
            )
    return [numbered.get(text) or clean(text) for text in given]
