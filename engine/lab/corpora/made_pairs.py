"""Spelling a name by its language's rules, to make pairs for populations that the corpora lack."""

import re
from collections.abc import Sequence

from naqhara.engine.languages.pronunciation import pronounce, segments
from naqhara.engine.model.sounds import SILENCE, SYMBOLS

_VOWELS = {"AA": "ا", "AE": "ا", "AH": "", "IH": "", "IX": "", "UH": "", "EH": "ي", "EY": "ي", "IY": "ي"}
_OPENING = {"AA": "أ", "AE": "أ", "AH": "أ", "IH": "إ", "IX": "إ", "UH": "أ", "AY": "آي", "AW": "أو"}


def spelled_by_rule(word: str, language: str) -> str:
    """A lower-case word in Arabic letters: its sounds by its language's rules, and each sound's usual letters."""
    heard, spelling, start = pronounce(word, language), "", 0
    for sounds, arabic in segments(word, language):
        for at in range(start, start + len(sounds)) if arabic is None else ():
            spelling += " " if word[at] == " " else _written(heard[at], opens=spelling[-1:] in ("", " "))
        spelling += arabic or ""
        start += len(sounds)
    return " ".join(re.sub("ا+", "ا", spelling).split())


def spelled_sounds(sounds: Sequence[str]) -> str:
    """A word's sounds in their usual Arabic letters."""
    return "".join(_written(sound, opens=not at) for at, sound in enumerate(sounds))


def _written(sound: str, opens: bool) -> str:
    """A word that opens with a vowel needs a hamza to carry it."""
    first, *others = sound.split()
    runs = [_VOWELS.get(symbol, SYMBOLS[symbol].writes[0]) for symbol in (first, *others)]
    if opens and first != SILENCE and SYMBOLS[first].vowel:
        runs[0] = _OPENING.get(first) or ("إ" if runs[0] == "ي" else "أ") + runs[0]
    return "".join(runs)
