"""The time and memory that whole processes take."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from math import nan
from pathlib import Path
from typing import NamedTuple

from naqhara.engine.errors import NaqharaError

CLI = (sys.executable, "-m", "naqhara.engine.cli")
"""The arguments that start `naqhara-cli`."""


class Timing(NamedTuple):
    """Wall time, processor time and the largest process's peak memory. Windows reports only the first."""

    seconds: float
    cpu_seconds: float
    peak_mb: float


def time_process(
    *commands: Sequence[str | Path], env: Mapping[str, str] | None = None, output: Path | None = None
) -> Timing:
    """Run the commands side by side, with `env` added to the environment and their standard output in `output`."""
    # A child inherits its parent's peak memory, so a small process in between starts and measures them.
    job = json.dumps([str(output or os.devnull), *([str(argument) for argument in command] for command in commands)])
    result = subprocess.run(
        [sys.executable, "-m", __name__, job],
        env={**os.environ, **(env or {})},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if result.returncode:
        last_words = result.stderr.strip().rpartition("\n")[2]
        raise NaqharaError("The timed command failed. {}", last_words)
    return Timing(*json.loads(result.stdout))


def growth(sizes: Sequence[int], small: Mapping[str, Timing], large: Mapping[str, Timing]) -> list[dict[str, object]]:
    """A table of each kind of work's processor time at two sizes of list."""
    return [
        {
            "work": work,
            f"seconds at {sizes[0]:,}": small[work].cpu_seconds,
            f"seconds at {sizes[1]:,}": large[work].cpu_seconds,
            "ratio": large[work].cpu_seconds / small[work].cpu_seconds,
            "peak MB": round(large[work].peak_mb),
        }
        for work in small
    ]


def _measure(output: str, *commands: list[str]) -> Timing:
    with Path(output).open("wb") as sink:
        start = time.perf_counter()
        children = [subprocess.Popen(command, stdout=sink) for command in commands]
        codes = [child.wait() for child in children]
        seconds = time.perf_counter() - start
    if any(codes):
        sys.exit(1)
    if sys.platform == "win32":
        return Timing(seconds, nan, nan)
    import resource

    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    unit = 1 if sys.platform == "darwin" else 1024
    return Timing(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6)


if __name__ == "__main__":
    print(json.dumps(_measure(*json.loads(sys.argv[1]))))
