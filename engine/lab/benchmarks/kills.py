"""Crash safety: whether killing a command at any moment loses anything."""

import random
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from naqhara.engine.cli.console import print_table, progress_bar
from naqhara.engine.errors import NaqharaError
from naqhara.engine.lab.harness.kills import Kill, KillTrial, prepare


@click.command()
@click.option(
    "--kills", type=click.IntRange(0), default=45, help="For each of deciding, importing, merging, exporting."
)
@click.option("--retraining-kills", type=click.IntRange(0), default=20)
@click.option("--rows", type=click.IntRange(100), default=2000)
@click.option("--seed", default=0)
def command(kills: int, retraining_kills: int, rows: int, seed: int) -> None:
    """Kill commands at random moments, and check the project and the export after each."""
    chance, table = random.Random(seed), []
    with TemporaryDirectory() as start, TemporaryDirectory() as scratch:
        for work, commands in prepare(Path(start), rows).items():
            if not (wanted := retraining_kills if work == "retraining" else kills):
                continue
            trial, landed = KillTrial(Path(start), Path(scratch), commands), list[Kill]()
            with progress_bar(work.capitalize()) as progress:
                while len(landed) < wanted:
                    progress(len(landed), wanted)
                    kill = trial.kill(chance, at_a_write=chance.random() < 0.5)
                    landed += [kill] * (kill.interrupted or not kill.intact)
            _, while_writing, intact = map(sum, zip(*landed, strict=True))
            table.append({"work": work, "kills": wanted, "while writing": while_writing, "intact": intact})
    print_table(table)
    if any(line["intact"] != line["kills"] for line in table):
        raise NaqharaError("A kill lost or damaged something.")
