"""The tables of a project file, and the migrations that make them.

A released migration never changes, not even its spacing: a file is opened only if its schema is the one made here.
docs/project-file.md says what each table holds.
"""

from collections.abc import Sequence
from contextlib import closing

from sqlite_utils import Database, Migrations

APPLICATION_ID = int.from_bytes(b"NAQH")

PROPOSAL = "proposal, proposal_key, confidence, source, model, candidates"
"""The columns of `parts` that cache its candidates."""

migrations = Migrations("naqhara")

# What the log says of a part or a row. `decision_log.States` alone writes these columns.
_STATE = """status TEXT NOT NULL DEFAULT 'UNREVIEWED', spellings TEXT NOT NULL DEFAULT '',
    spellings_key TEXT NOT NULL DEFAULT '', head INTEGER NOT NULL DEFAULT 0, reviewer TEXT NOT NULL DEFAULT '',
    pins TEXT NOT NULL DEFAULT '', ambiguous INTEGER, skipped INTEGER NOT NULL DEFAULT 0,
    flagged INTEGER NOT NULL DEFAULT 0, note TEXT NOT NULL DEFAULT '', latest INTEGER NOT NULL DEFAULT 0,
    follows TEXT NOT NULL DEFAULT '', revision INTEGER NOT NULL DEFAULT 0"""

_FIRST = f"""
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE lists (id INTEGER PRIMARY KEY AUTOINCREMENT, uid TEXT NOT NULL, title TEXT NOT NULL,
    direction TEXT NOT NULL, first INTEGER NOT NULL, size INTEGER NOT NULL, imported TEXT NOT NULL,
    headings TEXT NOT NULL);
CREATE TABLE sources (list INTEGER PRIMARY KEY, path TEXT, layout TEXT NOT NULL, data BLOB NOT NULL);
CREATE TABLE erased_lists (uid TEXT PRIMARY KEY);
CREATE TABLE rows (id INTEGER PRIMARY KEY AUTOINCREMENT, list INTEGER NOT NULL, parts TEXT NOT NULL,
    flags TEXT NOT NULL, country TEXT NOT NULL, uid TEXT NOT NULL, number INTEGER NOT NULL, name TEXT NOT NULL,
    name_key TEXT NOT NULL, identity TEXT NOT NULL, doubt INTEGER NOT NULL DEFAULT 0);
CREATE INDEX rows_by_uid ON rows (uid);
CREATE INDEX rows_in_doubt ON rows (doubt) WHERE doubt > 0;
CREATE TABLE parts (id INTEGER PRIMARY KEY AUTOINCREMENT, direction TEXT NOT NULL, key TEXT NOT NULL,
    name TEXT NOT NULL, name_key TEXT NOT NULL, skeleton TEXT NOT NULL, known_ambiguous INTEGER NOT NULL,
    rows INTEGER NOT NULL DEFAULT 0, rows_elsewhere INTEGER NOT NULL DEFAULT 0, assigned INTEGER NOT NULL DEFAULT 1,
    country TEXT NOT NULL DEFAULT '', examples TEXT NOT NULL DEFAULT '', {_STATE},
    proposal TEXT, proposal_key TEXT, confidence REAL, source TEXT, model TEXT, candidates TEXT,
    UNIQUE (key, direction));
CREATE INDEX parts_by_revision ON parts (revision) WHERE revision > 0;
CREATE INDEX parts_in_conflict ON parts (key) WHERE status = 'CONFLICT';
CREATE INDEX parts_to_propose ON parts (direction, rows DESC) WHERE candidates IS NULL AND status = 'UNREVIEWED';
CREATE TABLE own (direction TEXT NOT NULL, key TEXT NOT NULL, name TEXT NOT NULL, {_STATE}, UNIQUE (key, direction));
CREATE INDEX own_by_revision ON own (revision);
CREATE INDEX own_that_follow ON own (follows) WHERE follows != '';
CREATE INDEX own_in_conflict ON own (key) WHERE status = 'CONFLICT';
CREATE TABLE steps (id INTEGER PRIMARY KEY, uid TEXT NOT NULL UNIQUE, label TEXT NOT NULL, reviewer TEXT NOT NULL,
    time TEXT NOT NULL, local INTEGER NOT NULL, undone INTEGER NOT NULL DEFAULT 0,
    redoable INTEGER NOT NULL DEFAULT 0);
CREATE INDEX steps_to_undo ON steps (id) WHERE local AND NOT undone;
CREATE INDEX steps_to_redo ON steps (id) WHERE redoable;
CREATE TABLE reversals (step INTEGER NOT NULL REFERENCES steps, turn INTEGER NOT NULL, reviewer TEXT NOT NULL,
    time TEXT NOT NULL, PRIMARY KEY (step, turn, reviewer, time));
CREATE TABLE decisions (id INTEGER PRIMARY KEY AUTOINCREMENT, uid TEXT NOT NULL,
    step INTEGER NOT NULL REFERENCES steps, kind TEXT NOT NULL, direction TEXT NOT NULL, key TEXT NOT NULL,
    name TEXT NOT NULL, list TEXT NOT NULL, action TEXT NOT NULL, spellings TEXT NOT NULL, how TEXT NOT NULL,
    reviewer TEXT NOT NULL, rank INTEGER NOT NULL, model TEXT NOT NULL, offered TEXT NOT NULL, pins TEXT NOT NULL,
    note TEXT NOT NULL, ambiguous INTEGER, copied INTEGER NOT NULL, follows TEXT NOT NULL,
    supersedes TEXT NOT NULL, UNIQUE (key, uid));
CREATE INDEX decisions_by_step ON decisions (step);
CREATE INDEX decisions_that_regroup ON decisions (rank, uid) WHERE kind = 'group';
CREATE TABLE models (id INTEGER PRIMARY KEY, uid TEXT NOT NULL, direction TEXT NOT NULL, parent INTEGER,
    adopted INTEGER NOT NULL, time TEXT NOT NULL, report TEXT NOT NULL, weights BLOB NOT NULL)
"""

