"""The pairs of names and spellings in a TMX, NEWS XML or JSON Lines file, such as exported gold."""

import io
import json
import re
from collections.abc import Iterator
from xml.etree import ElementTree

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.read.tmx import is_tmx, read_tmx, start_of

Pairs = Iterator[tuple[str, list[str]]]

_NEWS = re.compile(r"<TransliterationCorpus[\s>]")


def corpus_pairs(title: str, data: bytes) -> Pairs | None:
    """Each entry's name and spellings, or None if the file is in none of these formats."""
    if is_tmx(data):
        return _tmx_pairs(title, data)
    start = start_of(data)
    if start.startswith("<") and _NEWS.search(start):
        return _news_pairs(title, data)
    return _json_pairs(title, data) if re.match(r'\{\s*"', start) else None


def _tmx_pairs(title: str, data: bytes) -> Pairs:
    for unit in read_tmx(title, io.BytesIO(data)):
        sides = unit.latin_texts, unit.arabic_texts
        names, spellings = sides if unit.direction == Direction.TO_ARABIC else sides[::-1]
        yield from ((name, list(spellings)) for name in names)


def _news_pairs(title: str, data: bytes) -> Pairs:
    parents = []
    try:
        for event, element in ElementTree.iterparse(io.BytesIO(data), ("start", "end")):
            if event == "start":
                parents.append(element)
                continue
            parents.pop()
            if element.tag == "Name":
                spellings = [(target.text or "").strip() for target in element.iterfind("TargetName")]
                yield element.findtext("SourceName", "").strip(), spellings
                parents[-1].clear()
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise NaqharaError("{} is damaged ({}).", title, error) from error


def _json_pairs(title: str, data: bytes) -> Pairs:
    for number, line in enumerate(io.BytesIO(data), 1):
        if line.strip():
            try:
                entry = json.loads(line)
                name, *spellings = map(str.strip, [entry["name"], entry["spelling"], *entry.get("variants", ())])
            except (ValueError, KeyError, TypeError, RecursionError) as error:
                raise NaqharaError("Line {:,} of {} is not a name with its spelling.", number, title) from error
            yield name, spellings
