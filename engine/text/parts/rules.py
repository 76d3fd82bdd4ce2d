"""The rule table `name-parts.toml`, in the forms in which it is consulted."""

from naqhara.engine.resources import data_table
from naqhara.engine.text.keys import search_key

_TABLE = data_table("name-parts.toml")


def _words(name: str) -> frozenset[str]:
    return frozenset(map(search_key, _TABLE[name]))


PLACEHOLDERS = frozenset(_TABLE["placeholders"])
_NOBODY_KNEW = "none|null|error|not available|لا يوجد|غير موجود|غير متوفر|غير متاح|غير معروف|مجهول|لا شيء"
NO_ANSWERS = frozenset(map(search_key, [*PLACEHOLDERS, *_NOBODY_KNEW.split("|")]))
"""The search keys of what a column of spellings holds where a person did not know, or a tool gave up."""
DEGREES = _words("degrees")
DOUBTFUL_DEGREES = _words("doubtful_degrees")
SUFFIXES = _words("suffixes")
ARTICLES = _words("articles")
DOUBTFUL_SUN_ARTICLES = _words("doubtful_sun_articles")
SUN_ARTICLES = _words("sun_articles") | DOUBTFUL_SUN_ARTICLES
SERVANTS = _words("servants")
DOUBTFUL_SERVANTS = _words("doubtful_servants")
NEVER_SERVED = _words("never_served")
FATHERS = _words("fathers")
ENDINGS = _words("endings")
ENDINGS_AFTER_ARTICLE = _words("endings_after_article")
AFTER_ALLAH = _words("after_allah")
CONSTRUCTS: dict[str, str] = {noun: ending for ending, nouns in _TABLE["constructs"].items() for noun in nouns}
PREFIXES: dict[str, tuple[str, list[str]]] = {
    search_key(prefix): (prefix, stems) for prefix, stems in _TABLE["prefixes"].items()
}
COMPOSITES: dict[str, list[str]] = _TABLE["composites"]
UNDOTTED: dict[str, list[str]] = _TABLE["undotted"]
INITIAL_RUNS = frozenset(_TABLE["initials"]["runs"])
NOT_INITIALS = frozenset(_TABLE["initials"]["names"])
PHRASES: dict[str, str] = _TABLE["phrases"]

INITIALS: dict[str, list[str]] = _TABLE["initials"]["spellings"]
PARTICLES: dict[str, list[str]] = _TABLE["particles"]
ABBREVIATIONS: dict[str, list[str]] = _TABLE["abbreviations"]
TITLES: dict[str, list[str]] = _TABLE["titles"]
