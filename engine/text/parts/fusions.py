"""Arabic names that were typed without the space between them, as in عبدالعزيزكمال."""

import re

from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import rules
from naqhara.engine.text.parts.known_names import is_arabic_name, is_muslim_name

_SHORTEST, _LONGEST = 7, 40
_COMPOUND = re.compile("عبدال...+|...+(?:الدين|الله)")
_ENDING = re.compile(rules.SURNAME_ENDINGS)
_JOINING = re.compile("عبد(?:ال|رب)|ابو...|بنت?عبد")
_HARDLY_SHOWS = re.compile("(?<=..[دذرز])(?=ال(?!دين|له)...)")
"""After a letter that joins no other, typists leave out the space before the article: عمرالخطيب."""


def unfused(word: str) -> list[str]:
    """The names in a word. It is cut only after a known name, and if it is one itself only before an article."""
    bare = search_key(word)
    if not _SHORTEST <= len(bare) <= _LONGEST or bare in rules.ENDINGS:
        return [word]
    for gap in _HARDLY_SHOWS.finditer(word):
        head, tail = word[: gap.start()], word[gap.start() :]
        if is_arabic_name(first := search_key(head)) and first not in rules.SERVANTS:
            return [head, *unfused(tail)]
    if is_muslim_name(bare):
        return [word]
    for cut in range(len(word) - 2, 2, -1):
        head, tail = word[:cut], word[cut:]
        if tail[0].isalpha() and is_arabic_name(search_key(head)) and _comes_apart(head, tail):
            return [head, *unfused(tail)]
    return [word]


def _comes_apart(head: str, tail: str) -> bool:
    first, second = search_key(head), search_key(tail)
    if second in ("بن", "بنت"):
        return bool(_COMPOUND.fullmatch(first)) or first in rules.OFTEN_FUSED
    if len(second) < 3 or second in rules.ENDINGS or _ENDING.fullmatch(tail):
        return False
    if head[-1] == "ة" or _COMPOUND.fullmatch(first):
        return True
    if not is_arabic_name(second):
        return bool(_JOINING.match(second)) or (first in rules.OFTEN_FUSED and len(unfused(tail)) > 1)
    return head[-1] == "ى" or first in rules.OFTEN_FUSED or second in rules.OFTEN_FUSED or bool(_JOINING.match(second))
