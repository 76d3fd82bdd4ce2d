"""The held-out names that the benchmarks share."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from naqhara.engine.errors import NaqharaError
from naqhara.engine.lab.corpora.readers import read_pairs
from naqhara.engine.text.keys import loose_key, search_key


def unseen_pairs(bench: Path, script: Literal["latin", "arabic"]) -> list[tuple[str, str]]:
    """Names in `script` that no shipped model or lexicon learned from, each with its one reference."""
    if not (path := bench / f"unseen-{script}.tsv").is_file():
        raise NaqharaError("{} is missing: give the folder of held-out names with --bench.", path)
    return [row[:2] for row in read_pairs(path)]


@dataclass(frozen=True)
class Excluded:
    """The benchmark's names, from which nothing that ships may learn."""

    latin: frozenset[str] = frozenset()
    arabic: frozenset[str] = frozenset()

    @classmethod
    def read(cls, bench: Path) -> Self:
        """The names of `unseen-latin.tsv` and `unseen-arabic.tsv` in a folder."""
        return cls(
            frozenset(search_key(latin) for latin, _ in unseen_pairs(bench, "latin")),
            frozenset(loose_key(arabic) for arabic, _ in unseen_pairs(bench, "arabic")),
        )

    def has_latin(self, text: str) -> bool:
        """Whether this is one of the names, whatever its case, accents and spacing."""
        return search_key(text) in self.latin

    def has_arabic(self, text: str) -> bool:
        """Whether this is one of the spellings, whatever its hamza, final letter and spacing."""
        return loose_key(text) in self.arabic