_MORE_STATE = (
    "offered TEXT NOT NULL DEFAULT ''",
    "language TEXT NOT NULL DEFAULT ''",
    "alone INTEGER NOT NULL DEFAULT 0",
    "objection TEXT NOT NULL DEFAULT ''",
)
_CARRIED = f"""id, direction, key, name, name_key, skeleton, known_ambiguous, rows, rows_elsewhere, assigned, examples,
    status, spellings, latest, {PROPOSAL}"""

_SECOND = f"""
CREATE TABLE old_parts AS SELECT * FROM parts;
DROP TABLE parts;
CREATE TABLE parts (id INTEGER PRIMARY KEY AUTOINCREMENT, direction TEXT NOT NULL, key TEXT NOT NULL,
    bearers TEXT NOT NULL, name TEXT NOT NULL, name_key TEXT NOT NULL, skeleton TEXT NOT NULL,
    known_ambiguous INTEGER NOT NULL, rows INTEGER NOT NULL DEFAULT 0, rows_elsewhere INTEGER NOT NULL DEFAULT 0,
    assigned INTEGER NOT NULL DEFAULT 1, examples TEXT NOT NULL DEFAULT '', item INTEGER NOT NULL DEFAULT 0,
    queued INTEGER NOT NULL DEFAULT 0, precedent TEXT NOT NULL DEFAULT '', {_STATE}, {", ".join(_MORE_STATE)},
    proposal TEXT, proposal_key TEXT, confidence REAL, source TEXT, model TEXT, candidates TEXT,
    UNIQUE (key, direction, bearers));
INSERT INTO parts (bearers, item, {_CARRIED}) SELECT '?', id, {_CARRIED} FROM old_parts;
DROP TABLE old_parts;
ALTER TABLE parts ADD COLUMN glossary TEXT NOT NULL DEFAULT '';
CREATE INDEX parts_by_revision ON parts (revision) WHERE revision > 0;
CREATE INDEX parts_in_conflict ON parts (key) WHERE status = 'CONFLICT';
CREATE INDEX parts_to_propose ON parts (direction, rows + rows_elsewhere DESC)
    WHERE candidates IS NULL AND status IN ('UNREVIEWED', 'ASSEMBLED');
{"".join(f"ALTER TABLE own ADD COLUMN {column};" for column in _MORE_STATE)}
ALTER TABLE own ADD COLUMN corrected TEXT NOT NULL DEFAULT '';
ALTER TABLE own ADD COLUMN checked INTEGER;
ALTER TABLE lists ADD COLUMN sheet TEXT NOT NULL DEFAULT '';
ALTER TABLE rows ADD COLUMN cut TEXT NOT NULL DEFAULT '';
ALTER TABLE rows ADD COLUMN look INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rows ADD COLUMN sex TEXT NOT NULL DEFAULT '';
ALTER TABLE rows ADD COLUMN cell TEXT;
ALTER TABLE rows ADD COLUMN unclear INTEGER NOT NULL DEFAULT 0;
CREATE INDEX rows_to_look_at ON rows (id, look, unclear) WHERE look OR unclear;
CREATE INDEX rows_corrected ON rows (uid) WHERE cell IS NOT NULL;
CREATE TABLE cuttings (list INTEGER NOT NULL, row TEXT NOT NULL, picture BLOB NOT NULL, UNIQUE (row, list));
ALTER TABLE decisions ADD COLUMN bearers TEXT NOT NULL DEFAULT '';
ALTER TABLE decisions ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE decisions ADD COLUMN alone INTEGER NOT NULL DEFAULT 0;
ALTER TABLE decisions ADD COLUMN corrected TEXT NOT NULL DEFAULT '';
ALTER TABLE decisions ADD COLUMN note_erased INTEGER NOT NULL DEFAULT 0;
CREATE TABLE versions (step INTEGER PRIMARY KEY REFERENCES steps, list INTEGER NOT NULL, title TEXT NOT NULL,
    sheet TEXT NOT NULL, imported TEXT NOT NULL, headings TEXT NOT NULL, path TEXT, layout TEXT NOT NULL,
    data BLOB NOT NULL, rows BLOB NOT NULL);
CREATE TABLE exports (id INTEGER PRIMARY KEY, list TEXT NOT NULL, name TEXT NOT NULL, digest TEXT NOT NULL,
    seen INTEGER NOT NULL, cells BLOB NOT NULL);
CREATE TABLE questions (id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, key TEXT NOT NULL,
    bearers TEXT NOT NULL, list INTEGER NOT NULL, direction TEXT NOT NULL, name TEXT NOT NULL, place INTEGER NOT NULL,
    rows INTEGER NOT NULL, evidence TEXT NOT NULL, first TEXT NOT NULL, offers TEXT NOT NULL,
    confidence REAL NOT NULL, doubts TEXT NOT NULL, cells TEXT NOT NULL, status TEXT NOT NULL DEFAULT 'UNREVIEWED',
    spellings TEXT NOT NULL DEFAULT '', reviewer TEXT NOT NULL DEFAULT '', skipped INTEGER NOT NULL DEFAULT 0,
    flagged INTEGER NOT NULL DEFAULT 0, note TEXT NOT NULL DEFAULT '', latest INTEGER NOT NULL DEFAULT 0,
    UNIQUE (key, kind, bearers, list));
CREATE INDEX questions_in_conflict ON questions (key) WHERE status = 'CONFLICT';
CREATE TABLE other_lists (id INTEGER PRIMARY KEY, uid TEXT NOT NULL, list INTEGER NOT NULL, mark TEXT NOT NULL,
    title TEXT NOT NULL, size INTEGER NOT NULL, imported TEXT NOT NULL, headings TEXT NOT NULL, path TEXT,
    digest TEXT NOT NULL, method TEXT NOT NULL, threshold REAL NOT NULL, compared TEXT NOT NULL);
CREATE TABLE other_rows (list INTEGER NOT NULL, uid TEXT NOT NULL, number INTEGER NOT NULL, name TEXT NOT NULL,
    identity TEXT NOT NULL, cells TEXT NOT NULL, UNIQUE (list, uid))
"""


