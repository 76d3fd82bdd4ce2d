"""Between spellings as the networks and the lexicon hold them, and as a client wants to see them."""

import re
from operator import add

from naqhara.engine.candidates import Candidate, Direction
from naqhara.engine.lexicon.articles import has_article, with_article
from naqhara.engine.proposals.assembly import distinct
from naqhara.engine.proposals.rules import TABLE
from naqhara.engine.text.cleaning import clean, without_marks
from naqhara.engine.text.parts import key_of, spaced
from naqhara.engine.text.style import Style

_INITIAL_HAMZA = re.compile(r"(?<!\S)(ال)?[أإ]")
_ABD = re.compile(r"(?<!\S)عبد (?=ال|رب)")
_WORD_START = re.compile(r"(?:^'?|(?<=^mc)|(?<=^[od]'))\w")
_SEPARATOR = re.compile("[ -]")
_SMALL = frozenset(TABLE["capitals"]["small"])
_HYPHENATED = frozenset(TABLE["capitals"]["hyphenated"])


def render(spelling: str, style: Style) -> str:
    """Arabic with the style's two choices that do not depend on sound: bare initial alef, and fused عبد."""
    if not style.initial_hamza:
        spelling = _INITIAL_HAMZA.sub(r"\1ا", spelling)
    return _ABD.sub("عبد", spelling) if style.fuse_abd else spelling


def plain(spelling: str, direction: Direction) -> str:
    """A spelling as the network writes it: Arabic with spaced عبد and no vowel signs, or Latin as a key."""
    return spaced(without_marks(clean(spelling))) if direction is Direction.TO_ARABIC else key_of(spelling)


def learnable(spelling: str, direction: Direction) -> str:
    """A spelling as retraining learns it: as the network writes it, but with its hyphens."""
    return _with_separators(plain(spelling, direction), clean(spelling))


def _with_separators(text: str, like: str) -> str:
    words, separators = _SEPARATOR.split(text), _SEPARATOR.findall(like)
    return "".join(map(add, words, [*separators, ""])) if len(words) == len(separators) + 1 else text


def as_learned(latin: str, arabic: str, country: str) -> str:
    """`capitalized`, for a spelling whose hyphens and spaces are an office's own."""
    return _with_separators(capitalized(latin.replace("-", " "), arabic, country), latin)


def capitalized(latin: str, arabic: str, country: str = "") -> str:
    """A lower-case spelling of an Arabic part as a name is written: Al-Mansouri, Abd al-Latif, Al Saud, McDonald."""
    words, spaced_article = latin.split(), country in TABLE["capitals"]["spaced_in"]
    text = ""
    for index, word in enumerate(words):
        last = index == len(words) - 1
        article = word in _HYPHENATED and not last and "ال" in arabic and not (index == 0 and arabic.startswith("آل "))
        small = (article and index > 0 and not spaced_article) or (word in _SMALL and not last)
        text += word if small else _WORD_START.sub(lambda start: start[0].upper(), word)
        text += "-" if article and not spaced_article else " "
    return text.rstrip()


def with_house_article(candidates: list[Candidate], arabic: str, style: Style) -> list[Candidate]:
    """A part's Latin candidates, with the article in the style's one form."""
    if style.article == "country" or not has_article(arabic, (each[:2] for each in candidates)):
        return candidates
    return distinct(each._replace(text=with_article(each.text, arabic, style.article)) for each in candidates)


def delivered(candidates: list[Candidate], style: Style) -> list[Candidate]:
    """A full name's candidates as they go out: in capitals, if the style has those."""
    if not style.capitals:
        return candidates
    return distinct(each._replace(text=style.delivered(each.text)) for each in candidates)
