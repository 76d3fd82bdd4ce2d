import pytest

from naqhara.engine.candidates import Source
from naqhara.engine.formats.rows import Status
from naqhara.engine.glossary import consulting, editing, flow
from naqhara.engine.glossary.entries import Entry
from naqhara.engine.project import history, proposal_cache, queue
from naqhara.engine.project.types import Selection
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.review.candidates import candidates_for


@pytest.fixture
def month(opened, fake_model):
    def start(name, reviewer, *people):
        project = opened(name, reviewer)
        project.add("ID,Name,Nationality\n" + "".join(f"{at},{each}\n" for at, each in enumerate(people, 1)))
        proposal_cache.fill(project, Proposer())
        return project

    return start


def first(project, name, country=None):
    text, _, source = candidates_for(project.part(name, country))[0]
    return text, source


def test_an_entry_leads_the_part_its_rows_and_the_filter_until_it_is_removed(project, glossary):
    editing.add(glossary, [Entry("GARY", ("قاري", "جاري"), note="as on the visa")])
    assert consulting.consult(project, glossary)
    gary = project.part("Gary")
    assert [(each.text, each.source) for each in candidates_for(gary)[:3]] == [
        ("قاري", Source.GLOSSARY),
        ("جاري", Source.GLOSSARY),
        ("غاري", Source.MODEL),
    ]
    assert (gary.status, gary.glossary[0].note) == (Status.UNREVIEWED, "as on the visa")
    assert project.row("104").spelling == candidates_for(project.row("104"))[0].text == "قاري ميشيل"
    assert queue.part_ids(project, Selection(source=Source.GLOSSARY)) == [gary.id]
    assert not consulting.consult(project, glossary)

    history.undo(glossary)
    consulting.consult(project, glossary)
    assert first(project, "Gary") == ("غاري", Source.MODEL)


def test_a_projects_own_decision_does_not_come_back_after_its_undo(project, glossary):
    project.decide("Gary", "قاري")
    flow.flow(project, glossary)
    history.undo(project)
    consulting.consult(project, glossary)
    assert first(project, "Gary") == ("غاري", Source.MODEL)


def test_one_step_confirms_the_exact_hits_under_their_first_reviewers_names(month, glossary):
    january = month("january", "Amal", "Jorge Pereda,ES", "Mohammed Salem,EG")
    for name, spelling in {"Jorge": "خورخه", "Mohammed": "محمّد", "Salem": "سالم"}.items():
        january.decide(name, spelling)
    flow.flow(january, glossary)
    february = month("february", "Basim", "Jorge Silva,BR", "Jorge Ruiz,ES", "Mohammed Salem,EG", "Mohammed Noor,YE")
    consulting.consult(february, glossary)
    assert consulting.count_hits(february) == 3
    assert consulting.confirm_hits(february, glossary) == (3, 0, 0)

    row = february.row("3")
    assert (row.spelling, row.status, row.reviewer) == ("محمّد سالم", Status.CONFIRMED, "Amal")
    assert february.part("Jorge", "ES").spellings == ("خورخه",)
    assert [each.text for each in candidates_for(february.part("Jorge", "BR"))[:2]] == ["جورجي", "خورخه"]
    assert (february.part("Mohammed", "YE").status, first(february, "Mohammed", "YE")[0]) == (Status.UNREVIEWED, "محمّد")
    assert (consulting.count_hits(february), flow.flow(february, glossary).new) == (0, 0)

    assert history.undo(february).size == 3
    assert (queue.counts(february).decided, consulting.count_hits(february)) == (0, 3)


def test_a_disputed_entry_and_a_decided_part_are_left_alone(month, glossary):
    editing.add(glossary, [Entry("Salem", ("سالم",)), Entry("Noor", ("نور",))])
    editing.add(glossary, [Entry("Salem", ("سليم",))])
    february = month("february", "Basim", "Noor Salem,EG")
    february.decide("Noor", "نوور")
    assert consulting.confirm_hits(february, glossary) == (0, 0, 0)
    assert [each.text for each in candidates_for(february.part("Salem"))[:2]] == ["سالم", "سليم"]
    assert [each.text for each in candidates_for(february.part("Noor"))[:2]] == ["نوور", "نور"]


def test_a_tables_spanish_spelling_is_no_exact_hit_for_a_brazilian(month, glossary):
    editing.add(glossary, [Entry("Jorge", ("خورخي",)), Entry("Silva", ("صيلفا",))])
    february = month("february", "Basim", "Jorge Silva,BR", "Jorge Ruiz,ES")
    assert consulting.confirm_hits(february, glossary) == (2, 0, 1)
    statuses = [february.part("Jorge", country).status for country in ("ES", "BR")]
    assert statuses == [Status.CONFIRMED, Status.UNREVIEWED]


def test_an_entry_for_a_country_is_an_exception_to_one_for_anyone(month, glossary):
    added = editing.add(glossary, [Entry("Gamal", ("جمال",)), Entry("Gamal", ("قمال",), tags=("YE/",))])
    february = month("february", "Basim", "Gamal Noor,YE", "Gamal Salem,EG")
    consulting.confirm_hits(february, glossary)
    assert ([february.part("Gamal", each).spellings for each in ("YE", "EG")], added.disputes) == (
        [("قمال",), ("جمال",)],
        (),
    )


def test_a_full_name_that_was_added_on_purpose_confirms_its_rows(month, glossary):
    editing.add(glossary, [Entry("Zhang Qiang", ("جانغ تشيانغ",), reviewer="Amal")])
    february = month("february", "Basim", "ZHANG Qiang,CN", "Zhang Wei,CN")
    assert consulting.confirm_hits(february, glossary) == (0, 1, 0)
    assert [(row.status, row.reviewer) for row in february.rows()] == [
        (Status.CONFIRMED, "Amal"),
        (Status.UNREVIEWED, ""),
    ]


def test_consulting_in_turns_ends_as_it_would_at_once_even_with_another_glossary(project, glossary, shelf, monkeypatch):
    monkeypatch.setattr(consulting, "_KEYS_IN_REVIEW", 1)
    editing.add(glossary, [Entry("Mohammed", ("مهمد",))])
    editing.add(other := shelf("other"), [Entry("Michel", ("ميتشل",))])
    consulting.consult(project, glossary, must_stop=lambda: True)
    assert (consulting.is_under_way(project), first(project, "Mohammed")[0]) == (True, "مهمد")
    while consulting.is_under_way(project):
        consulting.consult(project, other, must_stop=lambda: True)
    assert [first(project, name)[0] for name in ("Mohammed", "Michel")] == ["محمد", "ميتشل"]
    consulting.consult(project, None)
    assert (first(project, "Michel")[0], consulting.consult(project, None)) == ("ميشيل", False)


def test_a_full_name_for_one_nationality_confirms_no_row_of_another(month, glossary):
    editing.add(glossary, [Entry("Jorge Silva", ("جورجي سيلفا",), tags=("BR/",))])
    february = month("february", "Basim", "Jorge Silva,ES", "Jorge Silva,BR")
    consulting.confirm_hits(february, glossary)
    assert [row.status for row in february.rows()] == [Status.UNREVIEWED, Status.CONFIRMED]
