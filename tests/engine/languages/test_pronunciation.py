import pytest

from naqhara.engine.lab.corpora.made_pairs import spelled_by_rule
from naqhara.engine.languages.names import labelled_names
from naqhara.engine.languages.pronunciation import has_rules, pronounce
from naqhara.engine.languages.table import LANGUAGES
from naqhara.engine.model.sounds import sounds_of
from naqhara.engine.text.arabic.restoration import is_standard


@pytest.mark.parametrize(
    ("language", "word", "sounds", "arabic"),
    [
        ("turkish", "cuma", "JH UW M AA", "جوما"),
        ("italian", "chiti", "K - IY T IY", "كيتي"),
        ("polish", "szuka", "SH - UW K AA", "شوكا"),
        ("spanish", "jota", "KH AO T AA", "خوتا"),
        ("italian", "otto", "AO T - AO", "أوتو"),
    ],
)
def test_rules_give_each_letter_its_sound_and_spell_the_word(language, word, sounds, arabic):
    assert (" ".join(pronounce(word, language)), spelled_by_rule(word, language)) == (sounds, arabic)


@pytest.mark.parametrize("language", list(filter(has_rules, LANGUAGES)))
def test_every_sound_that_a_language_gives_a_letter_is_among_the_letters_own(language):
    words = [name.latin[0] for name in labelled_names(language)[::5]]
    heard = {pair for word in words for pair in zip(word, pronounce(word, language), strict=True)}
    assert [(letter, sound) for letter, sound in heard if sound not in sounds_of(letter)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_a_well_formed_table(language):
    names = labelled_names(language)
    assert len(names) > 200
    assert [name for name in names if name.sex not in "mfgs" or not all(map(is_standard, name.arabic))] == []
