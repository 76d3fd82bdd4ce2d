"""What the languages' tables of names say about a word. They are read when a name first needs them."""

import re
from functools import cache, lru_cache

from naqhara.engine.resources import data_rows
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts.rules import GIVEN_AL

_EUROPEAN_SPELLING = re.compile(GIVEN_AL["spelling"])


@cache
def _names(language: str) -> frozenset[str]:
    """The search keys of a table's names, in both scripts."""
    rows = data_rows(f"languages/names/{language}.tsv")
    return frozenset(search_key(name) for row in rows for name in (*row[0].split(","), *row[-1].split("|")))


def is_arabic_name(bare: str) -> bool:
    """Whether a search key in either script is that of a well-known name of Arabs."""
    return len(bare) > 2 and bare in _names("arabic")


def is_muslim_name(bare: str) -> bool:
    """Whether a search key is that of a well-known name from Morocco to Bangladesh."""
    return any(bare in _names(language) for language in ("arabic", "persian", "urdu", "bengali"))


@lru_cache(maxsize=1 << 14)
def is_european_surname(bare: str) -> bool:
    """Whether a Latin search key is unlikely to follow the Arabic article."""
    if is_arabic_name(bare) or is_arabic_name(f"al{bare}") or is_arabic_name(f"el{bare}"):
        return False
    return bool(_EUROPEAN_SPELLING.search(bare)) or any(bare in _names(each) for each in GIVEN_AL["languages"])
