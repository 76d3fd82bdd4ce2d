import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from naqhara.engine.candidates import Direction
from naqhara.engine.text.parts import Kind, NameFlag, key_of, kind_of, part_of, spaced, split_name, words_of


def keys(name, direction=Direction.TO_ARABIC):
    return [part.key for part in split_name(name, direction).parts]


@pytest.mark.parametrize(
    "part",
    [
        *["Abdul Latif", "Abd al-Latif", "Abd-El-Aziz", "Abdur Rahman", "Abed Al Rahman", "Abu Abdul Rahman"],
        *["Nour El Din", "Salah ad-Din", "Nasir Uddin", "Alaa Uldeen", "Fadl Allah", "Habib Ullah", "Allah Ditta"],
        *["Al Mansoori", "El-Haddad", "Ash-Shami", "ur Rehman", "Abu Sami", "Um Kulthum", "Saiful Islam"],
        *["Fatima Zahra", "Zain Al Abideen", "Mc Donald", "D Souza"],
    ],
)
def test_a_compound_is_one_part_wherever_it_stands(part):
    assert [each.text for each in split_name(f"Omar {part} Nasser").parts] == ["Omar", part, "Nasser"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Ali Alan", ["ali", "alan"]),
        ("Ed Davis", ["ed", "davis"]),
        ("An Nguyen", ["an", "nguyen"]),
        ("Om Prakash", ["om", "prakash"]),
        ("Abdul Khan", ["abdul", "khan"]),
        ("Jean-Pierre", ["jean", "pierre"]),
        ("Salem bin Rashid", ["salem", "bin", "rashid"]),
        ("Nan Li", ["nan", "li"]),
        ("Ma Long", ["ma", "long"]),
        ("Ma Cristina Sta Ana", ["ma.", "cristina", "sta", "ana"]),
        ("Ravi s / o Mohan", ["ravi", "s/o", "mohan"]),
        ("Meena daughter of Mohan", ["meena", "d/o", "mohan"]),
        ("Ravi, S/O Mohan", ["ravi", "s/o", "mohan"]),
        ("MD RAFIQ", ["md", "rafiq"]),
        ("AKM Rahman", ["a.", "k.", "m.", "rahman"]),
        ("Peter Ng", ["peter", "ng"]),
    ],
)
def test_ordinary_names_split_without_a_flag(name, expected):
    assert (keys(name), split_name(name).flags) == (expected, ())


@pytest.mark.parametrize(
    "variants",
    [
        ["K.P. Nair", "K P Nair", "K. P. NAIR", "KP Nair", "k.p.nair"],
        ["O'Neil", "O’Neil", "O`NEIL", "O Neil"],
        ["José Núñez", unicodedata.normalize("NFD", "José Núñez"), "JOSÉ  NÚÑEZ"],
        ["Abdullah", "ABDULLAH", " abdullah\u200f"],
        ["Al Mansoori", "Al-Mansoori", "al–mansoori"],
        ["Weiß", "WEISS"],
    ],
)
def test_ways_to_type_one_name_share_their_keys(variants):
    assert len({tuple(keys(name)) for name in variants}) == 1


