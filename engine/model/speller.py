"""A trained network behind a plain interface: texts in, spellings, scores and explanations out."""

import os
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from math import exp
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch

from naqhara.engine.candidates import Candidate
from naqhara.engine.errors import GPU_FAILED, NaqharaError
from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.model import weights
from naqhara.engine.model.devices import CPU, choose_device, precision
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
_BATCH_LETTERS = {"cpu": 2400, "mps": 16_000, "cuda": 64_000}
_RUNNERS_UP = 4


class Speller:
    """Searches, scores and explains with one network. If a GPU fails, it goes on with the CPU and sets `notice`."""

    def __init__(self, blob: bytes, device: str = "auto") -> None:
        self._blob = blob
        self._falling_back = threading.Lock()
        self.device, self.notice = choose_device(device)
        self._network = self._guarded(self._load)
        self.vocabulary = self._network.vocabulary
        self._rules = well_formed(self.vocabulary.target)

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

        def run(rows: list[int]) -> list[list[Hypothesis]]:
            batch = [queries[row] for row in rows]
            template = templates(batch, self.vocabulary.target)
            template = None if template is None else template.to(self.device)
            found = beam_search(self._network, self._inputs(batch), top, self._rules.to(self.device), template)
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

        def run(rows: list[int]) -> list[float]:
            forced, targets = self._force([queries[row] for row in rows], [spellings[row] for row in rows])
            chosen = forced.logits.log_softmax(-1).gather(2, targets.unsqueeze(-1)).squeeze(-1)
            return chosen.masked_fill(targets == PAD, 0).sum(1).tolist()

        return self._in_batches(queries, run, unwatched, 1)

    def explain(self, query: Query, spelling: str) -> Explanation:
        """Run a spelling through the network, whether it is a candidate or was typed, and report what it computed."""
        return self.explain_all([query], [spelling])[0]

    def explain_all(self, queries: Sequence[Query], spellings: Sequence[str]) -> list[Explanation]:
        """`explain` for many at once."""

        def run(rows: list[int]) -> list[Explanation]:
            forced, targets = self._force([queries[row] for row in rows], [spellings[row] for row in rows])
            return [
                self._explanation(queries[row].text, spellings[row], forced, targets, at) for at, row in enumerate(rows)
            ]

        return self._in_batches(queries, run, unwatched, 1)

    def _explanation(self, text: str, spelling: str, forced: Forced, targets: torch.Tensor, at: int) -> Explanation:
        sounds, target, steps = self.vocabulary.sounds, self.vocabulary.target, len(spelling) + 1
        chances = forced.logits[at, :steps].softmax(-1)
        likeliest = chances[:, END:].topk(min(_RUNNERS_UP, len(target) - RESERVED))
        alignment = forced.alignment[at, : steps - 1].float()
        return Explanation(
            letters=list(text),
            spelling=spelling,
            memory=[
                [
                    {s: row[sounds[s]] for s in self.pinnable(letter)}
                    for letter, row in zip(text, layer[at].tolist(), strict=True)
                ]
                for layer in forced.memory
            ],
            alignment=(alignment / alignment.sum(-1, keepdim=True)).tolist(),
            probabilities=chances.gather(1, targets[at, :steps, None]).squeeze(1).tolist(),
            choices=[
                [(target.letter(END + index), chance) for index, chance in zip(indices, values, strict=True)]
                for indices, values in zip(likeliest.indices.tolist(), likeliest.values.tolist(), strict=True)
            ],
        )

    def _force(self, queries: Sequence[Query], spellings: Sequence[str]) -> tuple[Forced, torch.Tensor]:
        lengths = [len(spelling) for spelling in spellings]
        if max(lengths) > LONGEST_SPELLING:
            raise NaqharaError("A spelling can have at most {} letters.", LONGEST_SPELLING)
        indices = self.vocabulary.target.encode(spellings, max(lengths) + 1)
        indices[np.arange(len(lengths)), lengths] = END
        targets = torch.from_numpy(indices).to(self.device)
        return self._network(self._inputs(queries), targets), targets

    def _inputs(self, queries: Sequence[Query]) -> Inputs:
        """A batch of texts of one length, so that no name's result depends on another's padding."""
        letters = self.vocabulary.source.encode([query.text for query in queries], len(queries[0].text))
        tags = self.vocabulary.encode_tags([query.tags for query in queries])
        pins = None
        if any(query.pins for query in queries):
            pins = np.full(letters.shape, UNPINNED)
            for row, query in enumerate(queries):
                for index, sound in query.pins:
                    pins[row, index] = self._pin(query.text, index, sound)
        placed = None if pins is None else torch.from_numpy(pins).to(self.device)
        return Inputs(torch.from_numpy(letters).to(self.device), torch.from_numpy(tags).to(self.device), placed, False)

    def _pin(self, text: str, index: int, sound: str) -> int:
        if not 0 <= index < len(text):
            raise NaqharaError("A pin is on letter {} of a name part that has {}.", index + 1, len(text))
        if sound not in (options := self.pinnable(text[index])):
            raise NaqharaError(
                "The letter {} cannot be pinned to {}. Its sounds are: {}.", text[index], sound, ", ".join(options)
            )
        return self.vocabulary.sounds[sound]

    def _in_batches(
        self, queries: Sequence[Query], run: Callable[[list[int]], list[T]], progress: Progress, cost: float
    ) -> list[T]:
        @torch.inference_mode()
        def work(rows: list[int]) -> list[T]:
            return self._guarded(lambda: run(rows))

        batches = list(_batches(queries, int(_BATCH_LETTERS[self.device.type] / cost)))
        results: dict[int, T] = {}
        # Products this small do not share out well, so each core takes whole batches.
        # On CUDA, a second thread prepares a batch while the first waits for its own.
        workers = {"cpu": cores(), "cuda": 2}.get(self.device.type, 1)
        with ThreadPoolExecutor(workers, initializer=torch.set_num_threads, initargs=(1,)) as pool:
            try:
                for rows, found in zip(batches, pool.map(work, batches), strict=True):
                    results.update(zip(rows, found, strict=True))
                    progress(len(results), len(queries))
            finally:
                pool.shutdown(cancel_futures=True)
        return [results[row] for row in range(len(queries))]

    def _load(self) -> Network:
        network = weights.from_bytes(self._blob).requires_grad_(False)
        network.narrow(precision(self.device))
        return network.to(self.device)

    def _guarded(self, work: Callable[[], T]) -> T:
        device = self.device
        try:
            return work()
        except RuntimeError:
            if device == CPU:
                raise
            with self._falling_back:
                self.device = CPU
                self._network = self._load()
                self.notice = str(GPU_FAILED)
            return work()


def cores() -> int:
    """How many cores to keep busy."""
    available = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # Beyond this the interpreter's lock, not arithmetic, sets the pace.
    return min(available, 6)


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
