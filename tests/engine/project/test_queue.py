import pytest
from hypothesis import given
from hypothesis import strategies as st

from naqhara.engine.candidates import Direction, Source
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import decisions, history, items, models, proposal_cache, queue
from naqhara.engine.project.store import settings
from naqhara.engine.project.store.indexes import row_index
from naqhara.engine.project.types import How, Order, Selection
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.text.style import Style


def parts(project, **selection):
    return [part.text for part in items.parts(project, queue.part_ids(project, Selection(**selection)))]


def rows(project, **selection):
    return [row.identity for row in items.rows(project, queue.row_ids(project, Selection(**selection)))]


def test_the_orders(project):
    assert parts(project) == ["Mohammed", "Youssef", "Hamid", "Michel", "Fatima", "Khalid", "Gary"]
    assert parts(project, order=Order.FILE) == ["Mohammed", "Khalid", "Hamid", "Fatima", "Gary", "Michel", "Youssef"]
    assert parts(project, order=Order.ALPHABETICAL) == sorted(parts(project))
    assert rows(project, order=Order.ALPHABETICAL) == ["106", "103", "104", "102", "101", "105"]


def test_the_filters(project):
    project.decide("Fatima", "فاطمة")
    project.decide("Khalid", "خالد")
    decisions.flag(project, project.part("Gary").target)
    confirmed = frozenset({Status.CONFIRMED})
    assert (parts(project, statuses=confirmed), rows(project, statuses=confirmed)) == (["Fatima", "Khalid"], ["103"])
    assert (parts(project, flag="flagged"), rows(project, flag="flagged")) == (["Gary"], ["104"])
    assert (parts(project, flag="ambiguous"), rows(project, flag="ambiguous")) == (["Hamid"], ["102", "106"])
    assert parts(project, source=Source.MODEL) == ["Michel", "Gary"]
    assert parts(project, source=Source.PROJECT) == ["Fatima", "Khalid"]
    assert (parts(project, confidence=(0.5, 0.7)), rows(project, confidence=(0.5, 0.7))) == (["Gary"], ["104"])
    assert rows(project, keys=("youssef",)) == ["105", "106"]
    added = project.add("ID,Name\n7,Gary Nasser\n7,Gary Nasser\n8,Huda\n", "more.csv")
    assert parts(project, list_id=added.list_id, order=Order.FILE) == ["Gary", "Nasser", "Huda"]
    assert parts(project, flag="duplicate", order=Order.FILE) == ["Gary", "Nasser"]


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("کریم", ["1"]),
        ("ابوسامى", ["2"]),
        ("abusami", ["2"]),
        ("KARÎM", ["1"]),
        ("muhamad", ["3"]),
        ("Mohammde", ["3"]),
        ("nasser mohammed", ["3"]),
        ("ناصر", ["3"]),
        ("%", []),
        ("'; --", []),
    ],
)
def test_search_tolerates_spelling_in_both_scripts(opened, search, found):
    project = opened("new")
    project.add("ID,Name\n1,Karim Fares\n2,Abu Sami\n3,Mohammed Nasser\n")
    project.decide("Karim", "كريم")
    project.decide("Abu Sami", "أبو سامي")
    assert rows(project, search=search) == found
    assert len(parts(project, search=search)) == (len(found) if " " not in search else 0)


def test_search_finds_an_id_and_a_rows_own_spelling(project):
    project.decide("102", "محمد حمّود")
    assert (rows(project, search="104"), rows(project, search="حمود")[0]) == (["104"], "102")


def test_the_next_item_is_the_next_open_one_and_skipped_ones_come_last(project):
    ids = queue.part_ids(project, Selection(order=Order.FILE))
    decisions.skip(project, project.part("Khalid").target)
    project.decide("Hamid", "حامد")
    assert queue.next_open(project, ids, 1) == 3
    decisions.decide_parts(project, {part: ["س"] for part in ids[3:]})
    assert queue.next_open(project, ids, 1) == 0
    project.decide("Mohammed", "محمد")
    assert queue.next_open(project, ids, 3) == 1
    project.decide("Khalid", "خالد")
    assert queue.next_open(project, ids, 0) is None


def test_a_change_of_style_or_model_proposes_again_and_keeps_decisions(project):
    project.decide("Gary", "غاري")
    stale = Proposer()
    settings.set_style(project, Style(hard_g="ج"))
    assert proposal_cache.missing(project, Direction.TO_ARABIC) == 11
    assert proposal_cache.wanted(project, stale) == []
    settings.set_style(project, Style())
    project.propose()
    models.adopt(project, Direction.TO_ARABIC, "new", b"weights", {})
    assert (proposal_cache.missing(project, Direction.TO_ARABIC), project.part("Gary").spellings) == (11, ("غاري",))


def test_models_roll_back_one_by_one_to_the_shipped_one(project):
    for name in ("first", "second"):
        models.adopt(project, Direction.TO_ARABIC, name, name.encode(), {})
    assert models.roll_back(project, Direction.TO_ARABIC) == "first"
    assert models.adopted(project, Direction.TO_ARABIC) == b"first"
    assert models.roll_back(project, Direction.TO_ARABIC) is None


ACTIONS = st.tuples(st.sampled_from(["part", "part", "bulk", "row", "clear", "undo", "redo"]), st.integers(0, 41))


@given(st.lists(ACTIONS, max_size=12))
def test_the_counted_statuses_are_those_of_the_rows(desk, staff, tmp_path_factory, actions):
    with desk.open(tmp_path_factory.mktemp("row_index") / "p.naqhara", create=True) as project:
        project.add(staff + "107,,AE,7007\n")
        for action, number in actions:
            part, row = list(items.all_parts(project))[number % 7], project.rows()[number % 6]
            if action in ("undo", "redo"):
                getattr(history, action)(project)
            elif action == "clear":
                decisions.clear(project, (part if number % 2 else row).target)
            else:
                how = How.BULK if action == "bulk" else How.CONFIRMED
                decisions.decide_items(project, [(row if action == "row" else part, ["س"])], how)
            counted = [row_index.STATUSES[code] for code in row_index.take(project).row_statuses]
            assert counted == [row.status for row in project.rows()]
            assert counted == [outcome.status for outcome in items.outcomes(project, 1)]
