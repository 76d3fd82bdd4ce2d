"""`naqhara-cli benchmark memory`."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import click

from naqhara.engine.cli.console import print_table
from naqhara.engine.lab.corpora.trial_lists import everyday_names
from naqhara.engine.lab.corpora.unseen import unseen_pairs, unseen_rows
from naqhara.engine.lab.harness import espeak, truthfulness
from naqhara.engine.lab.options import bench_option
from naqhara.engine.languages.table import ENGLISH
from naqhara.engine.model.queries import Explanation
from naqhara.engine.proposals.proposer import Ask, Proposer
from naqhara.engine.text.countries import country_name
from naqhara.engine.text.parts import part_of


@click.command()
@bench_option
@click.option("--errors", type=click.IntRange(0), default=600, help="On how many wrong names to try every pin.")
def command(bench: Path, errors: int) -> None:
    """How true the heatmaps are, and how well pins steer the candidates."""

    proposer = Proposer()
    pairs = [(part_of(name, proposer.direction).key, reference) for name, reference in unseen_pairs(bench, "latin")]
    found = proposer.parts([name for name, _ in pairs])
    spelled = [(*pair, candidates[0].text) for pair, candidates in zip(pairs, found, strict=True) if candidates]
    queries = [proposer.query(Ask(name)) for name, _, _ in spelled]
    explanations = proposer.speller.explain_all(queries, [first for _, _, first in spelled])
    # CMUdict has how Americans say a name, wherever it is from.
    english = _first_explained(proposer, [Ask(name, languages=(ENGLISH,)) for name, _, _ in spelled])[1]
    known, true, silent = truthfulness.against_dictionary(english)
    arab = sorted({name.text.lower() for names in everyday_names().values() for name in names if name.text.isalpha()})
    obeyed = truthfulness.pin_obedience(proposer, explanations)
    every_pin = [outcome for outcomes in obeyed.values() for outcome in outcomes]
    wrong = [(name, reference) for name, reference, first in spelled if first != reference]
    wrong = random.Random(0).sample(wrong, min(errors, len(wrong)))
    rows = [
        ("Sounded letters whose strongest symbol is in CMUdict's reading", f"{known:,} names, read as English", true),
        *_in_other_languages(proposer, bench),
        ("Letters called silent", f"{known:,} names", silent),
        (
            "Consonants heard that the first candidate writes",
            f"{len(spelled):,} names",
            truthfulness.consonant_agreement(explanations),
        ),
        *_agreement("held-out", proposer, [name for name, _, _ in spelled]),
        *_agreement("everyday", proposer, arab),
        ("Pins obeyed", f"{len(every_pin):,} pins", fmean(every_pin)),
        *(
            (f"Pins obeyed on {letters}", f"{len(each):,} pins", fmean(each))
            for letters, each in obeyed.items()
            if each
        ),
        (
            "Wrong first candidates that one pin repairs",
            f"{len(wrong):,} names",
            truthfulness.repaired_by_one_pin(proposer, wrong),
        ),
    ]
    print_table([dict(zip(("measure", "on", "share"), row, strict=True)) for row in rows])


def _first_explained(proposer: Proposer, asks: Sequence[Ask]) -> tuple[list[Explanation], list[Explanation]]:
    """The first candidates' explanations, as they are shown and unaided."""
    spelled = [(ask, found[0].text) for ask, found in zip(asks, proposer.parts(asks), strict=True) if found]
    shown = proposer.explain_all(*zip(*spelled, strict=True))
    return shown, [replace(each, memory=each.unaided or each.memory) for each in shown]


def _agreement(label: str, proposer: Proposer, names: Sequence[str]) -> Iterator[tuple[str, str, float]]:
    for kind, explanations in zip(
        ("on show", "unaided"), _first_explained(proposer, list(map(Ask, names))), strict=True
    ):
        for letters, share in zip(("Vowels", "All letters"), truthfulness.letter_agreement(explanations), strict=True):
            yield f"{letters} whose sound {kind} fits the first candidate", f"{len(names):,} {label} names", share


def _in_other_languages(proposer: Proposer, bench: Path) -> Iterator[tuple[str, str, float]]:
    for country, voice in espeak.VOICES.items() if espeak.is_installed() else ():
        if asks := [Ask(name, home) for name, _, home in unseen_rows(bench, "by-country") if home == country]:
            share = truthfulness.against_espeak(_first_explained(proposer, asks)[1], voice)
            yield "The same, in espeak-ng's reading", f"{len(asks):,} names from {country_name(country)}", share
