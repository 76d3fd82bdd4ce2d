import random

import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.layout import Choices
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import conflicts, decisions, erasing, gold, history, items, merging, source_names
from naqhara.engine.project.importing import import_list
from naqhara.engine.project.questions import row_vowels
from naqhara.engine.review.questions import prepare_vowels
from naqhara.engine.tables.lists import read_list
from naqhara.engine.tables.question_sheets import export_vowels
from naqhara.engine.teams.sharing import split_work
from naqhara.engine.vowels.romanization import Scheme
from naqhara.engine.vowels.vowelizer import Vowelizer

PEOPLE = """ID,الاسم,Nationality
1,خالد بشنقطف,EG
2,سالم الكتبي,AE
3,خالد الكتبي,EG
4,خالد بن سالم,AE
5,فاطمةالزهرةاء,EG
6,,EG
7,خالد سالم,JO
"""
UNSEEN = "بِشَنْقُطُف"


@pytest.fixture(scope="module")
def vowelizer():
    return Vowelizer()


@pytest.fixture
def review(opened, review_of, vowelizer):
    def start(text=PEOPLE, project=None, title="people.csv"):
        project = project or opened("people")
        if text:
            (path := project.path.with_name(title)).write_text(text, encoding="utf-8")
            import_list(project, read_list(path, Choices(direction=Direction.TO_LATIN)))
        prepare_vowels(project, vowelizer)
        return review_of(project, "vowels", export_vowels)

    return start


def test_each_part_is_asked_once_and_the_doubtful_come_first(review):
    listed = review().queue()
    assert [each.rows for each in listed if each.name == "خالد"] == [4]
    waiting = [bool(each.doubts) for each in listed if each.status is Status.UNREVIEWED]
    assert waiting == sorted(waiting, reverse=True)
    assert ("بشنقطف",) in [each.doubts for each in listed[: sum(waiting)]]


def test_a_row_is_confirmed_only_when_a_person_has_seen_all_its_parts(review):
    vowels = review()
    vowels.answer("بشنقطف", "بِشَنقُطُف")
    assert [vowels.sheet()[row]["Vowels status"] for row in "157"] == ["reliable", "rejected", "reliable"]
    assert vowels.sheet(proposals=False)["1"]["Vowelized"] == ""
    vowels.answer("خالد", "خَالِد")
    row = vowels.sheet(scheme=Scheme.DIN)["1"]
    assert (row["Vowelized"], row["Vowels status"], row["Vowels reviewer"]) == (f"خَالِد {UNSEEN}", "confirmed", "Amal")
    assert (row["DIN 31635"], row["DIN 31635 status"], row["Nationality"]) == ("Ḫālid Bišanquṭuf", "confirmed", "EG")
    assert history.undo(vowels.project).name == "خالد"
    history.undo(vowels.project)
    assert (vowels.sheet()["1"]["Vowels status"], vowels.sheet()["1"]["Doubtful words"]) == ("set aside", "بشنقطف")


def test_a_romanization_that_nobody_saw_is_not_confirmed(review):
    vowels = review()
    for name in ("خالد", "بن", "سالم"):
        vowels.answer(name, vowels.question(name).proposal)
    row = vowels.sheet()["4"]
    assert (row["ALA-LC"], row["Vowels status"], row["ALA-LC status"]) == ("Khālid ibn Sālim", "confirmed", "by rule")


def test_a_decision_covers_only_the_bearers_on_show(review):
    vowels = review()
    emirati = vowels.question("الكتبي", "AE")
    assert (emirati.countries, len(emirati.others)) == (["AE"], 1)
    vowels.answer("الكتبي", "الكِتبي", "AE")
    assert vowels.question("الكتبي", "EG").status is Status.UNREVIEWED
    later = review("ID,الاسم,Nationality\n8,راشد الكتبي,AE\n9,راشد الكتبي,SY\n", vowels.project, "later.csv")
    assert [later.question("الكتبي", each).status for each in ("AE", "SY")] == [Status.CONFIRMED, Status.UNREVIEWED]


@pytest.mark.parametrize("answer", ["", "خَلِد", "Khalid", "خَالِدٌ"])
def test_an_answer_must_be_the_parts_own_letters_marked(review, answer):
    vowels = review()
    with pytest.raises(NaqharaError):
        vowels.answer("خالد", answer)
    assert history.pending(vowels.project)[0] is None


def test_a_confirmed_latin_spelling_tells_the_vowels_and_confirms_none(review):
    vowels = review("ID,الاسم\n1,عمر سالم\n")
    decisions.decide(vowels.project, items.find_part(vowels.project, "عمر", Direction.TO_LATIN).target, ["Amr"])
    row = vowels.sheet()["1"]
    assert row["Vowelized"] == "عَمْر سَالِم"
    assert row["Vowels status"] in ("reliable", "set aside")
    assert [pair.spellings for pair in gold.gold_parts(vowels.project)] == [("Amr",)]


