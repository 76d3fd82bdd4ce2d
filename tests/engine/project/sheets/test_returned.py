"""A sheet that comes back is merged three ways, and no import destroys work."""

import pytest

from naqhara.engine.formats.rows import Status
from naqhara.engine.project import conflicts, decisions, gold, history, lists, queue
from naqhara.engine.project.importing import RowsDroppedError
from naqhara.engine.tables.exporting import export_sheet

PEOPLE = "ID,Name,Nationality\n1,Peter Smith,GB\n2,Gary Michel,GB\n3,Omar Saleh,EG\n4,Huda Nasser,EG\n5,Omar Saleh,EG\n"
SPELLED = {"Peter": "بيتر", "Smith": "سميث", "Gary": "غاري", "Michel": "ميشيل", "Omar": "عمر", "Saleh": "صالح"}


@pytest.fixture
def project(opened, fake_model):
    project = opened("people")
    project.add(PEOPLE, "people.csv")
    for name, spelling in SPELLED.items():
        project.decide(name, spelling)
    return project


def exported(project, name="monday.csv"):
    export_sheet(project, project.path.with_name(name))
    return project.path.with_name(name).read_text("utf-8-sig")


@pytest.fixture
def bring_back(project, opened):
    return lambda text, **options: opened(project.path, "Registry").add(text, "back.csv", gold="Arabic", **options)


def names(project):
    return {(pair.source, pair.spellings[0]) for pair in gold.gold_names(project)}


@pytest.mark.parametrize("later_export", [False, True])
def test_an_untouched_cell_says_nothing_new(project, bring_back, later_export):
    monday = exported(project)
    project.decide("3", "عمرو صالح")
    project.decide("Michel", "ميشال")
    decisions.clear(project, project.part("Peter").target)
    project.propose()
    before = [row[8:12] for row in project.rows()], names(project)
    if later_export:
        exported(project, "tuesday.csv")
    report = bring_back(monday)
    assert (report.replaced, report.approved, report.outdated) == (True, 0, 2)
    assert ([row[8:12] for row in project.rows()], names(project)) == before


def test_a_changed_spelling_is_a_correction_in_the_importers_name(project, bring_back):
    changed = exported(project).replace("غاري ميشيل", "غاري ميشال")
    assert bring_back(changed).approved == 1
    assert project.row("2")[8:11] == ("غاري ميشال", Status.CONFIRMED, "Registry")
    project.decide("2", "جاري ميشال")
    bring_back(changed)
    assert project.row("2")[8:11] == ("جاري ميشال", Status.CONFIRMED, "Amal")


@pytest.mark.parametrize(("decided", "spelling"), [("2", "غاري ميتشل"), ("Michel", "ميتشل")])
def test_a_changed_spelling_that_meets_a_later_decision_is_a_conflict(project, bring_back, opened, decided, spelling):
    monday = exported(project)
    project.decide(decided, spelling)
    registry = opened(project.path, "Registry")
    assert bring_back(monday.replace("غاري ميشيل", "غاري ميشال")).disputed == 1
    (conflict,) = conflicts.conflicts(project)
    assert [(each.reviewer, *each.spellings) for each in conflict.opinions] == [
        ("Amal", "غاري ميتشل"),
        ("Registry", "غاري ميشال"),
    ]
    assert "Gary Michel" not in dict(names(project))
    history.undo(registry)
    assert project.row("2")[8:10] == ("غاري ميتشل", Status.CONFIRMED)


def test_it_is_a_conflict_even_if_the_importer_made_the_later_decision(project):
    monday = exported(project)
    project.decide("Michel", "ميتشل")
    project.add(monday.replace("غاري ميشيل", "غاري ميشال"), "back.csv", gold="Arabic")
    assert project.row("2").status is Status.CONFLICT


def test_a_change_to_the_latest_export_is_no_conflict_with_what_it_showed(project, bring_back):
    exported(project)
    project.decide("Michel", "ميتشل")
    project.decide("Omar", "عمرو")
    bring_back(exported(project, "tuesday.csv").replace("غاري ميتشل", "غاري ميشال"))
    assert project.row("2")[8:10] == ("غاري ميشال", Status.CONFIRMED)


