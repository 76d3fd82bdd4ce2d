import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from naqhara.engine.vowels.buckwalter import from_buckwalter, to_buckwalter
from naqhara.engine.vowels.romanization import Scheme, romanize


@pytest.mark.parametrize(
    ("vowelized", "ala_lc", "din"),
    [
        ("مُحَمَّد", "Muḥammad", "Muḥammad"),
        ("إِسْحَاق", "Isḥāq", "Isḥāq"),
        ("سَلْوَى", "Salwá", "Salwā"),
        ("خَدِيجَة", "Khadījah", "Ḫadīǧah"),
        ("عَائِشَة", "ʻĀʼishah", "ʿĀʾišah"),
        ("آمِنَة", "Āminah", "Āminah"),
        ("سُلَيْمَان", "Sulaymān", "Sulaymān"),
        ("فَوْزِيَّة", "Fawzīyah", "Fawziyyah"),
        ("رُقَيَّة", "Ruqayyah", "Ruqayyah"),
        ("عَلِيّ", "ʻAlī", "ʿAlī"),
        ("قُصَيّ", "Quṣayy", "Quṣayy"),
        ("أَدْهَم", "Adʹham", "Adham"),
        ("عَمْرو", "ʻAmr", "ʿAmr"),
        ("طَه", "Ṭāhā", "Ṭāhā"),
        ("الشَّامِي", "al-Shāmī", "aš-Šāmī"),
        ("القَاسِم", "al-Qāsim", "al-Qāsim"),
        ("إِلْيَاس", "Ilyās", "Ilyās"),
        ("عَبْدُاللَّه", "ʻAbd Allāh", "ʿAbd Allāh"),
        ("عَبْد الرَّحْمٰن", "ʻAbd al-Raḥmān", "ʿAbd ar-Raḥmān"),
        ("هِبَة اللَّه", "Hibat Allāh", "Hibat Allāh"),
        ("هِبَه اللَّه", "Hibat Allāh", "Hibat Allāh"),
        ("وَجِيه الدِّين", "Wajīh al-Dīn", "Waǧīh ad-Dīn"),
        ("شَجَرَة الدُّرّ", "Shajarat al-Durr", "Šaǧarat ad-Durr"),
        ("فَاطِمَة الزَّهْرَاء", "Fāṭimah al-Zahrāʼ", "Fāṭimah az-Zahrāʾ"),
        ("الحَاكِم بِأَمْر اللَّه", "al-Ḥākim bi-Amr Allāh", "al-Ḥākim bi-Amr Allāh"),
        ("بِن خِدَّة", "Bin Khiddah", "Bin Ḫiddah"),
        ("بِنْت الشَّاطِئ", "Bint al-Shāṭiʼ", "Bint aš-Šāṭiʾ"),
        ("اَدَم", "Ādam", "Ādam"),
        ("أَدَم", "Adam", "Adam"),
        ("زَيْدٌ بِن ثَابِتٍ", "Zayd ibn Thābit", "Zayd ibn Ṯābit"),
        ("سَالِم، (HR-٢)", "Sālim, (HR-2)", "Sālim, (HR-2)"),
    ],
)
def test_scholarly_spellings(vowelized, ala_lc, din):
    assert (romanize(vowelized, Scheme.ALA_LC), romanize(vowelized, Scheme.DIN)) == (ala_lc, din)


def test_buckwalter_writes_shadda_before_its_vowel():
    assert romanize("مُحَمَّد إِسْحَاق", Scheme.BUCKWALTER) == "muHam~ad <isoHaAq"


@given(st.text(st.characters(min_codepoint=0x621, max_codepoint=0x671) | st.sampled_from(" \\Ab<|(2\nپ")))
def test_buckwalter_round_trips_any_text(text):
    assert from_buckwalter(to_buckwalter(text)) == unicodedata.normalize("NFC", text)