def test_a_row_whose_own_latin_spelling_differs_is_asked_about_by_itself(review):
    vowels = review("ID,الاسم,English\n1,عمر سالم,Omar Salem\n2,عمر خالد,Omar Khalid\n3,سالم عمر,Salem Amr\n")
    for name in ("عمر", "سالم"):
        vowels.answer(name, vowels.question(name).proposal)
    said = [(row["Vowelized"], row["Vowels status"]) for row in vowels.sheet().values()]
    assert (said[0], said[2]) == (("عُمَر سَالِم", "confirmed"), ("سَالِم عَمْر", "needs a look"))
    vowels.answer("سالم عمر", "سَالِم عَمْر")
    assert vowels.sheet()["3"]["Vowels status"] == "confirmed"
    erasing.delete_list(vowels.project, 1)
    content = vowels.project.path.read_bytes()
    assert not [text for text in ("سالم عمر", "سَالِم عَمْر", "Salem Amr") if text.encode() in content]


def accept_parts(vowels):
    for question in vowels.queue():
        if not question.number:
            decisions.decide(vowels.project, question.target, [question.proposal])


def said(vowels, row, **options):
    return tuple(vowels.sheet(**options)[row][each] for each in ("Vowelized", "Vowels status", "Vowels reviewer"))


def test_a_latin_spelling_that_came_after_the_decision_is_not_overruled_by_it(review):
    text = "ID,الاسم,English\n1,عمر سالم,Omar Salem\n2,خالد سالم,Khalid Salem\n"
    accept_parts(vowels := review(text))
    review(text.replace("Omar", "Amr"), vowels.project)
    assert said(vowels, "1") == ("عَمْر سَالِم", "needs a look", "")
    vowels.answer("عمر", "عُمَر")
    assert said(vowels, "1") == ("عُمَر سَالِم", "confirmed", "Amal")


def test_a_shares_reviewer_saw_no_latin_spelling_and_overrules_none(review, opened, tmp_path):
    vowels = review("ID,الاسم,English\n1,عمر سالم,Amr Salem\n2,خالد سالم,Khalid Salem\n")
    (share,) = split_work(vowels.project, ["Badr"], tmp_path)
    accept_parts(review("", opened(share.path, "Badr")))
    merging.merge(vowels.project, share.path)
    assert [said(vowels, row) for row in "12"] == [("عَمْر سَالِم", "needs a look", ""), ("خَالِد سَالِم", "confirmed", "Badr")]


def test_sorting_a_sheet_without_ids_leaves_namesakes_their_own_vowels(review, vowelizer):
    rows = ["خالد سليم,Khalid Salim", "خالد سليم,Khalid Sulaym", "خالد سالم,Khalid Salem"]
    vowels = review("\n".join(["الاسم,English", *rows]))
    accept_parts(vowels)
    review("", vowels.project)
    (own,) = [each for each in vowels.queue() if each.number == 3]
    decisions.decide(vowels.project, own.target, ["خَالِد سُلَيْم"])
    review("\n".join(["الاسم,English", *reversed(rows)]), vowels.project)
    _, sulaym, salim = row_vowels.review(vowels.project, 1, vowelizer)
    assert (sulaym.text, sulaym.status, salim.text) == ("خَالِد سُلَيْم", Status.CONFIRMED, "خَالِد سَلِيم")


def test_a_word_in_no_part_is_proposed_beside_the_vowels_that_were_decided(review):
    vowels = review("ID,الاسم\n1,خالد (أبو سامي) بشنقطف\n")
    assert vowels.sheet()["1"]["ALA-LC"].startswith("Khālid (Abū Sāmī) ")
    vowels.answer("بشنقطف", UNSEEN)
    assert said(vowels, "1") == (f"خَالِد (أَبُو سَامِي) {UNSEEN}", "needs a look", "")
    assert vowels.question("خالد (أبو سامي) بشنقطف").proposal == f"خَالِد (أَبُو سَامِي) {UNSEEN}"


def test_a_sheet_without_proposals_has_none_in_the_rows_that_need_a_look(review):
    vowels = review("ID,الاسم\n1,خالد سليم\n2,خالد سالم\n")
    vowels.answer("خالد", "خَالِد")
    decisions.flag(vowels.project, vowels.project.row("2").target)
    assert [said(vowels, row, proposals=False) for row in "12"] == [("", "needs a look", "")] * 2
    vowels.answer("سالم", "سَالِم")
    assert said(vowels, "2", proposals=False) == ("خَالِد سَالِم", "needs a look", "Amal")


def test_a_flag_on_a_part_disputes_a_rows_own_vowels_too(review):
    vowels = review("ID,الاسم\n1,خالد سليم\n")
    vowels.answer("خالد سليم", "خَالِد سُلَيْم")
    decisions.flag(vowels.project, vowels.question("خالد").target)
    assert said(vowels, "1") == ("خَالِد سُلَيْم", "needs a look", "Amal")


