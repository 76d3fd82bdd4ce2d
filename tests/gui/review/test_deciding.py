"""Accepting, correcting, skipping, flagging and undoing, by the keyboard alone."""

import pytest
from PySide6.QtWidgets import QApplication

from naqhara.engine.candidates import Source
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import decisions


def test_return_saves_the_first_candidate_before_the_next_name_appears(me):
    assert (me.name, me.item.rows, len(me.candidates)) == ("Mohammed", 3, 5)
    assert (me.candidates[0], me.chooser.current.source) == ("محمد", Source.ATTESTED)
    on_arrival = []
    me.page.walker.moved.connect(lambda: on_arrival.append(me.part("Mohammed")))
    me.press("Return")
    assert [(part.spellings, part.reviewer) for part in on_arrival] == [(("محمد",), "Tester")]
    assert me.name != "Mohammed"
    assert "محمد" in me.notice


@pytest.mark.parametrize(("choose", "take", "undo"), [("Ctrl+2", "2", "Ctrl+Z"), ("Ctrl+٢", "٢", "Ctrl+ئ")])
def test_keys_work_in_the_editor_under_either_keyboard_layout(me, choose, take, undo):
    second = me.candidates[1]
    assert me.chooser.editor.hasFocus()
    for keys in ([choose, "Return"], [take], ["Down", "Return"]):
        me.press(*keys)
        assert me.part("Mohammed").spellings == (second,)
        me.press(undo)
        assert (me.name, me.part("Mohammed").status) == ("Mohammed", Status.UNREVIEWED)


def test_a_key_never_decides_a_name_that_has_not_been_seen(me):
    me.press("Return", "Return", "1", settle=False)
    me.settle()
    assert me.page.tally.counts.decided == 1


def test_letters_typed_ahead_go_to_the_next_name(me):
    me.press("Return", settle=False)
    me.type("سا")
    assert me.chooser.editor.text() == "سا"
    assert me.part("Mohammed").spellings == ("محمد",)


@pytest.mark.parametrize(("typed", "stored"), [("منى", "منى"), ("ﺳﺎﻟﻢ", "سالم"), (" کـريم ", "كريم")])
def test_a_typed_spelling_is_stored_clean(me, typed, stored):
    me.correct(typed)
    assert me.part("Mohammed").spellings == (stored,)


def test_a_candidate_can_be_edited(me):
    me.press("F2")
    me.correct("ين")
    assert me.part("Mohammed").spellings == ("محمدين",)


def test_typing_is_completed(me):
    me.go_to("Michel")
    me.type("ميك")
    completions = me.candidates
    assert completions
    assert all(text.startswith("ميك") for text in completions)
    me.press("1")
    assert me.part("Michel").spellings == (completions[0],)


def test_a_digit_does_not_take_a_candidate_from_before_the_typing(me):
    me.type("س", settle=False)
    me.press("1")
    assert me.part("Mohammed").status is Status.UNREVIEWED


@pytest.mark.parametrize("typed", ["مح", "محمدx", "ةمطاف"])
def test_an_unfinished_mixed_or_reversed_spelling_needs_a_second_return(me, typed):
    me.type(typed)
    me.press("Return")
    assert me.part("Mohammed").status is Status.UNREVIEWED
    assert "Press Return again" in me.chooser.hints.warning.text()
    me.press("Return")
    assert me.part("Mohammed").spellings == (typed,)


def test_nothing_is_stored_for_a_spelling_without_letters(me):
    me.press("Backspace", "Return")
    me.type("...")
    me.press("Return", "Return")
    assert (me.name, me.part("Mohammed").status) == ("Mohammed", Status.UNREVIEWED)


def test_a_latin_respelling_gives_fresh_candidates_and_is_never_stored(me):
    me.go_to("Samir")
    me.type("Khalid")
    assert me.candidates[0] == "خالد"
    me.press("Return")
    assert me.chooser.editor.text() == "خالد"
    me.press("Return")
    assert me.part("Samir").spellings == ("خالد",)


