"""The names that a recipe may learn from, with the dev names set aside."""

import random
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from naqhara.engine.evaluation.splits import is_dev, spared_from_training
from naqhara.engine.lab.corpora.bearers import listed_names, people_by_country
from naqhara.engine.lab.corpora.pairs import Pair, is_latin, latin_names, name_pairs
from naqhara.engine.lab.corpora.readers import read_pairs
from naqhara.engine.lab.corpora.unseen import Excluded
from naqhara.engine.languages.names import LabelledName, labelled_names
from naqhara.engine.languages.origin import Bearer, Languages, shipped_origins
from naqhara.engine.languages.table import LANGUAGES
from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.model.pronunciations import Pronunciations, aligned_pronunciations
from naqhara.engine.model.training.supervision import sounds_alike
from naqhara.engine.text.correspondences import end_alike
from naqhara.engine.text.keys import search_key

WIKIDATA = "wikidata-2018"
ARAB_PEOPLE = "romanizer"

_MOST_SIGHTINGS = 24


class Sighting(NamedTuple):
    """A name part as one real person bears it."""

    country: str
    languages: Languages
    stateless: Languages
    """Its languages as they would be found without the country."""


def is_scholarly(pair: Pair) -> bool:
    """Whether a pair's Latin is a librarian's romanization, which nobody has in a passport."""
    return pair.convention == "scholarly"


@dataclass
class TrainingData:
    """Every corpus, less the benchmark's names."""

    folder: Path
    excluded: Excluded

    house_styles = True
    """Whether the networks learn to follow house styles and pins."""

    @cached_property
    def _split(self) -> tuple[list[Pair], list[Pair]]:
        pairs = name_pairs(self.folder, self.excluded)
        spared = spared_from_training((pair.latin, pair.count) for pair in pairs)
        dev = [pair for pair in pairs if search_key(pair.latin) in spared]
        # A catalogue counts titles, not people.
        kept = (pair._replace(count=1) if is_scholarly(pair) else pair for pair in pairs)
        return [pair for pair in kept if search_key(pair.latin) not in spared], dev

    @cached_property
    def pairs(self) -> list[Pair]:
        """The training pairs whose two sides sound alike."""
        return [pair for pair in self._split[0] if end_alike(*pair[:2]) and sounds_alike(*pair[:2])]

    @property
    def dev(self) -> list[Pair]:
        """Pairs whose Latin name is in no training example."""
        return self._split[1]

    @cached_property
    def _tables(self) -> list[tuple[str, LabelledName]]:
        return [(language, name) for language in LANGUAGES for name in labelled_names(language)]

    @cached_property
    def labelled(self) -> list[tuple[str, LabelledName]]:
        """The rows of the languages' tables that may be learned, each with its language."""
        rows = ((language, name, list(filter(self.is_free, name.latin))) for language, name in self._tables)
        return [(language, name._replace(latin=latin)) for language, name, latin in rows if latin]

    @cached_property
    def labelled_dev(self) -> list[tuple[str, LabelledName]]:
        """Rows of the tables whose name is in no training example. They are still offered to users."""
        known = {search_key(pair.latin) for pair in self._split[0]}
        rows = [(language, name) for language, name in self._tables if is_dev(name.latin[0])]
        return [(language, name) for language, name in rows if search_key(name.latin[0]) not in known]

    @cached_property
    def unseen(self) -> frozenset[str]:
        """The search keys of the test and dev names."""
        dev = [*(pair.latin for pair in self.dev), *(name.latin[0] for _, name in self.labelled_dev)]
        return self.excluded.latin | set(map(search_key, dev))

    def is_free(self, latin: str) -> bool:
        """Whether a name is neither a test name nor a dev name, and has none among its words."""
        return self.unseen.isdisjoint(map(search_key, {latin, *latin.split()}))

    @cached_property
    def pronunciations(self) -> Pronunciations:
        return {word: sounds for word, sounds in aligned_pronunciations().items() if self.is_free(word)}

    @cached_property
    def bearers(self) -> list[Bearer]:
        """The names by country, shuffled. The test and dev names are among them."""
        bearers = people_by_country(self.folder) + listed_names(self.folder)
        random.Random(0).shuffle(bearers)
        return bearers

    @cached_property
    def sightings(self) -> dict[str, list[Sighting]]:
        """A sample of the bearers of each Latin name part."""
        origins, found = shipped_origins(), defaultdict[str, list[Sighting]](list)
        stateless = origins.detect([bearer._replace(country="") for bearer in self.bearers])
        for bearer, *languages in zip(self.bearers, origins.detect(self.bearers), stateless, strict=True):
            for key, with_country, without in zip(bearer.keys, *languages, strict=True):
                if len(found[key]) < _MOST_SIGHTINGS:
                    found[key].append(Sighting(bearer.country, with_country, without))
        return {key: sightings for key, sightings in found.items() if is_latin(key)}

    @cached_property
    def unpaired(self) -> list[str]:
        """The Latin names that have no Arabic spelling in the corpora or the tables, shuffled."""
        paired = {pair.latin for pair in self.pairs} | {key for _, name in self.labelled for key in name.latin}
        names = sorted({*latin_names(self.folder, self.excluded), *self.sightings} - paired)
        random.Random(0).shuffle(names)
        return [name for name in names if 1 < len(name) <= LONGEST_TEXT and self.is_free(name)]

    @cached_property
    def _detected(self) -> dict[tuple[str, str], Languages]:
        asked = {(pair.latin, country) for pairs in self._split for pair in pairs for country in (pair.country, "")}
        names = (*self.unpaired, *self.sightings, *(key for _, name in self._tables for key in name.latin))
        ordered = sorted(asked.union((name, "") for name in names))
        found = shipped_origins().detect([Bearer([latin], country) for latin, country in ordered])
        return {question: languages for question, (languages,) in zip(ordered, found, strict=True)}

    def by_letters(self, latin: str) -> Languages:
        """The languages of one of these names, with no other evidence."""
        return self._detected[latin, ""]

    def in_country(self, latin: str, country: str) -> Languages:
        """The languages of a pair's name, given the pair's country."""
        return self._detected[latin, country]

    @cached_property
    def native(self) -> set[str]:
        """The Latin names borne mostly by people whose own script is Arabic. No house style changes those."""
        balance: Counter[str] = Counter()
        for pair in self.pairs:
            at_home = pair.corpus == ARAB_PEOPLE or is_scholarly(pair)
            balance[pair.latin] += pair.count if at_home else -pair.count
        return {latin for latin, lead in balance.items() if lead >= 0}


class WikidataOnly(TrainingData):
    """Merhav and Ash's Arabic training split as the only Arabic, for a figure that compares with theirs."""

    house_styles = False

    def _read(self, split: str) -> list[Pair]:
        rows = read_pairs(self.folder / WIKIDATA / f"wd_arabic_{split}")
        return [Pair(latin, arabic, count, WIKIDATA) for latin, arabic, count in rows]

    @cached_property
    def _split(self) -> tuple[list[Pair], list[Pair]]:
        return self._read("64"), self._read("16")

    @cached_property
    def _tables(self) -> list[tuple[str, LabelledName]]:
        return []

    @cached_property
    def unseen(self) -> frozenset[str]:
        return frozenset(search_key(pair.latin) for pair in self.dev + self._read("20"))