# sqlite-utils would make this table itself, but may word it differently from one version to the next.
_MIGRATIONS_TABLE = (
    'CREATE TABLE IF NOT EXISTS "_sqlite_migrations" (\n   "id" INTEGER PRIMARY KEY,\n   "migration_set" TEXT,\n'
    '   "name" TEXT,\n   "applied_at" TEXT\n)',
    'CREATE UNIQUE INDEX IF NOT EXISTS "idx__sqlite_migrations_migration_set_name"\n'
    '    ON "_sqlite_migrations" ("migration_set", "name")',
)
_STATISTICS = {"CREATE TABLE sqlite_stat1(tbl,idx,stat)", "CREATE TABLE sqlite_stat4(tbl,idx,neq,nlt,ndlt,sample)"}
"""What a database browser's ANALYZE adds."""


@migrations()
def first_release(db: Database) -> None:
    _run(db, _FIRST)


@migrations()
def bearers(db: Database) -> None:
    _run(db, _SECOND)


def known() -> list[str]:
    """The names of this version's migrations, in order."""
    with closing(Database(memory=True, execute_plugins=False)) as db:
        return [migration.name for migration in migrations.pending(db)]


def migrate(db: Database) -> None:
    """Bring a database, perhaps an empty one, up to date."""
    _apply(db)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {len(known())}")


def blank() -> bytes:
    """The file of a project with nothing in it."""
    with closing(Database(memory=True, execute_plugins=False)) as db:
        migrate(db)
        return db.conn.serialize()


def is_ours(db: Database, version: int) -> bool:
    """Whether it has just what the first `version` migrations make: no trigger, view or expression of anyone's."""
    with closing(Database(memory=True, execute_plugins=False)) as model:
        _apply(model, known()[version:])
        return _definitions(db) == _definitions(model)


def _run(db: Database, script: str) -> None:
    for statement in script.split(";"):
        db.execute(" ".join(statement.split()))


def _apply(db: Database, stop_before: Sequence[str] = ()) -> None:
    for statement in _MIGRATIONS_TABLE:
        db.execute(statement)
    migrations.apply(db, stop_before=stop_before)


def _definitions(db: Database) -> set[str | None]:
    return {sql for (sql,) in db.conn.execute("SELECT sql FROM sqlite_master")} - _STATISTICS
