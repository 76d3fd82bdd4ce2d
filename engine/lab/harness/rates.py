"""Every feature's command as a whole process, timed in turn so that a busy spell slows each alike."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from naqhara.engine.lab.corpora.held_out import held_out_people
from naqhara.engine.lab.corpora.readers import lines
from naqhara.engine.lab.harness.phonetisaurus import Phonetisaurus
from naqhara.engine.lab.harness.timing import CLI, Timing, time_process
from naqhara.engine.progress import Progress
from naqhara.engine.text.countries import PERSIAN_AND_URDU

_PEER_PROCESSES = 2
_MOST_EXPLAINED = 1000


class Job(NamedTuple):
    """Something to time, on `count` names or sentences."""

    label: str
    count: int  # type: ignore[assignment]
    run: Callable[[], Timing]
    yardstick: str = ""
    """The job whose time this one's is set against."""


def spelling_jobs(folder: Path, script: str, names: Sequence[str], peer: Phonetisaurus | None) -> Iterator[Job]:
    """Five candidates for each of some distinct names, in our two precisions and from the peer."""
    label = f"Phonetisaurus into {script}" if peer else ""
    ours = _command("transliterate", _written(folder / f"to-{script}.txt", names), "--device", "cpu")
    yield Job(f"`transliterate` into {script}", len(names), ours, label)
    yield Job(
        f"`transliterate` into {script}, fp32", len(names), partial(ours, env={"NAQHARA_PRECISION": "fp32"}), label
    )
    if peer:
        yield Job(label, len(names), partial(peer.time, names, _PEER_PROCESSES))


def other_jobs(folder: Path, corpora: Path, count: int) -> Iterator[Job]:
    """The other commands, on real people's full names. Half of those who are looked for are in the other list."""
    people = [each for each in held_out_people(corpora, lambda _: True) if each.country not in PERSIAN_AND_URDU]
    count = min(count, len(people) * 2 // 3)
    asked, listed = people[:count], people[count // 2 :][:count]
    latin = _written(folder / "latin.txt", (person.latin for person in asked))
    arabic = _written(folder / "arabic.txt", (person.arabic for person in listed))
    base = "`transliterate`, full names"
    yield Job(base, count, _command("transliterate", latin))
    yield Job("`match`, against as many", count, _command("match", latin, "--against", arabic), base)
    for name in ("vowelize", "romanize"):
        yield Job(f"`{name}`", count, _command(name, arabic), base)
    words = sorted({word for person in asked for word in person.latin.split() if word.isalpha()})[:_MOST_EXPLAINED]
    for size in (1, len(words)):
        yield Job(f"`explain`, {size:,} at once", size, _command("explain", *words[:size], "--format", "json"))
    project, glossary = folder / "staff.naqhara", folder / "office.glossary"
    rows = (f"{person.latin}\t{person.country}\t{person.arabic}" for person in asked)
    sheet = _written(folder / "approved.tsv", ["Name\tNationality\tArabic", *rows])
    approve = "import", project, sheet, "--gold-column", "Arabic", "--reviewer", "Benchmark"
    yield Job("`import`, with an approved column", count, _command(*approve, makes=project), base)
    returned = folder / "returned.xlsx"
    yield Job(
        "`export` of the sheet", count, _command("export", project, returned, "--what", "sheet", makes=returned), base
    )
    yield Job("`glossary add`", count, _command("glossary", "add", glossary, project, makes=glossary), base)
    yield Job("`transliterate --glossary`", count, _command("transliterate", latin, "--glossary", glossary), base)
    yield Job("`retrain`", count, _command("retrain", project), base)
    if texts := sorted((corpora / "ntrex").glob("newstest2019-*.txt"), reverse=True):
        yield Job("`mine`, sentences", len(list(lines(texts[0]))), _command("mine", *texts))


def timed(jobs: Sequence[Job], rounds: int, progress: Progress) -> Iterator[dict[str, object]]:
    """A row for each job, with its medians."""
    timings: dict[str, list[Timing]] = {job.label: [] for job in jobs}
    for done, job in enumerate(list(jobs) * rounds):
        progress(done, len(jobs) * rounds)
        timings[job.label].append(job.run())
    seconds = {label: median(timing.seconds for timing in taken) for label, taken in timings.items()}
    for label, count, _, yardstick in jobs:
        ratio = seconds[label] / seconds.get(yardstick, seconds[label])
        against = (
            f"{1 / ratio:.2f}× the peer's rate" if "Phonetisaurus" in yardstick else f"{ratio:.1f}× their spelling time"
        )
        yield {
            "command": label,
            "names": f"{count:,}",
            "seconds": f"{seconds[label]:.1f}",
            "CPU seconds": f"{median(timing.cpu_seconds for timing in timings[label]):.1f}",
            "a second": f"{count / seconds[label]:,.0f}",
            "ratio": against if yardstick else "",
            "peak MB of a process": f"{max(timing.peak_mb for timing in timings[label]):.0f}",
        }


def _command(*arguments: str | Path, makes: Path | None = None) -> Callable[..., Timing]:
    def run(env: dict[str, str] | None = None) -> Timing:
        if makes:
            makes.unlink(missing_ok=True)
        return time_process([*CLI, *arguments], env=env)

    return run


def _written(path: Path, texts: Iterable[str]) -> Path:
    path.write_text("\n".join(texts), encoding="utf-8")
    return path
