import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import decisions, gold, history, queue
from naqhara.engine.project.store import settings
from naqhara.engine.review import bulk, pages
from naqhara.engine.review.pages import PageUnit
from naqhara.engine.text.style import Style

ARABIC = Direction.TO_ARABIC


def test_doubtful_ambiguous_and_flagged_parts_are_left_to_a_person(project):
    decisions.flag(project, project.part("Fatima").target)
    assert set(bulk.eligible(project, ARABIC, 0.9).values()) == {"محمد", "خالد", "يوسف"}


def test_nothing_is_accepted_before_the_sample_is_checked(project):
    with pytest.raises(NaqharaError, match="Draw a sample"):
        bulk.apply(project, ARABIC)
    bulk.draw(project, ARABIC, 0.9, 2)
    with pytest.raises(NaqharaError, match="whole sample"):
        bulk.apply(project, ARABIC)


def test_bulk_acceptance_is_not_gold_and_is_one_step_after_a_restart(project, opened):
    right, wrong = bulk.draw(project, ARABIC, 0.9, 2, seed=1).sample
    check = bulk.finish_sample(project, ARABIC, {wrong.id})
    assert (check.checked, check.error_rate, check.remaining, check.expected_wrong) == (2, 0.5, 2, (0, 2))
    before = queue.counts(project)
    assert bulk.apply(project, ARABIC) == queue.counts(project).bulk == 2
    assert [pair.key for pair in gold.gold_parts(project)] == [right.key]
    project.close()
    project = opened("staff")
    assert history.undo(project)[:2] == ("bulk", 2)
    assert queue.counts(project) == before


def test_a_corrected_part_of_the_sample_counts_as_wrong(project):
    (part,) = bulk.draw(project, ARABIC, 0.9, 1).sample
    project.decide(part.text, part.candidates[1].text)
    assert bulk.check(project, ARABIC)[2:4] == (1, 1)


def test_a_sample_does_not_outlive_its_proposals(project):
    bulk.draw(project, ARABIC, 0.9, 1)
    settings.set_style(project, Style(hard_g="ج"))
    assert bulk.check(project, ARABIC) is None


def page_of(project, reading):
    return pages.lines(project, reading, pages.waiting(project, ARABIC, reading))


def test_a_page_is_one_step_of_confirmed_and_skipped_parts(project):
    page = {line.item.text: line for line in page_of(project, PageUnit.PARTS)}
    page["Gary"].step()
    page["Michel"].later = True
    assert pages.confirm(project, PageUnit.PARTS, list(page.values()))
    assert (project.part("Gary").spellings, project.part("Michel").skipped) == (("جاري",), True)
    assert {pair.key: pair.rank for pair in gold.gold_parts(project) if pair.rank != 1} == {"gary": 2}
    history.undo(project)
    assert queue.counts(project).decided == 0


def test_reading_the_rows_gives_own_spellings_only_where_they_are_needed(project):
    pages.confirm(project, PageUnit.PARTS, page_of(project, PageUnit.PARTS))
    assert [line.item.identity for line in page_of(project, PageUnit.DOUBTFUL_ROWS)] == ["102", "106"]
    page = page_of(project, PageUnit.ALL_ROWS)[:4]
    page[3].step()
    pages.confirm(project, PageUnit.ALL_ROWS, page)
    assert {row.identity: row.own for row in project.rows() if row.own} == {
        "102": ("محمد حامد",),
        "104": ("غاري ميشال",),
    }
    assert [line.item.identity for line in page_of(project, PageUnit.ALL_ROWS)] == ["105", "106"]


def test_a_page_does_not_overrule_what_was_decided_while_it_was_on_show(project, opened):
    page = page_of(project, PageUnit.PARTS)
    opened("staff", "Badr").decide("Gary", "جاري")
    pages.confirm(project, PageUnit.PARTS, page)
    assert project.part("Gary").status is Status.CONFLICT
