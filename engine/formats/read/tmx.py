"""Translation memories in TMX: each translation unit's text in Latin letters and in Arabic, read as a stream."""

import codecs
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO
from xml.parsers import expat

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.limits import LONGEST_LINE
from naqhara.engine.text.scripts import Script, script_of

START = 4000
"""How many of a file's first bytes tell its format."""

_PIECE = 1 << 16
_ROOT = re.compile(r"<(?:\w+:)?tmx[\s>]", re.IGNORECASE)
_DECLARED = re.compile(r"""<\?xml[^>]*encoding\s*=\s*["'](?!utf-?16|unicode|ucs)([\w.-]+)""", re.IGNORECASE)
_CONTROL = re.compile(r"[\x01-\x08\x0b\x0c\x0e-\x1f]|&#x0*(1?[0-9a-fA-F]);|&#0*([12]?[0-9]|3[01]);")
_WORD_HYPHENS = {0x1E: "-", 0x1F: ""}
"""Word's unbreakable and optional hyphens."""
_ARABIC = re.compile(r"ar(?!.*latn).*")
"""Tools write ar-SA, AR-01, ara, arz or Arabic. The text's letters tell it from Armenian."""
_ARABIC_LETTER = re.compile("[\u0621-\u064a\ufb50-\ufefc]")
_ENGLISH = re.compile(r"eng?(?:-.*)?")
_CODES = ("bpt", "ept", "it", "ph", "ut")
"""Elements that hold the formatting codes of the translated file, and no text of the sentence."""
_TEXTS = ("seg", "note", "prop")


@dataclass(frozen=True)
class TranslationUnit:
    """A sentence or term with its translation."""

    number: int
    """From 1, counting the units that lack one of the two languages too."""
    latin_texts: tuple[str, ...]
    """All in one language. A unit seldom has more than one."""
    arabic_texts: tuple[str, ...]
    language: str
    """The code of the Latin side in lower case, such as en-gb."""
    direction: Direction
    """From the unit's source language."""
    notes: tuple[str, ...]
    properties: dict[str, str]
    """Each `prop` by its type, and the unit's own attributes, such as `creationid` and `changedate`."""

    @property
    def latin(self) -> str:
        """The first text in Latin letters."""
        return self.latin_texts[0]

    @property
    def arabic(self) -> str:
        """The first Arabic text."""
        return self.arabic_texts[0]


def start_of(data: bytes) -> str:
    """The ASCII characters with which a file in UTF-8 or UTF-16 begins."""
    return data[:START].replace(b"\0", b"").decode("ascii", "ignore").lstrip()


def is_tmx(data: bytes) -> bool:
    """Whether a file that begins with these bytes is a translation memory."""
    start = start_of(data)
    return start.startswith("<") and bool(_ROOT.search(start))


