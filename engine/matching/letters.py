"""Letter correspondences within a script and across the two, as learned from the corpora."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import permutations
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from naqhara.engine.alignment import Table, align, learn_table
from naqhara.engine.matching.units import is_arabic
from naqhara.engine.resources import data_table
from naqhara.engine.text.keys import search_key

LONGEST_RUN = 3
ACROSS = "arabic-latin"

_UNLISTED = 8.0
_VARIANTS_OF_A_NAME = 4
_SYLLABLE = re.compile("[^aeiouy][aeiouy][^aeiouyhw]")
"""No letter stands for two consonants with a vowel between, though the many spellings of Muhammad suggest it."""


class Oriented(NamedTuple):
    """Two words as the tables read them: Arabic before Latin, and otherwise the longer first."""

    source: str
    target: str
    table: str
    swapped: bool


def oriented(one: str, other: str) -> Oriented:
    """The letters of two words, and the table that compares them."""
    one, other = (word.replace(" ", "") if is_arabic(word) else search_key(word) for word in (one, other))
    swapped = (is_arabic(other), len(other), other) > (is_arabic(one), len(one), one)
    source, target = (other, one) if swapped else (one, other)
    return Oriented(
        source, target, "arabic" if is_arabic(target) else ACROSS if is_arabic(source) else "latin", swapped
    )


def letter_tables() -> dict[str, Table]:
    """The tables that `naqhara-cli learn letters` wrote."""
    return data_table("letters.json")


def letter_cost(one: str, other: str) -> float:
    """What the likeliest correspondence of two words' letters costs, in nats."""
    source, target, table, _ = oriented(one, other)
    found = align(source, target, letter_tables()[table], LONGEST_RUN, _UNLISTED)
    return found.cost if found else _UNLISTED * len(target)


def aligned_letters(one: str, other: str) -> list[tuple[str, str]]:
    """The runs of letters that correspond in two words. Either run of a pair may be empty."""
    source, target, table, swapped = oriented(one, other)
    found = align(source, target, letter_tables()[table], LONGEST_RUN, _UNLISTED)
    pairs = list(zip(source, found.runs, strict=True)) if found and source != target else [(source, target)]
    return [(run, letter) for letter, run in pairs] if swapped else pairs


def learn_letters(pairs: Iterable[tuple[str, str]]) -> dict[str, Table]:
    """The three tables, from (Latin, Arabic) pairs. Within a script, it learns from the variants of one name."""
    across = sorted({(arabic.replace(" ", ""), search_key(latin)) for latin, arabic in pairs})
    examples = {
        ACROSS: across,
        "latin": list(_variants(across)),
        "arabic": list(_variants((latin, arabic) for arabic, latin in across)),
    }
    return {
        name: {
            letter: {run: round(cost, 2) for run, cost in runs.items() if not _SYLLABLE.fullmatch(run)}
            for letter, runs in sorted(learn_table(found, LONGEST_RUN, floor=1e-3).items())
        }
        for name, found in examples.items()
    }


def _variants(pairs: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    spellings = defaultdict(list)
    for name, spelling in pairs:
        spellings[name].append(spelling)
    for variants in spellings.values():
        for one, other in permutations(variants[:_VARIANTS_OF_A_NAME], 2):
            if len(one) >= len(other) and Levenshtein.distance(one, other) <= 3:
                yield one, other
