import io

import pytest
from PySide6.QtGui import QFont, QFontDatabase, QPageSize, QPdfWriter, QTextDocument

from naqhara.engine.formats.documents.ocr import tesseract
from naqhara.engine.lab.harness.printed_lists import scans

FONT = "DejaVu Sans"


@pytest.fixture
def names():
    return [
        "صلاح محمود الملا",
        "صالح إبراهيم النجار",
        "عبد الله بلال الأسعد",
        "فاطمة أحمد الإمام",
        "خالد يوسف الحلاق",
        "مريم جلال الهاشمي",
    ]


@pytest.fixture
def ocr():
    if not tesseract.is_installed():
        pytest.skip("Tesseract's Arabic and English data is not installed")


@pytest.fixture
def table():
    """The HTML of a table whose first column is at the right."""

    def html(rows, border=1, width=90):
        lines = ("".join(f"<td align=right>{cell}</td>" for cell in reversed(row)) for row in rows)
        body = "".join(f"<tr>{line}</tr>" for line in lines)
        return f"<table border={border} cellspacing=0 cellpadding=5 width={width}%>{body}</table>"

    return html


@pytest.fixture
def printed(qapp, tmp_path):
    """Prints HTML on small pages, one for each argument."""
    if not QFontDatabase.hasFamily(FONT):
        pytest.skip(f"{FONT}, in which the test pages are set, is not installed")

    def pdf(*pages):
        writer = QPdfWriter(str(path := tmp_path / "list.pdf"))
        writer.setResolution(96)
        writer.setPageSize(QPageSize.PageSizeId.A5)
        document = QTextDocument()
        document.setDefaultFont(QFont(FONT, 10))
        document.setHtml("<p style='page-break-after: always'>&nbsp;</p>".join(pages))
        document.print_(writer)
        return path

    return pdf


@pytest.fixture
def scanned(ocr, printed):
    """Prints HTML and scans it. `change` does something to each page."""

    def scan(*pages, suffix=".tif", change=lambda page: page):
        pdf = printed(*pages)
        first, *rest = map(change, scans(pdf, seed=1))
        path = pdf.with_name(f"scan{suffix}")
        first.save(path, **{"save_all": True, "append_images": rest} if rest else {})
        return path

    return scan


@pytest.fixture
def saved():
    def encoded(image, kind, **options):
        image.save(file := io.BytesIO(), kind, **options)
        return file.getvalue()

    return encoded
