"""Which parts stand for more than one name."""

from functools import cache

from naqhara.engine.candidates import Direction
from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.resources import data_table
from naqhara.engine.text.keys import search_key

_TABLE = data_table("ambiguous-names.toml")
_GROUPS = {name: number for number, group in enumerate(_TABLE["groups"]) for name in group}


def is_ambiguous(key: str, direction: Direction = Direction.TO_ARABIC) -> bool:
    """Whether different people with this part have different names, as with Hamid, and not only different styles."""
    if direction is Direction.TO_LATIN:
        return key in _TABLE["arabic"]
    return search_key(key) in _ambiguous_latin()


@cache
def _ambiguous_latin() -> frozenset[str]:
    lexicon = shipped_lexicon()
    keys = {entry.latin for name in _GROUPS for entry in lexicon.written_like(name)}
    return frozenset(search_key(key) for key in keys if _has_rivals(lexicon.arabic(key)))


def _has_rivals(counts: dict[str, float]) -> bool:
    least = max(_TABLE["least_count"], _TABLE["least_share"] * sum(counts.values()))
    groups = [_GROUPS[name] for name, count in counts.items() if count >= least and name in _GROUPS]
    return len(set(groups)) < len(groups)
