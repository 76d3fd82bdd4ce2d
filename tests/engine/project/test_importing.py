import pytest
from hypothesis import given
from hypothesis import strategies as st

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import CancelledError, NaqharaError
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import decisions, gold, history, items, lists, queue
from naqhara.engine.project.importing import import_into
from naqhara.engine.project.sheets.approved_column import aligned
from naqhara.engine.tables.exporting import export_sheet
from naqhara.engine.tables.lists import read_list

NAMESAKES = ["1,Ali Hamid", "2,Ali Hamid", "3,Omar Saleh", "4,Ali Hamid", "5,Huda Nasser"]


def sheet(lines, header="ID,Name"):
    return "\n".join([header, *lines]) + "\n"


def own(project):
    return {row.identity or row.name: row.own[0] for row in project.rows() if row.own}


def test_every_row_is_kept_and_the_odd_ones_are_flagged(opened):
    project = opened("new")
    report = project.add(sheet(["1,Omar Saleh", "1,Omar Saleh", "2,", "3,12345", "4,Huda Nasser"]))
    assert (report.rows, report.flags) == (5, {"duplicate": 1, "blank": 1, "not_a_name": 1})
    assert [row.status for row in project.rows()][2:4] == [Status.NO_NAME] * 2


def test_lists_share_their_parts_decisions(project):
    project.decide("Gary", "غاري")
    report = project.add(sheet(["7,Gary Michel,GB", "8,Huda Nasser,EG"], "ID,Name,Nationality"), "visitors.csv")
    assert (report.replaced, report.new_parts, len(lists.all_lists(project))) == (False, 2, 2)
    assert (project.row("7").spelling, project.part("Gary").rows) == ("غاري ميشيل", 2)


@given(st.permutations(NAMESAKES))
def test_a_re_sorted_sheet_keeps_each_persons_spelling(desk, tmp_path_factory, order):
    with desk.open(tmp_path_factory.mktemp("sorted") / "p.naqhara", create=True) as project:
        project.add(sheet(NAMESAKES))
        project.decide("1", "علي حامد")
        project.decide("2", "علي حميد")
        report = project.add(sheet(order), "staff, sorted.csv")
        assert (report.replaced, report.matched, report.doubtful) == (True, 5, 0)
        assert own(project) == {"1": "علي حامد", "2": "علي حميد"}
        assert queue.counts(project).rows == 5


def test_a_corrected_sheet_keeps_decisions_and_flags_a_changed_name(project, staff):
    project.decide("102", "محمد حميد")
    project.decide("104", "غاري ميشال")
    project.decide("106", "فاطمة حامد يوسف")
    corrected = staff.replace("Gary Michel", "Garry Mitchell").replace("Fatima Hamid Youssef", "FATIMA HAMID YOUSSEF")
    report = project.add(corrected.replace("101,Mohammed Khalid,EG,7001", "107,Huda Nasser,AE,7007"), replace=1)
    assert (report.replaced, report.dropped, report.doubtful) == (True, 1, 1)
    assert own(project) == {"102": "محمد حميد", "106": "فاطمة حامد يوسف"}
    assert "doubtful_match" in project.row("104").flags
    project.decide("104", "غاري ميتشل")
    assert project.row("104").flags == ()


def test_a_sheet_whose_dates_were_rewritten_is_still_the_same_list(opened):
    project = opened("new")
    project.add("Name,Birth date\nAli Hamid,1990-01-31\nOmar Saleh,1985-07-02\n")
    decisions.decide(project, project.rows()[0].target, ["علي حميد"])
    report = project.add("Name,Birth date\nOmar Saleh,02/07/1985\nAli Hamid,31/01/1990\n")
    assert (report.replaced, report.dropped) == (True, 0)
    assert [(row.own, row.flags) for row in project.rows()] == [((), ()), (("علي حميد",), ("doubtful_match",))]


