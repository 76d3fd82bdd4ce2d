import pytest

from naqhara.engine.errors import NaqharaError
from naqhara.engine.text.scripts import Script, script_of

PLAIN = [f"John {letter}{vowel}son" for letter in "BCDFGHJKLM" for vowel in "aeiou" * 9]


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["Ayşe Şahin"], "cp1254"),
        (["Gökhan Yıldız", "Ömer Öztürk", "Çağla Doğan"], "cp1254"),
        ([*PLAIN, "İBRAHİM AYDIN", *PLAIN], "cp1254"),
        (["Łukasz Wójcik", "Małgorzata Dąbrowska"], "cp1250"),
        (["Salih Kavrazlı"], "cp1254"),
        (["Noel Törnqvist"], "mac-roman"),
        (["Jiří Dvořák"], "cp1250"),
        (["Ivan Petrović"], "cp1250"),
        (["Jānis Bērziņš"], "cp1257"),
        (["José Núñez", "François Müller"], "mac-roman"),
        (["María García"], "mac-roman"),
        (["José Núñez", "François Müller"], "cp850"),
        (["Luis Hernández"], "cp850"),
        (["Jörg Müller"], "cp850"),
        (["طارق عودة", "هدى ناصر"], "iso8859-6"),
        (["طارق عودة", "هدى ناصر"], "cp720"),
    ],
)
def test_another_code_page_is_named_and_then_gives_the_clean_result(listed, names, encoding):
    data = "\n".join(names).encode(encoding)
    with pytest.raises(NaqharaError, match=f"another encoding: .* in {encoding}"):
        listed(data)
    assert listed(data, encoding=encoding).names() == names


def test_a_code_page_that_is_not_offered_is_not_spelt(listed):
    with pytest.raises(NaqharaError, match="another encoding"):
        listed("Иван Петров\nОльга Соколова".encode("cp1251"))


@pytest.mark.parametrize(
    ("name", "saved", "read"),
    [
        ("François Müller", "utf-8", "cp1252"),
        ("José", "utf-8", "latin-1"),
        ("Xoán Zzyzxéq", "utf-8", "cp1252"),
        ("ليلى", "utf-8", "cp1252"),
        ("طارق عودة", "utf-8", "cp1256"),
        ("Ayşe", "utf-8", "cp1252"),
        ("Nguyễn", "utf-8", "cp1252"),
        ("O’Neil", "utf-8", "cp1252"),
        ("François", "utf-8", "mac-roman"),
        ("Ayşe Şahin", "cp1254", "cp1252"),
        ("Łukasz", "cp1250", "cp1252"),
        ("طارق عودة", "cp1256", "cp1252"),
    ],
)
@pytest.mark.parametrize("workbook", [False, True])
def test_a_name_that_was_garbled_before_it_was_saved_is_named(listed, xlsx, name, saved, read, workbook):
    names = [*PLAIN, name.encode(saved).decode(read)]
    with pytest.raises(NaqharaError, match=f"Row 451 .* is “{name.split()[0]}” read in the wrong encoding"):
        listed(xlsx({"Staff": [[name] for name in names]}) if workbook else "\n".join(names))


def test_garbled_headings_are_put_down_to_their_encoding(listed):
    with pytest.raises(NaqharaError, match="wrong encoding"):
        listed("رقم,الاسم\n1,ليلى".encode().decode("cp1252"))


@pytest.mark.parametrize(
    "name",
    [
        *["Guðrún Þórsdóttir", "JOÃO CONCEIÇÃO", "Ala’a Sa’id", "Ana\xa0Ruiz\xa0", "Mª Ángeles", "Åsa Sjöström"],
        *["“Abu Ali” Hassan", "Anne–Marie Weiß", "ÉLOÏSE D’AÇÂ", "Søren Ægidius", "Miloš Žižek"],
        *["لقيط، حافظ", "حافظ، لقيط", "هل حافظ؟", "مُحَمَّد"],
    ],
)
def test_names_that_only_look_odd_are_read(listed, name):
    for encoding in ("utf-8", "cp1256" if script_of(name) == Script.ARABIC else "cp1252"):
        assert listed(f"Name\n{name}".encode(encoding)).names() == [name.strip()]


def test_a_czech_ending_is_not_taken_for_garbled_turkish(listed):
    assert listed("Jan Malý").names() == ["Jan Malý"]
