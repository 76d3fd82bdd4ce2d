"""`naqhara-cli benchmark habits`."""

import random
import re
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import click

from naqhara.engine.cli.console import print_table
from naqhara.engine.lab.corpora.unseen import unseen_pairs
from naqhara.engine.lab.options import bench_option
from naqhara.engine.proposals.proposer import Ask, Proposer
from naqhara.engine.retraining.trial import Lesson, try_retraining


class _Habit(NamedTuple):
    """Names with the Latin `trait`, in which the reviewer writes `new` wherever the Arabic matches `old`."""

    trait: str
    old: str
    new: str

    def applies(self, latin: str, arabic: str) -> bool:
        return len(re.findall(self.trait, latin)) == len(re.findall(self.old, arabic)) > 0

    def is_followed(self, arabic: str) -> bool:
        return bool(re.search(self.new + "$" * self.old.endswith("$"), arabic)) and not re.search(self.old, arabic)


_HABITS = {
    "v is ڤ, while p stays ب": _Habit("v", "ف", "ڤ"),
    "z is ظ": _Habit("z+", "ز", "ظ"),
    "hard g is ݣ, which the model has never written": _Habit("g(?=[aloru])", "[غج]", "ݣ"),
    "a final a is ة": _Habit("a$", "ا$", "ة"),
    "a final -er is ـير": _Habit("er$", "(?<!ي)ر$", "ير"),
    "k is ق, while c stays ك": _Habit("c?k+", "ك", "ق"),
}


@click.command()
@bench_option
@click.option("--corrections", type=click.IntRange(20), default=200, help="How many corrections follow each habit.")
@click.option("--habits", type=click.IntRange(1, len(_HABITS)), default=len(_HABITS), help="How many habits to try.")
def command(bench: Path, corrections: int, habits: int) -> None:
    """Whether a retrained model follows a reviewer's habit on new names, and what it costs the others."""
    pairs = unseen_pairs(bench, "latin")
    random.Random(0).shuffle(pairs)
    print_table(
        [{"habit": label, **_tried(habit, pairs, corrections)} for label, habit in list(_HABITS.items())[:habits]]
    )


def _tried(habit: _Habit, pairs: Sequence[tuple[str, str]], corrections: int) -> dict[str, object]:
    showing = [pair for pair in pairs if habit.applies(*pair)]
    others = [pair for pair in pairs if not re.search(habit.trait, pair[0])]
    gold = [Lesson(Ask(latin), [re.sub(habit.old, habit.new, arabic)]) for latin, arabic in showing[:corrections]]
    start = time.perf_counter()
    trial = try_retraining(gold, Proposer(device="cpu"))
    seconds = time.perf_counter() - start
    old, new = Proposer(), Proposer(model=trial.weights)

    def first(proposer: Proposer, rows: Sequence[tuple[str, str]]) -> list[str]:
        return [found[0].text if found else "" for found in proposer.spell([latin for latin, _ in rows])]

    def accuracy(proposer: Proposer) -> float:
        return sum(text == pair[1] for text, pair in zip(first(proposer, others), others, strict=True)) / len(others)

    fresh = showing[corrections:]
    before, after = (sum(map(habit.is_followed, first(each, fresh))) / max(len(fresh), 1) for each in (old, new))
    return {
        "corrections": len(gold),
        "new names": len(fresh),
        "follow it before": before,
        "after": after,
        "top-1 of other names, before": accuracy(old),
        "and after": accuracy(new),
        "verdict": trial.outcome,
        "seconds": round(seconds),
    }
