"""The dialog that searches, edits, fills and exports the glossary."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QDialog, QPushButton, QSizePolicy, QWidget

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.write.gold import CORPUS_SUFFIXES
from naqhara.engine.glossary import editing, entries, files
from naqhara.engine.glossary.editing import Added
from naqhara.engine.glossary.entries import Entry
from naqhara.engine.glossary.handle import Glossary
from naqhara.engine.project import history
from naqhara.engine.project.types import Step
from naqhara.engine.text.scripts import isolated
from naqhara.gui.actions import add_action
from naqhara.gui.dialogs.glossary.entry_form import EntryForm
from naqhara.gui.dialogs.glossary.entry_table import EntryModel
from naqhara.gui.dialogs.glossary.places import PlacesMenu
from naqhara.gui.jobs import BackgroundJob, report
from naqhara.gui.language import worded
from naqhara.gui.messages import choose_file, choose_files
from naqhara.gui.services.glossary_link import GlossaryLink
from naqhara.gui.session import Session
from naqhara.gui.widgets import (
    SPACE,
    ButtonBox,
    NameEdit,
    PlainLabel,
    accessible,
    hbox,
    present,
    push_button,
    table_view,
    vbox,
)

MOST_SHOWN = 1000
TYPING_PAUSE_MS = 150
_WIDTHS = (30, 140, 170, 200, 220, 110, 100, 90)


class GlossaryDialog(QDialog):
    """Lists the entries that match a search. Each change is one step of the glossary's own undo."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session, self._link = session, GlossaryLink.of(session)
        self._reading: BackgroundJob | None = None
        self.setWindowTitle(self.tr("Glossary"))
        self.resize(1120, 640)
        self.place = PlainLabel(role="muted")
        self.place.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.places = PlacesMenu(session, self)
        where = QPushButton(self.tr("Which glossary"), autoDefault=False)
        where.setMenu(self.places)
        self.search = accessible(NameEdit(), self.tr("Search"))
        self.search.setPlaceholderText(self.tr("Search in either script"))
        self.disputed = QCheckBox(self.tr("Disagreements only"))
        self.model = EntryModel()
        self.view = table_view(self.model, self.tr("Entries"), row_changed=self._enable)
        for column, width in enumerate(_WIDTHS):
            self.view.setColumnWidth(column, width)
        self.count, self.outcome = PlainLabel(role="muted"), PlainLabel(wrap=True)
        self.new = push_button(self.tr("New entry…"), self._new)
        self.edit = push_button(self.tr("Edit…"), self._edit)
        self.remove = push_button(self.tr("Remove"), self._remove)
        self.keep = push_button(self.tr("Keep only this spelling"), self._keep)
        self.undo = push_button(self.tr("Undo"), partial(self._change, history.undo))
        self.redo = push_button(self.tr("Redo"), partial(self._change, history.redo))
        buttons = ButtonBox(self, auto_default=False)
        self.add = buttons.add(self.tr("Add tables, TMX or projects…"), self._ask_what_to_add)
        self.export = buttons.add(self.tr("Export…"), self._ask_where_to_export)
        changes = hbox(self.new, self.edit, self.remove, self.keep, self.undo, self.redo, (SPACE, 1), self.count)
        top = (hbox((self.place, 1), where), hbox((self.search, 1), self.disputed))
        self.setLayout(vbox(*top, (self.view, 1), changes, self.outcome, buttons))
        add_action(self, "", self.undo.click, "F8", "Ctrl+Z")
        add_action(self, "", self.redo.click, "Shift+F8", "Ctrl+Y")
        add_action(self, "", self.new.click, "Ctrl+N")
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._read)
        self.search.textChanged.connect(lambda: self._pause.start())
        self.search.returnPressed.connect(self.view.setFocus)
        self.disputed.toggled.connect(self._read)
        self.view.activated.connect(self._edit)
        self._link.changed.connect(self._read)
        self._link.flowed.connect(self._read)
        self.search.setFocus()
        self._link.exchange()
        self._read()

    @property
    def _chosen(self) -> Sequence[Entry]:
        row = self.view.currentIndex().row()
        return self.model.groups[row] if 0 <= row < len(self.model.groups) else ()

    def _read(self) -> None:
        def read(glossary: Glossary) -> tuple[int, list[list[Entry]], tuple[Step | None, Step | None]]:
            names = entries.names(glossary, text, disputed)
            found = entries.entries_of(glossary, names[:MOST_SHOWN])
            return len(names), [group for each in found for group in entries.merged(each)], history.pending(glossary)

        def failed(error: Exception) -> None:
            self._show((0, [], (None, None)))
            self.view.placeholder = worded(error)

        text, disputed, state = self.search.text(), self.disputed.isChecked(), self._link.state
        if self._link.path is None:
            sentence = self.tr("Your own glossary, which this project does not use: {path}")
        else:
            sentence = self.tr("This project's glossary: {path}") if state.named else self.tr("Your glossary: {path}")
        self.place.setText(sentence.format(path=isolated(str(self._link.shown))))
        if self._reading:
            self._reading.cancel()
        self._reading = self._link.read(read, self._show, owner=self, failed=failed)

    def _show(self, found: tuple[int, list[list[Entry]], tuple[Step | None, Step | None]]) -> None:
        names, groups, (last, following) = found
        uids, row = {entry.uid for entry in self._chosen}, self.view.currentIndex().row()
        if groups != self.model.groups:
            self.model.show_groups(groups)
            kept = (at for at, group in enumerate(groups) if group[0].uid in uids)
            self.view.selectRow(next(kept, min(row, len(groups) - 1) if row > 0 and not self.search.hasFocus() else 0))
        empty = self.tr("The parts that you confirm will appear here. You can also add your office's own table.")
        self.view.placeholder = self.tr("Nothing matches") if self.search.text() or self.disputed.isChecked() else empty
        sentence = (
            self.tr("Names: {count}, of which the first {shown} are listed")
            if names > MOST_SHOWN
            else self.tr("Names: {count}")
        )
        self.count.setText(sentence.format(count=f"{names:,}", shown=f"{MOST_SHOWN:,}"))
        self.undo.setEnabled(last is not None)
        self.redo.setEnabled(following is not None)
        self.view.viewport().update()
        self._enable()

    def _enable(self) -> None:
        chosen = self._chosen
        self.edit.setEnabled(bool(chosen))
        self.remove.setEnabled(bool(chosen))
        self.keep.setEnabled(bool(chosen) and chosen[0].disputed)

    def _change(self, work: Callable[[Glossary], object]) -> None:
        self.outcome.clear()
        self._link.write(work, owner=self)

    def _new(self) -> None:
        form = present(EntryForm(Entry(self.search.text().strip(), ()), self._session.style, self))
        form.entered.connect(lambda entry: self._change(partial(editing.replace, old=(), new=entry)))

    def _edit(self) -> None:
        if old := self._chosen:
            form = present(EntryForm(entries.as_one(old), self._session.style, self))
            form.entered.connect(lambda entry: self._change(partial(editing.replace, old=old, new=entry)))

    def _remove(self) -> None:
        self._change(partial(editing.replace, old=self._chosen))

    def _keep(self) -> None:
        chosen = self._chosen
        same = [each for group in self.model.groups for each in group if each.subject[:3] == chosen[0].subject[:3]]
        self._change(partial(editing.settle, kept=chosen, seen=same))

    def _ask_what_to_add(self) -> None:
        everything = self.tr("All files")
        choose_files(self, self.tr("Add to the glossary"), f"{everything} (*)", self._add)

    def _add(self, paths: list[Path]) -> None:
        def added(path: Path, outcome: Added) -> None:
            text = self.tr(
                "{file}: new entries {new}, already known {known}, lines that are no approved pair {unfit}, "
                "disagreements {disputes}."
            )
            counts = (outcome.new, outcome.known, outcome.unfit, len(outcome.disputes))
            new, known, unfit, disputes = (f"{count:,}" for count in counts)
            line = text.format(file=isolated(path.name), new=new, known=known, unfit=unfit, disputes=disputes)
            self.outcome.setText(f"{self.outcome.text()}\n{line}".strip())

        self.outcome.clear()
        for path in paths:
            work = partial(files.add_file, source=path, progress=report)
            self._link.write(work, partial(added, path), owner=self, label=self.tr("Adding to the glossary…"))

    def _ask_where_to_export(self) -> None:
        kinds = ";;".join(f"{suffix[1:].upper()} (*{suffix})" for suffix in dict.fromkeys((".xlsx", *CORPUS_SUFFIXES)))
        name = f"{self._link.shown.stem}.xlsx"
        dialog = choose_file(self, self.tr("Export the glossary"), kinds, self._export, save_as=name)
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(chosen.split()[0].lower()))

    def _export(self, target: Path, direction: Direction | None = None) -> None:
        def exported(outcome: files.ExportCounts) -> None:
            line = self.tr("Entries written to {file}: {count}")
            line = line.format(file=isolated(target.name), count=f"{outcome.entries:,}")
            self.outcome.setText(f"{self.outcome.text()}\n{line}" if direction else line)
            if outcome.others and not direction:
                other = next(each for each in Direction if each is not outcome.direction)
                self._export(files.unused_beside(target, f"to-{other}"), other)

        work = partial(files.export, target=target, direction=direction, progress=report)
        self._link.read(work, exported, owner=self, label=self.tr("Exporting…"))
