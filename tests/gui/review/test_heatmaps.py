"""The heatmaps follow the editor, and pins steer the candidates."""

from PySide6.QtCore import Qt

from naqhara.gui.components.inspector.charts import Kind


def explained(me):
    explanation = me.page.side.inspector.explanation
    return "".join(explanation.letters), explanation.spelling


def click_sound(me, qtbot, letter, sound):
    inspector = me.page.side.inspector
    inspector.all_sounds.setChecked(True)
    (place,) = [
        each
        for each in inspector.board.figure.places
        if (each.cell.kind, each.cell.letter, each.cell.text) == (Kind.MEMORY, letter, sound)
    ]
    qtbot.mouseClick(inspector.board, Qt.MouseButton.LeftButton, pos=place.area.center().toPoint())


def test_any_candidate_and_a_typed_correction_are_explained(me):
    assert explained(me) == ("mohammed", "محمد")
    me.press("Down")
    assert explained(me) == ("mohammed", me.candidates[1])
    me.type("موهاميض")
    assert explained(me) == ("mohammed", "موهاميض")


def test_of_a_row_the_part_being_corrected_is_explained(me):
    me.press("F5")
    me.go_to("Mohammed Khalid")
    me.type("محمد خاليض")
    assert explained(me) == ("khalid", "خاليض")
    me.press("Esc")
    me.type("موهاميض خالد")
    assert explained(me) == ("mohammed", "موهاميض")


def test_a_pin_decodes_again_is_cleared_and_is_stored_with_the_decision(me, qtbot):
    me.go_to("Michel")
    unpinned = me.candidates
    click_sound(me, qtbot, 2, "K")
    me.settle()
    assert me.candidates != unpinned
    assert me.page.side.inspector.explanation.heard[2] == "K"

    me.page.side.inspector.clear.click()
    me.settle()
    assert (me.candidates, me.chooser.pins) == (unpinned, ())

    click_sound(me, qtbot, 2, "K")
    me.press("Return")
    assert not me.part("Michel").spellings, "the pinned candidates had not been seen"
    steered = me.candidates[0]
    me.press("Return")
    assert (me.part("Michel").spellings, me.part("Michel").pins) == ((steered,), ((2, "K"),))
    assert me.chooser.pins == ()
    me.press("Ctrl+Up")
    assert me.page.side.inspector.explanation.heard[2] == "K"


def test_pinning_needs_no_mouse(me):
    me.go_to("Gary")
    me.press("F6", "Down")
    sound = me.page.side.inspector.board.current.cell.text
    me.press("Space", "Return")
    assert me.part("Gary").pins == ((0, sound),)
