import numpy as np

from naqhara.engine.lab.fitting.ranker import fit
from naqhara.engine.proposals.ranking import softmax


def test_fitting_recovers_the_probabilities_behind_the_answers():
    features = np.random.default_rng(0).normal(size=(900, 3)).astype(np.float32)
    starts = np.arange(0, 900, 3)
    truth = softmax(features @ np.array([2, -1, 0], np.float32), starts)
    assert np.abs(fit(features, starts, truth).probabilities(features, starts) - truth).max() < 0.03