def read_tmx(title: str, file: IO[bytes]) -> Iterator[TranslationUnit]:
    """The units that have both Arabic and a language in Latin letters: the source language, English, or another."""
    reader = _UnitReader(title)
    try:
        for piece in _pieces(file):
            reader.parser.Parse(piece)
            yield from reader.take()
        reader.parser.Parse("", True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise NaqharaError("{} is damaged ({}).", title, error) from error
    yield from reader.take()


def _pieces(file: IO[bytes]) -> Iterator[str]:
    """A memory's XML, mended of what translation tools write and XML forbids: a false encoding, and control codes."""
    start = file.read(START)
    file.seek(0)
    text = io.TextIOWrapper(file, _encoding(start))
    try:
        rest = text.read(START).lstrip("\ufeff \t\n")
        while more := text.read(_PIECE):
            # A reference such as &#x1E; must not be cut in two.
            rest += more
            cut = len(rest) if (last := rest.rfind("&", -12)) < 0 else last
            yield _CONTROL.sub(_printable, rest[:cut])
            rest = rest[cut:]
        yield _CONTROL.sub(_printable, rest)
    finally:
        text.detach()


def _encoding(start: bytes) -> str:
    if start.startswith(codecs.BOM_UTF16_LE) or start[1:2] == b"\0":
        return "utf-16-le"
    if start.startswith((codecs.BOM_UTF16_BE, b"\0")):
        return "utf-16-be"
    declared = _DECLARED.match(start_of(start))
    return declared[1] if declared and not start.startswith(codecs.BOM_UTF8) else "utf-8"


def _printable(control: re.Match[str]) -> str:
    code = int(control[1], 16) if control[1] else int(control[2]) if control[2] else ord(control[0])
    return _WORD_HYPHENS.get(code, " ")


@dataclass
class _OpenUnit:
    properties: dict[str, str]
    texts: dict[str, list[str]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


class _UnitReader:
    """Gathers units from the parser's events."""

    def __init__(self, title: str) -> None:
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler, self.parser.EndElementHandler = self._start, self._end
        self.parser.CharacterDataHandler = self._characters
        self.parser.EntityDeclHandler = self.parser.SkippedEntityHandler = self._refuse_entity
        self._title, self._count, self._rooted = title, 0, False
        self._source = self._language = self._kind = ""
        self._unit = _OpenUnit({})
        self._done: list[TranslationUnit] = []
        self._text: str | None = None
        self._codes = 0

    def take(self) -> list[TranslationUnit]:
        done, self._done = self._done, []
        return done

    def _refuse_entity(self, name: str, *_: object) -> None:
        raise NaqharaError("{} has an entity of its own, “{}”, which TMX does not allow.", self._title, name)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        name = name.rpartition(":")[2].lower()
        if not self._rooted and name != "tmx":
            raise NaqharaError("{} is not a translation memory in TMX.", self._title)
        self._rooted = True
        if name in _CODES:
            # A placeholder mostly stands for a line break, a tab or a field, between two words.
            self._characters(" " * (name == "ph"))
            self._codes += 1
        elif name in _TEXTS:
            self._text, self._kind = "", attributes.get("type", "")
        elif name == "tuv":
            self._language = _code(attributes.get("xml:lang") or attributes.get("lang", ""))
        elif name == "tu":
            self._unit = _OpenUnit(attributes)
        elif name == "header":
            self._source = attributes.get("srclang", "")

    def _characters(self, text: str) -> None:
        if self._text is not None and not self._codes:
            self._text += text
            if len(self._text) > LONGEST_LINE:
                raise NaqharaError("{} has a line past the limit of {:,} characters.", self._title, LONGEST_LINE)

    def _end(self, name: str) -> None:
        name = name.rpartition(":")[2].lower()
        if name in _CODES:
            self._codes -= 1
        elif name in _TEXTS:
            text, self._text = " ".join((self._text or "").split()), None
            if name == "prop":
                self._unit.properties.setdefault(self._kind, text)
            elif text:
                (self._unit.notes if name == "note" else self._unit.texts.setdefault(self._language, [])).append(text)
        elif name == "tu":
            self._count += 1
            self._close(self._unit)
            self._unit = _OpenUnit({})

    def _close(self, unit: _OpenUnit) -> None:
        source = _code(unit.properties.get("srclang", self._source))
        arabic = [
            code for code, texts in unit.texts.items() if _ARABIC.fullmatch(code) and _ARABIC_LETTER.search(texts[0])
        ]
        latin = [code for code, texts in unit.texts.items() if code not in arabic and _is_mostly_latin(texts[0])]
        if not arabic or not latin:
            return
        if not any(code[:2] == source[:2] for code in unit.texts):
            source = next(iter(unit.texts))
        language = min(latin, key=lambda code: (code[:2] != source[:2], not _ENGLISH.fullmatch(code)))
        self._done.append(
            TranslationUnit(
                self._count,
                tuple(unit.texts[language]),
                tuple(text for code in arabic for text in unit.texts[code]),
                language,
                Direction.TO_LATIN if _ARABIC.fullmatch(source) else Direction.TO_ARABIC,
                tuple(unit.notes),
                unit.properties,
            )
        )


def _code(language: str) -> str:
    return language.strip().lower().replace("_", "-")


def _is_mostly_latin(text: str) -> bool:
    """An English sentence may quote a Greek or an Arabic word."""
    if (script := script_of(text)) != Script.MIXED:
        return script == Script.LATIN
    scripts = [script for word in text.split() if (script := script_of(word)) != Script.NONE]
    return 2 * scripts.count(Script.LATIN) > len(scripts)
