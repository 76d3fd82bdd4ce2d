"""How many names are read exactly from Word files, PDFs and scans, and how many misreadings are marked."""

import json
import random
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from rapidfuzz.distance import Levenshtein

from naqhara.engine.cli.console import print_table
from naqhara.engine.errors import NaqharaError
from naqhara.engine.evaluation.splits import is_dev_person, is_held_out_person
from naqhara.engine.formats.detect.guessing import guess
from naqhara.engine.formats.documents.reading import read_document
from naqhara.engine.formats.layout import Choices
from naqhara.engine.formats.name_list import as_guessed
from naqhara.engine.lab.corpora.held_out import held_out_people
from naqhara.engine.lab.corpora.unseen import Excluded
from naqhara.engine.lab.fitting.lexicon import compile_lexicon
from naqhara.engine.lab.harness.printed_lists import Design, print_to_pdf, scans, write_docx
from naqhara.engine.lab.options import bench_option, corpora_option
from naqhara.engine.lexicon.lexicon import Lexicon, shipped_lexicon
from naqhara.engine.text.arabic.restoration import Restorer, is_standard
from naqhara.engine.text.scripts import Script, direction_from, script_of

_NAMES = 45
_STAFF = {"serial": 14, "name": 70, "country": 35, "id": 40}
DOCUMENTS = {
    "dev": [
        (Design(_STAFF, shade="D9D9D9"), "Noto Naskh Arabic"),
        (Design(_STAFF, rules="none", points=14, padding=0), "Amiri"),
        (Design({"serial": 12, "name": 30, "country": 30}, shade="1F3864", indic=True), "DejaVu Sans"),
        (Design({"name": 30, "country": 30, "id": 35}, rules="none", centred=True), "KacstOne"),
        (Design({}, across=2, numbered=True, points=16), "Lateef"),
        (Design({}, points=13), "Noto Naskh Arabic"),
        (Design({"serial": 14, "name": 65}, across=2, padding=0), "Amiri"),
        (Design({"serial": 14, "name": 55, "other": 65, "notes": 30}, rules="across", points=14), "Nazli"),
        (Design(_STAFF, arabic=False, points=11), "Liberation Serif"),
        (Design({}, arabic=False, across=3, points=10), "DejaVu Sans"),
    ],
    "test": [
        (Design({"serial": 12, "id": 32, "name": 62, "country": 30, "notes": 30}, shade="BDD7EE"), "Noto Sans Arabic"),
        (Design({"serial": 12, "name": 34, "id": 34}, centred=True, indic=True, points=16), "Scheherazade"),
        (Design({"id": 36, "name": 66, "country": 34}, rules="none", points=14), "KacstBook"),
        (Design({"serial": 14, "name": 30, "country": 32}, rules="none", points=13, padding=3), "FreeSerif"),
        (Design({"serial": 16, "name": 80, "other": 85, "country": 45}, landscape=True, points=14), "KacstOffice"),
        (Design({"serial": 14, "name": 72, "id": 40}, rules="down", shade="2F5496", points=11), "Noto Kufi Arabic"),
        (Design({}, across=3, points=14), "Scheherazade"),
        (Design({}, numbered=True, indic=True), "Noto Sans Arabic"),
        (Design({"serial": 12, "name": 52, "country": 22}, across=2, points=14), "FreeSerif"),
        (Design({"name": 70, "country": 40, "notes": 40}, rules="across", points=15), "Harmattan"),
        (Design({"serial": 14, "name": 38, "country": 35, "id": 30}, arabic=False, rules="across"), "Carlito"),
        (Design({}, arabic=False, across=2, numbered=True, points=11), "Liberation Sans"),
    ],
}
"""The reader was tuned on the first set alone. The two share no font, layout or person."""


