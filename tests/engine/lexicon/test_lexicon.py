import re

import pytest

from naqhara.engine.errors import NaqharaError
from naqhara.engine.lab.corpora.pairs import Pair
from naqhara.engine.lab.fitting.lexicon import pack
from naqhara.engine.lexicon.everyday import EverydayNames
from naqhara.engine.lexicon.lexicon import Lexicon, shipped_lexicon
from naqhara.engine.lexicon.sound_key import sound_key
from naqhara.engine.text.keys import search_key

PAIRS = [
    Pair("hamid", "حميد", 2, "romanizer", "DZ"),
    Pair("hamid", "حامد", 3, "romanizer", "SD"),
    Pair("hamid", "حامد", 1, "rigour"),
    Pair("hameed", "حميد", 5, "romanizer", "PK"),
    Pair("al ahmad", "الأحمد", 1, "romanizer", "SY"),
]
ILL_FORMED = re.compile(r"[^ء-غف-ي ]|[ةى]\w|\b[ةىءئؤ]|^ | $|  ")


def test_a_lexicon_answers_in_both_directions():
    lexicon = Lexicon(pack(PAIRS, {"hamid": 8}))
    assert list(lexicon.arabic("hamid").items()) == [("حامد", 4), ("حميد", 2)]
    assert list(lexicon.latin("حميد").items()) == [("hameed", 5), ("hamid", 2)]
    assert lexicon.arabic("alahmad") == {"الأحمد": 1}
    assert lexicon.latin("الاحمد") == {"al ahmad": 1}
    assert (lexicon.arabic("omar"), lexicon.latin_names) == ({}, {"hamid": 8})


def test_a_common_name_is_rid_of_other_names():
    counts = {"أحمد": 200, "محمد": 5, "حميد": 1, "أحميد": 5}
    lexicon = Lexicon(pack([Pair("ahmed", arabic, count, "romanizer", "EG") for arabic, count in counts.items()], {}))
    assert list(lexicon.arabic("ahmed")) == ["أحمد", "أحميد"]


def test_a_final_h_counts_only_after_a_consonant():
    assert sound_key("Fatimah") == sound_key("Fatima")
    assert sound_key("Gargash") != sound_key("Gerges")


def test_the_same_pairs_give_the_same_file():
    assert pack(PAIRS, {}) == pack(PAIRS[::-1], {})


def test_a_damaged_lexicon_gets_a_message():
    with pytest.raises(NaqharaError, match="damaged"):
        Lexicon(pack(PAIRS, {})[:-40]).arabic("hamid")


def test_romanizations_of_one_name_share_a_sound_key():
    assert sound_key("al mansoori") == sound_key("Elmansoury") != sound_key("al masri")


def test_every_shipped_spelling_is_well_formed():
    lexicon = shipped_lexicon()
    listed = [spelling for _, spellings in lexicon.everyday.pairs for spelling in spellings]
    assert [text for text in [*lexicon.arabic_names, *listed] if ILL_FORMED.search(text)] == []


def test_no_everyday_name_is_listed_twice():
    keys = [search_key(name) for name, _ in shipped_lexicon().everyday.pairs]
    assert len(keys) == len(set(keys))


def test_the_everyday_list_can_be_edited_and_a_slip_names_its_line():
    assert EverydayNames("# Note\n\nSunil, Suneel\tسونيل\tسنيل\t\r\n").spellings("suneel") == ["سونيل", "سنيل"]
    with pytest.raises(NaqharaError, match="Line 2"):
        EverydayNames("Sunil\tسونيل\nAnil أنيل")
