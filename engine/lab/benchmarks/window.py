"""How soon the window appears, and how soon it answers a key."""

import json
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import click

from naqhara.engine.cli.console import print_table
from naqhara.engine.lab.harness.staff_sheets import write_staff
from naqhara.engine.lab.harness.timing import time_process
from naqhara.engine.project.importing import import_into
from naqhara.engine.tables.lists import read_list

_STOPWATCH = (sys.executable, "-m", "naqhara.gui.lab.stopwatch")


@click.command()
@click.option("--rows", type=click.IntRange(1000), multiple=True, default=(1000, 1_000_000), help="A size of list.")
@click.option("--presses", type=click.IntRange(2, 1000), default=500, help="For each size.")
@click.option("--starts", type=click.IntRange(1), default=15, help="Of each kind of window.")
def command(rows: tuple[int, ...], presses: int, starts: int) -> None:
    """Time the window's start, and a key press until the next name is painted with its heatmap."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        kinds = {"bare": "A bare PySide6 window", "naqhara": "Naqhara"}
        times = [[time_process([*_STOPWATCH, kind, folder]).seconds for kind in kinds] for _ in range(starts)]
        medians = [median(each) for each in zip(*times, strict=True)]
        print_table(
            [
                {"start": label, "seconds": seconds, "ratio": seconds / medians[0]}
                for label, seconds in zip(kinds.values(), medians, strict=True)
            ]
        )
        click.echo()
        spreads = [quantiles(_delays(folder, size, presses), n=100, method="inclusive") for size in rows]
        print_table(
            [
                {"rows": size, "median ms": spread[49], "p99 ms": spread[98], "p99 ratio": spread[98] / spreads[0][98]}
                for size, spread in zip(rows, spreads, strict=True)
            ]
        )


def _delays(folder: Path, rows: int, presses: int) -> list[float]:
    source, project, output = (folder / f"{rows}.{suffix}" for suffix in ("csv", "naqhara", "json"))
    write_staff(source, rows)
    import_into(project, read_list(source))
    time_process([*_STOPWATCH, "naqhara", folder, project, str(presses)], output=output)
    return [1000 * seconds for seconds in json.loads(output.read_text(encoding="utf-8"))]
