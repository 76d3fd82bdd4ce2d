"""Detecting and repairing Arabic in visual order: last letter first, as text copied from a PDF often is."""

import re
import unicodedata
from collections.abc import Callable, Collection

from naqhara.engine.text.arabic.editorial_rules import editorial_rules
from naqhara.engine.text.cleaning import clean, is_presentation_form, without_marks
from naqhara.engine.text.scripts import Script, script_of_letter

_WORD = re.compile("[\u0621-\u06d3\ufb50-\ufdff\ufe70-\ufefc]{2,}")
_ENOUGH = 2000
_FOR_A_NAME, _FOR_A_LIST = 2, 5


def looks_visual(text: str) -> bool:
    """Whether one name, as pasted and not yet cleaned, reads much better backwards."""
    return _reads_backwards(_WORD.findall(text[:_ENOUGH]), editorial_rules().names.__contains__, _FOR_A_NAME)


def list_looks_visual(text: str, is_name: Callable[[str], object]) -> bool:
    """Whether a list reads much better backwards, on more evidence than one corrupt name can give."""
    words = set(_WORD.findall(text[:_ENOUGH]))
    return len(words) > 1 and _reads_backwards(words, is_name, _FOR_A_LIST)


def _reads_backwards(words: Collection[str], is_name: Callable[[str], object], least: float) -> bool:
    forwards, backwards = ([_evidence(word[::step], is_name) for word in words] for step in (1, -1))
    # A word that is a name either way round says nothing.
    shared = sum(map(min, forwards, backwards))
    return sum(backwards) - shared >= max(least, 3 * (sum(forwards) - shared))


def _evidence(word: str, is_name: Callable[[str], object]) -> float:
    """How strongly a word suggests that it is the right way round."""
    first, last = (unicodedata.decomposition(c) if is_presentation_form(c) else "" for c in (word[0], word[-1]))
    shaped = 2 * (first.startswith("<initial>") + last.startswith("<final>"))
    letters = without_marks(clean(word))
    known = min(len(letters) - 2, 2) * bool(is_name(letters))
    ends = 2 * letters.endswith(("ة", "ى", "اء")) + 2 * letters.startswith(("إ", "آ")) + letters.startswith("أ")
    return shaped + known + ends + 0.5 * letters.startswith("ال")


def repair_visual(text: str) -> str:
    """Each line with Arabic in it, in logical order and with letters for glyphs."""
    from bidi import get_display

    def repaired(cell: re.Match[str]) -> str:
        if Script.ARABIC not in map(script_of_letter, cell[0]):
            return cell[0]
        # A lam-alef ligature must be turned while it is still one character, or صلاح becomes صالح.
        return unicodedata.normalize("NFKC", get_display(cell[0], base_dir="R"))

    return re.sub(r"[^\t\r\n]+", repaired, text)
