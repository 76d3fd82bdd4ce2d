import shutil

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from naqhara.engine.formats.documents.ocr import tesseract


def test_language_data_is_loaded_from_a_folder_with_arabic_letters(ocr, tmp_path, monkeypatch):
    (folder := tmp_path / "سارة أحمد").mkdir()
    shutil.copy(tesseract.data_folder("eng") / "eng.traineddata", folder)
    monkeypatch.setenv("TESSDATA_PREFIX", str(folder))
    picture = Image.new("L", (130, 44), 255)
    ImageDraw.Draw(picture).text((4, 0), "Salem", 0, ImageFont.load_default(40))
    assert tesseract.data_folder("eng") == folder
    assert [text for text, _ in tesseract.read_line(np.asarray(picture), 30, "eng")] == ["Salem"]
