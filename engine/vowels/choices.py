"""A reviewer's vowelization: setting marks from ASCII keys, checking what was typed, and assembling a full name."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from naqhara.engine.errors import NaqharaError
from naqhara.engine.text.cleaning import clean, without_marks
from naqhara.engine.text.keys import loose_key
from naqhara.engine.vowels.constraints import possible_classes
from naqhara.engine.vowels.marks import (
    ARABIC_WORD,
    DAGGER_ALEF,
    DAMMA,
    FATHA,
    KASRA,
    NONE,
    SHADDA,
    SUKUN,
    class_of,
    has_article,
    is_long,
    is_silent,
    split_marks,
    with_article,
)
from naqhara.engine.vowels.romanization import Scheme, romanize
from naqhara.engine.vowels.words import ArabicWord, words_of

MARK_KEYS = {"a": FATHA, "i": KASRA, "u": DAMMA, "o": SUKUN, "s": SHADDA, "~": SHADDA, "-": ""}
"""The mark that each key writes. The vowels, sukun and ~ are Buckwalter's."""

_ONE_LETTERS_MARKS = re.compile(f"[{FATHA}{KASRA}{DAMMA}]?{SHADDA}?|{FATHA}?{SHADDA}?{DAGGER_ALEF}|{SUKUN}")
_LENGTHENS = {"و": "u", "ي": "i"}


class Assembled(NamedTuple):
    """A full name with the marks of its parts' readings, and its words that none of them covered."""

    text: str
    unread: tuple[str, ...]

    def romanized(self, scheme: Scheme) -> str:
        """The name in a scheme, or nothing while a word that ALA-LC or DIN would write has no vowels."""
        return "" if self.unread and scheme is not Scheme.BUCKWALTER else romanize(self.text, scheme)


def letters_of(text: str) -> list[str]:
    """Each character of a text with its marks. `with_mark` counts in these."""
    return list(map(str.__add__, *split_marks(text)))


def with_mark(text: str, index: int, key: str) -> str:
    """A text after one of `MARK_KEYS` was pressed on its letter at `index`.

    A vowel replaces the letter's vowel or sukun, shadda is switched on or off, and - clears the letter.
    """
    letters = letters_of(text)
    if (mark := MARK_KEYS.get(key.lower())) is None:
        raise NaqharaError("Press a, i or u for a vowel, o for sukun, s for shadda, or - for no mark.")
    if not 0 <= index < len(letters) or not re.fullmatch(ARABIC_WORD, letters[index]):
        raise NaqharaError("Only an Arabic letter takes a mark.")
    letter, marks = letters[index][0], letters[index][1:]
    if mark == SHADDA:
        marks = marks.replace(SHADDA, "") if SHADDA in marks else marks.replace(SUKUN, "") + SHADDA
    else:
        marks = mark + SHADDA * (SHADDA in marks and mark not in (SUKUN, ""))
    letters[index] = letter + marks
    return unicodedata.normalize("NFC", "".join(letters))


def checked(part: str, typed: str) -> str:
    """A typed vowelization of a part, with the marks that its letters imply, or an error that says what is wrong."""
    if without_marks(clean(typed)) != without_marks(clean(part)):
        raise NaqharaError("A reading adds marks only. Its letters must be those of {}.", without_marks(clean(part)))
    name = words_of(typed)
    if rejection := name.rejection:
        raise NaqharaError("{} cannot be vowelized. {}", part, rejection)
    if any(between != without_marks(between) for between in name.between):
        raise NaqharaError("Only an Arabic letter takes a mark.")
    return name.joined(word.read_as(_typed_classes(word)) for word in name.words)


