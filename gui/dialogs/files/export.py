"""The export dialogs: the reviewed sheet, and gold or silver pairs."""

import re
from collections import Counter
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QWidget

from naqhara.engine.formats.rows import Status
from naqhara.engine.formats.write.gold import CORPUS_SUFFIXES
from naqhara.engine.formats.write.sheets import loses_formatting, sheet_suffixes
from naqhara.engine.project import lists, queue
from naqhara.engine.project.handle import Project
from naqhara.engine.tables.exporting import EditedExportError, GoldReport, export_gold, export_sheet, row_statuses
from naqhara.engine.text.scripts import isolated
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
    """Exports a copy of a list, with spelling, status and reviewer columns."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(session, parent)
        self.explain(
            self.tr("Export the sheet"),
            self.tr(
                "You get a copy of the list with the spelling, its review status and the reviewer. A name in several "
                "columns is also spelt column by column. The original file is never changed."
            ),
        )
        self._keeps_formatting: dict[str, bool] = {}
        self.lists = QComboBox()
        self.proposals = QCheckBox(self.tr("Give unreviewed rows their first candidate"))
        self.proposals.setChecked(True)
        self.notes = QCheckBox(self.tr("Add every note, and what was odd about each name"))
        self.form.addRow(self.tr("List"), self.lists)
        self.form.addRow(self.tr("Format"), self.format)
        self.form.addRow("", self.proposals)
        self.form.addRow("", self.notes)
        self.export.setEnabled(False)
        self.lists.currentIndexChanged.connect(self._read_list)
        self.format.currentIndexChanged.connect(self._warn)
        session.read(lists.all_lists, self._show_lists, owner=self)

    def suggested_name(self) -> str:
        stem = re.sub(r"\.\w+(?= \(|$)", "", self.lists.currentText()).replace(":", " ")
        return self.tr("{list} reviewed").format(list=stem)

    def write(self, target: Path, overwrite: bool = False) -> None:
        list_id, proposals, device = self.lists.currentData(), self.proposals.isChecked(), self._session.settings.device
        notes = self.notes.isChecked()

        def work(project: Project) -> Counter[Status]:
            return export_sheet(
                project,
                target,
                list_id,
                proposals=proposals,
                notes=notes,
                overwrite=overwrite,
                device=device,
                progress=report,
            )

        def written(statuses: Counter[Status]) -> None:
            saved = self.tr("Saved {file}").format(file=isolated(str(target)))
            self.finish([saved, "", self._progress(statuses)])

        self._session.write(
            work, written, owner=self, label=self.tr("Writing the sheet…"), failed=partial(self.refused, target)
        )

    def _show_lists(self, found: list[lists.ListInfo]) -> None:
        for info in sorted(found, key=lambda info: (info.direction != self._session.direction, -info.first)):
            self.lists.addItem(lists.labels(found)[info.id], info.id)
        if not found:
            self.warning.setText(self.tr("This project holds no list."))

    def _read_list(self) -> None:
        list_id = self.lists.currentData()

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

    def _progress(self, statuses: Counter[Status]) -> str:
        labels = {
            Status.CONFIRMED: self.tr("Confirmed rows: {count}"),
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
