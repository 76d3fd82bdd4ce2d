"""Message boxes, text prompts and file dialogs. None blocks, and none reads its text as markup."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox, QWidget

from naqhara.gui.settings import Settings
from naqhara.gui.widgets import present


def inform(parent: QWidget | None, text: str) -> QMessageBox:
    return present(_box(parent, QMessageBox.Icon.Information, text))


def warn(parent: QWidget | None, text: str) -> QMessageBox:
    return present(_box(parent, QMessageBox.Icon.Warning, text))


def confirm(parent: QWidget | None, text: str, action_label: str, then: Callable[[], object]) -> QMessageBox:
    """Ask for confirmation before an action. Return declines, since reviewers press it all day."""
    box = _box(parent, QMessageBox.Icon.Question, text)
    box.setStandardButtons(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(QMessageBox.StandardButton.Cancel)
    box.addButton(action_label, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: then())
    return present(box)


def ask_text(parent: QWidget, title: str, label: str, then: Callable[[str], object], text: str = "") -> QInputDialog:
    """Ask for a line of text."""
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setLabelText(label)
    dialog.setTextValue(text)
    dialog.textValueSelected.connect(then)
    return present(dialog)


def choose_file(
    parent: QWidget,
    title: str,
    name_filter: str,
    then: Callable[[Path], object],
    *,
    save_as: str | None = None,
    replaces: bool = True,
) -> QFileDialog:
    """Ask for a file to open or, given a suggested name, for one to write. That `replaces` any that is there."""
    mode = QFileDialog.FileMode.ExistingFile if save_as is None else QFileDialog.FileMode.AnyFile
    dialog = _file_dialog(parent, title, name_filter, mode, lambda paths: then(paths[0]))
    if save_as is not None:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not replaces)
        dialog.selectFile(save_as)
    return present(dialog)


def choose_files(parent: QWidget, title: str, name_filter: str, then: Callable[[list[Path]], object]) -> QFileDialog:
    return present(_file_dialog(parent, title, name_filter, QFileDialog.FileMode.ExistingFiles, then))


def choose_folder(parent: QWidget, title: str, then: Callable[[Path], object]) -> QFileDialog:
    return present(_file_dialog(parent, title, "", QFileDialog.FileMode.Directory, lambda paths: then(paths[0])))


def _box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(
        icon, QCoreApplication.translate("Messages", "Naqhara"), "", QMessageBox.StandardButton.Ok, parent
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def _file_dialog(
    parent: QWidget, title: str, name_filter: str, mode: QFileDialog.FileMode, then: Callable[[list[Path]], object]
) -> QFileDialog:
    def chosen(names: list[str]) -> None:
        paths = [Path(name) for name in names]
        Settings().folder = str(paths[0].parent)
        then(paths)

    dialog = QFileDialog(parent, title, Settings().folder or str(Path.home()), name_filter)
    dialog.setFileMode(mode)
    dialog.accepted.connect(lambda: chosen(dialog.selectedFiles()))
    return dialog
