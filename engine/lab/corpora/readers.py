"""Each corpus as its file holds it."""

import csv
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from naqhara.engine.errors import NaqharaError
from naqhara.engine.text.cleaning import clean


class Person(NamedTuple):
    """A row of the romanizer's tables. Its Arabic is folded: it has no أ إ آ ة ى."""

    arabic: str
    latin: str
    language: str
    country: str
    count: int  # type: ignore[assignment]
    source: str


def existing(path: Path) -> Path:
    """The path of a corpus file, which has to be there."""
    if not path.is_file():
        raise NaqharaError("{} is missing. `naqhara-cli corpus get` fetches the public corpora.", path)
    return path


def lines(path: Path) -> Iterator[str]:
    """The lines of a corpus file."""
    try:
        with existing(path).open(encoding="utf-8-sig") as file:
            yield from (line.rstrip("\n") for line in file)
    except UnicodeDecodeError:
        raise NaqharaError("{} is not UTF-8 text.", path) from None


def read_pairs(path: Path) -> list[tuple[str, str, int]]:
    """The source, target and count of each row of a tab-separated file. A missing count is one.

    If every target has a space after each letter, as in Merhav and Ash's files, the spaces go.
    """
    rows = []
    for number, line in enumerate(lines(path), 1):
        if not line.strip() or line.startswith("#"):
            continue
        source, target, count, *_ = [*line.split("\t"), "", ""]
        if "\t" not in line:
            raise NaqharaError("Line {} of {} does not have two columns separated by a tab.", number, path)
        rows.append((source, target, int(count) if count.isdecimal() else 1))
    if all(len(letter) <= 1 for _, target, _ in rows for letter in target.split(" ")):
        rows = [(source, target.replace(" ", ""), count) for source, target, count in rows]
    cleaned = ((clean(source), clean(target), count) for source, target, count in rows)
    return [row for row in cleaned if row[0] and row[1]]


def wikidata(folder: Path, script: str) -> list[tuple[str, str, int]]:
    """Merhav and Ash's three splits together: Latin, the other script, count."""
    return [row for split in (64, 16, 20) for row in read_pairs(folder / "wikidata-2018" / f"wd_{script}_{split}")]


def wikipedia(folder: Path) -> list[tuple[str, str, int]]:
    """Rosca and Breuel's three splits together: Latin, Arabic, count."""
    paths = [folder / "wikipedia-2016" / f"ar2en-{split}.txt" for split in ("train", "eval", "test")]
    return [(latin, arabic, count) for path in paths for arabic, latin, count in read_pairs(path)]


def camel_morph(folder: Path) -> list[dict[str, str]]:
    """The proper nouns of Camel Morph, by column name."""
    return list(csv.DictReader(lines(folder / "camel-morph" / "MSA-Noun-Prop-LEX.csv")))


def camel_alalc(folder: Path) -> list[tuple[str, str, int]]:
    """Catalogue words: Arabic, ALA-LC, count."""
    rows = (line.split("\t") for line in lines(folder / "camel-alalc" / "size1.0.tsv"))
    return [(clean(row[0]), clean(row[1]), int(row[2])) for row in rows if len(row) == 3 and row[2].isdecimal()]


def rigour_clusters(folder: Path) -> list[list[str]]:
    """The spellings of each name, in all scripts. They are not cleaned, so Persian ones still show their letters."""
    return [line.rpartition(" => ")[0].split(", ") for line in lines(folder / "rigour" / "person_names.txt")]


def people(folder: Path) -> list[Person]:
    """The romanizer's full names."""
    return _romanizer(folder, "full_names")


def units(folder: Path) -> list[Person]:
    """The romanizer's own division of names into parts."""
    return _romanizer(folder, "units")


def _romanizer(folder: Path, table: str) -> list[Person]:
    address = existing(folder / "romanizer" / "names.sqlite3").resolve().as_uri()
    with closing(sqlite3.connect(f"{address}?immutable=1", uri=True)) as database:
        rows = database.execute(f"select arabic_key, latin, latin_lang, country, count, source from {table}")
        return list(map(Person._make, rows))
