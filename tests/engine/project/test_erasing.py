"""Shares and gold hold names alone, and deleting a list erases it."""

import random
import re
import sqlite3
import zipfile
from contextlib import closing, suppress
from hashlib import blake2b

import pytest

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.write.gold import CORPUS_SUFFIXES
from naqhara.engine.project import decisions, erasing, gold, history, items, lists, merging
from naqhara.engine.review import regrouping
from naqhara.engine.tables.exporting import export_gold, export_sheet
from naqhara.engine.teams import sharing

pytestmark = pytest.mark.usefixtures("fake_model")

SECRET = """ID,Name,Nationality,Email
884211,Ignatius Brzezinski,PL,first@hush.example
884212,Omar Saleh (passport Z9911223),EG,second@hush.example
884213,Huda Quixwell huda.q@hush.example,GB,third@hush.example
884214,Zebulon Vantongeren,NL,fourth@hush.example
884215,طلحة الفلاني 0509911223,EG,fifth@hush.example
"""
PUBLIC = "ID,Name,Nationality\n773101,Omar Nasser,EG\n773102,Huda Saleh,GB\n773103,Gary Michel,GB\n"
PLANTED = ["88421", "77310", "9911223", "passport", "hush", "whistleblower", "informants", "visitors"]
FULL_NAMES = [
    "ignatius brzezinski",
    "ignatius\tbrzezinski",
    "ignatiusbrzezinski",
    "zebulon vantongeren",
    "huda quixwell",
    "الفلاني",
]


def found_in(path, traces):
    if path.suffix == ".xlsx":
        with zipfile.ZipFile(path) as book:
            content = b"".join(map(book.read, book.namelist()))
    else:
        content = path.read_bytes()
    # A random id may hold any run of digits.
    content = re.sub(rb"[0-9a-f]{16,}", b"", content.lower())
    return [trace for trace in traces if trace.encode() in content]


def act(project, chance, copy_of):
    """One random action on the secret list."""
    rows = list(items.all_rows(project, 2))
    row = chance.choice(rows)
    part, note = chance.choice(row.parts), f"whistleblower {row.identity}"
    match chance.choice(["part", "part", "row", "flag", "join", "undo", "redo", "again", "export", "merge"]):
        case "part":
            decisions.decide(project, part.target, [part.spelling or "س"], note=note)
        case "row":
            decisions.decide(project, row.target, ["عمر صالح (جواز 9911223)"], note=note)
        case "flag":
            decisions.flag(project, chance.choice([part, row]).target, note)
        case "join" if len(row.parts) > 1:
            joined = regrouping.join(project, row.parts[0].id, row.parts[1].id)
            decisions.decide_parts(project, {joined: ["س ص"]})
        case "undo" | "redo" as verb:
            getattr(history, verb)(project)
        case "again":
            header, *lines = SECRET.splitlines(keepends=True)
            project.add(header + "".join(chance.sample(lines, 4)), "informants.csv", replace=2)
        case "export":
            export_sheet(project, project.path.with_name("informants out.csv"))
        case "merge":
            other = copy_of(project, f"Badr{chance.random()}")
            decisions.decide(other, row.target, ["زبولون"], note=note)
            decisions.flag(other, part.target, note)
            merging.merge(project, other.path)


@pytest.mark.parametrize("seed", range(6))
def test_nothing_planted_is_in_a_share_in_gold_or_in_a_project_whose_list_was_deleted(opened, copy_of, tmp_path, seed):
    project, chance = opened("lead"), random.Random(seed)
    project.add(PUBLIC, "visitors.csv")
    project.add(SECRET, "informants.csv")
    for _ in range(25):
        project.propose()
        act(project, chance, copy_of)
    shares = [share.path for share in sharing.split_work(project, ["Amal", "Badr"], tmp_path)]
    for suffix in CORPUS_SUFFIXES:
        export_gold(project, tmp_path / f"gold{suffix}")
    for path in (*shares, *tmp_path.glob("gold.*")):
        assert found_in(path, PLANTED) == [], path.name
    stale = copy_of(project, "Carim")
    for _ in range(8):
        act(stale, chance, copy_of)
    erasing.delete_list(project, 2)
    for _ in range(2):
        assert (
            found_in(project.path, [*FULL_NAMES, *(each for each in PLANTED if each not in ("77310", "visitors"))])
            == []
        )
        project.verify()
        merging.merge(project, stale.path, *shares)
    with suppress(NaqharaError):
        (later,) = sharing.split_work(project, ["Dana"], tmp_path)
        assert found_in(later.path, [*FULL_NAMES, *PLANTED]) == []
    assert len(list(items.all_rows(project, 1))) == 3


