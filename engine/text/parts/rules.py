"""The rule table `name-parts.toml`, in the forms in which it is consulted."""

from typing import Any, NamedTuple

from naqhara.engine.resources import data_table
from naqhara.engine.text.keys import fold, search_key

_TABLE = data_table("name-parts.toml")


def _words(name: str) -> frozenset[str]:
    return frozenset(map(search_key, _TABLE[name]))


PLACEHOLDERS = frozenset(map(fold, _TABLE["placeholders"]))
NEGATIONS = _words("negations")
FILLERS = _words("fillers")
DOUBTFUL_PLACEHOLDERS = _words("doubtful_placeholders")
LIKELY_PLACEHOLDERS = _words("likely_placeholders")
NO_ANSWERS = _words("placeholders") | _words("no_answers")
"""The search keys of what a column of spellings holds where a person did not know, or a tool gave up."""
LABELS: list[str] = _TABLE["labels"]
ALIASES: list[str] = _TABLE["aliases"]
OTHER_SURNAMES: list[str] = _TABLE["other_surnames"]
DOUBTFUL_ALIASES: list[str] = _TABLE["doubtful_aliases"]
DOUBTFUL_OTHER_SURNAMES: list[str] = _TABLE["doubtful_other_surnames"]
OTHER_PEOPLE = frozenset(_TABLE["other_people"])
RELATIVES = frozenset(map(fold, _TABLE["relatives"]))
NEVER_RANKED = _words("never_ranked")
HONORIFICS = _words("honorifics")
DEGREES = _words("degrees")
DOUBTFUL_DEGREES = _words("doubtful_degrees")
ANY_DEGREE = DEGREES | DOUBTFUL_DEGREES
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
OFTEN_FUSED = _words("often_fused")
SURNAME_ENDINGS: str = _TABLE["surname_endings"]
GIVEN_AL: dict[str, Any] = _TABLE["given_al"]
BEFORE_ARABIC_NAMES: dict[str, str] = _TABLE["before_arabic_names"]
LETTERS: dict[str, Any] = _TABLE["letters"]
PASSPORTS: dict[str, Any] = _TABLE["passports"]
CONSTRUCTS: dict[str, str] = {noun: ending for ending, nouns in _TABLE["constructs"].items() for noun in nouns}
PREFIXES: dict[str, tuple[str, list[str]]] = {
    search_key(prefix): (prefix, stems) for prefix, stems in _TABLE["prefixes"].items()
}
COMPOSITES: dict[str, list[str]] = _TABLE["composites"]
UNDOTTED: dict[str, list[str]] = _TABLE["undotted"]
INITIAL_RUNS = frozenset(_TABLE["initials"]["runs"])
DOUBTFUL_INITIALS = frozenset(_TABLE["initials"]["doubtful"])
NOT_INITIALS = frozenset(_TABLE["initials"]["names"])
PHRASES: dict[str, str] = _TABLE["phrases"]

INITIALS: dict[str, list[str]] = _TABLE["initials"]["spellings"]
PARTICLES: dict[str, list[str]] = _TABLE["particles"]
ABBREVIATIONS: dict[str, list[str]] = _TABLE["abbreviations"]
LOCAL: list[dict[str, Any]] = _TABLE["local"]


class Rank(NamedTuple):
    """One way to write a rank or office. All its ways in one script share a key."""

    key: str
    shortened: bool
    doubt: int
    """1 if it is also a name, and 2 if it is more often one."""


def _ranks() -> tuple[dict[str, Rank], dict[str, list[str]]]:
    """The ranks by their folded words, and the spellings of each key."""
    ranks, spellings = {}, {}
    for row in _TABLE["ranks"].items():
        latin, arabic = ([form.strip() for form in side.split(",")] for side in row)
        for forms, others in ((latin, arabic), (arabic, latin)):
            first = forms[0].strip("?!").lower()
            key = first if " " in first else f"({first})"
            spellings[key] = [form.strip("?!") for form in others[:2]]
            for form in forms:
                if not form.endswith("!"):
                    words = fold(form).split()
                    rank = ranks[" ".join(words)] = Rank(key, "." in form, form.count("?"))
                    if len(words) > 1:  # اللواء الركن is also written لواء ركن.
                        ranks.setdefault(" ".join(word.removeprefix("ال") for word in words), rank)
    return ranks, spellings


RANKS, _RANK_SPELLINGS = _ranks()
TITLES: dict[str, list[str]] = _RANK_SPELLINGS | _TABLE["titles"]
SPELLINGS = INITIALS | PARTICLES | ABBREVIATIONS | TITLES
"""The spellings of every key that is not spelled by its sound, best first."""
