"""The zip archive of an xlsx or ods workbook, whose XML is scanned as text, a piece at a time."""

import io
import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager
from html import unescape
from typing import IO
from urllib.parse import unquote
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from naqhara.engine.limits import MEGABYTE

TAG = r"(?:\w+:)?"
"""The prefix that some programs give every element of an xlsx workbook."""
XLSX_ROW = re.compile(rf"<({TAG})row\b([^>]*?)(?:/>|>(.*?)</\1row>)", re.DOTALL)
XLSX_CELL = re.compile(rf"<{TAG}c\b([^>]*?)(?:/>|>(.*?)</{TAG}c>)", re.DOTALL)
XLSX_PLACE = re.compile(r"""\br=["']([A-Z]{0,3})(\d{1,9})""")
ODS_CONTENT = "content.xml"
ODS_ELEMENT = re.compile(
    r"<table:(table|table-column|table-row)(?![\w-])([^>]*?)(?:/>|(?<!/)>(?:(?=\s*<table:(?:covered-)?table-cell)"
    r"(.*?)</table:table-row>|\s*</\w+:\1>)?)",
    re.DOTALL,
)
"""The start of a sheet, or a whole column or row: its kind, its attributes and a row's cells."""
ODS_CELL = re.compile(r"<(table:(?:covered-)?table-cell)\b([^>]*?)(/>|>.*?</\1>)", re.DOTALL)

_REPEATED = re.compile(r'\stable:number-(?:rows|columns)-repeated="(\d{1,9})"')
_PIECE = MEGABYTE
_NEAR_END = 10_000
_LARGEST_PIECE = 32 * MEGABYTE
_ROW_END = re.compile(rf"</{TAG}(?:table-)?row>|<{TAG}(?:table-)?row\s[^<>]*/>")


def attribute(attributes: str, name: str) -> str:
    """The value of one of an element's attributes, or nothing."""
    found = re.search(rf"""(?:^|\s){name}\s*=\s*(["'])(.*?)\1""", attributes)
    return unescape(found[2]) if found else ""


def repeats(attributes: str) -> tuple[int, str]:
    """How many equal rows, columns or cells an ods element stands for, and its other attributes."""
    repeated = _REPEATED.search(attributes)
    return (int(repeated[1]), _REPEATED.sub("", attributes)) if repeated else (1, attributes)


def member_name(name: str) -> str:
    """A member's name as the formats require it. Some Windows programs write backslashes."""
    return name.replace("\\", "/").lstrip("/")


@contextmanager
def _unzipping() -> Iterator[None]:
    """A damaged name or offset in an archive's directory raises `ValueError`."""
    try:
        yield
    except ValueError as error:
        raise BadZipFile(error) from error


class Archive:
    """A workbook's members, found whatever their case and slashes. A missing one raises `BadZipFile`."""

    def __init__(self, data: bytes) -> None:
        with _unzipping():
            self._zip = ZipFile(io.BytesIO(data))
        self.members = {member_name(member.filename).lower(): member for member in self._zip.infolist()}
        if any(member.flag_bits & 1 for member in self.members.values()):
            raise BadZipFile("it is an encrypted zip file")

    def size(self, part: str) -> int:
        """The unpacked size of a member, or 0 if there is none."""
        return self.members[part].file_size if part in self.members else 0

    def open(self, part: str) -> IO[bytes]:
        """A member's bytes."""
        if part not in self.members:
            raise BadZipFile(f"{part} is missing")
        with _unzipping():
            return self._zip.open(self.members[part])

    def text(self, part: str) -> str:
        """The whole of a small member."""
        if self.size(part) > _LARGEST_PIECE:
            raise BadZipFile(f"{part} is too large")
        return "".join(self.pieces(part))

    def pieces(self, part: str, end: re.Pattern[str] = _ROW_END) -> Iterator[str]:
        """A member's XML, cut between rows. What stands before the first row or after the last is in one piece."""
        with io.TextIOWrapper(self.open(part), "utf-8", "surrogateescape", newline="") as file:
            rest = ""
            while more := file.read(_PIECE):
                rest += more
                starts = (max(len(rest) - back, 0) for back in (_NEAR_END, len(more) + _NEAR_END))
                if ends := next(
                    filter(None, ([found.end() for found in end.finditer(rest, at)] for at in starts)), None
                ):
                    yield rest[: ends[-1]]
                    rest = rest[ends[-1] :]
                if len(rest) > _LARGEST_PIECE:
                    raise BadZipFile(f"{part} has too long a row")
            yield rest

    def related(self, part: str, kind: str) -> dict[str, str]:
        """The members that an xlsx part refers to, by the ids under which it does. Dangling links are passed over."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        found = {}
        for link in self._parsed(listing) if listing in self.members else ():
            target = link.get("Target", "").replace("\\", "/").lower()
            # Some programs start from the root without a leading slash.
            paths = (posixpath.join(start, each) for start in (folder, "") for each in (target, unquote(target)))
            members = (member_name(posixpath.normpath(path)) for path in paths)
            if link.get("Type", "").endswith(kind) and (member := next(filter(self.size, members), None)):
                found[link.get("Id", "")] = member
        return found

    @property
    def workbook_part(self) -> str:
        """The member that lists an xlsx workbook's sheets."""
        return next(iter(self.related("", "/officeDocument").values()), "xl/workbook.xml")

    def sheet_parts(self) -> dict[str, str]:
        """The member of each sheet of an xlsx workbook, by its name and in order; nothing where it has none."""
        links = self.related(self.workbook_part, "")
        return {
            sheet.get("name", ""): next((links.get(link, "") for key, link in sheet.items() if "}id" in key), "")
            for sheet in self._parsed(self.workbook_part).iterfind(".//{*}sheet")
        }

    def _parsed(self, part: str) -> ElementTree.Element:
        try:
            return ElementTree.fromstring(self.text(part).lstrip("\ufeff \r\n"))
        except (ElementTree.ParseError, UnicodeError) as error:
            raise BadZipFile(f"{part}: {error}") from error
