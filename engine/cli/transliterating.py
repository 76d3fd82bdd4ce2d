"""The work behind `transliterate`: a list's rows in, a line for each out."""

import gc
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from json.encoder import encode_basestring as quoted
from pathlib import Path
from typing import NamedTuple, Self

from naqhara.engine.candidates import Candidate, Direction
from naqhara.engine.cli.list_options import tsv_line
from naqhara.engine.cli.spelling_options import PinnedParts
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.rows import Row
from naqhara.engine.progress import Progress
from naqhara.engine.proposals.assembly import after_decisions, combine, plausible
from naqhara.engine.proposals.proposer import Ask, Proposer
from naqhara.engine.text.parts import NameFlag, SplitName, split_name
from naqhara.engine.text.style import Style

_CANDIDATES_AT_ONCE = 250_000
_CAUSES = {
    flag: flag.replace("_", " ")
    for flag in (NameFlag.BLANK, NameFlag.NOT_A_NAME, NameFlag.UNSUPPORTED_SCRIPT, NameFlag.TOO_LONG)
}


class Answer(NamedTuple):
    """What is printed for one row."""

    name: str
    candidates: list[Candidate]
    flags: tuple[NameFlag, ...]


@dataclass
class House:
    """What a project adds to the shipped pipeline. It is read once, so that the file is not held open."""

    direction: Direction
    style: Style = field(default_factory=Style)
    model: bytes | None = None
    parts: Mapping[str, Sequence[str]] = field(default_factory=dict)
    names: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The spellings of confirmed full names."""
    cutter: Callable[[str], SplitName] | None = None

    @classmethod
    def of_project(cls, path: Path, direction: Direction) -> Self:
        """A project's style, model, decisions, and its reviewers' joins and splits."""
        from naqhara.engine.project import gold, items, models
        from naqhara.engine.project.handle import Project
        from naqhara.engine.project.store import part_index, settings

        names: defaultdict[str, list[str]] = defaultdict(list)
        with Project.open(path) as project, project.reading() as db:
            for pair in gold.gold_names(project, direction):
                names[pair.source] += pair.spellings
            return cls(
                direction,
                settings.style(project),
                models.adopted(project, direction),
                dict(items.Decided(project, direction)),
                {name: list(dict.fromkeys(spellings)) for name, spellings in names.items()},
                part_index.PartSplitter(db, direction).cut,
            )


@dataclass
class Job:
    """Spells rows a block at a time, so that memory does not grow with the list's candidates."""

    proposer: Proposer
    house: House
    pins: PinnedParts
    country: str
    unspelled: Counter[str] = field(default_factory=Counter)
    """The rows that got no candidate, by cause."""

    def answers(
        self, rows: Iterable[Row], top: int, only_plausible: bool, progress: Progress
    ) -> Iterator[list[Answer]]:
        """The rows' answers in order. A fault in the list or in a pin's part is raised before the first."""
        named = [(row.name, row.country or self.country) for row in rows]
        cut = self.house.cutter or partial(split_name, direction=self.house.direction)
        if not any(cut(name).parts for name, _ in named):
            raise NaqharaError("The list holds no name.")
        self.pins.require_among(part.key for name, _ in named for part in cut(name).parts)
        size = _CANDIDATES_AT_ONCE // max(top, 5)
        spelled: dict[Ask, list[Candidate]] = {}
        for start in range(0, len(named), size):
            block = named[start : start + size]
            splits = [cut(name) for name, _ in block]
            asked = [
                [Ask(part.key, country, self.pins.of(part.key)) for part in split.parts]
                for split, (_, country) in zip(splits, block, strict=True)
            ]
            # Common parts recur in every block, and keep their candidates from the last.
            wanted = dict.fromkeys(ask for asks in asked for ask in asks)
            spelled = {ask: spelled[ask] for ask in wanted if ask in spelled}
            new = [ask for ask in wanted if ask not in spelled]
            found = self.proposer.parts(new, top, partial(_advance, progress, start, len(block), len(named)))
            spelled.update(zip(new, found, strict=True))
            answers = []
            for (name, _), split, asks in zip(block, splits, asked, strict=True):
                candidates = combine([spelled[ask] for ask in asks], top)
                if name in self.house.names and not any(ask.pins for ask in asks):
                    candidates = after_decisions(self.house.names[name], candidates)[:top]
                if not candidates:
                    self.unspelled[next((_CAUSES[flag] for flag in split.flags if flag in _CAUSES), "unknown")] += 1
                answers.append(Answer(name, plausible(candidates) if only_plausible else candidates, split.flags))
            yield answers

    def omissions(self) -> str:
        """A line that accounts for the rows without candidates, if there were any."""
        causes = ", ".join(f"{cause} {count:,}" for cause, count in self.unspelled.most_common())
        return causes and f"Rows without candidates: {self.unspelled.total():,} ({causes})."


def _advance(progress: Progress, start: int, size: int, rows: int, done: int, parts: int) -> None:
    progress(start + size * done // parts, rows)


def print_lines(blocks: Iterable[list[Answer]], form: str) -> None:
    """Print each answer as a line of "tsv" or "jsonl"."""
    line = _json_line if form == "jsonl" else _tsv_line
    # The work makes millions of tuples and no cycles, and each collection would walk all of torch's objects too.
    gc.disable()
    try:
        for answers in blocks:
            sys.stdout.write("\n".join([*map(line, answers), ""]))
            sys.stdout.flush()
    finally:
        gc.enable()


def _tsv_line(answer: Answer) -> str:
    cells = [answer.name, *[candidate.text for candidate in answer.candidates]]
    return "\t".join(cells) if "".join(cells).replace(" ", "").isalpha() else tsv_line(cells)


def _json_line(answer: Answer) -> str:
    """Written by hand, since this is a third of the time that `json.dumps` takes on the dictionaries."""
    candidates = ", ".join(
        [
            f'{{"text": {quoted(text)}, "score": {score:.4g}, "source": "{source}"}}'
            for text, score, source in answer.candidates
        ]
    )
    flags = ", ".join(map(quoted, answer.flags))
    return f'{{"name": {quoted(answer.name)}, "candidates": [{candidates}], "flags": [{flags}]}}'
