import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.project import history, proposal_cache
from naqhara.engine.review import variants


@pytest.fixture
def project(opened):
    project = opened("variants")
    project.add("ID,Name\n1,Mohamed Khalid\n2,Muhammad Khaled\n3,Mohamed Salem\n")
    proposal_cache.fill(project, proposal_cache.proposer(project, Direction.TO_ARABIC, "cpu"))
    return project


def test_groups_come_with_most_rows_first_and_only_in_the_direction_asked(project):
    found = [(group.spellings[0], group.open_rows) for group in variants.find_groups(project)]
    assert found == [("محمد", 3), ("خالد", 2)]
    assert variants.find_groups(project, Direction.TO_LATIN) == []


def test_a_part_is_decided_with_its_likely_variants_in_one_step(project):
    group, parts = variants.likely_variants(variants.find_groups(project), "MUHAMMAD")
    decided = variants.decide(project, group, parts, "محمد")
    assert {part.text: part.spellings for part in decided.members} == {"Mohamed": ("محمد",), "Muhammad": ("محمد",)}
    history.undo(project)
    assert variants.reread(project, decided).open_rows == 3


def test_a_part_without_variants_is_in_no_group(project):
    assert variants.likely_variants(variants.find_groups(project), "Salem") is None
