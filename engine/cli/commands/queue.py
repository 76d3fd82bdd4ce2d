"""`naqhara-cli queue`."""

from typing import Any

import click

from naqhara.engine.candidates import Source
from naqhara.engine.cli.console import print_json, progress_bar
from naqhara.engine.cli.list_options import print_tsv
from naqhara.engine.cli.project_options import OpenProject, direction_of, direction_option, format_option, pass_project
from naqhara.engine.formats.rows import Status
from naqhara.engine.project.types import (
    DOUBTFUL_MATCH,
    DOUBTFUL_READING,
    DUPLICATE,
    RECUT,
    Order,
    PartItem,
    RowItem,
    Selection,
)
from naqhara.engine.text.parts import NameFlag

_PART_HEADINGS = ("part", "rows", "status", "decided", "note", "candidates")
_ROW_HEADINGS = ("id", "name", "spelling", "status", "reviewer", "flags", "note")
_STATUSES = {status.replace(" ", "-"): status for status in Status}
_FLAGS = [
    "any",
    "flagged",
    "skipped",
    "ambiguous",
    DUPLICATE,
    DOUBTFUL_MATCH,
    DOUBTFUL_READING,
    RECUT,
    *map(str, NameFlag),
]


@click.command()
@pass_project
@click.option("--rows", "by_row", is_flag=True, help="List full names instead of parts.")
@click.option("--order", type=click.Choice(list(map(str, Order))), default=Order.IMPACT.value)
@click.option("--status", multiple=True, type=click.Choice(list(_STATUSES)), help="May be repeated.")
@click.option("--flag", type=click.Choice(_FLAGS))
@click.option("--source", type=click.Choice(list(map(str, Source))), help="Where the first candidate came from.")
@click.option("--confidence", nargs=2, type=click.FloatRange(0, 1), default=(0, 1), metavar="LOW HIGH")
@click.option("--search", default="", help="Text in either script, or an ID.")
@click.option("--list", "list_id", type=int, help="One list's id, as `lists` prints it.")
@click.option("--limit", type=click.IntRange(0), default=20, help="0 for all.")
@direction_option
@format_option
def command(project: OpenProject, by_row: bool, limit: int, to: str | None, output: str, **filters: Any) -> None:
    """List parts with their candidates, or rows with their spellings.

    A part that its bearers say in several ways has a line for each, and in text its note says for whom.
    """
    from naqhara.engine.project import items, proposal_cache, queue

    selection = Selection(
        direction_of(project, to),
        Order(filters["order"]),
        frozenset(_STATUSES[name] for name in filters["status"] or _STATUSES),
        filters["flag"] or "",
        filters["source"] and Source(filters["source"]),
        filters["confidence"],
        filters["search"],
        filters["list_id"],
    )
    if proposal_cache.missing(project, selection.direction):
        with progress_bar("Proposing") as progress:
            proposal_cache.fill(project, proposal_cache.proposer(project, selection.direction), progress)
    ids = (queue.row_ids if by_row else queue.part_ids)(project, selection)[: limit or None]
    if output == "text":
        print_tsv(_ROW_HEADINGS if by_row else _PART_HEADINGS)
    for start in range(0, len(ids), 1000):
        for item in (items.rows if by_row else items.parts)(project, ids[start : start + 1000]):
            _print(item, output)


def _print(item: PartItem | RowItem, output: str) -> None:
    from naqhara.engine.project.store.resolution import joined

    if isinstance(item, PartItem):
        record: dict[str, Any] = {"name": item.text, "rows": item.rows, "status": item.status}
        record |= {"spellings": item.spellings, "candidates": [each._asdict() for each in item.offers]}
        countries, languages = list(filter(None, item.countries)), item.ask.languages
        record |= {"countries": countries, "language": languages[0] if languages else None}
        whose = f"for {' '.join(countries or languages)}" if item.others else ""
        cells = [item.text, item.rows, item.status, " | ".join(item.spellings), joined([whose, item.note], "; ")]
        cells += [f"{each.text} {each.score:.2f}" for each in item.offers]
    else:
        record = {name: getattr(item, name) for name in ("id", "name", "spelling", "status", "reviewer", "flags")}
        cells = [item.id, item.name, item.spelling, item.status, item.reviewer, " ".join(item.flags), item.note]
    if output == "json":
        print_json(record | {"flagged": item.flagged, "note": item.note})
    else:
        print_tsv(cells)
