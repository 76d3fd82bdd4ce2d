"""Nationalities as ISO 3166 codes."""

from functools import cache, lru_cache

from naqhara.engine.resources import data_rows
from naqhara.engine.text.keys import fold
from naqhara.engine.text.scripts import Script, script_of

PERSIAN = frozenset({"IR", "AF"})
PERSIAN_AND_URDU = PERSIAN | {"PK"}
"""The countries whose people's names are spelled in those languages, and not in Arabic."""
FRENCH = frozenset({"DZ", "MA", "TN", "MR", "KM", "DJ"})
"""The countries that romanize by French convention."""


def _key(text: str) -> str:
    """Without articles, and an Arabic adjective's feminine ending: المصرية is مصري."""
    words = (word.removeprefix("ال") for word in fold(text).split() if word not in ("the", "and"))
    key = "".join(words) or text.lower()
    return key[:-1] if key.endswith("يه") else key


@cache
def _names() -> dict[str, list[str]]:
    return {row[0]: row for row in data_rows("countries.tsv")}


@cache
def _codes() -> dict[str, str]:
    return {_key(name): code for code, names in _names().items() for name in names}


def country_name(code: str, arabic: bool = False) -> str:
    """A country's name in English or Arabic, or the code itself if it is unknown."""
    script = Script.ARABIC if arabic else Script.LATIN
    return next((name for name in _names().get(code, [])[2:] if script_of(name) == script), code)


@lru_cache(maxsize=4096)
def country_code(cell: str) -> str:
    """The two-letter code of a code, a country or a nationality in a language of `countries.tsv`; else nothing."""
    return "" if "/" in cell or fold(cell) == "n a" else _codes().get(_key(cell), "")
