"""The queue of parts and of full names: orders, filters, search, rows of their own, joins and splits."""

from naqhara.engine.candidates import Source
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import items
from naqhara.engine.project.types import Order


def pick(me, choice, **fields):
    assert choice.pick(**fields)
    choice.activated.emit(choice.currentIndex())
    me.settle()


def test_the_three_orders(me):
    assert me.listed()[0] == "Mohammed"
    pick(me, me.page.queue.filters.order, order=Order.ALPHABETICAL)
    assert me.listed() == sorted(me.listed())
    pick(me, me.page.queue.filters.order, order=Order.FILE)
    assert me.listed()[:4] == ["Mohammed", "Salem", "Al Mansoori", "Hamid"]


def test_nothing_moves_under_the_cursor_even_in_a_filter(me):
    pick(me, me.page.queue.filters.state, statuses=frozenset({Status.UNREVIEWED}))
    before = me.listed()
    me.press("Return", "Return")
    assert (me.listed(), me.name) == (before, before[2])
    me.press("PgUp")
    assert me.name == before[1]


def test_filters_by_status_flag_source_and_confidence(me):
    filters, everything = me.page.queue.filters, set(me.listed())
    me.press("Return")
    for choice, fields, expected in (
        (filters.state, {"statuses": frozenset({Status.CONFIRMED})}, {"Mohammed"}),
        (filters.source, {"source": Source.PROJECT}, {"Mohammed"}),
        (filters.state, {"flag": "ambiguous"}, {name for name in everything if me.part(name).ambiguous}),
        (
            filters.confidence,
            {"confidence": (0.9, 1.0)},
            {name for name in everything if me.part(name).candidates[0].score >= 0.9},
        ),
    ):
        pick(me, choice, **fields)
        assert set(me.listed()) == expected != everything
        me.press("Ctrl+0")
        assert set(me.listed()) == everything


def test_search_tolerates_spelling_in_both_scripts(me):
    for typed, found in (("فاطمه", "Fatima"), ("khaled", "Khalid")):
        me.press("F3")
        me.type(typed)
        me.press("Return")
        assert (me.name, me.item.status) == (found, Status.UNREVIEWED)
        assert me.chooser.editor.hasFocus()
    me.press("F3")
    me.type("zzzzqq")
    assert me.page.ending.title.text() == "Nothing matches"


def test_a_rows_own_spelling_outlasts_its_parts_decision(me):
    me.go_to("Hamid")
    me.press("Shift+F5")
    assert me.listed() == ["Mohammed Hamid", "Samir Hamid Khalid"]
    me.type("محمد حميد")
    me.press("Return", "Shift+F5")
    assert me.name == "Hamid"
    me.correct("حامد")
    own, other = me.read(
        lambda project: [items.find_rows(project, name)[0] for name in ("Mohammed Hamid", "Samir Hamid Khalid")]
    )
    assert (own.spelling, own.status) == ("محمد حميد", Status.CONFIRMED)
    assert "حامد" in other.spelling


def test_a_row_leads_to_its_parts_and_back(me):
    me.press("F5")
    me.go_to("Fatima Salem")
    me.press("Shift+F5")
    assert set(me.listed()) == {"Fatima", "Salem"}
    me.press("Shift+F5")
    assert (me.name, len(me.listed())) == ("Fatima Salem", 6)


def test_return_alone_leads_through_the_parts_and_the_ambiguous_rows_to_the_export(me):
    parts = len(me.listed())
    me.press(*["Return"] * parts)
    assert me.page.queue.parts.label.text() == f"Parts decided: {parts} of {parts}"
    assert me.page.queue.rows.label.text() != "Rows finished: 6 of 6"
    me.press("Return")
    assert {"Mohammed Hamid", "Samir Hamid Khalid"} <= set(me.listed())
    assert "Gary Michel" not in me.listed()
    me.press(*["Return"] * len(me.listed()))
    assert me.page.queue.rows.label.text() == "Rows finished: 6 of 6"
    assert me.page.ending.title.text() == "The list is finished"
    me.press("Return")
    assert me.dialog.windowTitle() == "Export the sheet"


def test_a_reviewer_can_ask_for_a_look_at_each_row_of_a_part(me):
    me.press("F9", "Return")
    assert me.part("Mohammed").ambiguous


def test_parts_are_joined_and_split(me):
    me.go_to("Gary")
    me.press("Ctrl+J")
    me.dialog.accept()
    me.settle()
    assert me.name == "Gary Michel"
    assert me.candidates
    assert "Gary" not in me.listed()
    me.press("Ctrl+Z")
    assert {"Gary", "Michel"} <= set(me.listed())
    me.go_to("Michel")
    me.press("Ctrl+J")
    me.dialog.pieces.setText("Mi+chel")
    me.dialog.accept()
    me.settle()
    assert {"mi", "chel"} <= {name.lower() for name in me.listed()}


def test_another_view_can_list_some_parts(me):
    me.session.parts_requested.emit(["gary", "samir"], "g & s")
    me.settle()
    assert set(me.listed()) == {"Gary", "Samir"}
    me.page.queue.narrowing.click()
    me.settle()
    assert me.name == "Mohammed"
