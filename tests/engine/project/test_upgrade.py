"""Projects, shares and sheets that Naqhara 0.1.0 wrote. The people are made up."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.project import conflicts, gold, history, merging, models, queue
from naqhara.engine.project.importing import import_list
from naqhara.engine.project.store import settings, upgrade
from naqhara.engine.project.types import Selection
from naqhara.engine.review import pages
from naqhara.engine.tables.exporting import export_sheet
from naqhara.engine.tables.lists import read_list
from naqhara.engine.text.parts import SplitName, part_of

FILES = Path(__file__).with_name("format-1")
CONFIRMED = ["701", "702", "704", "705", "706", "710", "715"]


@pytest.fixture
def old(tmp_path, fake_model):
    return shutil.copytree(FILES, tmp_path / "old")


@pytest.fixture
def project(old, opened):
    return opened(old / "people.naqhara")


def having(project, status):
    return [row.identity for row in project.rows() if row.status == status]


def log(path):
    with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as db:
        return set(db.execute("SELECT uid, key, action, spellings, reviewer, note, supersedes FROM decisions"))


def test_every_decision_note_conflict_join_and_model_is_kept(project):
    assert log(FILES / "people.naqhara") <= log(project.path)
    assert (project.part("Mohammed").note, project.row("710").note) == ("as in the passport", "seen in person")
    assert (project.part("Silva").flagged, project.part("Silva").note) == (True, "ask the consulate")
    assert [each.spellings for each in conflicts.conflicts(project)] == [["غاري", "جاري"]]
    assert project.row("706").spelling == "ماريان غارسيا"
    assert models.adopted(project, Direction.TO_LATIN) == b"weights"
    assert settings.position(project) == project.part("Huda").target
    assert (history.redo(project).name, project.part("Huda").spellings) == ("Huda", ("هدا",))
    project.verify()


def test_rows_that_were_rightly_confirmed_still_are_and_the_others_need_a_look(project):
    assert having(project, "confirmed") == CONFIRMED
    assert {"703", "708"} <= set(having(project, "needs a look"))
    portuguese = project.part("Jorge", "PT")
    assert (portuguese.status, portuguese.spellings) == ("needs a look", ("خورخي",))
    assert queue.part_ids(project, Selection(statuses=frozenset({portuguese.status})))[0] == portuguese.id
    assert "null" not in {pair.key for pair in gold.gold_parts(project)}
    assert [pair.countries for pair in gold.gold_parts(project) if pair.key == "jorge"] == [["ES"]]
    project.propose()
    (line,) = pages.lines(project, pages.PageUnit.PARTS, [portuguese.id])
    assert [each.text for each in line.candidates[:2]] == ["جورجي", "خورخي"]
    pages.confirm(project, pages.PageUnit.PARTS, [line])
    assert [project.part("Jorge", each).spellings for each in ("ES", "PT")] == [("خورخي",), ("جورجي",)]


def test_what_it_confirms_is_settled_once(project, fake_model):
    fake_model["jorge"] = {"": "خورخي"}
    merging.merge(project, FILES / "people.naqhara")
    project.add("ID,Name,Nationality\n1,Jorge Garcia,ES\n2,Jorge Garcia,AR\n", "later.csv")
    assert [row.status for row in project.rows()] == ["confirmed", "unreviewed"]
    assert project.part("Jorge", "PT").status == "needs a look"


def test_a_finished_row_that_is_now_cut_otherwise_keeps_its_parts_or_needs_a_look(old, opened, monkeypatch):
    today = {"Mohammed Garcia": ["Mohammed Garcia"], "Jorge Lopez": ["Lopez", "Jorge"]}
    split_name = upgrade.split_name
    monkeypatch.setattr(
        upgrade,
        "split_name",
        lambda name, to: SplitName(tuple(map(part_of, today[name]))) if name in today else split_name(name, to),
    )
    project = opened(old / "people.naqhara")
    assert project.row("715")[8:10] == ("محمد غارسيا", "confirmed")
    assert (project.row("702").status, project.row("702").flags) == ("needs a look", ("recut",))


@pytest.mark.parametrize("continued", [False, True])
def test_a_share_still_merges_even_if_its_reviewer_went_on_in_the_new_format(project, old, opened, continued):
    share = old / "people-Badr.naqhara"
    if continued:
        theirs = opened(share, "")
        assert queue.counts(theirs)[1:3] == (7, 3)
        theirs.decide("Nasser", "ناصر")
    assert merging.merge(project, share) == (4 + continued, 0, 1)
    assert merging.merge(project, share) == (0, 0, 1)
    assert having(project, "confirmed") == sorted([*CONFIRMED, "711", "713", "714"])
    assert project.row("712")[8:11] == ("مايكل براون", "needs a look", "Badr")
    assert project.part("Nasser").status == ("confirmed" if continued else "unreviewed")
    project.verify()


def test_what_was_typed_in_a_sheet_that_it_exported_is_kept(project, old):
    typed = (old / "monday.csv").read_text("utf-8").replace("هدى ناصر", "هدا نصّار")
    assert project.add(typed, "back.csv", gold="Arabic").unsure == 1
    assert project.row("714")[8:10] == ("هدا نصّار", "needs a look")


def test_a_workbook_that_it_accepted_is_exported_whatever_the_limits_are_now(opened, xlsx, tmp_path, monkeypatch):
    (tmp_path / "in.xlsx").write_bytes(xlsx({"Staff": [["ID", "Name"], [1, "Omar Saleh"]]}))
    import_list(project := opened("new"), read_list(tmp_path / "in.xlsx"))
    for limit in ("LARGEST_WORKBOOK", "LARGEST_TEXT"):
        monkeypatch.setattr(f"naqhara.engine.formats.read.workbooks.{limit}", 1)
    with pytest.raises(NaqharaError, match="limit"):
        read_list(tmp_path / "in.xlsx")
    assert export_sheet(project, tmp_path / "out.xlsx", proposals=False) == {"unreviewed": 1}


def test_its_gold_can_be_taken_without_changing_it(old, opened):
    project = opened("new")
    project.add("ID,Name,Nationality\n1,Jorge Garcia,ES\n2,Jorge Garcia,PT\n")
    merging.import_gold(project, old / "people.naqhara")
    assert [row.status for row in project.rows()] == ["confirmed", "unreviewed"]
    assert (old / "people.naqhara").read_bytes() == (FILES / "people.naqhara").read_bytes()


@pytest.mark.parametrize("later_export", [False, True])
def test_a_sheet_that_it_exported_reverts_nothing_and_confirms_no_guess(project, old, later_export):
    project.decide("Garcia", "غارثيا", country="ES")
    if later_export:
        export_sheet(project, old / "tuesday.csv")
    project.propose()
    before = [row[8:10] for row in project.rows()]
    project.add((old / "monday.csv").read_text("utf-8"), "back.csv", gold="Arabic")
    assert [row[8:10] for row in project.rows()] == before
