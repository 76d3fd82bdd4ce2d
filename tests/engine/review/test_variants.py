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
    group, named = variants.group_with(variants.find_groups(project), "MUHAMMAD")
    assert named.text == "Muhammad"
    decided = variants.decide(project, group, group.suggested(), "محمد")
    assert {part.text: part.spellings for part in decided.members} == {"Mohamed": ("محمد",), "Muhammad": ("محمد",)}
    history.undo(project)
    assert variants.reread(project, decided).open_rows == 3


def test_a_part_without_variants_is_in_no_group(project):
    assert variants.group_with(variants.find_groups(project), "Salem") is None


def test_a_part_that_was_corrected_to_another_name_takes_no_variant_with_it(opened, fake_model, cli):
    project = opened("pinyin")
    project.add("Name\nZhang Wei\nQiang Li\nZhang Min\n")
    project.propose()
    (before,) = variants.find_groups(project)
    assert cli("variants", project.path, "--decide", "Qiang", "تشيانغ").out == "Confirmed تشيانغ for Qiang.\n"
    assert variants.find_groups(project) == []
    now = variants.reread(project, before)
    assert (now.spellings[0], [part.text for part in now.suggested()]) == ("تشانغ", ["Zhang"])
