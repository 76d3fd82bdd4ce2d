"""The article of an Arabic name in Latin letters: Al-Ketbi, Al Ketbi or Alketbi."""

import re
from collections.abc import Iterable

from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.text.cleaning import without_marks
from naqhara.engine.text.correspondences import misfits
from naqhara.engine.text.style import Article

_BEFORE = frozenset({"أبو", "ابو", "أبي", "ابي", "أم", "ام", "بو", "بن", "ابن", "بنت", "ولد"})
"""The words after which an article stands by itself. In عبد الرحمن and نور الدين it is part of a compound."""
_APART = re.compile(r"(?<![^ ])([ae](?:l|[dnrstz]|[dst]h))[- ]('?)(\w[\w']*)$", re.IGNORECASE)
_FUSED = re.compile(r"(?<![^ ])([ae]l)('?)(\w[\w']{2,})$", re.IGNORECASE)
_LEAST_APART = 0.1
_SHORTEST = 5
"""The article and a root of three letters. الفت is Ulfat."""


def has_article(arabic: str, spellings: Iterable[tuple[str, float]]) -> bool:
    """Whether a part's last word begins with the article, given its Latin spellings with their probabilities.

    الياس is Elias, and has none: the lexicon mostly has it as إلياس.
    """
    *before, last = without_marks(arabic).split() or [""]
    if not (last.startswith("ال") and _BEFORE.issuperset(before)) or len(last) < _SHORTEST or last == "الدين":
        return False
    attested = [(each.arabic[0] in "أإ", sum(each.counts.values())) for each in shipped_lexicon().written_like(last)]
    if sum(count if has_hamza else -count for has_hamza, count in attested) > 0:
        return False
    is_nisba = last.endswith("ي") and len(last) > 5
    return is_nisba or sum(chance for text, chance in spellings if _APART.search(text)) >= _LEAST_APART


def with_article(latin: str, arabic: str, form: Article) -> str:
    """The spelling of a part that `has_article`, with that in this form. Its vowel stays as it is."""
    found = _APART.search(latin) or _FUSED.search(latin)
    if found is None or form == "country":
        return latin
    article, ayn, rest = found.groups()
    stem = without_marks(arabic).rpartition(" ")[2].removeprefix("ال")
    # Alaoui has dropped the article of العلوي. Its Al belongs to the stem, which Aoui would spell no better.
    if found.re is _FUSED and misfits(found[0], stem) <= misfits(ayn + rest, stem):
        return latin
    if not latin.isupper():
        article, rest = article.capitalize(), (rest[0].lower() if form == "joined" else rest[0].upper()) + rest[1:]
    return latin[: found.start()] + article + {"hyphen": "-", "space": " ", "joined": ""}[form] + ayn + rest
