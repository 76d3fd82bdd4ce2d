import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from naqhara.engine.lab.fitting.vowel_bearers import bearers_from
from naqhara.engine.text.cleaning import clean, without_marks
from naqhara.engine.vowels.choices import assemble, checked
from naqhara.engine.vowels.marks import split_marks
from naqhara.engine.vowels.romanization import Scheme, romanize
from naqhara.engine.vowels.vowelizer import EVERY_READING, Vowelizer

LETTERS = st.sampled_from("ابتحدرسعلمنهويأإآءئةىپگ")
MARKS = st.sampled_from(["", "", "", "", "\u064e", "\u064f", "\u0650", "\u0652", "\u0651", "\u064c", "\u0670"])
WORDS = st.lists(st.builds(str.__add__, LETTERS, MARKS), min_size=1, max_size=6).map("".join)


@pytest.fixture(scope="module")
def vowelizer():
    return Vowelizer(device="cpu")


def first(vowelizer, name, latin=""):
    return vowelizer.names([name], [latin])[0].readings[0].text


@pytest.mark.parametrize(
    "vowelized",
    ["إِسْحَاق", "سَلْوَى", "مُحَمَّد", "فَاطِمَة", "عَبْد الرَّحْمَن", "نُور الدِّين", "أَبُو بَكْر", "سَالِم (HR-2)", "اِلْيَاس", "بِاللَّه"],
)
def test_common_names(vowelizer, vowelized):
    assert first(vowelizer, without_marks(vowelized)) == unicodedata.normalize("NFC", vowelized)


@pytest.mark.parametrize(
    ("name", "ala_lc"),
    [
        *[("الاحمد", "al-Aḥmad"), ("الانصاري", "al-Anṣārī"), ("محمد الامين", "Muḥammad al-Amīn")],
        *[("الادريسي", "al-Idrīsī"), ("عبدالاله", "ʻAbd al-Ilāh"), ("الاغا", "al-Āghā")],
        *[("المستنصر بالله", "al-Mustanṣir billāh"), ("أمة السلام", "Amat al-Salām"), ("قرة العين", "Qurrat al-ʻAyn")],
        *[("ابن خلدون", "Ibn Khaldūn"), ("إبرهيم", "Ibrāhīm"), ("داؤد", "Dāʼūd"), ("يسن", "Yāsīn"), ("بهجة", "Bahjat")],
        ("طارق ڪريم", "Ṭāriq Karīm"),
    ],
)
def test_unvowelized_names_follow_the_ala_lc_rules(vowelizer, name, ala_lc):
    assert romanize(first(vowelizer, name), Scheme.ALA_LC) == ala_lc


@given(st.lists(WORDS, min_size=1, max_size=3).map(" ".join))
def test_only_marks_are_added_and_those_written_stay(vowelizer, name):
    (result,) = vowelizer.names([name])
    assert bool(result.readings) != bool(result.fault)
    for reading in result.readings:
        (letters, marks), (given_letters, given_marks) = split_marks(reading.text), split_marks(clean(name))
        assert letters == given_letters
        assert all(set(written) <= set(found) for written, found in zip(given_marks, marks, strict=True))
        assert all(romanize(reading.text, scheme) is not None for scheme in Scheme)
    scores = [reading.score for reading in result.readings]
    assert scores == sorted(scores, reverse=True)
    assert sum(scores) < 1.001


def test_a_written_vowel_or_a_latin_spelling_settles_the_reading(vowelizer):
    assert [first(vowelizer, name) for name in ("حَسن", "حُسْن")] == ["حَسَن", "حُسْن"]
    assert [first(vowelizer, "عمر", latin) for latin in ("Omar", "Amr")] == ["عُمَر", "عَمْر"]
    assert first(vowelizer, "حسن", "John Smith") == "حَسَن"


def test_the_broad_mode_adds_rare_patterns(vowelizer):
    narrow, broad = (
        {reading.text: reading.patterns for reading in each.names(["مبرك"], top=EVERY_READING)[0].readings}
        for each in (vowelizer, Vowelizer(vowelizer.speller, broad=True))
    )
    assert narrow.keys() < broad.keys()
    assert broad["مِبْرِك"] == ("فِعْلِل",)


def test_doubtful_and_corrupt_names_are_set_apart(vowelizer):
    results = vowelizer.names(["عبد الله", "خالد", "خالد بشنقطف", "فاطمةالزهراء", "John", "", "بت" * 40])
    assert [result.status for result in results] == ["reliable", "reliable", "set aside", *["rejected"] * 4]
    assert results[1].reliability > results[2].reliability


def test_common_full_names_pass_without_the_network():
    vowelizer = Vowelizer(device="no such device")
    names = ["محمد عبدالله المنصوري", "فاطمه ابراهيم الزعابى", "خالد يوسف القحطاني", "امنة سعيد الشامسي"]
    assert [result.status for result in vowelizer.names(names)] == ["reliable"] * 4


def test_the_country_tells_how_a_name_is_said_there(vowelizer):
    assert [vowelizer.part("الكتبي", country=code).readings[0].text for code in ("AE", "EG")] == ["الْكِتْبِيّ", "الْكُتُبِيّ"]
    assert vowelizer.part("الكتبي", "Al Ketbi").readings[0].text == "الْكِتْبِيّ"
    assert vowelizer.part("حميد", "Hameed", "AE").readings[0].text == "حَمِيد"


def test_the_bearers_of_a_name_that_no_table_has_tell_its_vowels(vowelizer):
    taught = [("hasan", "حسن", "SA", 900), ("butrus", "بطرس", "SA", 900), ("hind", "هند", "SA", 900)]

    def read(latin):
        bearers = bearers_from([*taught, (latin, "جعثم", "SA", 20)], [("حسن", "aao"), ("بطرس", "uouo"), ("هند", "ioo")])
        return Vowelizer(vowelizer.speller, bearers=bearers).part("جعثم", top=EVERY_READING)

    with_a, with_u = ({each.text: each.score for each in read(latin).readings} for latin in ("jatham", "juthum"))
    assert with_u["جُعْثُم"] > 5 * with_a["جُعْثُم"]
    assert with_u["جَعْثَم"] < with_a["جَعْثَم"]


def test_doubt_is_known_word_by_word(vowelizer):
    result = vowelizer.part("خالد بشنقطف سالم", "Khalid Salem")
    assert [(word.letters, word.reliable, word.heard) for word in result.words] == [
        *[("خالد", True, True), ("بشنقطف", False, False), ("سالم", True, True)]
    ]
    assert result.doubtful == ["بشنقطف"]
    assert result.reliability == pytest.approx(result.readings[0].score, abs=0.01)


def test_a_name_is_read_alike_whatever_else_is_in_the_list(vowelizer):
    names, latin = ["عمر", "بشنقط", "عمر", "حميد بشنقط"], ["Amr", "", "", "Humaid Bishinqit"]
    together = vowelizer.names(names, latin)
    for result, alone in zip(together, map(vowelizer.part, names, latin), strict=True):
        assert result.readings[0].text == alone.readings[0].text
        assert result.reliability == pytest.approx(alone.reliability, abs=0.02)


@given(st.lists(st.text("ابتحدرسعلمنهوي", min_size=2, max_size=6), min_size=1, max_size=2).map(" ".join))
def test_any_reading_that_is_offered_may_be_chosen_and_assembled(vowelizer, name):
    for reading in vowelizer.part(name).readings:
        assert checked(name, reading.text) == reading.text
        assert assemble(name, reading.text.split()) == (reading.text, ())