def assemble(name: str, readings: Iterable[str]) -> Assembled:
    """Put the marks of the parts' chosen readings on a full name's own letters, whatever their hamzas and spacing.

    A word that several parts have takes their readings in turn. Marks that the name already has stay.
    """
    chosen: defaultdict[str, list[ArabicWord]] = defaultdict(list)
    for reading in readings:
        for word in words_of(reading).words:
            chosen[loose_key(word.bare)].append(word)
    whole, texts, unread = words_of(name), [], []
    for word in whole.words:
        if found := chosen[loose_key(word.bare)]:
            texts.append(_marked_like(word, found.pop(0) if len(found) > 1 else found[0]))
        else:
            texts.append("".join(map(str.__add__, word.letters, word.written)))
            unread.append(word.letters)
    return Assembled(whole.joined(texts), tuple(unread))


def _marked_like(word: ArabicWord, chosen: ArabicWord) -> str:
    classes = list(map(class_of, chosen.written))
    if chosen.linked:
        classes[-1] = NONE.upper() if classes[-1].isupper() else NONE
    for at, (letter, other) in enumerate(zip(word.bare, chosen.bare, strict=True)):
        if letter != other:
            classes[at] = NONE if letter == "آ" else "i" if letter == "إ" else "a" if other == "آ" else classes[at]
    kept = tuple(own or marks * (DAGGER_ALEF in marks) for own, marks in zip(word.written, chosen.written, strict=True))
    return word._replace(written=kept).read_as("".join(classes))


def _typed_classes(word: ArabicWord) -> str:
    bare, written = word.bare, word.written
    for letter, marks in zip(word.letters, written, strict=True):
        if not _ONE_LETTERS_MARKS.fullmatch(marks):
            raise NaqharaError(
                "{} in {} can have one vowel, with or without shadda, or else sukun.", letter, word.letters
            )
    if class_of(written[-1]).lower() != NONE and not word.linked and DAGGER_ALEF not in written[-1]:
        raise NaqharaError("Names are read in pause, so the last letter of {} takes no vowel.", word.letters)
    start = 2 * (has_article(bare, NONE) and class_of(written[0]) == class_of(written[1]) == NONE)
    stem, classes = bare[start:], ""
    for at, possible in enumerate(possible_classes(stem)):
        kind = _implied(stem, written[start:], at, possible)
        if at == len(stem) - 1:
            kind = NONE.upper() if kind.isupper() else NONE
        if (kind.lower() if start and not at else kind) not in possible:
            raise NaqharaError("{} in {} cannot take that mark.", word.letters[start + at], word.letters)
        classes += kind
    classes = with_article(stem, classes)[1] if start else classes
    _require_sayable(word, classes, start)
    return classes


def _implied(stem: str, written: tuple[str, ...], at: int, possible: str) -> str:
    """A letter's class, with the vowel that a following long vowel or ة makes plain."""
    kind = class_of(written[at])
    if kind.lower() != NONE or SUKUN in written[at] or at == len(stem) - 1 or is_silent(stem, at):
        return kind
    vowel, following = possible[0], stem[at + 1]
    if len(set(possible.lower())) > 1:
        lengthened = (
            at > 0 and stem[at] in _LENGTHENS and class_of(written[at - 1]).lower() in (NONE, _LENGTHENS[stem[at]])
        )
        is_open = not written[at + 1] and stem[at + 2 : at + 3] not in ("ا", "ة") and not lengthened
        vowel = "a" if following == "ى" else _LENGTHENS.get(following, NONE) if is_open else NONE
    return vowel.upper() if kind.isupper() else vowel


def _require_sayable(word: ArabicWord, classes: str, start: int) -> None:
    """Sukun may be left out after a vowel. Elsewhere an unmarked letter is more likely one that was forgotten."""
    for at in range(start, len(classes) - 1):
        if classes[at].lower() != NONE or SUKUN in word.written[at] or word.bare[at] in "اآ":
            continue
        if is_long(word.bare, classes, at) or is_silent(word.bare, at):
            continue
        after_vowel = at > start and (classes[at - 1].lower() != NONE or word.bare[at - 1] == "آ")
        if classes[at].isupper() or not (after_vowel or (at > start and is_long(word.bare, classes, at - 1))):
            raise NaqharaError("{} in {} needs a vowel or sukun.", word.letters[at], word.letters)