@click.command()
@corpora_option
@bench_option
@click.option("--split", type=click.Choice(list(DOCUMENTS)), default="test", help="The fonts, layouts and people.")
@click.option("--keep", type=click.Path(file_okay=False, path_type=Path), help="Make the documents here, once.")
@click.option("--each", is_flag=True, help="A row for each document.")
def command(corpora: Path, bench: Path, split: str, keep: Path | None, each: bool) -> None:
    """Read lists of held-out people from Word files, text PDFs and 200 dpi scans."""
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    with ExitStack() as stack:
        folder = (keep or Path(stack.enter_context(TemporaryDirectory()))) / split
        if not (folder / "names.json").exists():
            make_documents(folder, corpora, split)
        # The shipped lexicon knows the held-out people.
        if not (compiled := folder.parent / "lexicon.zip").exists():
            compiled.write_bytes(compile_lexicon(corpora, Excluded.read(bench), is_held_out_person))
        lexicon = Lexicon(compiled.read_bytes(), shipped_lexicon().everyday)
        for stem, truth in json.loads((folder / "names.json").read_bytes()).items():
            script = script_of(truth[0]).capitalize()
            for kind, suffix in {"Word": "docx", "text PDF": "pdf", "scan": "tif"}.items():
                totals[f"{kind}, {stem if each else script}"] += score(folder / f"{stem}.{suffix}", truth, lexicon)
    print_table([{"documents": label, **_figures(counts)} for label, counts in sorted(totals.items())])


def make_documents(folder: Path, corpora: Path, split: str) -> None:
    """Write each list as a Word file, a PDF and a TIFF scan, and the names that they hold."""
    folder.mkdir(parents=True, exist_ok=True)
    people, truths = _people(corpora, split == "dev"), {}
    for number, (design, font) in enumerate(DOCUMENTS[split], 1):
        names = [next(people) for _ in range(_NAMES)]
        write_docx(folder / f"{number:02} {font}.docx", design, font, names)
        truths[f"{number:02} {font}"] = [name[design.arabic] for name in names]
    print_to_pdf([folder / f"{stem}.docx" for stem in truths])
    for seed, stem in enumerate(truths):
        pdf, font = folder / f"{stem}.pdf", stem[3:]
        if font.replace(" ", "").encode() not in pdf.read_bytes():
            raise NaqharaError("The font {} is not installed.", font)
        first, *rest = scans(pdf, seed)
        first.save(folder / f"{stem}.tif", save_all=True, append_images=rest, compression="tiff_lzw")
    (folder / "names.json").write_text(json.dumps(truths))


def _people(corpora: Path, dev: bool) -> Iterator[tuple[str, str]]:
    restorer = Restorer(shipped_lexicon().arabic_names)
    people = [person for person in held_out_people(corpora, aligned=False) if is_dev_person(person.arabic) == dev]
    random.Random(0).shuffle(people)
    for person in people:
        plain = person.latin.replace("-", "").replace(" ", "").isalpha() and script_of(person.latin) == Script.LATIN
        if plain and " " in person.arabic and " " in person.latin and is_standard(person.arabic):
            yield person.latin, restorer.restore(person.latin, person.arabic, folded=True, arab=True)


def score(path: Path, truth: list[str], lexicon: Lexicon) -> Counter[str]:
    """Read a document as a user would, and count. A name that is lost counts as a misreading that was not marked."""
    started = time.process_time()
    try:
        document = read_document(path.name, path.read_bytes(), lexicon=lexicon)
        choices = Choices(direction=direction_from(script_of(truth[0])))
        listed = as_guessed(path.name, b"", guess(path.name, document.to_bytes(), choices))
        rows = [row for row in listed.rows() if row.name]
    except NaqharaError:
        return Counter(names=len(truth))
    counts = Counter(names=len(truth), pages=document.pages or 1, ms=round(1000 * (time.process_time() - started)))
    unread = Counter(truth) - Counter(row.name for row in rows)
    counts["exact"] = len(truth) - unread.total()
    for row in rows:
        if row.name in truth:
            counts["queried"] += row.doubtful
        elif unread and Levenshtein.normalized_distance(row.name, meant := _nearest(row.name, unread)) < 0.7:
            unread -= Counter([meant])
            counts["marked"] += row.doubtful
        else:
            counts["extra"] += 1
    return counts


def _nearest(name: str, names: Counter[str]) -> str:
    return min(names, key=lambda other: Levenshtein.normalized_distance(name, other))


def _figures(counts: Counter[str]) -> dict[str, object]:
    misread = counts["names"] - counts["exact"]
    return {
        "names": counts["names"],
        "exact": counts["exact"] / counts["names"],
        "misread": misread,
        "of those, doubtful": counts["marked"] / misread if misread else "",
        "right but doubtful": counts["queried"] / max(counts["exact"], 1),
        "extra rows": counts["extra"],
        "processor seconds a page": counts["ms"] / 1000 / max(counts["pages"], 1),
    }
