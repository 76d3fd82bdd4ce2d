"""The heatmaps follow the editor, and pins steer the candidates."""

from PySide6.QtCore import Qt

from naqhara.engine.project.importing import import_into
from naqhara.engine.tables.lists import read_list
from naqhara.gui.components.inspector.charts import ChartKind


def explained(user):
    explanation = user.page.side.inspector.explanation
    return "".join(explanation.letters), explanation.spelling


def click_sound(user, qtbot, letter, sound):
    inspector = user.page.side.inspector
    inspector.all_sounds.setChecked(True)
    (placed,) = [
        each
        for each in inspector.figure_view.figure.placed_cells
        if (each.cell.kind, each.cell.letter, each.cell.sound) == (ChartKind.MEMORY, letter, sound)
    ]
    qtbot.mouseClick(inspector.figure_view, Qt.MouseButton.LeftButton, pos=placed.area.center().toPoint())


def test_any_candidate_and_a_typed_correction_are_explained(user):
    assert explained(user) == ("mohammed", "محمد")
    user.press("Down")
    assert explained(user) == ("mohammed", user.candidates[1])
    user.type("موهاميض")
    assert explained(user) == ("mohammed", "موهاميض")


def test_of_a_row_the_part_being_corrected_is_explained(user):
    user.press("F5")
    user.go_to("Mohammed Khalid")
    user.type("محمد خاليض")
    assert explained(user) == ("khalid", "خاليض")
    user.press("Esc")
    user.type("موهاميض خالد")
    assert explained(user) == ("mohammed", "موهاميض")


def test_a_pin_decodes_again_is_cleared_and_is_stored_with_the_decision(user, qtbot):
    user.go_to("Michel")
    unpinned = user.candidates
    click_sound(user, qtbot, 2, "K")
    user.settle()
    assert user.candidates != unpinned
    assert user.page.side.inspector.explanation.heard[2] == "K"

    user.page.side.inspector.clear.click()
    user.settle()
    assert (user.candidates, user.picker.pins) == (unpinned, ())

    click_sound(user, qtbot, 2, "K")
    user.press("Return")
    assert not user.part("Michel").spellings, "the pinned candidates had not been seen"
    pinned_part = user.candidates[0]
    user.press("Return")
    assert (user.part("Michel").spellings, user.part("Michel").pins) == ((pinned_part,), ((2, "K"),))
    assert user.picker.pins == ()
    user.press("Ctrl+Up")
    assert user.page.side.inspector.explanation.heard[2] == "K"


def test_pinning_needs_no_mouse(user):
    user.go_to("Gary")
    user.press("F6", "Down")
    sound = user.page.side.inspector.figure_view.current.cell.sound
    user.press("Space", "Return")
    assert user.part("Gary").pins == ((0, sound),)


def test_all_three_charts_of_a_ten_letter_name_fit_a_small_laptop(new_user, tmp_path):
    (tmp_path / "list.txt").write_text("Bianchetti\n", encoding="utf-8")
    import_into(tmp_path / "small.naqhara", read_list(str(tmp_path / "list.txt")))
    new_user.open(tmp_path / "small.naqhara")
    new_user.window.resize(1280, 680)
    new_user.settle()
    view = new_user.page.side.inspector.figure_view
    assert (new_user.window.height(), len(view.charts)) == (680, 3)
    assert view.figure.height <= view.parentWidget().height()
