"""Killing Naqhara's commands at random moments, and looking at what they leave."""

import io
import json
import random
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.cli.main import main
from naqhara.engine.errors import NaqharaError
from naqhara.engine.lab.harness.staff_sheets import write_staff
from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.model.shipped import model_id
from naqhara.engine.project import decisions, gold, items, lists, models, queue
from naqhara.engine.project.handle import Project
from naqhara.engine.project.importing import import_into
from naqhara.engine.tables.lists import read_list

PROJECT, EXPORT = "work.naqhara", "export.csv"
"""The files that commands are to work on, in the folder that they run in."""
_GOLD = 100
_DECISIONS = 10

Commands = Sequence[Sequence[str]]


def prepare(folder: Path, rows: int) -> dict[str, Commands]:
    """Fill a folder with a project under review and the files around it. Gives the commands of each kind of work."""
    staff, other = write_staff(folder / "staff.csv", rows), folder / "other.naqhara"
    write_staff(folder / "more.csv", rows, seed=1)
    (folder / EXPORT).write_bytes(b"An earlier export")
    for path in (folder / PROJECT, other):
        import_into(path, read_list(staff))
    with Project.open(folder / PROJECT, "First") as ours, Project.open(other, "Second") as theirs:
        attested = ((part, list(shipped_lexicon().arabic(part.key))) for part in items.all_parts(ours))
        known = [(part, spellings[0]) for part, spellings in attested if spellings]
        decisions.decide_parts(theirs, {part.id: [spelling] for part, spelling in known})
        # A habit of the first reviewer's gives merging some conflicts, and retraining something to adopt.
        habit = [(part, [spelling.replace("ف", "ڤ")]) for part, spelling in known if "v" in part.key]
        decisions.decide_items(ours, habit[:_GOLD])
    deciding = [["decide", PROJECT, part.key, spelling] for part, spelling in known[-_DECISIONS:]]
    return {
        "deciding": [*deciding, ["undo", PROJECT], ["redo", PROJECT]],
        "importing": [["import", PROJECT, "more.csv"], ["import", PROJECT, "staff.csv"]],
        "merging": [["merge", PROJECT, other.name]],
        "exporting": [["export", PROJECT, EXPORT], ["export", PROJECT, EXPORT, "--what", "sheet", "--reviewed-only"]],
        "retraining": [["retrain", PROJECT]],
    }


class Kill(NamedTuple):
    interrupted: bool
    """The commands had not all finished."""
    while_writing: bool
    """A transaction or an export was under way."""
    intact: bool


class KillTrial:
    """Commands that run in fresh copies of a folder. Made by running them once to the end."""

    def __init__(self, start: Path, scratch: Path, commands: Commands) -> None:
        self._start, self._scratch, self._commands = start, scratch, commands
        self._states = [_state(start)]
        self._seconds = 0.0
        with self._started(paced=True) as child:
            assert child.stdin is not None
            assert child.stdout is not None
            for command in commands:
                began = time.perf_counter()
                child.stdin.write(b"\n")
                if not child.stdout.readline():
                    raise NaqharaError("`{}` failed without being killed.", command[0])
                self._seconds += time.perf_counter() - began
                self._states.append(_state(scratch))

    def kill(self, chance: random.Random, at_a_write: bool) -> Kill:
        """Kill at a random moment, or at the first write after one.

        What is left is intact if it is what the acknowledged commands make, with all or nothing of the next.
        """
        with self._started(paced=False) as child:
            with suppress(subprocess.TimeoutExpired):
                child.wait(chance.uniform(0, self._seconds))
            while at_a_write and child.poll() is None and not self._is_writing():
                time.sleep(0.0002)
            child.kill()
            acknowledged = len(child.communicate()[0].splitlines())
        while_writing = self._is_writing()
        try:
            intact = _state(self._scratch) in self._states[acknowledged : acknowledged + 2]
        except NaqharaError:
            intact = False
        return Kill(acknowledged < len(self._commands), while_writing, intact)

    def _is_writing(self) -> bool:
        return any(file.name.endswith("-journal") or file.name.startswith(".") for file in self._scratch.iterdir())

    def _started(self, paced: bool) -> "subprocess.Popen[bytes]":
        shutil.rmtree(self._scratch, ignore_errors=True)
        shutil.copytree(self._start, self._scratch)
        child = subprocess.Popen(
            [sys.executable, "-m", __name__, json.dumps(self._commands)],
            cwd=self._scratch,
            stdin=subprocess.PIPE if paced else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        assert child.stdout is not None
        child.stdout.readline()
        return child


def _state(folder: Path) -> object:
    """Everything that a user could lose, without times. Opening and verifying raise if the project is damaged."""
    with Project.open(folder / PROJECT) as project:
        project.verify()
        weights = models.adopted(project, Direction.TO_ARABIC)
        return (
            [(info.rows, lists.source(project, info.id).data) for info in lists.all_lists(project)],
            [(part.key, part.status, part.spellings, part.reviewer) for part in items.all_parts(project)],
            [pair[:3] for pair in gold.gold_names(project)],
            queue.counts(project),
            weights is None,
            (weights and model_id(weights)) == models.adopted_id(project, Direction.TO_ARABIC),
            (folder / EXPORT).read_bytes(),
        )


def _run(commands: Commands) -> None:
    """Acknowledge each command with a line. Each waits for a line of input, for as long as there is any."""
    print(flush=True)
    for command in commands:
        sys.stdin.readline()
        with redirect_stdout(io.StringIO()):
            if main(command):
                return
        print(flush=True)


if __name__ == "__main__":
    _run(json.loads(sys.argv[1]))
