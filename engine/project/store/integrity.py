"""The integrity check of a project file: its pages, and the values that SQLite cannot check."""

import json
from collections.abc import Iterable
from dataclasses import fields
from datetime import datetime

from sqlite_utils import Database

from naqhara.engine.candidates import Direction, Source
from naqhara.engine.formats.rows import Status
from naqhara.engine.project.store.resolution import ASKED
from naqhara.engine.project.types import How
from naqhara.engine.text.style import Style


def _none_of(words: Iterable[str]) -> str:
    return f"NOT IN ({', '.join(repr(str(word)) for word in words)})"


_BAD_DIRECTION = f"direction {_none_of(Direction)}"
_BAD_PINS = "(pins != '' AND NOT json_valid(pins))"
_BAD_STATUS = f"status {_none_of(status.name for status in Status)}"
_BAD_STATE = f"{_BAD_DIRECTION} OR {_BAD_PINS} OR {_BAD_STATUS}"
_HELD = "'[' || replace(trim(rows.parts || ' ' || cut), ' ', ',') || ']'"
_FAULTS = (
    f"parts WHERE {_BAD_STATE} OR NOT json_valid(coalesce(candidates, '[]')) OR examples GLOB '*[^0-9 ]*'",
    f"parts, json_each(candidates) WHERE coalesce(json_extract(value, '$[2]'), '') {_none_of(Source)}",
    "parts WHERE glossary != '' AND NOT json_valid(glossary)",
    f"own WHERE {_BAD_STATE}",
    f"decisions WHERE {_BAD_DIRECTION} OR {_BAD_PINS} OR how {_none_of(How)} OR step NOT IN (SELECT id FROM steps)",
    f"decisions WHERE kind {_none_of(('part', 'row', 'group', *ASKED))}",
    f"questions WHERE {_BAD_DIRECTION} OR {_BAD_STATUS} OR kind {_none_of(ASKED)}",
    "questions WHERE NOT (json_valid(offers) AND json_valid(cells))",
    "other_lists WHERE list NOT IN (SELECT id FROM lists) OR NOT json_valid(headings)",
    "other_rows WHERE list NOT IN (SELECT id FROM other_lists) OR NOT json_valid(cells)",
    "reversals WHERE turn < 1",
    "steps WHERE id NOT IN (SELECT step FROM decisions UNION SELECT step FROM versions)",
    "versions WHERE list NOT IN (SELECT id FROM lists)",
    "parts p WHERE item NOT IN (SELECT id FROM parts o WHERE o.key = p.key AND o.direction = p.direction)",
    "parts WHERE bearers GLOB '*[ ,]*' OR (bearers != '?' AND bearers NOT GLOB '*/*/*')",
    f"lists l WHERE {_BAD_DIRECTION} OR size != (SELECT count(*) FROM rows WHERE id - l.first BETWEEN 0 AND size - 1)",
    f"rows WHERE parts || cut GLOB '*[^0-9 ]*' OR NOT json_valid({_HELD})",
    f"rows, json_each({_HELD}) WHERE value NOT IN (SELECT id FROM parts)",
    "rows WHERE list NOT IN (SELECT id FROM lists)",
    "cuttings WHERE list NOT IN (SELECT id FROM lists)",
    "settings WHERE NOT json_valid(value)",
)
_TIMES = """SELECT time FROM steps UNION SELECT time FROM reversals UNION SELECT imported FROM lists
    UNION SELECT imported FROM other_lists"""


def is_sound(db: Database) -> bool:
    """Whether the file passes every check. This reads all of it."""
    if db.conn.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        return False
    if any(db.conn.execute(f"SELECT 1 FROM {fault} LIMIT 1").fetchone() for fault in (*_mistyped(db), *_FAULTS)):
        return False
    try:
        for (time,) in db.conn.execute(_TIMES):
            datetime.fromisoformat(time)
    except ValueError:
        return False
    saved = db.conn.execute("SELECT name, value FROM settings WHERE name IN ('style', 'former styles')")
    styles = [each for name, value in saved for each in ([json.loads(value)] if name == "style" else json.loads(value))]
    return all(set(style) <= {field.name for field in fields(Style)} for style in styles)


def _mistyped(db: Database) -> Iterable[str]:
    """SQLite lets any column hold a value of any type. A source's path is bytes, since not every path is text."""
    for table in db.tables:
        types = {each.name: ("null", each.type.lower()) for each in table.columns if each.type and each.name != "path"}
        if tests := [f"typeof({column}) {_none_of(allowed)}" for column, allowed in types.items()]:
            yield f"{table.name} WHERE {' OR '.join(tests)}"