def test_the_sheet_says_that_a_name_was_corrected(review):
    vowels = review()
    source_names.correct(vowels.project, vowels.project.row("5").target, "فاطمة الزهراء")
    row = vowels.sheet()["5"]
    assert (row["Vowelized"], row["Vowels note"]) == ("فَاطِمَة الزَّهْرَاء", "name corrected to فاطمة الزهراء")


def test_the_rows_are_read_again_only_after_a_change(review, vowelizer):
    def reads(**options):
        calls = []
        prepare_vowels(vowels.project, vowelizer, lambda *done: calls.append(done), **options)
        return bool(calls)

    vowels = review()
    assert not reads()
    vowels.answer("خالد", "خَالِد")
    assert [reads(resuming=True), reads(), reads()] == [False, True, False]
    source_names.correct(vowels.project, vowels.project.row("5").target, "فاطمة الزهراء")
    assert reads(resuming=True)
    history.undo(vowels.project)
    assert [reads(resuming=True), reads()] == [True, False]


def test_a_part_that_stands_for_several_names_confirms_no_row(review):
    vowels = review("ID,الاسم\n1,خالد سليم\n")
    for name in ("خالد", "سليم"):
        vowels.answer(name, vowels.question(name).proposal)
    assert vowels.sheet()["1"]["Vowels status"] == "needs a look"


def test_a_flag_on_the_vowels_or_on_the_row_needs_a_look(review):
    vowels = review()
    for name in ("خالد", "سالم"):
        vowels.answer(name, vowels.question(name).proposal)
    for target in (vowels.question("سالم").target, vowels.project.row("7").target):
        decisions.flag(vowels.project, target, "ask him")
        assert (vowels.sheet()["7"]["Vowels status"], vowels.sheet()["7"]["Vowels note"][-7:]) == (
            "needs a look",
            "ask him",
        )
        history.undo(vowels.project)
        assert vowels.sheet()["7"]["Vowels status"] == "confirmed"


def test_reviewers_merge_their_vowels_and_settle_what_differs(review, copy_of):
    ours = review()
    theirs = review("", copy_of(ours.project, "Badr"))
    ours.answer("بشنقطف", UNSEEN)
    theirs.answer("بشنقطف", "بَشَنْقَطَف")
    theirs.answer("خالد", "خَالِد")
    assert merging.merge(ours.project, theirs.project.path) == (2, 0, 1)
    assert ours.sheet()["1"]["Vowels status"] == "conflict"
    (conflict,) = conflicts.conflicts(ours.project)
    assert conflict.spellings == [UNSEEN, "بَشَنْقَطَف"]
    decisions.settle(ours.project, conflict, [UNSEEN])
    assert (ours.sheet()["1"]["Vowels status"], ours.sheet()["1"]["Vowels reviewer"]) == ("confirmed", "Amal, Badr")
    ours.project.verify()


def test_deleting_a_list_erases_its_notes_and_keeps_the_vowels_of_parts(review):
    vowels = review()
    vowels.answer("بشنقطف", UNSEEN)
    decisions.flag(vowels.project, vowels.question("سالم").target, "passport X99")
    erasing.delete_list(vowels.project, 1)
    assert b"X99" not in vowels.project.path.read_bytes()
    assert review(project=vowels.project).question("بشنقطف").spellings == (UNSEEN,)
    vowels.project.verify()


@pytest.mark.parametrize("seed", range(4))
def test_after_any_history_copies_agree_and_a_confirmed_part_was_approved_for_its_bearers(review, copy_of, seed):
    chance, ours, approved = random.Random(seed), review(), set()
    both = [ours, review("", copy_of(ours.project, "Badr"))]
    for _ in range(40):
        one, other = chance.sample(both, 2)
        question = chance.choice([each for each in one.queue() if each.offers])
        move = chance.choice(["answer"] * 3 + ["merge", history.undo, history.redo, decisions.flag, decisions.unflag])
        if move == "answer":
            decisions.decide(one.project, question.target, [answer := chance.choice(question.offers).answer])
            approved |= {(group.tag, answer) for group in question.bearers}
        elif move == "merge":
            merging.merge(one.project, other.project.path)
        else:
            move(one.project, *[question.target] * (move in (decisions.flag, decisions.unflag)))
    for one, other in (both, both[::-1]):
        merging.merge(one.project, other.project.path)
    assert both[0].sheet() == both[1].sheet()
    confirmed = ours.queue(statuses=frozenset({Status.CONFIRMED}))
    assert approved >= {(group.tag, each.answer) for each in confirmed for group in each.bearers}
    assert not any(each.flagged for each in confirmed)


def test_our_own_guesses_in_a_returned_sheet_are_no_evidence(review, tmp_path):
    project = review("ID,Name\n1,سالم الكتبي\n2,مريم الظاهري\n3,حمد النعيمي\n").project
    export_vowels(project, returned := tmp_path / "vowelized.csv")
    layout = read_list(returned).layout
    assert (layout.name_columns, layout.spelling_columns, layout.id_columns) == ((1,), (), (0,))
