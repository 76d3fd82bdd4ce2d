"""What a network learns from. Needs no torch."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, Self, TypeVar

Labels = tuple[tuple[str, ...], ...]
"""For each letter, the sounds that would be right; none where that is not known."""


class Example(NamedTuple):
    """A source and its spelling, drawn in proportion to `weight`. With no target it teaches the memory alone."""

    source: str
    target: str
    weight: float = 1.0
    tags: tuple[str, ...] = ()
    heard: Labels = ()
    """What the memory should weigh."""
    pinnable: Labels = ()
    """The pins that demand this target; training sets some of them at random."""
    pinned: int = -1
    """A letter that is always pinned, because the target was rewritten to obey it."""
    origins: bytes = b""
    """For each letter of the target, the index of the source letter that it spells."""


class _Weighted(Protocol):
    @property
    def weight(self) -> float: ...

    def _replace(self, *, weight: float) -> Self: ...


W = TypeVar("W", bound=_Weighted)


def weighing(rows: Sequence[W], total: float) -> list[W]:
    """The rows, with their weights scaled to add up to `total`."""
    scale = total / (sum(row.weight for row in rows) or 1)
    return [row._replace(weight=row.weight * scale) for row in rows]
