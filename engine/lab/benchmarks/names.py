"""`naqhara-cli benchmark names`."""

from pathlib import Path

import click

from naqhara.engine.cli.console import print_table
from naqhara.engine.evaluation.metrics import within
from naqhara.engine.lab.options import bench_option
from naqhara.engine.languages.table import LANGUAGES


@click.command()
@click.option("--corpora", type=click.Path(file_okay=False, path_type=Path), default="corpora")
@bench_option
@click.option("--plot", type=click.Path(dir_okay=False, path_type=Path), help="Write the reliability plot here.")
def command(corpora: Path, bench: Path, plot: Path | None) -> None:
    """The shipped pipeline's accuracy and calibration on unseen, everyday and full names, and by language."""
    from naqhara.engine.files import atomic_write
    from naqhara.engine.lab.harness.name_trials import trials, trials_by_country
    from naqhara.engine.lab.harness.plots import line_plot

    by_country = trials_by_country(bench)
    results = [*by_country, *trials(corpora, bench)]
    print_table([result.row() for result in results])
    real, labelled, _ = (result.by_language() for result in by_country)
    click.echo()
    print_table(
        [
            {
                "language": LANGUAGES[name].name,
                **_cells("real", real.get(name, [])),
                **_cells("model-labelled", labelled.get(name, [])),
            }
            for name in sorted((real.keys() | labelled.keys()) - {""})
        ]
    )
    if plot:
        curves = {result.curve: result.calibration.points for result in results if result.curve}
        drawing = line_plot(
            {**curves, "exact": [(0, 0), (1, 1)]},
            title="Reliability of the first candidate's score",
            x_label="Mean score",
            y_label="Share that matched the reference",
            x_range=(0, 1),
            y_range=(0, 1),
            dashed=["exact"],
        )
        with atomic_write(plot) as draft:
            draft.write_text(drawing, encoding="utf-8")


def _cells(kind: str, places: list[int]) -> dict[str, object]:
    shares = {f"{kind} top-{top}": within(places, top) if places else "" for top in (1, 5)}
    return {f"{kind} names": len(places), **shares}
