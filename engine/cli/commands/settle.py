"""`naqhara-cli settle`."""

import click

from naqhara.engine.cli.project_options import (
    OpenProject,
    bearers_option,
    chosen_spellings,
    pass_project,
    reviewer_option,
)
from naqhara.engine.errors import NaqharaError


@click.command()
@pass_project
@click.argument("name")
@click.argument("spellings", metavar="SPELLING...", nargs=-1, required=True)
@click.option("--ambiguous", is_flag=True, help="Different names lie behind this part, so each row needs a look.")
@bearers_option
@reviewer_option
def command(project: OpenProject, name: str, spellings: tuple[str, ...], ambiguous: bool, country: str) -> None:
    """End the conflict over NAME. A SPELLING may be the number of an opinion, as `conflicts` prints it.

    Where a part is in conflict for several groups of bearers, this ends the first, or the one that has --country.
    """
    from naqhara.engine.project import conflicts, decisions
    from naqhara.engine.text.parts import part_of

    with project.writing():
        waiting = conflicts.conflicts(project)
        named = [each for each in waiting if name == each.name or part_of(name, each.direction).key == each.key]
        named = [each for each in named if not country or country in each.countries]
        if not named:
            raise NaqharaError("There is no conflict over {!r}. `naqhara-cli conflicts` lists them.", name)
        opinions = [each.spellings[0] for each in named[0].opinions]
        chosen = chosen_spellings(spellings, opinions, named[0].direction, "conflicts")
        decisions.settle(project, named[0], chosen + named[0].accepted_with(chosen[0]), ambiguous=ambiguous)
        left = len(conflicts.conflicts(project))
    click.echo(f"Conflicts left: {left:,}.")
