"""The names that a recipe may learn from, with the dev names set aside."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from naqhara.engine.evaluation.splits import spared_from_training
from naqhara.engine.lab.corpora.pairs import Pair, latin_names, name_pairs
from naqhara.engine.lab.corpora.readers import read_pairs
from naqhara.engine.lab.corpora.unseen import Excluded
from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.model.pronunciations import Pronunciations, aligned_pronunciations
from naqhara.engine.model.training.supervision import sounds_alike
from naqhara.engine.text.keys import search_key

WIKIDATA = "wikidata-2018"
ARAB_PEOPLE = "romanizer"


def is_scholarly(pair: Pair) -> bool:
    """Whether a pair's Latin is a librarian's romanization, which nobody has in a passport."""
    return pair.convention == "scholarly"


@dataclass
class TrainingData:
    """Every corpus, less the benchmark's names."""

    folder: Path
    excluded: Excluded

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
        return [pair for pair in self._split[0] if sounds_alike(pair.latin, pair.arabic)]

    @property
    def dev(self) -> list[Pair]:
        """Pairs whose Latin name is in no training example."""
        return self._split[1]

    @cached_property
    def _unseen(self) -> frozenset[str]:
        return self.excluded.latin | {search_key(pair.latin) for pair in self.dev}

    def is_free(self, latin: str) -> bool:
        """Whether a name is neither a test name nor a dev name."""
        return search_key(latin) not in self._unseen

    @cached_property
    def pronunciations(self) -> Pronunciations:
        return {word: sounds for word, sounds in aligned_pronunciations().items() if self.is_free(word)}

    @cached_property
    def unpaired(self) -> list[str]:
        """The Latin names that have no Arabic spelling in the corpora."""
        paired = {pair.latin for pair in self.pairs}
        names = latin_names(self.folder, self.excluded)
        return [name for name in names if name not in paired and len(name) <= LONGEST_TEXT and self.is_free(name)]

    @cached_property
    def native(self) -> set[str]:
        """The Latin names borne mostly by people whose own script is Arabic. No house style changes those."""
        balance: Counter[str] = Counter()
        for pair in self.pairs:
            at_home = pair.corpus == ARAB_PEOPLE or is_scholarly(pair)
            balance[pair.latin] += pair.count if at_home else -pair.count
        return {latin for latin, lead in balance.items() if lead >= 0}


class WikidataOnly(TrainingData):
    """Merhav and Ash's Arabic training split and CMUdict alone, for a figure that compares with theirs."""

    def _read(self, split: str) -> list[Pair]:
        rows = read_pairs(self.folder / WIKIDATA / f"wd_arabic_{split}")
        return [Pair(latin, arabic, count, WIKIDATA) for latin, arabic, count in rows]

    @cached_property
    def _split(self) -> tuple[list[Pair], list[Pair]]:
        return self._read("64"), self._read("16")

    @cached_property
    def _unseen(self) -> frozenset[str]:
        return frozenset(search_key(pair.latin) for pair in self.dev + self._read("20"))