def test_no_id_can_be_worked_out_from_a_share_and_its_rows_still_merge(opened, tmp_path):
    project = opened("lead")
    project.add(PUBLIC)
    (share,) = sharing.split_work(project, ["Badr"], tmp_path)
    guessed = blake2b(b"arabic\0Gary Michel\x00773103", digest_size=8).hexdigest()
    assert guessed.encode() in project.path.read_bytes()
    theirs = opened(share.path, "")
    for spelling in ("غاري ميشيل", "غاري ميشال"):
        decisions.decide(theirs, items.find_rows(theirs, "Gary Michel")[0].target, [spelling])
    assert guessed.encode() not in share.path.read_bytes()
    assert [merging.merge(project, share.path) for _ in range(2)] == [(2, 0, 0), (0, 0, 0)]
    assert project.row("773103")[8:11] == ("غاري ميشال", "confirmed", "Badr")
    history.undo(theirs)
    merging.merge(project, share.path)
    assert project.row("773103").spelling == "غاري ميشيل"
    again = opened("other")
    again.add(PUBLIC)
    aliases = []
    for each in (share, *sharing.split_work(again, ["Badr"], tmp_path)):
        with closing(sqlite3.connect(each.path)) as db:
            aliases.append(set(db.execute("SELECT uid FROM rows")))
    assert aliases[0].isdisjoint(aliases[1])


def test_a_joined_name_and_a_note_stay_while_another_list_has_them(opened):
    project = opened("lead")
    for title in ("a.csv", "b.csv"):
        project.add("Name,Nationality\nIgnatius Brzezinski,PL\nOmar Saleh,EG\n", title, separate=True)
    regrouping.join(project, project.part("Ignatius").id, project.part("Brzezinski").id)
    project.decide("Ignatius Brzezinski", "إغناتيوس بريجنسكي", note="as he signs")
    erasing.delete_list(project, 1)
    assert (project.rows()[0].spelling, project.rows()[0].parts[0].note) == ("إغناتيوس بريجنسكي", "as he signs")
    erasing.delete_list(project, 2)
    assert found_in(project.path, ["ignatius", "brzezinski", "بريجنسكي", "as he signs"]) == []


def test_a_project_whose_notes_were_erased_can_still_be_merged(opened):
    project = opened("lead")
    project.add(PUBLIC)
    project.decide("Gary", "غاري", note="whistleblower")
    erasing.delete_list(project, 1)
    for name in ("second", "third"):
        merging.merge(later := opened(name), project.path)
        project = later
    assert [pair.spellings for pair in gold.gold_parts(project)] == [("غاري",)]


def test_an_unrelated_projects_names_can_be_seen_and_erased(opened, cli):
    project, other = opened("ours"), opened("theirs", "Badr")
    project.add(PUBLIC)
    project.decide("773101", "عمر ناصر")
    other.add(SECRET, "informants.csv")
    other.decide("884214", "زبولون فانتونغرن", note="whistleblower")
    regrouping.join(other, other.part("Ignatius").id, other.part("Brzezinski").id)
    other.decide("Ignatius Brzezinski", "إغناتيوس بريجنسكي")
    other.decide("Quixwell", "كويكسويل")
    merging.merge(project, other.path)
    assert "0\tNames merged from other projects\t\t2" in cli("lists", project.path).out
    assert cli("lists", project.path, "--merged").out.splitlines()[1:] == ["Ignatius Brzezinski", "Zebulon Vantongeren"]
    assert cli("delete", project.path, 0, "--yes").code == 0
    merging.merge(project, other.path)
    assert found_in(project.path, [*FULL_NAMES, "whistleblower"]) == []
    assert [pair.source for pair in (*gold.gold_parts(project), *gold.gold_names(project))] == [
        "Quixwell",
        "Omar Nasser",
    ]
    assert len(lists.all_lists(project)) == len(cli("lists", project.path).out.splitlines()) - 1


def test_a_note_on_another_lists_part_outlives_a_list_that_has_its_words(opened):
    project = opened("lead")
    project.add(PUBLIC)
    project.add(SECRET, "informants.csv")
    decisions.flag(project, project.part("Gary").target, "passport differs")
    decisions.flag(project, project.part("Omar").target, "write to second@hush.example")
    erasing.delete_list(project, 2)
    assert [(project.part(name).flagged, project.part(name).note) for name in ("Gary", "Omar")] == [
        (True, "passport differs"),
        (True, ""),
    ]
