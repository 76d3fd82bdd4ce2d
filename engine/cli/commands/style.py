"""`naqhara-cli style`."""

from dataclasses import asdict, replace
from typing import Any

import click

from naqhara.engine.cli.console import print_json
from naqhara.engine.cli.project_options import OpenProject, format_option, pass_project, reviewer_option
from naqhara.engine.cli.spelling_options import style_options
from naqhara.engine.text.cleaning import clean


@click.command()
@pass_project
@style_options
@click.option("--son-of", metavar="WORD", help="For S/O.")
@click.option("--daughter-of", metavar="WORD", help="For D/O.")
@click.option("--wife-of", metavar="WORD", help="For W/O.")
@click.option(
    "--restyle", is_flag=True, help="Give the style's article to the confirmed parts too, as one step of undo."
)
@reviewer_option
@format_option
def command(project: OpenProject, output: str, restyle: bool, restyled: dict[str, Any], **words: str | None) -> None:
    """Show or change the house style. Candidates follow it; decisions stay as they are."""
    from naqhara.engine.project.store import settings

    changes: dict[str, Any] = restyled | {name: clean(word) for name, word in words.items() if word is not None}
    if "" in changes.values():
        raise click.UsageError("A word of the style cannot be empty.")
    style = replace(settings.style(project), **changes)
    if changes:
        settings.set_style(project, style)
    if restyle:
        from naqhara.engine.tables.articles import restyle_articles

        click.echo(f"Restyled parts: {restyle_articles(project):,}.", err=True)
    if output == "json":
        print_json(asdict(style))
    else:
        for name, value in asdict(style).items():
            click.echo(f"{name.replace('_', '-'):<18}{value}")
