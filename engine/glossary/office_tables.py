"""Reading an office's own table of approved spellings, with any variants, notes, sources and nationalities."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.detect.guessing import Guess, guess
from naqhara.engine.formats.detect.headings import NAMING, PIECES, Role
from naqhara.engine.formats.detect.samples import Column, cell_of, columns_of, find_header, share
from naqhara.engine.formats.formulas import unguarded
from naqhara.engine.formats.garbling import refuse_garbled_name
from naqhara.engine.formats.layout import Choices
from naqhara.engine.formats.read.delimited import DELIMITERS
from naqhara.engine.formats.rows import NOTE_HEADING, STATUS_HEADING, VARIANT_SEPARATOR, Status
from naqhara.engine.formats.variants import variants_in
from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.text.arabic.visual_order import list_looks_visual
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.keys import fold
from naqhara.engine.text.parts import split_name
from naqhara.engine.text.scripts import Script, script_of

_WORDS = {
    "note": "note notes comment comments remark remarks remarque remarques ملاحظة ملاحظات الملاحظة الملاحظات تعليق",
    "source": "source sources authority مصدر المصدر المصادر",
    "variants": "variant variants alternative alternatives alternate alternates also variantes بديل بدائل البدائل",
    "reviewer": "approver المراجع اعتمده",
    "countries": "countries",
    "language": "language اللغة",
    "kind": "kind",
}
_FIELDS = {word: field for field, words in _WORDS.items() for word in fold(words).split()}
_REFERENCES = fold("reference references مرجع المرجع").split()
"""These head sources only by themselves: a visa reference is somebody's number."""
_APPROVING = set(
    fold(
        "approved confirmed accepted preferred admitted correct final official standard checked reviewed verified ok "
        "yes y true oui approuvé validé معتمد معتمدة المعتمد المعتمدة مقبول صحيح الصحيح الصحيحة نعم"
    ).split()
)
_REFUSING = set(
    fold(
        "not wrong incorrect avoid rejected deprecated forbidden old former previous misspelling misspellings "
        "غير خطأ الخطأ خاطئ الخاطئ الخاطئة مرفوض المرفوض القديم السابق"
    ).split()
)
_ROLES = {
    Role.NATIONALITY: "countries",
    Role.COUNTRY: "countries",
    Role.VARIANTS: "variants",
    Role.REVIEWER: "reviewer",
    Role.STATUS: "status",
}
_NO_NAMES = (Role.ID, Role.SERIAL, Role.SEX, Role.PERSONAL, Role.STATUS)
_COMMA = re.compile("[,،]")
_SEPARATORS = str.maketrans(dict.fromkeys(",;/،؛\n", VARIANT_SEPARATOR))


class Record(NamedTuple):
    """A line of a file: a name, its spellings, and what else is said of it, by the fields of gold's formats."""

    name: str
    spellings: Sequence[str]
    direction: Direction
    facts: Mapping[str, str]


def oriented(
    latin: Sequence[str], arabic: Sequence[str], facts: Mapping[str, str], given: Direction, wanted: Direction | None
) -> Iterator[Record]:
    """A pair in the `wanted` direction, or else in the `given` one. Several names share their spellings.

    Offices put either script first, so a pair that starts in Arabic spells Latin names too, unless we exported it. The
    reverse would be a guess, since many Latin spellings stand for one Arabic name.
    """
    directions = {wanted} if wanted else {given} if "kind" in facts else {given, Direction.TO_ARABIC}
    for direction in sorted(directions):
        names, spellings = (latin, arabic) if direction is Direction.TO_ARABIC else (arabic, latin)
        yield from (Record(name, spellings, direction, facts) for name in names or [""])


def records(title: str, data: bytes, direction: Direction | None) -> Iterator[Record]:
    """The pairs of a table. Its columns are told by their headings and their scripts."""
    choices = Choices(header_row=0, columns=("$A",), visual=False)
    found = guess(title, data, choices)
    found.refuse_if_unchecked(title)
    if len(found.columns) == 1 and not found.layout.sheet:
        # A list of names may have one column with commas in it, but a table of pairs cannot.
        delimiter = max(DELIMITERS, key="".join(found.columns[0].cells).count)
        found = guess(title, data, replace(choices, delimiter=delimiter))
    header_row = _header_row(found)
    columns = columns_of(found.sample, header_row)
    fields = {column.index: field for column in columns if (field := _field(column))}
    latin, arabic = (_name_columns(title, columns, fields, script) for script in (Script.LATIN, Script.ARABIC))
    if list_looks_visual(" ".join(cell for each in arabic for cell in each.filled), shipped_lexicon().written_like):
        raise NaqharaError("The Arabic in {} looks reversed, as text copied from a PDF often is.", title)
    for column in (*latin, *arabic):
        fields.pop(column.index, None)
    if not header_row:
        fields |= {
            each.index: "variants" for each in columns if each.index > arabic[0].index and each.script is Script.ARABIC
        }
    given = Direction.TO_ARABIC if latin[0].index < arabic[0].index else Direction.TO_LATIN
    if _is_a_staff_sheet(columns, latin):
        fields = {index: field for index, field in fields.items() if field != "note"}
    for number, row in enumerate(found.grid.cells(), 1):
        if number > header_row and row != found.sample.get(header_row) and "".join(row).strip():
            names = [clean(" ".join(cell_of(row, each.index) for each in side)) for side in (latin, arabic)]
            refuse_garbled_name(title, number, " ".join(names), found.layout.encoding)
            facts: dict[str, str] = {}
            for index, field in fields.items():
                cells = filter(None, (facts.get(field), unguarded(cell_of(row, index))))
                facts[field] = (VARIANT_SEPARATOR if field == "variants" else "; ").join(cells)
            if "verdict" in facts and not _approves(verdict := facts["verdict"]):
                facts["status"] = Status.CONFLICT if verdict == Status.CONFLICT else Status.UNREVIEWED
            others = [clean(text) for text in facts.get("variants", "").translate(_SEPARATORS).split(VARIANT_SEPARATOR)]
            sides = [
                [*_listed_in(name, other), *(text for text in others if script_of(text) is script)] if name else []
                for name, other, script in zip(names, _first_of(names), (Script.LATIN, Script.ARABIC), strict=True)
            ]
            yield from oriented(sides[0], sides[1], facts, given, direction)


