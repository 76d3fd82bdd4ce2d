"""Context evidence: what the words around a name, in both languages, say about its being a person's.

Evidence is in log-odds. The weights were set by judgement, and none was fitted to a corpus.
"""

from collections.abc import Sequence

from naqhara.engine.mining import cues
from naqhara.engine.mining.arabic_words import Stem
from naqhara.engine.mining.latin_words import LatinToken, Shape
from naqhara.engine.mining.pairing import Spelled
from naqhara.engine.text.countries import country_code

_NOTHING = LatinToken("", "", Shape.OTHER)
_OF = frozenset({"of", "de", "d", "du"})
_NAMED_AFTER = -3.5
_QUOTES = frozenset('"“”«»')


def evidence(
    tokens: Sequence[LatinToken], start: int, end: int, headline: bool, words: Sequence[Sequence[Stem]], first: Spelled
) -> float:
    """The evidence for the name between two tokens, whose spelling starts with `first`."""
    arabic = _before_arabic(words, first.start, first.attached)
    if end < len(tokens) and tokens[end].text[0] in "'’":
        arabic = max(arabic, 0)  # Holt's team is فريق هولت.
    pronoun = _has_any(tokens[end : end + 8], cues.PRONOUNS)
    before, after = _before_latin(tokens, start), _after_latin(tokens, start, end, headline)
    if min(after, arabic) <= _NAMED_AFTER:
        # A title in the name of Sheikh Zayed Road makes it no person.
        before, arabic = (min(before, 0), min(arabic, 0)) if after <= _NAMED_AFTER else (min(before, 2), arabic)
    return before + after + arabic + 0.7 * pronoun


def _before_latin(tokens: Sequence[LatinToken], start: int) -> float:
    """The evidence of the words before the name that starts at this token."""
    if start and tokens[start - 1].shape is Shape.INITIALS and "." in tokens[start - 1].text:
        return 1.5 + max(_before_latin(tokens[max(start - 4, 0) : start - 1], min(start - 1, 3)), 0)
    third, second, first = ([_NOTHING] * 3 + list(tokens[max(start - 3, 0) : start]))[-3:]
    if first.key in cues.TITLES:
        return 4.0 if first.text[0].isupper() else 3.0
    if first.key in cues.ROLES or first.key in cues.SALUTATIONS:
        return 2.2
    if first.key in (",", ":") and (_is_role(second) or second.key in cues.SALUTATIONS):
        return 1.5
    if first.key in cues.OPENERS:
        return -4.0 if first.text[0].isupper() else -2.5
    if first.key in _OF and second.key in cues.CONTAINERS:
        return -2.5
    if first.key in cues.LOCATIVES or first.key in cues.ARTICLES or first.text == "à":
        return -2.5
    if first.key in cues.REPORTING:
        return 1.2
    if first.key == "to" and third.key == "from":
        return -1.8
    if first.key in ("from", "of"):
        return -0.8
    return -0.8 if first.key == "," and third.key in cues.LOCATIVES else 0.0


def _after_latin(tokens: Sequence[LatinToken], start: int, end: int, headline: bool) -> float:
    """The evidence of the words after a name. In a `headline`, capitals say nothing."""
    first, second, *rest = [*tokens[end : end + 5], _NOTHING, _NOTHING]
    capital = first.text[:1].isupper() and not headline
    if first.key in cues.VERBS:
        return 2.0
    if first.key in cues.HEADS:
        return -4.5 if capital else -2.5 if first.text[0].isupper() else -1.2
    if _is_role(first):
        return -1.2 if capital else -2.0
    if first.key in ("is", "was", ",") and second.key in ("a", "an", "the") and _has_any(rest, cues.KINDS):
        return -2.5
    if first.key == "to" and second.shape is Shape.CAPITALISED and start and tokens[start - 1].key == "from":
        return -1.0
    if capital and first.shape is Shape.CAPITALISED:
        return -3.5 if second.key in cues.HEADS or first.key in cues.NAMED_HEADS else -1.0
    if first.key in _QUOTES and start and tokens[start - 1].key in _QUOTES:
        return -1.0
    if first.key == "-" and second.key == "based":
        return -3.0
    if first.key != ",":
        return 0.0
    if second.key in cues.VERBS or (second.key.isdecimal() and len(second.key) < 3 and rest[0].key in (",", ".")):
        return 2.0
    if second.key in cues.PLACES or (second.shape is Shape.CAPITALISED and is_country(second.key)):
        return -1.5
    return 1.2 * any(map(_is_role, (second, *rest[:2])))


def _is_role(token: LatinToken) -> bool:
    return token.key in cues.ROLES or token.key in cues.TITLES


def _has_any(tokens: Sequence[LatinToken], words: frozenset[str]) -> bool:
    return any(token.key in words for token in tokens)


def _before_arabic(words: Sequence[Sequence[Stem]], start: int, attached: bool) -> float:
    """The evidence of the words before the spelling that starts at this word."""
    if not start or attached:
        return 0.0
    first = {stem.key for stem in words[start - 1]}
    second = {stem.key for stem in words[start - 2]} if start > 1 else set()
    if not first.isdisjoint(cues.ARABIC_TITLES):
        return 2.5 if second.isdisjoint(cues.ARABIC_HEADS) else -1.0
    if not first.isdisjoint(cues.ARABIC_HEADS):
        return -3.5
    if not first.isdisjoint(cues.ARABIC_VERBS):
        return 1.5
    if not first.isdisjoint(cues.ARABIC_LOCATIVES):
        return -1.8
    if not first.isdisjoint(cues.ARABIC_BARE_ROLES):
        return -1.2  # The head of something: رئيس أوبر.
    adjective = words[start - 1][0].key.startswith("ال")
    return 2.0 if adjective and not second.isdisjoint(cues.ARABIC_TITLES) else 0.0


def is_country(key: str) -> bool:
    """Whether a search key is the name of a country or a nationality, and no mere code such as that of Benin."""
    return len(key) > 3 and bool(country_code(key))
