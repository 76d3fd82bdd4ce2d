"""The variant spellings that a person has typed into one cell, such as دانييل / دانيال."""

import re
from itertools import product

from rapidfuzz.fuzz import ratio

from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import rules, split_name
from naqhara.engine.text.scripts import direction_from, script_of

_OR = re.compile(r"\s*[/\\|;؛]\s*| (?:أو|or) ")
_ALIKE = 60
_MOST_CHOICES = 3


def variants_in(cell: str, name: str) -> list[str]:
    """The spellings of `name` that a clean cell lists, the preferred one first. None if it is unclear what it lists."""
    if not _OR.search(cell) or _OR.search(name):
        return [cell]
    pieces: list[str] = []
    start = 0
    for mark in _OR.finditer(cell):
        # The slash of S/O and of د/ أحمد parts nothing.
        before = search_key(cell[start : mark.start()].rpartition(" ")[2])
        if len(before) != 1 and before not in _titles():
            pieces.append(cell[start : mark.start()])
            start = mark.end()
    pieces = list(dict.fromkeys(filter(None, [*pieces, cell[start:]])))
    if len(set(map(script_of, pieces))) > 1:
        return []
    sizes = [len(_words(piece)) for piece in pieces]
    wanted = len(_words(name))
    if wanted == 1 or len(pieces) == 1 or set(sizes) == {wanted}:
        return pieces
    if sum(sizes) - len(sizes) + 1 == wanted and (spellings := _word_by_word(pieces)):
        return spellings
    return pieces if all(_alike(pieces[0], piece, 80) for piece in pieces) else []


def _word_by_word(pieces: list[str]) -> list[str]:
    """Each slash may part two spellings of one word: دانييل / دانيال سميث."""
    choices = [[word] for word in _words(pieces[0])]
    for piece in pieces[1:]:
        first, *rest = _words(piece)
        if not _alike(choices[-1][0], first, _ALIKE) or len(pieces) > 1 + _MOST_CHOICES:
            return []
        choices[-1].append(first)
        choices += [[word] for word in rest]
    return [" ".join(words) for words in product(*choices)]


def _words(text: str) -> list[str]:
    """A compound such as عبد الرحمن is one word, since its variant may be written as one."""
    parts = [part.text for part in split_name(text, direction_from(script_of(text))).parts]
    return parts if " ".join(parts) == text else text.split()


def _alike(one: str, other: str, least: int) -> bool:
    return ratio(search_key(one), search_key(other)) >= least


def _titles() -> set[str]:
    return {search_key(title) for key, spellings in rules.TITLES.items() for title in (key, *spellings)}
