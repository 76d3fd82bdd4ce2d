"""Checking a PDF's text layer against what its page shows. Old PDFs often map their glyphs to the wrong letters."""

import re
from collections.abc import Callable, Sequence

from rapidfuzz.fuzz import ratio

from naqhara.engine.formats.documents.images.raster import Grey
from naqhara.engine.formats.documents.ocr import tesseract
from naqhara.engine.formats.documents.ocr.recognition import Recogniser
from naqhara.engine.formats.documents.ocr.voting import KnownWords, VotedText
from naqhara.engine.formats.documents.pages.text_layer import UNMAPPED, with_gaps
from naqhara.engine.text.cleaning import without_marks
from naqhara.engine.text.keys import search_key

_MOST_TRIED = 12
_UNSOUND = 0.25
"""The share of the lines tried that OCR must contradict."""


def checked(
    title: str, texts: Sequence[str], picture: Callable[[int], Grey], size: float, recogniser: Recogniser
) -> tuple[list[VotedText], bool]:
    """A column's lines as the text layer has them, or as OCR reads them, and whether it came to that.

    The lines that are least like names are read by OCR too. If it contradicts several, it reads them all.
    """
    vocabulary = recogniser.vocabulary
    texts = list(map(with_gaps, texts))
    broken = [UNMAPPED in text for text in texts]
    if not tesseract.is_installed():
        if 2 * sum(broken) > len(texts) > 2:
            tesseract.require_data(title)
        return [VotedText(text, bad, 100) for text, bad in zip(texts, broken, strict=True)], False
    distinct = {text: at for at, text in enumerate(texts)}
    shares = {at: vocabulary.known_share(text) for text, at in distinct.items() if re.search(r"[^\d\s.,/()-].", text)}
    suspects = sorted((at for at, share in shares.items() if share < 1 and not broken[at]), key=shares.__getitem__)
    seen: dict[int, VotedText] = {}

    def read(places: list[int]) -> None:
        if places := [at for at in places if at not in seen]:
            seen.update(zip(places, recogniser.read([picture(at) for at in places], size), strict=True))

    read([*suspects[:_MOST_TRIED], *(at for at, bad in enumerate(broken) if bad)])
    tried = [at for at in seen if not broken[at]]
    wrong = {at for at in tried if _contradicts(seen[at], texts[at], vocabulary)}
    unsound = len(wrong) >= max(_UNSOUND * len(tried), min(2, len(texts)))
    if unsound:
        read(list(range(len(texts))))
    verdicts = []
    for at, text in enumerate(texts):
        if broken[at]:
            verdicts.append(seen[at] if unsound else _filled(text, seen[at], vocabulary))
        else:
            verdicts.append(
                _better(text, seen[at], vocabulary) if unsound else VotedText(text, distinct[text] in wrong, 100)
            )
    return verdicts, unsound or 2 * sum(broken) > len(texts)


def _filled(text: str, seen: VotedText, vocabulary: KnownWords) -> VotedText:
    """A line whose unmapped glyphs, often a font's ligatures, are filled in from OCR. It is sure if the two agree."""
    patterns = [
        re.compile(
            re.sub(f"{UNMAPPED}+", lambda gap: f".{{{min(len(gap[0]), 2)},{2 * len(gap[0]) + 2}}}", re.escape(word))
        )
        for word in without_marks(text).split()
    ]
    words = seen.text.split()
    if not re.search(r"[^\W\d_]", text):
        return seen
    if len(words) != len(patterns):
        return seen._replace(doubtful=True)
    doubtful = False
    for at, (given, pattern) in enumerate(zip(text.split(), patterns, strict=False)):
        if UNMAPPED not in given:
            doubtful |= given != words[at] and not (seen.doubtful and vocabulary.count(given))
            words[at] = given
        elif pattern.fullmatch(words[at]):
            doubtful |= seen.doubtful and (not vocabulary.count(words[at]) or 2 * given.count(UNMAPPED) > len(given))
        else:
            fitting = filter(pattern.fullmatch, vocabulary.near(words[at]) if seen.doubtful else ())
            doubtful, words[at] = True, max(fitting, key=vocabulary.count, default=words[at])
    return VotedText(" ".join(words), doubtful, seen.confidence)


def _contradicts(seen: VotedText, text: str, vocabulary: KnownWords) -> bool:
    """Whether OCR is sure of something that is more like a name, or that is nothing like the text."""
    likeness = ratio(search_key(seen.text), search_key(text))
    if likeness == 100:
        return False
    if likeness < 50 and seen.confidence > 50:
        return True
    gain = vocabulary.known_share(seen.text) - vocabulary.known_share(text)
    return gain > 0 and (not seen.doubtful or likeness < 75)


def _better(text: str, seen: VotedText, vocabulary: KnownWords) -> VotedText:
    """The likelier of OCR and a text layer that is wrong in places. Where they nearly agree, neither is sure."""
    if text == seen.text:
        return VotedText(text, False, 100)
    if ratio(text, seen.text) < 50:
        return seen
    layer_wins = seen.doubtful and vocabulary.known_share(text) >= vocabulary.known_share(seen.text)
    return VotedText(text if layer_wins else seen.text, True, seen.confidence)
