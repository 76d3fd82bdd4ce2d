"""A glossary's way in and out: an office's tables, translation memories and earlier projects, and gold's formats."""

import io
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.files import atomic_write
from naqhara.engine.formats.name_list import read_bytes
from naqhara.engine.formats.read.corpora import corpus_pairs
from naqhara.engine.formats.read.tmx import is_tmx, read_tmx, start_of
from naqhara.engine.formats.rows import Status
from naqhara.engine.formats.write.gold import CORPUS_SUFFIXES, GoldCorpus, GoldEntry, write_corpus
from naqhara.engine.formats.write.sheets import require_suffix
from naqhara.engine.glossary import editing, entries, flow, office_tables
from naqhara.engine.glossary.editing import Added
from naqhara.engine.glossary.entries import Entry
from naqhara.engine.glossary.handle import Glossary, is_glossary
from naqhara.engine.glossary.office_tables import Record
from naqhara.engine.languages.table import language_key
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import merging
from naqhara.engine.project.handle import Project
from naqhara.engine.project.sheets.approved_column import aligned, is_an_answer
from naqhara.engine.project.types import How
from naqhara.engine.text.cleaning import without_marks
from naqhara.engine.text.correspondences import UNLIKE, misfits
from naqhara.engine.text.countries import country_code
from naqhara.engine.text.keys import loose_key
from naqhara.engine.text.parts import split_name
from naqhara.engine.text.scripts import direction_from, script_of

_SQLITE = b"SQLite format 3\0"
_UNAPPROVED = {status.value for status in Status} - {Status.CONFIRMED, Status.CONFLICT}
_MOST_PARTS = 8
_AMBIGUOUS = "ambiguous part"
_SENTENCE = re.compile(r"[!?؟:]|\w{4}\.$")


class ExportCounts(NamedTuple):
    entries: int
    direction: Direction
    others: int
    """The names that are spelt into the other script, and were left out."""


def add_file(
    glossary: Glossary, source: Path | str, direction: Direction | None = None, progress: Progress = unwatched
) -> Added:
    """Add a project's confirmed parts, another glossary, or the pairs of a table, TMX or gold file.

    `direction` says which way pairs are meant, where the file's own order should not.
    """
    if not _is_database(source):
        found, unfit = read_entries(source, direction, progress)
        return editing.add(glossary, found, progress)._replace(unfit=unfit)
    with Project.open(source, read_only=True) as project:
        if project.path.samefile(glossary.path):
            raise NaqharaError("{} is the glossary itself.", project.path.name)
        if not is_glossary(project.path):
            return flow.add_project(glossary, project, progress)
    before = set(entries.disputed_names(glossary))
    report = merging.merge(glossary, Path(source), progress=progress)
    return Added(report.decisions, disputes=tuple(key for key, _ in set(entries.disputed_names(glossary)) - before))


def read_entries(
    source: Path | str, direction: Direction | None = None, progress: Progress = unwatched
) -> tuple[list[Entry], int]:
    """A file's entries, with the parts that its full names teach, and the number of its lines that gave none."""
    title, data = read_bytes(source)
    named: defaultdict[object, list[Entry]] = defaultdict(list)
    unfit, side, has_sentences = 0, "", False
    for number, record in enumerate(_records(title, data, direction)):
        if not number % entries.BATCH:
            progress(0, 0)
        has_sentences = has_sentences or _is_prose(_latin_and_arabic(record)[0])
        entry = _entry(record, title)
        entry = entry and editing.keyed(entry)
        if entry is None or (entry.is_full_name and _is_prose(_latin_and_arabic(entry)[0])):
            unfit += 1
        else:
            # The sides of a dispute stay apart. In our TMX, a side's variants follow it in units of their own.
            if not (is_variant := record.facts.get("preferred") == "no"):
                side = entry.spellings[0] if record.facts.get("status") == Status.CONFLICT else ""
            same = named[entry.direction, entry.key, entry.tags, side]
            if is_variant and same:
                same[-1] = same[-1]._replace(spellings=tuple(dict.fromkeys(same[-1].spellings + entry.spellings)))
            else:
                same.append(entry)
    kept = list(named.values())
    if has_sentences and is_tmx(data):
        # Among sentences stand headings and terms. Price is السعر there, and must not become so on a visa.
        kept = [list(filter(_is_spelt_by_sound, same)) for same in kept]
        unfit += sum(map(len, named.values())) - sum(map(len, kept))
    if not (found := [_as_variants(same) for same in kept if same]):
        raise office_tables.no_pairs(title)
    return [*found, *_parts_taught(found)], unfit