def test_namesakes_that_only_position_tells_apart_are_doubtful(opened):
    project, names = opened("new"), ["Ali Hamid", "Omar Saleh", "Ali Hamid"]
    project.add(sheet(names, "Name"))
    for row, spelling in zip(project.rows()[::2], ["علي حامد", "علي حميد"], strict=True):
        decisions.decide(project, row.target, [spelling])
    assert project.add(sheet(sorted(names), "Name")).doubtful == 2
    assert [row.status for row in project.rows()[:2]] == [Status.ASSEMBLED] * 2


def test_line_numbers_are_not_taken_for_identities(opened):
    project, names = opened("new"), ["Omar Saleh", "Ali Hamid", "Huda Nasser"]
    project.add(sheet(f"{number},{name}" for number, name in enumerate(names, 1)))
    project.decide("2", "علي حميد")
    project.add(sheet(f"{number},{name}" for number, name in enumerate(sorted(names), 1)))
    assert [(row.name, row.own) for row in project.rows() if row.own] == [("Ali Hamid", ("علي حميد",))]


def test_a_namesake_in_another_list_does_not_inherit_a_spelling(opened):
    project = opened("new")
    project.add(sheet(NAMESAKES))
    project.decide("1", "علي حميد")
    project.add(sheet(["1,Ali Hamid", "7,Sami Fares", "8,Rana Fares"]), "other firm.csv")
    assert own(project) == {}


def test_an_arabic_column_is_approved_only_on_the_users_word(opened):
    project, text = opened("new"), sheet(["1,Omar Saleh,عمر صالح", "2,Huda Nasser,?"], "ID,Name,Arabic")
    assert project.add(text).approved == 0
    assert list(gold.gold_names(project)) == []
    report = project.add(text, gold="Arabic")
    assert (report.approved, report.taught) == (1, 2)
    assert {pair.key: pair.spellings for pair in gold.gold_parts(project)} == {"omar": ("عمر",), "saleh": ("صالح",)}
    assert history.undo(project).name == "staff.csv"
    assert list(gold.gold_parts(project)) == []


def test_our_own_sheet_comes_back_with_only_its_confirmed_rows_approved(project, opened, tmp_path):
    project.decide("104", "غاري ميشال")
    export_sheet(project, tmp_path / "out.csv")
    fresh = opened("fresh", "Badr")
    assert fresh.add((tmp_path / "out.csv").read_text(encoding="utf-8"), "back.csv", gold="Arabic").approved == 1
    assert [(pair.source, pair.reviewer) for pair in gold.gold_names(fresh)] == [("Gary Michel", "Amal")]


def test_an_approved_column_that_spells_a_part_two_ways_makes_it_ambiguous(opened):
    project = opened("new")
    project.add(sheet(["1,Ali Samir,علي سمير", "2,Omar Samir,عمر سامر", "3,Ali Omar Samir,"], "ID,Name,Ar"), gold="Ar")
    assert project.part("Samir").ambiguous
    assert [row.status for row in project.rows()] == [Status.CONFIRMED, Status.CONFIRMED, Status.ASSEMBLED]


def test_an_approved_spelling_disputes_a_reviewers_decision_and_corrects_its_own(opened):
    project = opened("new")
    project.add(sheet(["1,Samir,سمير", "2,Omar,عمر"], "ID,Name,Ar"), gold="Ar")
    project.add(sheet(["1,Samir,سامر", "2,Omar,عمر"], "ID,Name,Ar"), gold="Ar")
    assert (project.part("Samir").spellings, queue.counts(project).conflicts) == (("سامر",), 0)
    opened("new", "Badr").add(sheet(["9,Samir,سمير", "8,Huda,هدى"], "ID,Name,Ar"), "other.csv", gold="Ar")
    assert project.part("Samir").status is Status.CONFLICT


