"""A name as the words that are vowelized one by one."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from naqhara.engine.errors import Message
from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.text.cleaning import clean
from naqhara.engine.vowels.knowledge import corruption, words_in
from naqhara.engine.vowels.marks import ARABIC_WORD, base_letters, is_long, split_marks, write

NO_ARABIC = Message("There is no Arabic in this name.")

_RUNS = re.compile(f"({ARABIC_WORD})")
_parted = lru_cache(maxsize=1 << 16)(words_in)


class ArabicWord(NamedTuple):
    """A word as it stands in a name."""

    letters: str
    bare: str
    """The same, with Arabic letters for Persian and Urdu ones."""
    written: tuple[str, ...]
    """The marks on each letter."""
    linked: bool
    """The next word's article follows without a space, as in عبدالله, and needs a vowel to lean on."""

    def read_as(self, classes: str) -> str:
        """The word with the marks of a reading added to its own."""
        if self.linked and not is_long(self.bare, classes, len(classes) - 1):
            classes = classes[:-1] + ("A" if classes[-1].isupper() else "a")
        return write(self.letters, classes, self.written)


class Words(NamedTuple):
    """A name's Arabic words, and what stands before each and after the last."""

    words: list[ArabicWord]
    between: list[str]

    @property
    def rejection(self) -> Message | None:
        """Why the name cannot be vowelized, if it cannot."""
        return next(filter(None, map(_rejection, self.words)), None) if self.words else NO_ARABIC

    def joined(self, texts: Iterable[str]) -> str:
        """The name with these in place of its words."""
        return "".join(map(str.__add__, self.between, [*texts, ""]))


def words_of(name: str) -> Words:
    """Clean a name and split it."""
    return split_words(clean(name))


def split_words(name: str, in_compounds: str = "") -> Words:
    """Split a name, also where a compound is written as one word. `in_compounds` is put between the words of those."""
    runs = _RUNS.split(name)
    words: list[ArabicWord] = []
    between = [runs[0]]
    for run, after in zip(runs[1::2], runs[2::2], strict=True):
        words += (found := _words_in(run))
        between += [*[in_compounds] * (len(found) - 1), after]
    return Words(words, between)


@lru_cache(maxsize=1 << 16)
def _words_in(run: str) -> tuple[ArabicWord, ...]:
    letters, marks = split_marks(run)
    words, start = [], 0
    for bare in _parted(base_letters(letters)):
        end = start + len(bare)
        words.append(ArabicWord(letters[start:end], bare, tuple(marks[start:end]), letters[end : end + 2] == "ال"))
        start = end
    return tuple(words)


@lru_cache(maxsize=1 << 16)
def _rejection(word: ArabicWord) -> Message | None:
    if len(word.letters) > LONGEST_TEXT:
        return Message("A word has more than {} letters.", LONGEST_TEXT)
    return corruption(word.bare)
