"""A name's consonant skeleton, which is much the same however it is spelled and in either script."""

import re
from functools import cache, lru_cache

from naqhara.engine.resources import data_table
from naqhara.engine.text.keys import search_key

_DOUBLED = re.compile(r"(.)(?=\1)")


@cache
def _tables() -> tuple[dict[str, str], dict[str, str], re.Pattern[str]]:
    tables = data_table("skeletons.toml")
    initial, anywhere = (
        {letters: sound for sound, runs in tables[name].items() for letters in runs} for name in ("initial", "anywhere")
    )
    return initial, anywhere, re.compile("|".join(sorted(anywhere, key=len, reverse=True)))


@lru_cache(maxsize=1 << 16)
def skeleton(text: str) -> str:
    """A text's consonants. Doubled ones count once, and a final h, which may be ة or nothing, does not count."""
    initial, anywhere, runs = _tables()
    key = search_key(text)
    first = initial.get(key[:2]) or initial.get(key[:1], "")
    single = _DOUBLED.sub("", first + "".join(map(anywhere.__getitem__, runs.findall(key))))
    return single[:-1] if key.endswith(("h", "ه")) and single.endswith("H") else single
