"""Gold or silver pairs as files, with their variants and provenance."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import REVIEWER_HEADING, STATUS_HEADING, VARIANT_SEPARATOR
from naqhara.engine.formats.write.markup import escaped
from naqhara.engine.formats.write.new_tables import DELIMITER_OF, write_text, write_xlsx

CORPUS_SUFFIXES = (".tsv", ".csv", ".xlsx", ".jsonl", ".tmx", ".xml")
_PROVENANCE = ("kind", "status", "method", "reviewer", "time", "rank", "model", "countries", "language")
_REMARKS = ("note", "source")
_XML = '<?xml version="1.0" encoding="UTF-8"?>'


class GoldEntry(NamedTuple):
    """A name and its accepted spellings, the preferred one first. It holds nothing else from anybody's row."""

    name: str
    spellings: tuple[str, ...]
    kind: str
    """`part` or `name`, and in a glossary also `ambiguous part`."""
    status: str
    method: str
    reviewer: str
    time: str
    rank: int
    model: str
    countries: str = ""
    """The ISO codes, joined by spaces, of the bearers for whom it was decided."""
    language: str = ""
    note: str = ""
    source: str = ""
    """These two are a glossary's alone."""

    @property
    def provenance(self) -> dict[str, str | int]:
        """All but the name and its spellings."""
        remarks = {field: text for field in _REMARKS if (text := getattr(self, field))}
        return {field: getattr(self, field) for field in _PROVENANCE} | remarks


class GoldCorpus(NamedTuple):
    """Entries in one direction."""

    entries: Iterable[GoldEntry]
    direction: Direction
    title: str = "gold"
    portion: str = "train"


def write_corpus(path: Path, corpus: GoldCorpus) -> None:
    """Write in the format of the path's extension."""
    suffix = path.suffix.lower()
    if suffix in DELIMITER_OF:
        write_text(path, _table(corpus), DELIMITER_OF[suffix])
    elif suffix == ".xlsx":
        write_xlsx(path, [(corpus.title.capitalize(), _table(corpus))])
    else:
        formats: dict[str, Callable[[GoldCorpus], Iterator[str]]] = {".jsonl": _jsonl, ".tmx": _tmx, ".xml": _news}
        with path.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(f"{line}\n" for line in formats[suffix](corpus))


def _ordered(corpus: GoldCorpus, latin: str, arabic: str) -> tuple[str, str]:
    return (latin, arabic) if corpus.direction == Direction.TO_ARABIC else (arabic, latin)


def _table(corpus: GoldCorpus) -> Iterator[list[str]]:
    """Spelling, status and reviewer stand as in a returned sheet, so that importing reads both alike."""
    rest = [field for field in _PROVENANCE if field not in ("status", "reviewer")]
    rest += _REMARKS if corpus.title == "glossary" else ()
    yield [
        *_ordered(corpus, "Latin", "Arabic"),
        STATUS_HEADING,
        REVIEWER_HEADING,
        "Variants",
        *map(str.capitalize, rest),
    ]
    for entry in corpus.entries:
        preferred, *variants = entry.spellings
        details = (str(getattr(entry, field)) for field in rest)
        yield [entry.name, preferred, entry.status, entry.reviewer, VARIANT_SEPARATOR.join(variants), *details]


def _jsonl(corpus: GoldCorpus) -> Iterator[str]:
    for entry in corpus.entries:
        spellings = {"spelling": entry.spellings[0], "variants": entry.spellings[1:], "to": corpus.direction}
        yield json.dumps({"name": entry.name, **spellings, **entry.provenance}, ensure_ascii=False)


def _tmx(corpus: GoldCorpus) -> Iterator[str]:
    """TMX 1.4, with a unit for each spelling: translation tools read only one target in a unit."""
    source, target = _ordered(corpus, "en", "ar")
    yield f'{_XML}\n<tmx version="1.4">'
    yield (
        f'<header creationtool="Naqhara" creationtoolversion="{version("naqhara")}" segtype="phrase" o-tmf="Naqhara" '
        f'adminlang="en" srclang="{source}" datatype="plaintext"/>\n<body>'
    )
    for entry in corpus.entries:
        stamp = re.sub(r"[-:]", "", entry.time[:19])
        for index, spelling in enumerate(entry.spellings):
            facts = entry.provenance | {"preferred": "no" if index else "yes"}
            yield f'<tu creationdate="{escaped(stamp)}Z" creationid="{escaped(entry.reviewer)}">'
            yield from (f'  <prop type="x-{key}">{escaped(value)}</prop>' for key, value in facts.items())
            for language, text in ((source, entry.name), (target, spelling)):
                yield f'  <tuv xml:lang="{language}"><seg>{escaped(text)}</seg></tuv>'
            yield "</tu>"
    yield "</body>\n</tmx>"


def _news(corpus: GoldCorpus) -> Iterator[str]:
    """The corpus format of the NEWS shared task, with the provenance as further attributes."""
    entries = list(corpus.entries)
    source, target = _ordered(corpus, "English", "Arabic")
    yield (
        f'{_XML}\n<TransliterationCorpus CorpusID="Naqhara-{corpus.title}" SourceLang="{source}" TargetLang="{target}" '
        f'CorpusType="{corpus.portion.capitalize()}" CorpusSize="{len(entries)}" CorpusFormat="UTF8">'
    )
    for number, entry in enumerate(entries, 1):
        facts = " ".join(f'{key.capitalize()}="{escaped(value)}"' for key, value in entry.provenance.items())
        yield f'<Name ID="{number}" {facts}>\n  <SourceName>{escaped(entry.name)}</SourceName>'
        for rank, spelling in enumerate(entry.spellings, 1):
            yield f'  <TargetName ID="{rank}">{escaped(spelling)}</TargetName>'
        yield "</Name>"
    yield "</TransliterationCorpus>"
