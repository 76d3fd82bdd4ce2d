from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import decisions, gold, history, queue
from naqhara.engine.project.types import How


def names(project):
    return {pair.source: pair.spellings[0] for pair in gold.gold_names(project)}


def test_a_full_name_is_gold_once_all_its_parts_are_confirmed(project):
    project.decide("Gary", "غاري")
    assert names(project) == {}
    project.decide("Michel", "ميشيل")
    assert names(project) == {"Gary Michel": "غاري ميشيل"}
    history.undo(project)
    assert names(project) == {}


def test_a_name_with_an_ambiguous_part_waits_for_its_row(project):
    project.decide("Mohammed", "محمد")
    project.decide("Hamid", "حامد")
    assert (project.row("102").status, queue.counts(project).rows_to_check) == (Status.ASSEMBLED, 1)
    assert names(project) == {}
    project.decide("102", "محمد حميد")
    assert names(project) == {"Mohammed Hamid": "محمد حميد"}


def test_a_reviewer_can_call_a_part_ambiguous_or_not(project):
    project.decide("Mohammed", "محمد")
    project.decide("Hamid", "حامد", ambiguous=False)
    project.decide("Khalid", "خالد", ambiguous=True)
    project.decide("Khalid", "خالد", "خليد")
    assert names(project) == {"Mohammed Hamid": "محمد حامد"}


def test_bulk_and_voted_spellings_are_neither_gold_nor_trained_on(project):
    project.decide("Mohammed", "محمد")
    decisions.decide_parts(project, {project.part("Khalid").id: ["خالد"]}, How.BULK)
    decisions.decide_parts(project, {project.part("Youssef").id: ["يوسف"]}, How.VOTED)
    assert [pair.key for pair in gold.training_parts(project, Direction.TO_ARABIC)] == ["mohammed"]
    assert names(project) == {}
    assert [pair.key for pair in gold.gold_parts(project, status=Status.SILVER)] == ["youssef"]
    assert [pair.source for pair in gold.gold_names(project, status=Status.SILVER)] == ["Mohammed Youssef"]


def test_a_name_that_was_reordered_is_gold_only_once_its_row_is_confirmed(opened):
    project = opened("new")
    project.add('ID,Name\n1,"Michel, Gary"\n2,Gary Michel\n3,Gary Michel\n')
    project.decide("Gary", "غاري")
    project.decide("Michel", "ميشيل")
    assert [pair.source for pair in gold.gold_names(project)] == ["Gary Michel"]
    project.decide("1", "غاري ميشيل")
    assert set(names(project)) == {"Gary Michel", "Michel, Gary"}
