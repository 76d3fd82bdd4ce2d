"""Recipes: which systems learn from which splits, and which tables compare them."""

import re
import tomllib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from naqhara.engine.errors import NaqharaError
from naqhara.engine.model.config import ModelConfig, Schedule
from naqhara.engine.resources import DATA

_SHIPPED = DATA / "recipes" / "experiments"
NETWORK = "network"


@dataclass(frozen=True)
class SystemRun:
    """One system, trained once."""

    label: str
    data: str
    """A path among the corpora, with `{}` where the name of a split goes."""
    splits: list[str]
    """The names of the training, dev and test splits."""
    system: str = NETWORK
    reverse: bool = False
    """Spell the files' first column from their second."""
    drop_singletons: bool = False
    """Train without the pairs that were seen only once."""
    epochs: float = 30
    seed: int = 1
    model: dict[str, Any] = field(default_factory=dict)
    schedule: dict[str, Any] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """The stem of the run's files."""
        words = re.findall(r"\w+", self.label.lower())
        return "-".join([*words, *(["filtered"] if self.drop_singletons else []), str(self.seed)])


class Experiment(NamedTuple):
    """Runs in the order of their seeds, so that an unfinished experiment already covers every row."""

    name: str
    report: str
    runs: list[SystemRun]


def shipped_recipes() -> list[str]:
    """The names that `load_recipe` knows."""
    return sorted(entry.name.removesuffix(".toml") for entry in _SHIPPED.iterdir())


def load_recipe(name: str) -> Experiment:
    """A shipped recipe, or the TOML file of that name. What stands outside `[[runs]]` is every run's default."""
    source = _SHIPPED / f"{name}.toml" if name in shipped_recipes() else Path(name)
    if not source.is_file():
        raise NaqharaError("There is no experiment or recipe file called {}. See naqhara-cli experiment --help.", name)
    try:
        shared = tomllib.loads(source.read_text(encoding="utf-8-sig"))
        report, seeds, rows = shared.pop("report"), shared.pop("seeds", [1]), shared.pop("runs")
        runs = [_run(shared, row) for row in rows]
        seeded = [
            replace(run, seed=seed) for seed in seeds for run in runs if run.system == NETWORK or seed == seeds[0]
        ]
    except (ValueError, KeyError, TypeError) as error:
        raise NaqharaError("{} is not an experiment's recipe ({}).", source.name, error) from error
    if len({run.name for run in seeded}) < len(seeded):
        raise NaqharaError("Two runs in {} have the same label and seed.", source.name)
    return Experiment(Path(source.name).stem, report, seeded)


def _run(shared: dict[str, Any], row: dict[str, Any]) -> SystemRun:
    tables = {key: shared.get(key, {}) | row.get(key, {}) for key in ("model", "schedule")}
    # A misspelt setting should fail now, not hours into the experiment.
    ModelConfig(**tables["model"])
    Schedule(**tables["schedule"])
    return SystemRun(**shared | row | tables)
