"""A spelling letter by letter: the run that each slot of a name became.

A Latin name has a slot for each letter. An Arabic one also has one after each, for the vowel that it leaves unwritten.
"""

import re
from functools import lru_cache
from operator import ne

from rapidfuzz.distance import Levenshtein

from naqhara.engine.candidates import Direction
from naqhara.engine.model.training.supervision import Runs, is_vowel, letter_runs

__all__ = ["ARTICLE", "EDGE", "GAP", "Runs", "edited", "filled", "slots_of", "surroundings"]

EDGE = "#"
"""Stands for the start or end of a name."""
GAP = "·"
"""The slot of an unwritten vowel."""
ARTICLE = "ٱ"
"""The one slot of ال, which Latin letters write in many ways or not at all."""

_CONTEXTS = ((0, 0), (0, 1), (1, 0), (0, 2), (2, 0), (1, 1))
_ARTICLE = re.compile(r"(?<!\S)ال(?=..)")


def slots_of(key: str, direction: Direction) -> str:
    """A character for each slot."""
    return key if direction is Direction.TO_ARABIC else GAP.join(_ARTICLE.sub(ARTICLE, key)) + GAP


@lru_cache(maxsize=1 << 10)
def surroundings(slots: str, at: int) -> list[str]:
    """A slot in brackets, first alone and then with up to two of its neighbours."""
    before, after = f"{EDGE * 2}{slots[:at]}", f"{slots[at + 1 :]}{EDGE * 2}"
    return [f"{before[len(before) - left :]}[{slots[at]}]{after[:right]}" for left, right in _CONTEXTS]


@lru_cache(maxsize=1 << 16)
def filled(key: str, spelling: str, direction: Direction) -> Runs:
    """What each slot holds, by sound. Nothing if the two cannot be aligned."""
    if direction is Direction.TO_ARABIC:
        return letter_runs(key, spelling) or ()
    forward = letter_runs(spelling, key)
    if forward is None:
        return ()
    runs, read = [""] * 2 * len(key), 0
    for letter, run in zip(spelling, forward, strict=True):
        at = max(2 * read - 2, 0)
        if run:
            at = 2 * (read + len(run.rstrip(" ")) - 1) if run.strip() else 2 * read
        elif read and (runs[at + 1] or (is_vowel(letter) and key[read - 1] not in "اويىة")):
            at += 1
        runs[at] += letter
        read += len(run)
    for article in reversed(list(_ARTICLE.finditer(key))):
        slots = slice(2 * article.start(), 2 * article.end())
        runs[slots] = "".join(runs[slots]), ""
    return tuple(runs)


def edited(key: str, runs: Runs, spelling: str, direction: Direction) -> Runs:
    """The slots of a corrected spelling, with as few changed from `runs` as may be.

    Sounds cannot place an Arabic letter that only this reviewer would write there, but the edit that made it can.
    """
    by_sound = filled(key, spelling, direction)
    if not runs or (by_sound and direction is Direction.TO_LATIN):
        return by_sound if runs else ()
    by_edit = [""] * len(runs)
    origins = [at for at, run in enumerate(runs) for _ in run]
    for edit in Levenshtein.opcodes("".join(runs), spelling):
        after = origins[edit.src_start - 1] + 1 if edit.src_start else 0
        if edit.tag == "insert":
            between = after - 1 not in origins[edit.src_start :]
            at = after if between and runs[after : after + 1] == ("",) else max(after - 1, 0)
            by_edit[at] += spelling[edit.dest_start : edit.dest_end]
            continue
        for at, letter in enumerate(spelling[edit.dest_start : edit.dest_end], edit.src_start):
            by_edit[origins[min(at, edit.src_end - 1)]] += letter
    rivals = filter(None, (by_sound, tuple(by_edit)))
    return min(rivals, key=lambda rival: sum(map(ne, runs, rival)))
