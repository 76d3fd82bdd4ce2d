import numpy as np
import pytest

from naqhara.engine.lab.fitting.vowel_examples import HeldOut, ProperNoun, curated, listed_examples
from naqhara.engine.vowels.analogy import Analogy, Attestation
from naqhara.engine.vowels.marks import NAME_TAGS, classes_of

CATALOGUE = ("source:camel-alalc", "name")


def attested(words, tags=NAME_TAGS):
    return [Attestation(*classes_of(word), 6, tags, arabic=True) for word in words.split()]


@pytest.fixture(scope="module")
def chance():
    examples = attested("خَالِد سَالِم نَاصِر طَارِق هَاجَر سُفْيَان عَدْنَان حَمِيد الحَسَن اِلْيَاس")
    examples += attested("حُمَيْد", CATALOGUE)
    analogy = Analogy.from_bytes(Analogy.learn(examples * 10, curated(examples)).to_bytes())
    return lambda word: np.exp(analogy.score([classes_of(word)])).sum()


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


def test_the_table_teaches_analogy_without_the_held_out_names():
    taught = {example.bare for example in listed_examples(HeldOut([ProperNoun("أسامة", "أُسَامَة", "", True, True)]))}
    assert {"خالد", "الخالد"} <= taught
    assert "أسامة" not in taught
