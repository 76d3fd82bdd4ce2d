"""The export dialogs: the reviewed sheet, and gold or silver pairs."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QWidget

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.formats.write.gold import CORPUS_SUFFIXES
from naqhara.engine.formats.write.sheets import loses_formatting, sheet_suffixes
from naqhara.engine.project import lists, queue
from naqhara.engine.project.handle import Project
from naqhara.engine.project.questions import other_lists
from naqhara.engine.project.questions.other_lists import OtherList
from naqhara.engine.tables.exporting import EditedExportError, GoldReport, export_gold, export_sheet, row_statuses
from naqhara.engine.tables.question_sheets import REJECTED, RELIABLE, SET_ASIDE, export_matches, export_vowels
from naqhara.engine.text.scripts import isolated
from naqhara.engine.vowels.romanization import SCHEME_HEADINGS, Scheme
from naqhara.gui.failures import show_failure
from naqhara.gui.jobs import report
from naqhara.gui.language import worded
from naqhara.gui.messages import choose_file, confirm, inform
from naqhara.gui.session import Session
from naqhara.gui.widgets import SPACE, ButtonBox, PlainLabel, drop_down, vbox

WIDTH = 560


class ExportDialog(QDialog):
    """Asks for an export format and then a file. It stays open if writing fails, so that another name can be tried."""

    def __init__(self, session: Session, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._session = session
        self._introduction = PlainLabel(role="muted", wrap=True)
        self.format = QComboBox()
        self.form = QFormLayout()
        self.summary = PlainLabel(wrap=True)
        self.warning = PlainLabel(role="warning", wrap=True)
        buttons = ButtonBox(self, cancel=True, auto_default=False)
        self.export = buttons.add(self.tr("Export…"), self._ask, default=True)
        self.setLayout(vbox(self._introduction, self.form, self.summary, self.warning, SPACE, buttons, spacing=10))
        self.setMinimumWidth(WIDTH)

    def explain(self, title: str, introduction: str) -> None:
        self.setWindowTitle(title)
        self._introduction.setText(introduction)

    def offer_formats(self, suffixes: list[str]) -> None:
        names = {
            ".xlsx": self.tr("Excel workbook"),
            ".xlsm": self.tr("Excel workbook with macros"),
            ".ods": self.tr("OpenDocument spreadsheet"),
            ".csv": self.tr("Comma-separated values"),
            ".tsv": self.tr("Tab-separated values"),
            ".txt": self.tr("Text with tabs"),
            ".jsonl": self.tr("JSON Lines"),
            ".tmx": self.tr("Translation memory"),
            ".xml": self.tr("NEWS shared task"),
        }
        self.format.clear()
        for suffix in suffixes:
            self.format.addItem(f"{names[suffix]} ({suffix[1:]})", suffix)

    def suggested_name(self) -> str:
        raise NotImplementedError

    def write(self, target: Path, overwrite: bool = False) -> None:
        raise NotImplementedError

    def refused(self, target: Path, error: Exception) -> None:
        if not isinstance(error, EditedExportError):
            show_failure(error, self)
            return
        text = self.tr("{file} has been edited since it was exported. Replacing it loses those edits.")
        confirm(
            self, text.format(file=isolated(error.target.name)), self.tr("Replace it"), lambda: self.write(target, True)
        )

    def finish(self, lines: list[str]) -> None:
        # Two stacked dialogs that close together leave some window managers with nowhere to put the keyboard's focus.
        self.accept()
        inform(self.parentWidget(), "\n".join(lines))

    def _ask(self) -> None:
        assert self._session.path is not None
        suffix = self.format.currentData()
        suggested = self._session.path.with_name(self.suggested_name() + suffix)
        kind = f"{suffix[1:]} (*{suffix})"
        choose_file(self, self.windowTitle(), kind, self.write, save_as=str(suggested))


class SheetExportDialog(ExportDialog):
    """Exports a copy of a list with its spellings, its vowels or its matches: at first, those under review."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(session, parent)
        self._introductions = {
            "sheet": self.tr(
                "You get a copy of the list with the spelling, its review status and the reviewer. A name in several "
                "columns is also spelt column by column. The original file is never changed."
            ),
            "vowels": self.tr(
                "You get a copy of the list with the vowelized name and its romanization, each with its status. The "
                "original file is never changed."
            ),
            "match": self.tr(
                "You get a copy of the list with the ID and name of each row's match, and its status. The original "
                "file is never changed."
            ),
        }
        self.explain(self.tr("Export the sheet"), self._introductions["sheet"])
        self._lists: list[lists.ListInfo] = []
        self._others: list[OtherList] = []
        self.content = QComboBox()
        self.scheme = drop_down(SCHEME_HEADINGS | {Scheme.BUCKWALTER: self.tr("Buckwalter")})
        self.near_misses = QCheckBox(self.tr("Where an unreviewed row has no match, give the nearest"))
        self._keeps_formatting: dict[str, bool] = {}
        self.lists = QComboBox()
        self.proposals = QCheckBox(self.tr("Give unreviewed rows their first candidate"))
        self.proposals.setChecked(True)
        self.notes = QCheckBox(self.tr("Add every note, and what was odd about each name"))
        self.form.addRow(self.tr("List"), self.lists)
        self.form.addRow(self.tr("With"), self.content)
        self.form.addRow(self.tr("Romanization"), self.scheme)
        self.form.addRow(self.tr("Format"), self.format)
        for box in (self.proposals, self.notes, self.near_misses):
            self.form.addRow("", box)
        self._show_content()
        self.proposals.toggled.connect(self.near_misses.setEnabled)
        self.content.currentIndexChanged.connect(self._show_content)
        self.export.setEnabled(False)
        self.lists.currentIndexChanged.connect(self._read_list)
        self.format.currentIndexChanged.connect(self._warn)
        session.read(
            lambda project: (lists.all_lists(project), other_lists.all_of(project)), self._show_lists, owner=self
        )

    def suggested_name(self) -> str:
        stem = re.sub(r"\.\w+(?= \(|$)", "", self.lists.currentText()).replace(":", " ")
        names = {
            "sheet": self.tr("{list} reviewed"),
            "vowels": self.tr("{list} vowelized"),
            "match": self.tr("{list} matched"),
        }
        return names[self._kind].format(list=stem)

    @property
    def _kind(self) -> str:
        """The data of `content` is a kind of sheet, or else the id of an other list."""
        chosen = self.content.currentData() or "sheet"
        return chosen if isinstance(chosen, str) else "match"

    def write(self, target: Path, overwrite: bool = False) -> None:
        list_id, proposals, device = self.lists.currentData(), self.proposals.isChecked(), self._session.settings.device
        export: Callable[..., Counter[Any]] = partial(export_sheet, list_id=list_id, notes=self.notes.isChecked())
        if self._kind == "vowels":
            export = partial(export_vowels, list_id=list_id, scheme=Scheme(self.scheme.currentData()))
        elif self._kind == "match":
            export = partial(
                export_matches, list_id=self.content.currentData(), near_misses=self.near_misses.isChecked()
            )
        work = partial(export, target=target, proposals=proposals, overwrite=overwrite, device=device, progress=report)

        def written(statuses: Counter[Any]) -> None:
            saved = self.tr("Saved {file}").format(file=isolated(str(target)))
            self.finish([saved, "", self._progress(statuses)])

        self._session.write(
            work, written, owner=self, label=self.tr("Writing the sheet…"), failed=partial(self.refused, target)
        )

    def _show_lists(self, both: tuple[list[lists.ListInfo], list[OtherList]]) -> None:
        found, self._others = self._lists, _ = both
        kind, other_id = self._session.reviewing
        compared = [each.list_id for each in self._others if kind == "match" and each.id == other_id]
        direction = Direction.TO_LATIN if kind == "vowels" else self._session.direction
        for info in sorted(found, key=lambda info: (info.id not in compared, info.direction != direction, -info.first)):
            self.lists.addItem(lists.labels(found)[info.id], info.id)
        if not found:
            self.warning.setText(self.tr("This project holds no list."))

    def _offer_contents(self, list_id: int) -> None:
        kind, other_id = self._session.reviewing
        self.content.clear()
        self.content.addItem(self.tr("Spellings"), "sheet")
        if any(info.id == list_id and info.direction is Direction.TO_LATIN for info in self._lists):
            self.content.addItem(self.tr("Vowels and romanization"), "vowels")
        for other in (each for each in self._others if each.list_id == list_id):
            self.content.addItem(self.tr("Matches in {list}").format(list=isolated(other.title)), other.id)
        self.content.setCurrentIndex(max(self.content.findData(other_id if kind == "match" else kind), 0))
        self._show_content()

    def _show_content(self) -> None:
        kind = self._kind
        self.explain(self.windowTitle(), self._introductions[kind])
        self.summary.setVisible(kind == "sheet")
        self.form.setRowVisible(self.content, self.content.count() > 1)
        for row, wanted in ((self.notes, "sheet"), (self.scheme, "vowels"), (self.near_misses, "match")):
            self.form.setRowVisible(row, kind == wanted)

    def _read_list(self) -> None:
        self._offer_contents(list_id := self.lists.currentData())

        def read(project: Project) -> tuple[dict[str, bool], Counter[Status]]:
            names = lists.source(project, list_id)
            keeps_formatting = {suffix: not loses_formatting(names, suffix) for suffix in sheet_suffixes(names)}
            return keeps_formatting, row_statuses(project, list_id)

        def show(result: tuple[dict[str, bool], Counter[Status]]) -> None:
            self._keeps_formatting, statuses = result
            self.offer_formats(list(self._keeps_formatting))
            self.summary.setText(self._progress(statuses))
            self.export.setEnabled(True)
            self.export.setFocus()

        self.export.setEnabled(False)
        self._session.read(read, show, owner=self, failed=lambda error: self.warning.setText(worded(error)))

    def _progress(self, statuses: Counter[Any]) -> str:
        labels: dict[str, str] = {
            Status.CONFIRMED: self.tr("Confirmed rows: {count}"),
            RELIABLE: self.tr("Reliable, but not confirmed: {count}"),
            SET_ASIDE: self.tr("Set aside, with a word in doubt: {count}"),
            REJECTED: self.tr("Rejected as corrupt: {count}"),
            Status.BULK: self.tr("Accepted in bulk: {count}"),
            Status.SILVER: self.tr("Silver: {count}"),
            Status.ASSEMBLED: self.tr("In need of a look: {count}"),
            Status.CONFLICT: self.tr("In conflict: {count}"),
            Status.UNREVIEWED: self.tr("Unreviewed, and marked so: {count}"),
            Status.NO_NAME: self.tr("Not a name: {count}"),
        }
        shown = [status for status in labels if statuses[status] or status is Status.CONFIRMED]
        return "\n".join(labels[status].format(count=f"{statuses[status]:,}") for status in shown)

    def _warn(self) -> None:
        keeps_formatting = self._keeps_formatting.get(self.format.currentData(), True)
        self.warning.setText(
            "" if keeps_formatting else self.tr("This format holds the values without their formatting.")
        )


