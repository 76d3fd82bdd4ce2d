"""A trained network behind a plain interface: texts in, spellings, scores and explanations out."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import cached_property, partial
from math import exp
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
import torch

from naqhara.engine.candidates import Candidate
from naqhara.engine.errors import GPU_FAILED, NaqharaError
from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.model import weights
from naqhara.engine.model.devices import CPU, choose_device, on_device, precision
from naqhara.engine.model.nn.memory import IMPOSSIBLE
from naqhara.engine.model.nn.network import UNPINNED, Forced, Inputs, Network
from naqhara.engine.model.queries import Explanation, Hypothesis, Query, tags_for
from naqhara.engine.model.search import beam_search, templates, well_formed
from naqhara.engine.model.shipped import model_id, shipped_bytes
from naqhara.engine.model.vocabulary import END, LONGEST_SPELLING, PAD, RESERVED
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.text.style import Style

T = TypeVar("T")

# Letters in a batch. On a CPU, a batch's activations should stay in the core's cache.
_BATCH_LETTERS = {"cpu": 2400, "cuda": 64_000}
_GPU_BATCH_LETTERS = 16_000
_RUNNERS_UP = 4


class _Placed(NamedTuple):
    """A network with the device that it is on. They are swapped as one value, since other threads may be reading."""

    device: torch.device
    network: Network
    rules: torch.Tensor


class Speller:
    """Searches, scores and explains with one network. If a GPU fails, it goes on with the CPU and sets `notice`."""

    def __init__(self, blob: bytes, device: str = "auto") -> None:
        self._blob = blob
        chosen, self.notice = choose_device(device)
        try:
            (self._placed,) = on_device(chosen, self._load, [chosen])
        except RuntimeError:
            self._fall_back(chosen)
        self.vocabulary = self._placed.network.vocabulary

    @property
    def device(self) -> torch.device:
        return self._placed.device

    @classmethod
    def from_bytes(cls, blob: bytes, device: str = "auto") -> "Speller":
        """A model file's content, such as a project's retrained model."""
        return cls(blob, device)

    @classmethod
    def from_file(cls, path: Path | str, device: str = "auto") -> "Speller":
        """A file that `naqhara-cli train` wrote."""
        return cls(Path(path).read_bytes(), device)

    @classmethod
    def shipped(cls, name: str, device: str = "auto") -> "Speller":
        """The model "to-arabic", "to-latin" or "vowels"."""
        return cls(shipped_bytes(name), device)

    def to_bytes(self) -> bytes:
        """The model file's content."""
        return self._blob

    @cached_property
    def id(self) -> str:
        """A short name for these weights."""
        return model_id(self._blob)

    def pinnable(self, letter: str) -> list[str]:
        """The sounds to which a letter can be pinned."""
        return self.vocabulary.sounds_for(letter) if self.vocabulary.associations else []

    def search(self, queries: Sequence[Query], top: int = 5, progress: Progress = unwatched) -> list[list[Hypothesis]]:
        """Each query's best spellings, distinct and best first. A template may allow fewer than `top`."""

        def run(placed: _Placed, rows: list[int]) -> list[list[Hypothesis]]:
            batch = [queries[row] for row in rows]
            template = templates(batch, self.vocabulary.target)
            template = None if template is None else template.to(placed.device)
            found = beam_search(placed.network, self._inputs(batch, placed.device), top, placed.rules, template)
            texts = self.vocabulary.target.decode(found.letters.cpu().numpy())
            return [
                [Hypothesis(text, logp) for text, logp in zip(spellings, scores, strict=True) if logp > IMPOSSIBLE / 2]
                for spellings, scores in zip(texts, found.scores.tolist(), strict=True)
            ]

        return self._in_batches(queries, run, progress, max(top / 5, 1))

    def spell(self, words: Sequence[str], top: int = 5) -> list[list[Candidate]]:
        """The network alone, as a `System`."""
        found = self.search([Query(word, tags_for(Style())) for word in words], top)
        return [[Candidate(text, exp(logp)) for text, logp in hypotheses] for hypotheses in found]

    def score(self, queries: Sequence[Query], spellings: Sequence[str]) -> list[float]:
        """The logarithm of the probability of each query's spelling."""

        def run(placed: _Placed, rows: list[int]) -> list[float]:
            forced, targets = self._force(placed, [queries[row] for row in rows], [spellings[row] for row in rows])
            chosen = forced.logits.log_softmax(-1).gather(2, targets.unsqueeze(-1)).squeeze(-1)
            return chosen.masked_fill(targets == PAD, 0).sum(1).tolist()

        return self._in_batches(queries, run, unwatched, 1)

    def explain(self, query: Query, spelling: str) -> Explanation:
        """Run a spelling through the network, whether it is a candidate or was typed, and report what it computed."""
        return self.explain_all([query], [spelling])[0]

    def explain_all(self, queries: Sequence[Query], spellings: Sequence[str]) -> list[Explanation]:
        """`explain` for many at once."""

        def run(placed: _Placed, rows: list[int]) -> list[Explanation]:
            forced, targets = self._force(placed, [queries[row] for row in rows], [spellings[row] for row in rows])
            chances = forced.logits.softmax(-1)
            likeliest = chances[..., END:].topk(min(_RUNNERS_UP, len(self.vocabulary.target) - RESERVED))
            alignment = forced.alignment.float()
            columns = (
                alignment / alignment.sum(-1, keepdim=True),
                chances.gather(2, targets.unsqueeze(-1)).squeeze(-1),
                likeliest.indices + END,
                likeliest.values,
            )
            memory = [layer.float().cpu().numpy() for layer in forced.memory]
            return [
                self._explanation(queries[row].text, spellings[row], [layer[at] for layer in memory], *values)
                for at, (row, *values) in enumerate(zip(rows, *(column.tolist() for column in columns), strict=True))
            ]

        return self._in_batches(queries, run, unwatched, 1)

    def _explanation(
        self,
        text: str,
        spelling: str,
        memory: list[np.ndarray],
        alignment: list[list[float]],
        probabilities: list[float],
        likeliest: list[list[int]],
        chances: list[list[float]],
    ) -> Explanation:
        steps, sounds = len(spelling) + 1, [self.pinnable(letter) for letter in text]
        columns = [[self.vocabulary.sounds[sound] for sound in options] for options in sounds]
        return Explanation(
            letters=list(text),
            spelling=spelling,
            memory=[
                [dict(zip(s, row[at].tolist(), strict=True)) for s, at, row in zip(sounds, columns, layer, strict=True)]
                for layer in memory
            ],
            alignment=alignment[: steps - 1],
            probabilities=probabilities[:steps],
            choices=[
                list(zip(map(self.vocabulary.target.letter, indices), values, strict=True))
                for indices, values in zip(likeliest[:steps], chances, strict=False)
            ],
        )

    def _force(
        self, placed: _Placed, queries: Sequence[Query], spellings: Sequence[str]
    ) -> tuple[Forced, torch.Tensor]:
        lengths = [len(spelling) for spelling in spellings]
        if max(lengths) > LONGEST_SPELLING:
            raise NaqharaError("A spelling can have at most {} letters.", LONGEST_SPELLING)
        indices = self.vocabulary.target.encode(spellings, max(lengths) + 1)
        indices[np.arange(len(lengths)), lengths] = END
        targets = torch.from_numpy(indices).to(placed.device)
        return placed.network(self._inputs(queries, placed.device), targets), targets

    def _inputs(self, queries: Sequence[Query], device: torch.device) -> Inputs:
        """A batch of texts of one length, so that no name's result depends on another's padding."""
        letters = self.vocabulary.source.encode([query.text for query in queries], len(queries[0].text))
        tags = self.vocabulary.encode_tags([query.tags for query in queries])
        pins = None
        if any(query.pins for query in queries):
            pins = np.full(letters.shape, UNPINNED)
            for row, query in enumerate(queries):
                for index, sound in query.pins:
                    pins[row, index] = self._pin(query.text, index, sound)
        placed = None if pins is None else torch.from_numpy(pins).to(device)
        return Inputs(torch.from_numpy(letters).to(device), torch.from_numpy(tags).to(device), placed, False)

    def _pin(self, text: str, index: int, sound: str) -> int:
        if not 0 <= index < len(text):
            raise NaqharaError("A pin is on letter {} of a name part that has {}.", index + 1, len(text))
        if sound not in (options := self.pinnable(text[index])):
            raise NaqharaError(
                "The letter {} cannot be pinned to {}. Its sounds are: {}.", text[index], sound, ", ".join(options)
            )
        return self.vocabulary.sounds[sound]

    def _in_batches(
        self, queries: Sequence[Query], run: Callable[[_Placed, list[int]], list[T]], progress: Progress, cost: float
    ) -> list[T]:
        placed, results = self._placed, dict[int, T]()
        batches = list(_batches(queries, int(_BATCH_LETTERS.get(placed.device.type, _GPU_BATCH_LETTERS) / cost)))
        try:
            with closing(on_device(placed.device, torch.inference_mode()(partial(run, placed)), batches)) as done:
                for rows, found in zip(batches, done, strict=True):
                    results.update(zip(rows, found, strict=True))
                    progress(len(results), len(queries))
        except RuntimeError:
            self._fall_back(placed.device)
            return self._in_batches(queries, run, progress, cost)
        return [results[row] for row in range(len(queries))]

    def _load(self, device: torch.device) -> _Placed:
        network = weights.from_bytes(self._blob).requires_grad_(False)
        network.narrow(precision(device))
        return _Placed(device, network.to(device), well_formed(network.vocabulary.target).to(device))

    def _fall_back(self, failed: torch.device) -> None:
        """Called while handling a device's error, which is raised again if there is nothing to fall back to."""
        if failed == CPU:
            raise
        self._placed, self.notice = self._load(CPU), str(GPU_FAILED)


def _batches(queries: Sequence[Query], letters: int) -> Iterator[list[int]]:
    by_length = defaultdict(list)
    for row, query in enumerate(queries):
        by_length[len(query.text)].append(row)
    if by_length and not 0 < min(by_length) <= max(by_length) <= LONGEST_TEXT:
        raise NaqharaError("The model reads name parts of 1 to {} letters.", LONGEST_TEXT)
    for length, rows in sorted(by_length.items(), reverse=True):
        size = max(letters // length, 1)
        for start in range(0, len(rows), size):
            yield rows[start : start + size]
