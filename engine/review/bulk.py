"""Bulk acceptance: taking every confident proposal at once, after checking a random sample of them.

The sample is kept in the project. Its parts are checked like any others, by deciding or flagging them, so that work
counts as gold whether or not the rest is then accepted.
"""

import random
from collections.abc import Collection
from math import ceil, floor
from typing import NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.evaluation.metrics import wilson_interval
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import decisions, items
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import decision_log, settings
from naqhara.engine.project.store.indexes.row_index import AMBIGUOUS, IN_QUEUE
from naqhara.engine.project.store.resolution import Content
from naqhara.engine.project.types import How, PartItem

SAMPLE_SIZE = 45


class Check(NamedTuple):
    """A sample, and what its checked parts say of the others."""

    threshold: float
    sample: list[PartItem]
    checked: int
    wrong: int
    remaining: int
    """The parts that `apply` would accept."""

    @property
    def unchecked(self) -> list[PartItem]:
        return [part for part in self.sample if is_right(part) is None]

    @property
    def error_rate(self) -> float:
        return self.wrong / self.checked if self.checked else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.wrong, self.checked)

    @property
    def expected_wrong(self) -> tuple[int, int]:
        """The interval, as numbers of the remaining parts."""
        low, high = self.interval
        return floor(low * self.remaining), ceil(high * self.remaining)


def is_right(part: PartItem) -> bool | None:
    """Whether a reviewer accepted the first candidate; None if nobody has looked. Whatever else it got is a no."""
    if part.status is Status.CONFIRMED and part.candidates:
        return part.candidates[0].text in part.spellings
    return False if part.flagged or part.skipped or part.status is not Status.UNREVIEWED else None


def eligible(project: Project, direction: Direction, threshold: float) -> dict[int, str]:
    """The proposals at or above a confidence for all their bearers, by item.

    What was skipped or flagged, is ambiguous, or was spelt otherwise for other bearers, needs a person.
    """
    query = f"""SELECT item, proposal FROM parts WHERE direction = ? AND status = 'UNREVIEWED'
        AND NOT (skipped OR flagged OR {AMBIGUOUS}) AND precedent IN ('', proposal)
        GROUP BY item HAVING max({IN_QUEUE}) AND min(confidence) >= ?"""
    with project.reading() as db:
        return dict(db.conn.execute(query, (direction, threshold)))


def draw(
    project: Project, direction: Direction, threshold: float, size: int = SAMPLE_SIZE, seed: int | None = None
) -> Check:
    """Draw a new sample. Parts that get their proposals later are not accepted on the strength of it."""
    with project.writing():
        if not (population := list(eligible(project, direction, threshold))):
            raise NaqharaError("No unreviewed part has a proposal with a confidence of {:.0%} or more.", threshold)
        drawn = {
            "threshold": threshold,
            "population": population,
            "sample": random.Random(seed).sample(population, min(size, len(population))),
            "proposals": settings.get(project, f"proposals:{direction}"),
        }
        settings.put(project, f"bulk:{direction}", drawn)
        return _required(check(project, direction))


def check(project: Project, direction: Direction) -> Check | None:
    """The sample as it stands. There is none once it is applied, or once the style or the model has changed."""
    with project.reading():
        drawn = settings.get(project, f"bulk:{direction}")
        if not drawn or drawn["proposals"] != settings.get(project, f"proposals:{direction}"):
            return None
        sample = items.parts(project, drawn["sample"])
        verdicts = [verdict for verdict in map(is_right, sample) if verdict is not None]
        return Check(drawn["threshold"], sample, len(verdicts), verdicts.count(False), len(_rest(project, direction)))


def finish_sample(project: Project, direction: Direction, wrong: Collection[int]) -> Check:
    """Finish the sample: flag the `wrong` parts for review, and confirm the proposals of its other unchecked parts."""
    with project.writing():
        unchecked = _required(check(project, direction)).unchecked
        if not set(wrong) <= {part.id for part in unchecked}:
            raise NaqharaError("Only a part of the sample that is still to be checked can be marked as wrong.")
        with decision_log.step(project, "flag") as journal:
            for part in unchecked:
                if part.id in wrong:
                    subject, tags = (
                        decision_log.subject_of(journal.db, part.target),
                        [each.tag for each in part.bearers],
                    )
                    journal.add(subject, Content("flag", note="Wrong in a bulk sample"), tags=tags)
        decisions.decide_parts(project, {part.id: [part.spelling] for part in unchecked if part.id not in wrong})
        return _required(check(project, direction))


def apply(project: Project, direction: Direction) -> int:
    """Accept the rest as one step of undo, and say how many. They are not gold, and no model learns from them."""
    with project.writing():
        if unchecked := _required(check(project, direction)).unchecked:
            raise NaqharaError("Check the whole sample first. Parts still to check: {}.", len(unchecked))
        rest = {part: [spelling] for part, spelling in _rest(project, direction).items()}
        settings.put(project, f"bulk:{direction}", None)
        return decisions.decide_parts(project, rest, How.BULK, "bulk")


def _rest(project: Project, direction: Direction) -> dict[int, str]:
    drawn = settings.get(project, f"bulk:{direction}")
    unseen = set(drawn["population"]) - set(drawn["sample"])
    return {part: text for part, text in eligible(project, direction, drawn["threshold"]).items() if part in unseen}


def _required(found: Check | None) -> Check:
    if found is None:
        raise NaqharaError("Draw a sample first. One from before a change of style or model no longer counts.")
    return found
