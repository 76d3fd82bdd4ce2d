import pytest

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import conflicts, decisions, erasing, history, lists, merging, source_names
from naqhara.engine.project.questions import matches, other_lists
from naqhara.engine.project.types import NO_MATCH
from naqhara.engine.tables.exporting import export_gold
from naqhara.engine.tables.lists import read_list
from naqhara.engine.tables.question_sheets import export_matches
from naqhara.engine.teams.sharing import split_work

REGISTRY = """ID,Name,Born
R-8801,Mohammed Khalid,1971
R-8802,Mohammed Khalid,1988
R-8803,Fatima Khalid,1990
R-8804,Garry Mitchell,1960
R-8805,Zubayda Qwertz,1955
"""
SECRETS = ("R-880", "Qwertz", "Mitchell", "registry", "1988,", '"1988"', "his brother")


@pytest.fixture
def compare(review_of):
    def against(project, text=REGISTRY):
        (path := project.path.with_name("registry.csv")).write_text(text, encoding="utf-8")
        matches.compare(project, read_list(path), method="levenshtein", threshold=0.95)
        return review_of(project, "match", export_matches)

    return against


@pytest.fixture
def review(compare, project):
    return compare(project)


def accept(review, name, place):
    review.answer(name, review.question(name).offers[place].answer)


def said(review, row, **options):
    return tuple(review.sheet(**options)[row][each] for each in ("Matched ID", "Match verdict", "Match status"))


def secrets_in(path):
    return [secret for secret in SECRETS if secret.encode() in path.read_bytes()]


def test_namesakes_come_first_and_the_sheet_has_the_one_that_was_accepted(review):
    assert [each.name for each in review.queue()[:2]] == ["Mohammed Khalid", "Fatima Khalid"]
    assert said(review, "101") == ("R-8801 | R-8802", "several", "unreviewed")
    assert said(review, "101", proposals=False) == ("", "", "unreviewed")
    accept(review, "Mohammed Khalid", 1)
    review.answer("Fatima Khalid", NO_MATCH)
    assert [said(review, row) for row in ("101", "103")] == [
        ("R-8802", "match", "confirmed"),
        ("", "none", "confirmed"),
    ]
    assert (review.sheet()["101"]["Matched name"], review.sheet()["101"]["Salary"]) == ("Mohammed Khalid", "7001")
    events = history.history(review.project, review.question("Mohammed Khalid").target)
    assert events[0].spellings == ("Mohammed Khalid (R-8802)",)
    history.undo(review.project)
    assert said(review, "103") == ("R-8803", "match", "unreviewed")


def test_a_near_miss_is_given_only_if_it_is_asked_for_or_accepted(review):
    assert said(review, "104") == ("", "none", "unreviewed")
    assert said(review, "104", near_misses=True) == ("R-8804", "near", "unreviewed")
    accept(review, "Gary Michel", 0)
    assert said(review, "104") == ("R-8804", "match", "confirmed")
    review.answer("Gary Michel", NO_MATCH)
    assert said(review, "104", near_misses=True) == ("", "none", "confirmed")
    with pytest.raises(NaqharaError, match="not a row"):
        review.answer("Gary Michel", "R-1")


def test_a_new_version_of_the_other_list_keeps_only_the_decisions_that_still_hold(review, compare):
    accept(review, "Mohammed Khalid", 1)
    accept(review, "Gary Michel", 0)
    review.answer("Fatima Khalid", NO_MATCH)
    header, *rows = REGISTRY.replace("R-8804", "R-8814").splitlines()
    compare(review.project, "\n".join([header, "R-8806,Fatima Khalid,2001", *reversed(rows)]))
    assert len(other_lists.all_of(review.project)) == 1
    assert said(review, "101") == ("R-8802", "match", "confirmed")
    assert [said(review, row) for row in ("103", "104")] == [("", "none", "needs a look")] * 2


def test_a_changed_name_loses_its_match_until_that_is_undone(review):
    accept(review, "Fatima Khalid", 0)
    source_names.correct(review.project, review.project.row("103").target, "Zubayda Qwertz")
    assert said(review, "103") == ("R-8805", "match", "unreviewed")
    assert review.sheet()["103"]["Match note"] == "name corrected to Zubayda Qwertz"
    history.undo(review.project)
    assert said(review, "103") == ("R-8803", "match", "confirmed")


