"""A project's decisions, as they bear on names that are not in it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from naqhara.engine.candidates import Candidate, Direction
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import gold
from naqhara.engine.project.handle import Project
from naqhara.engine.project.personal_data import without_extras
from naqhara.engine.project.store import bearers
from naqhara.engine.project.store.indexes import item_index
from naqhara.engine.project.store.resolution import untabbed
from naqhara.engine.proposals.assembly import after_decisions
from naqhara.engine.proposals.proposer import Ask, Proposer
from naqhara.engine.text.style import Style


class _Known(NamedTuple):
    """A reading that the project has."""

    tag: str
    spellings: str
    offered: str
    sets_precedent: bool


class ProjectProposer(Proposer):
    """A proposer that leads with what a project has decided for such bearers. The project is read once."""

    def __init__(self, project: Project, direction: Direction, style: Style, **options: Any) -> None:
        super().__init__(direction, style, **options)
        self._readings: defaultdict[str, list[_Known]] = defaultdict(list)
        self._names: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
        query = f"""SELECT key, bearers, iif(status = 'ASSEMBLED' AND NOT flagged, '', spellings), offered,
            {item_index.SETS_PRECEDENT} FROM parts
            WHERE direction = ?1 AND (rows > 0 OR spellings != '')
            AND key IN (SELECT key FROM parts WHERE direction = ?1 AND spellings != '') ORDER BY rows DESC, bearers"""
        with project.reading() as db:
            for key, *known in db.conn.execute(query, [direction]):
                self._readings[key].append(_Known(*known))
        for pair in gold.gold_names(project, direction):
            self._names[pair.source].setdefault(pair.country, []).extend(pair.spellings)

    def confirmed(self, name: str, country: str) -> list[str]:
        """The confirmed spellings of a full name, for a bearer of this nationality or of none that is known."""
        known = self._names.get(without_extras(name), {})
        fitting = [known[country]] if country in known else [] if country else known.values()
        return list(dict.fromkeys(text for spellings in fitting for text in spellings))

    def parts(self, asks: Sequence[str | Ask], top: int = 5, progress: Progress = unwatched) -> list[list[Candidate]]:
        """The parts' candidates, after the spellings that a row of the project would be offered first.

        Pins steer the network, and so set the project aside.
        """
        found = super().parts(asks, top, progress)
        return [each[:top] for each in self._led([Ask(ask) if isinstance(ask, str) else ask for ask in asks], found)]

    def has_decided(self, ask: Ask) -> bool:
        """Whether the project has a decision for such bearers, and no mere precedent."""
        return bool(self._decided_for(ask))

    def _led(self, asks: Sequence[Ask], found: Sequence[list[Candidate]]) -> list[list[Candidate]]:
        own = [() if ask.pins else self._decided_for(ask) for ask in asks]
        keys = {ask.key for ask, spellings in zip(asks, own, strict=True) if not (spellings or ask.pins)}
        leading = self._precedents(keys & self._readings.keys())
        results = []
        for ask, spellings, candidates in zip(asks, own, found, strict=True):
            if not (spellings or ask.pins) and ask.key in leading:
                precedent = leading[ask.key].get(candidates[0].text if candidates else None)
                spellings = (precedent,) if precedent else self._for_strangers(ask)
            results.append(after_decisions(spellings, candidates) if spellings else candidates)
        return results

    def _decided_for(self, ask: Ask) -> tuple[str, ...]:
        tag, known = bearers.tag_of(ask), self._readings.get(ask.key, ())
        same = [each for each in known if each.tag == tag]
        alike = same or [each for each in known if bearers.broad(each.tag) == bearers.broad(tag)]
        return untabbed(alike[0].spellings) if len({each.spellings for each in alike}) == 1 else ()

    def _for_strangers(self, ask: Ask) -> tuple[str, ...]:
        """Too little is known of a bearer with no nationality to set a part's one spelling aside."""
        known = self._readings[ask.key]
        if ask.country or any(each.tag == bearers.tag_of(ask) for each in known):
            return ()
        return untabbed(known[0].spellings) if len({each.spellings for each in known}) == 1 else ()

    def _precedents(self, keys: set[str]) -> dict[str, dict[str | None, str]]:
        confirmed = {key: [each for each in self._readings[key] if each.sets_precedent] for key in sorted(keys)}
        asks = [bearers.ask_of(key, each.tag) for key, known in confirmed.items() for each in known]
        firsts = (candidates[0].text if candidates else None for candidates in super().parts(asks))
        return {
            key: item_index.precedents([(each.spellings, (each.offered, next(firsts))) for each in known])
            for key, known in confirmed.items()
        }
