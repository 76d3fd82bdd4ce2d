"""`naqhara-cli experiment`."""

from pathlib import Path

import click

from naqhara.engine.cli.console import print_table, progress_bar
from naqhara.engine.cli.spelling_options import device_option

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.argument("name")
@click.option("--corpora", type=_FOLDER, default="corpora", help="The folder that `corpus get` filled.")
@click.option("--out", type=_FOLDER, default="runs/experiments", help="Where results and checkpoints are kept.")
@device_option
@click.option("--jobs", type=click.IntRange(1), default=1, help="Runs at a time. Several can share one GPU.")
@click.option("--so-far", is_flag=True, help="Train nothing: print the tables from the runs that have finished.")
def command(name: str, corpora: Path, out: Path, device: str, jobs: int, so_far: bool) -> None:
    """Regenerate a paper's table, going on from wherever the last attempt stopped.

    \b
    NAME is a recipe file, or one of:
      tian       Tables 6 and 7 of Tian et al.: does the memory help?
      tian-full  The same at the paper's sizes, for a GPU
      pmi        Their Table 4: each letter's phonemic symbols
      merhav     Merhav and Ash's error rates, in five scripts
      baselines  The lookup table, the n-gram models and the phoneme cascade
    """
    from naqhara.engine.errors import NaqharaError
    from naqhara.engine.lab.experiments.recipes import load_recipe
    from naqhara.engine.lab.experiments.reports import REPORTS, pmi
    from naqhara.engine.lab.experiments.runs import finished, perform_all

    if name == "pmi":
        print_table(pmi())
        return
    recipe = load_recipe(name)
    if recipe.report not in REPORTS:
        raise NaqharaError("A recipe's report is one of: {}.", ", ".join(REPORTS))
    folder = out / recipe.name
    if not so_far:
        with progress_bar(recipe.name) as progress:
            perform_all(recipe.runs, corpora, folder, device, jobs, progress)
    results = [result for run in recipe.runs if (result := finished(run, folder))]
    for title, rows in REPORTS[recipe.report](results):
        if rows:
            click.echo(f"### {title}\n")
            print_table(rows)
            click.echo()
    devices = " and ".join(sorted({result.device for result in results})) or "no device"
    click.echo(f"{len(results)} of {len(recipe.runs)} runs, on {devices}.")
