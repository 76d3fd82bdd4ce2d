"""`naqhara-cli train`."""

import gc
from pathlib import Path

import click

from naqhara.engine.cli.spelling_options import device_option

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("recipe")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), required=True, help="The run's folder.")
@click.option("--corpora", type=FOLDER, help="The folder that `corpus get` filled.")
@click.option("--bench", type=FOLDER, help="The folder of held-out names, which are not learned.")
@click.option("--pairs", type=FILE, help="Any two-column file, for the `pairs` recipe.")
@click.option("--dev", type=FILE, help="Pairs to select on; by default 3% of --pairs.")
@click.option("--network", "networks", multiple=True, help="Train only this network of the recipe.")
@click.option("--steps", type=click.IntRange(min=5), help="Train every network for this many steps instead.")
@device_option
def command(
    recipe: str,
    out: Path,
    corpora: Path | None,
    bench: Path | None,
    pairs: Path | None,
    dev: Path | None,
    networks: tuple[str, ...],
    steps: int | None,
    device: str,
) -> None:
    """Train the networks of RECIPE, a shipped recipe's name or a TOML file. Run it again to resume."""
    from tqdm import tqdm

    from naqhara.engine.lab.corpora.unseen import Excluded
    from naqhara.engine.lab.recipes.recipe import read_recipe
    from naqhara.engine.lab.recipes.running import RecipeRun
    from naqhara.engine.lab.recipes.training_data import TrainingData, WikidataOnly

    plan = read_recipe(recipe)
    material = None
    if corpora:
        kind = TrainingData if plan.corpora == "all" else WikidataOnly
        material = kind(corpora, Excluded.read(bench) if bench else Excluded())
    bars = {}

    def report(label: str, done: int, total: int, remark: str) -> None:
        if label not in bars:
            bars[label] = tqdm(desc=label, total=total, mininterval=2, position=0, disable=None)
        bars[label].set_postfix_str(remark, refresh=False)
        bars[label].update(done - bars[label].n)
        if done == total:
            bars.pop(label).close()
            click.echo(f"Finished {label}. {remark}".strip(), err=True)

    run = RecipeRun(plan.shortened(steps) if steps else plan, out, device, report, material, pairs, dev)
    # Millions of examples hold no cycles, and looking for some would take longer than making them.
    gc.disable()
    try:
        for path in run.make(networks):
            click.echo(path)
    finally:
        gc.enable()
