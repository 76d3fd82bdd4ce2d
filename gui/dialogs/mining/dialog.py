"""The mining dialog: opening past translations, and confirming the name pairs in them into the glossary."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QSizePolicy, QSplitter, QWidget

from naqhara.engine.candidates import Direction
from naqhara.engine.glossary.entries import Entry
from naqhara.engine.mining import confirming
from naqhara.engine.mining.types import LIKELY, MinedPair
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.scripts import Script, isolated, script_of
from naqhara.gui import messages
from naqhara.gui.actions import add_action
from naqhara.gui.components.editor import SpellingEditor
from naqhara.gui.dialogs.mining.pairs_model import PairsModel
from naqhara.gui.dialogs.mining.sentences import SentencesView
from naqhara.gui.failures import show_failure
from naqhara.gui.jobs import report
from naqhara.gui.services.glossary_link import GlossaryLink
from naqhara.gui.session import Session
from naqhara.gui.widgets import (
    ButtonBox,
    NameLabel,
    PlainLabel,
    accessible,
    drop_down,
    hbox,
    push_button,
    table_view,
    vbox,
)

_LEAST_SHOWN = 0.15
_PAGE = 10


class MiningDialog(QDialog):
    """Lists the mined pairs beside the sentences of the selected one. Each confirmation is saved at once."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session, self._link = session, GlossaryLink.of(session)
        self._source = ""
        self._history: list[tuple[MinedPair, tuple[str, ...]]] = []
        """Each confirmed pair, with the spellings that this file had given its name before."""
        self.setWindowTitle(self.tr("Mine past translations"))
        self.resize(1180, 700)

        self.open_one = push_button(self.tr("Open a memory or table…"), self._choose_file)
        self.open_two = push_button(self.tr("Open two texts…"), self._choose_texts)
        self.summary = PlainLabel(role="muted")
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.pairs = PairsModel()
        self.shown = accessible(drop_down({title: title for title in self.pairs.filters}), self.tr("Pairs to show"))
        self.shown.currentIndexChanged.connect(self._list_pairs)
        invitation = self.tr(
            "Open a translation memory in TMX, a table with both languages, or two texts that match line by line."
        )
        self.table = table_view(self.pairs, self.tr("Mined pairs"), invitation, row_changed=self._show_pair)
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for column, width in enumerate((150, 130, 64, 64)):
            self.table.setColumnWidth(column, width)
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(self.table)
        splitter.addWidget(self._review_panel())
        splitter.setSizes([590, 590])
        buttons = ButtonBox(self, auto_default=False)
        self.confirm = buttons.add(self.tr("Confirm"), self._confirm)
        self.also = buttons.add(self.tr("Accept as well"), partial(self._confirm, as_well=True))
        self.undo = buttons.add(self.tr("Undo"), self._undo)
        add_action(self, "", self.undo.click, "F8", "Ctrl+Z")
        add_action(self, "", self._choose_file, "Ctrl+O")
        add_action(self, "", partial(self._step, _PAGE), "PgDown", repeats=True)
        add_action(self, "", partial(self._step, -_PAGE), "PgUp", repeats=True)
        self.setLayout(vbox(hbox(self.open_one, self.open_two, self.shown, (self.summary, 1)), (splitter, 1), buttons))
        self._show_pair()

    def _review_panel(self) -> QWidget:
        self.title = NameLabel(scale=1.7)
        self.editor = SpellingEditor()
        self.editor.set_direction(Direction.TO_ARABIC)
        self.editor.accepted.connect(self._confirm)
        self.editor.also_accepted.connect(partial(self._confirm, as_well=True))
        self.editor.stepped.connect(self._step)
        self.warning = PlainLabel(role="warning", wrap=True)
        self.sentences = SentencesView()
        keys = self.tr(
            "Return puts the spelling in the glossary. Shift+Return adds it as a further spelling. Down passes over it."
        )
        panel = QWidget()
        hint = PlainLabel(keys, role="muted", wrap=True)
        panel.setLayout(vbox(self.title, self.editor, self.warning, (self.sentences, 1), hint, margins=0))
        return panel

    @property
    def pair(self) -> MinedPair | None:
        row = self.table.currentIndex().row()
        return self.pairs.listed[row] if row >= 0 else None

    def load(self, path: Path, other: Path | None = None) -> None:
        """Mine a file, or two texts."""

        def show(pairs: list[MinedPair]) -> None:
            self._source, self._history = path.name, []
            self.pairs.pairs, self.pairs.entries = pairs, {}
            self.table.placeholder = self.tr("No such pairs were found.")
            self._list_pairs()
            names = [pair.name for pair in pairs]
            label = self.tr("Looking in the glossary…")
            self._link.read(lambda glossary: confirming.entries_of(glossary, names), consulted, owner=self, label=label)

        def consulted(entries: dict[str, list[Entry]]) -> None:
            self.pairs.entries = entries
            self._list_pairs()

        def work() -> list[MinedPair]:
            from naqhara.engine.mining.miner import mine
            from naqhara.engine.mining.parallel_text import read_parallel

            return mine(read_parallel(path, other, progress=report), _LEAST_SHOWN, report)

        self._session.compute(work, show, owner=self, label=self.tr("Finding names…"))

    def _choose_file(self) -> None:
        kinds = self.tr("Translations ({patterns})").format(
            patterns="*.tmx *.docx *.xlsx *.xls *.ods *.csv *.tsv *.txt"
        )
        messages.choose_file(self, self.tr("Open past translations"), kinds, self.load)

    def _choose_texts(self) -> None:
        def choose_arabic(latin: Path) -> None:
            messages.choose_file(self, self.tr("Open the Arabic text"), "", partial(self.load, latin))

        messages.choose_file(self, self.tr("Open the text in Latin letters"), "", choose_arabic)

    def _list_pairs(self) -> None:
        self.pairs.list_only(self.shown.currentData())
        self.table.selectRow(0)
        self._show_pair()
        self._summarize()

    def _summarize(self) -> None:
        if not self._source:
            return
        likely = {pair.name: bool(pair.others) for pair in self.pairs.pairs if pair.score >= LIKELY}
        text = self.tr("{file}. Names: {names}. Spelled in several ways: {several}. In the glossary: {known}.")
        names, several, known = len(likely), sum(likely.values()), sum(map(bool, self.pairs.entries.values()))
        counts = {"names": f"{names:,}", "several": f"{several:,}", "known": f"{known:,}"}
        self.summary.setText(text.format(file=isolated(self._source), **counts))

    def _show_pair(self) -> None:
        pair = self.pair
        self.title.set_text(pair.name if pair else "")
        self.editor.offer(pair.spelling if pair else "")
        self.sentences.show_pair(pair)
        self.warning.setText(" ".join(self._warnings(pair)) if pair else "")
        for widget in (self.editor, self.confirm, self.also):
            widget.setEnabled(pair is not None)
        self.undo.setEnabled(bool(self._history))
        if pair and not self.shown.hasFocus():
            self.editor.setFocus()

    def _warnings(self, pair: MinedPair) -> list[str]:
        warnings = []
        if pair.others:
            others = " · ".join(isolated(f"{text} ({count:,})") for text, count in pair.others[:5])
            warnings.append(self.tr("Also spelled: {spellings}.").format(spellings=others))
        if (theirs := self._spellings(pair.name, own=False)) and pair.spelling not in theirs:
            text = self.tr("The glossary has {spelling}. Confirming another keeps both, as a dispute.")
            warnings.append(text.format(spelling=isolated(theirs[0])))
        return warnings

    def _spellings(self, name: str, own: bool) -> tuple[str, ...]:
        """The glossary's spellings of a name for anyone: those confirmed from this file, or all the others."""
        entries = (entry for entry in self.pairs.entries.get(name, ()) if not entry.tags)
        return tuple(
            text for each in entries if confirming.is_from(each, self._source) == own for text in each.spellings
        )

    def _step(self, rows: int) -> None:
        self.table.selectRow(max(0, min(self.table.currentIndex().row() + rows, self.pairs.rowCount() - 1)))

    def _confirm(self, as_well: bool = False) -> None:
        pair, spelling = self.pair, clean(self.editor.text())
        if pair is None:
            return
        if script_of(spelling) is not Script.ARABIC:
            self.warning.setText(self.tr("Type the spelling in Arabic letters."))
            return
        before, theirs = self._spellings(pair.name, own=True), self._spellings(pair.name, own=False)
        after = tuple(dict.fromkeys([*(before or theirs) * as_well, spelling]))
        if spelling in theirs:
            # The glossary has it already, so this file has nothing to add.
            after = before if as_well else ()
        if after != before:
            self._history.append((pair, before))
            self._save(pair.name, after)
        self._go_on(pair, to_another_name=not as_well)

    def _go_on(self, pair: MinedPair, to_another_name: bool) -> None:
        row, listed = self.table.currentIndex().row(), self.pairs.listed
        later = (at for at in range(row + 1, len(listed)) if not to_another_name or listed[at].name != pair.name)
        self.table.selectRow(next(later, row))
        if self.pair is pair:
            self.undo.setEnabled(bool(self._history))
            self.warning.setText(self.tr("That was the last name."))

    def _undo(self) -> None:
        pair, before = self._history.pop()
        self._save(pair.name, before)
        self.table.selectRow(next((row for row, each in enumerate(self.pairs.listed) if each is pair), -1))
        self._show_pair()

    def _save(self, name: str, spellings: Sequence[str]) -> None:
        """Show the change at once, so that the next key need not wait for it, and as it was if it cannot be saved."""
        source, earlier = self._source, self.pairs.entries.get(name, [])
        shown = [entry for entry in earlier if not confirming.is_from(entry, source)]
        shown += [Entry(name, tuple(spellings), source=source)] * bool(spellings)

        def settle(entries: list[Entry]) -> None:
            if self.pairs.entries.get(name) is shown:
                self.pairs.set_entries(name, entries)
                self._summarize()

        def failed(error: Exception) -> None:
            settle(earlier)
            show_failure(error, self)

        self.pairs.set_entries(name, shown)
        self._link.write(
            lambda glossary: confirming.confirm(glossary, source, name, spellings), settle, owner=self, failed=failed
        )