@pytest.mark.parametrize(
    ("keys", "spelling", "pieces"),
    [
        (["abdul rahman", "saleh"], "عبد الرحمن صالح", ["عبد الرحمن", "صالح"]),
        (["salem", "bin", "rashid"], "سالم بن راشد", ["سالم", "بن", "راشد"]),
        (["omar", "saleh"], "صالح عمر", [None, None]),
        (["omar", "saleh"], "عمر محمد صالح", [None, None]),
        (["omar", "saleh"], "عمر الخطيب", ["عمر", None]),
        (["hassan", "hussein"], "حسين حسن", [None, None]),
        (["omar"], "عمر محمد صالح", [None]),
    ],
)
def test_parts_are_taught_only_where_they_align_with_certainty(keys, spelling, pieces):
    assert aligned(keys, spelling, Direction.TO_ARABIC) == pieces


def test_a_failed_import_leaves_nothing(project, tmp_path):
    before = project.path.read_bytes()
    text = sheet([*(f"{number},Huda Nasser" for number in range(6000)), f"0,{'a' * 600}"])
    with pytest.raises(NaqharaError, match="limit"):
        project.add(text, "long.csv")
    assert project.path.read_bytes() == before
    assert project.part("Huda") is None
    files = set(tmp_path.iterdir())
    with pytest.raises(NaqharaError, match="limit"):
        import_into(tmp_path / "new.naqhara", read_list(tmp_path / "long.csv"))
    assert set(tmp_path.iterdir()) == files


def test_a_cancelled_import_leaves_nothing(project):
    def cancel(done, total):
        raise CancelledError

    with pytest.raises(CancelledError):
        project.add(sheet(f"{number},Huda Nasser" for number in range(3000)), "more.csv", progress=cancel)
    assert queue.counts(project).rows == 6


def test_arabic_lists_are_kept_apart_from_latin_ones(project):
    project.add(sheet(["1,محمد خالد", "2,هدى خالد"]), "arabic.csv")
    assert [part.text for part in items.all_parts(project, Direction.TO_LATIN)] == ["محمد", "خالد", "هدى"]
    assert queue.counts(project, Direction.TO_LATIN)[:2] == (2, 3)
    with pytest.raises(NaqharaError, match="other script"):
        project.add(sheet(["1,محمد خالد"]), "third.csv", replace=1)


@pytest.mark.parametrize("cell", ["لا يوجد", "غير متوفّر", "مجهول", "عمر؟", "?? ر", "ع\ufffdر", "#N/A", "-"])
def test_what_stands_for_no_answer_in_an_approved_column_is_not_gold(opened, cell):
    project = opened("approved")
    assert project.add(sheet([f"Omar,{cell}", "Huda,هدى"], "Name,Arabic"), gold="Arabic").approved == 1
    assert {pair.source for pair in (*gold.gold_parts(project), *gold.gold_names(project))} == {"Huda"}


def test_an_approved_sheet_that_comes_again_does_not_dispute_the_corrections_made_since(opened):
    project, header = opened("approved"), "ID,Name,Arabic"
    lines = ["1,Gary Michel,غاري ميشيل", "2,Huda,هدا", "3,Omar Saleh,عمر صالح"]
    project.add(sheet(lines, header), gold="Arabic")
    project.decide("1", "غاري ميشال")
    project.decide("Michel", "ميشال")
    project.decide("Huda", "هدى")
    project.add(sheet(lines[::-1], header), gold="Arabic")
    assert queue.counts(project).conflicts == 0
    assert [project.row(each).spelling for each in "123"] == ["غاري ميشال", "هدى", "عمر صالح"]
    assert project.part("Michel").spellings == ("ميشال",)
    for spelling in ("عمرو صالح", "عمر صالح"):
        project.add(sheet([*lines[:2], f"3,Omar Saleh,{spelling}"], header), gold="Arabic")
        assert (project.row("3").spelling, project.row("3").status) == (spelling, Status.CONFIRMED)
