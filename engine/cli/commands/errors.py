"""`naqhara-cli errors`."""

from typing import Any

import click

from naqhara.engine.cli.console import print_json, print_table, progress_bar
from naqhara.engine.cli.project_options import OpenProject, direction_of, direction_option, format_option, pass_project


@click.command()
@pass_project
@click.option("--top", type=click.IntRange(1), default=20, help="How many confusions to show.")
@direction_option
@format_option
def command(project: OpenProject, top: int, to: str | None, output: str) -> None:
    """Show how often reviewers agreed with each model, and in each language, and the commonest confusions."""
    from naqhara.engine.analysis import model_errors
    from naqhara.engine.project import gold, proposal_cache

    with progress_bar("Analysing") as progress:
        direction = direction_of(project, to)
        pairs = gold.training_parts(project, direction)
        models, confusions, languages = model_errors.analyse(
            pairs, proposal_cache.proposer(project, direction), progress
        )
    agreements = [each._asdict() for each in models]
    shown = sorted(confusions, key=lambda each: (-len(each.keys), -each.rows))[:top]
    common: list[dict[str, Any]] = [
        {"language": each.language, **each.difference._asdict(), "cause": each.cause}
        | {"parts": len(each.keys), "rows": each.rows, "names": each.keys}
        for each in confusions
        if each in shown
    ]
    if output == "json":
        print_json({"models": agreements, "languages": [each._asdict() for each in languages], "confusions": common})
    elif not models:
        click.echo("No part has been confirmed yet.")
    else:
        asked = {True: "asked just now", False: "on show to the reviewer"}
        print_table(
            [
                {
                    "model": each.model,
                    "candidates": asked[each.afterwards],
                    "parts": each.parts,
                    "top-1": each.top1,
                    "top-5": each.top5,
                }
                for each in models
            ]
        )
        click.echo()
        print_table([{"language": each.language, "parts": each.parts, "top-1": each.top1} for each in languages])
        click.echo()
        print_table(
            [
                {key: value for key, value in each.items() if key != "misheard"}
                | {"names": ", ".join(each["names"][:5])}
                for each in common
            ]
        )
