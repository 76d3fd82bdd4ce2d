"""Whether the memory tells the truth, and whether pins steer the spelling."""

import re
from collections.abc import Iterator, Sequence
from statistics import fmean

from naqhara.engine.alignment import align
from naqhara.engine.lab.harness import espeak
from naqhara.engine.model.pronunciations import cmudict_entries, unstressed
from naqhara.engine.model.queries import Explanation
from naqhara.engine.model.sounds import SILENCE, consonants, nearest_english, spellings
from naqhara.engine.model.training.supervision import is_vowel
from naqhara.engine.proposals.proposer import Ask, Proposer

AMBIGUOUS = {
    "ch": ("CH", "SH", "K", "KH"),
    "th": ("TH", "T", "DH"),
    "c": ("K", "S", "CH"),
    "g": ("G", "JH", "KH"),
    "j": ("JH", "Y", "KH"),
    "s": ("S", "Z", "SH", "SX"),
    "x": ("K S", "Z", "SH", "KH"),
}
"""The plausible sounds of each ambiguous letter or digraph."""

_AMBIGUOUS = re.compile("|".join(AMBIGUOUS))


def against_dictionary(explanations: Sequence[Explanation]) -> tuple[int, float, float]:
    """Of the names that CMUdict has: their number, the share of sounded letters that are true, and the share silent."""
    entries = cmudict_entries()
    known = [(each, entries[name]) for each in explanations if (name := "".join(each.letters)) in entries]
    heard = [
        (nearest_english(sound), {symbol for reading in readings for symbol in unstressed(reading)})
        for explanation, readings in known
        for sound in explanation.heard
    ]
    true = [said.issuperset(symbols) for symbols, said in heard if symbols]
    return len(known), fmean(true), 1 - len(true) / len(heard)


def against_espeak(explanations: Sequence[Explanation], voice: str) -> float:
    """The share of the sounded letters whose strongest symbol is in espeak-ng's reading of the name."""
    readings = espeak.transcribed(["".join(each.letters) for each in explanations], voice)
    heard = ((sound, reading) for each, reading in zip(explanations, readings, strict=True) for sound in each.heard)
    return fmean(espeak.has_sound(reading, sound) for sound, reading in heard if sound != SILENCE)


def letter_agreement(explanations: Sequence[Explanation]) -> tuple[float, float]:
    """The shares of the vowels, and of all letters, whose strongest symbol can be written as the spelling has it.

    The spelling is shared out among the letters in the way that agrees best, and none of it may be left over.
    """
    outcomes = []
    for each in explanations:
        table = {sound: dict.fromkeys(spellings(sound), 0.0) for sound in each.heard}
        found = align(each.heard, each.spelling.replace(" ", ""), table, 4, unlisted=1.0)
        runs = found.runs if found else [None] * len(each.heard)
        outcomes += [(is_vowel(a), run in table[b]) for a, b, run in zip(each.letters, each.heard, runs, strict=True)]
    return fmean(agrees for vowel, agrees in outcomes if vowel), fmean(agrees for _, agrees in outcomes)


def consonant_agreement(explanations: Sequence[Explanation]) -> float:
    """The share of the consonants heard that the spelling writes, in their order, with one of their usual letters."""
    heard = agreed = 0
    for explanation in explanations:
        said = [symbol for sound in explanation.heard for symbol in consonants(sound)]
        heard += len(said)
        agreed += _longest_agreement(said, explanation.spelling)
    return agreed / heard


def _longest_agreement(symbols: Sequence[str], spelling: str) -> int:
    """The most symbols that can be matched, in order, with stretches of the spelling."""
    best = [0] * (len(spelling) + 1)
    for symbol in symbols:
        before = best.copy()
        for end in range(1, len(best)):
            matched = (before[end - len(run)] + 1 for run in spellings(symbol) if run and spelling[:end].endswith(run))
            best[end] = max(before[end], best[end - 1], *matched)
    return best[-1]


def pin_obedience(proposer: Proposer, explanations: Sequence[Explanation]) -> dict[str, list[bool]]:
    """For each ambiguous letter, whether each pin to a sound that is spelled otherwise brought in its letters."""
    trials = [
        (match[0], Ask("".join(each.letters), "", ((match.start(), sound),)), each.spelling)
        for each in explanations
        for match in _AMBIGUOUS.finditer("".join(each.letters))
        for sound in AMBIGUOUS[match[0]]
        if consonants(heard := each.heard[match.start()]) and spellings(sound)[0] not in spellings(heard)
    ]
    obeyed: dict[str, list[bool]] = {letters: [] for letters in AMBIGUOUS}
    for (letters, ask, before), found in zip(trials, proposer.parts([ask for _, ask, _ in trials]), strict=True):
        obeyed[letters].append(bool(found) and _gained(before, found[0].text, spellings(ask.pins[0][1], True)))
    return obeyed


def _gained(before: str, after: str, runs: Sequence[str]) -> bool:
    """Whether `after` has one of the runs once more than `before`. The ش of تش does not count as ش."""
    return any(_count(after, run) > _count(before, run) for run in runs)


def _count(spelling: str, run: str) -> int:
    return len(re.findall("(?<!ت)ش" if run == "ش" else run, spelling))


def repaired_by_one_pin(proposer: Proposer, errors: Sequence[tuple[str, str]]) -> float:
    """The share of wrongly spelled names for which some one pin puts the reference first."""

    def pins(name: str) -> Iterator[Ask]:
        for at, letter in enumerate(name):
            yield from (Ask(name, "", ((at, sound),)) for sound in proposer.speller.pinnable(letter))

    asks = [(ask, reference) for name, reference in errors for ask in pins(name)]
    found = proposer.speller.search([proposer.query(ask) for ask, _ in asks])
    mended = {ask.key for (ask, right), row in zip(asks, found, strict=True) if row and row[0].text == right}
    return len(mended) / max(len(errors), 1)
