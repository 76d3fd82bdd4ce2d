"""`naqhara-cli benchmark retraining`."""

import random
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import click

from naqhara.engine.candidates import Direction
from naqhara.engine.cli.console import print_table
from naqhara.engine.evaluation.metrics import within
from naqhara.engine.evaluation.splits import is_held_out_person
from naqhara.engine.lab.corpora.pairs import Pair, lexicon_pairs, name_pairs
from naqhara.engine.lab.corpora.trial_lists import TrialName
from naqhara.engine.lab.corpora.unseen import Excluded, unseen_rows
from naqhara.engine.lab.fitting.lexicon import compile_lexicon
from naqhara.engine.lab.harness.name_trials import trial
from naqhara.engine.lab.options import bench_option, corpora_option
from naqhara.engine.lexicon.lexicon import Lexicon, shipped_lexicon
from naqhara.engine.proposals.proposer import Ask, Proposer
from naqhara.engine.retraining.trial import Lesson, RetrainingOutcome, try_retraining
from naqhara.engine.text.keys import unaccented
from naqhara.engine.text.parts import Kind, key_of, kind_of
from naqhara.engine.text.style import Style

_MOST_TESTED = 1500


class _Population(NamedTuple):
    label: str
    direction: Direction
    names: list[TrialName]


@click.command()
@corpora_option
@bench_option
@click.option("--corrections", type=click.IntRange(5), default=500, help="At most half of a population is learned.")
def command(corpora: Path, bench: Path, corrections: int) -> None:
    """What real people's names teach about others of their population, and what that costs the other populations."""
    excluded = Excluded.read(bench)
    lexicon = Lexicon(compile_lexicon(corpora, excluded, is_held_out_person), shipped_lexicon().everyday)
    populations = [each for each in _populations(corpora, bench, excluded) if len(each.names) >= 10]
    print_table([_tried(population, populations, lexicon, corrections) for population in populations])


def _populations(corpora: Path, bench: Path, excluded: Excluded) -> Iterator[_Population]:
    catalogue = (pair for pair in name_pairs(corpora, excluded) if pair.convention == "scholarly")
    plain = [pair._replace(country="JO") for pair in catalogue if pair.latin.isascii()]
    yield _population("Library cataloguers' spellings, asked as Jordanians'", Direction.TO_LATIN, plain)
    people = lexicon_pairs(corpora, excluded, lambda arabic: not is_held_out_person(arabic))
    algerians = [pair._replace(country="LY") for pair in people if pair.country == "DZ"]
    yield _population("Held-out Algerians, asked as Libyans", Direction.TO_LATIN, algerians)
    for direction in (Direction.TO_LATIN, Direction.TO_ARABIC):
        for label, country in (("Algerians", "DZ"), ("Egyptians", "EG")):
            yield _population(f"Held-out {label}", direction, (pair for pair in people if pair.country == country))
    unseen = [Pair(latin, arabic, 1, "", country) for latin, arabic, country in unseen_rows(bench, "by-country")]
    for label, country in (("Germans", "DE"), ("French", "FR"), ("Japanese", "JP")):
        yield _population(f"Unseen {label}", Direction.TO_ARABIC, (pair for pair in unseen if pair.country == country))


def _population(label: str, direction: Direction, pairs: Iterable[Pair]) -> _Population:
    """Each distinct part with the spelling of one of its bearers, in random order."""
    chance, names = random.Random(0), dict[str, TrialName]()
    for latin, arabic, _, _, country, _ in sorted(pairs, key=lambda pair: chance.expovariate(pair.count)):
        key, spelling = (latin, arabic) if direction is Direction.TO_ARABIC else (arabic, unaccented(latin))
        if kind_of(key, direction) is Kind.NAME:
            names.setdefault(key, TrialName(key, [spelling], country))
    return _Population(label, direction, chance.sample(list(names.values()), len(names)))


def _tried(population: _Population, every: Sequence[_Population], lexicon: Lexicon, most: int) -> dict[str, object]:
    label, direction, names = population
    size = min(most, len(names) // 2)
    gold = [Lesson(Ask(name.text, name.country), name.spellings) for name in names[:size]]
    start = time.perf_counter()
    retrained = try_retraining(gold, Proposer(direction, Style(), device="cpu", lexicon=lexicon))
    seconds = time.perf_counter() - start
    model = retrained.weights if retrained.outcome is RetrainingOutcome.BETTER else None
    proposers = Proposer(direction, lexicon=lexicon), Proposer(direction, lexicon=lexicon, model=model)
    tested = names[size : size + _MOST_TESTED]
    others = [name for each in every if each.direction is direction for name in each.names[-300:]]
    others = [name for name in others if name.country != names[0].country] or tested
    old, new = (trial(label, proposer, tested, key_of) for proposer in proposers)
    was, now = (within(trial(label, proposer, others, key_of).ranks, 1) for proposer in proposers)
    return {
        "population": label,
        "into": direction.name.removeprefix("TO_").title(),
        "learned": size,
        "tested": len(tested),
        "top-1 before": within(old.ranks, 1),
        "after": within(new.ranks, 1),
        "calibration error before": old.calibration.error,
        "and after": new.calibration.error,
        "change for the others": now - was,
        "verdict": retrained.outcome,
        "seconds": round(seconds),
    }
