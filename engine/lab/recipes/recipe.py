"""A training recipe, as read from a TOML file in `data/recipes` or of the user's own."""

import tomllib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, get_args

from naqhara.engine.errors import NaqharaError
from naqhara.engine.model.config import ModelConfig, Schedule
from naqhara.engine.resources import DATA

Task = Literal["pairs", "teacher", "right-to-left", "backward", "to-arabic", "to-latin", "vowels"]


@dataclass(frozen=True)
class Stage:
    """One network to train. Its `task` says which examples it learns from.

    A `to-arabic` or `to-latin` network also learns from the recipe's `teacher`, `right-to-left` and `backward` ones.
    """

    name: str
    task: Task
    model: ModelConfig
    schedule: Schedule


@dataclass(frozen=True)
class Recipe:
    """Networks to train in order."""

    stages: list[Stage]
    corpora: Literal["all", "wikidata-train"] = "all"
    distilled: int = 0
    """How many unpaired names the teachers spell."""

    def shortened(self, steps: int) -> "Recipe":
        """The same recipe with `steps` steps for every network."""
        return replace(self, stages=[replace(s, schedule=replace(s.schedule, steps=steps)) for s in self.stages])


def recipe_names() -> list[str]:
    """The recipes that come with Naqhara."""
    names = (entry.name for entry in (DATA / "recipes").iterdir())
    return sorted(name.removesuffix(".toml") for name in names if name.endswith(".toml"))


def read_recipe(name: str) -> Recipe:
    """A shipped recipe by its name, or any other by its path."""
    source = (DATA / "recipes" / f"{name}.toml") if name in recipe_names() else Path(name)
    if not source.is_file():
        raise NaqharaError("There is no recipe {}. Give a TOML file, or one of: {}.", name, ", ".join(recipe_names()))
    try:
        settings = tomllib.loads(source.read_text(encoding="utf-8"))
        stages = [_stage(name, **table) for name, table in settings.pop("networks").items()]
        return Recipe(stages, **settings)
    except (KeyError, TypeError, ValueError) as error:
        raise NaqharaError("The recipe {} cannot be read: {}", name, error) from error


def _stage(name: str, task: Task, schedule: dict[str, Any], model: dict[str, Any] | None = None) -> Stage:
    if task not in get_args(Task):
        raise ValueError(f"a task is one of {', '.join(get_args(Task))}")
    return Stage(name, task, ModelConfig(**model or {}), Schedule(**schedule))
