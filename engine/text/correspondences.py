"""Whether a Latin and an Arabic spelling can be the same name, and which parts of two full names belong together."""

import re
from collections.abc import Sequence
from functools import lru_cache

from naqhara.engine.resources import data_table
from naqhara.engine.text.arabic.editorial_rules import SUN_LETTERS
from naqhara.engine.text.keys import fold

UNLIKE = 3
"""Misfits are not counted beyond this."""

_TABLE = data_table("letter-matches.toml")
_SPELLINGS: dict[str, list[str]] = _TABLE["letters"] | _TABLE["runs"]
_SILENT: str = _TABLE["silent_latin"]
_DOUBLED_DIGRAPH = re.compile(r"([cdst]h)(?=\1)")
_SUN_LETTERS = tuple(SUN_LETTERS)


@lru_cache(maxsize=1 << 19)
def misfits(latin: str, arabic: str) -> int:
    """How many letters on either side the other does not account for. An article that only the Arabic has is free."""
    latin = _DOUBLED_DIGRAPH.sub("", fold(latin.replace("'", "a")).replace(" ", ""))
    words = arabic.split()
    if not latin or not words:
        return UNLIKE
    letters = "".join(words)
    # The places in `letters` of alefs that only carry a vowel, and of articles' lams that may go unheard.
    optional, start = set(), 0
    for word in words:
        if word[0] == "ا":
            optional.add(start)
        if word.startswith("ال") and (start == 0 or word[2:].startswith(_SUN_LETTERS)):
            optional.add(start + 1)
        if word == "الله":
            optional.add(start + 2)
        start += len(word)
    unvoiced = letters[0] in "اأإآ" and not letters.startswith("ال") and latin[0] not in "aeiouyh"
    return min(_cheapest(latin, letters, optional) + unvoiced, UNLIKE)


def _cheapest(latin: str, letters: str, optional: set[int]) -> int:
    # reached[i] maps each number of Latin letters read to the fewest misfits, after i Arabic letters.
    reached: list[dict[int, int]] = [{0: 0}, *({} for _ in letters)]
    for index, here in enumerate(reached):
        _read_on(latin, here)
        if index == len(letters):
            break
        letter, run = letters[index], letters[index : index + 2]
        steps = [(spelling, reached[index + 1]) for spelling in _SPELLINGS.get(letter, ())]
        if len(run) == 2 and run in _SPELLINGS:
            steps += [(spelling, reached[index + 2]) for spelling in _SPELLINGS[run]]
        unwritten = 0 if index in optional else 1
        for read, cost in here.items():
            if cost + unwritten < reached[index + 1].get(read, UNLIKE):
                reached[index + 1][read] = cost + unwritten
            for spelling, there in steps:
                if latin.startswith(spelling, read) and cost < there.get(read + len(spelling), UNLIKE):
                    there[read + len(spelling)] = cost
    return reached[-1].get(len(latin), UNLIKE)


def _read_on(latin: str, here: dict[int, int]) -> None:
    """Add the states that pass over Latin letters without an Arabic one."""
    for read in range(min(here, default=len(latin)), len(latin)):
        if read in here:
            letter = latin[read]
            cost = here[read] + (letter not in _SILENT and letter != latin[read - 1 : read])
            if cost < here.get(read + 1, UNLIKE):
                here[read + 1] = cost


def end_alike(latin: str, arabic: str) -> bool:
    """Whether neither spelling has a final vowel that the other lacks, as a woman's surname has beside the man's."""
    last = fold(latin)[-1:]
    if last in tuple("aiou"):
        return arabic[-1] in "اآأويىةهءئؤعح"
    return arabic[-1] not in "اوىية" or last not in tuple("bfkmnqr")


def paired(latin: Sequence[str], arabic: Sequence[str]) -> list[tuple[str, str]]:
    """The Latin parts of a name that have a counterpart, each with it: one Arabic part, or two in a row.

    A part in the same place may be a letter off. One found elsewhere must fit exactly.
    """
    if len(latin) == len(arabic):
        in_order = list(zip(latin, arabic, strict=True))
        if all(misfits(*pair) <= (len(pair[1]) > 3) for pair in in_order):
            return in_order
    free: list[str | None] = list(arabic)
    pairs = []
    for key in latin:
        spans = ((start, size) for size in (1, 2) for start in range(len(free) - size + 1))
        for start, size in spans:
            span = free[start : start + size]
            if all(span) and not misfits(key, spelling := " ".join(filter(None, span))):
                pairs.append((key, spelling))
                free[start : start + size] = [None] * size
                break
    return pairs
