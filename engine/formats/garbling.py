"""Noticing mojibake: text that was decoded in the wrong encoding, and so cannot be names."""

import re
from collections import Counter
from contextlib import suppress
from functools import cache, lru_cache

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.detect.samples import is_known_name
from naqhara.engine.formats.read.delimited import CODE_PAGES, Text, words_beyond_ascii
from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.text.cleaning import without_marks
from naqhara.engine.text.scripts import Script, script_of

_WORDS_TRIED = 300
_CLEAR_GAIN = 0.5
"""How much better some word must read in another code page, besides their all reading better together."""
_PUNCTUATION = "\xa0«»“”„‘’–—…•·°ºª€§،؛؟"
_JOINER = re.compile(r"[’‘´]|[\xa0–—](?![a-z])")
_MISREAD = re.compile("[ðýþ]|iæ$")
"""Windows-1252 has Icelandic letters where others have Turkish ones, and æ for the ć of -ić. Czech names end in ý."""
_READS_UTF8 = ("cp1252", "latin-1", "cp1256", "cp1250", "cp1254", "mac-roman", "cp850")
_UTF8_LEADS = bytes([*range(0xC2, 0xC9), 0xD8, 0xD9, 0xDA, 0xDB])
_OTHER_LETTERS = re.compile(r"[ðþÐÞ£¥¯¹³¿]|[ýÝ]\w|[\xc0-\xff]{3}")


class WrongEncodingError(NaqharaError):
    """A text reads as names in another encoding than the one that was guessed."""

    def __init__(self, text: Text, word: bytes, encoding: str) -> None:
        super().__init__(
            "{} is in another encoding: “{}” would be “{}” in {}. Choose it with --encoding, or save it as UTF-8.",
            text.title,
            word.decode(text.encoding, "replace"),
            word.decode(encoding, "replace"),
            encoding,
        )
        self.encoding = encoding


def refuse_wrong_encoding(text: Text) -> None:
    """Raise if a text's words cannot be names in the code page that was guessed, and say in which they can."""
    if text.encoding not in CODE_PAGES:
        return
    words = [word.strip(b"\xa0") for word in words_beyond_ascii(text.data)[:_WORDS_TRIED]]
    words = [word for word in words if len(word) > 1 and not word.isascii()]
    own = [_merit(word.decode(text.encoding, "replace")) for word in words]
    if all(merit == 1 for merit in own):
        return
    merits = {page: [_merit(word.decode(page, "replace")) for word in words] for page in CODE_PAGES}
    best = max([text.encoding, *CODE_PAGES], key=lambda page: sum(merits[page]))
    gains = [
        (other - merit + (merit == -1 < other), word)
        for word, merit, other in zip(words, own, merits[best], strict=True)
    ]
    if max(gains)[0] >= _CLEAR_GAIN:
        raise WrongEncodingError(text, max(gains)[1], best)
    if 2 * own.count(-1) > len(own) and max(own) < 1:
        raise NaqharaError(
            "{} is in another encoding: “{}” cannot be a name. Choose the encoding, or save the file as UTF-8.",
            text.title,
            words[own.index(-1)].decode(text.encoding, "replace"),
        )


def _merit(word: str) -> float:
    """1 for a known name, 0 for a word that could be one, and down to -1 for what cannot."""
    pieces = [piece.strip(_PUNCTUATION) for piece in _JOINER.split(word)]
    return min((_merit_of_letters(piece) for piece in pieces if not piece.isascii()), default=0)


def _merit_of_letters(word: str) -> float:
    word = without_marks(word) if script_of(word) == Script.ARABIC else word
    miscased = not (word.upper() == word.replace("ß", "SS") or word[1:] == word[1:].lower() or word[:2] == "Mc")
    if not word.isalpha() or miscased or script_of(word) not in (Script.LATIN, Script.ARABIC):
        return -1
    if len(word) > 2 and is_known_name(word):
        return 1
    if script_of(word) == Script.ARABIC:
        return 0
    runs = _runs(word.replace("İ", "i").lower())
    if _MISREAD.search(word.lower()):
        return -1 if word[-1] not in "ýÝ" or _MISREAD.search(word[:-1].lower()) else -0.7
    return -0.9 * len(runs - _usual_runs()) / max(len(runs), 1)


def _runs(word: str) -> set[str]:
    """Each three letters in a row, with the word's ends, of which one has an accent."""
    spaced = f" {word} "
    return {run for start in range(len(word)) if not (run := spaced[start : start + 3]).isascii()}


@cache
def _usual_runs() -> frozenset[str]:
    counts = Counter(run for name in shipped_lexicon().latin_names if not name.isascii() for run in _runs(name))
    return frozenset(run for run, count in counts.items() if count > 2)


def refuse_garbled_name(title: str, row: int, name: str, encoding: str) -> None:
    """Raise if a name was garbled before its file was saved, as FranÃ§ois and Ayþe were."""
    for word in name.split(" "):
        if meant := _as_utf8(word) or (encoding not in CODE_PAGES and _in_another_page(word)):
            raise NaqharaError(
                "Row {:,} of {} holds “{}”, which is “{}” read in the wrong encoding. Retype it, or open the "
                "original file as {} and save it again.",
                row,
                title,
                word,
                *meant,
            )


@cache
def _utf8_read_as(page: str) -> re.Pattern[str]:
    """The two or three characters that a letter or a quotation mark of UTF-8 becomes in this code page."""
    leads, rest = (re.escape(each.decode(page, "ignore")) for each in (_UTF8_LEADS, bytes(range(0x80, 0xC0))))
    longer = "|".join(re.escape(each.decode(page, "replace")) for each in (b"\xe2\x80", b"\xe1\xba", b"\xe1\xbb"))
    return re.compile(f"(?:[{leads}]|{longer})[{rest}]")


@lru_cache(maxsize=1 << 16)
def _as_utf8(word: str) -> tuple[str, str] | None:
    for page in _READS_UTF8:
        if garbled := _utf8_read_as(page).findall(word):
            meant = word.encode(page, "ignore").decode(errors="replace")
            # JOÃO’s and ط، are made of the same characters, and are no letters of UTF-8 throughout.
            whole = sum(map(len, garbled)) >= 0.7 * sum(not letter.isascii() for letter in word)
            if whole and _merit(word) < min(_merit(meant.replace("\ufffd", "")), 0) + (len(garbled) > 2):
                return meant, "UTF-8"
    return None


@lru_cache(maxsize=1 << 16)
def _in_another_page(word: str) -> tuple[str, str] | None:
    if _OTHER_LETTERS.search(word) and _merit(word) < 1:
        with suppress(UnicodeError):
            for page in ("cp1254", "cp1250", "cp1256"):
                meant = word.encode("cp1252").decode(page, "replace")
                if _merit(meant) == 1:
                    return meant, page
    return None
