from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter

from naqhara.gui.lettering import draw_name
from naqhara.gui.theme import colours, name_font

INK = QColor(Qt.GlobalColor.black)


def painted(text, marked, colour):
    """The pixels of one colour, when a cell draws the text with some letters marked."""
    image = QImage(400, 70, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        draw_name(painter, image.rect(), text, name_font(2), INK, marked)
    wanted = colour.rgb()
    return {(x, y) for x in range(image.width()) for y in range(image.height()) if image.pixel(x, y) == wanted}


def test_the_name_is_rightmost_and_its_brackets_pair():
    text = "سالم (HR-2)"
    left_edges = {letter: min(x for x, _ in painted(text, {text.index(letter)}, colours().mark)) for letter in "سم(R)"}
    assert "".join(sorted(left_edges, key=left_edges.get)) == ")R(مس"


def test_marking_a_letter_moves_and_unjoins_nothing():
    assert painted("سالم", {2}, colours().mark)
    assert painted("سالم", {2}, INK) == painted("سالم", (), INK) != set()
