"""Confusions: the letters in which a correction differs from the proposal, with the sound that the model gave them."""

from functools import cache
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from naqhara.engine.alignment import align
from naqhara.engine.candidates import Direction
from naqhara.engine.model import sounds
from naqhara.engine.model.queries import Explanation

_LONGEST_RUN = 3
_VOWELS = frozenset("aeiouy")


class Substitution(NamedTuple):
    letters: str
    """The letters of the name that the difference goes back to."""
    sound: str
    proposed: str
    chosen: str
    misheard: bool
    """The sound that was heard cannot be written as the reviewer did. Otherwise only the spelling differs."""


def differences(explanation: Explanation, chosen: str, direction: Direction) -> list[Substitution]:
    """One difference for each run of letters in which `chosen` departs from the explained spelling."""
    letters, proposed = explanation.letters, explanation.spelling
    heard = explanation.heard or [sounds.SILENCE] * len(letters)
    found = []
    for start, end, replacement in _stretches(proposed, chosen):
        if direction is Direction.TO_ARABIC:
            spans = _spans(letters, proposed, heard)
            at = _latin_behind(spans, letters, start, end)
            before, after = proposed[spans[at.start][0] : start], proposed[end : spans[at.stop - 1][1]]
            table = {sound: dict.fromkeys(sounds.spellings(sound), 0.0) for sound in heard}
            misheard = align(heard[at], before + replacement + after, table, _LONGEST_RUN) is None
        else:
            spans = _spans(list(proposed), "".join(letters), [""] * len(proposed))
            at = _arabic_behind(spans, start, end)
            written = {sound for letter in replacement for sound in sounds.sounds_of(letter)}
            misheard = not _VOWELS.issuperset(proposed[start:end] + replacement) and written.isdisjoint(heard[at])
        sound = " ".join(each for each in heard[at] if each != sounds.SILENCE) or sounds.SILENCE
        found.append(Substitution("".join(letters[at]), sound, proposed[start:end], replacement, misheard))
    return found


def _stretches(proposed: str, chosen: str) -> list[tuple[int, int, str]]:
    stretches: list[tuple[int, int, str]] = []
    for edit in Levenshtein.opcodes(proposed, chosen):
        if edit.tag != "equal":
            touches = stretches and stretches[-1][1] == edit.src_start
            start, _, text = stretches.pop() if touches else (edit.src_start, 0, "")
            stretches.append((start, edit.src_end, text + chosen[edit.dest_start : edit.dest_end]))
    return stretches


@cache
def _costs(letter: str, heard: str) -> dict[str, float]:
    """Any sound of a Latin letter may explain an Arabic one, but the sound that was heard explains it best."""
    costs = {run: 1.0 for sound in sounds.sounds_of(letter) for run in sounds.spellings(sound)}
    if heard:
        costs |= dict.fromkeys(sounds.spellings(heard), 0.5) | dict.fromkeys(sounds.spellings(heard, strict=True), 0.0)
    return costs


def _spans(latin: list[str], arabic: str, heard: list[str]) -> list[tuple[int, int]]:
    """The stretch of the Arabic, perhaps empty, that each Latin letter stands for."""
    table = {str(index): _costs(*pair) for index, pair in enumerate(zip(latin, heard, strict=True))}
    longest = max(_LONGEST_RUN, -(-len(arabic) // len(latin)))
    alignment = align(list(table), arabic, table, longest, unlisted=3.0)
    spans, start = [], 0
    for run in alignment.runs if alignment else [""] * len(latin):
        spans.append((start, start + len(run)))
        start += len(run)
    return spans


def _latin_behind(spans: list[tuple[int, int]], letters: list[str], start: int, end: int) -> slice:
    found = [index for index, (first, last) in enumerate(spans) if first < end and last > start]
    # A letter that the reviewer added belongs to a vowel that was left unwritten there, or else to what came before.
    unwritten = [index for index, span in enumerate(spans) if span == (start, start)]
    earlier = [index for index, (first, _) in enumerate(spans) if first < start]
    found = found or [index for index in unwritten if letters[index] in _VOWELS] or unwritten or earlier[-1:] or [0]
    stop = found[-1] + 1
    # The silent second letter of kh, ll or ou goes with the first.
    while stop < len(spans) and spans[stop][0] == spans[stop][1]:
        if (letters[stop] in _VOWELS) != (letters[stop - 1] in _VOWELS) or not letters[stop].isalpha():
            break
        stop += 1
    return slice(found[0], stop)


def _arabic_behind(spans: list[tuple[int, int]], start: int, end: int) -> slice:
    """A vowel that Arabic does not write belongs to the letter before it."""
    if start == end:
        start, end = max(start - 1, 0), max(start, 1)
    first, last = spans[start][0], spans[end - 1][1]
    return slice(first, last) if first < last else slice(max(first - 1, 0), max(first, 1))
