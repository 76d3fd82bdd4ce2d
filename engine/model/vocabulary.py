"""A network's alphabets, tags and phonemic symbols, learned from its examples. Needs no torch."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from naqhara.engine.model.config import ModelConfig
from naqhara.engine.model.examples import Example
from naqhara.engine.model.pronunciations import pmi_symbols
from naqhara.engine.model.sounds import SILENCE, plain, sounds_of

PAD, UNKNOWN, END = range(3)
"""The reserved indices of both alphabets. `END` also starts a spelling."""
RESERVED = 3
LONGEST_SPELLING = 128
MOST_TAGS = 6
_LEAST_TAG_SHARE = 2e-5

Indices = NDArray[np.int64]


class Alphabet:
    """Characters to indices and back, many texts at a time."""

    def __init__(self, letters: str) -> None:
        self.letters = letters
        self._indices = {letter: RESERVED + index for index, letter in enumerate(letters)}
        self._codes = np.array([0] * RESERVED + [ord(letter) for letter in letters], dtype=np.uint32)

    def __len__(self) -> int:
        return len(self._codes)

    def index(self, letter: str) -> int:
        """A letter's index; failing that, its unaccented letter's."""
        return self._indices.get(letter) or self._indices.get(plain(letter), UNKNOWN)

    def encode(self, texts: Sequence[str], width: int) -> Indices:
        """[texts, width], padded. No text may be longer than `width`."""
        codes = np.array(texts, dtype=f"U{width}").view(np.uint32).reshape(len(texts), width)
        counts = np.bincount(codes.ravel(), minlength=1)
        table = np.full(len(counts), PAD)
        for code in np.flatnonzero(counts[1:]) + 1:
            table[code] = self.index(chr(code))
        return table[codes]

    def decode(self, indices: Indices) -> list[list[str]]:
        """[names, spellings, width] → texts, each ending at its padding."""
        texts: list[list[str]] = self._codes[indices].view(f"U{indices.shape[-1]}")[..., 0].tolist()
        return texts

    def letter(self, index: int) -> str:
        """The character at an index; empty for a reserved one."""
        return self.letters[index - RESERVED] if index >= RESERVED else ""


@dataclass(frozen=True)
class Vocabulary:
    """Everything that gives a network's indices their meaning."""

    source_letters: str
    target_letters: str
    tags: list[str]
    associations: dict[str, list[str]]
    """Source letter → the sounds that its memory weighs. Empty for a network without a memory."""
    aligned: bool = False
    """Whether the examples said which letter wrote which, so that the decoder's first head shows its place."""

    @classmethod
    def learn(cls, examples: Sequence[Example], config: ModelConfig) -> "Vocabulary":
        """Take the alphabets and tags that the examples use."""
        written = set("".join(example.source for example in examples))
        source = "".join(sorted(written | {plain(letter) for letter in written}))
        target = "".join(sorted(set("".join(example.target for example in examples))))
        weights: defaultdict[str, float] = defaultdict(float)
        for example in examples:
            for tag in example.tags:
                weights[tag] += example.weight
        # A tag that is hardly ever drawn would keep its random vector.
        least = _LEAST_TAG_SHARE * sum(example.weight for example in examples)
        tags = sorted(tag for tag, weight in weights.items() if weight >= least)
        return cls(source, target, tags, _associate(source, examples, config), any(e.origins for e in examples))

    @cached_property
    def source(self) -> Alphabet:
        return Alphabet(self.source_letters)

    @cached_property
    def target(self) -> Alphabet:
        return Alphabet(self.target_letters)

    @cached_property
    def sounds(self) -> dict[str, int]:
        """The index of each sound in the memory. Silence is first."""
        used = {sound for sounds in self.associations.values() for sound in sounds}
        return {sound: index for index, sound in enumerate([SILENCE, *sorted(used - {SILENCE})])}

    def sounds_for(self, letter: str) -> list[str]:
        """The sounds that the memory weighs for a letter."""
        return self.associations.get(self.source.letter(self.source.index(letter)), [SILENCE])

    def encode_tags(self, rows: Sequence[tuple[str, ...]]) -> Indices:
        """[rows, MOST_TAGS], with 0 for no tag. Tags that the network never met are dropped."""
        known = {tag: index for index, tag in enumerate(self.tags, 1)}
        distinct = {tags: index for index, tags in enumerate(dict.fromkeys(rows))}
        table = [([known[tag] for tag in tags if tag in known] + [0] * MOST_TAGS)[:MOST_TAGS] for tags in distinct]
        return np.array(table, dtype=np.int64)[[distinct[tags] for tags in rows]]


def _associate(letters: str, examples: Sequence[Example], config: ModelConfig) -> dict[str, list[str]]:
    count = config.symbols_per_letter
    if config.memory == "none":
        return {}
    if config.as_published:
        return {letter: pmi_symbols(count).get(plain(letter), [SILENCE]) for letter in letters}
    heard: Counter[tuple[str, str]] = Counter()
    for example in examples[:: len(examples) // 100_000 + 1]:
        for letter, sounds in zip(example.source, example.heard, strict=False):
            if sounds:
                heard[plain(letter), sounds[0]] += 1
    return {
        letter: sorted(sounds_of(letter), key=lambda sound: -heard[plain(letter), sound])[:count] for letter in letters
    }
