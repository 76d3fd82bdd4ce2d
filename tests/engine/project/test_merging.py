import sqlite3
from contextlib import ExitStack, closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import conflicts, decisions, gold, history, items, merging, proposal_cache, queue
from naqhara.engine.project.store import decision_log
from naqhara.engine.project.types import How
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.review import regrouping


def state(project):
    parts = [
        part._replace(
            id=0,
            item_id=0,
            seen=0,
            candidates=(),
            model="",
            others=len(part.others),
            bearers=[each[1:] for each in part.bearers],
        )
        for part in items.all_parts(project)
    ]
    rows = [(*row._replace(parts=(), seen=0), [part.key for part in row.parts]) for row in project.rows()]
    disputes = [(each.name, each.opinions) for each in conflicts.conflicts(project)]
    return sorted(parts), rows, disputes, list(gold.gold_parts(project)), list(gold.gold_names(project))


def test_differing_decisions_are_a_conflict_and_no_gold_until_settled(project, copy_of):
    other = copy_of(project, "Badr")
    project.decide("Gary", "غاري", note="house style")
    project.decide("Michel", "ميشيل")
    other.decide("Gary", "جاري")
    other.decide("Michel", "ميشيل", "ميشال")
    assert merging.merge(project, other.path) == (2, 0, 1)
    (conflict,) = conflicts.conflicts(project)
    assert [(each.reviewer, each.spellings, each.note) for each in conflict.opinions] == [
        ("Amal", ("غاري",), "house style"),
        ("Badr", ("جاري",), ""),
    ]
    assert [pair.spellings for pair in gold.gold_parts(project)] == [("ميشيل", "ميشال")]
    assert (list(gold.gold_names(project)), project.row("104").status) == ([], Status.CONFLICT)
    decisions.settle(project, conflict, ["جاري"])
    assert merging.merge(project, other.path) == (0, 0, 0)
    merging.merge(other, project.path)
    assert other.row("104").spelling == "جاري ميشيل"


def test_no_clock_chooses_a_winner(project, copy_of, monkeypatch):
    project.decide("Gary", "غاري")
    other = copy_of(project, "Badr")
    monkeypatch.setattr(decision_log, "now", lambda: "1999-01-01T00:00:00+00:00")
    other.decide("Gary", "جاري")
    merging.merge(project, other.path)
    assert project.part("Gary").spellings == ("جاري",)


def test_an_undo_travels_and_an_older_copy_does_not_take_it_back(project, copy_of):
    other = copy_of(project, "Badr")
    other.decide("Gary", "جاري")
    older = copy_of(other, "older")
    merging.merge(project, other.path)
    history.undo(other)
    assert merging.merge(project, other.path, older.path) == (0, 1, 0)
    assert project.part("Gary").status is Status.UNREVIEWED


def test_two_unrelated_projects_with_approved_columns_make_one_conflict(opened):
    first, second = opened("first"), opened("second", "Badr")
    first.add("Name,Ar\nSamir,سمير\nHuda,هدى\n", "a.csv", gold="Ar")
    second.add("Name,Ar\nSamir,سامر\nOmar,عمر\n", "b.csv", gold="Ar")
    assert merging.merge(first, second.path).conflicts == 1
    assert {pair.source for pair in [*gold.gold_parts(first), *gold.gold_names(first)]} == {"Huda", "Omar"}
    decisions.settle(first, conflicts.conflicts(first)[0], ["سامر"])
    assert (queue.counts(first).conflicts, first.rows()[0].spelling) == (0, "سامر")


@pytest.mark.parametrize("fault", ["text", "cut short", "edited", "missing"])
def test_one_bad_file_refuses_the_whole_merge(project, copy_of, fault):
    good, bad = copy_of(project, "Badr"), copy_of(project, "Carim")
    good.decide("Gary", "جاري")
    bad.decide("Michel", "ميشال")
    bad.close()
    if fault == "edited":
        with closing(sqlite3.connect(bad.path)) as db, db:
            db.execute("UPDATE decisions SET spellings = 'ميشيل'")
    elif fault == "missing":
        bad.path.unlink()
    else:
        bad.path.write_bytes(b"Name\nGary\n" * 200 if fault == "text" else bad.path.read_bytes()[:-9000])
    before = project.path.read_bytes()
    with pytest.raises(NaqharaError, match="copy-Carim"):
        merging.merge(project, good.path, bad.path)
    assert project.path.read_bytes() == before


