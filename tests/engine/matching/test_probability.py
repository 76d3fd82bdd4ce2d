import numpy as np
import pytest

from naqhara.engine.matching.features import Difference
from naqhara.engine.matching.probability import shipped_model


def doubtful_among(odds, pattern):
    """The probability of a doubtful name that lacks a middle part, beside 1,000 other queries' names."""
    numbers = np.arange(1001)
    patterns = np.array([Difference.QUERY_LACKS_MIDDLE] + [pattern] * 1000)
    return shipped_model().probabilities(np.array([0.0] + [odds] * 1000), patterns, numbers, numbers)[0]


def test_a_difference_costs_less_where_it_is_the_lists_habit():
    assert doubtful_among(8, Difference.QUERY_LACKS_MIDDLE) > 0.8


def test_more_is_asked_of_a_name_where_most_people_are_absent():
    assert doubtful_among(-8, Difference.CONFLICT) < 0.2


@pytest.mark.parametrize(("twins", "expected"), [([0, 1], 0.5), ([0, 0], 1)])
def test_rivals_share_their_chance_and_twins_do_not(twins, expected):
    zeros = np.zeros(2, int)
    found = shipped_model().probabilities(np.array([9.0, 9.0]), zeros, zeros, np.array(twins))
    assert found.tolist() == pytest.approx([expected] * 2, abs=0.01)
