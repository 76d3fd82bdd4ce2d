import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from naqhara.engine.errors import NaqharaError
from naqhara.engine.text.cleaning import without_marks
from naqhara.engine.vowels.choices import MARK_KEYS, assemble, checked, letters_of, with_mark
from naqhara.engine.vowels.knowledge import Knowledge
from naqhara.engine.vowels.romanization import Scheme


def nfc(text):
    return unicodedata.normalize("NFC", text)


def pressed(text, *keys):
    for index, key in keys:
        text = with_mark(text, index, key)
    return text


def test_a_name_is_vowelized_from_ascii_keys():
    assert pressed("محمد", (0, "u"), (1, "A"), (2, "a"), (2, "s")) == nfc("مُحَمَّد")
    assert pressed("الكُتُبِيّ", (2, "i"), (3, "o")) == "الكِتْبِيّ"
    assert letters_of("عَبْد الله")[2:5] == ["د", " ", "ا"]


@pytest.mark.parametrize(
    ("before", "key", "after"),
    [("مَّ", "i", "مِّ"), ("مَّ", "~", "مَ"), ("مَّ", "o", "مْ"), ("مْ", "s", "مّ"), ("مَّ", "-", "م")],
)
def test_a_key_changes_only_what_it_must(before, key, after):
    assert with_mark(before, 0, key) == nfc(after)


@pytest.mark.parametrize(("index", "key"), [(3, "a"), (-1, "a"), (9, "a"), (0, "e"), (0, "")])
def test_other_keys_and_places_are_refused(index, key):
    with pytest.raises(NaqharaError):
        with_mark("عبد الله", index, key)


@given(st.lists(st.tuples(st.integers(0, 5), st.sampled_from(list(MARK_KEYS))), max_size=12))
def test_keys_never_change_a_letter_and_what_passes_the_check_is_final(keys):
    typed = pressed("الحويس", *keys)
    assert without_marks(typed) == "الحويس"
    try:
        reading = checked("الحويس", typed)
    except NaqharaError:
        return
    assert checked("الحويس", reading) == reading


@pytest.mark.parametrize(
    ("typed", "reading"),
    [
        *[("الكِتبي", "الْكِتْبِي"), ("خالِد", "خَالِد"), ("فاطِمة", "فَاطِمَة"), ("الشامي", "الشَّامِي"), ("نور", "نُور")],
        *[("زَيد", "زَيْد"), ("مُصطَفى", "مُصْطَفَى"), ("بْراهيم", "بْرَاهِيم"), ("الاَحمَد", "الْاَحْمَد"), ("عَمرو", "عَمْرو")],
        *[("عَبدالرَحمٰن", "عَبْدَالرَّحْمٰن"), ("إِبراهيم", "إِبْرَاهِيم"), ("عَبد اللَّه", "عَبْد اللَّه"), ("اِلياس", "اِلْيَاس")],
    ],
)
def test_a_typed_reading_gets_the_marks_that_its_letters_imply(typed, reading):
    assert checked(without_marks(typed), typed) == nfc(reading)


@pytest.mark.parametrize(
    ("part", "typed", "cause"),
    [
        *[("احمد", "أَحْمَد", "letters must be"), ("حسن", "", "letters must be"), ("حسن", "حَُسَن", "one vowel")],
        *[("حسن", "حسن", "needs a vowel"), ("محمد", "مُحمد", "needs a vowel"), ("محمد", "مُحَمّد", "needs a vowel")],
        *[("حسن", "حَسَنُ", "in pause"), ("خالد", "خُالِد", "cannot take"), ("حسن", "حَّسَن", "cannot take")],
        *[("ةمطاف", "ةمطاف", "ة stands"), ("حسن 2", "حَسَن 2َ", "Only an Arabic letter")],
    ],
)
def test_a_faulty_reading_says_what_is_wrong(part, typed, cause):
    with pytest.raises(NaqharaError, match=cause):
        checked(part, typed)


def test_every_reading_in_the_table_of_names_is_well_formed():
    readings = [cell.split()[0] for row in Knowledge().listed.rows.values() for cell in row]
    assert len(readings) > 4000
    assert [checked(reading, reading) for reading in readings] == readings


def test_a_full_name_is_assembled_on_its_own_letters():
    name = assemble("امنه بنت عبدالله الشامى (2)", ["آمِنَة", "بِنْت", "عَبْد اللَّه", "الشَّامِيّ"])
    assert name == (nfc("اَمِنَه بِنْت عَبْدَاللَّه الشَّامِىّ (2)"), ())
    assert assemble("عبد الله", ["عَبْدَاللَّه"]).text == nfc("عَبْد اللَّه")


def test_a_repeated_word_takes_its_parts_readings_in_turn_and_written_marks_stay():
    assert assemble("حميد حميد حميد", ["حُمَيْد", "حَمِيد"]).text == "حُمَيْد حَمِيد حَمِيد"
    assert assemble("حُسْن", ["حَسَن"]).text == "حُسْن"


def test_the_romanizations_follow_the_whole_name_and_wait_for_every_word():
    name = assemble("هبة الله بن ثابت", ["هِبَة", "اللَّه", "بِن", "ثَابِت"])
    assert [name.romanized(scheme) for scheme in (Scheme.ALA_LC, Scheme.DIN)] == [
        "Hibat Allāh ibn Thābit",
        "Hibat Allāh ibn Ṯābit",
    ]
    partial = assemble("خالد الكتبي", ["خَالِد"])
    assert (partial, partial.romanized(Scheme.ALA_LC)) == (("خَالِد الكتبي", ("الكتبي",)), "")
