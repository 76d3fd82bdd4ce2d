"""The pairs of names and spellings in a TMX, NEWS XML or JSON Lines file, such as exported gold."""

import io
import json
import re
from collections.abc import Iterator
from xml.etree import ElementTree

from naqhara.engine.errors import NaqharaError

Pairs = Iterator[tuple[str, list[str]]]

_XML = re.compile(r"<(?:tmx|TransliterationCorpus)[\s>]")
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_START = 4000


def corpus_pairs(title: str, data: bytes) -> Pairs | None:
    """Each entry's name and spellings, or None if the file is in none of these formats."""
    start = data[:_START].replace(b"\0", b"").decode("ascii", "ignore").lstrip()
    if start.startswith("<") and _XML.search(start):
        return _xml_pairs(title, data)
    return _json_pairs(title, data) if re.match(r'\{\s*"', start) else None


def _xml_pairs(title: str, data: bytes) -> Pairs:
    source, parents = "", []
    try:
        for event, element in ElementTree.iterparse(io.BytesIO(data), ("start", "end")):
            if event == "start":
                parents.append(element)
                continue
            parents.pop()
            if element.tag == "header":
                source = element.get("srclang", "")
            elif element.tag == "tu":
                yield from _unit(element, element.get("srclang", source))
            elif element.tag == "Name":
                spellings = [(target.text or "").strip() for target in element.iterfind("TargetName")]
                yield element.findtext("SourceName", "").strip(), spellings
            if element.tag in ("tu", "Name"):
                parents[-1].clear()
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise NaqharaError("{} is damaged ({}).", title, error) from error


def _unit(unit: ElementTree.Element, source: str) -> Pairs:
    """A unit may have more languages than its source and Arabic, and formatting codes within its text."""
    texts: dict[str, list[str]] = {}
    for variant in unit.iterfind("tuv"):
        for segment in variant.iterfind("seg"):
            inner = (("".join(each.itertext()) if each.tag == "hi" else "") + (each.tail or "") for each in segment)
            language = variant.get(_LANGUAGE) or variant.get("lang", "")
            texts.setdefault(language[:2].lower(), []).append("".join([segment.text or "", *inner]).strip())
    names = texts.pop(source[:2].lower() if source[:2].lower() in texts else next(iter(texts), ""), [])
    for name in names:
        yield name, texts.get("ar") or texts.get("en") or next(iter(texts.values()), [])


def _json_pairs(title: str, data: bytes) -> Pairs:
    for number, line in enumerate(io.BytesIO(data), 1):
        if line.strip():
            try:
                entry = json.loads(line)
                name, *spellings = map(str.strip, [entry["name"], entry["spelling"], *entry.get("variants", ())])
            except (ValueError, KeyError, TypeError, RecursionError) as error:
                raise NaqharaError("Line {:,} of {} is not a name with its spelling.", number, title) from error
            yield name, spellings
