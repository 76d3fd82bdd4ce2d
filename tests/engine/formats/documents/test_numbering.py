import pytest
from hypothesis import given
from hypothesis import strategies as st

from naqhara.engine.formats.documents.numbering import mended, missing_numbers, number_and_rest


@pytest.mark.parametrize(
    ("line", "parted"),
    [
        ("12- علي حسن", ("12", "علي حسن")),
        ("(٣) علي", ("٣", "علي")),
        ("7.Ali", ("7", "Ali")),
        ("• Ali", ("", "Ali")),
        ("1990/05/12", ("", "1990/05/12")),
    ],
)
def test_a_number_is_parted_from_its_name(line, parted):
    assert number_and_rest(line) == parted


def test_a_misread_number_is_mended_and_is_no_missing_row():
    cells = mended(["1", "2", "8", "4", "?", "6", "7", "9", "10"])
    assert cells == ["1", "2", "3", "4", "5", "6", "7", "9", "10"]
    assert missing_numbers(cells, misread=True) == [range(8, 9)]


def test_numbers_may_start_again():
    assert missing_numbers(["1", "2", "3", "", "1", "2"], misread=False) == []


@given(st.sets(st.integers(1, 40), min_size=1))
def test_every_skipped_number_is_found(present):
    found = missing_numbers([str(number) for number in sorted(present)], misread=False)
    assert {number for gap in found for number in gap} == set(range(1, max(present))) - present
