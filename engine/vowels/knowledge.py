"""The knowledge base: composite names, corrupt input, suffixes, saturated names and patterns (Arbabi et al., 1994)."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cache
from typing import NamedTuple

from naqhara.engine.errors import Message
from naqhara.engine.text.cleaning import without_marks
from naqhara.engine.text.parts.fusions import unfused
from naqhara.engine.vowels.listed import ListedNames
from naqhara.engine.vowels.marks import NONE, classes_of, has_article, with_article
from naqhara.engine.vowels.rule_tables import table

FIXED, SATURATED = "composite", "saturated"

_LONG = {"ا": "a", "ى": "a", "ي": "i", "و": "u"}
_ANY_SPELLING = {**dict.fromkeys("فعل", "[^اآةى]"), "أ": "[أا]", "إ": "[إا]", "ي": "[يى]"}
_CORRUPT = {
    "inner_ta_marbuta": Message("ة stands inside a word. A space may be missing."),
    "inner_alef_maqsura": Message("ى stands inside a word. It may be meant for ي, or a space may be missing."),
    "reversed": Message("No word starts with ة, ى or ؤ. The letters may be in reverse order."),
    "tripled": Message("One letter stands three times in a row."),
    "foreign_letter": Message("It holds a letter that Arabic does not have."),
    "reversed_allah": Message("هللا is الله with its letters out of order."),
}


class PatternAnalysis(NamedTuple):
    """Why a reading is sound: its pattern, and whether names commonly have that pattern."""

    pattern: str
    in_use: bool


class _Form(NamedTuple):
    text: str
    letters: re.Pattern[str]
    classes: str


def bare_alef(word: str) -> str:
    """A word without the hamza on its alefs, which lists often leave out."""
    return word.replace("أ", "ا").replace("إ", "ا")


def words_in(bare: str) -> list[str]:
    """The words of a compound that is written as one, or of names that lack their space; any other word alone."""
    if len(names := unfused(bare)) > 1:
        return [word for name in names for word in words_in(name)]
    for compound in table("knowledge")["compounds"]["fused"]:
        if found := re.fullmatch(compound, bare):
            return [word for group in found.groups() for word in words_in(group)]
    return [bare]


@cache
def respellings(name: str) -> dict[str, str]:
    """A table of words, such as "spelled_out", by each word's letters without hamza."""
    return {bare_alef(written): said for written, said in table("knowledge")[name].items()}


def spelled_out(bare: str) -> str:
    """A word with the long vowel that a few old spellings leave out: الرحمان for الرحمن."""
    article = "ال" * has_article(bare, NONE)
    stem = bare.removeprefix(article)
    return article + without_marks(respellings("spelled_out").get(bare_alef(stem), stem))


def corruption(bare: str) -> Message | None:
    """Why this cannot be an Arabic word, if it cannot."""
    return next(
        (reason for name, reason in _CORRUPT.items() if re.search(table("knowledge")["corrupt"][name], bare)), None
    )


class Knowledge:
    """The rules of `knowledge.toml` and the table of common names, less those that a benchmark holds out."""

    def __init__(self, held_out: Container[str] = ()) -> None:
        entries = map(classes_of, table("knowledge")["fixed"])
        self._fixed = {bare_alef(bare): classes for bare, classes in entries if bare not in held_out}
        self.listed = ListedNames(held_out)

    def fixed(self, bare: str) -> str | None:
        """The classes of a name in the table of composite and irregular names."""
        return self._fixed.get(bare_alef(bare))

    def readings(self, bare: str) -> dict[str, PatternAnalysis]:
        """Every morphologically sound reading's classes, with the simplest pattern that gives them."""
        found: dict[str, PatternAnalysis] = {}
        if has_article(bare, NONE):
            for classes, (pattern, in_use) in _stem_readings(bare[2:]):
                found.setdefault(with_article(bare[2:], classes)[1], PatternAnalysis(f"ال + {pattern}", in_use))
        for classes, analysis in _stem_readings(bare):
            found.setdefault(classes, analysis)
        return found


def _stem_readings(bare: str) -> Iterator[tuple[str, PatternAnalysis]]:
    """The patterns in use come first, and of them those without a suffix."""
    splits = [("", bare, NONE)]
    splits += [
        (f" + {suffix}", bare[: found.start()], classes)
        for suffix, letters, classes in _suffixes()
        if (found := letters.search(bare))
    ]
    for group in ("in_use", "rare"):
        for suffix, stem, ending in splits:
            for pattern, letters, classes in _patterns(group).get(len(stem), ()):
                if letters.fullmatch(stem):
                    link = ending[0].upper() if classes[-1].isupper() else ending[0]
                    yield classes[:-1] + link + ending[1:], PatternAnalysis(pattern + suffix, group == "in_use")
    if re.fullmatch(table("knowledge")["saturated"], bare):
        vowels = [_LONG.get(letter, NONE) if index % 2 == 0 else NONE for index, letter in enumerate(bare[1:])]
        yield "".join(vowels) + NONE, PatternAnalysis(SATURATED, in_use=True)


@cache
def _suffixes() -> list[_Form]:
    entries = ((suffix, *classes_of(suffix)) for suffix in table("knowledge")["suffixes"])
    return [_Form(text, re.compile(re.sub("ي$", "[يى]", bare[1:]) + "$"), classes) for text, bare, classes in entries]


@cache
def _patterns(group: str) -> dict[int, list[_Form]]:
    """A group of patterns by their number of letters."""
    forms = defaultdict(list)
    for pattern in table("knowledge")["patterns"][group]:
        bare, classes = classes_of(pattern)
        letters = re.compile("".join(_ANY_SPELLING.get(letter, letter) for letter in bare))
        forms[len(bare)].append(_Form(pattern, letters, classes))
    return dict(forms)