@pytest.mark.parametrize("name", ["Laura Jones", "Petra Smithe"])
@pytest.mark.parametrize("with_ids", [True, False])
def test_a_changed_name_loses_its_spellings_status(opened, fake_model, name, with_ids):
    project = opened("people")
    project.add(PEOPLE if with_ids else "Name\nPeter Smith\nGary Michel\nOmar Saleh\n", "people.csv")
    decisions.decide(project, project.rows()[0].target, ["بيتر سميث"])
    assert project.add(exported(project).replace("Peter Smith", name), "back.csv", gold="Arabic").replaced
    assert project.rows()[0].status is Status.UNREVIEWED
    assert name not in dict(names(project))


def test_a_guess_that_is_left_beside_a_changed_name_is_nobodys_spelling(project, bring_back):
    bring_back(exported(project).replace("Huda Nasser", "Hudi Nassar"))
    changed = project.rows()[3]
    assert (changed.name, changed.status, changed.own) == ("Hudi Nassar", Status.UNREVIEWED, ())


@pytest.mark.parametrize("name", ["Laura Jones", "Peter Jones"])
def test_a_name_that_its_spelling_cannot_be_is_not_gold_in_a_project_that_never_saw_the_sheet(project, opened, name):
    fresh = opened("fresh")
    fresh.add(exported(project).replace("Peter Smith", name), gold="Arabic")
    assert [row.status for row in fresh.rows()[:2]] == [Status.UNREVIEWED, Status.CONFIRMED]


def test_what_is_typed_over_a_guess_is_taken_and_so_is_a_guess_whose_status_was_changed(project, bring_back, opened):
    monday, guess = exported(project), project.row("4").spelling
    bring_back(monday.replace(guess, "هدى ناصر"))
    assert "هدى ناصر,confirmed,Registry" in exported(project, "tuesday.csv")
    history.undo(opened(project.path, "Registry"))
    bring_back(monday.replace("unreviewed", "confirmed"))
    assert project.row("4")[8:10] == (guess, Status.CONFIRMED)


def test_two_worksheets_with_people_in_common_are_two_lists(cli, xlsx, tmp_path):
    rows = [[str(number), name] for number, name in enumerate(["Omar Saleh", "Huda Nasser", "Ali Hamid", "Sami Fares"])]
    sheets = {"Course A": [["ID", "Name"], *rows], "Course B": [["ID", "Name"], *rows[:2], ["7", "Rana Fares"]]}
    (book := tmp_path / "book.xlsx").write_bytes(xlsx(sheets))
    outs = [cli("import", tmp_path / "p.naqhara", book, "--sheet", sheet).out for sheet in [*sheets, *sheets]]
    assert [out.splitlines()[1].partition(":")[0] for out in outs] == [
        "Added list 1",
        "Added list 2",
        "Replaced list 1",
        "Replaced list 2",
    ]
    assert "book.xlsx (Course B)" in cli("lists", tmp_path / "p.naqhara").out


def test_a_replacement_that_drops_rows_asks_first_and_can_be_undone(project, cli):
    project.decide("4", "هدى ناصر")
    before, shorter = (
        ([row[2:7] + row[8:] for row in project.rows()], project.path.read_bytes()),
        PEOPLE.replace("4,Huda Nasser,EG\n", ""),
    )
    with pytest.raises(RowsDroppedError):
        project.add(shorter, "people.csv")
    refusal = cli("import", project.path, project.path.with_name("people.csv"))
    assert (refusal.code, "--replace 1" in refusal.err, project.path.read_bytes()) == (1, True, before[1])
    assert project.add(shorter, "people.csv", replace=1).dropped == 1
    assert history.undo(project)[::3] == ("import", "people.csv")
    assert [row[2:7] + row[8:] for row in project.rows()] == before[0]
    assert lists.source(project, 1).data == PEOPLE.encode()
    history.redo(project)
    assert (queue.counts(project).rows, lists.source(project, 1).data) == (4, shorter.encode())
    project.verify()


@pytest.mark.parametrize("what", ["sheet", "gold"])
def test_an_export_that_has_been_edited_is_not_replaced_unasked(project, cli, tmp_path, what):
    export = ("export", project.path, out := tmp_path / "out.csv", "--what", what)
    assert cli(*export).code == cli(*export).code == 0
    out.write_bytes(edited := out.read_bytes().replace("ميشيل".encode(), "ميشال".encode()))
    assert ("edited since it was exported" in cli(*export).err, out.read_bytes()) == (True, edited)
    assert cli(*export, "--overwrite").code == 0
    assert out.read_bytes() != edited


