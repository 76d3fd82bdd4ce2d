"""Accepting, correcting, skipping, flagging and undoing, by the keyboard alone."""

import pytest
from PySide6.QtWidgets import QApplication

from naqhara.engine.candidates import Source
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import decisions, items


def test_return_saves_the_first_candidate_before_the_next_name_appears(user):
    assert (user.name, user.item.rows, len(user.candidates)) == ("Mohammed", 3, 5)
    assert (user.candidates[0], user.picker.current.source) == ("محمد", Source.ATTESTED)
    on_arrival = []
    user.page.navigator.moved.connect(lambda: on_arrival.append(user.part("Mohammed")))
    user.press("Return")
    assert [(part.spellings, part.reviewer) for part in on_arrival] == [(("محمد",), "Tester")]
    assert user.name != "Mohammed"
    assert "محمد" in user.notice


@pytest.mark.parametrize(("choose", "take", "undo"), [("Ctrl+2", "2", "Ctrl+Z"), ("Ctrl+٢", "٢", "Ctrl+ئ")])
def test_keys_work_in_the_editor_under_either_keyboard_layout(user, choose, take, undo):
    second = user.candidates[1]
    assert user.picker.editor.hasFocus()
    for keys in ([choose, "Return"], [take], ["Down", "Return"]):
        user.press(*keys)
        assert user.part("Mohammed").spellings == (second,)
        user.press(undo)
        assert (user.name, user.part("Mohammed").status) == ("Mohammed", Status.UNREVIEWED)


def test_a_key_never_decides_a_name_that_has_not_been_seen(user):
    user.press("Return", "Return", "1", settle=False)
    user.settle()
    assert user.page.counter.counts.decided == 1


def test_letters_typed_ahead_go_to_the_next_name(user):
    user.press("Return", settle=False)
    user.type("سا")
    assert user.picker.editor.text() == "سا"
    assert user.part("Mohammed").spellings == ("محمد",)


@pytest.mark.parametrize(("typed", "stored"), [("منى", "منى"), ("ﺳﺎﻟﻢ", "سالم"), (" کـريم ", "كريم")])
def test_a_typed_spelling_is_stored_clean(user, typed, stored):
    user.correct(typed)
    assert user.part("Mohammed").spellings == (stored,)


def test_a_candidate_can_be_edited(user):
    user.press("F2")
    user.correct("ين")
    assert user.part("Mohammed").spellings == ("محمدين",)


def test_typing_is_completed(user):
    user.go_to("Michel")
    user.type("ميك")
    completions = user.candidates
    assert completions
    assert all(text.startswith("ميك") for text in completions)
    user.press("1")
    assert user.part("Michel").spellings == (completions[0],)


def test_a_digit_does_not_take_a_candidate_from_before_the_typing(user):
    user.type("س", settle=False)
    user.press("1")
    assert user.part("Mohammed").status is Status.UNREVIEWED


@pytest.mark.parametrize("typed", ["مح", "محمدx", "ةمطاف"])
def test_an_unfinished_mixed_or_reversed_spelling_needs_a_second_return(user, typed):
    user.type(typed)
    user.press("Return")
    assert user.part("Mohammed").status is Status.UNREVIEWED
    assert "Press Return again" in user.picker.hints.warning.text()
    user.press("Return")
    assert user.part("Mohammed").spellings == (typed,)


def test_nothing_is_stored_for_a_spelling_without_letters(user):
    user.press("Backspace", "Return")
    user.type("...")
    user.press("Return", "Return")
    assert (user.name, user.part("Mohammed").status) == ("Mohammed", Status.UNREVIEWED)


def test_a_latin_respelling_gives_fresh_candidates_and_is_never_stored(user):
    user.go_to("Samir")
    user.type("Khalid")
    assert user.candidates[0] == "خالد"
    user.press("Return")
    assert user.picker.editor.text() == "خالد"
    user.press("Return")
    assert user.part("Samir").spellings == ("خالد",)