def export(
    glossary: Glossary, target: Path, direction: Direction | None = None, progress: Progress = unwatched
) -> ExportCounts:
    """Write the entries of one direction, by default the commoner, in the format of the target's extension."""
    require_suffix(target, CORPUS_SUFFIXES)
    names = entries.names(glossary)
    counts = Counter(way for _, way in names)
    direction = direction or max(Direction, key=counts.__getitem__)
    names, written = [each for each in names if each[1] is direction], 0

    def lines() -> Iterator[GoldEntry]:
        nonlocal written
        for done, found in enumerate(entries.entries_of(glossary, names)):
            if not done % entries.BATCH:
                progress(done, len(names))
            for group in entries.merged(found):
                written += 1
                yield _gold_entry(entries.as_one(group))

    with atomic_write(target, [glossary.path]) as draft:
        write_corpus(draft, GoldCorpus(lines(), direction, "glossary"))
    return ExportCounts(written, direction, counts.total() - len(names))


def unused_beside(path: Path, label: str) -> Path:
    """A path like this one, with a label in its name, at which there is no file."""
    labels = (f"{label}-{number}" if number > 1 else label for number in count(1))
    return next(each for text in labels if not (each := path.with_suffix(f".{text}{path.suffix}")).exists())


def move(glossary: Glossary, target: Path, progress: Progress = unwatched) -> None:
    """Move a glossary, and close it. If there is one at `target`, the two are merged there."""
    if not target.exists():
        glossary.copy_to(target)
    elif target.samefile(glossary.path):
        return
    else:
        with Glossary.at(target, glossary.reviewer) as other:
            merging.merge(other, glossary.path, progress=progress)
    glossary.close()
    glossary.path.unlink()


def _is_database(source: Path | str) -> bool:
    with suppress(OSError):
        if str(source) != "-" and Path(source).is_file():
            with Path(source).open("rb") as file:
                return file.read(len(_SQLITE)) == _SQLITE
    return False


def _records(title: str, data: bytes, direction: Direction | None) -> Iterator[Record]:
    if is_tmx(data):
        for unit in read_tmx(title, io.BytesIO(data)):
            facts = {name.removeprefix("x-"): text for name, text in unit.properties.items()}
            facts = {
                "reviewer": facts.get("changeid") or facts.get("creationid", ""),
                "note": "; ".join(unit.notes),
            } | facts
            yield from office_tables.oriented(unit.latin_texts, unit.arabic_texts, facts, unit.direction, direction)
    elif (pairs := corpus_pairs(title, data)) is not None:
        lines = filter(bytes.strip, io.BytesIO(data)) if start_of(data).startswith("{") else None
        for name, spellings in pairs:
            said = json.loads(next(lines)) if lines else {}
            facts = {field: text for field, text in said.items() if isinstance(text, str)}
            yield Record(name, spellings, direction_from(script_of(name)), facts)
    else:
        yield from office_tables.records(title, data, direction)


def _entry(record: Record, title: str) -> Entry | None:
    facts = record.facts
    spellings = tuple(text for text in record.spellings if is_an_answer(text, record.direction))
    # In a returned sheet, a row in conflict shows one side's spelling. A glossary's export lists every side.
    is_dispute = facts.get("status") == Status.CONFLICT and "source" not in facts
    if is_dispute or facts.get("status", "").casefold() in _UNAPPROVED or spellings[:1] != tuple(record.spellings[:1]):
        return None
    said = (facts.get("reviewer", ""), facts.get("note", ""), facts.get("source") or title)
    ambiguous = 1 if facts.get("kind") == _AMBIGUOUS else None
    return Entry(record.name, spellings, record.direction, _tags(facts), *said, ambiguous=ambiguous)


