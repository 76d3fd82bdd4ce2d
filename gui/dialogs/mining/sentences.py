"""The sentences in which a pair was found, with the name marked in both languages."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from naqhara.engine.mining.excerpts import excerpt
from naqhara.engine.mining.types import MinedPair
from naqhara.gui.lettering import text_font
from naqhara.gui.theme import colours


class SentencesView(QTextEdit):
    """Read-only, and filled through a cursor, which never reads the text as markup."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, readOnly=True, tabChangesFocus=True, undoRedoEnabled=False)
        self.setAccessibleName(self.tr("Sentences"))

    def show_pair(self, pair: MinedPair | None) -> None:
        self.clear()
        if pair is None:
            return
        cursor = QTextCursor(self.document())
        marks = []
        for number, latin, arabic in pair.examples:
            muted = QTextCharFormat()
            muted.setForeground(colours().muted)
            self._paragraph(
                cursor, self.tr("Line {number}").format(number=f"{number:,}"), self.layoutDirection(), muted
            )
            for sentence, name, direction in (
                (latin, pair.name, Qt.LayoutDirection.LeftToRight),
                (arabic, pair.spelling, Qt.LayoutDirection.RightToLeft),
            ):
                text, start, end = excerpt(sentence, name)
                look = QTextCharFormat()
                look.setFont(text_font(name, self.font()))
                self._paragraph(cursor, text, direction, look)
                marks.append(
                    [cursor.block().position() + len(text[:at].encode("utf-16-le")) // 2 for at in (start, end)]
                )
        # Selections are painted behind the text. A change of format inside a word could unjoin its letters.
        self.setExtraSelections([self._mark(*span) for span in marks])
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def _paragraph(self, cursor: QTextCursor, text: str, direction: Qt.LayoutDirection, look: QTextCharFormat) -> None:
        block = QTextBlockFormat()
        block.setLayoutDirection(direction)
        block.setBottomMargin(6)
        if cursor.atStart():
            cursor.setBlockFormat(block)
        else:
            cursor.insertBlock(block)
        cursor.insertText(text, look)

    def _mark(self, start: int, end: int) -> QTextEdit.ExtraSelection:
        cursor, look = QTextCursor(self.document()), QTextCharFormat()
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        look.setBackground(colours().mark)
        mark = QTextEdit.ExtraSelection()
        mark.cursor, mark.format = cursor, look
        return mark
