"""The command line's use of the glossary that an option or a project names."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from naqhara.engine.cli.console import progress_bar
from naqhara.engine.errors import NaqharaError

if TYPE_CHECKING:
    from naqhara.engine.project.handle import Project

_NAMED = 10

glossary_option = click.option(
    "--glossary",
    type=click.Path(path_type=Path),
    help="Lead with this glossary's spellings, in place of the project's.",
)


@contextmanager
def never_stopping() -> Iterator[None]:
    """A glossary that cannot be used gets a warning, and the work on the project goes on."""
    try:
        yield
    except (NaqharaError, OSError) as error:
        click.echo(f"The glossary was passed over, and will catch up later. {error}", err=True)


def exchange(project: "Project") -> None:
    """Let a project and the glossary that it names, if any, learn what is new in the other."""
    from naqhara.engine.glossary.handle import Glossary, named_by

    if path := named_by(project):
        from naqhara.engine.glossary import consulting, flow

        with never_stopping(), Glossary.at(path, project.reviewer, briefly=True) as glossary:
            consulting.consult(project, glossary)
            warn_of(flow.flow(project, glossary).disputes)


def apply_glossary(project: "Project", confirm: bool) -> None:
    """`exchange`, after confirming the glossary's exact hits or else counting them."""
    from naqhara.engine.glossary import consulting, flow
    from naqhara.engine.glossary.handle import Glossary, named_by

    if not (path := named_by(project)):
        return
    with never_stopping(), Glossary.at(path, project.reviewer, briefly=True) as glossary:
        with progress_bar("Consulting the glossary") as progress:
            consulting.consult(project, glossary, progress)
            if confirm:
                parts, rows, left = consulting.confirm_hits(project, glossary, progress)
                counts = {"full names": rows, "left to review since their bearers say them otherwise": left}
                others = "".join(f", {label} {count:,}" for label, count in counts.items() if count)
                click.echo(f"Confirmed from {path.name}: parts {parts:,}{others}.")
            else:
                click.echo(f"Exact hits in {path.name}: parts {consulting.count_hits(project):,}.")
        warn_of(flow.flow(project, glossary).disputes)


def warn_of(disputes: Sequence[str]) -> None:
    if disputes:
        names = ", ".join(disputes[:_NAMED]) + "…" * (len(disputes) > _NAMED)
        click.echo(
            f"Names on which this disagrees with the glossary: {len(disputes):,} ({names}). Both spellings are kept "
            "there, in conflict; `glossary search --disputed` lists them.",
            err=True,
        )
