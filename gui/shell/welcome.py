"""The welcome page, shown while no project is open."""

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
from naqhara.gui.widgets import PlainLabel, accessible, hbox, push_button

WIDTH = 560
CENTRE = Qt.AlignmentFlag.AlignHCenter


class WelcomePage(QWidget):
    """Buttons to open, paste or try the sample, above the recent projects."""

    def __init__(self, opener: ProjectOpener, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        logo = QLabel()
        logo.setPixmap(QApplication.windowIcon().pixmap(88, 88))
        self.open_button = push_button(self.tr("Open a list or project…"), opener.browse)
        self.open_button.setDefault(True)
        self.paste_button = push_button(self.tr("Paste names…"), opener.paste)
        self.sample_button = push_button(self.tr("Try the sample"), opener.try_sample)
        self.lookup_button = QPushButton(self.tr("Look up a name…"))
        self.glossary_button = QPushButton(self.tr("Glossary…"))
        self._recent_title = PlainLabel(self.tr("Recent projects"), role="heading")
        self.recent = accessible(QListWidget(), self.tr("Recent projects"))
        self.recent.setSpacing(3)
        self.recent.setUniformItemSizes(True)
        self.recent.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.recent.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        buttons = [self.open_button, self.paste_button, self.sample_button]
        tools = [self.lookup_button, self.glossary_button]
        for button in (*buttons, *tools):
            button.setAutoDefault(True)
            button.setMinimumHeight(40)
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
        lines.addLayout(hbox(*buttons))
        lines.addLayout(hbox(*tools))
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
