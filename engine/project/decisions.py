"""A reviewer's decisions on a part or a row: confirm, clear, skip and flag. Each function is one step of undo."""

from collections.abc import Mapping, Sequence

from naqhara.engine.formats.rows import Status
from naqhara.engine.model.queries import Pins
from naqhara.engine.project import items, propagation
from naqhara.engine.project.conflicts import Conflict
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import decision_log, errors, settings
from naqhara.engine.project.store.resolution import Content, tabbed, write_pins
from naqhara.engine.project.types import DECIDED, How, PartItem, RowItem, Target
from naqhara.engine.text.cleaning import clean


def decide(
    project: Project,
    target: Target,
    spellings: Sequence[str],
    *,
    offered: Sequence[str] | None = None,
    model: str | None = None,
    pins: Pins = (),
    note: str = "",
    ambiguous: bool | None = None,
) -> None:
    """Confirm spellings, the preferred one first. This also settles a conflict.

    `offered` and `model` are the candidates on show and their model; by default, the cached ones. `ambiguous` says
    whether the rows that hold a part each need a look; by default that stays as it is.
    """
    with project.writing():
        item = _item(project, target)
        content = _content(item, spellings, How.CONFIRMED, offered, model)._replace(
            pins=write_pins(pins), note=clean(note)
        )
        if ambiguous is not None:
            content = content._replace(ambiguous=int(ambiguous))
        with decision_log.step(project, "settle" if item.status is Status.CONFLICT else "decide") as journal:
            _add(journal, target, content)
            propagation.carry_to_rows(project, journal, item)
        settings.set_position(project, target)


def settle(project: Project, conflict: Conflict, spellings: Sequence[str], *, ambiguous: bool = False) -> None:
    """End a conflict, even one over a row that this file lacks. Opinions that have arrived since stay in it."""
    if conflict.target:
        decide(project, conflict.target, spellings, ambiguous=ambiguous or None)
        return
    seen = {opinion.uid for opinion in conflict.opinions}
    with decision_log.step(project, "settle") as journal:
        journal.add(conflict.subject, Content("decide", tabbed(spellings)), lambda entry: entry.uid in seen)


def decide_parts(
    project: Project, spellings: Mapping[int, Sequence[str]], how: How = How.CONFIRMED, label: str = "decide"
) -> int:
    """Decide many parts, by id, and say how many. What no person confirmed goes to unreviewed parts only."""
    with project.writing():
        return decide_items(
            project, [(part, spellings[part.id]) for part in items.parts(project, spellings)], how, label
        )


def decide_items(
    project: Project,
    choices: Sequence[tuple[PartItem | RowItem, Sequence[str] | None]],
    how: How = How.CONFIRMED,
    label: str = "decide",
) -> int:
    """Decide parts or rows as they were read. None in place of the spellings skips one. Says how many."""
    choices = [
        (item, spellings)
        for item, spellings in choices
        if (how.by_person or item.status is Status.UNREVIEWED) and (spellings is not None or _can_skip(item))
    ]
    with decision_log.step(project, label) as journal:
        for item, spellings in choices:
            if spellings is None:
                journal.add(decision_log.subject_of(journal.db, item.target), Content("skip"), lambda entry: False)
            else:
                _add(journal, item.target, _content(item, spellings, how))
                propagation.carry_to_rows(project, journal, item)
    return len(choices)


def clear(project: Project, target: Target) -> None:
    """Make a part undecided again, or let a row follow its parts again."""
    with decision_log.step(project, "clear") as journal:
        item = _item(project, target)
        if item.skipped or (item.spellings if isinstance(item, PartItem) else item.own):
            _add(journal, target, Content("clear"))


def skip(project: Project, target: Target) -> None:
    """Leave a part or a row for last. What is decided already has no need of that."""
    with project.writing():
        decide_items(project, [(_item(project, target), None)], label="skip")
        settings.set_position(project, target)


def flag(project: Project, target: Target, note: str = "") -> None:
    """Mark a part or a row for attention, whether or not it is decided, until somebody takes the flag off."""
    with decision_log.step(project, "flag") as journal:
        _add(journal, target, Content("flag", note=clean(note)))


def unflag(project: Project, target: Target) -> None:
    with decision_log.step(project, "flag") as journal:
        if _item(project, target).flagged:
            _add(journal, target, Content("unflag"))


def _can_skip(item: PartItem | RowItem) -> bool:
    return not item.skipped and item.status not in DECIDED


def _item(project: Project, target: Target) -> PartItem | RowItem:
    found = items.parts(project, [target.id]) if target.kind == "part" else items.rows(project, [target.id])
    if not found:
        raise errors.gone(target)
    return found[0]


def _content(
    item: PartItem | RowItem,
    spellings: Sequence[str],
    how: How,
    offered: Sequence[str] | None = None,
    model: str | None = None,
) -> Content:
    content = Content("decide", tabbed(spellings), how)
    if isinstance(item, PartItem):
        content = content._replace(model=item.model, ambiguous=item.marked_ambiguous)
        # On a second look the reviewer's own spelling heads the list, and choosing it is no credit to the model.
        if offered is None or (item.spellings and item.candidates):
            offered = [candidate.text for candidate in item.candidates]
        elif item.spellings:
            offered = []
    offered = list(offered or ())
    return content._replace(
        rank=offered.index(content.preferred) + 1 if content.preferred in offered else 0,
        offered=offered[0] if offered else "",
        model=content.model if model is None else model,
    )


def _add(journal: decision_log.Journal, target: Target, content: Content) -> None:
    seen = target.seen
    journal.add(
        decision_log.subject_of(journal.db, target),
        content,
        lambda entry: seen is None or entry.id <= seen or entry.content.reviewer == journal.reviewer,
    )
