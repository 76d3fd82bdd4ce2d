"""The dialog for a client's house style."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QWidget

from naqhara.engine.project.store import settings
from naqhara.engine.tables.articles import restyle_articles
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.scripts import isolated
from naqhara.gui.jobs import report
from naqhara.gui.session import Session
from naqhara.gui.widgets import ButtonBox, NameEdit, PlainLabel, drop_down


class StyleDialog(QDialog):
    """Edits the house style. Undecided parts are proposed again in the new one."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self.setWindowTitle(self.tr("House style"))
        regions = {
            "غ": self.tr("Levant, most news desks"),
            "ج": self.tr("Egypt, common in the Gulf"),
            "ڨ": self.tr("Tunisia, Algeria"),
            "گ": self.tr("Iraq"),
        }
        choices: dict[str, tuple[str, dict[object, str]]] = {
            "hard_g": (self.tr("Hard g"), {each: f"{isolated(each)}   {where}" for each, where in regions.items()}),
            "extended_letters": (self.tr("p, v and ch"), {False: "ب   ف   تش", True: "پ   ڤ   چ"}),
            "fuse_abd": (self.tr("Abd compounds"), {False: "عبد الرحمن", True: "عبدالرحمن"}),
            "initial_hamza": (self.tr("Initial hamza"), {True: "أحمد   إبراهيم", False: "احمد   ابراهيم"}),
            "convention": (
                self.tr("Latin spellings"),
                {
                    "english": self.tr("English (Sharif)"),
                    "french": self.tr("French (Cherif)"),
                    "spanish": self.tr("Spanish (Jalid)"),
                },
            ),
            "article": (
                self.tr("The article in Latin"),
                {
                    "country": self.tr("As each country writes it"),
                    "hyphen": "Al-Ketbi",
                    "space": "Al Ketbi",
                    "joined": "Alketbi",
                },
            ),
            "capitals": (
                self.tr("Latin in the exported sheet"),
                {False: "Salem Al Ketbi", True: self.tr("As in a passport: SALEM AL KETBI")},
            ),
        }
        form = QFormLayout(self)
        form.setVerticalSpacing(10)
        form.addRow(
            PlainLabel(self.tr("Undecided parts are proposed again. No decision is changed unasked."), role="muted")
        )
        self.restyle = QCheckBox(self.tr("Write it so in the confirmed parts too"))
        self.choices = {
            name: drop_down(options, getattr(session.style, name)) for name, (_, options) in choices.items()
        }
        for name, (label, _) in choices.items():
            form.addRow(label, self.choices[name])
            if name == "article":
                form.addRow("", self.restyle)
        self.choices["article"].currentIndexChanged.connect(self._offer_restyling)
        self._offer_restyling()
        self.words = {name: NameEdit() for name in ("son_of", "daughter_of", "wife_of")}
        for (name, editor), label in zip(self.words.items(), ("S/O", "D/O", "W/O"), strict=True):
            editor.setText(getattr(session.style, name))
            form.addRow(label, editor)
        form.addRow(ButtonBox(self, cancel=True, ok=True))
        self.accepted.connect(self._save)

    def _offer_restyling(self) -> None:
        article = self.choices["article"].currentData()
        self.restyle.setEnabled(article != "country")
        self.restyle.setChecked(article not in ("country", self._session.style.article))

    def _save(self) -> None:
        chosen = {name: choice.currentData() for name, choice in self.choices.items()}
        chosen |= {name: word for name, editor in self.words.items() if (word := clean(editor.text()))}
        style = replace(self._session.style, **chosen)
        if style != self._session.style:
            self._session.write(lambda project: settings.set_style(project, style))
        if self.restyle.isChecked():
            self._session.write(partial(restyle_articles, progress=report), label=self.tr("Restyling the spellings…"))
