"""The progress callback of long work."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Called with the units done and the total. It cancels the work by raising `CancelledError`."""


def unwatched(done: int, total: int) -> None:
    """The progress callback of work that nobody watches."""
