"""Telling a Word file, a PDF or a page image by its content, and reading it. The libraries are imported only then."""

import os
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING
from zipfile import BadZipFile

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.documents.document import Document, is_kept_document
from naqhara.engine.formats.read.archives import Archive
from naqhara.engine.lexicon.lexicon import Lexicon, shipped_lexicon
from naqhara.engine.progress import Progress, unwatched

if TYPE_CHECKING:
    from naqhara.engine.formats.documents.ocr.voting import KnownWords
    from naqhara.engine.formats.documents.pages.sources import ImagePages, PdfPages

_IMAGES = (b"\x89PNG\r\n", b"\xff\xd8\xff", b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_OLD_WORD = "WordDocument\0".encode("utf-16-le")
_MOST_THREADS = 4


def is_document(data: bytes) -> bool:
    """Whether a file is a Word file, a PDF or a page image, or what a project kept of one."""
    return is_kept_document(data) or data.startswith(_IMAGES) or _is_pdf(data) or _is_word(data) or _is_old_word(data)


def _is_pdf(data: bytes) -> bool:
    return data[:1000].lstrip(b"\xef\xbb\xbf\0\r\n\t ").startswith(b"%PDF-")


def _is_word(data: bytes) -> bool:
    if not data.startswith(b"PK\x03\x04"):
        return False
    with suppress(BadZipFile, zlib.error, NotImplementedError, EOFError):
        return Archive(data).workbook_part.startswith("word/")
    return b"word/" in data[:5000] and b"xl/" not in data[:5000]


def _is_old_word(data: bytes) -> bool:
    return data.startswith(b"\xd0\xcf\x11\xe0") and _OLD_WORD in data and "Workbook".encode("utf-16-le") not in data


def read_document(title: str, data: bytes, progress: Progress = unwatched, lexicon: Lexicon | None = None) -> Document:
    """A document's tables and lists. `progress` counts pages."""
    if is_kept_document(data):
        return Document.from_bytes(data)
    if _is_old_word(data):
        raise NaqharaError("{} is in Word’s old format. Save it as docx or PDF.", title)
    from naqhara.engine.formats.documents.ocr.voting import vocabulary_of

    vocabulary = vocabulary_of(lexicon or shipped_lexicon())
    if _is_word(data):
        document = _read_word(title, data, progress, vocabulary)
    else:
        from naqhara.engine.formats.documents.pages.sources import ImagePages, PdfPages

        pages = PdfPages(title, data) if _is_pdf(data) else ImagePages(title, [data])
        document = _read_pages(title, pages, progress, vocabulary)
    if not document.tables:
        raise NaqharaError("No table or list of names was found in {}.", title)
    return document


def _read_word(title: str, data: bytes, progress: Progress, vocabulary: "KnownWords") -> Document:
    from naqhara.engine.formats.documents.assembly import assemble
    from naqhara.engine.formats.documents.word import word_file
    from naqhara.engine.formats.documents.word_lists import fragments_of

    with word_file(title, data) as file:
        document = assemble(fragments_of(file, vocabulary), file.pages, (), vocabulary)
        pictures = [] if document.tables else file.pictures()
    if not pictures:
        return document
    from naqhara.engine.formats.documents.pages.sources import ImagePages

    return _read_pages(title, ImagePages(title, pictures), progress, vocabulary)


def _read_pages(title: str, pages: "PdfPages | ImagePages", progress: Progress, vocabulary: "KnownWords") -> Document:
    from naqhara.engine.formats.documents.assembly import assemble
    from naqhara.engine.formats.documents.ocr.recognition import Recogniser
    from naqhara.engine.formats.documents.pages.reader import PageReader

    fragments, done = [], 0
    progress(done, pages.count)
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS), "naqhara-ocr") as threads:
        reader = PageReader(title, Recogniser(vocabulary, threads, lambda: progress(done, pages.count)))
        for page in pages:
            fragments += reader.read(page)
            done += 1
            progress(done, pages.count)
    return assemble(fragments, pages.count, reader.scanned, vocabulary)
