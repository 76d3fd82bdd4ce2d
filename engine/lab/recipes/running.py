"""Running a recipe. Whatever is already in its folder is kept, so a stopped run goes on where it was."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from naqhara.engine.errors import NaqharaError
from naqhara.engine.evaluation.splits import is_dev
from naqhara.engine.files import atomic_write
from naqhara.engine.formats.pairs import read_pairs
from naqhara.engine.lab.fitting.vowel_examples import vowel_dev, vowel_examples
from naqhara.engine.lab.recipes.distillation import Teachers, names_to_distil
from naqhara.engine.lab.recipes.examples import (
    backward_examples,
    right_to_left_examples,
    teacher_examples,
    to_arabic_examples,
    to_latin_examples,
)
from naqhara.engine.lab.recipes.recipe import Recipe, Stage
from naqhara.engine.lab.recipes.training_data import TrainingData
from naqhara.engine.lab.recipes.training_pairs import TrainingPair
from naqhara.engine.model.examples import Example
from naqhara.engine.model.pronunciations import aligned_pronunciations
from naqhara.engine.model.shipped import model_id
from naqhara.engine.model.speller import Speller
from naqhara.engine.model.training.loop import train
from naqhara.engine.model.training.supervision import supervise

Reporter = Callable[[str, int, int, str], None]
"""Called with what is being made, the units done, their total and a remark."""

_TEACHING = {"teacher": teacher_examples, "right-to-left": right_to_left_examples, "backward": backward_examples}
_PIECE = 40_000


@dataclass
class RecipeRun:
    """A recipe with its inputs: the corpora, or for the `pairs` task the user's own files."""

    recipe: Recipe
    folder: Path
    device: str
    report: Reporter
    corpora: TrainingData | None = None
    pairs: Path | None = None
    dev: Path | None = None

    def make(self, names: Sequence[str] = ()) -> list[Path]:
        """Train the named networks, or else all, and whatever they need."""
        stages = {stage.name: stage for stage in self.recipe.stages}
        if unknown := set(names) - set(stages):
            raise NaqharaError("The recipe has no network {}. It has: {}.", min(unknown), ", ".join(stages))
        self._claim_folder()
        return [self._trained(stage) for stage in stages.values() if stage.name in names or not names]

    def _claim_folder(self) -> None:
        """Refuse a folder whose results came from another recipe or other names."""
        own = [path.read_bytes() for path in (self.pairs, self.dev) if path]
        held_out = sorted(self.corpora.excluded.latin) if self.corpora else None
        stamp, digest = self.folder / "run.id", model_id(repr((self.recipe, own, held_out)).encode())
        self.folder.mkdir(parents=True, exist_ok=True)
        if not any(path.suffix in (".safetensors", ".checkpoint") for path in self.folder.iterdir()):
            _write(stamp, digest.encode())
        elif not stamp.exists() or stamp.read_bytes() != digest.encode():
            raise NaqharaError("{} holds a run of another recipe or other data. Choose another folder.", self.folder)

    @property
    def _data(self) -> TrainingData:
        if self.corpora is None:
            raise NaqharaError("This recipe needs --corpora.")
        return self.corpora

    def _trained(self, stage: Stage) -> Path:
        path = self.folder / f"{stage.name}.safetensors"
        if not path.exists():

            def watch(done: int, total: int, loss: float) -> None:
                self.report(stage.name, done, total, f"loss {loss:.3f}")

            checkpoint = path.with_suffix(".checkpoint")
            examples, dev = self._examples(stage)
            _write(path, train(examples, dev, stage.model, stage.schedule, self.device, checkpoint, watch).to_bytes())
            checkpoint.unlink()
        return path

    def _examples(self, stage: Stage) -> tuple[list[Example], list[Example]]:
        if stage.task == "pairs":
            return self._own_examples(stage)
        data = self._data
        if stage.task == "vowels":
            rows = vowel_examples(data.folder, data.excluded, hold_out=True), vowel_dev(data.folder)
            return [Example(*row) for row in rows[0]], [Example(*row) for row in rows[1]]
        if stage.task in _TEACHING:
            return _TEACHING[stage.task](data), []
        return (to_arabic_examples if stage.task == "to-arabic" else to_latin_examples)(data, self._distilled()), []

    def _distilled(self) -> list[TrainingPair]:
        """The teachers' spellings, which are kept in the folder a piece at a time."""
        kinds = [[self._trained(stage) for stage in self.recipe.stages if stage.task == task] for task in _TEACHING]
        if not kinds[0]:
            raise NaqharaError("This recipe also needs a network with the task teacher.")
        teachers = Teachers(self._data, *([Speller.from_file(path, self.device) for path in kind] for kind in kinds))
        names, weigh = names_to_distil(self._data, self.recipe.distilled), cache(teachers.weigh)
        pairs = []
        for start in range(0, len(names), _PIECE):
            if not (path := self.folder / f"distilled-{start // _PIECE}.json").exists():
                _write(path, json.dumps(list(teachers.spell(names[start : start + _PIECE], weigh()))).encode())
            rows = map(TrainingPair._make, json.loads(path.read_bytes()))
            pairs += [pair._replace(languages=tuple(pair.languages)) for pair in rows]
            self.report("distilled", min(start + _PIECE, len(names)), len(names), "")
        return pairs

    def _own_examples(self, stage: Stage) -> tuple[list[Example], list[Example]]:
        if self.pairs is None:
            raise NaqharaError("This recipe needs --pairs, a file of two columns.")
        examples, dev = (
            [Example(name.lower(), each.lower()) for name, spellings in rows for each in spellings]
            for rows in (read_pairs(self.pairs), read_pairs(self.dev) if self.dev else [])
        )
        if self.dev is None:
            examples, dev = [e for e in examples if not is_dev(e.source)], [e for e in examples if is_dev(e.source)]
        if stage.model.memory == "supervised":
            examples = supervise(examples, aligned_pronunciations({example.source for example in dev}))
        return examples, dev


def _write(path: Path, content: bytes) -> None:
    with atomic_write(path) as draft:
        draft.write_bytes(content)
