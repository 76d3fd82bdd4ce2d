"""`naqhara-cli retrain`."""

import json
from typing import Any

import click

from naqhara.engine.cli.console import print_json, progress_bar
from naqhara.engine.cli.project_options import OpenProject, direction_of, direction_option, format_option, pass_project
from naqhara.engine.cli.spelling_options import device_option

_VERDICTS = {
    "better": "Adopted the new model {model}: it is better on gold that it did not learn from, and forgot little.",
    "no better": "Kept the model in use: the new one is no better on gold that it did not learn from.",
    "forgetful": "Kept the model in use: the new one lost more than a point on general names.",
}


@click.command()
@pass_project
@direction_option
@click.option("--roll-back", is_flag=True, help="Train nothing: go back to the model that was in use before.")
@click.option("--steps", type=click.IntRange(5, 100_000), help="By default 200, and one more for every two parts.")
@device_option
@format_option
def command(project: OpenProject, to: str | None, roll_back: bool, steps: int | None, device: str, output: str) -> None:
    """Learn from the project's gold, and adopt the result if it is better.

    With --format json, progress goes to standard error as lines of JSON.
    """
    from naqhara.engine.project import models

    with progress_bar("Retraining") as progress:
        direction = direction_of(project, to)
        if roll_back:
            model = models.roll_back(project, direction)
            said = f"The model {model} is in use again." if model else "The shipped model is in use again."
            click.echo(json.dumps({"model": model}) if output == "json" else said)
            return
        from naqhara.engine.retraining.projects import retrain

        def watch(done: int, total: int, loss: float) -> None:
            if output == "json":
                click.echo(json.dumps({"step": done, "steps": total, "loss": loss}), err=True)
            else:
                progress(done, total)

        report = retrain(project, direction, device, steps, watch)
    if output == "json":
        print_json(report)
    else:
        click.echo("\n".join(_lines(report)))


def _lines(report: dict[str, Any]) -> list[str]:
    old, new = report["old"], report["new"]
    lines = [
        _VERDICTS[report["outcome"]].format(**report),
        f"Learned from {report['learned']:,} parts. First candidate right, before and after:",
        f"  {report['held_out']:,} held-out parts: {old['gold']:.1%} → {new['gold']:.1%}",
        f"  {report['general_names']:,} general names: {old['general']:.1%} → {new['general']:.1%}",
    ]
    habit = "Habit, in {corrections} corrections: {before}[{letter}]{after} is {written}"
    lines += [habit.format(**each, written=each["new"] or "not written") for each in report["habits"]]
    return lines + [report["notice"]] * bool(report["notice"])
