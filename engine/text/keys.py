"""Search keys: folded forms under which spellings are found and compared. They are never shown or exported."""

import unicodedata

from naqhara.engine.text.cleaning import Translation, clean, without_marks

_SEATS_AND_FINALS = dict(zip("أإآٱؤئةىی", "ااااويهيي", strict=True))
_LOOSE = str.maketrans({**_SEATS_AND_FINALS, " ": ""})
_FOLDS = {
    **_SEATS_AND_FINALS,
    **dict(zip("کڪھہۃەےېۍٹڈڑںپڤ", "ككههههيييتدرنبف", strict=True)),
    **dict(zip("øłđðıħ", "olddih", strict=True)),
    "æ": "ae",
    "œ": "oe",
    "þ": "th",
    **dict.fromkeys("ء'’‘`´", ""),
}


def _folded_letter(character: str) -> str:
    if character in _FOLDS:
        return _FOLDS[character]
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.digit(character))
    if category[0] == "M" or category in ("Lm", "Cf", "Cs"):
        return ""
    return character if category[0] == "L" else " "


def _folded(character: str) -> str:
    if character in _FOLDS:
        return _FOLDS[character]
    plain = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", character).casefold())
    return "".join(map(_folded_letter, plain if len(plain) == 1 else plain.lstrip()))


_FOLDED = Translation(_folded)
_KEYED = Translation(lambda character: _folded(character).replace(" ", ""))


def fold(text: str) -> str:
    """A text's words in either script, without case, accents, vowel signs, hamza, final forms or punctuation."""
    return " ".join(text.translate(_FOLDED).split())


def search_key(text: str) -> str:
    """`fold` without the spaces, so that ابوسامى finds أبو سامي and `almansoori` finds `Al-Mansoori`."""
    return text.translate(_KEYED)


def loose_key(spelling: str) -> str:
    """An Arabic spelling without its hamza seats, final forms, vowel signs and spacing. All other letters count."""
    return without_marks(clean(spelling)).translate(_LOOSE)


def unaccented(latin: str) -> str:
    """A lower-case spelling in the letters that a passport has."""
    return latin if latin.isascii() else "".join(letter if letter.isascii() else fold(letter) for letter in latin)
