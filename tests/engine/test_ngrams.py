import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from naqhara.engine.ngrams import END, FIRST_STATE, START, Ngrams, Reader

TOKENS = st.lists(st.integers(2, 5), max_size=6)


def follow(reader, history):
    """The probability of every token after the history."""
    state = np.array([FIRST_STATE])
    for token in history:
        state = reader.advance(state, range(token, token + 1))[1][0]
    return np.exp(reader.advance(state, range(6))[0][0])


@given(st.lists(TOKENS, max_size=12), TOKENS, st.integers(1, 5))
def test_probabilities_after_any_history_sum_to_one(sequences, history, order):
    chances = follow(Reader(Ngrams.estimate([[2, 3, 4, 5], *sequences], order)), history)
    assert np.delete(chances, START).sum() == pytest.approx(1, abs=1e-5)


def test_the_order_sets_how_far_back_the_model_looks():
    sequences = [[2, 3, 4]] * 9 + [[5, 3]] * 9
    short, long = (Reader(Ngrams.estimate(sequences, order)) for order in (2, 3))
    assert follow(short, [2, 3]) == pytest.approx(follow(short, [5, 3]))
    assert follow(long, [2, 3]).argmax() == 4
    assert follow(long, [5, 3]).argmax() == END
