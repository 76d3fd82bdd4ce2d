"""The cells of CSV, TSV and plain text."""

import codecs
import csv
import io
import re
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice

from naqhara.engine.errors import Message, NaqharaError
from naqhara.engine.formats.formulas import unguarded
from naqhara.engine.limits import LONGEST_LINE, MOST_ROWS

CODE_PAGES = ("cp1256", "cp1252", "cp1254", "cp1250", "cp1257", "mac-roman", "cp850", "iso8859-6", "cp720")
ENCODINGS = ("utf-8", "utf-16", *CODE_PAGES)
DELIMITERS = ("\t", ";", ",", "|")

_START = 16_000
_MOST_WORDS = 2000
_MOST_LINES_IN_A_NAME = 4
_WORD_BEYOND_ASCII = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][A-Za-z\x80-\xff]{0,200}")
_NO_NAME = re.compile(r"[A-Za-z][\u0600-\u06ff]|[\u0600-\u06ff][A-Za-z]|(?<!\S)[\x80-\u024f]+(?!\S)")
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
_PADDING = re.compile(r"\0+(?=[\s,;|\"]|$)")
_NO_ROW = re.compile(r"(sep=[,;\t|]?|```\w*|[ :]*---[ :-]*)\s*")
_WHOLE_UTF8 = re.compile(rb"[A-Za-z]*(?:(?:[\xc3-\xc5\xd8-\xdb][\x80-\xbf]|\xef\xbb\xbf)[A-Za-z]*)+")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"\s*')
_SEPARATOR_LINE = re.compile(r'"?sep=([,;\t|])"?\s*')


def guess_encoding(title: str, data: bytes) -> str:
    """The encoding under which the names read best: one script to a word, and no word of accents alone."""
    # Without a byte-order mark, UTF-16 shows in every other byte: 0 for a Latin letter, and 6 for an Arabic one.
    halves = (data[start:2000:2] for start in (0, 1))
    wide = data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) or any(
        half.count(0) + half.count(6) > 0.8 * len(half) for half in halves
    )
    if not wide and data.isascii():
        return "utf-8"
    # A staff sheet may hold three accented names in a megabyte, which the library's own sampling would miss.
    words = words_beyond_ascii(data)
    # If it is UTF-8 but for a line from another file, that line is named later. No other reading would be right.
    if not wide and 3 * sum(len(word) > 2 and bool(_WHOLE_UTF8.fullmatch(word)) for word in words) >= len(words):
        return "utf-8"
    from charset_normalizer import from_bytes

    readings = from_bytes(
        data[: 4 * _START] if wide else b" ".join(words),
        cp_isolation=["utf_16", "utf_16_le", "utf_16_be"] if wide else ["utf_8", "cp1252", "cp1256"],
        threshold=10,
    )
    best = min(readings, key=lambda r: (r.encoding != "utf_8", len(_NO_NAME.findall(str(r)[:20_000]))), default=None)
    if best is None:
        raise not_a_list(title)
    return codecs.lookup(best.encoding).name


def words_beyond_ascii(data: bytes) -> list[bytes]:
    """The first distinct words whose reading depends on the encoding."""
    file = io.BytesIO(data)
    lines = (line for line in iter(lambda: file.readline(LONGEST_LINE), b"") if not line.isascii())
    words = islice((word for line in lines for word in _WORD_BEYOND_ASCII.findall(line)), 10 * _MOST_WORDS)
    return list(dict.fromkeys(words))[:_MOST_WORDS]


def not_a_list(title: str) -> NaqharaError:
    """The error for a file that is neither text nor a workbook."""
    return NaqharaError(
        "{} is not a list of names: it is neither text nor an xlsx, xls, ods, docx, PDF, PNG, JPEG or TIFF file.", title
    )


def separator_of(line: str) -> str | None:
    """The delimiter that Excel's `sep=;` line announces, if this is one."""
    announced = _SEPARATOR_LINE.fullmatch(line)
    return announced[1] if announced else None


