"""`naqhara-cli benchmark vowels`."""

from itertools import accumulate
from pathlib import Path
from typing import Literal

import click

from naqhara.engine.cli.console import print_table
from naqhara.engine.evaluation.metrics import ranks, within
from naqhara.engine.lab.corpora.unseen import Excluded
from naqhara.engine.lab.corpora.vowel_trial import VowelizedPerson, vowel_trial
from naqhara.engine.lab.fitting.vowel_examples import ProperNoun, proper_nouns
from naqhara.engine.lab.fitting.vowel_filter import comparable, references, says_rightly, trial_vowelizers
from naqhara.engine.lab.harness.plots import line_plot
from naqhara.engine.lab.options import bench_option, corpora_option
from naqhara.engine.vowels.reliability import ACCURACY
from naqhara.engine.vowels.vowelizer import Vowelized, Vowelizer

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

_FULL_NAMES = (
    ("Full names", False, False),
    ("Full names + country", True, False),
    ("Full names + country + Latin", True, True),
)

Curve = list[tuple[float, float]]
Outcomes = tuple[list[Vowelized], list[int], list[int]]
"""With the rank of the right reading: exactly, and whatever the shadda of a final ي."""


@click.command()
@corpora_option
@bench_option
@click.option("--model", type=_FILE, required=True, help="The held-out network.")
@click.option("--analogy", type=_FILE, required=True, help="The held-out analogy model.")
@click.option("--split", type=click.Choice(["dev", "test"]), default="test")
@click.option("--plot", type=click.Path(dir_okay=False, path_type=Path), help="Draw accuracy against coverage, as SVG.")
def command(
    corpora: Path, bench: Path, model: Path, analogy: Path, split: Literal["dev", "test"], plot: Path | None
) -> None:
    """Vowelize the names of Camel Morph that were held out of the models and tables, and held-out people's."""
    for_nouns, for_people = trial_vowelizers(corpora, Excluded.read(bench), model, analogy)
    nouns, people = references(proper_nouns(corpora, split)), vowel_trial(corpora, dev=split == "dev")
    sets = {
        "Persons": [each for each in nouns.values() if any(n.arabic_origin and n.person for n in each)],
        "Nouns": list(nouns.values()),
    }
    rows, curves = [], {}
    for title, entries in sets.items():
        for label, with_latin in ((title, False), (f"{title} + Latin", True)):
            figures, curves[label] = _measured(*_nouns(for_nouns, entries, with_latin))
            rows.append({"names": label, **figures})
    for label, with_country, with_latin in _FULL_NAMES:
        figures, curve = _measured(*_people(for_people, people, with_country, with_latin))
        rows.append({"names": label, **figures})
        curves |= {} if with_country else {label: curve}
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


def _nouns(vowelizer: Vowelizer, entries: list[list[ProperNoun]], with_latin: bool) -> Outcomes:
    results = vowelizer.names([each[0].bare for each in entries], [each[0].latin * with_latin for each in entries])
    exactly, in_pause = (
        ranks(
            [[comparable(noun.vowelized, paused) for noun in each] for each in entries],
            [[comparable(reading.text, paused) for reading in result.readings] for result in results],
        )
        for paused in (False, True)
    )
    return results, exactly, in_pause


def _people(vowelizer: Vowelizer, people: list[VowelizedPerson], with_country: bool, with_latin: bool) -> Outcomes:
    names, latin = [person.name for person in people], [person.latin * with_latin for person in people]
    results = vowelizer.names(names, latin, countries=[person.country * with_country for person in people])
    places = [
        next((rank for rank, reading in enumerate(result.readings, 1) if says_rightly(person, reading.text)), 0)
        for person, result in zip(people, results, strict=True)
    ]
    return results, places, places


def _measured(results: list[Vowelized], exactly: list[int], places: list[int]) -> tuple[dict[str, float], Curve]:
    in_order = [place for _, place in sorted(zip(results, places, strict=True), key=lambda pair: -pair[0].reliability)]

    def curve(readings: int) -> Curve:
        right = accumulate(0 < place <= readings for place in in_order)
        return [(count / len(places), hits / count) for count, hits in enumerate(right, 1)]

    def coverage(readings: int) -> float:
        return max((share for share, accuracy in curve(readings) if accuracy >= ACCURACY), default=0.0)

    passed = [place for result, place in zip(results, places, strict=True) if result.reliable]
    return {
        "count": len(places),
        "top-1": within(exactly, 1),
        "top-5": within(exactly, 5),
        "top-1 in pause": within(places, 1),
        "filter passes": len(passed) / len(places),
        "of those right": within(passed, 1) if passed else 0.0,
        "coverage at 96.9%": coverage(1),
        "the same, two readings": coverage(2),
    }, curve(1)[len(places) // 20 :]
