import shutil
import sqlite3
from contextlib import closing

import pytest

from naqhara.engine.errors import NaqharaError
from naqhara.engine.lab.corpora.pairs import lexicon_pairs, name_pairs, part_pairs
from naqhara.engine.lab.corpora.readers import read_pairs
from naqhara.engine.lab.corpora.unseen import Excluded
from naqhara.engine.text.arabic.restoration import Restorer
from naqhara.engine.text.correspondences import UNLIKE, misfits


def test_pairs_come_from_every_corpus_without_translations_cognates_or_test_names(corpora):
    pairs = {(pair.latin, pair.arabic) for pair in name_pairs(corpora, Excluded.read(corpora / "bench"))}
    assert pairs >= {("gary", "غاري"), ("carter", "كارتر"), ("salwa", "سلوى"), ("mansur", "منصور"), ("ayoub", "أيوب")}
    assert pairs >= {("fatima", "فاطمة"), ("abdul latif", "عبد اللطيف"), ("al ansari", "الأنصاري")}
    assert {latin for latin, _ in pairs}.isdisjoint({"smith", "consolation", "kitab", "giobbe", "peter", "whitcombe"})


def test_an_alias_counts_once_and_urdu_words_are_written_as_in_arabic(corpora, tmp_path):
    folder = shutil.copytree(corpora, tmp_path / "corpora")
    units = [("لطفيه", "Latifa", "MA"), ("لطفيه", "Latifa", "TN"), ("رحمان", "Rehman", "PK")]
    with closing(sqlite3.connect(folder / "romanizer" / "names.sqlite3")) as database, database:
        database.executemany("insert into units values (?, ?, '', ?, 19, 'wikidata')", units)
    pairs = [pair[:3] for pair in lexicon_pairs(folder, Excluded(), lambda _: False) if pair.latin[0] in "lr"]
    assert pairs == [("latifa", "لطفية", 1), ("rehman", "رحمن", 1)]


@pytest.mark.parametrize(
    ("latin", "full"),
    [
        *[("ahmed", "أحمد"), ("ibrahim", "إبراهيم"), ("osama", "أسامة"), ("amna", "آمنة"), ("eman", "إيمان")],
        *[("ibtisam", "ابتسام"), ("al idrissi", "الإدريسي"), ("ilyas", "إلياس"), ("abi nader", "أبي نادر")],
        *[("mustafa", "مصطفى"), ("ali", "علي"), ("hamza", "حمزة"), ("taha", "طه"), ("abdullah", "عبد الله")],
    ],
)
def test_folded_arabic_is_restored(latin, full):
    folded = full.translate(str.maketrans("أإآةى", "اااهي"))
    assert Restorer([]).restore(latin, folded, folded=True, arab=True) == full


def test_likeness_tells_a_spelling_from_a_translation():
    assert [misfits("cherif", "شريف"), misfits("ash shami", "الشامي"), misfits("smith", "الحداد")] == [0, 0, UNLIKE]


def test_parts_are_paired_across_a_missing_or_moved_one():
    assert part_pairs("Haddad Omar Abdellatif", "عبد اللطيف حداد") == [("haddad", "حداد"), ("abdellatif", "عبد اللطيف")]


@pytest.mark.parametrize(("content", "message"), [(b"ali\n", "Line 1"), (b"\xff\xfe\x00", "UTF-8"), (None, "missing")])
def test_a_bad_file_gets_a_message(tmp_path, content, message):
    if content:
        (tmp_path / "pairs").write_bytes(content)
    with pytest.raises(NaqharaError, match=message):
        read_pairs(tmp_path / "pairs")