@pytest.mark.parametrize(
    ("name", "expected", "flag"),
    [
        ("John Carter, MD", ["john", "carter"], NameFlag.DEGREE),
        ("John Carter PhD", ["john", "carter"], NameFlag.DEGREE),
        ("Dr. Huda Nasser", ["dr", "huda", "nasser"], NameFlag.TITLE),
        ("H.E. Huda Nasser", ["h.e.", "huda", "nasser"], NameFlag.TITLE),
        ("Sh. Huda Nasser", ["sh.", "huda", "nasser"], NameFlag.TITLE),
        ("Rafiq S/O Late Salem", ["rafiq", "s/o", "late", "salem"], NameFlag.TITLE),
        ("Null", ["null"], NameFlag.DOUBTFUL_WORD),
        ("FNU Kamala", ["kamala"], NameFlag.PLACEHOLDER),
        ("Kamala Unknown", ["kamala"], NameFlag.PLACEHOLDER),
        ("Salem salem.ali@example.com", ["salem"], NameFlag.EXTRA_TEXT),
        ("salem.ali@example.com", [], NameFlag.NOT_A_NAME),
        ("NASSER<<HUDA<<<<<<", ["huda", "nasser"], NameFlag.PASSPORT_ORDER),
        ("P<AREAL<MANSOORI<<HUDA<ALI<<<", ["huda", "ali", "al mansoori"], NameFlag.PASSPORT_ORDER),
        ("Nasser, Huda", ["huda", "nasser"], NameFlag.SURNAME_FIRST),
        ("Rafiq, Md", ["md", "rafiq"], NameFlag.SURNAME_FIRST),
        ("Salem (HR-2)", ["salem"], NameFlag.EXTRA_TEXT),
        *[
            (f"Ali{markup}Hassan", ["ali", "hassan"], NameFlag.EXTRA_TEXT)
            for markup in ("&nbsp;", "&NBSP;", "&nbsp", "&amp;nbsp;", "&#160;", "<br/>", "<BR>", "<br />", "_x000D_ ")
        ],
        ("JOS&EACUTE; O&#x27;Brien", ["josé", "o'brien"], NameFlag.EXTRA_TEXT),
        ('<span class="name">Ali</span> &lt;b&gt;Omar', ["ali", "omar"], NameFlag.EXTRA_TEXT),
        ("Ali&Huda;", ["ali", "huda"], NameFlag.EXTRA_TEXT),
        ("Ali #VALUE!", ["ali"], NameFlag.EXTRA_TEXT),
        ("#REF!", [], NameFlag.NOT_A_NAME),
        ("&nbsp;", [], NameFlag.NOT_A_NAME),
        ("أحمد علي", ["أحمد علي"], NameFlag.TARGET_SCRIPT),
        ("Иван", ["иван"], NameFlag.UNSUPPORTED_SCRIPT),
        ("M0hammed", ["m0hammed"], NameFlag.NOT_A_NAME),
        ("12345", [], NameFlag.NOT_A_NAME),
        ("  ", [], NameFlag.BLANK),
        ("a" * 65, ["a" * 65], NameFlag.TOO_LONG),
    ],
)
def test_what_deserves_a_look_is_flagged(name, expected, flag):
    assert (keys(name), split_name(name).flags) == (expected, (flag,))


def test_a_suffix_follows_a_surname_that_was_written_first():
    assert keys("Santos, Juan Jr. Cruz") == keys("Santos, Juan Cruz, Jr.") == ["juan", "cruz", "santos", "jr"]


def test_arabic_compounds_are_one_part_fused_or_not():
    expected = ["عبد الله", "بن", "نور الدين", "آل سعود"]
    assert keys("عبدالله بن نورالدين آل سعود", Direction.TO_LATIN) == expected
    assert keys(" ".join(expected), Direction.TO_LATIN) == expected


@pytest.mark.parametrize(
    ("fused", "apart"),
    [("عبدالله", "عبد الله"), ("عبدالرحمن", "عبد الرحمن"), ("أبوبكر", "أبو بكر"), ("جيرالدين", "جيرالدين")],
)
def test_only_real_compounds_get_a_space_and_only_one(fused, apart):
    assert spaced(fused) == spaced(apart) == apart


def test_a_reviewer_can_split_a_part_into_its_words():
    assert words_of("Abd al-Latif") == ["Abd", "al", "Latif"]
    assert part_of("Dela Cruz") == ("Dela Cruz", "dela cruz", Kind.NAME)


_PIECES = ["Abd", "al", "El", "Din", "Abu", "Mc", "K", "Ma", "Fatima", "Zahra", "S/O", "MD", "عبد", "é", "ß", "İ"]
_PIECES += [
    "Al ",
    "Om ",
    "Lt. ",
    "Major ",
    " aka ",
    " née ",
    "3rd",
    " & ",
    "NULL",
    "MS ",
    "MXHMD",
    "P<",
    "<<",
    "ئا",
    "ە",
]
_PIECES += ["اللواء ", "ابو", "محمد", " و ", "ڪ", "ŋ", "Mba", '"', " @ ", "H/O", "علي", " Ali "]


@given(
    st.lists(st.sampled_from([*_PIECES, *" .,-'<(/)1?"]) | st.characters(), max_size=12).map("".join),
    st.sampled_from(Direction),
)
def test_any_text_splits_into_parts_whose_key_tells_their_kind(text, direction):
    split = split_name(text, direction)
    assert split.parts or split.flags
    assert all(part.key and kind_of(part.key, direction) is part.kind for part in split.parts)
    assert key_of(key_of(text)) == key_of(text)


@pytest.mark.parametrize("name", ["Huda Nasser", "Dr. Huda Nasser", "Md. Rafiq", "Ravi S/O Mohan", "أحمد علي"])
def test_a_name_that_keeps_each_word_in_its_place_needs_no_look(name):
    assert not split_name(name).needs_a_look


@pytest.mark.parametrize("name", ["Nasser, Huda", "FNU Kamala", "John Carter, MD", "Omar خان", "Иван", "Ali (HR)", ""])
def test_a_name_that_was_changed_or_cannot_be_read_needs_a_look(name):
    assert split_name(name).needs_a_look
