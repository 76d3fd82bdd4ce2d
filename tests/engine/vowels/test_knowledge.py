import pytest

from naqhara.engine.vowels.constraints import is_sound, possible_classes
from naqhara.engine.vowels.knowledge import SATURATED, Knowledge, PatternAnalysis, corruption, words_in
from naqhara.engine.vowels.latin_evidence import hear_everyday, hear_in_name, hear_scholarly
from naqhara.engine.vowels.marks import classes_of, write
from naqhara.engine.vowels.rule_tables import table


@pytest.mark.parametrize(
    ("vowelized", "pattern", "in_use"),
    [
        ("خَالِد", "فَاعِل", True),
        ("مَحْمُود", "مَفْعُول", True),
        ("سُلَيْمَان", "فُعَيْل + ـَان", True),
        ("فَاطِمَة", "فَاعِل + ـَة", True),
        ("الشَّرِيف", "ال + فَعِيل", True),
        ("اَحْمَد", "أَفْعَل", True),
        ("مُنْتَصِر", "مُفْتَعِل", True),
        ("نَمِر", "فَعِل", False),
        ("كَارُولِينَا", SATURATED, True),
    ],
)
def test_a_reading_has_its_pattern(vowelized, pattern, in_use):
    bare, classes = classes_of(vowelized)
    assert Knowledge().readings(bare)[classes] == PatternAnalysis(pattern, in_use)


def test_every_listed_name_is_sound_and_can_be_held_out():
    for bare, classes in map(classes_of, table("knowledge")["fixed"]):
        assert is_sound(bare, classes, possible_classes(bare)), bare
        assert (Knowledge().fixed(bare), Knowledge({bare}).fixed(bare)) == (classes, None)


@pytest.mark.parametrize(
    ("fused", "words"),
    [
        ("عبدالرحمن", "عبد الرحمن"),
        ("نورالدين", "نور الدين"),
        ("ابوبكر", "ابو بكر"),
        ("أبوعبدالله", "أبو عبد الله"),
        ("المعتصمبالله", "المعتصم بالله"),
        ("حبيبالله", "حبيب الله"),
        ("عبدالعزيزكمال", "عبد العزيز كمال"),
        ("عبدو", "عبدو"),
        ("أبولو", "أبولو"),
    ],
)
def test_compounds_come_apart(fused, words):
    assert words_in(fused) == words.split()


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("فاطمةالزهراء", "ة stands"),
        ("ةمطاف", "ة"),
        ("محمممد", "three times"),
        ("هللا", "out of order"),
        ("ݰريم", "a letter"),
    ],
)
def test_corrupt_words_say_why(word, cause):
    assert cause in str(corruption(word))


@pytest.mark.parametrize("vowelized", ["مُصْطَفَى", "الشَّمْس", "الْقَمَر", "نُور", "زَيْد", "عَمْرو", "آمِنَة"])
def test_sukun_follows_by_rule(vowelized):
    assert classes_of(write(*classes_of(vowelized))) == classes_of(vowelized)
    assert write(*classes_of(vowelized)).count("\u0652") == vowelized.count("\u0652")


@pytest.mark.parametrize(
    ("bare", "latin", "heard"),
    [("محمد", "Mohammad", "uaAo"), ("خالد", "Khaled", "aoeo"), ("سلوى", "Salwa", "aoao"), ("حسين", "Hussain", "uaoo")],
)
def test_vowels_are_heard_in_an_everyday_spelling(bare, latin, heard):
    assert hear_everyday(bare, latin) == heard


def test_vowels_are_heard_in_a_catalogue_and_in_a_full_name():
    assert hear_scholarly("فوزية", "Fawzīyah") == classes_of("فَوْزِيَّة")[1]
    assert hear_scholarly("سفيان", "Sufyān") == classes_of("سُفْيَان")[1]
    assert hear_in_name("الحسن", "Umar Al-Hasan", 1) == "??aa?"
    assert hear_in_name("حسن", "John Smith") is None
