"""From a list, a paste or a drop to a project, and what is said when that fails."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QMessageBox

from naqhara.engine.project import lists


def drop(user, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *buttons))
    user.settle()


def answer(user, label):
    (box,) = [each for each in user.window.findChildren(QMessageBox) if each.isVisible()]
    next(button for button in box.buttons() if button.text() == label).click()
    user.settle()


def accept(user):
    user.dialog.accept()
    user.settle()


def titles(user):
    return [each.title for each in user.read(lists.all_lists)]


@pytest.fixture
def other_list(tmp_path):
    (tmp_path / "other.txt").write_text("Mohammed Nasser\nHuda Nasser\n", encoding="utf-8")
    return tmp_path / "other.txt"


def test_file_dialogs_start_beside_a_list_that_was_dropped_on_the_window(new_user, other_list):
    drop(new_user, other_list)
    accept(new_user)
    assert new_user.session.settings.folder == str(other_list.parent)


def test_a_list_gets_a_project_beside_it_and_opening_it_again_finds_the_work(new_user, other_list, pick_file):
    user = new_user
    user.press("Ctrl+O")
    pick_file(other_list)
    user.settle()
    accept(user)
    assert (user.session.path, user.name) == (other_list.with_suffix(".naqhara"), "Nasser")
    user.press("Return", "Ctrl+W")
    assert user.window.welcome.recent.count() == 1
    drop(user, other_list)
    accept(user)
    assert (titles(user), user.part("Nasser").spellings) == (["other.txt"], ("ناصر",))


def test_a_dropped_list_joins_the_project_and_can_be_deleted_again(user, other_list):
    drop(user, other_list)
    answer(user, "Add it")
    accept(user)
    assert (titles(user), user.part("Mohammed").rows) == (["few.csv", "other.txt"], 4)
    assert "Nasser" in user.listed()
    user.menu("Lists in this project…")
    user.dialog.view.selectRow(1)
    user.dialog.delete.click()
    user.settle()
    answer(user, "Delete")
    assert titles(user) == ["few.csv"]
    assert "Nasser" not in user.listed()


def test_pasted_names_start_a_project_in_the_users_folder(new_user):
    new_user.press("Ctrl+N")
    new_user.dialog.text.setPlainText("Huda")
    accept(new_user)
    assert (new_user.name, new_user.session.path.parent) == ("Huda", new_user.session.settings.home)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "is empty"), (bytes(range(256)), "not a list"), (None, "no file")],
    ids=["empty", "binary", "missing"],
)
def test_a_file_that_is_no_list_is_explained_and_leaves_nothing(new_user, tmp_path, content, cause):
    if content is not None:
        (tmp_path / "list.csv").write_bytes(content)
    new_user.open(tmp_path / "list.csv")
    assert cause in new_user.dialog.problem.text()
    assert not list(tmp_path.glob("*.naqhara"))


def test_a_file_that_is_no_project_is_refused_and_the_open_one_stays(user, tmp_path, shown_messages):
    (tmp_path / "&amp;.naqhara").write_bytes(b"Not a project at all.")
    drop(user, tmp_path / "&amp;.naqhara")
    assert shown_messages() == ["&amp;.naqhara is not a Naqhara project."]
    assert (user.name, (tmp_path / "&amp;.naqhara").read_bytes()) == ("Mohammed", b"Not a project at all.")
