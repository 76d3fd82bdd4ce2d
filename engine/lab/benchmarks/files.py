"""How the time to import and export a list grows with its length."""

import csv
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from xlsxwriter import Workbook

from naqhara.engine.cli.console import print_table
from naqhara.engine.lab.harness.staff_sheets import write_staff
from naqhara.engine.lab.harness.timing import CLI, Timing, growth, time_process
from naqhara.engine.project import decisions, items
from naqhara.engine.project.handle import Project


@click.command()
@click.option("--rows", type=click.IntRange(10), default=200_000, help="The longer list; the shorter has a tenth.")
def command(rows: int) -> None:
    """Import and export two lists as CSV and as xlsx, and compare their processor time."""
    print_table(growth((rows // 10, rows), _timings(rows // 10), _timings(rows)))


def _timings(rows: int) -> dict[str, Timing]:

    timings = {}
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with write_staff(folder / "in.csv", rows).open(encoding="utf-8") as text, Workbook(folder / "in.xlsx") as book:
            sheet = book.add_worksheet()
            for index, row in enumerate(csv.reader(text)):
                sheet.write_row(index, 0, row)
        for kind, exports in (("csv", ("csv", "xlsx")), ("xlsx", ("xlsx",))):
            project = folder / f"{kind}.naqhara"
            timings[f"import {kind}"] = time_process([*CLI, "import", project, folder / f"in.{kind}"])
            _decide_everything(project)
            for out in exports:
                timings[f"export {kind} as {out}"] = time_process(
                    [*CLI, "export", project, folder / f"out.{out}", "--what", "sheet", "--reviewed-only"]
                )
    return timings


def _decide_everything(path: Path) -> None:
    """So that every row is written with a spelling, and no time goes to the model."""
    with Project.open(path) as project:
        decisions.decide_parts(project, {part.id: ["سالم"] for part in items.all_parts(project)})
