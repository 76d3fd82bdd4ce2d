"""Hashed features of a word's stem, root and shape, for the analogy model."""

import re
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

_SUFFIX = re.compile("(?<=...)(?:اوي[ةه]?|ي[ةه]|ات|[ةهيى])$")
_LONG_SUFFIX = re.compile("(?<=...)(?:(?:ان|او|ون|ين|اء|ات)?(?:ي[ةه]?|[ةهىا])?)$")
_STRONG = re.compile("(?<=.)[^اويىةءئؤ](?=.)|^[^اأإآمتيو]|[^اويىةءنه]$")
_WEAK = re.compile("[اويىة]")
_MANY_LONG_VOWELS = re.compile("[وي]..?[وي]..?[اوي]")
_PLAIN = str.maketrans("أإ", "اا")

_NONE, _LAST, _ALL = range(3)

BY_SOURCE = 8
"""So many of the first features are counted again for each source, which has conventions of its own."""
BY_ORIGIN = 20
"""And so many again for words of Arabic origin and for foreign ones."""


class _Forms:
    """A word's stems without a short and without a long suffix, its root, and shapes that have ف for consonants."""

    def __init__(self, word: str) -> None:
        self.word = word
        self.stem, self.core = (suffix.sub("", word, count=1).translate(_PLAIN) for suffix in (_SUFFIX, _LONG_SUFFIX))
        self.shape, self.stem_shape, self.core_shape = (_STRONG.sub("ف", form) for form in (word, self.stem, self.core))
        self.root = _WEAK.sub("", self.core)
        self.looks_foreign = bool(_MANY_LONG_VOWELS.search(word))

    def of_letter(self, at: int) -> list[tuple[str, int]]:
        word, shape, stem, core, core_shape = self.word, self.shape, self.stem, self.core, self.core_shape
        near, left = f"^^^{word}$$$$"[at : at + 8], len(word) - at
        letter = near[3]
        return [
            (shape, _ALL),
            (near[3:5], _LAST),
            (f"^^{shape}$$$"[at : at + 6], _LAST),
            (f"{shape[-4:]}{left}" if left < 5 else "", _LAST),
            (f"{word[-3:]}{left}" if left < 4 else "", _NONE),
            (f"{shape}{letter}", _ALL),
            (f"{self.stem_shape}{stem == word}", _ALL),
            (f"{self.looks_foreign}{len(word)}{left}", _LAST),
            (self.stem_shape, _ALL),
            (core_shape, _ALL),
            (f"{core_shape}{letter}", _ALL),
            (f"{core_shape}{near[4]}", _ALL),
            (f"{core_shape}{near[3:5]}", _ALL),
            (f"{core_shape}{word[0]}{letter}", _ALL),
            (near[2:5], _LAST),
            (near[3:6], _LAST),
            (near[2:6], _LAST),
            (near[1:5], _NONE),
            (near[3:7], _NONE),
            (near[1:7], _LAST),
            (word[:3], _ALL),
            (word[:4], _ALL),
            (word[:5], _ALL),
            (f"{self.root}{letter}", _LAST),
            (stem if at < len(stem) - 1 else f"{left}", _ALL),
            (core if at < len(core) - 1 else f"{left}", _ALL),
            (word, _ALL),
        ]

    def of_word(self) -> list[str]:
        """As many as a letter has, so that a question about the whole word is answered like one about a letter."""
        word, edged = self.word, f"^{self.word}$"
        found = [self.shape, "", self.stem_shape, self.core_shape, word[-2:], word[-3:]]
        found += [str(len(word)), str(len(self.root)), self.stem, self.core, self.root]
        found = [f"{place}{text}" for place, text in enumerate(found)] + list(word)
        found += [edged[at : at + size] for size in (2, 3) for at in range(len(edged) + 1 - size)]
        found += [f"{len(word)}{place}" for place in range(len(SEEN))]
        return [*found[: len(SEEN) - 1], f"={word}"]


SEEN = np.array([seen for _, seen in _Forms("ا").of_letter(0)])
"""How much of the reading so far each feature sees: none of it, the last class, or all."""


def hashed_features(word: str) -> NDArray[np.uint32]:
    """[the whole word and then each letter, feature]. The last feature is the word itself."""
    forms = _Forms(word)
    texts = [f"?{text}" for text in forms.of_word()]
    texts += [f"{place}:{text}" for at in range(len(word)) for place, (text, _) in enumerate(forms.of_letter(at))]
    return np.fromiter(map(crc32, map(str.encode, texts)), np.uint32).reshape(-1, len(SEEN))