def test_reviewers_who_compared_the_same_files_merge_and_settle(project, compare, copy_of):
    theirs, ours = compare(copy_of(project, "Badr")), compare(project)
    accept(ours, "Mohammed Khalid", 0)
    accept(theirs, "Mohammed Khalid", 1)
    accept(theirs, "Fatima Khalid", 0)
    assert merging.merge(project, theirs.project.path).conflicts == 1
    assert [said(ours, row) for row in ("101", "103")] == [("", "", "conflict"), ("R-8803", "match", "confirmed")]
    (conflict,) = conflicts.conflicts(project)
    decisions.settle(project, conflict, conflict.spellings[1:])
    assert said(ours, "101") == ("R-8802", "match", "confirmed")
    project.verify()


@pytest.mark.parametrize("first_list", [False, True])
def test_deleting_erases_the_other_list_and_no_merge_brings_it_back(review, copy_of, first_list):
    project = review.project
    accept(review, "Mohammed Khalid", 1)
    decisions.flag(project, review.question("Fatima Khalid").target, "his brother")
    copy, other = copy_of(project, "Badr"), other_lists.find(project)
    assert secrets_in(project.path)
    erasing.delete_list(project, other.list_id if first_list else other.id)
    assert merging.merge(project, copy.path).decisions == 0
    assert (secrets_in(project.path), erasing.merged_names(project)) == ([], [])
    assert (len(lists.all_lists(project)), history.pending(project)) == (1 - first_list, (None, None))
    project.verify()


def test_decisions_merged_without_their_other_list_can_be_erased(project, compare, copy_of):
    theirs = compare(copy_of(project, "Badr"))
    decisions.flag(theirs.project, theirs.question("Fatima Khalid").target, "his brother")
    merging.merge(project, theirs.project.path)
    assert erasing.merged_names(project) == ["Fatima Khalid"]
    erasing.delete_list(project, erasing.MERGED)
    assert not secrets_in(project.path)


def test_shares_and_gold_hold_nothing_of_the_other_list(review, tmp_path):
    accept(review, "Gary Michel", 0)
    review.project.decide("Gary", "غاري")
    assert review.question("Gary Michel").status is Status.CONFIRMED
    export_gold(review.project, tmp_path / "gold.jsonl")
    written = [tmp_path / "gold.jsonl", *(share.path for share in split_work(review.project, ["Badr"], tmp_path))]
    assert not [secret for path in written for secret in secrets_in(path)]


def test_neither_list_is_written_over(review, tmp_path):
    (tmp_path / "moved.csv").write_text(REGISTRY, encoding="utf-8")
    for name in ("staff.csv", "registry.csv", "moved.csv"):
        with pytest.raises(NaqharaError):
            export_matches(review.project, tmp_path / name, overwrite=True)


def test_a_list_that_is_compared_with_itself_gives_its_duplicates(opened, compare):
    (project := opened("ours")).add(REGISTRY)
    review = compare(project)
    assert [said(review, row)[0] for row in ("R-8801", "R-8802", "R-8803")] == ["R-8802", "R-8801", ""]


def test_no_row_becomes_its_own_duplicate_when_the_list_changes(opened, compare):
    (project := opened("ours")).add(REGISTRY)
    review = compare(project)
    review.answer("Mohammed Khalid", NO_MATCH)
    project.add(REGISTRY + "R-8806,Fatima Khalid,1990\n")
    source_names.correct(project, project.row("R-8805").target, "Garry Mitchell")
    assert [row["Matched ID"] for row in review.sheet().values()] == [
        "",
        "R-8801",
        "R-8806",
        "R-8805",
        "R-8804",
        "R-8803",
    ]
    assert other_lists.find(project).rows == 6
    project.verify()


def test_a_match_outlives_the_leading_zeros_of_its_id(opened, compare):
    (project := opened("ours")).add("ID,Name\n007,Fatima Khalid\n008,Gary Michel\n")
    accept(review := compare(project), "Fatima Khalid", 0)
    project.add("ID,Name\n7,Fatima Khalid\n8,Gary Michel\n")
    assert said(review, "7") == ("R-8803", "match", "confirmed")


def test_the_returned_sheet_is_read_as_the_list_was(review, tmp_path):
    export_matches(review.project, returned := tmp_path / "matched.csv")
    original = lists.source(review.project, lists.latest(review.project).id)
    assert read_list(returned).layout == original.layout