@dataclass(frozen=True)
class Text:
    """A text file as a grid. With no delimiter, each line is one cell."""

    title: str
    data: bytes
    encoding: str
    delimiter: str = ""
    """A space after it says that the writer padded every cell."""

    @property
    def height(self) -> int:
        """About how many rows there are."""
        return max(self.data.count(b"\n"), self.data.count(b"\r"))

    def refuse_if_unfit(self) -> None:
        """Raise for what is no list or too long a one, before any work is spent on it."""
        start = _PADDING.sub("", self.data[:_START].decode(self._codec, "replace").lstrip("\ufeff"))
        if _BINARY.search(start) or self.data.startswith(bytes(4)):
            raise not_a_list(self.title)
        if re.match(r'\s*(<\?xml|<!doctype|<html|<table|\{\\rtf|\[?\s*\{\s*")', start, re.IGNORECASE):
            raise NaqharaError("{} is HTML, XML, RTF or JSON, not a table. Save it as xlsx or CSV.", self.title)
        if self.height > MOST_ROWS:
            raise NaqharaError("{} has more than the limit of {:,} rows. Split it into two.", self.title, MOST_ROWS)

    @property
    def _codec(self) -> str:
        try:
            b" ".decode(self.encoding, "replace")
        except (LookupError, UnicodeError) as error:
            raise NaqharaError(
                "There is no encoding {}. Use one of {}.", self.encoding, ", ".join(ENCODINGS)
            ) from error
        return self.encoding

    def lines(self) -> Iterator[str]:
        """The decoded lines, with their ends, and without the NULs that fixed-width exports leave after a cell."""
        try:
            file = io.TextIOWrapper(io.BytesIO(self.data), self._codec, newline="")
            lines = iter(partial(file.readline, LONGEST_LINE + 2), "")
            for line in chain([next(lines, "").lstrip("\ufeff")], lines):
                if len(line) > LONGEST_LINE:
                    raise NaqharaError("{} has a line past the limit of {:,} characters.", self.title, LONGEST_LINE)
                yield _PADDING.sub("", line) if "\0" in line else line
        except UnicodeError as error:
            raise NaqharaError(
                "{} is not {} throughout{}. Retype that text, or choose another encoding.",
                self.title,
                self.encoding,
                self._where_undecodable(),
            ) from error

    def _where_undecodable(self) -> Message | str:
        file = io.TextIOWrapper(io.BytesIO(self.data), self.encoding, "replace")
        with suppress(UnicodeError):
            for number, line in enumerate(iter(partial(file.readline, LONGEST_LINE), ""), 1):
                if "\ufffd" in line:
                    return Message(": see line {:,}", number)
        return ""

    def cells(self) -> Iterator[list[str]]:
        """Every row, without the apostrophes that guard formulas. A `sep=` line, a code fence or a rule is blank."""
        for row in self._records() if self.delimiter else self._whole_lines():
            text = "".join(row)
            if _NO_ROW.fullmatch(text) and (len(row) > 1 or "-" not in text):
                yield []
            else:
                yield [unguarded(cell) for cell in row] if "'" in text else row

    def _whole_lines(self) -> Iterator[list[str]]:
        lines, ahead, first = self.lines(), deque[str](), True
        while (line := ahead.popleft() if ahead else next(lines, None)) is not None:
            quoted = _QUOTED.fullmatch(line) if line[:1] == '"' else None
            if line[:1] == '"' and line.count('"') % 2:
                # A spreadsheet quotes a cell that holds line breaks. If that is the whole text, it is a list of names.
                ahead.extend(islice(lines, _MOST_LINES_IN_A_NAME - len(ahead)))
                for size in range(1, min(len(ahead) - first + 1, _MOST_LINES_IN_A_NAME)):
                    if quoted := _QUOTED.fullmatch(line + "".join(islice(ahead, size))):
                        ahead = deque(islice(ahead, size, None))
                        break
            yield [quoted[1].replace('""', '"') if quoted else line.rstrip("\r\n\x1a")]
            first = False

    def _records(self) -> Iterator[list[str]]:
        lines, again, record = self.lines(), deque[str](), list[str]()

        def next_line() -> str | None:
            line = again.popleft() if again else next(lines, None)
            if line is not None:
                record.append(line := line.rstrip("\x1a"))
            return line

        delimiter, padded, number = self.delimiter[0], len(self.delimiter) > 1, 1
        tabs, width = delimiter == "\t", 0
        while True:
            try:
                for row in csv.reader(iter(next_line, None), delimiter=delimiter, skipinitialspace=padded, strict=True):
                    if tabs and len(record) > 1 and self._are_rows(record, row, width, number):
                        break
                    yield row
                    width = len(row) or width
                    number += len(record)
                    record.clear()
                else:
                    return
            except csv.Error as error:
                if not tabs and (len(record) > 1 or record[0].count('"') % 2):
                    raise NaqharaError(
                        "Line {:,} of {} opens a quotation mark that is not closed. Close or remove it.",
                        number,
                        self.title,
                    ) from error
            # Typed by hand, as in `"Abu Ali" Hassan`: the marks are part of the name.
            yield record[0].rstrip("\r\n").split(delimiter)
            again.extendleft(reversed(record[1:]))
            number += 1
            record.clear()

    def _are_rows(self, lines: list[str], row: list[str], width: int, number: int) -> bool:
        """Whether lines that read as one `row` are several, under a row of this `width`.

        Between tabs a quotation mark may be a mere character, and two must not swallow the rows between them.
        """
        widths = Counter(line.count("\t") + 1 for line in lines if line.strip())
        usual, count = widths.most_common(1)[0]
        swallows = any("\t" in cell and ("\n" in cell or "\r" in cell) for cell in row)
        if not swallows or usual == 1 or 2 * count <= widths.total():
            return False
        if (usual == width) == (len(row) == width):
            raise NaqharaError(
                "From line {:,}, {} has either one quoted cell with tabs and line breaks, or several rows with "
                "stray quotation marks. Remove the tabs or the marks.",
                number,
                self.title,
            )
        return usual == width
