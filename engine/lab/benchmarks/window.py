"""How soon the window appears, and how soon it answers a key."""

import json
import shutil
import sys
from itertools import count, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import click

from naqhara.engine.cli.console import print_table
from naqhara.engine.glossary.editing import add, keyed
from naqhara.engine.glossary.entries import Entry
from naqhara.engine.glossary.handle import Glossary
from naqhara.engine.lab.harness.staff_sheets import write_staff
from naqhara.engine.lab.harness.timing import time_process
from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.project.importing import import_into
from naqhara.engine.tables.lists import read_list

_STOPWATCH = (sys.executable, "-m", "naqhara.gui.lab.stopwatch")


@click.command()
@click.option("--rows", type=click.IntRange(1000), multiple=True, default=(1000, 1_000_000), help="A size of list.")
@click.option("--presses", type=click.IntRange(2, 1000), default=500, help="For each size.")
@click.option("--starts", type=click.IntRange(1), default=15, help="Of each kind of window.")
@click.option("--glossary", "entries", type=click.IntRange(0), default=200_000, help="Entries in a second run's.")
def command(rows: tuple[int, ...], presses: int, starts: int, entries: int) -> None:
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
        glossaries = {0: None, entries: _write_glossary(folder / "full.glossary", entries) if entries else None}
        spreads = {}
        for size in rows:
            import_into(project := folder / f"{size}.naqhara", read_list(write_staff(folder / f"{size}.csv", size)))
            for held, glossary in glossaries.items():
                delays = _delays(folder / f"{size}-{held}", project, glossary, presses)
                spreads[size, held] = quantiles(delays, n=100, method="inclusive")
        print_table(
            [
                {"rows": size, "glossary": held, "median ms": spread[49], "p99 ms": spread[98]}
                | {"p99 ratio": spread[98] / spreads[rows[0], 0][98]}
                for (size, held), spread in spreads.items()
            ]
        )


def _delays(folder: Path, project: Path, glossary: Path | None, presses: int) -> list[float]:
    """The window meets the list and the glossary together for the first time, and so has all its consulting to do."""
    folder.mkdir()
    if glossary:
        shutil.copy(glossary, folder / "Office.glossary")
    output = folder / "delays.json"
    time_process([*_STOPWATCH, "naqhara", folder, shutil.copy(project, folder), str(presses)], output=output)
    return [1000 * seconds for seconds in json.loads(output.read_text(encoding="utf-8"))]


def _write_glossary(path: Path, size: int) -> Path:
    """The lexicon's parts, which are those of the staff sheets, and then longer ones that are made from them."""
    known = {key: spelling for key, spelling, _ in sorted(shipped_lexicon(), key=lambda pair: pair[2])}
    pairs = ((key + "ni" * turn, text + "ني" * turn) for turn in count() for key, text in reversed(known.items()))
    entries = filter(None, (keyed(Entry(key, (text,), note="By the circular")) for key, text in pairs))
    with Glossary.at(path, "Benchmark", create=True) as glossary:
        missing = size
        while missing:
            missing -= add(glossary, islice(entries, missing)).new
    return path
