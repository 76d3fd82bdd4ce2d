from math import log

import pytest

from naqhara.engine.candidates import Candidate, Source
from naqhara.engine.model.queries import Hypothesis
from naqhara.engine.proposals.adaptation import follow


def answer(chances):
    return [Hypothesis(text, log(chance)) for text, chance in chances.items()]


def test_a_habit_outweighs_an_attested_spelling():
    general = [Candidate("سارة", 0.95, Source.ATTESTED), Candidate("سارا", 0.03)]
    followed = follow(general, answer({"سارة": 0.7, "سارا": 0.2}), answer({"سارا": 0.85, "سارة": 0.05}))
    assert [candidate.text for candidate in followed] == ["سارا", "سارة"]
    assert sum(candidate.score for candidate in followed) == pytest.approx(0.98, abs=0.03)


def test_a_habit_reaches_a_spelling_that_only_the_lexicon_has():
    general = [Candidate("سونيتا", 0.9, Source.ATTESTED), Candidate("سنيتا", 0.05)]
    followed = follow(general, answer({"سنيتا": 0.9}), answer({"سنيتة": 0.9}))
    assert (followed[0].text, followed[0].source) == ("سونيتة", Source.MODEL)


def test_a_slight_drift_leaves_the_order_alone():
    general = [Candidate("حسن", 0.8, Source.ATTESTED), Candidate("حسان", 0.15, Source.ATTESTED)]
    followed = follow(general, answer({"حسان": 0.5, "حسن": 0.4}), answer({"حسان": 0.6, "حسن": 0.3}))
    assert followed[0].text == "حسن"
