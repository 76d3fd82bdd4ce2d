"""The keystrokes that it takes to get a list of real names right."""

import random
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from naqhara.engine.cli.console import print_table, progress_bar
from naqhara.engine.lab.corpora.held_out import held_out_people
from naqhara.engine.lab.corpora.unseen import Excluded
from naqhara.engine.lab.fitting.lexicon import compile_lexicon
from naqhara.engine.lab.harness.plots import line_plot
from naqhara.engine.lab.harness.simulated_reviewer import review
from naqhara.engine.lab.options import bench_option, corpora_option
from naqhara.engine.lexicon.lexicon import Lexicon
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.text.countries import PERSIAN_AND_URDU
from naqhara.engine.text.parts import split_name


@click.command()
@corpora_option
@bench_option
@click.option("--rows", type=click.IntRange(1, 30_000), default=20_000)
@click.option("--seed", default=0, help="Which people are drawn.")
@click.option("--plot", type=click.Path(path_type=Path), help="Draw rows finished against decisions, as SVG.")
def command(corpora: Path, bench: Path, rows: int, seed: int, plot: Path | None) -> None:
    """Let a simulated reviewer finish a list of people whom the lexicon does not know."""
    everyone = [
        person
        for person in held_out_people(corpora, lambda _: True)
        if person.country not in PERSIAN_AND_URDU and len(split_name(person.latin).parts) > 1
    ]
    people = random.Random(seed).sample(everyone, rows)
    lexicon = compile_lexicon(corpora, Excluded.read(bench), {person.arabic for person in people}.__contains__)
    with TemporaryDirectory() as folder, progress_bar("Reviewing") as progress:
        work = review(Path(folder) / "people.naqhara", people, Proposer(lexicon=Lexicon(lexicon)), progress)
    typing = sum(len(person.arabic) + 1 for person in people)
    ways = {"a page at a time": work.by_page, "one at a time": work.singly}
    print_table(
        [
            {"way": way, **keys, "all keys": keys.total(), "typing": typing, "share": keys.total() / typing}
            for way, keys in ways.items()
        ]
    )
    click.echo(f"\nRows right at the end: {work.right:,} of {rows:,}. Decisions: {len(work.finished):,}.")
    if plot:
        curve = list(enumerate([0, *work.finished]))
        series = {
            "Naqhara": [*curve[:: max(len(curve) // 300, 1)], curve[-1]],
            "a decision for each row": [(0, 0), (rows, rows)],
        }
        drawn = line_plot(
            series, title="Rows finished and right", x_label="decisions", y_label="rows", dashed=list(series)[1:]
        )
        plot.write_text(drawn, encoding="utf-8")
