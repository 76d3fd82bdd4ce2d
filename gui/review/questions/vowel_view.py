"""The view of a question about vowels: its readings, an editor for any other, and the romanizations."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton

from naqhara.engine.candidates import Candidate, Direction, Source
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.rows import Status
from naqhara.engine.project.types import Question
from naqhara.engine.review.candidates import TOP
from naqhara.engine.review.questions import QuestionDetails
from naqhara.engine.text.cleaning import clean, without_marks
from naqhara.engine.text.scripts import Script, isolated, script_of
from naqhara.engine.vowels.choices import MARK_KEYS, checked, letters_of
from naqhara.engine.vowels.romanization import SCHEME_HEADINGS, Scheme, romanize
from naqhara.engine.vowels.words import words_of
from naqhara.gui.components.bearer_labels import nationalities
from naqhara.gui.components.candidate_list import CandidateList
from naqhara.gui.components.editor import SpellingEditor
from naqhara.gui.components.readings import vowelizer
from naqhara.gui.jobs import BackgroundJob
from naqhara.gui.language import worded
from naqhara.gui.review.questions.letter_strip import LetterStrip
from naqhara.gui.review.questions.view import QuestionView
from naqhara.gui.session import Session
from naqhara.gui.widgets import SPACE, PlainLabel, TableModel, hbox, push_button, table_view, vbox

if TYPE_CHECKING:
    from naqhara.engine.vowels.vowelizer import Vowelized


class VowelView(QuestionView):
    """The editor takes a vowelization, or a Latin spelling to hear one from. Under it, the marks are set one by one."""

    def __init__(self, session: Session, details: QuestionDetails, buttons: Sequence[tuple[str, QAction]]) -> None:
        super().__init__(details, buttons)
        self._session = session
        self._hearing: BackgroundJob | None = None
        self.list, self.editor, self.letters = CandidateList(), SpellingEditor(), LetterStrip()
        self.editor.set_direction(Direction.TO_ARABIC)
        self.romanized, self.hint = PlainLabel(wrap=True), PlainLabel(role="muted", wrap=True)
        self.warning, self.bearers = PlainLabel(role="warning", wrap=True), PlainLabel(wrap=True)
        for label in (self.romanized, self.hint, self.warning):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hint.setText(
            self.tr("Type a Latin spelling to hear the vowels from it. F2 sets the marks letter by letter.")
        )
        self.examples = TableModel([self.tr("Full names with this part")])
        marks = hbox((SPACE, 1), *self._mark_buttons(), (SPACE, 1))
        middle = (self.list, self.editor, self.romanized, self.letters, marks, self.warning, self.hint)
        context = vbox(self.bearers, (table_view(self.examples, self.tr("Full names")), 3), (self.history, 2))
        self._fill(
            hbox((vbox(self.heading, *middle, self.buttons, (SPACE, 1), spacing=6), 3), (context, 2), spacing=16)
        )
        self.setFocusProxy(self.editor)
        self.list.pressed.connect(self._clicked)
        self.list.doubleClicked.connect(lambda: self.accept())
        self.editor.accepted.connect(self.accept)
        self.editor.taken.connect(self._take)
        self.editor.stepped.connect(self._step)
        self.editor.textEdited.connect(self._typed)
        self.letters.accepted.connect(self.accept)
        self.letters.edited.connect(self._marked)

    @property
    def ready(self) -> bool:
        return self.list.seen and not self._waiting

    def show_details(self, details: QuestionDetails) -> None:
        if self.letters.hasFocus():
            self.editor.setFocus()
        super().show_details(details)
        self.editor.release()

    def wait(self) -> None:
        super().wait()
        self.editor.hold()

    def stay(self) -> None:
        super().stay()
        self.editor.release()

    def reset(self) -> None:
        super().reset()
        self._stop_hearing()
        doubted = self._doubted_letters()
        self.title.set_text(self.item.name, doubted if self.item.status is not Status.CONFIRMED else ())
        self.examples.set_rows([[row.name] for row in self.details.examples])
        self.list.offer(offered := self._offered(), self.tr("This cannot be vowelized."))
        self.editor.offer(offered[0].text if offered else "")
        start = len(letters_of(self.item.name[: min(doubted, default=0)]))
        article = "".join(letter[0] for letter in letters_of(self.item.name)[start:]).startswith("ال")
        self.letters.show_text(self.editor.text(), start + 2 * article)
        self._follow_editor()

    def choose(self, row: int) -> None:
        """Put a reading in the editor."""
        if row < len(self.list.candidates) and not self._waiting:
            self._stop_hearing()
            self.modified = True
            self.editor.offer(self.list.candidates[row].text)
            self._follow_editor()

    def edit(self) -> None:
        if self._is_latin():
            self.choose(0)
        self.letters.setFocus()

    def accept(self, for_all: bool = False) -> None:
        """Accept the editor's reading once its romanizations are on show. For a Latin spelling, choose the first."""
        if not self.ready:
            return
        if self._is_latin():
            if self._hearing is None and not self.warning.text():
                self.choose(0)
            return
        try:
            reading = self._reading()
        except NaqharaError as error:
            self.warning.setText(worded(error))
            return
        self.decided.emit(self.item, reading, reading, [offer.answer for offer in self.item.offers], for_all)

    def _mark_buttons(self) -> list[QPushButton]:
        names = {
            "a": self.tr("Fatha"),
            "i": self.tr("Kasra"),
            "u": self.tr("Damma"),
            "o": self.tr("Sukun"),
            "s": self.tr("Shadda"),
            "-": self.tr("No mark"),
        }
        buttons = [push_button(f"{name}  {key}", partial(self._press, key)) for key, name in names.items()]
        for button, key in zip(buttons, names, strict=True):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setToolTip(f"ـ{MARK_KEYS[key]}")
        return buttons

    def _offered(self) -> list[Candidate]:
        decided = [Candidate(text, 1.0, Source.PROJECT) for text in self.item.spellings]
        offers = (each for each in self.item.offers if each.answer not in self.item.spellings)
        return [*decided, *(Candidate(each.answer, each.score, Source.MODEL) for each in offers)][:TOP]

    def _doubted_letters(self) -> list[int]:
        """The indices of the characters of the words in doubt."""
        name = self.item.name
        places = [at for at, character in enumerate(name) if without_marks(character) and character != "ـ"]
        bare = "".join(name[at] for at in places)
        starts = ((bare.find(word), len(word)) for word in self.item.doubts)
        return [at for start, size in starts if start >= 0 for at in range(places[start], places[start + size - 1] + 1)]

    def _is_latin(self) -> bool:
        return script_of(self.editor.text()) is Script.LATIN

    def _reading(self) -> str:
        text = clean(self.editor.text())
        return text if text in (each.text for each in self._offered()) else checked(self.item.name, text)

    def _follow_editor(self) -> None:
        texts, reading = [each.text for each in self.list.candidates], ""
        self.warning.clear()
        try:
            reading = "" if self._is_latin() or not self.editor.text() else self._reading()
        except NaqharaError as error:
            # A reading that is being typed is unfinished, and no fault yet.
            self.warning.setText(worded(error) if self.letters.hasFocus() else "")
        self.list.choose(texts.index(reading) if reading in texts else None)
        self.letters.show_text("" if self._is_latin() else clean(self.editor.text()))
        titles = SCHEME_HEADINGS | {Scheme.BUCKWALTER: self.tr("Buckwalter")}
        spelt = (
            f"{isolated(title)}: {isolated(romanize(reading, scheme))}" for scheme, title in titles.items() if reading
        )
        self.romanized.setText("      ".join(spelt) or " ")

    def _typed(self) -> None:
        self.modified = True
        self._stop_hearing()
        self._follow_editor()
        text, name, device = clean(self.editor.text()), self.item.name, self._session.settings.device
        latin, country = text if self._is_latin() else "", "".join(self.item.countries[:1])
        if latin or (text and without_marks(text) == without_marks(clean(name))):
            self._hearing = self._session.compute(
                lambda: vowelizer(device, False).part(name if latin else text, latin, country, TOP),
                partial(self._heard, bool(latin)),
                owner=self,
            )
        elif list(self.list.candidates) != (offered := self._offered()):
            self.list.offer(offered)

    def _heard(self, from_latin: bool, result: "Vowelized") -> None:
        self._hearing = None
        self.list.offer([Candidate(each.text, each.score, Source.MODEL) for each in result.readings])
        self._follow_editor()
        if from_latin and not any(word.heard for word in result.words):
            self.warning.setText(self.tr("That spelling does not fit these letters."))

    def _stop_hearing(self) -> None:
        if self._hearing:
            self._hearing.cancel()
        self._hearing = None

    def _press(self, key: str) -> None:
        self.edit()
        self.letters.mark(key)

    def _marked(self, text: str) -> None:
        self.modified = True
        self._stop_hearing()
        self.editor.setText(text)
        self._follow_editor()

    def _take(self, row: int) -> None:
        """Accept a reading, unless it is left over from before the last letter was typed."""
        if self.ready and self._hearing is None and row < len(self.list.candidates):
            self.choose(row)
            self.accept()

    def _step(self, by: int) -> None:
        chosen = self.list.chosen
        self.choose(0 if chosen is None else min(max(chosen + by, 0), len(self.list.candidates) - 1))

    def _clicked(self, index: QModelIndex) -> None:
        self.choose(index.row())
        self.editor.setFocus()

    def _describe(self) -> None:
        super()._describe()
        item = self.details.item
        covered = self.tr("For bearers from: {countries}").format(countries=nationalities(item.countries))
        others = self.tr("Other bearers are asked about separately. Ctrl+Return decides for them all.")
        self.bearers.setText("\n".join([covered] * any(item.countries) + [others] * bool(item.others)))

    def _facts(self, item: Question) -> list[str]:
        heard = self.tr("Heard from {spelling}").format(spelling=isolated(item.evidence))
        sure = item.status is Status.UNREVIEWED and not item.doubts
        return [heard] * bool(item.evidence) + [self.tr("Reliable")] * sure

    def _remarks(self, item: Question) -> list[str]:
        if rejection := not item.offers and words_of(item.name).rejection:
            return [worded(rejection), self.tr("Correct the row's name under Full names.")]
        if item.status is not Status.UNREVIEWED or not item.doubts:
            return []
        text = self.tr("Its parts do not settle: {words}") if item.number else self.tr("In doubt: {words}")
        return [text.format(words=" · ".join(map(isolated, item.doubts)))]
