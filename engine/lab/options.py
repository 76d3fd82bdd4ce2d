"""The options that the lab's commands share."""

from pathlib import Path

import click

_FOLDER = click.Path(file_okay=False, path_type=Path)

bench_option = click.option("--bench", type=_FOLDER, default="bench", help="The folder of held-out names.")
corpora_option = click.option("--corpora", type=_FOLDER, default="corpora", help="The folder that `corpus get` filled.")
