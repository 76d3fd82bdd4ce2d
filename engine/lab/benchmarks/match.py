"""`naqhara-cli benchmark match`."""

from pathlib import Path
from time import process_time

import click

from naqhara.engine.cli.console import print_table
from naqhara.engine.evaluation.metrics import ranks, within
from naqhara.engine.evaluation.splits import is_held_out_person
from naqhara.engine.lab.corpora.unseen import Excluded
from naqhara.engine.lab.fitting.lexicon import compile_lexicon
from naqhara.engine.lab.harness.match_lists import office_trials
from naqhara.engine.lab.harness.match_trials import MatchTrial, grown, trials
from naqhara.engine.lab.options import bench_option, corpora_option
from naqhara.engine.lexicon.lexicon import Lexicon
from naqhara.engine.matching.matcher import Matcher
from naqhara.engine.matching.methods import MODEL, THRESHOLDS

_MAIN_TRIALS = ("single words", "full names")
"""Those on which the methods are compared and the index is timed."""


@click.command()
@corpora_option
@bench_option
@click.option("--method", "methods", type=click.Choice(list(THRESHOLDS)), multiple=True, help="By default, all.")
@click.option("--split", type=click.Choice(["dev", "test"]), default="test")
@click.option("--queries", type=click.IntRange(1), default=1000, help="With a match; as many again have none.")
@click.option("--names", "size", type=click.IntRange(2), default=20_000)
@click.option("--scale", is_flag=True, help="Time the queries against ten times as many names instead.")
def command(
    corpora: Path, bench: Path, methods: tuple[str, ...], split: str, queries: int, size: int, scale: bool
) -> None:
    """Look held-out names up in a list, by each method."""
    found = trials(corpora, bench, split == "dev", queries, size)
    if scale:
        print_table([{"names": title, **_timed(found[title])} for title in _MAIN_TRIALS])
        return
    found |= office_trials(corpora, bench, split == "dev", queries)
    # The shipped lexicon knows the held-out people.
    lexicon = Lexicon(compile_lexicon(corpora, Excluded.read(bench), is_held_out_person))
    print_table(
        [
            {"names": title, "method": method, **_measured(trial, method, lexicon)}
            for title, trial in found.items()
            for method in methods or THRESHOLDS
            if method == MODEL or title in _MAIN_TRIALS
        ]
    )


def _measured(trial: MatchTrial, method: str, lexicon: Lexicon) -> dict[str, float]:
    """Precision and recall count each query's first name, if its score reaches the threshold."""
    results = Matcher(trial.names, method, lexicon=lexicon).match([query for query, _ in trial.present] + trial.absent)
    answers = [[answer] for _, answer in trial.present] + [[""]] * len(trial.absent)
    places = ranks(answers, [[match.text for match in matches] for matches in results])
    firsts = [(matches[0].score, place == 1) for matches, place in zip(results, places, strict=True) if matches]

    def precision_and_recall(threshold: float) -> tuple[float, float]:
        called = [right for score, right in firsts if score >= threshold]
        return sum(called) / max(len(called), 1), sum(called) / len(trial.present)

    def f_score(threshold: float) -> float:
        precision, recall = precision_and_recall(threshold)
        return 2 * precision * recall / (precision + recall or 1)

    precision, recall = precision_and_recall(THRESHOLDS[method])
    return {
        "first": within(places[: len(trial.present)], 1),
        "within five": within(places[: len(trial.present)], 5),
        "threshold": THRESHOLDS[method],
        "precision": precision,
        "recall": recall,
        "best threshold": max((step / 100 for step in range(20, 101)), key=f_score),
    }


def _timed(trial: MatchTrial) -> dict[str, float]:
    figures, took = {}, []
    for names in (trial.names, grown(trial.names, 10 * len(trial.names))):
        start = process_time()
        matcher = Matcher(names)
        figures[f"index {len(names):,} (CPU s)"] = process_time() - start
        matcher.match(trial.absent[:5])  # Loads the networks.
        start = process_time()
        matcher.match([query for query, _ in trial.present])
        took.append(process_time() - start)
        figures[f"query {len(names):,} (CPU s)"] = took[-1]
    return figures | {"ratio of query times": took[1] / took[0]}
