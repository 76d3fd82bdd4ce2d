"""The candidates and the editor together: choosing, typing, completing, checking and accepting a spelling."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtWidgets import QWidget

from naqhara.engine.candidates import Candidate, Direction, Source
from naqhara.engine.formats.rows import Status
from naqhara.engine.model.queries import Pins
from naqhara.engine.project.types import BearerGroup, PartItem
from naqhara.engine.proposals.assembly import assemble
from naqhara.engine.review.candidates import (
    Item,
    candidates_for,
    decided_spellings,
    mended,
    name_of,
    part_at_issue,
    part_in_doubt,
    parts_of,
    share_of,
    unproposed,
)
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.parts.kinds import TARGET_SCRIPT
from naqhara.engine.text.scripts import Script, script_of
from naqhara.gui.components.candidate_list import CandidateList
from naqhara.gui.components.editor import SpellingEditor
from naqhara.gui.components.hints import SpellingHints
from naqhara.gui.services.model_requests import ModelRequests
from naqhara.gui.session import Session
from naqhara.gui.widgets import vbox

UNFINISHED_BY = 2
"""Typing that stops this many letters short of a candidate was probably meant to be completed."""


class SpellingPicker(QWidget):
    """The candidate list over the editor.

    `decided` carries the spellings, preferred first, of an item that was seen.
    """

    decided = Signal(list)
    decided_for_all = Signal(list)
    spelling_changed = Signal()
    reading_changed = Signal()

    def __init__(self, session: Session, requests: ModelRequests, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session, self._requests = session, requests
        self.item: Item | None = None
        """The item to be decided: in the language and for the bearers that the reviewer has chosen."""
        self._stored: Item | None = None
        self.pins: Pins = ()
        self.also: list[str] = []
        self.touched = False
        self._pinned_part: PartItem | None = None
        self._pinning = False
        self._typed = False
        self._warned = False
        self._waiting = False
        self._awaited = False
        self._item_seen = False
        self._held = False
        self.list = CandidateList()
        self.editor = SpellingEditor()
        self.hints = SpellingHints()
        self.setLayout(vbox(self.list, self.editor, self.hints, margins=0))
        self.setFocusProxy(self.editor)
        self.list.painted.connect(self._saw_item)
        self.list.pressed.connect(self._clicked)
        self.list.doubleClicked.connect(self.accept)
        self.editor.accepted.connect(self.accept)
        self.editor.also_accepted.connect(self.accept_too)
        self.editor.taken.connect(self.take)
        self.editor.stepped.connect(self._step)
        self.editor.textEdited.connect(self._edited)
        self.hints.fixed.connect(self.enter)

    @property
    def ready(self) -> bool:
        """Whether the reviewer can have seen what a key would now decide."""
        seen = self.list.seen or (self._typed and self._item_seen)
        return self.item is not None and seen and not (self._waiting or self._pinning)

    @property
    def current(self) -> Candidate | None:
        """The chosen candidate, or None while the editor holds something typed."""
        return None if self.list.chosen is None else self.list.candidates[self.list.chosen]

    @property
    def spelling(self) -> str:
        """The editor's text, cleaned; nothing while that is a respelling in the source's script."""
        return "" if self.current is None and self._is_respelling() else clean(self.editor.text())

    @property
    def offered(self) -> list[Candidate]:
        """The candidates before anything is typed."""
        if self.item is None:
            return []
        if (pinned_part := self._pinned_part) is None:
            return candidates_for(self.item)
        if isinstance(self.item, PartItem):
            return candidates_for(pinned_part)
        parts = tuple(pinned_part if part.id == pinned_part.id else part for part in self.item.parts)
        return candidates_for(self.item._replace(parts=parts, own=()))

    @property
    def at_issue(self) -> tuple[PartItem | None, str, Source | None]:
        """The part to explain, with its spelling and where that came from. Of a row, it is the part being changed."""
        item, spelling = self.item, self.spelling
        if item is None or isinstance(item, PartItem):
            return item, spelling, next((each.source for each in self.offered if each.text == spelling), None)
        if (part := self._pinned_part or part_at_issue(item, spelling)) is None:
            return None, "", None
        share = share_of(item, part, spelling)
        return part, share, next((each.source for each in candidates_for(part) if each.text == share), None)

    def show_item(self, item: Item | None) -> None:
        self._stored, self._waiting, self._item_seen, self._held = item, False, False, False
        if item is not None:
            self.editor.set_direction(item.direction)
        self.reset()
        self.editor.release()

    def hold(self) -> None:
        """Keep the candidates on show until the reviewer moves on, although another model has taken over."""
        self._held = self._stored is not None and not unproposed(self._stored)

    def update_item(self, item: Item) -> None:
        """Show a newer version of the same item. What the reviewer has typed or chosen stays."""
        if self._held and self._stored is not None and item.seen == self._stored.seen:
            return
        before, stored, self._stored = self.item, self._stored, item
        assert before is not None
        if isinstance(item, PartItem) and isinstance(before, PartItem) and isinstance(stored, PartItem):
            item = item if before.language == stored.language else item._replace(language=before.language)
            chosen = [each for each in item.bearers if each in before.bearers]
            item = item.narrowed(chosen) if chosen and before.bearers != stored.bearers else item
        # A decision that lands while the reviewer is typing has not been seen, so theirs must conflict with it.
        self.item = item._replace(seen=before.seen) if self.touched else item
        if (candidates_for(before), unproposed(before)) == (candidates_for(item), unproposed(item)):
            return
        if not self.touched:
            self.reset()
        elif not self._typed and self.offered:
            self._list(self.offered)

    def wait(self) -> None:
        """Take no decision until the next item is shown, or `stay` is called."""
        self._waiting = True
        self.editor.hold()

    def stay(self) -> None:
        self._waiting = False
        self.editor.release()

    def reset(self) -> None:
        """Discard typing, choices and pins, and show the item as it is in the project."""
        item = self.item = self._stored
        self.pins = item.pins if isinstance(item, PartItem) else ()
        self.also[:] = decided_spellings(item)[1:] if item and item.status != Status.CONFLICT else []
        self._pinned_part = None
        self._offer_afresh()
        self.touched = False
        self.reading_changed.emit()

    def pin(self, pins: Pins) -> None:
        """Decode again with these letters' sounds fixed."""

        def arrived(candidates: list[Candidate]) -> None:
            self.pins = pins if candidates else ()
            fresh = (
                part._replace(candidates=tuple(candidates), spellings=(), precedent="", glossary=()) if part else None
            )
            self._pinned_part = fresh if candidates else None
            self._offer_afresh()

        part, *_ = self.at_issue
        if part and (pins or part.language):
            self.touched = self._pinning = True
            self._requests.pinned(part, pins, arrived)
        else:
            arrived([])

    def read_as(self, language: str) -> None:
        """Propose again, with the part read in this language."""
        if isinstance(self.item, PartItem) and not self._waiting:
            self.item = self.item._replace(language=language)
            self.pin(self.pins)
            self.reading_changed.emit()

    def narrow(self, bearers: Sequence[BearerGroup]) -> None:
        """Let the decision be for these of the item's bearers alone."""
        if isinstance(self.item, PartItem) and isinstance(self._stored, PartItem):
            if chosen := [each for each in self._stored.bearers if each in bearers]:
                self.item, self.touched = self.item.narrowed(chosen), True
            self.reading_changed.emit()

    def choose(self, row: int) -> None:
        """Put a candidate in the editor."""
        if row < len(self.list.candidates) and not self._waiting:
            self._withdraw()
            self.list.choose(row)
            self.editor.offer(self.list.candidates[row].text)
            self._changed()

    def take(self, row: int) -> None:
        """Accept a candidate, unless it is left over from before the last letter was typed."""
        if not (self.ready and self.list.seen and row < len(self.list.candidates)):
            return
        if not self._awaited or self.list.candidates[row].text.startswith(clean(self.editor.text())):
            self.choose(row)
            self.accept()

    def edit(self) -> None:
        """Start changing the chosen candidate at its end."""
        self.editor.setFocus()
        self.editor.end(False)

    def enter(self, text: str) -> None:
        """Put text in the editor as though it had been typed."""
        self.editor.setFocus()
        self.editor.setText(text)
        self._edited()

    def enter_part(self, spelling: str) -> None:
        """Enter a spelling for the part in doubt. The rest of a row stays as it is."""
        if self.item:
            doubted = part_in_doubt(self.item)
            self.enter(assemble([spelling if part is doubted else part.spelling for part in parts_of(self.item)]))

    def accept(self) -> None:
        if (spelling := self._acceptable()) is not None:
            self.decided.emit(list(dict.fromkeys([spelling, *self.also])))

    def accept_for_all(self) -> None:
        """Accept the spelling for the part's other items too."""
        if (spelling := self._acceptable()) is not None:
            self.decided_for_all.emit(list(dict.fromkeys([spelling, *self.also])))

    def accept_too(self) -> None:
        """Count the editor's spelling among the accepted ones, or take it out again."""
        if (spelling := self._acceptable()) is not None:
            self.also[:] = (
                [each for each in self.also if each != spelling] if spelling in self.also else [*self.also, spelling]
            )
            if self._typed:
                self._offer_afresh()
            self.list.viewport().update()
            self._changed()

    def _acceptable(self) -> str | None:
        """The editor's spelling, unless it needs a second look first."""
        spelling = clean(self.editor.text())
        if not self.ready or script_of(spelling) == Script.NONE:
            return None
        if self.current is None and self._is_respelling():
            if not self._awaited:
                self.choose(0)
            return None
        if self.current is None and self.item and (whole := mended(self.item, spelling)):
            self.enter(whole)
            return None
        if self.current is None and not self._warned and (doubt := self._doubt(spelling)):
            self._warned = True
            self.hints.ask_to_confirm(doubt)
            return None
        return spelling

    def _doubt(self, typed: str) -> str:
        if self.hints.offers_repair:
            return self.hints.warning.text()
        if script_of(typed) != self._script():
            return self.tr("This has letters of another script.")
        known = [each.text for each in (*self.offered, *self.list.candidates[:1])]
        if typed not in known and any(text[:-UNFINISHED_BY].startswith(typed) for text in known):
            return self.tr("This looks unfinished, and 1 to 5 take a completion.")
        return ""

    def _withdraw(self) -> None:
        self._requests.withdraw()
        self._awaited = self._pinning = False

    def _script(self) -> Script:
        return TARGET_SCRIPT[self.item.direction if self.item else Direction.TO_ARABIC]

    def _is_respelling(self) -> bool:
        return script_of(self.editor.text()) in {Script.LATIN, Script.ARABIC} - {self._script()}

    def _offer_afresh(self) -> None:
        self._withdraw()
        self._typed = False
        self._list(self.offered)
        self.editor.offer(self.list.candidates[0].text if self.list.candidates else "")
        self.list.choose(0 if self.list.candidates else None)
        self._changed()

    def _list(self, candidates: Sequence[Candidate]) -> None:
        if self._typed:
            placeholder = self.tr("No candidate begins like this. Return accepts what you have typed.")
        elif self.item and unproposed(self.item):
            placeholder = self.tr("Proposing…")
        else:
            placeholder = self.tr("There is nothing to propose. Type a spelling, or skip it.")
        self._awaited = False
        self.list.also = self.also
        # A completion's score is a share among completions, so any slip of the finger would look certain.
        self.list.offer(candidates, placeholder, scored=not self._typed or self._is_respelling())
        self._follow_editor()

    def _list_for_typing(self, candidates: Sequence[Candidate]) -> None:
        self._list(candidates)
        self.spelling_changed.emit()

    def _follow_editor(self) -> None:
        texts = [each.text for each in self.list.candidates]
        spelling = clean(self.editor.text())
        self.list.choose(texts.index(spelling) if spelling in texts else None)

    def _edited(self) -> None:
        if self.item is None:
            return
        text = clean(self.editor.text())
        self._withdraw()
        self._typed = self._awaited = bool(text)
        if not text:
            self._list(self.offered)
        elif self._is_respelling():
            self._requests.respell(text, self._list_for_typing)
        else:
            self._requests.complete(
                self.item, self.pins, text + " " * self.editor.text().endswith(" "), self._list_for_typing
            )
        self._follow_editor()
        self._changed()

    def _changed(self) -> None:
        self.touched, self._warned = True, False
        if self.item is not None:
            if self._is_respelling() and self.current is None:
                self.hints.explain_respelling()
            else:
                style = self._session.style if self._script() == Script.ARABIC else None
                typing = self._typed and self.current is None
                self.hints.check(self.editor.text(), name_of(self.item), style, self.also, typing)
        self.spelling_changed.emit()

    def _saw_item(self) -> None:
        self._item_seen = True

    def _step(self, by: int) -> None:
        if self.list.candidates:
            chosen = self.list.chosen
            self.choose(0 if chosen is None else min(max(chosen + by, 0), len(self.list.candidates) - 1))

    def _clicked(self, index: QModelIndex) -> None:
        self.choose(index.row())
        self.editor.setFocus(Qt.FocusReason.MouseFocusReason)
