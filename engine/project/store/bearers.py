"""The bearers of a name part: their nationality and the language in which the part is read, written as a tag.

A reading's tag is `ES/spanish/`, or `BR/portuguese/spanish` where a second language is possible. A decision's scope is
a list of tags, in which `ES/spanish` stands for that nationality and language with any second one.
"""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

from naqhara.engine.proposals.request import Ask

UNKNOWN = "?"
"""The tag of a part whose bearers were never recorded, as in a share of format 1."""
_SCOPED = re.compile(r"\?|\w*(?:/[\w-]*){1,2}")


def tag_of(ask: Ask) -> str:
    first, second = (*ask.languages, "", "")[:2]
    return f"{ask.country}/{first}/{second}"


def ask_of(key: str, tag: str) -> Ask:
    country, languages = origin_of(tag)
    return Ask(key, country, (), languages)


@lru_cache(maxsize=1 << 14)
def origin_of(tag: str) -> tuple[str, tuple[str, ...]]:
    """A reading's nationality and languages."""
    country, *languages = [""] if tag == UNKNOWN else tag.split("/")
    return country, tuple(filter(None, languages))


def broad(tag: str) -> str:
    """A reading's nationality and first language."""
    return tag.rpartition("/")[0] or tag


def includes(scope: str, tag: str) -> bool:
    tags = _tags_in(scope)
    return tag in tags or broad(tag) in tags


@lru_cache(maxsize=256)
def _tags_in(scope: str) -> frozenset[str]:
    return frozenset(scope.split())


def is_scope(text: str) -> bool:
    return all(map(_SCOPED.fullmatch, text.split()))


def scope_of(chosen: Collection[str], present: Iterable[str] = ()) -> str:
    """The scope of a decision on the `chosen` readings that leaves the other `present` ones out.

    It is empty where nothing is known of the bearers.
    """
    left_out = {broad(tag) for tag in present if tag not in chosen}
    scope = sorted({tag if broad(tag) in left_out else broad(tag) for tag in chosen})
    return "" if scope == [UNKNOWN] else " ".join(scope)


def reading_for(scoped: str) -> str:
    """The tag of a reading that one element of a scope includes."""
    return f"{scoped}/" if scoped.count("/") == 1 else scoped