def no_pairs(title: str) -> NaqharaError:
    return NaqharaError("{} has no approved pairs. It needs names in one script beside spellings in the other.", title)


def _is_a_staff_sheet(columns: Sequence[Column], names: Sequence[Column]) -> bool:
    """Whether its rows are people, so that its notes are about them and not about spellings."""
    is_personal = any(each.role in (Role.ID, Role.PERSONAL) or each.heading == NOTE_HEADING for each in columns)
    return is_personal and (len(names) > 1 or names[0].holds_several_parts)


def _listed_in(cell: str, other: str) -> list[str]:
    """In the Arabic of one part, a comma parts variants too. Elsewhere it may follow a family name."""
    if script_of(other) is Script.LATIN and _COMMA.search(cell) and "," not in other:
        parts = split_name(other, Direction.TO_ARABIC).parts
        if len(parts) == 1:
            return variants_in(_COMMA.sub(VARIANT_SEPARATOR, cell), other)
    return variants_in(cell, other)


def _approves(text: str) -> bool:
    words = fold(text).split()
    return _REFUSING.isdisjoint(words) and not _APPROVING.isdisjoint(words)


def _first_of(names: Sequence[str]) -> list[str]:
    """For each side of a pair, the first of the other side's variants."""
    return [name.replace("/", VARIANT_SEPARATOR).partition(VARIANT_SEPARATOR)[0].strip() for name in reversed(names)]


def _header_row(found: Guess) -> int:
    """Headings that are not known show by being in one script, above pairs of two."""
    (number, first), *rest = found.sample.items()
    both = {Script.LATIN, Script.ARABIC}
    stands_out = rest and not both <= set(map(script_of, first)) and all(first[:2]) and len(first) > 1
    return find_header(found.sample) or (number if stands_out else 0)


def _field(column: Column) -> str:
    """What a column says of each pair, if anything."""
    words = fold(column.heading).split()
    if column.heading.startswith(STATUS_HEADING):
        return "status"
    if not _REFUSING.isdisjoint(words):
        return "refused"
    if _holds_verdicts(column):
        return "verdict"
    if "by" in words and _approves(column.heading):
        return "reviewer"
    if " ".join(words) in _REFERENCES:
        return "source"
    unheaded = "countries" if not words and column.holds_countries else ""
    return _ROLES.get(column.role) or next((_FIELDS[word] for word in words if word in _FIELDS), unheaded)


def _holds_verdicts(column: Column) -> bool:
    """Whether it says which pairs are approved. Status may head who is on leave, and Approved the spellings."""
    words = fold(column.heading).split()
    approving = share(map(_approves, column.filled))
    return approving > 0 if column.role is Role.STATUS else bool(words and set(words) <= _APPROVING and approving > 0.2)


def _name_columns(title: str, columns: Sequence[Column], fields: Mapping[int, str], script: Script) -> list[Column]:
    """The column of names in a script, or its given and family columns. One headed Source serves if no other does."""
    lettered = [each for each in columns if each.filled and each.script is script and each.role not in _NO_NAMES]
    lettered = [each for each in lettered if each.holds_words or each.role in NAMING]
    free = [each for each in lettered if each.index not in fields and each.role is not Role.OTHER]
    free = free or [each for each in lettered if fields.get(each.index) in (None, "source")]
    if not free:
        raise no_pairs(title)
    # In a returned sheet, the spellings stand just before our status column.
    ours = [
        each
        for each in free
        if columns[each.index + 1 :][:1] and columns[each.index + 1].heading.startswith(STATUS_HEADING)
    ]
    pieces = sorted((each for each in free if each.role in PIECES), key=lambda each: each.role.value)
    wholes = [each for each in free if each.role in (*NAMING, Role.PERSON) and each not in pieces]
    wholes = [each for each in free if _approves(each.heading) and each not in pieces] or wholes
    return ours or wholes[:1] or pieces or free[:1]
