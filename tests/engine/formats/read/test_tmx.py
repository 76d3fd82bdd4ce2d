import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.read.tmx import is_tmx, read_tmx


def memory(*units, source="en-GB", prologue=""):
    return f'{prologue}<tmx version="1.4"><header srclang="{source}"/><body>{"".join(units)}</body></tmx>'


def unit(extra="", attribute="xml:lang", **texts):
    sides = "".join(f'<tuv {attribute}="{code}"><seg>{text}</seg></tuv>' for code, text in texts.items())
    return f'<tu creationid="registry">{extra}{sides}</tu>'


def read(text, encoding="utf-8"):
    assert is_tmx(text.encode(encoding))
    return list(read_tmx("old.tmx", io.BytesIO(text.encode(encoding))))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "windows-1256"])
@pytest.mark.parametrize("attribute", ["xml:lang", "lang"])
def test_any_version_encoding_and_language_code_is_read(encoding, attribute):
    prologue = f'<?xml version="1.0" encoding="{encoding}"?><!DOCTYPE tmx SYSTEM "tmx14.dtd">'
    text = memory(unit(attribute=attribute, **{"AR-sa": "صلاح", "EN_gb": "Salah"}), prologue=prologue)
    [found] = read(text, encoding)
    assert (found.latin, found.arabic, found.language) == ("Salah", "صلاح", "en-gb")
    assert found.direction == Direction.TO_ARABIC


def test_formatting_codes_are_dropped_and_notes_kept():
    sentence = 'Mr <bpt i="1">&lt;b&gt;<sub>tip</sub></bpt><hi>O\'Neil</hi><ept i="1">&lt;/b&gt;</ept>\n &amp; I<ph/>'
    [found] = read(memory(unit('<note>Checked</note><prop type="x-client">UN</prop>', en=sentence, ar="أونيل")))
    assert found.latin == "Mr O'Neil & I"
    assert (found.notes, found.properties) == (("Checked",), {"creationid": "registry", "x-client": "UN"})


def test_the_source_language_is_preferred_and_other_scripts_are_passed_over():
    texts = {"ru": "Иван", "fa": "ایوان", "de": "Iwan", "en": "Ivan", "fr": "Yvan", "ar": "إيفان"}
    units = unit(en="Alone"), unit(**texts)
    assert [(each.number, each.latin, each.arabic) for each in read(memory(*units, source="fr"))] == [
        (2, "Yvan", "إيفان")
    ]
    [found] = read(memory(*units, source="ar-EG"))
    assert (found.latin, found.direction) == ("Ivan", Direction.TO_LATIN)


def test_units_come_before_the_file_is_read_to_its_end():
    file = io.BytesIO(memory(*[unit(en="Ali", ar="علي")] * 5000).encode())
    next(read_tmx("old.tmx", file))
    assert file.tell() < len(file.getvalue()) / 2


@pytest.mark.parametrize("prologue", ['<!DOCTYPE tmx [<!ENTITY a "Ali">]>', '<!DOCTYPE tmx SYSTEM "tmx14.dtd">'])
def test_entities_are_refused(prologue):
    with pytest.raises(NaqharaError, match="entity"):
        read(memory(unit(en="&a;", ar="علي"), prologue=prologue))


@settings(derandomize=True, max_examples=60)
@given(st.integers(0, 150), st.binary(max_size=4))
def test_a_damaged_file_gets_a_message(length, junk):
    data = memory(unit(en="Ali", ar="علي")).encode()[:length] + junk
    with pytest.raises(NaqharaError, match=r"old\.tmx is (damaged|not a translation memory)"):
        list(read_tmx("old.tmx", io.BytesIO(data)))


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [("utf-16", "utf-8"), ("utf-8", "utf-16"), ("utf-8", "utf-16-be"), ("cp1256", "utf-8-sig")],
)
def test_the_bytes_overrule_a_false_declaration(declared, encoding):
    prologue = f'\r\n<?xml version="1.0" encoding="{declared}"?>'
    assert read(memory(unit(en="Ali", ar="علي"), prologue=prologue), encoding)[0].arabic == "علي"


def test_placeholders_and_words_control_codes_neither_join_names_nor_spoil_the_file():
    latin = 'Dear<ph x="1"/>Omar&#xB;Al&#x1E;Kha&#31;lil'
    units = read(memory(*[unit(en=latin, ar="عمر<ph>&lt;br/&gt;</ph>آل\x0bخليل")] * 9000))
    assert {(each.latin, each.arabic) for each in units} == {("Dear Omar Al-Khalil", "عمر آل خليل")}


@pytest.mark.parametrize("code", ["Arabic", "arz", "AR-01", "ar-Arab-EG"])
def test_arabic_is_known_under_any_code_and_only_by_its_letters(code):
    units = unit(en="Ali", **{code: "Ali"}), unit(en="Ali", arm="Ալի"), unit(en="Ali", **{code: "علي"})
    assert [each.number for each in read(memory(*units))] == [3]
