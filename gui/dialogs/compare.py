"""The dialog that matches the names of one list against another."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDoubleSpinBox,
    QFormLayout,
    QSplitter,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from naqhara.engine.formats.rows import Row
from naqhara.engine.matching.methods import MODEL, THRESHOLDS
from naqhara.gui.dialogs.files.list_source import ListSource, save_table
from naqhara.gui.jobs import BackgroundJob, report
from naqhara.gui.lettering import direction_of, text_font
from naqhara.gui.session import Session
from naqhara.gui.widgets import (
    ButtonBox,
    ModelIndex,
    PlainLabel,
    Resize,
    TableModel,
    accessible,
    drop_down,
    hbox,
    line_height,
    table_view,
    vbox,
)

if TYPE_CHECKING:
    from naqhara.engine.matching.matcher import Match


class _CentredDelegate(QStyledItemDelegate):
    """Centres each cell, so that corresponding letters of the two scripts stand under one another."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        super().initStyleOption(option, index)
        option.font, option.displayAlignment = text_font(option.text, option.font), Qt.AlignmentFlag.AlignCenter


class CompareDialog(QDialog):
    """Lists each name with its best match, and for the selected one the ranked matches and their aligned letters."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._queries: list[Row] = []
        self._against: list[Row] = []
        self._results: list[list[Match]] = []
        self._listed: list[list[Match]] = []
        self._job: BackgroundJob | None = None
        self.setWindowTitle(self.tr("Compare two lists"))
        self.resize(1200, 660)

        self.queries, self.against = ListSource(session), ListSource(session)
        self.queries.loaded.connect(self._compare)
        self.against.loaded.connect(self._compare)
        self.method = accessible(drop_down(self._methods()), self.tr("Method"))
        self.method.currentIndexChanged.connect(self._compare)
        self.threshold = QDoubleSpinBox(minimum=0.2, maximum=1, singleStep=0.05, value=THRESHOLDS[MODEL])
        self.threshold.setAccessibleName(self.tr("Threshold"))
        self.threshold.setKeyboardTracking(False)
        self.threshold.valueChanged.connect(self._list_names)
        self.shown = accessible(QComboBox(), self.tr("Names to show"))
        self.shown.addItems([self.tr("All names"), self.tr("With a match"), self.tr("Without a match")])
        self.shown.currentIndexChanged.connect(self._list_names)
        self.summary = PlainLabel(self.tr("Choose two lists, in either script."))

        self.names = TableModel([self.tr("Name"), self.tr("Nearest"), self.tr("Score")])
        self.name_view = table_view(self.names, self.tr("Names"), row_changed=self._list_matches)
        self.name_view.horizontalHeader().setDefaultSectionSize(240)
        self.name_view.setColumnWidth(2, 100)
        self.matches = TableModel([self.tr("Found"), self.tr("Score"), self.tr("In rows")])
        self.match_view = table_view(self.matches, self.tr("Ranked matches"), row_changed=self._align)
        self.match_view.setColumnWidth(0, 280)
        self.match_view.setColumnWidth(1, 110)
        self.letters = TableModel([])
        self.letter_view = table_view(self.letters, self.tr("Aligned letters"), resize=Resize.ResizeToContents)
        self.letter_view.setItemDelegate(_CentredDelegate(self.letter_view))
        self.letter_view.horizontalHeader().hide()
        self.letter_view.horizontalHeader().setStretchLastSection(False)
        self.letter_view.horizontalHeader().setMinimumSectionSize(line_height())
        self._lay_out()

    def _methods(self) -> dict[str, str]:
        return {
            MODEL: self.tr("The model"),
            "classes": self.tr("Character equivalence classes"),
            "arbabi": self.tr("Arbabi’s letter similarity"),
            "soundex": "Soundex",
            "editex": "Editex",
            "jaro": "Jaro",
            "levenshtein": "Levenshtein",
        }

    def _lay_out(self) -> None:
        at_least = PlainLabel(self.tr("A match scores at least"))
        options = hbox(self.method, at_least, self.threshold, self.shown, (self.summary, 1))
        form = QFormLayout()
        form.addRow(self.tr("Look up"), self.queries)
        form.addRow(self.tr("In the list"), self.against)
        form.addRow(self.tr("Method"), options)
        detail = QWidget()
        heading = PlainLabel(self.tr("Aligned letters"), role="heading")
        detail.setLayout(vbox((self.match_view, 2), heading, (self.letter_view, 3), margins=0))
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(self.name_view)
        splitter.addWidget(detail)
        splitter.setSizes([640, 560])
        buttons = ButtonBox(self, auto_default=False)
        self.save = buttons.add(self.tr("Save…"), self._save, enabled=False)
        self.setLayout(vbox(form, (splitter, 1), buttons))

    def _compare(self) -> None:
        queries, against = self.queries.rows, self.against.rows
        method, device = self.method.currentData(), self._session.settings.device
        # Results for other lists or another method must not stay on show if this is cancelled.
        if self._job:
            self._job.cancel()
        self._show([], [], [])
        self.threshold.setValue(THRESHOLDS[method])

        def work() -> "list[list[Match]]":
            from naqhara.engine.matching.matcher import Matcher

            matcher = Matcher([row.name for row in against], method, device, report)
            return matcher.match([row.name for row in queries], progress=report)

        if queries and against:
            self._job = self._session.compute(
                work, lambda results: self._show(queries, against, results), owner=self, label=self.tr("Comparing…")
            )

    def _show(self, queries: list[Row], against: list[Row], results: "list[list[Match]]") -> None:
        self._queries, self._against, self._results = queries, against, results
        self.save.setEnabled(bool(results))
        self._list_names()

    def _is_match(self, match: "Match") -> bool:
        return match.score >= self.threshold.value()

    def _score(self, match: "Match") -> str:
        pattern = self.tr("{score} match") if self._is_match(match) else self.tr("{score} near")
        return pattern.format(score=f"{match.score:.2f}")

    def _list_names(self) -> None:
        matched = [bool(matches) and self._is_match(matches[0]) for matches in self._results]
        wanted = ((True, False), (True,), (False,))[self.shown.currentIndex()]
        places = [place for place, found in enumerate(matched) if found in wanted]
        least = self.threshold.value() / 2
        self._listed = [[match for match in self._results[place] if match.score >= least] for place in places]
        self.names.set_rows(
            [
                (self._queries[place].name, *((matches[0].text, self._score(matches[0])) if matches else ()))
                for place, matches in zip(places, self._listed, strict=True)
            ]
        )
        self.name_view.selectRow(0)
        self._list_matches()
        if matched:
            counts = {"found": f"{sum(matched):,}", "count": f"{len(matched):,}"}
            self.summary.setText(self.tr("With a match: {found} of {count}").format(**counts))
        else:
            self.summary.setText(self.tr("Choose two lists, in either script."))

    def _current(self) -> "list[Match]":
        row = self.name_view.currentIndex().row()
        return self._listed[row] if row >= 0 else []

    def _list_matches(self) -> None:
        self.matches.set_rows(
            [
                (match.text, self._score(match), ", ".join(str(self._against[at].number) for at in match.places[:20]))
                for match in self._current()
            ]
        )
        self.match_view.selectRow(0)
        self._align()

    def _align(self) -> None:
        """Show the aligned letters, two rows a part: the name that was looked up, over the one that was found."""
        row = self.match_view.currentIndex().row()
        parts = self._current()[row].letters() if row >= 0 else []
        rows = [[run or "–" for run in side] for part in parts for side in zip(*part, strict=True)]
        self.letter_view.setLayoutDirection(direction_of("".join(rows[0]) if rows else ""))
        self.letters.set_rows(rows, [""] * max(map(len, rows), default=0))

    def _save(self) -> None:
        from naqhara.engine.matching.report import report as table

        found = self._queries, self._results, self._against, self.threshold.value()
        save_table(self._session, self, "matches.xlsx", [self.queries, self.against], lambda: table(*found))
