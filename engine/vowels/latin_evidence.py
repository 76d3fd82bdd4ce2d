"""Inferring an Arabic word's short vowels and doubled consonants from a Latin spelling of it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from naqhara.engine.alignment import align
from naqhara.engine.text.keys import fold, search_key
from naqhara.engine.vowels.marks import NONE, has_article
from naqhara.engine.vowels.rule_tables import HAMZAS, consonants

UNSURE = "e"
"""Heard in place of a class where the spelling has e, which stands for fatha in Ahmed and for kasra in Khaled."""
UNHEARD = "?"
"""In place of a class about which a spelling says nothing."""

_ATTACHED = re.compile("^(?:abd[aeiou]*l?|abo?u|[aeu]l)(?=...)|(?<=...)[aeiou]+l?(?:lah|dd?(?:in|een|ine))$")
_EVERYDAY_SHORT = {"a": "a aa", "i": "i y ee ie", "u": "u o ou oo eu ue oe", UNSURE: "e ea ae"}
_EVERYDAY_LONG = {
    "a": "a aa e ah o ae ea u",
    "i": "i ee e y ie ea ey ii iy eh",
    "u": "u ou o oo ow au eau eu oe ue uu oa oh aw",
}
_GLIDES = {"و": "u", "ي": "i"}
"""With no vowel on either side, these letters are long vowels however they are spelled."""


class _Step(NamedTuple):
    """What one letter's run of Latin says: its own class, and the vowel that it demands before it."""

    own: str
    before: str = ""


class _LatinRuns:
    """Every run of Latin letters that an Arabic letter can stand for, in one system."""

    def __init__(self) -> None:
        self._costs: dict[str, dict[str, float]] = defaultdict(dict)
        self._steps: dict[tuple[str, str], _Step] = {}

    def add(self, letters: str, run: str, step: _Step, cost: float = 0.0) -> None:
        for letter in letters:
            if cost < self._costs[letter].get(run, cost + 1):
                self._costs[letter][run] = cost
                self._steps[letter, run] = step

    def add_consonant(self, letter: str, spelling: str, vowels: Mapping[str, str], cost: float = 0.0) -> None:
        doubles = {spelling * 2, spelling[:1] + spelling} if spelling else set()
        for written, vowel in {"": NONE, **vowels}.items():
            price = cost + (0.1 + 0.4 * len(written) if written else 0)
            self.add(letter, spelling + written, _Step(vowel), price)
            for double in doubles:
                self.add(letter, double + written, _Step(vowel.upper()), price + 0.3)

    def hear(self, bare: str, latin: str) -> str | None:
        bare = re.sub("^ا", "أ", bare)
        found = align(bare, latin, self._costs, longest=5)
        if found is None:
            return None
        heard: list[str] = []
        steps = [self._steps[letter, run] for letter, run in zip(bare, found.runs, strict=True)]
        for letter, step, following in zip(bare, steps, [*steps[1:], _Step(NONE)], strict=True):
            before, vowelless = step.before, step.own == NONE and not following.before
            if vowelless and heard and heard[-1].lower() == NONE and bare[len(heard) - 1] not in "وي":
                before = before or _GLIDES.get(letter, "")
            if before and heard and bare[len(heard) - 1] not in "اآى":
                heard[-1] = before.upper() if heard[-1].isupper() else before
            heard.append(step.own)
        return "".join(heard)


