"""`naqhara-cli benchmark vowels`."""

from itertools import accumulate
from pathlib import Path
from typing import Literal

import click

from naqhara.engine.cli.console import print_table
from naqhara.engine.evaluation.metrics import ranks, within
from naqhara.engine.lab.fitting.vowel_examples import ProperNoun, proper_nouns
from naqhara.engine.lab.fitting.vowel_filter import comparable, held_out_vowelizer, references
from naqhara.engine.lab.harness.plots import line_plot
from naqhara.engine.lab.options import corpora_option
from naqhara.engine.vowels.reliability import ACCURACY
from naqhara.engine.vowels.vowelizer import Vowelizer

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

Curve = list[tuple[float, float]]


@click.command()
@corpora_option
@click.option("--model", type=_FILE, required=True, help="The held-out network.")
@click.option("--analogy", type=_FILE, required=True, help="The held-out analogy model.")
@click.option("--split", type=click.Choice(["dev", "test"]), default="test")
@click.option("--plot", type=click.Path(dir_okay=False, path_type=Path), help="Draw accuracy against coverage, as SVG.")
def command(corpora: Path, model: Path, analogy: Path, split: Literal["dev", "test"], plot: Path | None) -> None:
    """Vowelize the names of Camel Morph that were held out of the models and the rules."""

    vowelizer, nouns = held_out_vowelizer(corpora, model, analogy), references(proper_nouns(corpora, split))
    sets = {
        "Persons": [each for each in nouns.values() if any(n.arabic_origin and n.person for n in each)],
        "Nouns": list(nouns.values()),
    }
    rows, curves = [], {}
    for title, entries in sets.items():
        for label, with_latin in ((title, False), (f"{title} + Latin", True)):
            figures, curves[label] = _measured(vowelizer, entries, with_latin)
            rows.append({"names": label, "count": len(entries), **figures})
    print_table(rows)
    if plot:
        goal = f"{ACCURACY:.1%}"
        curves[goal] = [(0, ACCURACY), (1, ACCURACY)]
        drawn = line_plot(
            curves,
            title="Vowelizing held-out names, the most reliable first",
            x_label="Coverage",
            y_label="Accuracy of the first reading",
            x_range=(0, 1),
            y_range=(0.6, 1),
            dashed=[goal],
        )
        plot.write_text(drawn, encoding="utf-8")


def _measured(
    vowelizer: Vowelizer, entries: list[list[ProperNoun]], with_latin: bool
) -> tuple[dict[str, float], Curve]:
    results = vowelizer.names([each[0].bare for each in entries], [each[0].latin * with_latin for each in entries])
    places = ranks(
        [[comparable(noun.vowelized) for noun in each] for each in entries],
        [[comparable(reading.text) for reading in result.readings] for result in results],
    )
    in_order = [place for _, place in sorted(zip(results, places, strict=True), key=lambda pair: -pair[0].reliability)]

    def curve(readings: int) -> Curve:
        right = accumulate(0 < place <= readings for place in in_order)
        return [(count / len(places), hits / count) for count, hits in enumerate(right, 1)]

    def coverage(readings: int) -> float:
        return max((share for share, accuracy in curve(readings) if accuracy >= ACCURACY), default=0.0)

    passed = [place for result, place in zip(results, places, strict=True) if result.reliable]
    return {
        "top-1": within(places, 1),
        "top-5": within(places, 5),
        "filter passes": len(passed) / len(places),
        "of those right": within(passed, 1) if passed else 0.0,
        "coverage at 96.9%": coverage(1),
        "the same, two readings": coverage(2),
    }, curve(1)[len(places) // 20 :]
