"""Scaling: the time and memory that ten times the rows take."""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from naqhara.engine.cli.console import print_table
from naqhara.engine.formats.rows import Status
from naqhara.engine.lab.harness.staff_sheets import write_staff
from naqhara.engine.lab.harness.timing import CLI, Timing, growth, time_process
from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.project import decisions, items, queue
from naqhara.engine.project.handle import Project
from naqhara.engine.project.types import Order, Selection

_DECIDED = 2000
_PAGES = 500
_PAGE = 30


@click.command()
@click.option("--rows", type=click.IntRange(1000), nargs=2, default=(100_000, 1_000_000), help="The two sizes.")
def command(rows: tuple[int, int]) -> None:
    """Import, scroll, filter, search and export two CSV lists, and compare their processor time."""
    with TemporaryDirectory() as folder:
        small, large = (_measure(Path(folder), size) for size in rows)
    print_table(growth(rows, small, large))


def _measure(folder: Path, rows: int) -> dict[str, Timing]:
    sheet, project, output = (folder / f"{rows}.{suffix}" for suffix in ("csv", "naqhara", "json"))
    timings = {"import": time_process([*CLI, "import", project, write_staff(sheet, rows)])}
    browsing = time_process([sys.executable, "-m", __name__, project], output=output)
    for work, seconds in json.loads(output.read_text(encoding="utf-8")).items():
        timings[work] = browsing._replace(cpu_seconds=seconds)
    timings["export the sheet"] = time_process(
        [*CLI, "export", project, folder / "out.csv", "--what", "sheet", "--reviewed-only"]
    )
    timings["export gold"] = time_process([*CLI, "export", project, folder / "gold.csv"])
    header, *lines = sheet.read_text(encoding="utf-8").splitlines(keepends=True)
    sheet.write_text(header + "".join(reversed(lines)), encoding="utf-8")
    timings["import it again, re-sorted"] = time_process([*CLI, "import", project, sheet])
    return timings


def _browse(path: Path) -> dict[str, float]:
    """What the window asks of the engine, once the commonest parts are decided."""
    with Project.open(path) as project:
        commonest = items.parts(project, queue.part_ids(project, Selection())[:_DECIDED])
        attested = {part.id: list(shipped_lexicon().arabic(part.key))[:1] for part in commonest}
        decisions.decide_parts(project, {part: spellings for part, spellings in attested.items() if spellings})
        project.cache.clear()
        ids: list[int] = []

        def open_queues() -> None:
            queue.counts(project)
            queue.part_ids(project, Selection())
            ids.extend(queue.row_ids(project, Selection()))

        def scroll() -> None:
            for start in range(0, len(ids), len(ids) // _PAGES):
                items.rows(project, ids[start : start + _PAGE])

        def select(*selections: Selection) -> Callable[[], object]:
            return lambda: [len(queue.row_ids(project, selection)) for selection in selections]

        works = {
            "list both queues": open_queues,
            f"scroll to {_PAGES} places": scroll,
            "filter by status, then by flag": select(
                Selection(statuses=frozenset({Status.UNREVIEWED})), Selection(flag="any")
            ),
            "search in both scripts": select(Selection(search="muhamad ali"), Selection(search="احمد")),
            "sort by name": select(Selection(order=Order.ALPHABETICAL)),
        }
        seconds = {}
        for name, work in works.items():
            start = time.process_time()
            work()
            seconds[name] = time.process_time() - start
    return seconds


if __name__ == "__main__":
    print(json.dumps(_browse(Path(sys.argv[1]))))
