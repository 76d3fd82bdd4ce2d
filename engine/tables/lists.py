"""The one reader of name lists, for the window and every command."""

from pathlib import Path

from naqhara.engine.errors import Message, NaqharaError
from naqhara.engine.formats.detect.guessing import guess
from naqhara.engine.formats.layout import Choices
from naqhara.engine.formats.name_list import NameList, as_guessed, read_bytes

_AS_GUESSED = Choices()


def read_list(source: Path | str, choices: Choices = _AS_GUESSED) -> NameList:
    """The list in a file, or on standard input for `-`. Where it is unclear which column is meant, it asks."""
    title, data = read_bytes(source)
    return _without_doubt(title, data, choices, None if str(source) == "-" else Path(source).absolute())


def paste_list(text: str, choices: Choices = _AS_GUESSED, title: str = "Pasted names") -> NameList:
    """The list in pasted text: one name a line, or cells copied from a spreadsheet."""
    return _without_doubt(title, text.encode(errors="replace"), choices, None)


def _without_doubt(title: str, data: bytes, choices: Choices, path: Path | None) -> NameList:
    found = guess(title, data, choices)
    if found.doubt:
        raise NaqharaError(
            "{} is ambiguous: {}. Choose with --column, once for each piece of the name.", title, found.doubt
        )
    if found.layout.visual and choices.visual is None:
        raise NaqharaError(
            "The Arabic in {} looks reversed, as text copied from a PDF often is. Add --arabic-order visual to "
            "repair it, or --arabic-order logical to take it as it is.",
            title,
        )
    names = as_guessed(title, data, found, path)
    names.count()
    if found.left_out:
        choices.tell(Message("Not used: {}.", " · ".join(column.label for column in found.left_out)))
    return names
