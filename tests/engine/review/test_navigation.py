import pytest

from naqhara.engine.formats.rows import Status
from naqhara.engine.project import decisions, history
from naqhara.engine.project.types import Order, Selection, Target
from naqhara.engine.review import navigation, regrouping
from naqhara.engine.review.candidates import name_of

IN_FILE_ORDER = Selection(order=Order.FILE)
PARTS = ["Mohammed", "Khalid", "Hamid", "Fatima", "Gary", "Michel", "Youssef"]


def name(position):
    return name_of(position.details.item) if position.details else None


def listed(project, position):
    return [name_of(item) for item in navigation.read_items(project, position.kind, position.ids)]


def accept(project, position):
    item = position.details.item
    decisions.decide(project, item.target, [item.spelling])
    return navigation.advance(project, position, item)


def skip(project, position):
    item = position.details.item
    decisions.skip(project, item.target)
    return navigation.advance(project, position, item)


def walk(project, position, move):
    """The names that one move leads through until the queue ends."""
    met = []
    while position.details and len(met) < 20:
        met.append(name(position))
        position = move(project, position)
    return met


def start(project, selection=IN_FILE_ORDER, near=None):
    return navigation.select(project, "part", selection, near and project.part(near).target)


def test_a_queue_opens_on_its_first_open_item_with_examples_and_history(project):
    project.decide("Mohammed", "محمد")
    position = start(project)
    assert (listed(project, position), name(position), position.in_queue) == (PARTS, "Khalid", True)
    assert {row.name for row in position.details.examples} == {"Mohammed Khalid", "Fatima Khalid"}
    assert [event.action for event in navigation.step(project, position, -1).details.history] == ["decide"]


def test_accepting_passes_over_decided_parts_and_wraps_round_to_the_top(project):
    project.decide("Michel", "ميشيل")
    assert walk(project, start(project, near="Gary"), accept) == ["Gary", "Youssef", *PARTS[:4]]


def test_a_pass_ends_where_only_skipped_parts_are_left(project):
    assert walk(project, skip(project, start(project)), accept) == PARTS[1:]
    assert name(start(project)) == "Mohammed"


def test_skipping_everything_ends_each_pass(project):
    assert walk(project, start(project), skip) == PARTS
    assert walk(project, start(project), skip) == PARTS


def test_a_finished_queue_is_shown_only_if_it_is_filtered_or_of_rows_and_can_be_read_through(project):
    walk(project, start(project), accept)
    assert start(project).details is None
    confirmed = start(project, Selection(order=Order.FILE, statuses=frozenset({Status.CONFIRMED})))
    assert walk(project, confirmed, accept) == PARTS
    for row in project.rows():
        decisions.decide(project, row.target, [row.spelling])
    assert name(navigation.select(project, "row", IN_FILE_ORDER)) == "Mohammed Khalid"


def test_an_empty_queue_has_nowhere_to_go(project):
    position = start(project, Selection(search="zzzzqq"))
    moves = [navigation.step(project, position, 1), navigation.refresh(project, position)]
    assert [(each.details, each.in_queue) for each in (position, *moves)] == [(None, False)] * 3


@pytest.mark.parametrize(("near", "by", "reached"), [("Mohammed", -1, "Mohammed"), ("Youssef", 1, "Youssef")])
def test_stepping_stops_at_the_ends(project, near, by, reached):
    assert name(navigation.step(project, start(project, near=near), by)) == reached


def test_after_a_visit_outside_the_queue_the_entry_that_was_left_comes_next(project):
    away = navigation.visit(project, start(project, near="Hamid"), project.row("104").target)
    assert (name(away), away.in_queue) == ("Gary Michel", False)
    assert name(accept(project, away)) == "Hamid"


def test_a_visit_to_what_does_not_exist_goes_to_the_next_open_entry(project):
    assert name(navigation.visit(project, start(project, near="Hamid"), Target("part", 999))) == "Hamid"


def test_an_undo_leads_to_its_part_even_outside_the_filter(project):
    project.decide("Gary", "غاري")
    position = start(project, Selection(keys=("hamid",)))
    assert navigation.after_undo(project, position, None) is position
    undone = navigation.after_undo(project, position, history.undo(project))
    assert (name(undone), undone.in_queue, undone.ids) == ("Gary", False, position.ids)


def test_a_join_and_its_undo_list_the_queue_anew(project):
    joined_id = regrouping.join(project, project.part("Gary").id, project.part("Michel").id)
    joined = navigation.after_regrouping(project, navigation.QueuePosition("part", IN_FILE_ORDER), joined_id)
    assert (name(joined), joined.in_queue, "Gary" in listed(project, joined)) == ("Gary Michel", True, False)
    assert listed(project, navigation.after_undo(project, joined, history.undo(project))) == PARTS


def test_relisting_keeps_the_item_and_the_head_of_the_queue(project):
    position = start(project, Selection(order=Order.FILE, statuses=frozenset({Status.UNREVIEWED})), "Hamid")
    project.decide("Mohammed", "محمد")
    project.decide("Gary", "غاري")
    relisted = navigation.relist(project, position, keep=2)
    assert (listed(project, relisted), name(relisted)) == ([part for part in PARTS if part != "Gary"], "Hamid")
    assert navigation.relist(project, position).index == 1


def test_a_refresh_shows_a_new_decision_and_does_not_move(project):
    position = start(project)
    project.decide("Mohammed", "محمود")
    refreshed = navigation.refresh(project, position)
    assert (refreshed.details.item.spellings, refreshed.ids is position.ids) == (("محمود",), True)


def test_only_open_items_are_upcoming(project):
    project.decide("Khalid", "خالد")
    assert [item.text for item in navigation.upcoming(project, start(project), 2)] == ["Hamid", "Fatima"]
