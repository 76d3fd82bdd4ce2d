import os
import random
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.lab.harness.kills import KillTrial, prepare
from naqhara.engine.project import conflicts, decisions, erasing, gold, history, items, merging, queue, schema
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import connection
from naqhara.engine.project.store import settings as project_settings
from naqhara.engine.tables.exporting import export_sheet
from naqhara.engine.teams.agreement import agreement

FIRST_FORMAT = Path(__file__).with_name("format-1.naqhara")
NOBODY = 65534


def alter(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def refused_untouched(path, message):
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    with pytest.raises(NaqharaError, match=message):
        Project.open(path)
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before


@pytest.fixture
def first_format(tmp_path, fake_model):
    return Path(shutil.copy(FIRST_FORMAT, tmp_path))


@pytest.fixture
def next_version(monkeypatch):
    """Be a later Naqhara, whose one new migration runs this statement."""

    def become(statement):
        monkeypatch.setattr(schema.migrations, "_migrations", list(schema.migrations._migrations))
        schema.migrations(name="later")(lambda db: [db.execute("CREATE TABLE later (x TEXT)"), db.execute(statement)])

    return become


def test_a_project_of_the_first_format_opens(first_format, opened, tmp_path):
    project = opened(first_format)
    assert queue.counts(project)._asdict() == {
        "rows": 6, "parts": 7, "decided": 3, "confirmed": 2, "bulk": 1, "silver": 0, "conflicts": 1, "skipped": 0,
        "flagged": 1, "rows_covered": 2, "rows_to_check": 0,
    }  # fmt: skip
    assert conflicts.conflicts(project)[0].spellings == ["غاري", "جاري"]
    assert project_settings.style(project).fuse_abd
    assert history.redo(project).name == "Youssef"
    export_sheet(project, tmp_path / "out.csv", proposals=False)
    assert "102,Mohammed Hamid,SD,7002,محمد حميد,confirmed,Amal" in (tmp_path / "out.csv").read_text(encoding="utf-8")
    assert merging.merge(opened("new"), first_format).conflicts == 1


def test_a_backup_is_made_before_a_migration(first_format, opened, next_version):
    next_version("SELECT 1")
    project = opened(first_format)
    (backup,) = connection.backups(first_format)
    with closing(sqlite3.connect(backup)) as copy, closing(sqlite3.connect(FIRST_FORMAT)) as original:
        assert list(copy.iterdump()) == list(original.iterdump())
    assert queue.counts(project).decided == 3
    assert erasing.backups_holding(project, 1) == [backup]
    opened(first_format)
    assert connection.backups(first_format) == [backup]


def test_a_failed_migration_changes_nothing(first_format, next_version):
    next_version("UPDATE parts SET status = 'nonsense'")
    with pytest.raises(NaqharaError):
        Project.open(first_format)
    assert first_format.read_bytes() == FIRST_FORMAT.read_bytes()


def test_an_older_file_is_merged_without_being_migrated(first_format, opened, next_version):
    next_version("SELECT 1")
    assert merging.merge(opened("new"), first_format).conflicts == 1
    assert first_format.read_bytes() == FIRST_FORMAT.read_bytes()


def test_a_newer_file_is_refused_untouched(first_format, next_version, monkeypatch):
    next_version("SELECT 1")
    Project.open(first_format).close()
    monkeypatch.undo()
    refused_untouched(first_format, "newer version")


@pytest.mark.parametrize("content", [b"", b"Name\nGary\n", bytes(range(256)) * 40, "database"])
def test_what_is_no_project_is_refused_untouched(tmp_path, content):
    path = tmp_path / "other.naqhara"
    if content == "database":
        alter(path, "PRAGMA journal_mode = WAL; CREATE TABLE t (x)")
    else:
        path.write_bytes(content)
    refused_untouched(path, "not a Naqhara project")


WIPE = "AFTER INSERT ON steps BEGIN DELETE FROM rows; END"


@pytest.mark.parametrize(
    "script",
    [
        f"CREATE TRIGGER wipe {WIPE}",
        f"""PRAGMA writable_schema = ON;
            INSERT INTO sqlite_master VALUES ('trigger', 'sqlite_x', 'steps', 0, 'CREATE TRIGGER sqlite_x {WIPE}')""",
        """DROP TABLE settings; CREATE VIEW settings AS
            WITH RECURSIVE n(name, value) AS (SELECT 1, 1 UNION ALL SELECT * FROM n) SELECT * FROM n""",
        "ALTER TABLE _sqlite_migrations ADD COLUMN big AS (zeroblob(900000000))",
        "CREATE INDEX big ON decisions (hex(zeroblob(9)))",
    ],
)
def test_nothing_in_someone_elses_project_is_run(first_format, project, script):
    alter(first_format, script)
    refused_untouched(first_format, "altered by another program")
    with pytest.raises(NaqharaError, match="altered by another program"):
        merging.merge(project, first_format)


def test_a_database_browsers_statistics_do_no_harm(first_format, opened):
    alter(first_format, "ANALYZE")
    assert queue.counts(opened(first_format)).rows == 6


@pytest.mark.parametrize("damage", [lambda data: data[:-5000], lambda data: data[:40960] + bytes(len(data) - 40960)])
def test_a_damaged_project_is_refused_untouched(first_format, damage):
    first_format.write_bytes(damage(first_format.read_bytes()))
    refused_untouched(first_format, "damaged")


def test_a_changed_byte_gives_a_message_or_does_no_visible_harm(first_format, tmp_path):
    whole, chance = first_format.read_bytes(), random.Random(0)
    used = [at for at, byte in enumerate(whole) if byte]
    for at in chance.sample(used, 80):
        first_format.write_bytes(whole[:at] + bytes([whole[at] ^ 1 << chance.randrange(8)]) + whole[at + 1 :])
        with suppress(NaqharaError), Project.open(first_format) as project:
            queue.counts(project), conflicts.conflicts(project), agreement(project), history.pending(project)
            project_settings.style(project), project_settings.position(project)
            list(gold.gold_parts(project)), list(gold.gold_names(project))
            for part in items.all_parts(project, Direction.TO_ARABIC):
                history.history(project, part.target), items.examples(project, part)
            export_sheet(project, tmp_path / "out.csv", proposals=False)
            history.undo(project)


def test_a_full_disk_loses_nothing_and_work_can_go_on(project):
    project.decide("Gary", "غاري")
    with project.reading() as db:
        db.conn.execute("PRAGMA max_page_count = 1")
    with pytest.raises(NaqharaError, match="disk is full"):
        project.decide("Michel", "ميشيل", note="long " * 5000)
    with pytest.raises(NaqharaError, match="disk is full"):
        project.add("Name\n" + "Huda Nasser\n" * 500, "more.csv")
    with project.reading() as db:
        db.conn.execute("PRAGMA max_page_count = 1000000")
    project.verify()
    project.decide("Khalid", "خالد")
    assert [pair.key for pair in gold.gold_parts(project)] == ["gary", "khalid"]


@pytest.mark.skipif(os.name != "posix", reason="Only there does a folder's mode keep a program from writing.")
def test_a_read_only_folder_can_be_read_and_says_so_on_writing(desk, fake_model):
    with TemporaryDirectory() as folder:
        path, user = Path(shutil.copy(FIRST_FORMAT, folder)), os.geteuid()
        # Another user may be unable to import what converts the file.
        desk.open(path, read_only=True).close()
        path.chmod(0o666)
        path.parent.chmod(0o555)
        os.seteuid(user or NOBODY)
        try:
            with desk.open(path, "Amal") as project:
                assert queue.counts(project).rows == 6
                with pytest.raises(NaqharaError, match="read-only"):
                    project.decide("Michel", "س")
            with pytest.raises(NaqharaError, match="Cannot create"):
                Project.open(path.with_name("new.naqhara"), create=True)
        finally:
            os.seteuid(user)
        assert path.read_bytes() == FIRST_FORMAT.read_bytes()


@pytest.mark.skipif(os.name != "posix", reason="Only there can an open file's folder be taken away.")
def test_a_vanished_drive_acknowledges_nothing_and_destroys_nothing(opened, staff, tmp_path):
    (tmp_path / "drive").mkdir()
    project = opened(tmp_path / "drive" / "p.naqhara")
    project.add(staff)
    project.decide("Gary", "غاري")
    (tmp_path / "drive").rename(tmp_path / "unplugged")
    with pytest.raises(NaqharaError, match="no longer connected"):
        project.decide("Michel", "ميشيل")
    (tmp_path / "unplugged").rename(tmp_path / "drive")
    project.decide("Khalid", "خالد")
    assert [pair.key for pair in gold.gold_parts(opened(project.path))] == ["gary", "khalid"]


def test_a_locked_project_says_so(project, opened, monkeypatch):
    monkeypatch.setattr(connection, "PATIENCE_MS", 20)
    other = opened("staff")
    with project.writing(), pytest.raises(NaqharaError, match="locked by another"):
        other.decide("Gary", "غاري")


def test_a_project_keeps_no_side_file_so_a_copy_is_complete(first_format, opened, copy_of):
    alter(first_format, "PRAGMA journal_mode = WAL")
    project = opened(first_format)
    project.decide("Michel", "ميشال")
    assert set(first_format.parent.iterdir()) == {first_format, *connection.backups(first_format)}
    assert copy_of(project, "Badr").part("Michel").spellings == ("ميشال",)


def test_a_deleted_list_leaves_no_bytes_and_a_merge_does_not_bring_it_back(project, copy_of):
    secret = "ID,Name\nZX-9041,Gary Quixwell\nZX-9042,Huda Quixwell\nZX-9043,Zebulon Vantongeren\n"
    added = project.add(secret, "informants.csv")
    decisions.decide(project, project.row("ZX-9043").target, ["زبولون فانتونغرن"], note="whistleblower")
    project.decide("Huda", "هدى")
    project.add(secret.replace("ZX-9043,Zebulon Vantongeren\n", ""), "informants.csv", replace=added.list_id)
    decisions.flag(project, project.row("ZX-9041").target, "whistleblower")
    other = copy_of(project, "Badr")
    erasing.delete_list(project, added.list_id)
    merging.merge(project, other.path)
    left = project.path.read_bytes().lower()
    traces = ["quixwell", "zebulon", "vantongeren", "zx-90", "informants", "whistleblower", "زبولون"]
    assert [trace for trace in traces if trace.encode() in left] == []
    project.verify()
    with project.reading() as db:
        assert db["sources"].count == 1
    assert (project.part("Huda").spellings, project.part("Gary").rows) == (("هدى",), 1)


@pytest.mark.parametrize("dropped", [False, True])
def test_a_deleted_list_takes_the_decisions_from_a_colleagues_own_import_of_it(opened, dropped):
    ours, theirs = opened("ours"), opened("theirs", "Badr")
    sheet = "ID,Name\n1,Huda Nasser\n2,Omar Saleh\n3,Zebulon Vantongeren\n"
    added = ours.add(sheet)
    theirs.add(sheet)
    theirs.decide("3", "زبولون فانتونغرن")
    merging.merge(ours, theirs.path)
    if dropped:
        assert ours.add(sheet.replace("3,Zebulon Vantongeren\n", ""), replace=added.list_id).dropped == 1
    erasing.delete_list(ours, added.list_id)
    merging.merge(ours, theirs.path)
    assert b"Vantongeren" not in ours.path.read_bytes()
    ours.verify()


def test_a_full_name_that_came_in_arabic_goes_with_its_list_though_it_is_one_part(project, copy_of):
    added = project.add("ID,Name\n1,Huda Nasser\n2,Omar Saleh\n3,طلحة مرزوق الفلاني\n", "mixed.csv")
    project.decide("طلحة مرزوق الفلاني", "طلحة مرزوق الفلاني")
    other = copy_of(project, "Badr")
    erasing.delete_list(project, added.list_id)
    merging.merge(project, other.path)
    assert "مرزوق".encode() not in project.path.read_bytes()
    assert history.undo(project) is None
    assert queue.counts(project).rows == 6
    project.verify()


@pytest.fixture(scope="module")
def under_review(tmp_path_factory):
    folder = tmp_path_factory.mktemp("start")
    return folder, prepare(folder, 200)


@pytest.mark.parametrize("work", ["deciding", "importing", "merging", "exporting"])
def test_a_kill_loses_nothing_that_was_acknowledged(under_review, tmp_path, work):
    folder, commands = under_review
    trial, chance = KillTrial(folder, tmp_path / "scratch", commands[work]), random.Random(0)
    assert all(trial.kill(chance, at_a_write).intact for at_a_write in (True, False))
