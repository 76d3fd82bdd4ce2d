from naqhara.engine.glossary import editing, entries, flow
from naqhara.engine.glossary.entries import Entry
from naqhara.engine.project import decisions, erasing, history, lists, merging
from naqhara.engine.project.types import How
from naqhara.engine.review import regrouping


def test_a_confirmed_part_flows_in_with_its_reading_and_reviewer_and_undo_takes_it_out(project, glossary):
    project.decide("Gary", "جاري")
    assert flow.flow(project, glossary).new == 1
    (entry,) = glossary.all()
    assert (entry.spellings, entry.tags, entry.reviewer, entry.source) == (("جاري",), ("GB/english",), "Amal", "staff")
    assert flow.flow(project, glossary).new == 0
    assert history.undo(glossary) is None

    for act, expected in ((history.undo, []), (history.redo, [("Gary", "جاري")])):
        act(project)
        flow.flow(project, glossary)
        assert glossary.spellings() == expected


def test_a_correction_replaces_its_own_entry_and_a_flag_withdraws_it(project, glossary):
    for spelling in ("جاري", "غاري"):
        project.decide("Gary", spelling)
        assert flow.flow(project, glossary).disputes == ()
    assert glossary.spellings() == [("Gary", "غاري")]
    decisions.flag(project, project.part("Gary").target)
    flow.flow(project, glossary)
    assert glossary.spellings() == []


def test_full_names_ids_notes_and_unconfirmed_spellings_stay_out(project, glossary):
    project.decide("Khalid", "خالد", note="passport X991 expired")
    project.decide("104", "غاري ميشيل", note="visa refused")
    regrouping.join(project, project.part("Mohammed", "EG").id, project.part("Youssef", "EG").id)
    project.decide("Mohammed Youssef", "محمد يوسف")
    decisions.decide_parts(project, {project.part("Fatima").id: ["فاطمة"]}, How.BULK)
    flow.flow(project, glossary)
    assert glossary.spellings() == [("Khalid", "خالد")]
    assert [text for text in (b"X991", b"refused", b"Michel", b"Youssef") if text in glossary.path.read_bytes()] == []


def test_a_disagreement_stands_beside_the_entry_and_a_settled_one_stays_settled(project, glossary):
    editing.add(glossary, [Entry("Gary", ("غاري",))])
    project.decide("Gary", "جاري")
    assert flow.flow(project, glossary).disputes == ("Gary",)
    assert [(entry.spellings, entry.disputed) for entry in glossary.all()] == [(("غاري",), True), (("جاري",), True)]
    assert entries.training_parts(glossary, glossary.all()[0].direction) == []

    editing.replace(glossary, glossary.all()[1:])
    assert flow.add_project(glossary, project).new == 0
    assert [(entry.spellings, entry.disputed) for entry in glossary.all()] == [(("غاري",), False)]


def test_a_share_and_the_project_that_merged_it_give_one_entry(project, copy_of, glossary):
    other = copy_of(project, "Basim")
    other.decide("Gary", "جاري")
    flow.flow(other, glossary)
    merging.merge(project, other.path)
    flow.flow(project, glossary)
    assert [entry.reviewer for entry in glossary.all()] == ["Basim"]
    project.decide("Gary", "غاري")
    flow.flow(project, glossary)
    assert glossary.spellings() == [("Gary", "غاري")]


def test_another_project_at_the_same_path_flows_whole(project, opened, staff, glossary):
    for name in ("Gary", "Michel", "Khalid"):
        project.decide(name, "غاري")
    flow.flow(project, glossary)
    project.close()
    project.path.unlink()
    fresh = opened("staff")
    fresh.add("Name,Nationality\nFatima Noor,AE\n")
    fresh.decide("Noor", "نور")
    assert flow.flow(fresh, glossary).new == 1


def test_deleting_a_list_erases_the_parts_that_came_from_it_alone(project, glossary):
    project.add("ID,Name,Nationality\n7,Zebulon Khalid,EG\n8,Fatima Quigley,EG\n", "visa.csv")
    editing.add(glossary, [Entry("Quigley", ("كويغلي",))])
    for name, spelling in {"Zebulon": "زبولون", "Quigley": "كويغلي", "Khalid": "خالد"}.items():
        project.decide(name, spelling)
    flow.flow(project, glossary)
    visa = lists.latest(project).id
    assert flow.from_list_alone(project, glossary, visa) == ["Zebulon"]

    flow.delete_list(project, visa)
    for _ in range(2):
        flow.flow(project, glossary)
    assert {entry.name for entry in glossary.all()} == {"Quigley", "Khalid"}
    data = glossary.path.read_bytes()
    assert b"ebulon" not in data
    assert "زبولون".encode() not in data


def test_the_parts_of_a_deleted_list_stay_unless_that_is_asked_for(project, glossary):
    project.decide("Gary", "جاري")
    flow.flow(project, glossary)
    erasing.delete_list(project, lists.latest(project).id)
    flow.flow(project, glossary)
    assert glossary.spellings() == [("Gary", "جاري")]
