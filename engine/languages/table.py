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
    everyday: bool = False


LANGUAGES = {key: Language(**row) for key, row in data_table("languages/languages.toml").items()}
ARABIC, ENGLISH = "arabic", "english"

_HOMES = {country: key for key, language in reversed(LANGUAGES.items()) for country in language.home.split()}
_KEYS = {word: key for key, language in LANGUAGES.items() for word in (key, *language.codes.split())}


def language_key(text: str) -> str:
    """The key of a language that is given by its name or its ISO 639 code."""
    if (key := _KEYS.get("-".join(text.lower().split()))) is None:
        raise NaqharaError("There is no language {}. Choose one of: {}.", text, ", ".join(sorted(LANGUAGES)))
    return key


def home_language(country: str) -> str:
    """The key of the usual language of a country's names, or nothing if the country is unknown."""
    return _HOMES.get(country, "")
