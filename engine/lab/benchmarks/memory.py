"""`naqhara-cli benchmark memory`."""

import random
from pathlib import Path
from statistics import fmean

import click

from naqhara.engine.cli.console import print_table
from naqhara.engine.lab.corpora.unseen import unseen_pairs
from naqhara.engine.lab.harness import truthfulness
from naqhara.engine.lab.options import bench_option
from naqhara.engine.proposals.proposer import Ask, Proposer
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
    known, true, silent = truthfulness.against_dictionary(explanations)
    obeyed = truthfulness.pin_obedience(proposer, explanations)
    every_pin = [outcome for outcomes in obeyed.values() for outcome in outcomes]
    wrong = [(name, reference) for name, reference, first in spelled if first != reference]
    wrong = random.Random(0).sample(wrong, min(errors, len(wrong)))
    rows = [
        ("Sounded letters whose strongest symbol is in CMUdict's reading", f"{known:,} names", true),
        ("Letters called silent", f"{known:,} names", silent),
        (
            "Consonants heard that the first candidate writes",
            f"{len(spelled):,} names",
            truthfulness.consonant_agreement(explanations),
        ),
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
