"""OCR of a column's lines: finding its script, reading each line several times, and checking a text layer."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np

from naqhara.engine.formats.documents.images.ink import INK
from naqhara.engine.formats.documents.images.raster import Components, Grey, runs, widened
from naqhara.engine.formats.documents.numbering import UNREAD, is_serial
from naqhara.engine.formats.documents.ocr import digits, tesseract
from naqhara.engine.formats.documents.ocr.tesseract import ARABIC, LATIN, RENDERINGS, read_line
from naqhara.engine.formats.documents.ocr.voting import ARABIC_WORD, KnownWords, Reading, ReadWord, VotedText, vote
from naqhara.engine.text.countries import country_code
from naqhara.engine.text.keys import fold

_SAMPLED = 6
_DIGITS = re.compile(r"\W*\d[\d\W]*")
_NUMBER_IN_FRONT = re.compile(r"(?:\S{0,2}?[\d\W]+? ??)??[-–.)/]\s*(?=[^\W\d]{2})|[\d\W]*\d\W*")
_STRAY_MARKS = re.compile(r"^[^\w(]+|(?<=\w\w)[^\w)،,:]+$")
_CEDILLAS = {"c": "ç", "s": "ş"}
_AT_ONCE = 16
_PLAINLY_INDIC = 0.94
"""A likeness that the digits 1 and 9 do not reach."""


@dataclass(frozen=True)
class Recogniser:
    """Reads pictures of lines on several threads."""

    vocabulary: KnownWords
    threads: Executor
    pulse: Callable[[], None]
    """Called often, on the caller's thread, so that the work can be cancelled."""
    names: bool = True
    """Whether the lines are names, to which the lexicon applies."""

    def read(self, pictures: Sequence[Grey], size: float) -> list[VotedText]:
        """The lines of one column."""
        step = -max(len(pictures) // _SAMPLED, 1)
        numbers = [digits.read_number(picture, size) for picture in pictures[::step][:_SAMPLED]]
        if _mostly([likeness > digits.ALIKE for _, likeness in numbers]) and not self._are_latin(
            pictures[::step], size
        ):
            return [self._read_number(picture, size) for picture in pictures]
        fronts = [""] * len(pictures)
        if _mostly(
            [digits.number_in_front(picture, size)[1] > _PLAINLY_INDIC for picture in pictures[::step][:_SAMPLED]]
        ):
            parted = [digits.number_in_front(picture, size) for picture in pictures]
            if is_serial([front for front, _, _ in parted]) or len(pictures) < 3:
                fronts, pictures = [front for front, _, _ in parted], [rest for _, _, rest in parted]
        pictures = [_without_tatweel(picture, size) for picture in pictures]
        language, sample = self._language(pictures[::step][:_SAMPLED], size)
        numbered = _mostly([_number_and_name(reading)[0] for reading in sample])
        texts = {text for reading in sample if not country_code(text := _text(reading))}
        varied = 3 * len(texts) > 2 * len(sample) and self.vocabulary.known_share(" ".join(texts)) > 0.3
        reader = replace(self, names=varied)
        verdicts: list[VotedText] = []
        for start in range(0, len(pictures), _AT_ONCE):
            self.pulse()
            chunk = pictures[start : start + _AT_ONCE]
            verdicts += self.threads.map(lambda picture: reader._read(picture, size, language, numbered), chunk)
        return [
            verdict._replace(text=f"{front}. {verdict.text}")
            if front
            else verdict._replace(doubtful=verdict.doubtful or any(fronts))
            for front, verdict in zip(fronts, verdicts, strict=True)
        ]

    def _are_latin(self, pictures: Sequence[Grey], size: float) -> bool:
        readings = [read_line(picture, size, LATIN) for picture in pictures[:_SAMPLED]]
        return _mostly([_DIGITS.fullmatch(_text(reading)) and _confidence(reading) > 80 for reading in readings])

    def _read_number(self, picture: Grey, size: float) -> VotedText:
        """A line of a column of Arabic-Indic numbers, which may be its heading."""
        text, likeness = digits.read_number(picture, size)
        if likeness > digits.ALIKE:
            return VotedText(text, likeness < digits.SURE, 100 * likeness)
        verdict = self._read(picture, size, ARABIC, numbered=False)
        return verdict if verdict.confidence > 60 or not text else VotedText(text, True, 100 * likeness)

    def confidence(self, pictures: Sequence[Grey], size: float) -> float:
        """How well some lines read in either script, from 0 to 100."""
        both = self._in_both(pictures, size)
        return fmean([max(map(_legibility, each)) for each in zip(*both.values(), strict=True)] or [0])

    def _in_both(self, pictures: Sequence[Grey], size: float) -> dict[str, list[Reading]]:
        return {
            language: list(self.threads.map(read_line, pictures, [size] * len(pictures), [language] * len(pictures)))
            for language in (ARABIC, LATIN)
        }

    def _language(self, sample: Sequence[Grey], size: float) -> tuple[str, list[Reading]]:
        """The language of a few lines of a column, with their readings in it."""
        both = self._in_both(sample, size)
        arabic, latin = (fmean(map(_confidence, both[language])) for language in (ARABIC, LATIN))
        numbers = _mostly([_DIGITS.fullmatch(_text(reading)) for reading in both[LATIN]])
        language = LATIN if (numbers and latin > 60) or latin > arabic else ARABIC
        return language, both[language]

    def _read(self, picture: Grey, size: float, language: str, numbered: bool) -> VotedText:
        verdict = self._vote(picture, size, language, numbered)
        if verdict.confidence < 60:
            other = LATIN if language == ARABIC else ARABIC
            rival = read_line(picture, size, other)
            # A word or two of either script can be made of the other's letters.
            lettered = other == ARABIC or re.search(r"\w{4}|\d\d", _text(rival))
            if lettered and _confidence(rival) > max(
                _confidence(read_line(picture, size, language)) + 15, 70 if other == LATIN else 40
            ):
                language, verdict = other, self._vote(picture, size, other, numbered)
        if language == LATIN and re.search("[A-Za-z]{3}", verdict.text):
            return self._with_accents(verdict, picture, size)
        return verdict

    def _vote(self, picture: Grey, size: float, language: str, numbered: bool) -> VotedText:
        numbers: list[Reading] = []
        readings: list[Reading] = []
        for count, rendering in enumerate(RENDERINGS, 1):
            reading = read_line(picture, size, language, rendering)
            number, reading = _number_and_name(reading) if numbered else ([], reading)
            numbers += [number] * bool(number)
            readings.append(_tidied(reading) if language == ARABIC else list(map(_with_case_mended, reading)))
            enough = 2 if _DIGITS.fullmatch(_text(reading)) else 3
            if count >= enough and len(set(map(_text, readings))) == 1:
                break
        verdict = vote(readings, self.vocabulary, self.names)
        if re.search(r"[^\w\s.,،:;/()'’&@#+-]", verdict.text):
            verdict = verdict._replace(doubtful=True)
        if any(ARABIC_WORD.search(word) and re.search(r"\w[^\w.,،:/()-]|\d", word) for word in verdict.text.split()):
            verdict = verdict._replace(doubtful=True)
        if 2 * len(numbers) > len(readings):
            return verdict._replace(text=f"{vote(numbers, self.vocabulary).text}. {verdict.text}")
        # What was left of a number that could not be read may now be part of the name.
        return verdict._replace(doubtful=True) if numbered else verdict

    def _may_have_a_cedilla(self, text: str, picture: Grey, size: float) -> bool:
        """A cedilla touches its letter, and so is no mark that can be counted."""
        forms = {
            word[:at] + cedilla + word[at + 1 :]
            for word in text.lower().split()
            for at, letter in enumerate(word)
            if (cedilla := _CEDILLAS.get(letter))
        }
        if not any(map(self.vocabulary.count, forms)):
            return False
        if not tesseract.data_folder("tur"):
            return True
        return bool(set(_CEDILLAS.values()) & set(_text(read_line(picture, size, "tur")).lower()))

    def _with_accents(self, verdict: VotedText, picture: Grey, size: float) -> VotedText:
        """English has hardly any accents, and reads Müller as Muller with full confidence."""
        marked = _marks_above(picture, size) > _marks_in(verdict.text) or not re.fullmatch("[ -~’‘]*", verdict.text)
        if not marked and not self._may_have_a_cedilla(verdict.text, picture, size):
            return verdict
        words = verdict.text.split()
        choices = [[word] for word in words]
        for language in filter(tesseract.data_folder, tesseract.ACCENTED):
            reading = read_line(picture, size, language)[-len(words) :]
            for choice, word in zip(choices[::-1], reading[::-1], strict=False):
                choice += [word.text] * (word.confidence > 60 and not word.text.isascii() and word.text.isalpha())
        for index, choice in enumerate(choices):
            alike = [each for each in choice if fold(each) == fold(choice[0]) or self.vocabulary.count(each)]
            words[index] = max(
                alike,
                key=lambda each: (self.vocabulary.count(each) > 0, not each.isascii(), self.vocabulary.count(each)),
            )
        return VotedText(" ".join(words), True, verdict.confidence)


def _mostly(flags: Sequence[object]) -> bool:
    return 2 * sum(map(bool, flags)) > len(flags)


def _text(reading: Reading) -> str:
    return " ".join(word.text for word in reading)


def _confidence(reading: Reading) -> float:
    return fmean([word.confidence for word in reading], [len(word.text) for word in reading]) if reading else 0


def _legibility(reading: Reading) -> float:
    """Any blot may read as one or two letters with confidence."""
    return _confidence(reading) * bool(re.search(r"\w{3}", _text(reading)))


def _number_and_name(reading: Reading) -> tuple[Reading, Reading]:
    """A line of a numbered list, parted. Where there is no such number, the first is empty."""
    text = _text(reading)
    found = _NUMBER_IN_FRONT.match(text)
    if not found or found.end() > 9 or not (rest := text[found.end() :].split()) or len(rest[0]) < 2:
        return [], reading
    number = re.sub(r"\D", "", found[0])
    if not number and (re.match(r"[A-Za-z]+\W+$", found[0]) or not re.search(r"[-–)]", found[0])):
        return [], reading
    return [ReadWord(number or UNREAD, reading[0].confidence)], [
        ReadWord(text, word.confidence) for text, word in zip(rest, reading[-len(rest) :], strict=True)
    ]


def _tidied(reading: Reading) -> Reading:
    """A reading of Arabic words without the punctuation that Tesseract makes of specks and of a line's ends."""
    if not any(len(word) > 1 for word in ARABIC_WORD.findall(_text(reading))):
        return reading
    words = [
        word._replace(text=_STRAY_MARKS.sub("", word.text)) if re.search(r"\w", word.text) else word for word in reading
    ]
    lettered = [index for index, word in enumerate(words) if re.search(r"[\w:]", word.text)]
    *rest, last = words[lettered[0] : lettered[-1] + 1]
    return [*rest, last._replace(text=last.text.rstrip(",،") or last.text)]


def _with_case_mended(word: ReadWord) -> ReadWord:
    """In many fonts I and l are the same stroke, and only the letters around it tell which it is."""
    text = re.sub(r"(?<=^[AE])I(?=-[A-Z]?[a-z])|(?<=[a-z])I(?!$)|(?<=^[A-Z])I(?=[a-z])", "l", word.text)
    return word._replace(text=re.sub(r"^l(?=[bcdfgklmnpqrstvz][a-z]{2})", "I", text))


def _without_tatweel(picture: Grey, size: float) -> Grey:
    """A line with its long strokes on the baseline cut short. Tesseract takes them for letters."""
    ink = picture < INK
    baseline, reach = int(ink.sum(axis=1).argmax()), max(round(size / 7), 2)
    on_line = ink[max(baseline - reach, 0) : baseline + reach + 1].sum(axis=0)
    bare = (on_line > 0) & (on_line == ink.sum(axis=0))
    # The teeth of س are low too, but they are not level.
    tops, step = ink.argmax(axis=0), max(round(0.3 * size), 1)
    level = widened(tops[None].astype(np.uint8), step, 0) - widened(tops[None].astype(np.uint8), step, 0, np.minimum)
    _, starts, ends = runs(bare & (level <= max(size / 25, 1)))
    kept = np.ones(picture.shape[1], np.bool_)
    for start, end in zip(starts.tolist(), ends.tolist(), strict=True):
        kept[start:end] = end - start < 0.6 * size
    return picture[:, kept]


def _marks_above(picture: Grey, size: float) -> int:
    """The dots, accents and apostrophes of a line in Latin letters."""
    ink = picture < INK
    found = Components(ink)
    rows = ink.sum(axis=1)
    top = int(np.argmax(rows > 0.5 * rows.max()))
    marks = found.edges[(found.heights < 0.45 * size) & (found.edges[:, 1] < top) & (found.areas > 0.008 * size**2)]
    return len(marks)


def _marks_in(text: str) -> int:
    plain = unicodedata.normalize("NFD", text)
    return len(re.findall("[ij](?![\u0300-\u030c])|[\u0300-\u030c'’‘\"]", plain)) + plain.count("\u0308")
