"""A vote on a list's undecided parts (Tian et al. 2022, section 2.1).

Reading the ballots and recording the result need the project. Counting needs the model and does not, so the window
can give each step to the worker that it belongs to.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from naqhara.engine.candidates import Candidate, Direction
from naqhara.engine.errors import Message, NaqharaError
from naqhara.engine.formats.detect.columns import require_column
from naqhara.engine.formats.detect.samples import Column
from naqhara.engine.formats.layout import column_letter
from naqhara.engine.formats.name_list import NameList
from naqhara.engine.formats.rows import Status
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import decisions, items, lists
from naqhara.engine.project.handle import Project
from naqhara.engine.project.sheets.approved_column import aligned
from naqhara.engine.project.types import How, PartItem
from naqhara.engine.proposals.assembly import assemble
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.text.parts import NameFlag
from naqhara.engine.text.parts.kinds import TARGET_SCRIPT
from naqhara.engine.voting.ballots import ballot, pooled, winner
from naqhara.engine.voting.opinions import SecondOpinions


class Poll(NamedTuple):
    """The voting columns' spellings of the rows that hold an undecided part."""

    voters: list[str]
    parts: dict[int, PartItem]
    rows: Counter[tuple[tuple[int, ...], tuple[str, ...]]]
    """A row's part ids and its cell in each voting column → how many rows are like it."""


class Verdict(NamedTuple):
    """The vote on one undecided part."""

    part: PartItem
    ours: str
    theirs: list[list[str]]
    """For each column, the spellings that it gave the part, commonest first."""
    silver: str
    """Empty if the part goes to the reviewer."""

    @property
    def outvoted(self) -> bool:
        """Whether the columns agreed on a spelling other than ours."""
        return self.silver.casefold() not in ("", self.ours.casefold())


def possible_voters(name_list: NameList) -> list[Column]:
    """The columns that hold spellings, apart from one that Naqhara wrote."""
    wanted, taken = TARGET_SCRIPT[name_list.layout.direction], _not_voters(name_list)
    return [
        column
        for column in name_list.columns
        if column.script is wanted and column.holds_words and not column.holds_countries and column.index not in taken
    ]


def exactly(column: Column) -> str:
    """A way to ask for the column that holds even where headings are repeated, or are themselves letters."""
    return f"${column_letter(column.index)}"


def read_poll(project: Project, list_id: int, columns: Sequence[str], progress: Progress = unwatched) -> Poll:
    """Read the voting columns, each given by its heading, letter or number."""
    name_list = lists.source(project, list_id)
    voters = _voters(name_list, columns)
    cells = zip(*(name_list.column(exactly(voter)) for voter in voters), strict=True)
    poll = Poll([voter.label for voter in voters], {}, Counter())
    for row, said in zip(items.all_rows(project, list_id, progress), cells, strict=True):
        if any(part.status is Status.UNREVIEWED for part in row.parts):
            poll.parts.update((part.id, part) for part in row.parts)
            # What was left out of the parts, such as a number or a note in brackets, may still be in a tool's answer.
            usable = NameFlag.EXTRA_TEXT not in row.flags
            poll.rows[tuple(part.id for part in row.parts), said if usable else ("",) * len(said)] += 1
    return poll


def count(
    poll: Poll, proposer: Proposer, baselines: Sequence[str] = (), progress: Progress = unwatched
) -> list[Verdict]:
    """Vote on each undecided item, those in most rows first. The proposer and any baselines have one vote in all.

    A verdict is for the bearers in this list alone.
    """
    undecided = [part for part in poll.parts.values() if part.status is Status.UNREVIEWED]
    keys, second = [part.key for part in undecided], SecondOpinions()
    opinions = [_proposals(undecided, proposer, progress)]
    opinions += [second.of(name, keys, proposer.direction, proposer.style, progress) for name in baselines]
    ours = {part.id: part.spelling for part in poll.parts.values()}
    ours |= {part.id: pooled(heard) for part, *heard in zip(undecided, *opinions, strict=True)}
    ballots: dict[int, Counter[tuple[str, ...]]] = defaultdict(Counter)
    for done, ((ids, cells), rows) in enumerate(poll.rows.items()):
        if done % 500 == 0:
            progress(done, len(poll.rows))
        parts = [poll.parts[part] for part in ids]
        pieces = {cell: _pieces(cell, parts, ours, proposer) for cell in set(cells)}
        for part, *said in zip(ids, *(pieces[cell] for cell in cells), strict=True):
            ballots[part][tuple(said)] += rows
    alike: defaultdict[tuple[int, str], list[PartItem]] = defaultdict(list)
    for part, proposed in zip(undecided, opinions[0], strict=True):
        alike[part.item_id, proposed[0].text if proposed else ""].append(part)
    verdicts = []
    for readings in alike.values():
        first = max(readings, key=lambda part: part.own_bearers.rows)
        item = first.narrowed([first.own_bearers, *(part.own_bearers for part in readings if part is not first)])
        verdicts.append(_verdict(item, ours[first.id], sum((ballots[part.id] for part in readings), Counter())))
    return sorted(verdicts, key=lambda verdict: -verdict.part.rows)