class GoldExportDialog(ExportDialog):
    """Exports gold or silver pairs in the direction under review, with their variants and provenance."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(session, parent)
        self.explain(
            self.tr("Export gold"),
            self.tr(
                "Gold is what a person confirmed: each name with its accepted spellings, who confirmed it and when. "
                "No other column of your sheets goes with it."
            ),
        )
        tiers = {False: self.tr("Gold: confirmed by a person"), True: self.tr("Silver: agreed on by systems")}
        units = {
            "both": self.tr("Name parts and full names"),
            "part": self.tr("Name parts"),
            "name": self.tr("Full names"),
        }
        self.silver, self.by = drop_down(tiers, False), drop_down(units, "both")
        self.split = QCheckBox(self.tr("Split into train, dev and test files that share no part"))
        self.offer_formats(list(CORPUS_SUFFIXES))
        self.form.addRow(self.tr("Pairs"), self.silver)
        self.form.addRow(self.tr("Unit"), self.by)
        self.form.addRow(self.tr("Format"), self.format)
        self.form.addRow("", self.split)
        self.warning.hide()
        self.export.setFocus()
        direction = session.direction
        session.read(lambda project: queue.counts(project, direction), self._show_counts, owner=self)

    def suggested_name(self) -> str:
        assert self._session.path is not None
        return f"{self._session.path.stem} {'silver' if self.silver.currentData() else 'gold'}"

    def write(self, target: Path, overwrite: bool = False) -> None:
        work = partial(
            export_gold,
            target=target,
            by=self.by.currentData(),
            silver=self.silver.currentData(),
            split=self.split.isChecked(),
            direction=self._session.direction,
            overwrite=overwrite,
            progress=report,
        )
        self._session.read(
            work, self._written, owner=self, label=self.tr("Writing the pairs…"), failed=partial(self.refused, target)
        )

    def _show_counts(self, counts: queue.Counts) -> None:
        sentence = self.tr("Parts confirmed: {gold} of {total}. Silver parts: {silver}.")
        self.summary.setText(
            sentence.format(gold=f"{counts.confirmed:,}", total=f"{counts.parts:,}", silver=f"{counts.silver:,}")
        )

    def _written(self, outcome: GoldReport) -> None:
        saved = self.tr("Saved {file}, pairs: {count}")
        lines = [saved.format(file=isolated(str(path)), count=f"{count:,}") for path, count in outcome.pairs.items()]
        if outcome.left_out:
            left_out = self.tr("Full names left out, since their parts fall into different files: {count}")
            lines.append(left_out.format(count=f"{outcome.left_out:,}"))
        self.finish(lines)