def _tags(facts: Mapping[str, str]) -> tuple[str, ...]:
    """A country that is not known leaves the entry for anyone."""
    cell, language = facts.get("countries", ""), ""
    codes = [country_code(cell)] if country_code(cell) else list(map(country_code, re.split(r"\s*[,;|،/]\s*", cell)))
    codes = codes if any(codes) else list(map(country_code, cell.split())) if cell.isupper() else []
    with suppress(NaqharaError):
        language = language_key(facts["language"]) if facts.get("language") else ""
    if any(codes):
        return tuple(sorted({f"{code}/" for code in codes if code}))
    return (f"/{language}",) if language and "kind" in facts else ()


def _latin_and_arabic(pair: Record | Entry) -> tuple[str, str]:
    spelling = "".join(pair.spellings[:1])
    return (pair.name, spelling) if pair.direction is Direction.TO_ARABIC else (spelling, pair.name)


def _is_prose(latin: str) -> bool:
    """A translation memory holds sentences too, and a term base holds terms that end in lower case."""
    words = latin.split()
    is_term = any(word.islower() for word in words[1:]) and not (words[-1][0].isupper() or latin.islower())
    return len(words) > _MOST_PARTS or is_term or bool(_SENTENCE.search(latin))


def _is_spelt_by_sound(entry: Entry) -> bool:
    """One word must fit exactly, since a short translation may nearly do so by chance: May and مايو."""
    latin, arabic = _latin_and_arabic(entry)
    return misfits(latin, without_marks(arabic)) < (UNLIKE if entry.is_full_name else 1)


def _as_variants(same: list[Entry]) -> Entry:
    """A name that a file lists again gives more spellings. If they are other names, each of its rows needs a look."""
    if len(same) == 1:
        return same[0]
    spellings = tuple(dict.fromkeys(text for entry in same for text in entry.spellings))
    ambiguous = 1 if len({loose_key(entry.spellings[0]) for entry in same}) > 1 else same[0].ambiguous
    note = "; ".join(dict.fromkeys(entry.note for entry in same if entry.note))
    return same[0]._replace(spellings=spellings, note=note, ambiguous=ambiguous)


def _parts_taught(found: Iterable[Entry]) -> Iterator[Entry]:
    """The parts that align with certainty in full names, unless the file lists them by themselves."""
    listed = {(entry.direction, entry.key) for entry in found}
    taught: defaultdict[object, list[Entry]] = defaultdict(list)
    for entry in (each for each in found if each.is_full_name):
        parts = split_name(entry.name, entry.direction).parts
        pieces = aligned([part.key for part in parts], entry.spellings[0], entry.direction)
        for part, piece in zip(parts, pieces, strict=True):
            if piece and (entry.direction, part.key) not in listed:
                lesson = entry._replace(name=part.text, key=part.key, spellings=(piece,), note="", is_full_name=False)
                taught[entry.direction, part.key, entry.tags].append(lesson)
    for same in taught.values():
        counts = Counter(entry.spellings for entry in same)
        yield _as_variants(sorted(same, key=lambda entry: -counts[entry.spellings]))


def _gold_entry(entry: Entry) -> GoldEntry:
    languages = {tag.split("/")[1] for tag in entry.tags if "/" in tag}
    return GoldEntry(
        entry.name, entry.spellings, "name" if entry.is_full_name else _AMBIGUOUS if entry.ambiguous else "part",
        Status.CONFLICT if entry.disputed else Status.CONFIRMED, How.CONFIRMED if entry.follows else How.IMPORTED,
        entry.reviewer, entry.time, 0, "", " ".join(entry.countries),
        entry.language or ("".join(languages) if len(languages) == 1 else ""), entry.note, entry.source,
    )  # fmt: skip