def record(project: Project, verdicts: Sequence[Verdict]) -> int:
    """Mark the agreed parts silver in one step of undo, and say how many. A part decided meanwhile is left alone."""
    with project.writing():
        agreed = {verdict.part.id: verdict for verdict in verdicts if verdict.silver}
        now = [(part, agreed[part.id]) for part in items.parts(project, agreed)]
        # The vote has told the readings apart, whether or not the project has their proposals.
        silver = [(part._replace(bearers=voted.part.bearers), [voted.silver]) for part, voted in now]
        return decisions.decide_items(project, silver, How.VOTED, "vote")


def _proposals(parts: Sequence[PartItem], proposer: Proposer, progress: Progress) -> list[list[Candidate]]:
    """Each part's candidates. Those that the project already has from this model are not computed again."""
    wanted = [part.ask for part in parts if part.model != proposer.model_id]
    fresh = iter(proposer.parts(wanted, progress=progress))
    return [list(part.offers) if part.model == proposer.model_id else next(fresh) for part in parts]


def _not_voters(name_list: NameList) -> set[int | None]:
    """In a sheet that we returned, the spellings are our own, and would give us a second vote."""
    layout = name_list.layout
    written = () if layout.status_column is None else layout.spelling_columns
    return {*layout.name_columns, *written, layout.status_column, layout.reviewer_column, layout.variants_column}


def _voters(name_list: NameList, wanted: Sequence[str]) -> list[Column]:
    columns, possible = name_list.columns, possible_voters(name_list)
    voters = [columns[index] for index in dict.fromkeys(require_column(columns, each).index for each in wanted)]
    choices = Message("Those that can: {}.", ", ".join(column.label for column in possible) or Message("none"))
    if not voters:
        raise NaqharaError("Choose the columns that vote. {}", choices)
    for voter in voters:
        if voter.index in _not_voters(name_list):
            raise NaqharaError("“{}” holds the names or Naqhara's output, so it cannot vote. {}", voter.label, choices)
        if voter.filled and voter not in possible:
            script = Message("Arabic") if name_list.layout.direction is Direction.TO_ARABIC else Message("Latin")
            raise NaqharaError("“{}” holds no {} spellings, so it cannot vote. {}", voter.label, script, choices)
    return voters


def _pieces(cell: str, parts: Sequence[PartItem], ours: Mapping[int, str], proposer: Proposer) -> list[str]:
    """A full name's spelling as a ballot for each of its parts, empty where its share is not certain."""
    spelling, own = ballot(cell, proposer.direction, proposer.style), [ours[part.id] for part in parts]
    if not spelling:
        return [""] * len(parts)
    if all(own) and spelling.casefold() == assemble(own).casefold():
        return own
    return [piece or "" for piece in aligned([part.key for part in parts], spelling, proposer.direction)]


def _verdict(part: PartItem, ours: str, ballots: Counter[tuple[str, ...]]) -> Verdict:
    """Each row votes by itself. A part is silver if no two rows elect different spellings.

    Where different names hide behind one part, as with Hamid, every one of its rows has to elect the same.
    """
    elected = [winner([ours, *said]) for said in ballots]
    agreed = {text.casefold(): text for text in elected if text or part.ambiguous}
    theirs: list[Counter[str]] = [Counter() for _ in next(iter(ballots))]
    for said, rows in ballots.items():
        for column, text in zip(theirs, said, strict=True):
            column[text] += rows
    given = [[text for text, _ in column.most_common() if text] for column in theirs]
    return Verdict(part, ours, given, agreed.popitem()[1] if len(agreed) == 1 else "")
