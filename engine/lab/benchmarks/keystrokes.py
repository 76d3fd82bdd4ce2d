"""The keystrokes that it takes to get a list of real names right."""

import random
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from naqhara.engine.cli.console import print_table, progress_bar
from naqhara.engine.glossary.handle import Glossary
from naqhara.engine.lab.corpora.held_out import held_out_people
from naqhara.engine.lab.corpora.readers import Person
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
    """Let a simulated reviewer finish a list of people whom the lexicon does not know.

    A second list of other people follows, with the glossary that the first one filled. A lexicon that knows the first
    list's people hides what the glossary is worth, so it is also reviewed with one that knows neither list's.
    """
    everyone = [
        person
        for person in held_out_people(corpora, lambda _: True)
        if person.country not in PERSIAN_AND_URDU and len(split_name(person.latin).parts) > 1
    ]
    first = random.Random(seed).sample(everyone, rows)
    taken = {person.arabic for person in first}
    others = [person for person in everyone if person.arabic not in taken]
    second = random.Random(seed).sample(others, min(rows, len(others)))
    with TemporaryDirectory() as name, progress_bar("Reviewing") as progress:
        folder, poorer = Path(name), _proposer(corpora, bench, first + second)
        with Glossary.at(folder / "office", create=True) as office:
            works = {"first": review(folder / "1", first, _proposer(corpora, bench, first), office, progress)}
            office.copy_to(folder / "copy")
            works["second"] = review(folder / "2", second, _proposer(corpora, bench, second), office, progress)
        with Glossary.at(folder / "copy") as office, Glossary.at(folder / "empty", create=True) as empty:
            works["second, poorer lexicon"] = review(folder / "3", second, poorer, office, progress)
            works["second, poorer lexicon, no glossary"] = review(folder / "4", second, poorer, empty, progress)
    lists = dict.fromkeys(works, second) | {"first": first}
    typing = {label: sum(len(person.arabic) + 1 for person in people) for label, people in lists.items()}
    print_table(
        [
            {"list": label, "way": way, "parts": keys["parts"], "rows": keys["rows"], "all keys": keys.total()}
            | {"typing": typing[label], "share": keys.total() / typing[label]}
            for label, work in works.items()
            for way, keys in (("a page at a time", work.by_page), ("one at a time", work.singly))
        ]
    )
    for label, work in works.items():
        click.echo(
            f"\n{label.capitalize()}. Rows right at the end: {work.right:,} of {len(lists[label]):,}. Decisions: "
            f"{len(work.finished):,}. Parts confirmed from the glossary: {work.hits:,}."
        )
    if plot:
        curve = list(enumerate([0, *works["first"].finished]))
        series = {
            "Naqhara": [*curve[:: max(len(curve) // 300, 1)], curve[-1]],
            "a decision for each row": [(0, 0), (rows, rows)],
        }
        drawn = line_plot(
            series, title="Rows finished and right", x_label="decisions", y_label="rows", dashed=list(series)[1:]
        )
        plot.write_text(drawn, encoding="utf-8")


def _proposer(corpora: Path, bench: Path, unknown: list[Person]) -> Proposer:
    left_out = {person.arabic for person in unknown}
    return Proposer(lexicon=Lexicon(compile_lexicon(corpora, Excluded.read(bench), left_out.__contains__)))
