"""The dialog that divides the unreviewed parts among reviewers."""

from collections import Counter
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QPlainTextEdit, QScrollArea, QSpinBox, QWidget

from naqhara.engine.teams import sharing
from naqhara.gui.components.bearer_labels import language_name
from naqhara.gui.jobs import report
from naqhara.gui.messages import choose_folder
from naqhara.gui.services.proposal_scheduler import propose_all
from naqhara.gui.session import Session
from naqhara.gui.widgets import (
    ButtonBox,
    PlainLabel,
    Resize,
    TableModel,
    accessible,
    hbox,
    push_button,
    table_view,
    vbox,
)


class SplitDialog(QDialog):
    """Asks who reviews, and then lists the files to hand out."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        assert session.path is not None
        self._session = session
        self.setWindowTitle(self.tr("Share out the work"))
        self.resize(720, 560)
        self.reviewers = accessible(QPlainTextEdit(tabChangesFocus=True), self.tr("Reviewers"))
        self.reviewers.setPlaceholderText(self.tr("One name a line"))
        self.reviewers.setMaximumHeight(7 * self.fontMetrics().lineSpacing())
        self.overlap = QSpinBox(maximum=100, value=round(100 * sharing.OVERLAP), suffix="%")
        self.overlap.setAccessibleName(self.tr("Overlap"))
        self.folder = accessible(QLineEdit(str(session.path.parent)), self.tr("Folder"))
        self.shares = TableModel([self.tr("Reviewer"), self.tr("Parts"), self.tr("Keys expected"), self.tr("File")])
        self._table = table_view(self.shares, self.tr("Shares"), resize=Resize.ResizeToContents)
        self._table.hide()
        advice = self.tr(
            "Each reviewer gets a project file with an equal share of the effort, the house style, the model and "
            "a few example names for each part. The sheet's other columns stay here."
        )
        self.advice = PlainLabel(advice, role="muted", wrap=True)
        buttons = ButtonBox(self)
        write = partial(propose_all, session, self, self._split)
        self.write = buttons.add(self.tr("Write the files"), write, default=True, enabled=False)
        purpose = PlainLabel(self.tr("of the parts go to everyone, unmarked, to measure agreement"), role="muted")
        self.readers: dict[str, QComboBox] = {}
        """For each language, who gets its parts."""
        self._by_language = accessible(QScrollArea(widgetResizable=True), self.tr("By language"))
        self._form = QWidget()
        form = QFormLayout(self._form)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(self.tr("Reviewers"), self.reviewers)
        form.addRow(self.tr("By language"), self._by_language)
        form.addRow(self.tr("Overlap"), hbox(self.overlap, (purpose, 1)))
        form.addRow(self.tr("Folder"), hbox(self.folder, push_button(self.tr("Choose…"), self._browse)))
        self.setLayout(vbox(self.advice, self._form, self._table, buttons))
        self.reviewers.textChanged.connect(lambda: self.write.setEnabled(bool(self._names())))
        self.reviewers.textChanged.connect(self._offer_reviewers)
        session.read(sharing.waiting_by_language, self._list_languages, owner=self)

    def _list_languages(self, counts: Counter[str]) -> None:
        languages = QWidget()
        form = QFormLayout(languages)
        for key, count in counts.most_common():
            self.readers[key] = QComboBox()
            label = f"{language_name(key)} ({count:,})"
            form.addRow(label, self.readers[key])
        self._by_language.setWidget(languages)
        self._offer_reviewers()

    def _offer_reviewers(self) -> None:
        """A choice stays with its reviewer, even while their name is being retyped."""
        names = self._names()
        for box in self.readers.values():
            found = box.currentText() in names
            place = (
                names.index(box.currentText()) + 1 if found else box.currentIndex() * (box.count() == len(names) + 1)
            )
            box.clear()
            box.addItems([self.tr("Anyone"), *names])
            box.setCurrentIndex(max(place, 0))

    def _browse(self) -> None:
        choose_folder(self, self.tr("Folder"), lambda path: self.folder.setText(str(path)))

    def _names(self) -> list[str]:
        return [line for line in self.reviewers.toPlainText().splitlines() if line.strip()]

    def _split(self) -> None:
        names, folder, overlap = self._names(), Path(self.folder.text().strip()), self.overlap.value() / 100
        languages = {
            name: [key for key, box in self.readers.items() if box.currentIndex() == place]
            for place, name in enumerate(names, 1)
        }
        self._session.read(
            lambda project: sharing.split_work(
                project, names, project.path.parent / folder, overlap, languages=languages, progress=report
            ),
            self._show,
            owner=self,
            label=self.tr("Writing the shares…"),
        )

    def _show(self, shares: list[sharing.Share]) -> None:
        self.shares.set_rows(
            [(each.reviewer, f"{each.parts:,}", f"{each.keystrokes:,}", each.path.name) for each in shares]
        )
        advice = self.tr(
            "The files are in {folder}. Give each reviewer theirs, and merge them into this project when they come "
            "back. Parts that everyone has: {count}."
        )
        self.advice.setText(advice.format(folder=shares[0].path.parent, count=f"{shares[0].overlap:,}"))
        self._form.hide()
        self.write.hide()
        self._table.show()
