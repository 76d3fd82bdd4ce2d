import re
from math import exp

import pytest
from hypothesis import given
from hypothesis import strategies as st

from naqhara.engine.errors import NaqharaError
from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.model.queries import Query, tags_for
from naqhara.engine.text.style import Style

NAMES = ["michel", "khalid", "li", "dostoevsky", "josé", "martin", "peters", "o'brien", "van der berg"]
QUERIES = [Query(name, tags_for(Style())) for name in NAMES]


def test_a_beam_of_one_is_greedy(speller):
    for query, (found,) in zip(QUERIES[:5], speller.search(QUERIES[:5], 1), strict=True):
        likeliest = [choices[0][0] for choices in speller.explain(query, found.text).choices]
        assert "".join(likeliest) == found.text


def test_search_and_teacher_forcing_give_the_same_scores(speller):
    for query, found in zip(QUERIES, speller.search(QUERIES), strict=True):
        texts, logps = zip(*found, strict=True)
        assert speller.score([query] * 5, texts) == pytest.approx(logps, abs=1e-3)


def test_a_name_does_not_depend_on_its_batch(speller):
    others = [Query("gordon", pins=((0, "JH"),)), Query("nelson", template=tuple("نيل"))]
    for query, together in zip(QUERIES, speller.search(QUERIES + others), strict=False):
        (alone,) = speller.search([query])
        assert dict(alone) == pytest.approx(dict(together), abs=1e-3)


@given(st.lists(st.text("abcdefghijklmnopqrstuvwxyzéñß'", min_size=1, max_size=12), min_size=1, max_size=3))
def test_spellings_are_distinct_ranked_and_well_formed(speller, names):
    for found in speller.search([Query(name) for name in names]):
        texts, logps = zip(*found, strict=True)
        assert len(set(texts)) == 5
        assert list(logps) == sorted(logps, reverse=True)
        assert sum(map(exp, logps)) < 1.02
        assert not [text for text in texts if re.search(r"^$|^ | $|  |[ةى]\S|(^| )[ةىءئؤ]", text)]


def test_a_template_fixes_the_start_and_may_fix_the_end(speller):
    started, closed = speller.search(
        [Query("michel", template=tuple("ميخ")), Query("gary", template=("غج", "ا", "ر", "ي"), closed=True)]
    )
    assert [text[:3] for text, _ in started] == ["ميخ"] * 5
    assert {text for text, _ in closed} == {"غاري", "جاري"}


def test_a_long_name_is_spelled_to_its_end(speller):
    (found,) = speller.search([Query("venkatanarasimharajuvaripeta", tags_for(Style()))])
    assert len(found[0].text) >= 20
    assert "ت" in found[0].text[-3:]


@pytest.mark.parametrize("text", ["", "a" * (LONGEST_TEXT + 1)])
def test_a_name_that_does_not_fit_is_refused_and_not_cut(speller, text):
    with pytest.raises(NaqharaError, match="1 to 64 letters"):
        speller.search([Query("ali"), Query(text)])
