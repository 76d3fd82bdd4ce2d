"""`naqhara-cli glossary`."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from naqhara.engine.candidates import Direction
from naqhara.engine.cli.console import progress_bar
from naqhara.engine.cli.glossary_options import apply_glossary, warn_of
from naqhara.engine.cli.list_options import print_tsv
from naqhara.engine.cli.project_options import bearers_option, project_argument, reviewer_option
from naqhara.engine.cli.spelling_options import direction_option
from naqhara.engine.errors import NaqharaError

if TYPE_CHECKING:
    from naqhara.engine.glossary.handle import Glossary

_glossary_argument = click.argument("glossary", type=click.Path(path_type=Path))


@click.group()
def command() -> None:
    """Keep an office's approved spellings across projects."""


@command.command()
@_glossary_argument
@click.argument("file")
@direction_option
@reviewer_option
def add(glossary: Path, file: str, direction: Direction | None, reviewer: str) -> None:
    """Add FILE's approved spellings to GLOSSARY, which is made if need be.

    FILE is a project, another glossary, TMX, gold, or a table of names and spellings with any variants, notes, sources
    and nationalities. A spelling that differs from the glossary's overwrites nothing: both stay, in dispute.
    """
    from naqhara.engine.glossary.files import add_file

    with _made_if_missing(glossary, reviewer) as opened, progress_bar("Adding") as progress:
        added = add_file(opened, file, direction, progress)
    counts = {"already known": added.known, "lines that are no approved pair": added.unfit}
    others = "".join(f", {label} {count:,}" for label, count in counts.items() if count)
    click.echo(f"Added to {glossary.name}: entries {added.new:,}{others}.")
    warn_of(added.disputes)


@command.command()
@_glossary_argument
@click.argument("out", type=click.Path(path_type=Path))
@click.option("--to", type=click.Choice([each.value for each in Direction]), help="By default, that of most entries.")
def export(glossary: Path, out: Path, to: str | None) -> None:
    """Write GLOSSARY's entries to OUT: tsv, csv, xlsx, jsonl, tmx or NEWS xml."""
    from naqhara.engine.glossary import files
    from naqhara.engine.glossary.handle import Glossary

    with Glossary.at(glossary) as opened, progress_bar("Exporting") as progress:
        written, _, others = files.export(opened, out, Direction(to) if to else None, progress)
    click.echo(f"Wrote {written:,} entries to {out}.")
    if others:
        click.echo(f"Names that are spelt into the other script: {others:,}. Export those with --to.", err=True)


@command.command()
@_glossary_argument
@click.argument("text", default="")
@click.option("--disputed", is_flag=True, help="Only the names whose entries disagree.")
def search(glossary: Path, text: str, disputed: bool) -> None:
    """Print GLOSSARY's entries, or those whose name or spelling holds TEXT."""
    from naqhara.engine.glossary import entries
    from naqhara.engine.glossary.handle import Glossary

    with Glossary.at(glossary) as opened:
        names = entries.names(opened, text, disputed)
        print_tsv(["name", "spellings", "countries", "status", "reviewer", "note", "source"])
        for group in (group for found in entries.entries_of(opened, names) for group in entries.merged(found)):
            entry = entries.as_one(group)
            status = "conflict" if entry.disputed else "confirmed"
            about = [" ".join(entry.countries), status, entry.reviewer, entry.note, entry.source]
            print_tsv([entry.name, "|".join(entry.spellings), *about])


@command.command("set")
@_glossary_argument
@click.argument("name")
@click.argument("spellings", metavar="[SPELLING]...", nargs=-1)
@bearers_option
@click.option("--note", default="", help="Shown with the spelling.")
@click.option("--remove", is_flag=True, help="Take the name's entries out, and put none in their place.")
@reviewer_option
def set_entry(
    glossary: Path, name: str, spellings: tuple[str, ...], country: str, note: str, remove: bool, reviewer: str
) -> None:
    """Give NAME these spellings in place of all that GLOSSARY has for it. This also settles a dispute."""
    from naqhara.engine.glossary import editing
    from naqhara.engine.glossary.entries import Entry
    from naqhara.engine.text.scripts import direction_from, script_of

    if remove == bool(spellings):
        raise click.UsageError("Give either spellings or --remove.")
    entry = Entry(name, spellings, direction_from(script_of(name)), (f"{country}/",) if country else (), note=note)
    with _made_if_missing(glossary, reviewer) as opened:
        if not (old := editing.replaced_by(opened, entry)) and remove:
            raise NaqharaError("{} has no entry for {!r}.", glossary.name, name)
        editing.replace(opened, old, None if remove else entry)
    print_tsv([name, *spellings])


@command.command()
@_glossary_argument
@project_argument
@click.option("--confirm/--no-confirm", default=True, help="Confirm the exact hits, as one step of undo.")
@reviewer_option
def use(glossary: Path, path: Path, confirm: bool, reviewer: str) -> None:
    """Let PROJECT name GLOSSARY, which is made if need be, and confirm its exact hits."""
    from naqhara.engine.glossary.handle import name_in
    from naqhara.engine.project.handle import Project

    with Project.open(path, reviewer) as project:
        with _made_if_missing(glossary, reviewer):
            name_in(project, glossary)
        apply_glossary(project, confirm)


@contextmanager
def _made_if_missing(path: Path, reviewer: str) -> "Iterator[Glossary]":
    """A glossary that a failed command has made is not left behind."""
    from naqhara.engine.glossary.entries import has_any
    from naqhara.engine.glossary.handle import Glossary

    is_new = not path.exists()
    with Glossary.at(path, reviewer, create=True) as glossary:
        try:
            yield glossary
        except BaseException:
            with suppress(NaqharaError, OSError):
                if is_new and not has_any(glossary):
                    glossary.close()
                    path.unlink()
            raise
