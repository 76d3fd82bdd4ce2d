"""Pronunciations from the espeak-ng program, as an outside reference for what the memory hears. Nothing learns them."""

import subprocess
from collections.abc import Sequence
from shutil import which

from naqhara.engine.model.sounds import SYMBOLS

VOICES = {"DE": "de", "FR": "fr", "IT": "it", "ES": "es"}
"""The countries with most held-out names in Latin letters, and their voices."""

# Our symbols are broad, so each also stands for the nearby sounds that a narrow transcription tells apart.
_ALSO = {
    "AA": "a ɐ",
    "AE": "a",
    "AH": "ɐ",
    "AO": "o ʊ",
    "AY": "ai",
    "AW": "au",
    "B": "β",
    "D": "ð",
    "EH": "e",
    "ER": "ɜ ɐ",
    "EY": "e",
    "G": "ɣ",
    "IH": "i",
    "IY": "ɪ",
    "KH": "ç",
    "N": "ŋ ɲ \u0303",
    "NG": "\u0303",
    "OE": "œ",
    "OW": "o ɔ",
    "OY": "ɔø",
    "R": "ɾ ʁ ʀ ɜ ɹ",
    "L": "ʎ",
    "UE": "ʏ ɥ",
    "UH": "u",
    "UW": "ʊ",
    "Y": "ʝ ʎ ɲ",
}


def is_installed() -> bool:
    return which("espeak-ng") is not None


def transcribed(words: Sequence[str], voice: str) -> list[str]:
    """Each word in the International Phonetic Alphabet."""
    command = ["espeak-ng", "-q", "--ipa", "-v", voice]
    return [
        subprocess.run(command, input=word, capture_output=True, encoding="utf-8", check=True).stdout for word in words
    ]


def has_sound(transcription: str, sound: str) -> bool:
    """Whether every symbol of a sound is in a transcription."""
    forms = ((SYMBOLS[name].ipa, *_ALSO.get(name, "").split()) for name in sound.split())
    return all(any(form in transcription for form in each) for each in forms)
