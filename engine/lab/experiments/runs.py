"""Performing a recipe's runs. Each leaves a small result file, and is skipped while that file matches the recipe."""

import json
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from math import ceil
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from naqhara.engine.baselines.registry import train_baseline
from naqhara.engine.candidates import System
from naqhara.engine.evaluation.metrics import measure, ranks
from naqhara.engine.files import atomic_write
from naqhara.engine.lab.corpora.readers import existing, read_pairs
from naqhara.engine.lab.experiments.recipes import NETWORK, SystemRun
from naqhara.engine.model.config import ModelConfig, Schedule
from naqhara.engine.model.examples import Example
from naqhara.engine.model.pronunciations import aligned_pronunciations
from naqhara.engine.model.shipped import model_id
from naqhara.engine.model.training.supervision import supervise
from naqhara.engine.progress import Progress, unwatched

Split = Sequence[tuple[str, str, int]]


class RunResult(NamedTuple):
    """What a run measured. It holds no names."""

    run: SystemRun
    data: str
    """A digest of the pairs."""
    device: str
    seconds: float
    dev: dict[str, float]
    test: dict[str, float]
    ranks: str
    """For each test name, one digit: the place of the right spelling, or 0."""
    repeated_acc: float | None
    """The accuracy on the test names that were seen more than once, if there are any."""


def finished(run: SystemRun, folder: Path) -> RunResult | None:
    """The run's result, unless it is missing, damaged or from other settings."""
    with suppress(FileNotFoundError, ValueError, TypeError):
        result = RunResult(**json.loads((folder / f"{run.name}.json").read_bytes()))
        result = result._replace(run=SystemRun(**result.run))  # type: ignore[arg-type]
        if result.run == run:
            return result
    return None


def perform_all(
    runs: Sequence[SystemRun], corpora: Path, folder: Path, device: str, jobs: int, progress: Progress = unwatched
) -> None:
    """Perform the runs that have no result yet on these corpora, `jobs` at a time."""
    found = [(run, _digest(run, corpora), finished(run, folder)) for run in runs]
    pending = [run for run, data, result in found if not result or result.data != data]
    work = partial(_perform, corpora=corpora, folder=folder, device=device)
    if jobs == 1:
        for done, run in enumerate(pending):
            work(run, watch=partial(_report_steps, progress, done, len(pending)))
        return
    pool = ProcessPoolExecutor(jobs, get_context("spawn"))
    try:
        for done, future in enumerate(as_completed([pool.submit(work, run) for run in pending]), 1):
            future.result()
            progress(done, len(pending))
    finally:
        pool.shutdown(cancel_futures=True)


def _report_steps(progress: Progress, done: int, runs: int, step: int, steps: int, loss: float) -> None:
    progress(100 * done + 100 * step // steps, 100 * runs)


def _perform(
    run: SystemRun, corpora: Path, folder: Path, device: str, watch: Callable[[int, int, float], None] | None = None
) -> None:
    start, data = time.perf_counter(), _digest(run, corpora)
    train, dev, test = (_read(run, corpora, split) for split in run.splits)
    if run.drop_singletons:
        train = [row for row in train if row[2] > 1]
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint = folder / f"{run.name}-{model_id(repr((run, data)).encode())}.checkpoint"
    system: System
    if run.system == NETWORK:
        from naqhara.engine.model.training.loop import train as train_network

        config, schedule = ModelConfig(**run.model), Schedule(**run.schedule)
        schedule = replace(schedule, steps=ceil(run.epochs * len(train) / schedule.batch), seed=run.seed)
        examples = _examples(train)
        if config.memory == "supervised":
            examples = supervise(examples, aligned_pronunciations({text for row in (*dev, *test) for text in row[:2]}))
        system = train_network(examples, _examples(dev), config, schedule, device, checkpoint, watch)
        device = system.device.type
    else:
        system, device = train_baseline(run.system, train), "cpu"
    on_dev, on_test = (_spelled(system, split) for split in (dev, test))
    found = ranks(*on_test)
    repeated = [rank == 1 for rank, (_, _, count) in zip(found, test, strict=True) if count > 1]
    result = RunResult(
        run=run,
        data=data,
        device=device,
        seconds=time.perf_counter() - start,
        dev=measure(*on_dev),
        test=measure(*on_test),
        ranks="".join(map(str, found)),
        repeated_acc=sum(repeated) / len(repeated) if repeated else None,
    )
    with atomic_write(folder / f"{run.name}.json") as draft:
        draft.write_text(json.dumps(result._asdict() | {"run": asdict(run)}), encoding="utf-8")
    checkpoint.unlink(missing_ok=True)


def _digest(run: SystemRun, corpora: Path) -> str:
    paths = [corpora / run.data.format(split) for split in run.splits]
    return model_id(b"\0".join(existing(path).read_bytes() for path in paths))


def _read(run: SystemRun, corpora: Path, split: str) -> Split:
    rows = read_pairs(corpora / run.data.format(split))
    return [(target, source, count) for source, target, count in rows] if run.reverse else rows


def _examples(split: Split) -> list[Example]:
    return [Example(source, target) for source, target, _ in split]


def _spelled(system: System, split: Split) -> tuple[list[list[str]], list[list[str]]]:
    """References and candidates. As in the papers, each row has one reference, even where a source is repeated."""
    candidates = system.spell([source for source, _, _ in split])
    return [[target] for _, target, _ in split], [[each.text for each in offered] for offered in candidates]