@pytest.mark.parametrize("pasted", ["فاطمه", "ﺔﻤﻃﺎﻓ"])
def test_one_key_fixes_a_slip_or_text_from_a_pdf(me, pasted):
    me.go_to("Fatima")
    QApplication.clipboard().setText(pasted)
    me.press("Ctrl+V")
    assert me.chooser.editor.text() == pasted
    assert me.chooser.hints.warning.isVisible()
    me.press("F4", "Return")
    assert me.part("Fatima").spellings == ("فاطمة",)


def test_several_spellings_are_accepted_with_one_preferred(me):
    first, second, *_ = me.candidates
    me.press("Shift+Return", "2")
    assert me.part("Mohammed").spellings == (second, first)
    me.press("Ctrl+Up")
    assert [each.source for each in me.chooser.list.candidates[:2]] == [Source.PROJECT] * 2


def test_skipped_parts_wait_until_the_rest_is_done(me):
    me.press("Ctrl+Down")
    assert me.part("Mohammed").skipped
    for _ in me.listed()[1:]:
        assert me.name != "Mohammed"
        me.press("Return")
    assert me.item is None
    next(button for button in me.page.ending.buttons if "skipped" in button.text()).click()
    me.settle()
    assert me.name == "Mohammed"


def test_a_flag_keeps_its_note_as_text(me):
    me.press("F7")
    me.dialog.setTextValue("<b>Ask</b> & wait")
    me.dialog.accept()
    me.settle()
    assert me.part("Mohammed").note == "<b>Ask</b> & wait"
    assert "<b>Ask</b> & wait" in me.page.desk.remarks.text()
    me.press("Shift+F7")
    assert not me.part("Mohammed").flagged


def test_undo_takes_back_typing_before_a_decision(me):
    me.press("Return")
    offered = me.chooser.editor.text()
    me.type("س")
    me.press("Ctrl+Z")
    assert (me.chooser.editor.text(), me.part("Mohammed").status) == (offered, Status.CONFIRMED)


def test_undo_and_redo_survive_reopening_and_show_in_the_history(me, sample_project):
    me.press("Return")
    second = me.name
    me.press("Ctrl+W")
    me.open(sample_project)
    assert me.name == second
    me.press("F8")
    assert (me.name, me.item.status) == ("Mohammed", Status.UNREVIEWED)
    me.press("Shift+F8")
    assert me.item.spellings == ("محمد",)
    assert [row[1:3] for row in me.page.side.events.rows] == [
        ["Tester", what] for what in ("Redo", "Undo", "Confirmed")
    ]
    me.press("Shift+F4")
    assert me.item.status is Status.UNREVIEWED


def test_a_decision_that_cannot_be_saved_stays_in_the_editor(me, monkeypatch, shown_messages):
    def refuse(*arguments, **options):
        raise NaqharaError("The disk is full.")

    me.type("محمود")
    with monkeypatch.context() as patch:
        patch.setattr(decisions, "decide", refuse)
        me.press("Return")
    assert shown_messages() == ["The disk is full."]
    assert (me.name, me.chooser.editor.text(), me.notice) == ("Mohammed", "محمود", "")
    me.settle()
    me.press("Return")
    assert me.part("Mohammed").spellings == ("محمود",)


def test_another_programs_decision_is_shown(me):
    me.read(lambda project: decisions.decide(project, me.item.target, ["محمود"]))
    me.until(lambda: me.item.spellings)
    assert me.chooser.editor.text() == "محمود"
    assert "Other" in me.page.desk.facts.text()


def test_a_decision_that_lands_while_typing_becomes_a_conflict(me):
    me.type("مهمد")
    me.read(lambda project: decisions.decide(project, me.item.target, ["محمود"]))
    me.session.look_for_changes()
    me.settle()
    me.press("Return")
    part = me.part("Mohammed")
    assert (part.status, set(part.spellings)) == (Status.CONFLICT, {"مهمد", "محمود"})
