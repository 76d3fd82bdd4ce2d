"""`naqhara-cli retrain`."""

import json
from base64 import b64encode
from pathlib import Path
from typing import Any

import click

from naqhara.engine.cli.console import print_json, progress_bar
from naqhara.engine.cli.project_options import OpenProject, direction_of, direction_option, format_option, pass_project
from naqhara.engine.cli.spelling_options import device_option

_VERDICTS = {
    "better": "Adopted the new model {model}: it is better on gold that it did not learn from.",
    "no better": "Kept the model in use: the new one is no better on gold that it did not learn from.",
}


@click.command()
@pass_project
@direction_option
@click.option("--roll-back", is_flag=True, help="Train nothing: go back to the model that was in use before.")
@click.option(
    "--glossary", type=click.Path(path_type=Path), help="Learn from this glossary too, in place of the project's."
)
@click.option("--offer", is_flag=True, hidden=True, help="Print the model with the report, for the window to adopt.")
@device_option
@format_option
def command(
    project: OpenProject, to: str | None, roll_back: bool, glossary: Path | None, offer: bool, device: str, output: str
) -> None:
    """Learn from the project's gold and glossary, and adopt the result if it is better.

    With --format json, progress goes to standard error as lines of JSON.
    """
    from naqhara.engine.project import models

    with progress_bar("Retraining") as bar:
        direction = direction_of(project, to)
        if roll_back:
            model = models.roll_back(project, direction)
            said = f"The model {model} is in use again." if model else "The shipped model is in use again."
            click.echo(json.dumps({"model": model}) if output == "json" else said)
            return
        from naqhara.engine.retraining.projects import retrain, retrained

        def log(done: int, total: int) -> None:
            click.echo(json.dumps({"step": done, "steps": total}), err=True)

        if offer:
            report, weights = retrained(project, direction, device, log, glossary)
            click.echo(json.dumps([report, b64encode(weights).decode()]))
            return
        report = retrain(project, direction, device, log if output == "json" else bar, glossary)
    if output == "json":
        print_json(report)
    else:
        click.echo("\n".join(_lines(report)))


def _lines(report: dict[str, Any]) -> list[str]:
    from naqhara.engine.retraining.reports import told

    return [_VERDICTS[report["outcome"]].format(**report), *map(str, told(report)), *filter(None, [report["notice"]])]
