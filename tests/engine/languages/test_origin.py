import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from naqhara.engine.errors import NaqharaError
from naqhara.engine.languages.origin import Bearer, shipped_origins
from naqhara.engine.languages.table import LANGUAGES, language_key


def languages(name, country="", sex=""):
    return [found[0] for found in shipped_origins().detect([Bearer(name.lower().split(), country, sex)])[0]]


@pytest.mark.parametrize(
    ("name", "country", "expected"),
    [
        ("Can", "TR", "turkish"),
        ("Jorge", "PT", "portuguese"),
        ("Jorge", "MX", "spanish"),
        ("Michael", "DE", "german"),
        ("Michael", "GB", "english"),
        ("Reyes", "PH", "filipino"),
        ("Ola", "NO", "scandinavian"),
        ("Ola", "EG", "arabic"),
    ],
)
def test_the_country_decides_a_name_that_several_languages_have(name, country, expected):
    assert languages(name, country) == [expected]


def test_a_name_keeps_its_own_language_abroad():
    assert languages("Mohammed Schmidt", "DE") == ["arabic", "german"]
    assert languages("Mehmet Yilmaz", "DE") == ["turkish", "turkish"]


def test_without_a_country_the_neighbours_tell():
    assert languages("Jean Dupont")[0] == "french"
    assert languages("Jean Whitaker")[0] == "english"
    assert languages("Jan Kowalczyk")[0] == "polish"
    assert languages("Jan Vermeulen")[0] == "dutch"


def test_the_sex_tells_a_given_name_that_changes_sex_with_its_language():
    assert languages("Michele", "US", "m") == ["italian"]
    assert languages("Michele", "US", "f") == ["english"]


def test_names_in_arabic_letters_have_languages_too():
    assert languages("محمد الشريف") == ["arabic", "arabic"]
    assert languages("ماريا كوزنتسوفا")[1] == "russian"


def test_only_a_doubtful_part_has_a_runner_up():
    sure, doubtful = shipped_origins().detect([Bearer(["szczepański"], "PL"), Bearer(["martin"])])
    assert (sure, len(doubtful[0])) == ([("polish",)], 2)


@given(st.lists(st.tuples(st.lists(st.text(min_size=1, max_size=70), max_size=4), st.sampled_from(["", "TR", "ZZ"]))))
def test_any_text_gets_languages_whatever_else_is_in_the_list(people):
    bearers = [Bearer(*person) for person in people]
    together = shipped_origins().detect(bearers)
    assert together == [shipped_origins().detect([bearer])[0] for bearer in bearers]
    assert [len(found) for found in together] == [len(bearer.keys) for bearer in bearers]


def test_the_model_has_the_tables_languages_and_every_home_country():
    model = shipped_origins()
    assert model.languages.tolist() == list(LANGUAGES)
    assert {code for language in LANGUAGES.values() for code in language.home.split()} <= set(model.countries)
    assert np.allclose(model.mixtures.sum(axis=1), 1, atol=1e-3)


def test_a_language_is_asked_for_by_name_or_code():
    assert [language_key(text) for text in ("Turkish", "tr", "South Slavic", "sv")] == [
        "turkish",
        "turkish",
        "south-slavic",
        "scandinavian",
    ]
    with pytest.raises(NaqharaError, match="There is no language Klingon"):
        language_key("Klingon")
