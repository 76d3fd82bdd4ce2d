"""Letter correspondences within a script and across the two, as learned from the corpora."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import permutations, repeat
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein

from naqhara.engine.alignment import Table, align, learn_table
from naqhara.engine.matching.units import Floats, Integers, is_arabic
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


def letter_costs(pairs: Sequence[tuple[str, str]]) -> Floats:
    """What the likeliest correspondence of each two words' letters costs, in nats: `align` for many pairs at once."""
    shapes = defaultdict(list)
    for at, pair in enumerate(pairs):
        source, target, table, _ = oriented(*pair)
        shapes[table, len(source)].append((at, source, target))
    found = np.zeros(len(pairs), np.float32)
    for (table, length), group in shapes.items():
        places, sources, targets = zip(*group, strict=True)
        codes, costs = _cost_arrays(table)
        ends = np.array(list(map(len, targets)))
        letters, written = _encoded(sources, length, codes), _encoded(targets, ends.max(), codes)
        best = np.full((len(written) + 1, len(group)), np.inf, np.float32)
        best[0] = 0
        for letter in letters:
            before, best = best, best + costs[0][letter]
            for size in range(1, min(LONGEST_RUN, len(written)) + 1):
                run = (written[at : len(written) - size + 1 + at] for at in range(size))
                np.minimum(best[size:], before[:-size] + costs[size][letter, *run], out=best[size:])
        found[list(places)] = np.minimum(best[ends, np.arange(len(group))], _UNLISTED * np.maximum(ends, length))
    return found


@cache
def _cost_arrays(table: str) -> tuple[dict[str, int], list[Floats]]:
    """The letters' codes, of which 0 is for any other, and for each length of run its costs at [letter, *run]."""
    listed = letter_tables()[table]
    alphabet = sorted(set(listed).union(*(run for runs in listed.values() for run in runs)))
    codes = {letter: code for code, letter in enumerate(alphabet, 1)}
    shapes = ((len(codes) + 1,) * (size + 1) for size in range(LONGEST_RUN + 1))
    costs: list[Floats] = [np.full(shape, _UNLISTED * max(len(shape) - 1, 1), np.float16) for shape in shapes]
    for letter, runs in listed.items():
        for run, cost in runs.items():
            costs[len(run)][tuple(codes[each] for each in letter + run)] = cost
    return codes, costs


def _encoded(words: Sequence[str], length: int, codes: dict[str, int]) -> Integers:
    """[place, word]"""
    letters = "".join(word.ljust(length) for word in words)
    return np.fromiter(map(codes.get, letters, repeat(0)), np.intp).reshape(len(words), length).T


@lru_cache(maxsize=1 << 16)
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
