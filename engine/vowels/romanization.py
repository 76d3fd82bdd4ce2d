"""Scholarly romanizations of a vowelized name: ALA-LC, DIN 31635 and Buckwalter."""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import cache, lru_cache
from itertools import pairwise

from naqhara.engine.text.arabic.editorial_rules import SUN_LETTERS
from naqhara.engine.vowels.buckwalter import to_buckwalter
from naqhara.engine.vowels.knowledge import bare_alef, respellings
from naqhara.engine.vowels.marks import (
    DAGGER_ALEF,
    NONE,
    base_letters,
    class_of,
    has_article,
    is_long,
    split_marks,
)
from naqhara.engine.vowels.rule_tables import HAMZAS, consonants, table
from naqhara.engine.vowels.words import ArabicWord, split_words

_LONG = {"a": "ā", "i": "ī", "u": "ū"}
_LOWER_CASE = ("ibn", "bint")
_PUNCTUATION = str.maketrans("،؛؟٠١٢٣٤٥٦٧٨٩", ",;?0123456789")


class Scheme(StrEnum):
    """A scholarly romanization."""

    ALA_LC = "ala-lc"
    DIN = "din"
    BUCKWALTER = "buckwalter"


SCHEME_HEADINGS = {Scheme.ALA_LC: "ALA-LC", Scheme.DIN: "DIN 31635", Scheme.BUCKWALTER: "Buckwalter"}


def romanize(vowelized: str, scheme: Scheme) -> str:
    """A vowelized name in one scheme. ALA-LC and DIN leave out case endings and part fused compounds."""
    if scheme is Scheme.BUCKWALTER:
        return to_buckwalter(vowelized)
    words, between = split_words(vowelized, " ")
    written = [between[0]]
    for place, word in enumerate(words):
        following = words[place + 1].bare if between[place + 1] == " " and place + 1 < len(words) else ""
        leads = place == 0 or between[place].strip() != ""
        written += [_in_place(word, scheme, leads, _is_construct(word.bare, following)), between[place + 1]]
    return "".join(written).translate(_PUNCTUATION)


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(map(bare_alef, table("knowledge")["compounds"][name]))


def _is_construct(word: str, following: str) -> bool:
    """Whether a word governs the next, so that its ة is sounded."""
    in_full = word[:-1] + "ة" if word[-1] == "ه" else word
    return bool(following) and (
        bare_alef(following) in _listed("governed") or bare_alef(in_full) in _listed("governing")
    )


@lru_cache(maxsize=1 << 16)
def _in_place(word: ArabicWord, scheme: Scheme, leads: bool, construct: bool) -> str:
    bare = bare_alef(word.bare)
    fixed = (leads and respellings("leading").get(bare)) or respellings("romanized").get(bare)
    return fixed or _word(word.letters, word.written, scheme, construct)


def _word(bare: str, marks: Sequence[str], scheme: Scheme, construct: bool) -> str:
    article = ""
    if has_article(bare, "".join(map(class_of, marks))):
        assimilated = scheme is Scheme.DIN and bare[2] in SUN_LETTERS
        article = "a" + (consonants(scheme)[bare[2]] if assimilated else "l") + "-"
        bare, marks = bare[2:], marks[2:]
    if said := respellings("said").get(plain := bare_alef(bare)) or respellings("spelled_out").get(plain):
        # أية with its hamza is not آية.
        bare, marks = (bare, marks) if said[0] == "آ" and bare[0] != "ا" else split_marks(said)
    if construct and len(bare) > 2 and bare[-1] == "ه" and bare[-2] != "ا" and class_of(marks[-2]) in "aA":
        bare = bare[:-1] + "ة"  # Lists often type ه for it.
    latin = _stem(base_letters(bare), marks, scheme, construct)
    if latin not in _LOWER_CASE:
        latin = re.sub("[^ʻʼʿʾ]", lambda first: first[0].upper(), latin, count=1)
    return article + latin


def _stem(bare: str, marks: Sequence[str], scheme: Scheme, construct: bool) -> str:
    classes = "".join(map(class_of, marks))
    last, library = len(bare) - 1, scheme is Scheme.ALA_LC
    sounds: list[str] = []
    letters = consonants(scheme)
    for index, (letter, kind) in enumerate(zip(bare, classes, strict=True)):
        before = classes[index - 1].lower() if index else NONE
        doubled = kind.isupper() and index > 0
        vowel = "ā" if DAGGER_ALEF in marks[index] else "" if index == last or kind.lower() == NONE else kind.lower()
        spelling = letters.get(letter, letter)
        glide = (letter.replace("ى", "ي"), before) in (("ي", "i"), ("و", "u"))
        if letter == "آ":
            sounds += [letters["ء"] if index else "", "ā"]
        elif index == 0 and letter in HAMZAS + "اى":
            sounds.append(vowel or "a")
        elif letter == "ة":
            sounds.append("t" if construct else "h")
        elif glide and (is_long(bare, classes, index) or index == last or (doubled and library)):
            sounds[-1] = _LONG[before]
            if doubled and (index < last or letter == "و"):
                sounds += [spelling, vowel]
        elif letter in "اى":
            if sounds[-1] in ("a", "ā", ""):
                sounds[-1] = "á" if letter == "ى" and library else "ā"
        else:
            sounds += [spelling * (1 + doubled), vowel]
    sounds = [sound for sound in sounds if sound]
    # ALA-LC puts a prime between two letters that could be read as one, as in Adʹham.
    primes = ["ʹ" * (library and one[-1] in "dgkst" and other[0] == "h") for one, other in pairwise(sounds)]
    return "".join(sound + prime for sound, prime in zip(sounds, [*primes, ""], strict=False))
