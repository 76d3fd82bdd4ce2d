import pytest
from hypothesis import given
from hypothesis import strategies as st

from naqhara.engine.alignment import align
from naqhara.engine.matching.letters import ACROSS, aligned_letters, learn_letters, letter_costs, letter_tables
from naqhara.engine.matching.measures import MEASURES, equivalence_classes


@pytest.mark.parametrize("measure", MEASURES.values(), ids=MEASURES)
def test_a_variant_is_nearer_than_another_name_from_either_side(measure):
    assert measure("khalid", "khalid") == 1
    for variant in ("khaled", "خالد"):
        assert 1 >= measure("khalid", variant) == measure(variant, "khalid") > measure("mansur", variant) >= 0


def test_letters_of_a_class_and_unwritten_vowels_cost_nothing():
    assert [equivalence_classes(latin, "قاسم") for latin in ("qasim", "kassem")] == [1, 1]
    assert equivalence_classes("basim", "قاسم") == pytest.approx(0.8)


def test_aligned_letters_keep_their_sides():
    pairs = [("sha", "ش"), ("r", "ر"), ("i", "ي"), ("f", "ف")]
    assert aligned_letters("sharif", "شريف") == pairs
    assert aligned_letters("شريف", "sharif") == [pair[::-1] for pair in pairs]


@given(st.lists(st.tuples(st.text("شريفمحد", min_size=3, max_size=6), st.text("sharifmdж", min_size=3, max_size=9))))
def test_many_costs_at_once_are_those_of_the_alignments(pairs):
    costs = [min(align(*pair, letter_tables()[ACROSS], 3, 8).cost, 8 * max(map(len, pair))) for pair in pairs]
    assert letter_costs(pairs).tolist() == pytest.approx(costs, abs=0.05)


def test_the_tables_are_learned_from_pairs():
    tables = learn_letters([("bar", "بار"), ("par", "بار"), ("rab", "راب"), ("rap", "راب"), ("rar", "رار")])
    assert tables[ACROSS]["ب"] == {"b": 0.69, "p": 0.69}
    assert "p" in tables["latin"]["b"]
