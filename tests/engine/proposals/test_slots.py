import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from naqhara.engine.candidates import Direction
from naqhara.engine.proposals.slots import edited, filled, slots_of


def test_an_arabic_name_has_a_slot_for_its_article_and_each_unwritten_vowel():
    held = zip(slots_of("السكة", Direction.TO_LATIN), filled("السكة", "al sikkah", Direction.TO_LATIN), strict=True)
    assert [f"{slot}{run}" for slot, run in held if run] == ["ٱal ", "سs", "·i", "كkk", "ةah"]


@pytest.mark.parametrize(("key", "was", "now", "at"), [("zara", "زارا", "ظارا", 0), ("peter", "بيتر", "بيتير", 3)])
def test_a_correction_changes_the_one_slot_that_it_concerns(key, was, now, at):
    old = filled(key, was, Direction.TO_ARABIC)
    new = edited(key, old, now, Direction.TO_ARABIC)
    assert [place for place, runs in enumerate(zip(old, new, strict=True)) if runs[0] != runs[1]] == [at]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text("abhilsu '", min_size=1, max_size=9), *[st.text("البوةع ", min_size=1, max_size=9)] * 2)
def test_the_slots_of_any_pair_hold_the_whole_spelling(latin, arabic, other):
    for direction, key, spelling in ((Direction.TO_ARABIC, latin, arabic), (Direction.TO_LATIN, arabic, latin)):
        if runs := filled(key, spelling, direction):
            assert ("".join(runs), len(runs)) == (spelling, len(slots_of(key, direction)))
    if runs := filled(latin, arabic, Direction.TO_ARABIC):
        assert "".join(edited(latin, runs, other, Direction.TO_ARABIC)) == other
