import pytest

from naqhara.engine.candidates import Candidate, Direction
from naqhara.engine.project.sheets.approved_column import is_an_answer
from naqhara.engine.text.style import Style
from naqhara.engine.voting.ballots import ballot, pooled, winner


@pytest.mark.parametrize(
    ("ballots", "elected"),
    [
        (["سمير", "سمير"], "سمير"),
        (["سامر", "سمير", "سمير"], "سمير"),
        (["سامر", "سمير", "صمير"], ""),
        (["سامر", "سامر", "سمير", "سمير"], ""),
        (["سمير", "", ""], ""),
        (["أحمد", "احمد"], ""),
        (["Samir", "SAMIR"], "Samir"),
    ],
)
def test_a_winner_needs_two_votes_and_no_tie(ballots, elected):
    assert winner(ballots) == elected


@pytest.mark.parametrize(
    ("cell", "direction", "style", "vote"),
    [
        (" سَالِم\u200f", Direction.TO_ARABIC, Style(), "سالم"),
        ("عبدالله", Direction.TO_ARABIC, Style(), "عبد الله"),
        ("عبد الله", Direction.TO_ARABIC, Style(fuse_abd=True), "عبدالله"),
        ("Salem", Direction.TO_ARABIC, Style(), ""),
        ("سالم Ali", Direction.TO_ARABIC, Style(), ""),
        ("#VALUE!", Direction.TO_LATIN, Style(), ""),
        ("N/A", Direction.TO_LATIN, Style(), ""),
        ("غير معروف", Direction.TO_ARABIC, Style(), ""),
        ("Nan", Direction.TO_LATIN, Style(), "Nan"),
    ],
)
def test_a_cell_votes_in_the_house_style_or_not_at_all(cell, direction, style, vote):
    assert ballot(cell, direction, style) == vote


def test_our_systems_pool_their_scores():
    first = [Candidate("سامر", 0.5), Candidate("سمير", 0.4)]
    assert pooled([first]) == "سامر"
    assert pooled([first, [Candidate("سمير", 0.9)], []]) == "سمير"
    assert pooled([[]]) == ""


@pytest.mark.parametrize("cell", ["مجهول", "غير معروف", "لا يوجد", "عمر؟", "N/A", "NULL"])
def test_what_is_no_answer_in_an_approved_column_is_no_vote(cell):
    assert not is_an_answer(cell, Direction.TO_ARABIC)
    assert winner([ballot(cell, Direction.TO_ARABIC, Style())] * 2) == ""
