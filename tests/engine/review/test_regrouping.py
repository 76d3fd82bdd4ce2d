import pytest

from naqhara.engine.errors import NaqharaError
from naqhara.engine.project import history, merging
from naqhara.engine.review import regrouping


def texts(row):
    return [part.text for part in row.parts]


def test_a_join_holds_wherever_the_parts_meet_and_can_be_undone(project):
    regrouping.join(project, project.part("Mohammed").id, project.part("Khalid").id)
    assert (texts(project.row("101")), project.part("Mohammed").rows) == (["Mohammed Khalid"], 2)
    project.add("ID,Name\n7,Huda Mohammed Khalid\n8,Khalid Mohammed\n", "later.csv")
    assert [texts(row) for row in project.rows()] == [["Huda", "Mohammed Khalid"], ["Khalid", "Mohammed"]]
    history.undo(project)
    assert texts(project.row("7")) == ["Huda", "Mohammed", "Khalid"]
    assert project.part("Mohammed Khalid") is None


def test_a_split_takes_up_the_decisions_on_its_pieces(opened):
    project = opened("new")
    project.add("ID,Name\n1,Mariajose Cruz\n2,Maria Cruz\n")
    project.decide("Maria", "ماريا")
    regrouping.split(project, project.part("Mariajose").id, ["Maria", "jose"])
    project.decide("Jose", "خوسيه")
    project.decide("Cruz", "كروز")
    assert project.row("1").spelling == "ماريا خوسيه كروز"


def test_a_join_or_split_that_makes_no_sense_changes_nothing(project):
    with pytest.raises(NaqharaError, match="side by side"):
        regrouping.join(project, project.part("Michel").id, project.part("Gary").id)
    with pytest.raises(NaqharaError, match="pieces"):
        regrouping.split(project, project.part("Michel").id, ["Mi", "shel"])
    assert history.pending(project) == (None, None)


def test_a_join_travels_with_a_merge(project, copy_of):
    other = copy_of(project, "Badr")
    regrouping.join(other, other.part("Gary").id, other.part("Michel").id)
    other.decide("Gary Michel", "غاريميشيل")
    merging.merge(project, other.path)
    assert project.row("104").spelling == "غاريميشيل"
