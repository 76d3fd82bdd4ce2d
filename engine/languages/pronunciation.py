"""Letter-to-sound rules for each language, from `data/languages/rules`."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from naqhara.engine.resources import DATA, data_rows

_SILENT = "-"
_FRONT = "eiyéèêëěėęēíìîïīįýæ"
_VOWELS = _FRONT + "aouáàâãäåāăąóòôõöøőōơúùûüůűūųưıəœ" + "".join(map(chr, range(0x1EA1, 0x1EFA, 2))) + "ĩũ"
_CLASSES = str.maketrans({"V": f"[{_VOWELS}]", "E": f"[{_FRONT}]", "C": f"[^{_VOWELS} ']"})


class Segment(NamedTuple):
    """Letters that one rule reads together."""

    sounds: tuple[str, ...]
    """One for each letter."""
    arabic: str | None
    """How the language's names write them, where that is not the sounds' usual letters."""


class _Rule(NamedTuple):
    pattern: re.Pattern[str]
    sounds: tuple[str, ...]
    arabic: str | None


@cache
def has_rules(language: str) -> bool:
    """Whether a language's spelling is regular enough to have rules. English and romanized Arabic have none."""
    return (DATA / "languages" / "rules" / f"{language}.tsv").exists()


@cache
def _rules(language: str) -> list[_Rule]:
    return [
        _Rule(
            re.compile(pattern.translate(_CLASSES)), tuple(sounds.split(",")), arabic[0].strip("-") if arabic else None
        )
        for pattern, sounds, *arabic in data_rows(f"languages/rules/{language}.tsv")
    ]


def segments(word: str, language: str) -> Iterator[Segment]:
    """A lower-case word as its language's rules read it."""
    plain = "".join(unicodedata.normalize("NFKD", letter)[0] for letter in word)
    tries = ((word, _rules(language)), (plain, _rules(language) if plain != word else []), (plain, _rules("common")))
    start = 0
    while start < len(word):
        rule, end = next(
            (rule, match.end())
            for text, rules in tries
            for rule in rules
            if (match := rule.pattern.match(text, start)) and match.end() > start
        )
        yield Segment((*rule.sounds, *[_SILENT] * len(word))[: end - start], rule.arabic)
        start = end


@lru_cache(maxsize=1 << 12)
def pronounce(word: str, language: str) -> tuple[str, ...]:
    """The sound of each letter of a lower-case word. Of a doubled consonant, the second letter is silent."""
    sounds = [sound for segment in segments(word, language) for sound in segment.sounds]
    return tuple(
        _SILENT if at and letter == word[at - 1] and letter not in _VOWELS and sound == sounds[at - 1] else sound
        for at, (letter, sound) in enumerate(zip(word, sounds, strict=True))
    )
