import json

import pytest

from naqhara.engine.candidates import Source
from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.proposals.causes import accounts
from naqhara.engine.proposals.compounds import composed, is_made_up
from naqhara.engine.proposals.proposer import Ask

INTO_ARABIC = [
    ("Karaca", "TR", "كاراجا"),
    ("Ceren", "TR", "جيرين"),
    ("Yıldız", "TR", "يلدز"),
    ("Zhao", "CN", "تشاو"),
    ("Zhiqiang", "CN", "تشي تشيانغ"),
    ("Cao", "CN", "تساو"),
    ("Tuan Pham", "VN", "توان فام"),
    ("Guillermo", "ES", "غييرمو"),
    ("Quijano", "ES", "كيخانو"),
    ("Jorge", "PT", "جورجي"),
    ("Jorge", "ES", "خورخي"),
    ("Uwe", "DE", "أوفه"),
    ("Schwarz", "DE", "شفارتس"),
    ("Mohammed", "DE", "محمد"),
    ("Chiellini", "IT", "كيليني"),
    ("Thibault Deschamps", "FR", "تيبو ديشان"),
    ("Szczepanski", "PL", "شتشيبانسكي"),
    ("Ivanova", "RU", "إيفانوفا"),
    ("Kuznetsova", "RU", "كوزنتسوفا|كوزنيتسوفا"),
    ("Njoroge", "KE", "نجوروغي"),
    ("Eze", "NG", "إيزي"),
    ("Wambui", "KE", "وامبوي"),
    ("Benelli", "IT", "بينيلي"),
    ("Cabdiraxmaan", "SO", "عبد الرحمن"),
    ("Awadelkarim", "SD", "عوض الكريم"),
    ("Gismalla", "SD", "قسم الله"),
    ("Fadlelmula", "SD", "فضل المولى"),
    ("Moniruzzaman", "BD", "منير الزمان"),
    ("Shahidul Haque", "BD", "شهيد الحق"),
    ("Mazumder", "BD", "مازومدر|مازومدار|ماجومدار"),
    ("Ghiassouddine", "MA", "غياث الدين"),
    ("Maelainine", "MA", "ماء العينين"),
    ("Aithaddou", "MA", "آيت حدو"),
    ("Rhalmi", "MA", "الغلمي"),
    ("Ferchichi", "TN", "الفرشيشي"),
    ("Vadel", "MR", "فاضل"),
    ("Menna Tallah", "EG", "منة الله"),
    ("Abdul Rauf", "", "عبد الرؤوف"),
]
INTO_LATIN = [
    ("نبيل بن عمار", "TN", "Nabil Ben Ammar"),
    ("الظاهري", "AE", "Al Dhaheri"),
    ("سلطان", "SA", "Sultan"),
    ("عبده", "EG", "Abdo"),
    ("الشرقاوي", "EG", "El Sharkawy"),
    ("الشرقاوي", "MA", "Cherkaoui"),
]


def first(proposer, name, country="", **options):
    return proposer.names([name], countries=[country], **options)[0][0].text


@pytest.mark.parametrize(("name", "country", "right"), INTO_ARABIC)
def test_a_name_is_read_in_its_bearers_language(to_arabic, name, country, right):
    assert first(to_arabic, name, country) in right.split("|")


@pytest.mark.parametrize(("name", "country", "right"), INTO_LATIN)
def test_latin_follows_the_bearers_country(to_latin, name, country, right):
    assert first(to_latin, name, country) == right


@pytest.mark.parametrize(("language", "start"), [("turkish", "ج"), ("polish", "تس"), ("english", "س")])
def test_the_network_reads_a_name_that_no_table_has_by_its_language(to_arabic, language, start):
    ((best, *_),) = to_arabic.parts([Ask("cemberik", languages=(language,))])
    assert (best.text.startswith(start), best.source) == (True, Source.MODEL)


def test_a_chosen_language_outweighs_the_country_and_the_everyday_list(to_arabic):
    assert first(to_arabic, "Michael", "GB") == "مايكل"
    assert first(to_arabic, "Michael", "GB", language="de") == first(to_arabic, "Michael", "DE") != "مايكل"


def test_neighbours_tell_the_language_without_a_country(to_arabic):
    assert first(to_arabic, "Can Öztürk").startswith("جان ")
    assert first(to_arabic, "Jorge Gonçalves").startswith("جورجي ")