@pytest.mark.parametrize("pasted", ["فاطمه", "ﺔﻤﻃﺎﻓ"])
def test_one_key_fixes_a_slip_or_text_from_a_pdf(user, pasted):
    user.go_to("Fatima")
    QApplication.clipboard().setText(pasted)
    user.press("Ctrl+V")
    assert user.picker.editor.text() == pasted
    assert user.picker.hints.warning.isVisible()
    user.press("F4", "Return")
    assert user.part("Fatima").spellings == ("فاطمة",)


def test_several_spellings_are_accepted_with_one_preferred(user):
    first, second, *_ = user.candidates
    user.press("Shift+Return", "2")
    assert user.part("Mohammed").spellings == (second, first)
    user.press("Ctrl+Up")
    assert [each.source for each in user.picker.list.candidates[:2]] == [Source.PROJECT] * 2


def test_skipped_parts_wait_until_the_rest_is_done(user):
    user.press("Ctrl+Down")
    assert user.part("Mohammed").skipped
    for _ in user.listed()[1:]:
        assert user.name != "Mohammed"
        user.press("Return")
    assert user.item is None
    next(button for button in user.page.empty_state.buttons if "skipped" in button.text()).click()
    user.settle()
    assert user.name == "Mohammed"


def test_a_flag_keeps_its_note_as_text(user):
    user.press("F7")
    user.dialog.setTextValue("<b>Ask</b> & wait")
    user.dialog.accept()
    user.settle()
    assert user.part("Mohammed").note == "<b>Ask</b> & wait"
    assert "<b>Ask</b> & wait" in user.page.item_view.remarks.text()
    user.press("Shift+F7")
    assert not user.part("Mohammed").flagged


def test_undo_takes_back_typing_before_a_decision(user):
    user.press("Return")
    offered = user.picker.editor.text()
    user.type("س")
    user.press("Ctrl+Z")
    assert (user.picker.editor.text(), user.part("Mohammed").status) == (offered, Status.CONFIRMED)


def test_undo_and_redo_survive_reopening_and_show_in_the_history(user, sample_project):
    user.press("Return")
    second = user.name
    user.press("Ctrl+W")
    user.open(sample_project)
    assert user.name == second
    user.press("F8")
    assert (user.name, user.item.status) == ("Mohammed", Status.UNREVIEWED)
    user.press("Shift+F8")
    assert user.item.spellings == ("محمد",)
    assert [row[1:3] for row in user.page.side.events.rows] == [
        ["Tester", what] for what in ("Redo", "Undo", "Confirmed")
    ]
    user.press("Shift+F4")
    assert user.item.status is Status.UNREVIEWED


def test_a_decision_that_cannot_be_saved_stays_in_the_editor(user, monkeypatch, shown_messages):
    def refuse(*arguments, **options):
        raise NaqharaError("The disk is full.")

    user.type("محمود")
    with monkeypatch.context() as patch:
        patch.setattr(decisions, "decide", refuse)
        user.press("Return")
    assert shown_messages() == ["The disk is full."]
    assert (user.name, user.picker.editor.text(), user.notice) == ("Mohammed", "محمود", "")
    user.settle()
    user.press("Return")
    assert user.part("Mohammed").spellings == ("محمود",)


def test_another_programs_decision_is_shown(user):
    user.read(lambda project: decisions.decide(project, user.item.target, ["محمود"]))
    user.until(lambda: user.item.spellings)
    assert user.picker.editor.text() == "محمود"
    assert "Other" in user.page.item_view.facts.text()


def test_a_decision_that_lands_while_typing_becomes_a_conflict(user):
    user.type("مهمد")
    user.read(lambda project: decisions.decide(project, user.item.target, ["محمود"]))
    user.session.look_for_changes()
    user.settle()
    user.press("Return")
    part = user.part("Mohammed")
    assert (part.status, set(part.spellings)) == (Status.CONFLICT, {"مهمد", "محمود"})


def test_a_lone_word_mends_a_full_name_and_is_never_taken_for_the_whole(user):
    user.press("F5")
    user.go_to("Mohammed Khalid")
    row = user.item.id
    user.type("خاليض")
    user.press("Return")
    assert (user.name, user.picker.editor.text()) == ("Mohammed Khalid", "محمد خاليض")
    user.press("Return")
    assert user.read(lambda project: items.rows(project, [row]))[0].own == ("محمد خاليض",)
