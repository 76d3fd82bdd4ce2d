import pickle
import sqlite3
from contextlib import closing
from itertools import cycle, product
from zipfile import ZipFile

import pytest

GIVEN = {"Ahmed": "احمد", "Fatima": "فاطمه", "Mustafa": "مصطفي", "Abdul Latif": "عبد اللطيف", "Salem": "سالم"}
FAMILY = {"Al Ansari": "الانصاري", "Haddad": "حداد", "Nasser": "ناصر", "Taha": "طه", "Sharif": "شريف"}
POPULAR = "Country,Localized Name,Romanized Name"
SCRIPTS = ("arabic", "chinese", "hebrew", "katakana", "russian")
SYLLABLES = {"ba": "با", "do": "دو", "ki": "كي", "lo": "لو", "mi": "مي", "ra": "را"}


@pytest.fixture(scope="session")
def corpora(tmp_path_factory):
    """Made-up files in the format of each corpus, with a folder `bench` of test names among them."""
    folder = tmp_path_factory.mktemp("corpora")
    made_up = [("".join(word), "".join(map(SYLLABLES.get, word)), 1) for word in product(SYLLABLES, repeat=3)]
    rows = [*made_up, ("gary", "غاري", 9), ("whitcombe", "ويتكومب", 1), ("smith", "الحداد", 1)]
    files = {
        **{f"wikidata-2018/wd_{script}_{split}": "" for script in SCRIPTS for split in (64, 16, 20)},
        "wikidata-2018/wd_arabic_64": "".join(f"{latin}\t{' '.join(arabic)}\t{n}\n" for latin, arabic, n in rows),
        **{f"wikipedia-2016/ar2en-{split}.txt": "كارتر\tcarter\n" for split in ("train", "eval", "test")},
        "camel-morph/MSA-Noun-Prop-LEX.csv": "LEMMA,GLOSS\nsalowaY,Salwa;consolation\n",
        "camel-alalc/size1.0.tsv": "منصور\tManṣūr\t7\nكتاب\tkitāb\t9\n",
        "rigour/person_names.txt": "ayoub, giobbe, أيوب => Q1\nwhitcombe, ويتكومب => Q2\npeter, پیتر => Q3\n",
        "openfootball/europe/turkey/tr.players.txt": "=  Turkey\n\nCan Karaca,   G,  1.91 m\nAli Yıldız,  M\n",
        "popular-names/common-forenames-by-country.csv": f"{POPULAR},Gender\nIT,Andrea,Andrea,M\n",
        "popular-names/common-surnames-by-country.csv": f"{POPULAR}\nRU,Иванов,Ivanov\n",
        "bench/unseen-latin.tsv": "whitcombe\tويتكومب\n",
        "bench/unseen-by-country.tsv": "whitcombe\tويتكومب\tFR\n",
        "bench/unseen-arabic.tsv": "ويتكومب\twhitcombe\n",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    for name in ("name2nat", "faker"):
        (folder / name).mkdir()
    biographies = {"Gary Whitcombe": ["English"], "Bakilo Domira": ["Italian"], "Uwe Schwarz": ["German"]}
    (folder / "name2nat" / "name2nats.pkl").write_bytes(pickle.dumps(biographies))
    with ZipFile(folder / "faker" / "faker.whl", "w") as wheel:
        provider = "class Provider:\n    first_names_female = ('Andrea',)\n    prefixes = ('Frau',)\n"
        wheel.writestr("faker/providers/person/de_DE/__init__.py", provider)
    people = [
        (f"{GIVEN[first]} {GIVEN[father]} {FAMILY[last]}", f"{first} {father} {last}", "en", country, 1, "wikidata")
        for (first, father, last), country in zip(product(GIVEN, GIVEN, FAMILY), cycle(("AE", "JO")))
    ]
    (folder / "romanizer").mkdir()
    with closing(sqlite3.connect(folder / "romanizer" / "names.sqlite3")) as database, database:
        for table in ("full_names", "units"):
            database.execute(f"create table {table} (arabic_key, latin, latin_lang, country, count, source)")
        database.executemany("insert into full_names values (?, ?, ?, ?, ?, ?)", people)
    return folder