def test_no_womans_surname_is_attested_as_the_mans():
    cut = [pair for pair in shipped_lexicon() if pair[0].endswith(("ova", "eva", "ová")) and pair[1].endswith("ف")]
    assert cut == []


def test_a_fused_compound_is_taken_apart_into_known_words():
    assert "بشير الزمان" in dict(composed(shipped_lexicon(), "bashiruzzaman"))
    assert "سعد الكريم" in dict(composed(shipped_lexicon(), "saadelkarim"))


def test_no_compound_is_made_of_a_name_that_is_not_arabic(to_arabic):
    names = ["Benedetti", "Alberini", "Abruzzi", "Cristalla", "Bernardine"]
    found = to_arabic.names(names, countries=["IT"] * len(names))
    assert [each.text for candidates in found for each in candidates if " " in each.text] == []


def test_no_candidate_makes_up_a_compound_with_allah(to_arabic):
    assert all(is_made_up(shipped_lexicon(), text) for text in ("جسم الله", "جسمالله", "جسم االله", "جسم اللح"))
    assert not any(is_made_up(shipped_lexicon(), text) for text in ("عبد الإله", "الله دتا", "عبد اللطيف"))
    assert not is_made_up(shipped_lexicon(), "أبو عبدالله")
    names = ["Gismalla", "Kalbullah", "Zebralla", "Rahmatullah", "Tofullah"]
    found = to_arabic.names(names, countries=["SD"] * len(names))
    assert [each.text for candidates in found for each in candidates if is_made_up(shipped_lexicon(), each.text)] == []
    assert min(map(len, found)) == 5


def test_a_name_that_only_has_a_compounds_consonants_is_not_taken_for_it(to_arabic):
    names = {"Sahadat": "BD", "Samaila": "NG", "Nausher": "PK", "Fatehali": "IN", "Samadani": "BD", "Sabatina": "PK"}
    found = to_arabic.names(list(names), countries=list(names.values()))
    assert [each.text for candidates in found for each in candidates if each.text.endswith(("الله", "الدين"))] == []


def test_allah_alone_is_offered_only_for_that_word(to_arabic):
    found = to_arabic.names(["Ola", "Olla", "Ullah"], countries=["NO", "", "PK"])
    assert ["الله" in [each.text for each in candidates] for candidates in found] == [False, False, True]


def test_the_commands_report_the_language_and_take_another(cli, tmp_path):
    (tmp_path / "list.csv").write_text("Name,Nationality\nDr. Can Karaca,Türkiye\n", encoding="utf-8")
    found, chosen = (
        json.loads(cli("transliterate", tmp_path / "list.csv", "--format", "jsonl", *options).out)
        for options in ((), ("--language", "en"))
    )
    assert (found["languages"], chosen["languages"]) == ([None, "turkish", "turkish"], [None, "english", "english"])
    assert found["candidates"][0]["text"] != chosen["candidates"][0]["text"]
    assert "Read as Turkish" in cli("explain", "Cemberik", "--country", "TR").out
    (part,) = json.loads(cli("explain", "Can", "--language", "Turkish", "--format", "json").out)["parts"]
    assert (part["language"], part["heard"][0]) == ("turkish", "JH")
    assert "There is no language" in cli("explain", "Can", "--language", "Elvish").err


def test_the_cause_never_gives_a_language_a_sound_that_it_lacks(to_arabic):
    asks = [Ask(key, "IT") for key in ("bianchetti", "marchesini", "franchetti", "archetti") for _ in range(2)]
    spelled = [each.text for found in to_arabic.parts(asks[::2], 2) for each in found]
    causes = [str(account.cause(Source.MODEL)) for account in accounts(to_arabic, asks, spelled)]
    assert any("ch" in cause for cause in causes)
    assert [cause for cause in causes if "Italian: ch is" in cause and "Italian: ch is /k/" not in cause] == []


@pytest.mark.parametrize(
    ("hasty", "careful"),
    [("الياس", "إلياس"), ("الهام", "إلهام"), ("فاطمه", "فاطمة"), ("مصطفي", "مصطفى"), ("على", "علي")],
)
@pytest.mark.parametrize("country", ["EG", "AE"])
def test_a_name_typed_in_haste_is_spelled_as_the_careful_one(to_latin, hasty, careful, country):
    assert first(to_latin, hasty, country) == first(to_latin, careful, country)


def test_a_final_letter_that_makes_another_name_stays():
    names = ["عبده", "طه", "هدى", "علي", "أمل", "آمال"]
    assert list(map(shipped_lexicon().in_full, names)) == names
