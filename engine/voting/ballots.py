"""Ballots: turning a tool's spelling into a vote, and finding the majority that makes silver."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from naqhara.engine.candidates import Candidate, Direction
from naqhara.engine.project.sheets.approved_column import is_an_answer
from naqhara.engine.proposals.assembly import distinct
from naqhara.engine.proposals.rendering import plain, render
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.parts.kinds import TARGET_SCRIPT
from naqhara.engine.text.scripts import script_of
from naqhara.engine.text.style import Style


def ballot(cell: str, direction: Direction, style: Style) -> str:
    """A tool's answer in the house style; empty where it gave up, echoed the name or left an error such as #VALUE!."""
    text = clean(cell)
    if script_of(text) is not TARGET_SCRIPT[direction] or not is_an_answer(text, direction):
        return ""
    return render(plain(text, direction), style) if direction is Direction.TO_ARABIC else text


def winner(ballots: Sequence[str]) -> str:
    """The spelling that at least two voters gave, and more of them than gave any other. Letter case does not count."""
    votes = Counter(text.casefold() for text in ballots if text)
    (best, most), (_, next_most) = [*votes.most_common(2), ("", 0), ("", 0)][:2]
    return next(text for text in ballots if text.casefold() == best) if most > max(next_most, 1) else ""


def pooled(opinions: Sequence[Sequence[Candidate]]) -> str:
    """The one vote of systems that learnt from the same data: the spelling whose scores add up to most."""
    return next((each.text for each in distinct(chain.from_iterable(opinions))), "")