@cache
def _scholarly() -> _LatinRuns:
    runs, short = _LatinRuns(), {vowel: vowel for vowel in "aiu"}
    for letter, spelling in consonants("ala-lc").items():
        runs.add_consonant(letter, spelling, short | {"ā": "a"})
        if letter in HAMZAS:
            runs.add_consonant(letter, "", short, 1)
    runs.add_consonant("ج", "g", short, 1)
    runs.add("اى", "ā", _Step(NONE, "a"))
    runs.add("ى", "á", _Step(NONE, "a"))
    runs.add("ة", "h", _Step(NONE))
    runs.add("ة", "t", _Step(NONE))
    runs.add("آ", "ā", _Step(NONE))
    runs.add("آ", "ʼā", _Step(NONE))
    for letters, long, glide, vowel in (("يى", "ī", "y", "i"), ("و", "ū", "w", "u")):
        runs.add(letters, long, _Step(NONE, vowel))
        for written, after in {"": NONE, **short}.items():
            runs.add(letters, long + glide + written, _Step(after.upper(), vowel), 0.5 * len(written))
    return runs


@cache
def _everyday() -> _LatinRuns:
    runs = _LatinRuns()
    short = {spelling: vowel for vowel, spellings in _EVERYDAY_SHORT.items() for spelling in spellings.split()}
    for letter, spellings in consonants("everyday").items():
        for rank, spelling in enumerate(spellings.split()):
            cost = 2 if rank and spelling == "-" else min(rank, 2) * 0.5
            runs.add_consonant(letter, spelling.strip("-"), short, cost)
    runs.add("ا", "", _Step(NONE, "a"), 2.5)
    for letters, vowel in (("اى", "a"), ("يى", "i"), ("و", "u")):
        for rank, spelling in enumerate(_EVERYDAY_LONG[vowel].split()):
            runs.add(letters, spelling, _Step(NONE, vowel), min(rank, 4) * 0.15)
    for letter, diphthongs in (("ي", "ai ay ei ey"), ("و", "aw au ao")):
        for diphthong in diphthongs.split():
            runs.add(letter, diphthong, _Step(NONE, "a"), 0.3)
    for ending in ("a", "ah", "e", "eh", "at", "et"):
        runs.add("ة", ending, _Step(NONE, "a"))
    for run in ("a", "aa"):
        runs.add("آ", run, _Step(NONE))
        runs.add("ه", run, _Step(NONE, "a"), 1)
    return runs


def hear_scholarly(bare: str, ala_lc: str) -> str | None:
    """The classes that an ALA-LC spelling gives a word without its article, or None if the two do not match."""
    return _scholarly().hear(bare, unicodedata.normalize("NFC", ala_lc.lower()).replace("ʹ", ""))


def hear_everyday(bare: str, latin: str) -> str | None:
    """The classes that an everyday spelling gives a word, with `UNSURE` for its e, and no vowel on the last letter."""
    letters = search_key(latin).replace("x", "ks" if "كس" in bare else "x")
    letters = re.sub("ss(?=[aeiou])", "ss" if re.search("س[او]", bare) else "s", letters)  # Youssef has no shadda.
    heard = _everyday().hear(bare, letters)
    return heard and heard[:-1] + (NONE.upper() if heard[-1].isupper() else NONE)


def hear_in_name(bare: str, latin: str, place: float = 0.0) -> str | None:
    """The classes that a name's Latin spelling gives its word at `place`, from 0 (first) to 1 (last)."""
    words = fold(latin).split()
    spans = [*enumerate(words), *enumerate(map("".join, pairwise(words)))]
    spans.sort(key=lambda span: abs(span[0] - place * (len(words) - 1)))
    # Whether ال is the article cannot be heard, since Alhasan and Albert start alike.
    start = 2 * has_article(bare, NONE)
    for _, span in spans:
        for spelling in dict.fromkeys((span, _ATTACHED.sub("", span))):
            if heard := hear_everyday(bare[start:], spelling):
                return UNHEARD * start + heard[:-1] + UNHEARD
    return None


def is_heard_as(classes: str, heard: str) -> bool:
    """Whether every class that was heard is this reading's, but for the shadda of an article."""
    if heard.startswith(UNHEARD):
        classes = classes[:3].lower() + classes[3:]
    return bool(heard) and all(sound in (kind, UNHEARD) for kind, sound in zip(classes, heard, strict=True))
