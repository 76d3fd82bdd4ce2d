"""A row's name is corrected in the log, and a name that may be misread is never confirmed unseen."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.name_list import NameList
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import decisions, erasing, gold, history, lists, merging, queue, source_names
from naqhara.engine.project.sheets import cuttings
from naqhara.engine.project.store.indexes import part_index
from naqhara.engine.project.types import DOUBTFUL_READING, Selection
from naqhara.engine.tables.exporting import export_sheet
from naqhara.engine.teams.sharing import split_work

PEOPLE = "ID,Name,Nationality\n1,Omar Salhe,EG\n2,Omar Saleh,EG\n3,Huda Nasser,EG\n"


@pytest.fixture
def project(opened, fake_model):
    project = opened("people")
    project.add(PEOPLE, "people.csv")
    project.decide("Omar", "عمر")
    project.decide("Saleh", "صالح")
    return project


@pytest.fixture
def scanned(opened, fake_model, monkeypatch):
    """The same people, of whom the second may be misread."""
    project, rows = opened("scanned"), NameList.rows
    with monkeypatch.context() as patch:
        patch.setattr(NameList, "rows", lambda *given: (r._replace(doubtful=r.identity == "2") for r in rows(*given)))
        assert project.add(PEOPLE, "people.csv").flags == {DOUBTFUL_READING: 1}
    project.decide("Omar", "عمر")
    project.decide("Saleh", "صالح")
    return project


def correct(project, identity, name):
    source_names.correct(project, project.row(identity).target, name)


def confirmed(project):
    """By the rows, the queue and gold, which must agree."""
    rows = [row for row in project.rows() if row.status is Status.CONFIRMED]
    assert [row.id for row in rows] == queue.row_ids(project, Selection(statuses=frozenset({Status.CONFIRMED})))
    assert {row.name for row in rows} == {pair.source for pair in gold.gold_names(project)}
    return [row.identity for row in rows]


def exported(project):
    export_sheet(project, out := project.path.with_name("out.csv"))
    return out.read_text("utf-8-sig")


def test_a_corrected_name_follows_its_new_parts_and_leaves_the_cell_alone(project):
    assert confirmed(project) == ["2"]
    correct(project, "1", " Omar  Saleh")
    assert (project.row("1").name, project.row("1").cell, confirmed(project)) == (
        "Omar Saleh",
        "Omar Salhe",
        ["1", "2"],
    )
    assert (project.part("Salhe"), project.part("Saleh").rows, queue.counts(project).parts) == (None, 2, 4)
    assert "1,Omar Salhe,EG,عمر صالح,confirmed" in exported(project)
    assert history.undo(project).label == "correct"
    assert (project.row("1").name, project.row("1").cell, confirmed(project)) == ("Omar Salhe", None, ["2"])
    project.verify()


@pytest.mark.parametrize(("name", "status"), [("Omar Salem", Status.UNREVIEWED), ("Saleh, Omar", Status.ASSEMBLED)])
def test_a_spelling_holds_only_for_the_name_that_it_was_given_to(project, name, status):
    project.decide("1", "عمر صالحة")
    correct(project, "1", name)
    assert (project.row("1").status, project.row("1").own, confirmed(project)) == (status, (), ["2"])
    assert [event.current for event in history.history(project, project.row("1").target)] == [False, True]
    correct(project, "1", "Omar Salhe")
    assert (project.row("1").spelling, project.row("1").cell) == ("عمر صالحة", None)


def test_a_spelling_given_elsewhere_to_the_old_name_does_not_confirm_the_new_one(project, copy_of, opened):
    other, stale = copy_of(project, "Badr"), project.row("1").target
    other.decide("1", "عمر صالحة")
    correct(project, "1", "Omar Salem")
    decisions.decide(opened(project.path, "Huda"), stale, ["عمر صلحة"])
    merging.merge(project, other.path)
    merging.merge(other, project.path)
    for copy in (project, other):
        assert (copy.row("1").name, copy.row("1").own, confirmed(copy)) == ("Omar Salem", (), ["2"])


def test_two_corrections_need_a_look_until_one_is_approved(project, copy_of):
    other = copy_of(project, "Badr")
    correct(project, "1", "Omar Saleh")
    correct(other, "1", "Omar Salem")
    merging.merge(other, project.path)
    assert (other.row("1").name, other.row("1").note, confirmed(other)) == ("Omar Saleh", "Omar Salem", ["2"])
    assert source_names.approve(other, other.row("1").target) == 1
    assert confirmed(other) == ["1", "2"]


@pytest.mark.parametrize("corrected_first", [True, False])
def test_a_shares_spelling_is_for_the_name_that_the_share_showed(project, opened, tmp_path, corrected_first):
    if corrected_first:
        correct(project, "1", "Omar Salem")
    share = opened(split_work(project, ["Badr"], tmp_path)[0].path, "Badr")
    assert (b"Salhe" in share.path.read_bytes()) != corrected_first
    decisions.decide(share, share.rows()[0].target, ["عمر سالم"])
    with pytest.raises(NaqharaError, match="share"):
        source_names.correct(share, share.rows()[0].target, "Omar Salim")
    correct(project, "1", "Omar Salem")
    merging.merge(project, share.path)
    assert ("1" in confirmed(project)) == corrected_first


@pytest.mark.parametrize("cell", ["Omar Salhe", "Omar Salem"])
def test_a_correction_outlasts_a_new_version_of_the_sheet_and_its_undo(project, cell):
    correct(project, "1", "Omar Salem")
    project.decide("1", "عمر سالم")
    assert project.add(exported(project).replace("1,Omar Salhe", f"1,{cell}"), "back.csv", gold="Arabic").replaced
    assert (project.row("1").name, project.row("1").cell, confirmed(project)) == ("Omar Salem", cell, ["1", "2"])
    history.undo(project)
    assert (project.row("1").name, project.row("1").cell, confirmed(project)) == (
        "Omar Salem",
        "Omar Salhe",
        ["1", "2"],
    )


def test_a_spelling_typed_in_a_sheet_that_went_out_before_the_correction_needs_a_look(project):
    project.decide("1", "عمر صالحة")
    sheet = exported(project)
    correct(project, "1", "Omar Saleh")
    assert project.add(sheet.replace("صالحة", "صلحة"), "back.csv", gold="Arabic").unsure == 1
    assert (project.row("1").spelling, confirmed(project)) == ("عمر صلحة", ["2"])


@pytest.mark.parametrize("name", ["", "  ", "123", "عمر صالح", "a" * 501])
def test_what_is_no_name_is_refused(project, name):
    with pytest.raises(NaqharaError):
        correct(project, "1", name)
    assert history.pending(project)[0].label == "decide"


def test_a_doubtful_reading_needs_a_look_whatever_is_decided(scanned):
    assert (scanned.row("2").status, confirmed(scanned)) == (Status.ASSEMBLED, [])
    scanned.decide("2", "عمر صالح")
    scanned.add(exported(scanned).replace("needs a look", "confirmed"), "back.csv", gold="Arabic")
    assert (queue.row_ids(scanned, Selection(flag=DOUBTFUL_READING)), confirmed(scanned)) == ([scanned.row("2").id], [])
    assert source_names.approve(scanned, *(row.target for row in scanned.rows())) == 1
    assert confirmed(scanned) == ["2"]
    history.undo(scanned)
    assert confirmed(scanned) == []


def test_the_command_corrects_and_approves(scanned, cli):
    assert cli("mark", scanned.path, "Omar Saleh", "approve").code == 0
    assert cli("mark", scanned.path, "Omar Salhe", "correct").code == 2
    assert cli("mark", scanned.path, "Omar Salhe", "correct", "--as", "Omar Saleh").code == 0
    assert confirmed(scanned) == ["1", "2"]


def test_cuttings_outlast_a_returned_sheet_and_are_erased_with_corrections(scanned, tmp_path):
    cuttings.keep(scanned, 1, [(3, b"picture of a name")])
    correct(scanned, "3", "Hudaqq Nasser")
    scanned.add(exported(scanned), "back.csv", gold="Arabic")
    assert [cuttings.of(scanned, row.id) for row in scanned.rows()] == [None, b"picture of a name", None]
    assert b"picture of" not in split_work(scanned, ["Badr"], tmp_path)[0].path.read_bytes()
    erasing.delete_list(scanned, 1)
    assert not any(trace in scanned.path.read_bytes().lower() for trace in (b"picture of", b"hudaqq"))
    assert lists.all_lists(scanned) == []


NAMES = st.sampled_from(["Omar Saleh", "Omar", "Saleh, Omar", "Huda Omar Omar Salem", "Dr. Nasser", None, "redo"])


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.sampled_from("123"), NAMES), max_size=8))
def test_the_counts_after_corrections_are_those_of_a_full_recount(project, steps):
    def state():
        with project.reading() as db:
            parts = db.conn.execute("SELECT id, rows, examples, item, queued FROM parts").fetchall()
        return parts, queue.counts(project), confirmed(project)

    for identity, name in steps:
        if name in (None, "redo"):
            (history.redo if name else history.undo)(project)
        else:
            correct(project, identity, name)
    patched = state()
    part_index.recount(project)
    assert patched == state()
