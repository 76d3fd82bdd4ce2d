"""`naqhara-cli benchmark pronouncer`."""

from pathlib import Path

import click

from naqhara.engine.baselines.arrays import save_arrays
from naqhara.engine.baselines.cascade import learn_pronouncer, sound_pairs
from naqhara.engine.cli.console import print_table, progress_bar
from naqhara.engine.evaluation.metrics import measure
from naqhara.engine.lab.corpora.unseen import Excluded
from naqhara.engine.lab.options import bench_option
from naqhara.engine.model.pronunciations import cmudict_entries


@click.command()
@bench_option
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="Save the model, as data/pronouncer.npz.")
def command(bench: Path, out: Path | None) -> None:
    """Train the cascade's letter-to-sound model on CMUdict, and measure it on the held-out names that CMUdict has."""
    excluded, pairs = Excluded.read(bench), sound_pairs(cmudict_entries())
    held_out: dict[str, list[str]] = {}
    for word, sounds in pairs:
        if excluded.has_latin(word):
            held_out.setdefault(word, []).append(sounds)
    with progress_bar("Aligning") as progress:
        pronouncer = learn_pronouncer([pair for pair in pairs if pair[0] not in held_out], progress)
    if out:
        save_arrays(out, pronouncer.arrays)
    heard = [[reading.text for reading in readings] for readings in pronouncer.spell(list(held_out))]
    scores = measure(list(held_out.values()), heard)
    print_table(
        [{"names": len(held_out), "top-1": scores["acc"], "top-5": scores["top5"], "phoneme errors": scores["cer"]}]
    )
