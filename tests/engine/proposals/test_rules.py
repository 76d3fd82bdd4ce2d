import pytest

from naqhara.engine.candidates import Candidate, Source
from naqhara.engine.proposals.request import Ask
from naqhara.engine.proposals.rules import by_rule, led_by
from naqhara.engine.text.parts import Kind
from naqhara.engine.text.style import Style


@pytest.mark.parametrize(
    ("country", "convention", "first"),
    [
        *[(country, "english", "Ben") for country in ("TN", "DZ", "MA")],
        *[("MR", "english", "Ould"), ("SA", "french", "bin"), ("", "english", "bin"), ("", "french", "Ben")],
    ],
)
def test_a_particle_follows_its_country(country, convention, first):
    spellings = [each.text for each in by_rule(Ask("بن", country), Kind.PARTICLE, Style(convention=convention))]
    assert spellings[0] == first
    assert {"bin", "Ben"} <= set(spellings)


def test_my_is_moulay_in_morocco_alone():
    assert by_rule(Ask("my", "MA"), Kind.NAME, Style())[0].text == "مولاي"
    assert by_rule(Ask("my", "VN"), Kind.NAME, Style()) is None


def test_the_spelling_that_a_cell_gave_leads_once():
    proposed = [Candidate("طارق عوده", 0.6, Source.MODEL), Candidate("طارق عودة", 0.3, Source.MODEL)]
    assert [each.text for each in led_by("طارق عودة", proposed, 5)] == ["طارق عودة", "طارق عوده"]
    assert led_by("", proposed, 5) == proposed
