"""Transliterating names that are in no project, with the style, model, joins and decisions of one."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from naqhara.engine.candidates import Candidate, Direction, System
from naqhara.engine.model.queries import Pins
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.proposals.assembly import after_decisions, combine
from naqhara.engine.proposals.proposer import Ask, Proposer
from naqhara.engine.proposals.rendering import delivered
from naqhara.engine.proposals.request import asks_for
from naqhara.engine.proposals.rules import led_by
from naqhara.engine.text.parts import NameFlag, SplitName, given_spelling, split_name
from naqhara.engine.text.style import Style

if TYPE_CHECKING:
    from naqhara.engine.glossary.handle import Glossary

_CANDIDATES_AT_ONCE = 250_000


class SpelledName(NamedTuple):
    """A full name with its candidates, and the flags that may explain why it has none."""

    name: str
    candidates: list[Candidate]
    flags: tuple[NameFlag, ...]
    asks: list[Ask]
    """Its parts as they were asked, with their languages."""


class ListSpeller:
    """The shipped pipeline, with what a `project` adds to it. That is read once, so that the file is not held open.

    `pins` gives the pins of a part's key. `language` overrules the parts' own, and `restyled` the house style's fields.
    """

    def __init__(
        self,
        direction: Direction,
        project: Path | None = None,
        pins: Callable[[str], Pins] = lambda key: (),
        device: str = "auto",
        system: System | None = None,
        language: str = "",
        **restyled: Any,
    ) -> None:
        self._direction, self._pins, self._language = direction, pins, language
        self._regrouped: Callable[[list[Ask]], list[Ask]] = lambda asks: asks
        self._confirmed: Callable[[str, str], Sequence[str]] = lambda name, country: ()
        self._has_decided: Callable[[Ask], bool] = lambda ask: False
        self.glossary: Glossary | None = None
        """An open glossary to lead with, if the caller sets one."""
        self.named_glossary: Path | None = None
        if project is None:
            self.proposer = Proposer(direction, Style(**restyled), device=device, system=system)
            return
        from naqhara.engine.glossary.handle import named_by
        from naqhara.engine.project import models
        from naqhara.engine.project.handle import Project
        from naqhara.engine.project.store import settings
        from naqhara.engine.project.store.indexes import part_index
        from naqhara.engine.tables.project_spellings import ProjectProposer

        with Project.open(project) as opened, opened.reading() as db:
            style, model = replace(settings.style(opened), **restyled), models.adopted(opened, direction)
            self.proposer = proposer = ProjectProposer(
                opened, direction, style, model=model, device=device, system=system
            )
            self._regrouped, self._confirmed = part_index.Regrouper(db, direction).asks, proposer.confirmed
            self._has_decided, self.named_glossary = proposer.has_decided, named_by(opened)

    def split(self, name: str) -> SplitName:
        """A name's parts, before any joins and splits of the project's."""
        return split_name(name, self._direction)

    def asks(self, people: Iterable[tuple[SplitName, str, str]]) -> list[list[Ask]]:
        """The parts of names, each with its country and sex, as they are put to the proposer."""
        return [
            [ask._replace(pins=pins) if (pins := self._pins(ask.key)) else ask for ask in self._regrouped(asks)]
            for asks in asks_for(people, self._language)
        ]

    def blocks(
        self, names: Sequence[tuple[str, str, str]], top: int = 5, progress: Progress = unwatched
    ) -> Iterator[list[SpelledName]]:
        """Spell names, each with its country and sex, a block at a time, so that memory stays flat."""
        size = _CANDIDATES_AT_ONCE // max(top, 5)
        spelled: dict[Ask, list[Candidate]] = {}
        for start in range(0, len(names), size):
            block = names[start : start + size]
            splits = [self.split(name) for name, _, _ in block]
            asked = self.asks((split, country, sex) for split, (_, country, sex) in zip(splits, block, strict=True))
            # Common parts recur in every block, and keep their candidates from the last.
            wanted = dict.fromkeys(ask for asks in asked for ask in asks)
            spelled = {ask: spelled[ask] for ask in wanted if ask in spelled}
            new = [ask for ask in wanted if ask not in spelled]
            found = self.proposer.parts(new, top, partial(_advance, progress, start, len(block), len(names)))
            spelled.update(zip(new, self._with_glossary(new, found, top), strict=True))
            combined = [combine([spelled[ask] for ask in asks], top) for asks in asked]
            results = []
            for (name, country, _), split, asks, candidates in zip(
                block, splits, asked, self._with_full_names(asked, combined, top), strict=True
            ):
                if NameFlag.BOTH_SCRIPTS in split.flags:
                    candidates = led_by(given_spelling(name, self._direction), candidates, top)
                own = self._confirmed(name, country)
                if own and not any(ask.pins for ask in asks):
                    candidates = after_decisions(own, candidates)[:top]
                results.append(SpelledName(name, delivered(candidates, self.proposer.style), split.flags, asks))
            yield results

    def _with_glossary(self, asks: Sequence[Ask], found: list[list[Candidate]], top: int) -> list[list[Candidate]]:
        """Pins steer the network, and so set the glossary aside."""
        if self.glossary is None:
            return found
        from naqhara.engine.glossary.entries import look_up
        from naqhara.engine.glossary.ranking import with_glossary

        known = look_up(self.glossary, self._direction, (ask.key for ask in asks if ask.key))
        return [
            with_glossary(known[ask.key], ask, candidates, self._has_decided(ask))[:top]
            if ask.key in known and not ask.pins
            else candidates
            for ask, candidates in zip(asks, found, strict=True)
        ]

    def _with_full_names(self, asked: list[list[Ask]], found: list[list[Candidate]], top: int) -> list[list[Candidate]]:
        if self.glossary is None:
            return found
        wholes = (asks if len(asks) > 1 and not any(ask.pins for ask in asks) else [] for asks in asked)
        names = [Ask(" ".join(ask.key for ask in asks), asks[0].country if asks else "") for asks in wholes]
        return self._with_glossary(names, found, top)


def _advance(progress: Progress, start: int, size: int, rows: int, done: int, parts: int) -> None:
    progress(start + size * done // parts, rows)
