"""Checking a PDF's text layer against what its page shows. Old PDFs often map their glyphs to the wrong letters."""

import re
from collections.abc import Callable, Sequence

from rapidfuzz.fuzz import ratio

from naqhara.engine.formats.documents.images.raster import Grey
from naqhara.engine.formats.documents.ocr import tesseract
from naqhara.engine.formats.documents.ocr.recognition import Recogniser
from naqhara.engine.formats.documents.ocr.voting import Verdict, Vocabulary
from naqhara.engine.formats.documents.pages.text_layer import is_broken
from naqhara.engine.text.keys import search_key

_MOST_TRIED = 12
_UNSOUND = 0.25
"""The share of the lines tried that OCR must contradict."""


def checked(
    title: str, texts: Sequence[str], picture: Callable[[int], Grey], size: float, recogniser: Recogniser
) -> tuple[list[Verdict], bool]:
    """A column's lines as the text layer has them, or as OCR reads them, and whether it came to that.

    The lines that are least like names are read by OCR too. If it contradicts several, it reads them all.
    """
    vocabulary = recogniser.vocabulary
    broken = [is_broken(text) for text in texts]
    if not tesseract.is_installed():
        if 2 * sum(broken) > len(texts) > 2:
            tesseract.require_data(title)
        return [Verdict(text, bad, 100) for text, bad in zip(texts, broken, strict=True)], False
    distinct = {text: at for at, text in enumerate(texts)}
    shares = {at: vocabulary.known_share(text) for text, at in distinct.items() if re.search(r"[^\d\s.,/()-].", text)}
    suspects = sorted((at for at, share in shares.items() if share < 1 and not broken[at]), key=shares.__getitem__)
    seen: dict[int, Verdict] = {}

    def read(places: list[int]) -> None:
        if places := [at for at in places if at not in seen]:
            seen.update(zip(places, recogniser.read([picture(at) for at in places], size), strict=True))

    read([*suspects[:_MOST_TRIED], *(at for at, bad in enumerate(broken) if bad)])
    wrong = {at for at, verdict in seen.items() if broken[at] or _contradicts(verdict, texts[at], vocabulary)}
    unsound = len(wrong) >= max(_UNSOUND * len(seen), min(2, len(texts)))
    if unsound:
        read(list(range(len(texts))))
    verdicts = []
    for at, text in enumerate(texts):
        if at in seen and (broken[at] or unsound):
            verdicts.append(_better(text, seen[at], broken[at], vocabulary))
        else:
            verdicts.append(Verdict(text, distinct[text] in wrong, 100))
    return verdicts, unsound


def _contradicts(seen: Verdict, text: str, vocabulary: Vocabulary) -> bool:
    """Whether OCR is sure of something that is more like a name, or that is nothing like the text."""
    likeness = ratio(search_key(seen.text), search_key(text))
    if likeness == 100:
        return False
    if likeness < 50 and seen.confidence > 50:
        return True
    gain = vocabulary.known_share(seen.text) - vocabulary.known_share(text)
    return gain > 0 and (not seen.doubtful or likeness < 75)


def _better(text: str, seen: Verdict, broken: bool, vocabulary: Vocabulary) -> Verdict:
    """The likelier of OCR and a text layer that is wrong in places. Where they nearly agree, neither is sure."""
    if text == seen.text:
        return Verdict(text, False, 100)
    if broken or ratio(text, seen.text) < 50:
        return seen
    layer_wins = seen.doubtful and vocabulary.known_share(text) >= vocabulary.known_share(seen.text)
    return Verdict(text if layer_wins else seen.text, True, seen.confidence)
