import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pypdfium2
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.documents.ocr import tesseract
from naqhara.engine.formats.documents.pages import sources
from naqhara.engine.formats.documents.reading import read_document
from naqhara.engine.lab.harness.printed_lists import Design, scans, write_docx, write_package
from naqhara.engine.limits import MOST_PAGES
from naqhara.engine.tables.lists import read_list

HERE = Path(__file__).parent
PDF = (HERE / "libreoffice.pdf").read_bytes()


def refused(data, cause):
    with pytest.raises(NaqharaError, match=cause):
        read_document("list", data)


def test_a_protected_or_damaged_pdf_is_refused():
    refused((HERE / "password.pdf").read_bytes(), "password")
    refused(PDF[: len(PDF) // 2], "damaged PDF")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "TIFF"])
def test_an_image_that_is_cut_short_or_blank_is_refused(saved, kind):
    page = Image.effect_noise((300, 300), 3).point(lambda level: level + 110)
    data = saved(page, kind, **{"save_all": True, "append_images": [page]} if kind == "TIFF" else {})
    refused(data[: len(data) * 2 // 5], "damaged image")
    refused(data, "No table or list of names")


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (900, 2)])
def test_a_speck_of_an_image_holds_no_list(saved, size):
    refused(saved(Image.new("RGB", size), "PNG"), "No table or list of names")


def test_the_limits_are_stated(tmp_path, saved, monkeypatch):
    pdf = pypdfium2.PdfDocument.new()
    for _ in range(MOST_PAGES + 1):
        pdf.new_page(100, 100)
    pdf.save(tmp_path / "long.pdf")
    refused((tmp_path / "long.pdf").read_bytes(), "501 pages, past the limit of 500")
    monkeypatch.setattr(sources, "MOST_PIXELS", 10**6)
    refused(saved(Image.new("1", (1001, 1000)), "PNG"), "limit of 1 million pixels")


def test_a_broken_or_old_word_file_is_refused(tmp_path):
    write_package(path := tmp_path / "list.docx", "<w:p>", {})
    refused(path.read_bytes(), "damaged")
    refused(b"\xd0\xcf\x11\xe0" + "WordDocument\0".encode("utf-16-le"), "Save it as docx")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.floats(0.01, 1), st.binary(min_size=1, max_size=4))
def test_any_damage_to_a_word_file_gets_a_message_or_does_no_harm(tmp_path, names, place, junk):
    write_docx(path := tmp_path / "list.docx", Design({"name": 60}), "Arial", [(name, name) for name in names])
    data = path.read_bytes()
    at = int(place * len(data))
    path.write_bytes(data[:at] + junk + data[at + len(junk) :])
    with suppress(NaqharaError):
        assert read_list(path).names() == names


def test_without_the_language_data_the_command_is_given(monkeypatch, saved):
    monkeypatch.setattr(tesseract, "data_folder", lambda language: None)
    refused(saved(next(scans(HERE / "libreoffice.pdf", 1, dpi=100)), "PNG"), r"Install it with: \w+.*(ara|lang)")


def test_the_libraries_wait_until_a_document_is_opened(tmp_path):
    (tmp_path / "list.csv").write_text("Name\nAli Hassan")
    code = "import sys, naqhara.engine.tables.lists as m; m.read_list(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code, tmp_path / "list.csv"], text=True).split()
    assert not {"PIL", "pypdfium2", "pdfminer", "tesserocr"}.intersection(loaded)
