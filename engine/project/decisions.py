"""A reviewer's decisions on a part, row or question: confirm, clear, skip and flag. Each is one step of undo."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from naqhara.engine.formats.rows import Status
from naqhara.engine.model.queries import Pins
from naqhara.engine.project import items, propagation, proposal_cache
from naqhara.engine.project.conflicts import Conflict
from naqhara.engine.project.handle import Project
from naqhara.engine.project.questions import asked
from naqhara.engine.project.store import decision_log, errors, settings
from naqhara.engine.project.store.resolution import Content, LogEntry, tabbed, write_pins
from naqhara.engine.project.types import (
    DECIDED,
    NO_MATCH,
    QUESTION_KINDS,
    How,
    PartItem,
    Question,
    Reviewed,
    RowItem,
    Target,
)
from naqhara.engine.text.cleaning import clean


def decide(
    project: Project,
    target: Target,
    spellings: Sequence[str],
    *,
    offered: Sequence[str] | None = None,
    model: str | None = None,
    pins: Pins = (),
    language: str = "",
    note: str = "",
    ambiguous: bool | None = None,
    also: Sequence[Target] = (),
) -> None:
    """Confirm spellings, the preferred one first. This also settles a conflict.

    A part is decided for the bearers of its item, and `also` for those of its other items that are given. If it has no
    proposals yet, they are made, and the decision is for the largest group of those bearers whose proposals agree.

    `offered` and `model` are the candidates on show and their model; by default, the cached ones. `language` is the
    one that the reviewer chose, and `ambiguous` says whether the rows that hold a part each need a look; by default
    both stay as they are.

    A question takes one answer: a vowelization, which is checked, or a row of the other list, or `NO_MATCH`.
    """
    proposed = _as_proposed(project, target)
    with project.writing():
        own = _items(project, proposed)
        chosen, first = [*own, *(item for each in also for item in _items(project, each))], {item.id for item in own}
        label = "settle" if chosen[0].status is Status.CONFLICT else "decide"
        if isinstance(chosen[0], Question):
            spellings = [asked.checked_answer(project, chosen[0], "".join(spellings[:1]))]
            label = label if label == "settle" else target.kind
        with decision_log.step(project, label) as journal:
            for item in chosen:
                content = _content(item, spellings, How.CONFIRMED, offered, model)
                content = content._replace(pins=write_pins(pins), note=clean(note))
                if ambiguous is not None:
                    content = content._replace(ambiguous=int(ambiguous))
                if isinstance(item, PartItem):
                    content = content._replace(alone=int(_leaves_out_its_like(project, item, chosen)))
                    content = content._replace(language=language) if language and item.id in first else content
                add_entry(journal, item.target, content)
            propagation.carry_to_rows(project, journal, chosen)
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
    """Decide many items, by id, and say how many. What no person confirmed goes to unreviewed ones only.

    A part without proposals is decided as by `decide`.
    """
    proposal_cache.tell_apart(project, filter(_is_unsorted, asked := items.parts(project, spellings)))
    with project.writing():
        choices = [(_largest(project, part.target), spellings[part.id]) for part in asked]
        return decide_items(project, choices, how, label)


def decide_items(
    project: Project,
    choices: Sequence[tuple[Reviewed, Sequence[str] | None]],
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
            add_entry(journal, item.target, Content("skip") if spellings is None else _content(item, spellings, how))
        propagation.carry_to_rows(project, journal, [item for item, spellings in choices if spellings])
    return len(choices)


def clear(project: Project, *targets: Target) -> None:
    """Make a part undecided again, or let a row follow its parts again."""
    with decision_log.step(project, "clear") as journal:
        for item in (item for target in targets for item in _items(project, target)):
            if item.skipped or (item.own if isinstance(item, RowItem) else item.spellings):
                add_entry(journal, item.target, Content("clear"))


def skip(project: Project, target: Target, *others: Target) -> None:
    """Leave a part or a row for last. What is decided already has no need of that."""
    with project.writing():
        skipped = [(item, None) for each in (target, *others) for item in _items(project, each)]
        decide_items(project, skipped, label="skip")
        settings.set_position(project, target)


def flag(project: Project, target: Target, note: str = "", also: Sequence[Target] = ()) -> None:
    """Dispute a part or a row, whether or not it is decided. Nothing that it covers is confirmed until `unflag`."""
    with decision_log.step(project, "flag") as journal:
        for each in (target, *also):
            add_entry(journal, each, Content("flag", note=clean(note)))


def unflag(project: Project, *targets: Target) -> None:
    with decision_log.step(project, "flag") as journal:
        for item in (item for target in targets for item in _items(project, target)):
            if item.flagged:
                add_entry(journal, item.target, Content("unflag"))


def _is_unsorted(part: PartItem) -> bool:
    """Whether it may turn out to be several items."""
    return len(part.bearers) > 1 and not part.model and not part.spellings


def _as_proposed(project: Project, target: Target) -> Target:
    found = items.parts(project, [target.id]) if target.kind == "part" else []
    if not found or not (_is_unsorted(found[0]) and len(target.readings) != 1):
        return target
    proposal_cache.tell_apart(project, found)
    return _largest(project, replace(target, readings=target.readings or found[0].target.readings)).target


def _largest(project: Project, target: Target) -> PartItem:
    return max((item for item in _items(project, target) if isinstance(item, PartItem)), key=lambda part: part.rows)


def _leaves_out_its_like(project: Project, part: PartItem, chosen: Sequence[Reviewed]) -> bool:
    """Whether some bearers who were in one item with these are not being decided with them."""
    decided = {group.id for item in chosen if isinstance(item, PartItem) for group in item.bearers}
    return not decided.issuperset(group.id for each in items.parts(project, [part.id]) for group in each.bearers)


def _can_skip(item: Reviewed) -> bool:
    return not item.skipped and item.status not in DECIDED


def _items(project: Project, target: Target) -> Sequence[Reviewed]:
    """A target as it stands now, but for how far the log was seen. Readings on show may have become several items."""
    found: list[Reviewed] = []
    if target.kind == "row":
        found += items.rows(project, [target.id])
    elif target.kind in QUESTION_KINDS:
        found += asked.as_shown(project, target)
    elif not target.readings:
        found += items.parts(project, [target.id])
    else:
        left = dict.fromkeys(target.readings)
        while left:
            for part in items.parts(project, [first := next(iter(left))]):
                found.append(part.narrowed(shown := [group for group in part.bearers if group.id in left]))
                for group in shown:
                    del left[group.id]
            left.pop(first, None)
    if not found:
        raise errors.gone(target)
    return found if target.seen is None else [item._replace(seen=target.seen) for item in found]


def _content(
    item: Reviewed,
    spellings: Sequence[str],
    how: How,
    offered: Sequence[str] | None = None,
    model: str | None = None,
) -> Content:
    content = Content("decide", tabbed(spellings), how)
    if isinstance(item, PartItem):
        content = content._replace(model=item.model, ambiguous=item.marked_ambiguous, language=item.language)
        # On a second look the reviewer's own spelling heads the list, and choosing it is no credit to the model.
        if offered is None or (item.spellings and item.candidates):
            offered = [candidate.text for candidate in item.candidates]
        elif item.spellings:
            offered = []
    if isinstance(item, Question) and offered is None:
        offered = [offer.answer for offer in item.offers]
    offered = list(offered or ())
    if content.preferred == NO_MATCH and isinstance(item, Question):
        return content._replace(offered=" ".join(offered))
    return content._replace(
        rank=offered.index(content.preferred) + 1 if content.preferred in offered else 0,
        offered=offered[0] if offered else "",
        model=content.model if model is None else model,
    )


def add_entry(journal: decision_log.Journal, target: Target, content: Content) -> None:
    """What others have said since the target was read is not overruled, and a skip overrules nothing."""

    def replaces(entry: LogEntry) -> bool:
        known = target.seen is None or entry.id <= target.seen or entry.content.reviewer == journal.reviewer
        return known and content.action != "skip"

    subject, tags = decision_log.subject_of(journal.db, target), decision_log.tags_of(journal.db, target)
    journal.add(subject, content, replaces, tags, target.seen)
