"""String similarity measures, from 0 to 1, that need no network."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from math import exp

import jellyfish
import textdistance
from rapidfuzz.distance import Jaro, Levenshtein

from naqhara.engine.alignment import Table, align
from naqhara.engine.matching.letters import ACROSS, LONGEST_RUN, letter_tables, oriented
from naqhara.engine.matching.units import in_latin

Measure = Callable[[str, str], float]

_CLASS_SHARE = 0.03
"""A letter is in another's class if it stands for it at least this often."""
_FUZZINESS = 0.3
"""Membership is the odds against the letter's commonest counterpart to this power, so that a rare one still counts."""
_DOUBLES_AND_DIGRAPHS = re.compile(r"(?<=([a-z]))\1|(?<=[cdgkpstz])h")


def equivalence_classes(one: str, other: str) -> float:
    """Freeman, Condon and Ackerman's edit distance, in which a letter matches any of its class for nothing.

    As in their normalisation, doubles and digraphs count as one letter, and vowels that Arabic omits as none.
    """
    source, target, table, _ = oriented(one, other)
    source, target = _DOUBLES_AND_DIGRAPHS.sub("", source), _DOUBLES_AND_DIGRAPHS.sub("", target)
    classes = _classes(table)
    inserted = [0.0 if table == ACROSS and letter in "aeiou" else 1.0 for letter in target]
    row = [sum(inserted[:end]) for end in range(len(target) + 1)]
    for letter in source:
        members, above, row = classes.get(letter, "") + letter, row, [row[0] + 1]
        for at, counterpart in enumerate(target):
            row.append(min(above[at] + (counterpart not in members), above[at + 1] + 1, row[at] + inserted[at]))
    return max(1 - row[-1] / max(len(source), len(target), 1), 0)


def letter_similarity(one: str, other: str) -> float:
    """Arbabi's fuzzy measure: the mean membership of corresponding letters, or runs of adjacent letters."""
    source, target, table, _ = oriented(one, other)
    found = align(source, target, _non_membership(table), LONGEST_RUN, unlisted=1)
    return 1.0 if source == target else max(1 - found.cost / len(source), 0) if found else 0.0


@cache
def _classes(table: str) -> dict[str, str]:
    classes = {}
    for letter, runs in letter_tables()[table].items():
        shares: Counter[str] = Counter()
        for run, cost in runs.items():
            shares.update({run[:1]: exp(-cost)})
        classes[letter] = "".join(member for member, share in shares.items() if share >= _CLASS_SHARE)
    return classes


@cache
def _non_membership(table: str) -> Table:
    return {
        letter: {run: 1 - exp(_FUZZINESS * (min(runs.values()) - cost)) for run, cost in runs.items()}
        for letter, runs in letter_tables()[table].items()
    }


def _soundex(one: str, other: str) -> float:
    """The share of the two codes' four places that agree."""
    return sum(map(str.__eq__, jellyfish.soundex(one), jellyfish.soundex(other))) / 4


def _in_latin(measure: Measure) -> Measure:
    return lambda one, other: measure(in_latin(one), in_latin(other))


MEASURES: dict[str, Measure] = {
    "classes": equivalence_classes,
    "arbabi": letter_similarity,
    "soundex": _in_latin(_soundex),
    "editex": _in_latin(textdistance.Editex(external=False).normalized_similarity),
    "jaro": _in_latin(Jaro.similarity),
    "levenshtein": _in_latin(Levenshtein.normalized_similarity),
}
