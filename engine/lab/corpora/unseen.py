"""The held-out names that the benchmarks share: deriving them from the corpora, and keeping them out of training."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from naqhara.engine.errors import NaqharaError
from naqhara.engine.lab.corpora import readers
from naqhara.engine.lab.corpora.bearers import people_by_country
from naqhara.engine.languages.table import ARABIC, ENGLISH, LANGUAGES
from naqhara.engine.text.keys import fold, loose_key, search_key
from naqhara.engine.text.scripts import Script, script_of
from naqhara.engine.vowels.buckwalter import from_buckwalter

Rows = list[tuple[str, ...]]


def unseen_rows(bench: Path, name: Literal["latin", "arabic", "by-country"]) -> Rows:
    """Names that no shipped model or lexicon learned from, each with its one reference, and by country its country."""
    if not (path := bench / f"unseen-{name}.tsv").is_file():
        raise NaqharaError("{} is missing: give the folder of held-out names with --bench.", path)
    return [tuple(line.split("\t")) for line in readers.lines(path) if line]


def unseen_pairs(bench: Path, script: Literal["latin", "arabic"]) -> list[tuple[str, str]]:
    """The held-out names in one script, each with its one reference."""
    return [(name, spelling) for name, spelling, *_ in unseen_rows(bench, script)]


def derive_unseen(folder: Path) -> dict[str, Rows]:
    """The three files, by name. They are the names of Merhav and Ash's test split that have Arabic nowhere else."""
    latin, arabic = _found_elsewhere(folder)
    tested = readers.read_pairs(folder / "wikidata-2018" / "wd_arabic_20")
    names = [row[:2] for row in tested if row[2] == 1 and row[0].isalpha() and search_key(row[0]) not in latin]
    uses = Counter(loose_key(spelling) for _, spelling, _ in tested)
    arabic |= {key for key, count in uses.items() if count > 1}
    countries: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for keys, country, _ in people_by_country(folder):
        for key in keys:
            countries[key][country] += 1
    homes = {name: countries[name].most_common(1)[0][0] for name, _ in names if name in countries}
    familiar = {*LANGUAGES[ENGLISH].home.split(), *LANGUAGES[ARABIC].home.split(), ""}
    return {
        "unseen-latin.tsv": list(names),
        "unseen-by-country.tsv": [(*pair, homes[pair[0]]) for pair in names if homes.get(pair[0], "") not in familiar],
        "unseen-arabic.tsv": [(spelling, name) for name, spelling in names if loose_key(spelling) not in arabic],
    }


def _found_elsewhere(folder: Path) -> tuple[set[str], set[str]]:
    """The keys of the Latin and the Arabic words that are paired anywhere but in the test split."""
    pairs = [row[:2] for split in (64, 16) for row in readers.read_pairs(folder / f"wikidata-2018/wd_arabic_{split}")]
    pairs += [row[:2] for row in readers.wikipedia(folder)]
    pairs += [(latin, arabic) for arabic, latin, _ in readers.camel_alalc(folder)]
    pairs += [(row["GLOSS"], from_buckwalter(row["LEMMA"])) for row in readers.camel_morph(folder)]
    pairs += [(person.latin, person.arabic) for person in readers.people(folder) + readers.units(folder)]
    for cluster in readers.rigour_clusters(folder):
        if forms := [form for form in cluster if "\u0600" <= form[:1] <= "\u06ff"]:
            pairs += [(form, "") for form in cluster if script_of(form) is Script.LATIN] + [
                ("", form) for form in forms
            ]
    latin = {search_key(word) for text, _ in pairs for word in (text, *fold(text).split())}
    return latin, {loose_key(word) for _, text in pairs for word in (text, *text.split())}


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