def test_merging_a_project_with_itself_changes_nothing(project):
    project.decide("Gary", "غاري")
    assert merging.merge(project, project.path) == (0, 0, 0)


def test_gold_from_another_project_fills_only_the_gaps_and_can_be_undone(project, opened):
    earlier = opened("earlier", "Badr")
    earlier.add("Name,Nationality\nGary Michel,GB\nHuda Khalid,EG\n", "earlier.csv")
    for name, spelling in {"Gary": "جاري", "Michel": "ميشال", "Huda": "هدى"}.items():
        earlier.decide(name, spelling)
    decisions.decide_parts(earlier, {earlier.part("Khalid").id: ["خليد"]}, How.BULK)
    project.decide("Gary", "غاري")
    assert merging.import_gold(project, earlier.path) == (2, [("Gary", "غاري", "جاري", "Badr")])
    assert queue.counts(project)[1:3] == (7, 2)
    assert (project.row("104").spelling, project.part("Khalid").status) == ("غاري ميشال", Status.UNREVIEWED)
    project.add("Name,Nationality\nHuda,EG\n", "later.csv")
    assert (project.rows()[0].spelling, project.rows()[0].reviewer) == ("هدى", "Badr")
    history.undo(project)
    assert [pair.key for pair in gold.gold_parts(project)] == ["gary"]


VERBS = ["decide", "decide", "decide", "row", "bulk", "clear", "flag", "skip", "join", "undo", "undo", "redo", "merge"]
STEPS = st.tuples(st.integers(0, 2), st.sampled_from([*VERBS, "merge"]), st.integers(0, 2), st.sampled_from("سصث"))


def act(project, verb, number, spelling, other):
    row = project.rows()[number]
    (part,) = items.parts(project, [row.parts[0].id])
    if verb in ("decide", "row"):
        decisions.decide(project, (part if verb == "decide" else row).target, [spelling])
    elif verb == "bulk":
        decisions.decide_parts(project, {each.id: [spelling] for each in row.parts}, How.BULK)
    elif verb in ("clear", "flag", "skip"):
        getattr(decisions, verb)(project, part.target)
    elif verb in ("undo", "redo"):
        getattr(history, verb)(project)
    elif verb == "merge":
        merging.merge(project, other.path)
    elif len(row.parts) > 1:
        regrouping.join(project, part.id, row.parts[1].id)


@pytest.mark.usefixtures("fake_model")
@settings(max_examples=25)
@given(st.lists(STEPS, min_size=12, max_size=30), st.permutations(range(3)))
def test_three_reviewers_converge(desk, tmp_path_factory, steps, order):
    folder = tmp_path_factory.mktemp("three")
    with ExitStack() as stack:
        copies = [stack.enter_context(desk.open(folder / f"{name}.naqhara", name, create=True)) for name in "ABC"]
        for copy in copies:
            copy.add("ID,Name,Nationality\n1,Jorge Gary,ES\n2,Gary Jorge Huda,MX\n3,Jorge,PT\n")
            proposal_cache.fill(copy, Proposer())
        for who, verb, number, spelling in steps:
            act(copies[who], verb, number, spelling, copies[number])
        apart = [folder / f"apart-{number}.naqhara" for number in order]
        for number, path in zip(order, apart, strict=True):
            path.write_bytes(copies[number].path.read_bytes())
        for number, copy in enumerate(copies):
            merging.merge(copy, *apart[number:], *apart[:number])
            proposal_cache.fill(copy, Proposer())
        assert state(copies[0]) == state(copies[1]) == state(copies[2])
        assert merging.merge(copies[0], copies[1].path, *apart)[:2] == (0, 0)
