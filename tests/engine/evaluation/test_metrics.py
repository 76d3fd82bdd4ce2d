import pytest
from hypothesis import given
from hypothesis import strategies as st

from naqhara.engine.evaluation.metrics import calibration, measure, paired_bootstrap, ranks, wilson_interval


def test_measures_match_a_worked_example():
    references = [["abcd"], ["xy", "xz"], ["q"]]
    candidates = [["afcde", "abcd"], ["xz", "no", "xy"], []]
    assert ranks(references, candidates) == [2, 1, 0]
    assert measure(references, candidates) == pytest.approx(
        {
            "acc": 1 / 3,
            "top2": 2 / 3,
            "top3": 2 / 3,
            "top5": 2 / 3,
            "f": (2 * (3 / 4) * (3 / 5) / (3 / 4 + 3 / 5) + 1 + 0) / 3,
            "mrr": (1 / 2 + 1 + 0) / 3,
            "map": (0 + (1 + 1 / 2) / 2 + 0) / 3,
            "cer": (2 + 0 + 1) / (4 + 2 + 1),
        }
    )


def test_a_repeated_candidate_counts_once_towards_map():
    assert measure([["a", "b"]], [["a", "a"]])["map"] == 0.75


WORDS = st.text("abc", min_size=1, max_size=2)


@given(st.lists(st.tuples(WORDS, st.lists(WORDS, max_size=5)), min_size=1))
def test_with_one_reference_map_is_accuracy_and_never_above_mrr(names):
    scores = measure([[right] for right, _ in names], [offered for _, offered in names])
    assert scores["map"] == scores["acc"] <= scores["mrr"] <= scores["top5"]


def test_bootstrap_tells_a_steady_gain_from_noise():
    gain = paired_bootstrap([1] * 600 + [0] * 400, [1] * 570 + [0] * 430)
    noise = paired_bootstrap([1] * 515 + [0] * 485, [0] * 515 + [1] * 485)
    assert gain.mean == noise.mean == pytest.approx(0.03)
    assert gain.excludes_zero
    assert not noise.excludes_zero
    assert noise.high - noise.low == pytest.approx(2 * 1.96 / 1000**0.5, rel=0.06)


def test_calibration_weighs_each_bin_by_its_size():
    result = calibration([1.0, 1.0, 1.0, 0.25], [True, True, False, False])
    assert result.points == [(0.25, 0.0), (1.0, pytest.approx(2 / 3))]
    assert result.error == pytest.approx(0.25 * 0.25 + 0.75 / 3)


@pytest.mark.parametrize(
    ("wrong", "checked", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))]
)
def test_the_interval_is_wilsons(wrong, checked, interval):
    """The worked examples of Newcombe (1998), "Two-sided confidence intervals for the single proportion"."""
    assert wilson_interval(wrong, checked) == pytest.approx(interval, abs=5e-5)