def test_names_that_have_changed_places_do_not_take_each_others_spellings(project, bring_back):
    swapped = exported(project).replace("1,Peter Smith", "1,Gary Michel").replace("2,Gary Michel", "2,Peter Smith")
    bring_back(swapped)
    assert Status.CONFIRMED not in {project.row(each).status for each in "12"}


def test_namesakes_without_ids_are_told_apart_by_nationality(opened, fake_model):
    project = opened("people")
    project.add("Name,Nationality\nJorge Silva,ES\nJorge Silva,PT\nOmar Saleh,EG\n")
    header, *lines = exported(project).splitlines(keepends=True)
    assert project.add(header + "".join(reversed(lines)), "back.csv", gold="Arabic").approved == 0


class TestASheetThatAnotherCopyExported:
    @pytest.fixture
    def other(self, project, copy_of):
        project.add("ID,Name\n6,Huda Fares\n7,Huda Karim\n8,Rana Haddad\n9,Omar Zaki\n", "more.csv")
        project.propose()
        return copy_of(project, "Badr")

    def back(self, project, text):
        report = project.add(text, "back.csv", gold="Arabic")
        return report.approved, report.unsure, report.disputed

    def test_its_proposals_and_its_decisions_on_parts_confirm_nothing(self, project, other):
        other.decide("Fares", "فاريس")
        other.decide("Huda", "هودى")
        assert self.back(project, exported(other)) == (1, 0, 0)
        assert [row.status for row in project.rows()] == [Status.CONFIRMED, *[Status.UNREVIEWED] * 3]

    def test_a_part_that_differs_between_its_rows_was_typed(self, project, other):
        guess = other.row("6").spelling
        assert self.back(project, exported(other).replace(guess, "هودى فارس")) == (1, 0, 0)
        assert project.row("6")[8:11] == ("هودى فارس", Status.CONFIRMED, "Amal")

    def test_a_spelling_that_may_have_been_typed_is_kept_and_needs_a_look(self, project, other):
        sheet = exported(other).replace(other.row("8").spelling, "رنا حدّاد")
        assert self.back(project, sheet) == (0, 1, 0)
        assert (project.row("8")[8:10], "Rana Haddad" in dict(names(project))) == (
            ("رنا حدّاد", Status.ASSEMBLED),
            False,
        )
        assert self.back(project, sheet) == (0, 0, 0)
        project.decide("8", "رنا حدّاد")
        assert project.row("8").status is Status.CONFIRMED

    def test_it_overrules_no_decision_made_here(self, project, other):
        sheet = exported(other).replace(other.row("9").spelling, "عمر ذكي")
        project.decide("Zaki", "زاكي")
        assert self.back(project, sheet) == (0, 0, 1)
        assert project.row("9").status is Status.CONFLICT


class TestGivenAndFamilyColumns:
    @pytest.fixture
    def project(self, opened, fake_model):
        project = opened("people")
        project.add("Dept,First name,Last name\nHR,Omar,Saleh\nIT,Gary,Michel\n", "people.csv")
        for name, spelling in SPELLED.items():
            if project.part(name):
                project.decide(name, spelling)
        return project

    def test_they_are_not_added_again_and_say_nothing_new(self, project, bring_back):
        monday = exported(project)
        report = bring_back(monday)
        assert (report.replaced, report.matched, report.approved, exported(project)) == (True, 2, 0, monday)

    @pytest.mark.parametrize("elsewhere", [False, True])
    def test_a_change_in_one_is_a_correction(self, project, bring_back, copy_of, elsewhere):
        sheet = exported(copy_of(project, "Badr") if elsewhere else project)
        report = bring_back(sheet.replace("غاري,ميشيل", "غاري,ميشال").replace("عمر,صالح", "عمر,"))
        assert (report.approved, report.disputed) == ((0, 1) if elsewhere else (1, 0))
        assert (project.rows()[0].own, "غاري ميشال" in project.rows()[1].own) == ((), True)


def test_a_word_that_an_older_version_spelt_is_not_taken_for_typing(project, opened):
    fresh = opened("fresh")
    sheet = "ID,Name,Arabic,Review status\n1,Omar Saleh,عمر صالح,unreviewed\n2,Omar Saleh PhD,عمر صالح فد,unreviewed\n"
    fresh.add(sheet, gold="Arabic")
    assert Status.CONFIRMED not in {row.status for row in fresh.rows()}
