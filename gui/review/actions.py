"""The Review and Go menus: the actions on the item under review, and their shortcuts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from naqhara.engine.project import decisions, source_names
from naqhara.engine.project.handle import Project
from naqhara.engine.project.types import (
    DECIDED,
    DOUBTFUL_READING,
    PartItem,
    Question,
    Reviewed,
    RowItem,
    Step,
    Target,
    TargetKind,
)
from naqhara.engine.review.candidates import TOP, name_of
from naqhara.engine.text.scripts import isolated
from naqhara.gui.actions import add_action
from naqhara.gui.components.state_labels import StateLabels
from naqhara.gui.messages import ask_text
from naqhara.gui.review.bearers_bar import NarrowingDialog
from naqhara.gui.review.page import PartSubset, ReviewPage
from naqhara.gui.review.questions.view import QuestionView
from naqhara.gui.review.regrouping import RegroupDialog
from naqhara.gui.review.spelling_picker import SpellingPicker
from naqhara.gui.widgets import present


class ReviewActions(QObject):
    """The review page's actions. Each works under an Arabic keyboard layout too, and without function keys."""

    def __init__(self, page: ReviewPage, review: QMenu, go: QMenu) -> None:
        super().__init__(page)
        self._page, self._session, self._navigator, self._picker = (
            page,
            page.session,
            page.navigator,
            page.item_view.picker,
        )
        self._picker.decided.connect(self._decide)
        self._picker.decided_for_all.connect(partial(self._decide, for_all=True))
        self._navigator.stepped.connect(self._stepped)
        self._for_spelling: list[QAction] = []
        page.questions.decided.connect(self._answer)
        self._navigator.moved.connect(self._moved)
        self._fill_review(review)
        self._fill_go(go)

    @property
    def _chooser(self) -> SpellingPicker | QuestionView:
        """Whatever takes the keys that every review shares."""
        return self._page.questions.view or self._picker

    def _fill_review(self, menu: QMenu) -> None:
        picker, item_view = self._picker, self._page.item_view
        # The editor hears Return itself: as a shortcut it would also fire in the search box and the queue.
        accept = add_action(menu, self.tr("Accept and go on") + "\tReturn", lambda: self._chooser.accept())
        spelling = partial(self._add_for_spelling, menu)
        spelling(self.tr("Accept as a further spelling") + "\tShift+Return", picker.accept_too)
        add_action(
            menu,
            self.tr("Accept for all the part's bearers"),
            lambda: self._chooser.accept_for_all(),
            "Ctrl+Return",
            "Ctrl+Enter",
        )
        spelling(self.tr("Decide for some bearers only…"), self._narrow, "Shift+F12")
        spelling(self.tr("Read the part in another language"), self._choose_language, "F12", "Ctrl+L")
        choices = menu.addMenu(self.tr("Choose without accepting"))
        for row in range(TOP):
            label = self.tr("Candidate {number}").format(number=row + 1)
            add_action(choices, label, partial(self._choose, row), f"Ctrl+{row + 1}")
        add_action(menu, self.tr("Edit the chosen candidate"), lambda: self._chooser.edit(), "F2")
        spelling(self.tr("Apply the suggested fix"), picker.hints.apply_fix, "F4")
        add_action(menu, self.tr("Return to the editor, or start it afresh"), self._escape, "Esc")
        menu.addSeparator()
        skip = add_action(menu, self.tr("Skip"), self._skip, "Ctrl+Down")
        flag = add_action(menu, self.tr("Flag with a note…"), self._flag, "F7")
        add_action(menu, self.tr("Remove the flag"), partial(self._apply, decisions.unflag), "Shift+F7")
        spelling(self.tr("Check each row of this part"), item_view.per_row.toggle, "F9")
        spelling(self.tr("Join or split parts…"), self._regroup, "Shift+F2", "Ctrl+J")
        add_action(menu, self.tr("Withdraw the decision"), partial(self._apply, decisions.clear), "Shift+F4")
        menu.addSeparator()
        spelling(self.tr("Correct the row's name…"), self._correct_name, "Ctrl+Shift+R")
        spelling(self.tr("Approve the name as it was read"), self._approve_reading, "Ctrl+Shift+Y")
        spelling(self.tr("Confirm the glossary's hits"), self._page.queue.glossary.confirm_hits, "Ctrl+Shift+K")
        menu.addSeparator()
        add_action(menu, self.tr("Undo"), self._undo, "Ctrl+Z", "F8")
        add_action(menu, self.tr("Redo"), partial(self._undo_or_redo, True), "Ctrl+Y", "Shift+F8", "Ctrl+Shift+Z")
        self._page.questions.buttons += [(self.tr("Accept"), accept), (self.tr("Skip"), skip), (self.tr("Flag…"), flag)]
        item_view.add_button(self.tr("Accept"), accept, main=True)
        item_view.add_button(self.tr("Skip"), skip)
        item_view.add_button(self.tr("Flag…"), flag)

    def _fill_go(self, menu: QMenu) -> None:
        page, side, navigator = self._page, self._page.side, self._navigator
        back = add_action(menu, self.tr("Back to the last one"), navigator.back, "Ctrl+Up")
        add_action(menu, self.tr("Previous in the queue"), partial(navigator.step, -1), "PgUp", repeats=True)
        add_action(menu, self.tr("Next in the queue"), partial(navigator.step, 1), "PgDown", repeats=True)
        menu.addSeparator()
        add_action(menu, self.tr("Search"), self._search, "F3", "Ctrl+F")
        add_action(menu, self.tr("Filters"), page.queue.filters.state.setFocus, "Shift+F3")
        add_action(menu, self.tr("Switch between parts and full names"), self._switch, "F5")
        add_action(menu, self.tr("Vowels"), partial(self._switch_to, "vowels"), "Ctrl+Shift+V")
        add_action(menu, self.tr("Matches"), partial(self._switch_to, "match"), "Ctrl+Shift+M")
        spelling = partial(self._add_for_spelling, menu)
        spelling(self.tr("Rows of this part, parts of this row, and back"), self._show_related, "Shift+F5")
        add_action(menu, self.tr("List everything again"), page.widen, "Ctrl+0")
        menu.addSeparator()
        spelling(self.tr("Heatmaps"), partial(side.focus_on, side.inspector), "F6")
        spelling(self.tr("Next side panel"), side.show_next, "Shift+F6")
        page.item_view.add_button(self.tr("Back"), back)
        page.questions.buttons.append((self.tr("Back"), back))

    def _add_for_spelling(self, menu: QMenu, text: str, slot: Callable[[], object], *keys: str) -> None:
        """Add an action that has no meaning for vowels and matches."""
        self._for_spelling.append(add_action(menu, text, slot, *keys))

    def _moved(self) -> None:
        for action in self._for_spelling:
            action.setEnabled(self._navigator.position.question is None)

    def _answer(self, question: Question, answer: str, label: str, offered: list[str], for_all: bool) -> None:
        also = question.others if for_all else ()
        write = partial(decisions.decide, target=question.target, spellings=[answer], offered=offered, also=also)
        self._advance(write, question, label)

    def _advance(self, write: Callable[[Project], object], item: Reviewed, said: str) -> None:
        saved = f"✓ {isolated(name_of(item))}   {isolated(said)}"
        self._navigator.advance(write, item).delivered.connect(partial(self._session.notice.emit, saved))

    def _decide(self, spellings: list[str], for_all: bool = False) -> None:
        item, pins = self._picker.item, self._picker.pins
        assert item is not None
        if isinstance(item, PartItem):
            per_row = self._page.item_view.per_row.isChecked()
            ambiguous = None if per_row == item.ambiguous else per_row
            write = partial(decisions.decide, target=item.target, spellings=spellings, pins=pins, ambiguous=ambiguous)
            details = self._page.item_view.details
            others = [each.target for each in details.others] if for_all and details else []
            write = partial(write, language=item.language, also=others)
        else:
            offered = [candidate.text for candidate in self._picker.offered]
            write = partial(decisions.decide, target=item.target, spellings=spellings, offered=offered)
            if DOUBTFUL_READING in item.flags and self._page.item_view.cutting.isVisible():
                write = partial(_as_read, item.target, write)
        self._advance(write, item, " · ".join(spellings))

    def _skip(self) -> None:
        if (item := self._chooser.item) and self._chooser.ready:
            self._navigator.advance(None if item.status in DECIDED else partial(decisions.skip, target=item.target))

    def _apply(self, change: Callable[..., None], *arguments: object) -> None:
        if item := self._navigator.current:
            self._session.write(lambda project: change(project, item.target, *arguments))

    def _flag(self) -> None:
        def save(target: Target, note: str) -> None:
            self._session.write(lambda project: decisions.flag(project, target, note))

        if item := self._navigator.current:
            label = self.tr("A note for whoever looks at it next:")
            ask_text(self._page, self.tr("Flag"), label, partial(save, item.target), item.note).resize(420, 0)

    def _row_in_question(self) -> RowItem | None:
        """The row under review. For a part, the first of its examples, whose picture is the one on show."""
        details = self._navigator.position.details
        rows = (each for each in (details.item, *details.examples) if isinstance(each, RowItem)) if details else ()
        return next(iter(rows), None)

    def _correct_name(self) -> None:
        def save(target: Target, name: str) -> None:
            self._navigator.rewrite(partial(source_names.correct, target=target, name=name))

        if row := self._row_in_question():
            label = self.tr("The name as it should be. The sheet's own cell stays as it is.")
            ask_text(self._page, self.tr("Correct the name"), label, partial(save, row.target), row.name).resize(480, 0)

    def _approve_reading(self) -> None:
        row = self._row_in_question()
        if row and (row is self._navigator.item or self._page.item_view.cutting.isVisible()):
            self._session.write(lambda project: source_names.approve(project, row.target))
        else:
            self._session.notice.emit(self.tr("That is done for one row. Shift+F5 lists this part's rows."))

    def _narrow(self) -> None:
        if isinstance(item := self._navigator.item, PartItem):
            present(NarrowingDialog(item, self._picker.narrow, self._page))

    def _choose_language(self) -> None:
        if (languages := self._page.item_view.bearers.language).isVisible() and languages.isEnabled():
            languages.showPopup()

    def _regroup(self) -> None:
        if details := self._navigator.position.details:
            present(RegroupDialog(details, self._page)).chosen.connect(self._navigator.regroup)

    def _choose(self, row: int) -> None:
        self._chooser.choose(row)
        self._page.focus_editor()

    def _escape(self) -> None:
        if self._chooser.isAncestorOf(self._page.window().focusWidget()):
            self._chooser.reset()
        self._page.focus_editor()

    def _undo(self) -> None:
        """Undo typing before decisions, so that a slip of the finger does not cost the previous name."""
        view = self._page.questions.view
        modified = view.modified if view else self._picker.editor.isModified()
        if modified and not self._page.queue.filters.search.hasFocus() and not self._navigator.moving:
            self._chooser.reset()
        else:
            self._undo_or_redo(False)

    def _undo_or_redo(self, forward: bool) -> None:
        self._navigator.undo_or_redo(forward)
        self._page.focus_editor()

    def _stepped(self, step: Step | None, forward: bool) -> None:
        if step is None:
            self._session.notice.emit(self.tr("Nothing to redo.") if forward else self.tr("Nothing to undo."))
        else:
            sentence = self.tr("Redone: {step} ({what})") if forward else self.tr("Undone: {step} ({what})")
            what = isolated(step.name) if step.size == 1 else f"{step.size:,}"
            self._session.notice.emit(
                sentence.format(step=StateLabels().actions.get(step.label, step.label), what=what)
            )

    def _search(self) -> None:
        search = self._page.queue.filters.search
        search.setFocus()
        search.selectAll()

    def _switch(self) -> None:
        self._page.switch("row" if self._page.queue.kind == "part" else "part")

    def _switch_to(self, kind: TargetKind) -> None:
        if self._page.questions.has(kind):
            self._page.switch(kind)
        elif kind == "vowels":
            self._session.notice.emit(self.tr("This project has no list of Arabic names."))
        else:
            self._session.notice.emit(self.tr("There are no matches yet. Choose Tools → Compare two lists."))

    def _show_related(self) -> None:
        item = self._navigator.item
        subset = self._page.subset
        if subset and subset.origin and subset.origin.kind != self._page.queue.kind:
            self._page.widen()
        elif isinstance(item, PartItem):
            title = self.tr("Rows with {name}").format(name=isolated(item.text))
            self._page.list_only("row", PartSubset(title, (item.key,), item.target, (item.id,)))
        elif item:
            title = self.tr("Parts of {name}").format(name=isolated(item.name))
            keys, readings = tuple(part.key for part in item.parts), tuple(part.id for part in item.parts)
            self._page.list_only("part", PartSubset(title, keys, item.target, readings))


def _as_read(row: Target, decide: Callable[[Project], object], project: Project) -> None:
    """Accepting a spelling under the picture of its name also says that the name was rightly read."""
    with project.writing():
        source_names.approve(project, row)
        decide(project)
