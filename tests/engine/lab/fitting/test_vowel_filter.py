import pytest

from naqhara.engine.lab.corpora.vowel_trial import VowelizedPerson
from naqhara.engine.lab.fitting.vowel_bearers import bearers_from
from naqhara.engine.lab.fitting.vowel_filter import comparable, learn_ranker, lowest_threshold, says_rightly
from naqhara.engine.vowels.bearers import ELSEWHERE, MAGHREB, MASHRIQ, Bearers, Heard
from naqhara.engine.vowels.marks import classes_of
from naqhara.engine.vowels.reliability import ACCURACY, Filter
from naqhara.engine.vowels.vowelizer import Vowelizer, marked_words
from naqhara.engine.vowels.words import words_of


def test_only_sukun_and_the_shadda_of_an_article_are_ignored_in_measuring():
    assert comparable("الشَّمْس") == comparable("الشَمس")
    assert comparable("مَكِّيّ") != comparable("مَكِّي")
    assert comparable("مَكِّيّ", paused=True) == comparable("مَكِّي", paused=True)
    assert comparable("قُصَيّ", paused=True) != comparable("قُصَي", paused=True)


def test_a_full_name_is_right_only_if_every_word_is():
    person = VowelizedPerson("عبدالله المصري", "", "EG", [["aoo"], ["ooAo"], ["ooioiO", "ooaoiO"]])
    assert says_rightly(person, "عَبْدَاللَّه الْمَصْرِي")
    assert not says_rightly(person, "عَبْدَاللَّه الْمُصْرِيّ")


def test_the_threshold_leaves_a_margin_above_the_goal():
    names = [[step / 1000, 0.999] for step in range(800, 1000)]
    passed = [first * second for first, second in names if first >= lowest_threshold(names)]
    assert ACCURACY + 0.01 < sum(passed) / len(passed) < ACCURACY + 0.015
    assert lowest_threshold([[0.9]]) == 1


@pytest.mark.parametrize("taught", [["حَمِيد", "سَلِيم", "نَصِير"], ["حُمَيْد", "سُلَيْم", "نُصَيْر"]])
def test_the_ranker_learns_which_evidence_to_believe(taught):
    vowelizer = Vowelizer(device="cpu")
    cases = [(marked_words(words_of(bare))[0], frozenset([classes])) for bare, classes in map(classes_of, taught)]
    vowelizer.filter = Filter(learn_ranker([(vowelizer, cases)]), 0.5)
    assert [vowelizer.part(word.bare).readings[0].text for word, _ in cases] == taught


def test_bearers_are_filed_by_stem_and_compatriots_count_for_more():
    spellings = [("al ketbi", "الكتبي", "AE", 2), ("kutubi", "كتبي", "MA", 2), ("john", "كتبي", "", 9)]
    bearers = Bearers.from_bytes(bearers_from(spellings, [classes_of("كُتُبِيّ")]).to_bytes())
    assert [each[:2] for each in bearers.of("الكتبى")] == [("??eoi?", MASHRIQ), ("??uui?", MAGHREB)]
    assert bearers.of("الكتبي", "MA")[0].sounds == "??uui?"
    assert bearers.of("كتبي")[0].sounds == "uui?"
    near, far = bearers.likelihoods([Heard("uui?", ELSEWHERE, 1)], [["uuiO", "ioiO"]])
    assert near > far
