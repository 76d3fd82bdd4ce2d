"""The page that shows while no project is open."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from naqhara.engine.text.scripts import isolated
from naqhara.gui.settings import Settings
from naqhara.gui.shell.opening import ProjectOpener
from naqhara.gui.widgets import PlainLabel

WIDTH = 560
CENTRE = Qt.AlignmentFlag.AlignHCenter


class WelcomePage(QWidget):
    """Three ways to begin, and the way back to earlier work."""

    def __init__(self, opener: ProjectOpener, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        logo = QLabel()
        logo.setPixmap(QApplication.windowIcon().pixmap(88, 88))
        self.open_button = QPushButton(self.tr("Open a list or project…"), default=True)
        self.paste_button = QPushButton(self.tr("Paste names…"))
        self.sample_button = QPushButton(self.tr("Try the sample"))
        self._recent_title = PlainLabel(self.tr("Recent projects"), role="heading")
        self.recent = QListWidget()
        self.recent.setAccessibleName(self.tr("Recent projects"))
        self.recent.setSpacing(3)
        self.recent.setUniformItemSizes(True)
        self.recent.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.recent.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        buttons = QHBoxLayout()
        for button, slot in (
            (self.open_button, opener.browse),
            (self.paste_button, opener.paste),
            (self.sample_button, opener.try_sample),
        ):
            button.setAutoDefault(True)
            button.setMinimumHeight(40)
            button.clicked.connect(slot)
            buttons.addWidget(button)
        column = QWidget()
        column.setFixedWidth(WIDTH)
        lines = QVBoxLayout(column)
        lines.setSpacing(10)
        lines.addStretch(2)
        lines.addWidget(logo, 0, CENTRE)
        lines.addWidget(PlainLabel(self.tr("Naqhara"), role="title"), 0, CENTRE)
        lines.addWidget(
            PlainLabel(self.tr("Spell a list of names in Arabic or Latin letters, a part at a time.")), 0, CENTRE
        )
        lines.addSpacing(14)
        lines.addLayout(buttons)
        lines.addWidget(
            PlainLabel(self.tr("Or drop a file here. Nothing leaves this computer."), role="muted"), 0, CENTRE
        )
        lines.addSpacing(14)
        lines.addWidget(self._recent_title)
        lines.addWidget(self.recent)
        lines.addStretch(3)
        QHBoxLayout(self).addWidget(column)
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(opener.paste)
        self.recent.itemActivated.connect(lambda item: opener.open(Path(item.data(Qt.ItemDataRole.UserRole))))

    def showEvent(self, event: QShowEvent) -> None:
        self.recent.clear()
        for path in self._settings.recent:
            item = QListWidgetItem(f"{isolated(Path(path).stem)}   –   {isolated(str(Path(path).parent))}", self.recent)
            item.setData(Qt.ItemDataRole.UserRole, path)
        self.recent.setCurrentRow(0)
        self.recent.setFixedHeight(self.recent.count() * (self.recent.sizeHintForRow(0) + 6) + 4)
        for widget in (self._recent_title, self.recent):
            widget.setVisible(self.recent.count() > 0)
        (self.recent if self.recent.count() else self.open_button).setFocus()
