import json
from math import exp

import pytest

from naqhara.engine.lab.fitting.vowel_examples import HeldOut, ProperNoun, curated
from naqhara.engine.lab.fitting.vowel_filter import comparable
from naqhara.engine.vowels.analogy import Analogy, Attestation
from naqhara.engine.vowels.marks import NAME_TAGS, classes_of
from naqhara.engine.vowels.reliability import ACCURACY, Filter, learn_filter

CATALOGUE = ("source:camel-alalc", "name")


def attested(words, tags=NAME_TAGS):
    return [Attestation(*classes_of(word), 6, tags, arabic=True) for word in words.split()]


@pytest.fixture(scope="module")
def chance():
    examples = attested("خَالِد سَالِم نَاصِر طَارِق هَاجَر سُفْيَان عَدْنَان حَمِيد الحَسَن اِلْيَاس")
    examples += attested("حُمَيْد", CATALOGUE)
    analogy = Analogy.from_bytes(Analogy.learn(examples * 10, curated(examples)).to_bytes())
    return lambda word: exp(analogy.score([classes_of(word)])[0])


@pytest.mark.parametrize(
    ("right", "wrong"), [("مَاجِد", "مَاجَد"), ("سُفْيَانِي", "سَفْيَانِي"), ("الخَالِد", "اِلْخَالِد"), ("اِلْيَاس", "اليَاس")]
)
def test_a_word_is_read_like_those_of_its_shape_or_stem(chance, right, wrong):
    assert chance(right) > chance(wrong)


def test_a_curated_exception_is_certain_and_a_name_with_two_readings_is_not(chance):
    assert chance("هَاجَر") > 0.9
    assert min(chance("حَمِيد"), chance("حُمَيْد")) > 0.3


def test_a_name_is_held_out_however_it_is_spelled():
    held_out = HeldOut(
        [ProperNoun("أسامة", "أُسَامَة", "", True, True), ProperNoun("عبدالحليم", "عَبْدَالحَلِيم", "", True, True)]
    )
    assert all(word in held_out for word in ("اسامه", "الأسامة", "حليم", "الحليم"))
    assert "حليمة" not in held_out


def test_only_sukun_and_the_shadda_of_an_article_are_ignored_in_measuring():
    assert comparable("الشَّمْس") == comparable("الشَمس")
    assert comparable("مَكِّيّ") != comparable("مَكِّي")


def test_the_filter_learns_what_is_right_and_where_to_cut():
    signs = [step / 10 for step in range(-50, 50)]
    right = [sign > 0 or place % 4 == 0 for place, sign in enumerate(signs)]
    learned = Filter(**json.loads(json.dumps(learn_filter([{"sign": sign} for sign in signs], right)._asdict())))
    chances = [1 / (1 + exp(-learned.weights["sign"] * sign)) for sign in signs]
    passed = [ok for ok, chance in zip(right, chances, strict=True) if chance >= learned.threshold - 1e-3]
    assert len(passed) >= 49
    assert sum(passed) / len(passed) >= ACCURACY
