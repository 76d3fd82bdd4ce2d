"""The options by which every command reads a list, and TSV output that is safe to open in a spreadsheet."""

import functools
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from naqhara.engine.cli.console import progress_bar
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.formulas import guarded
from naqhara.engine.formats.layout import Choices
from naqhara.engine.progress import Progress

_DELIMITERS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|", "none": ""}
_VISUAL = {"logical": False, "visual": True}
_OPTIONS = (
    click.option(
        "--column",
        metavar="C",
        multiple=True,
        help="The name column, by heading, letter or number. Repeat it for given and family names.",
    ),
    click.option("--country-column", metavar="C", help="The nationality column."),
    click.option("--sex-column", metavar="C", help="The column of each person's sex."),
    click.option("--sheet", help="A workbook's sheet or a document's table, by name or number."),
    click.option("--header-row", type=click.IntRange(0), help="The number of the header row, or 0 for none."),
    click.option("--encoding", help="Such as utf-8, utf-16, cp1256, cp1252, cp1254, cp1250 or mac-roman."),
    click.option("--delimiter", type=click.Choice(list(_DELIMITERS)), help="What parts a text file's columns."),
    click.option(
        "--arabic-order",
        type=click.Choice(list(_VISUAL)),
        help="visual repairs Arabic that is stored last letter first, as text copied from a PDF often is.",
    ),
)


def list_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Give a command the options that overrule the guess of a list's layout, gathered as its `choices` parameter."""

    @functools.wraps(command)
    def gathered(*arguments: Any, **options: Any) -> Any:
        choices = Choices(
            progress=_page_bar(),
            tell=lambda finding: click.echo(finding, err=True),
            columns=options.pop("column"),
            delimiter=_DELIMITERS.get(options.pop("delimiter")),
            visual=_VISUAL.get(options.pop("arabic_order")),
            **{name: options.pop(name) for name in ("country_column", "sex_column", "sheet", "header_row", "encoding")},
        )
        return command(*arguments, choices=choices, **options)

    return functools.reduce(lambda decorated, option: option(decorated), reversed(_OPTIONS), gathered)


def out_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Give a command that prints its results an `out` parameter, which names no file that must be kept."""

    @click.option(
        "--out",
        type=click.Path(dir_okay=False, path_type=Path),
        help="Save a copy of the list instead, with the results beside its own columns.",
    )
    @click.option("--overwrite", is_flag=True, help="Replace the --out file if it exists.")
    @functools.wraps(command)
    def checked(*arguments: Any, out: Path | None, overwrite: bool, **options: Any) -> Any:
        if out and out.exists() and not overwrite:
            raise NaqharaError("{} exists. Choose another name, or add --overwrite.", out)
        return command(*arguments, out=out, **options)

    return checked


def _page_bar() -> Progress:
    """A progress bar that appears with a document's first page, and goes with its last."""
    shown = click.get_current_context().with_resource(ExitStack())
    bars: list[Progress] = []

    def report(done: int, total: int) -> None:
        if not bars:
            bars.append(shown.enter_context(progress_bar("Reading pages")))
        bars[0](done, total)
        if done == total:
            shown.close()
            bars.clear()

    return report


def tsv_line(cells: Iterable[object]) -> str:
    """Cells as one line of TSV in which none runs as a formula."""
    return "\t".join([guarded(" ".join(str(cell).replace("\t", " ").splitlines())) for cell in cells])


def print_tsv(cells: Iterable[object]) -> None:
    """Print cells as a line of TSV."""
    click.echo(tsv_line(cells))
