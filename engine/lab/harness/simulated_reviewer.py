"""A reviewer who knows every reference, works through a real project, and counts the keys that the window would take.

Spellings are compared by search key. The same decisions are costed twice: on pages, and one item at a time.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import accumulate
from pathlib import Path

from naqhara.engine.candidates import Candidate, Direction
from naqhara.engine.formats.layout import Choices
from naqhara.engine.formats.rows import Status
from naqhara.engine.glossary import consulting, flow
from naqhara.engine.glossary.handle import Glossary
from naqhara.engine.lab.corpora.pairs import part_pairs
from naqhara.engine.lab.corpora.readers import Person
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import importing, items, lists, proposal_cache
from naqhara.engine.project.handle import Project
from naqhara.engine.project.types import BearerGroup, PartItem, RowItem
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.review import candidates, pages
from naqhara.engine.review.pages import LINES, PageLine, PageUnit
from naqhara.engine.tables.lists import paste_list
from naqhara.engine.text.keys import search_key

Completions = Callable[[str], Sequence[Candidate]]


@dataclass
class Work:
    """The keys spent on parts and on rows, in each way of working."""

    by_page: Counter[str] = field(default_factory=Counter)
    singly: Counter[str] = field(default_factory=Counter)
    finished: list[int] = field(default_factory=list)
    """After each decision, the rows that are confirmed and right."""
    right: int = 0
    """The same at the end, as the returned sheet would have it."""
    hits: int = 0
    """The parts that the glossary confirmed."""


def review(
    path: Path, people: Sequence[Person], proposer: Proposer, glossary: Glossary, progress: Progress = unwatched
) -> Work:
    """Decide each part as most of its bearers spell it, and then read every full name and mend the wrong ones.

    One key first confirms the glossary's exact hits, if it has any. What is confirmed then flows into it.
    """
    lines = (f"{number}\t{person.latin}\t{person.country}\n" for number, person in enumerate(people))
    sheet = paste_list("ID\tName\tNationality\n" + "".join(lines), Choices(direction=Direction.TO_ARABIC))
    importing.import_into(path, sheet)
    with Project.open(path, "Simulated reviewer") as project:
        proposal_cache.fill(project, proposer, progress)
        hits = consulting.confirm_hits(project, glossary).parts
        info = lists.latest(project)
        references = dict(zip(info.row_ids, people, strict=True))
        work, spellings, decided = Work(hits=hits), _by_part(project, references), list[Sequence[BearerGroup]]()
        work.by_page["parts"] = work.singly["parts"] = int(hits > 0)
        for page in _pages(project, PageUnit.PARTS, progress):
            for line in page:
                part = line.item
                assert isinstance(part, PartItem)
                complete = partial(proposer.complete, part.ask)
                _spend(work, "parts", line, _commonest(spellings[part.id], line), complete)
                decided.append(part.bearers)
            work.by_page["parts"] += 1
        work.finished = _finished_by_parts(project, references, decided)
        for page in _pages(project, PageUnit.ALL_ROWS, progress):
            for line in page:
                row = line.item
                assert isinstance(row, RowItem)
                if not _is_finished(row, references[row.id]):
                    _spend(work, "rows", line, references[row.id].arabic, partial(candidates.starting_with, row))
                    # Rows that need a look come up by themselves. Any other has to be clicked in the queue.
                    work.singly["rows"] += row.status is Status.CONFIRMED
                    work.finished.append(work.finished[-1] + 1)
            work.by_page["rows"] += 1
            work.singly["rows"] += 1
        work.right = sum(_is_finished(row, references[row.id]) for row in items.all_rows(project, info.id))
        flow.flow(project, glossary)
    return work


def _pages(project: Project, reading: PageUnit, progress: Progress) -> Iterator[list[PageLine]]:
    ids = pages.waiting(project, Direction.TO_ARABIC, reading)
    for start in range(0, len(ids), LINES):
        progress(start, len(ids))
        page = pages.lines(project, reading, ids[start : start + LINES])
        yield page
        pages.confirm(project, reading, page)


def _by_part(project: Project, references: dict[int, Person]) -> dict[int, list[str]]:
    spellings = defaultdict[int, list[str]](list)
    for row in items.all_rows(project, lists.latest(project).id):
        pieces = dict(part_pairs(references[row.id].latin, references[row.id].arabic))
        for part in row.parts:
            spellings[part.item_id] += [pieces[part.key]] if part.key in pieces else []
    return spellings


def _commonest(spellings: Sequence[str], line: PageLine) -> str:
    counts = Counter(map(search_key, spellings))
    offered = [each.text for each in line.candidates]
    return max([*offered, *spellings], key=lambda spelling: counts[search_key(spelling)])


def _rank(candidates: Sequence[Candidate], wanted: str) -> int:
    return next((rank for rank, each in enumerate(candidates, 1) if search_key(each.text) == search_key(wanted)), 0)


def _spend(work: Work, stage: str, line: PageLine, wanted: str, complete: Completions) -> None:
    """On a page, a line's digit steps to the next candidate. One at a time, one key takes any of them."""
    if rank := _rank(line.candidates, wanted):
        line.spelling = line.candidates[rank - 1].text
        work.by_page[stage] += rank - 1
        work.singly[stage] += 1
    else:
        starts = [wanted, *_wrong_word(line.spelling, wanted)]
        line.spelling, complete = wanted, cache(complete)
        work.by_page[stage] += 1 + _typing(wanted, starts, complete, lambda rank: rank, 0)
        work.singly[stage] += _typing(wanted, starts, complete, lambda rank: 1, 1)


def _wrong_word(shown: str, wanted: str) -> list[str]:
    """The right form of the one word of a full name that is wrong, if only one is."""
    wrong = [word for word in wanted.split() if search_key(word) not in map(search_key, shown.split())]
    return wrong if len(wrong) == 1 and " " in wanted else []


def _typing(
    wanted: str, starts: Sequence[str], complete: Completions, keys_to_take: Callable[[int], int], keys_to_end: int
) -> int:
    """The reviewer types the wrong word, or else the whole, until taking an offer is quicker than typing it all."""
    for start in reversed(starts):
        for typed in range(1, len(start) + 1):
            rank = _rank(complete(start[:typed]), wanted)
            if rank and typed + keys_to_take(rank) < len(wanted) + keys_to_end:
                return typed + keys_to_take(rank)
    return len(wanted) + keys_to_end


def _is_finished(row: RowItem, person: Person) -> bool:
    return row.status is Status.CONFIRMED and search_key(row.spelling) == search_key(person.arabic)


def _finished_by_parts(
    project: Project, references: dict[int, Person], decided: Sequence[Sequence[BearerGroup]]
) -> list[int]:
    turn = {group.id: index for index, bearers in enumerate(decided) for group in bearers}
    rows = items.all_rows(project, lists.latest(project).id)
    last_turns = Counter(
        max(turn.get(part.id, 0) for part in row.parts) for row in rows if _is_finished(row, references[row.id])
    )
    return list(accumulate(last_turns[index] for index in range(max(len(decided), 1))))
