"""The queue of parts and of full names: orders, filters, search, rows of their own, joins and splits."""

from naqhara.engine.candidates import Source
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import items, queue
from naqhara.engine.project.types import Order


def pick(user, choice, **fields):
    assert choice.pick(**fields)
    choice.activated.emit(choice.currentIndex())
    user.settle()


def test_the_three_orders(user):
    assert user.listed()[0] == "Mohammed"
    pick(user, user.page.queue.filters.order, order=Order.ALPHABETICAL)
    assert user.listed() == sorted(user.listed())
    pick(user, user.page.queue.filters.order, order=Order.FILE)
    assert user.listed()[:4] == ["Mohammed", "Salem", "Al Mansoori", "Hamid"]


def test_nothing_moves_under_the_cursor_even_in_a_filter(user):
    pick(user, user.page.queue.filters.state, statuses=frozenset({Status.UNREVIEWED}))
    before = user.listed()
    user.press("Return", "Return")
    assert (user.listed(), user.name) == (before, before[2])
    user.press("PgUp")
    assert user.name == before[1]


def test_filters_by_status_flag_source_and_confidence(user):
    filters, everything = user.page.queue.filters, set(user.listed())
    user.press("Return")
    for choice, fields, expected in (
        (filters.state, {"statuses": frozenset({Status.CONFIRMED})}, {"Mohammed"}),
        (filters.source, {"source": Source.PROJECT}, {"Mohammed"}),
        (filters.state, {"flag": "ambiguous"}, {name for name in everything if user.part(name).ambiguous}),
        (
            filters.confidence,
            {"confidence": (0.9, 1.0)},
            {name for name in everything if user.part(name).candidates[0].score >= 0.9},
        ),
    ):
        pick(user, choice, **fields)
        assert set(user.listed()) == expected != everything
        user.press("Ctrl+0")
        assert set(user.listed()) == everything


def test_search_tolerates_spelling_in_both_scripts(user):
    for typed, found in (("فاطمه", "Fatima"), ("khaled", "Khalid")):
        user.press("F3")
        user.type(typed)
        user.press("Return")
        assert (user.name, user.item.status) == (found, Status.UNREVIEWED)
        assert user.picker.editor.hasFocus()
    user.press("F3")
    user.type("zzzzqq")
    assert user.page.empty_state.title.text() == "Nothing matches"


def test_a_rows_own_spelling_outlasts_its_parts_decision(user):
    user.go_to("Hamid")
    user.press("Shift+F5")
    assert user.listed() == ["Mohammed Hamid", "Samir Hamid Khalid"]
    user.type("محمد حميد")
    user.press("Return", "Shift+F5")
    assert user.name == "Hamid"
    user.correct("حامد")
    own, other = user.read(
        lambda project: [items.find_rows(project, name)[0] for name in ("Mohammed Hamid", "Samir Hamid Khalid")]
    )
    assert (own.spelling, own.status) == ("محمد حميد", Status.CONFIRMED)
    assert "حامد" in other.spelling


def test_a_row_leads_to_its_parts_and_back(user):
    user.press("F5")
    user.go_to("Fatima Salem")
    user.press("Shift+F5")
    assert set(user.listed()) == {"Fatima", "Salem"}
    user.press("Shift+F5")
    assert (user.name, len(user.listed())) == ("Fatima Salem", 6)


def test_return_alone_leads_through_the_parts_and_the_ambiguous_rows_to_the_export(user):
    parts = len(user.listed())
    user.press(*["Return"] * parts)
    assert user.page.queue.parts.label.text() == f"Parts decided: {parts} of {parts}"
    assert user.page.queue.rows.label.text() != "Rows finished: 6 of 6"
    user.press("Return")
    assert {"Mohammed Hamid", "Samir Hamid Khalid"} <= set(user.listed())
    assert "Gary Michel" not in user.listed()
    user.press(*["Return"] * len(user.listed()))
    assert user.page.queue.rows.label.text() == "Rows finished: 6 of 6"
    assert user.page.empty_state.title.text() == "The list is finished"
    user.press("Return")
    assert user.dialog.windowTitle() == "Export the sheet"


def test_a_reviewer_can_ask_for_a_look_at_each_row_of_a_part(user):
    user.press("F9", "Return")
    assert user.part("Mohammed").ambiguous


def test_parts_are_joined_and_split(user):
    user.go_to("Gary")
    user.press("Ctrl+J")
    user.dialog.accept()
    user.settle()
    assert user.name == "Gary Michel"
    assert user.candidates
    assert "Gary" not in user.listed()
    user.press("Ctrl+Z")
    assert {"Gary", "Michel"} <= set(user.listed())
    user.go_to("Michel")
    user.press("Ctrl+J")
    user.dialog.pieces.setText("Mi+chel")
    user.dialog.accept()
    user.settle()
    assert {"mi", "chel"} <= {name.lower() for name in user.listed()}


def test_another_view_can_list_some_parts(user):
    user.session.parts_requested.emit(["gary", "samir"], "g & s")
    user.settle()
    assert set(user.listed()) == {"Gary", "Samir"}
    user.page.queue.subset.click()
    user.settle()
    assert user.name == "Mohammed"


def test_a_new_queue_opens_in_order_of_impact(new_user, by_impact, sample_project):
    new_user.open(sample_project)
    position = new_user.page.navigator.position
    assert list(position.ids) == new_user.read(lambda project: queue.part_ids(project, position.selection))
    assert position.index == 0


def test_a_rows_name_is_corrected_on_the_review_page(user):
    user.go_to("Gary")
    user.press("Ctrl+Shift+R")
    user.dialog.setTextValue("Garry Michel")
    user.dialog.accept()
    user.settle()
    assert ("Garry" in user.listed(), "Gary" in user.listed()) == (True, False)
