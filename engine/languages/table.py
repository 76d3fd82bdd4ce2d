"""The languages of `data/languages/languages.toml`."""

from dataclasses import dataclass

from naqhara.engine.errors import NaqharaError
from naqhara.engine.resources import data_table


@dataclass(frozen=True)
class Language:
    """A language, or several whose names are read alike. The data file describes the fields."""

    name: str
    arabic: str
    codes: str
    home: str
    minority: str = ""
    arabic_names: bool = False


LANGUAGES = {key: Language(**row) for key, row in data_table("languages/languages.toml").items()}
ARABIC, ENGLISH = "arabic", "english"

_KEYS = {word: key for key, language in LANGUAGES.items() for word in (key, *language.codes.split())}


def language_key(text: str) -> str:
    """The key of a language that is given by its name or its ISO 639 code."""
    if (key := _KEYS.get("-".join(text.lower().split()))) is None:
        raise NaqharaError("There is no language {}. Choose one of: {}.", text, ", ".join(sorted(LANGUAGES)))
    return key
