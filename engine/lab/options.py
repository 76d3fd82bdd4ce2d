"""The options that the lab's commands share."""

from pathlib import Path

import click

bench_option = click.option(
    "--bench", type=click.Path(file_okay=False, path_type=Path), default="bench", help="The folder of held-out names."
)
