"""`naqhara-cli benchmark names`."""

from pathlib import Path

import click

from naqhara.engine.cli.console import print_table
from naqhara.engine.lab.options import bench_option


@click.command()
@click.option("--corpora", type=click.Path(file_okay=False, path_type=Path), default="corpora")
@bench_option
@click.option("--plot", type=click.Path(dir_okay=False, path_type=Path), help="Write the reliability plot here.")
def command(corpora: Path, bench: Path, plot: Path | None) -> None:
    """The shipped pipeline's accuracy and calibration on everyday, full and unseen names."""
    from naqhara.engine.files import atomic_write
    from naqhara.engine.lab.harness.name_trials import trials
    from naqhara.engine.lab.harness.plots import line_plot

    results = list(trials(corpora, bench))
    print_table([result.row() for result in results])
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
