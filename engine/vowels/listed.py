"""The model-labelled table of common names with their vowels, `data/vowels/names.tsv`."""

from collections import defaultdict
from collections.abc import Container
from typing import NamedTuple

from naqhara.engine.errors import NaqharaError
from naqhara.engine.resources import data_rows
from naqhara.engine.text.cleaning import without_marks
from naqhara.engine.vowels.marks import NONE, classes_of, has_article, with_article

_PLAIN = str.maketrans("أإآةى", "اااهي")


class ListedReading(NamedTuple):
    """A name's classes, and the countries where they come first."""

    classes: str
    countries: tuple[str, ...]


class ListedNames:
    """The table, less any names that a benchmark holds out. A line is parsed when it is asked for."""

    def __init__(self, held_out: Container[str] = ()) -> None:
        self.rows: dict[str, list[str]] = {}
        self._spellings: defaultdict[str, list[str]] = defaultdict(list)
        for row in data_rows("vowels/names.tsv"):
            if (bare := without_marks(row[0].partition(" ")[0])) not in held_out:
                self.rows[bare] = row
                self._spellings[bare.translate(_PLAIN)].append(bare)

    def readings(self, bare: str) -> list[ListedReading]:
        """A word's readings, the commonest first, also with the article and however its hamza and end are typed."""
        if (found := self._of_stem(bare)) or not has_article(bare, NONE):
            return found
        return [each._replace(classes=with_article(bare[2:], each.classes)[1]) for each in self._of_stem(bare[2:])]

    def _of_stem(self, bare: str) -> list[ListedReading]:
        spellings = self._spellings.get(bare.translate(_PLAIN), [])
        if bare in spellings:
            # Egyptians type ى for ي, so يسرى is Yusri as well as Yusra.
            spellings = [bare, *(other for other in spellings if bare[-1] == "ى" and other == bare[:-1] + "ي")]
        return [reading for spelling in spellings for reading in self._parsed(spelling, bare)]

    def _parsed(self, spelling: str, typed: str) -> list[ListedReading]:
        readings = []
        for vowelized, *countries in map(str.split, self.rows[spelling]):
            letters, classes = classes_of(vowelized)
            if letters != spelling:
                raise NaqharaError("The readings of {} in names.tsv need the same letters.", spelling)
            if "آ" in (spelling[0], typed[0]):
                classes = (NONE if typed[0] == "آ" else "a") + classes[1:]
            readings.append(ListedReading(classes, tuple(countries)))
        return readings
