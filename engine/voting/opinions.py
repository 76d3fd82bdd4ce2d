"""Second opinions: the baselines' candidates for a name part."""

from collections.abc import Sequence

from naqhara.engine.baselines.registry import baseline
from naqhara.engine.candidates import Candidate, Direction, System
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.text.style import Style


class SecondOpinions:
    """Asks the baselines, loading or training each one once."""

    def __init__(self) -> None:
        self._systems: dict[tuple[str, Direction], System] = {}

    def of(
        self, name: str, keys: Sequence[str], direction: Direction, style: Style, progress: Progress = unwatched
    ) -> list[list[Candidate]]:
        """One baseline's candidates for each part, written in the house style."""
        if (name, direction) not in self._systems:
            self._systems[name, direction] = baseline(name, direction, progress=progress)
        return Proposer(direction, style, system=self._systems[name, direction]).parts(keys, progress=progress)
