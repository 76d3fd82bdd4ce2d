"""The stretch of a sentence around a mined name, for showing it."""

import re
from typing import NamedTuple

from naqhara.engine.text.cleaning import MARKS

_AROUND = 200


class Excerpt(NamedTuple):
    """A sentence, or a piece of a long paragraph, and the characters from and to which the name stands in it."""

    text: str
    start: int
    end: int


def excerpt(sentence: str, name: str) -> Excerpt:
    """The name is found whatever its case and vowel signs, and also where grammar has changed it: للمنصوري, أبي بكر."""
    forms = (name, name.removeprefix("ال"), name.rpartition(" ")[2])
    patterns = [f"[{MARKS}]*".join(r"\W" if each in " -" else re.escape(each) for each in form) for form in forms]
    searches = (re.search(each, sentence, re.IGNORECASE) for one in patterns for each in (rf"\b{one}\b", one))
    start, end = next((found.span() for found in searches if found), (0, 0))
    first = sentence.rfind(" ", 0, max(start - _AROUND, 0)) + 1
    last = sentence.find(" ", end + _AROUND)
    before, after = "… " * bool(first), " …" * (last > 0)
    shift = len(before) - first
    return Excerpt(before + sentence[first : last if last > 0 else None] + after, start + shift, end + shift)
