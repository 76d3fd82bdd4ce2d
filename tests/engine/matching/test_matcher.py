import pytest
from hypothesis import given
from hypothesis import strategies as st

from naqhara.engine.errors import NaqharaError
from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.matching.matcher import Matcher
from naqhara.engine.matching.methods import MODEL, THRESHOLDS

LISTED = [
    "محمد سالم المنصوري",
    "أحمد سالم المنصوري",
    "عبد الرحمن خالد الشامي",
    "فاطمة نور الدين",
    "حسن علي",
    "حسين علي",
    "Youssef Cherif",
    "محمد سالم المنصوري",
    "",
]


@pytest.fixture(scope="module")
def matcher():
    return Matcher(LISTED, device="cpu")


@pytest.mark.parametrize(
    ("query", "place"),
    [
        ("Mohamed Salem Al Mansoori", 0),
        ("Mansouri, Muhammad Salim", 0),
        ("Dr. Ahmad Almansoori", 1),
        ("Abdulrahman Khaled Ash-Shami", 2),
        ("Abdel Rahman K. Shami", 2),
        ("Fatima Noureddine", 3),
        ("فاطمه نورالدين", 3),
        ("عَبْدالرحمن بن خالد الشامى", 2),
        ("Hussein Ali", 5),
        ("يوسف شريف", 6),
        ("Yusuf Sharif", 6),
    ],
)
def test_the_same_person_is_the_only_match(matcher, query, place):
    (found,) = matcher.match([query])
    assert [match.text for match in found if match.score >= THRESHOLDS[MODEL]] == [LISTED[place]]


@pytest.mark.parametrize("query", ["Khalid Salem Al Mansoori", "John Smith", "Ali", "M. S.", "", "12345", "王伟"])
def test_a_brother_or_a_stranger_is_no_match(matcher, query):
    assert all(match.score < THRESHOLDS[MODEL] for match in matcher.match([query])[0])


@pytest.mark.parametrize(
    ("query", "listed", "same"),
    [
        ("Major General Tarek Odeh", "اللواء طارق عودة", True),
        ("Lt. Col. Tarek Odeh", "العميد الركن طارق عودة", True),
        ("Tarek ODEH a.k.a. Abu Sami", "طارق عودة الملقب بأبي سامي", True),
        ("Sami Haddad a.k.a. Tarek Odeh", "طارق عودة", True),
        ("Sami Haddad (also known as Samir Nassar; Tarek Odeh)", "طارق عودة", True),
        ("Tarek Odeh", "سامي حداد المعروف باسم طارق عودة", True),
        ("Huda Nasser née Haddad", "هدى حداد", True),
        ("Sami Haddad a.k.a. Tarek Odeh", "سامي عودة", False),
        ("Sami Haddad (Tarek Odeh's driver)", "طارق عودة", False),
        ("Tarek Odeh طارق عودة", "طارق عودة", True),
        ("Med Ali Sassi", "محمد علي ساسي", True),
        ("My Nabil", "مولاي نبيل", True),
        ("Khalid Shami", "الشيخ خالد الشامي", True),
        ("PPJORNASSER<<HUDA", "هدى ناصر", True),
        ("Abdulaziz Kamal", "عبدالعزيزكمال", True),
        ("Tarek Karim", "طارق ڪريم", True),
        ("Amr Hassan Abu Ghazaleh", "عمرو حسن أبو غزالة", True),
        ("Amr Hassan Abu Ghazaleh", "عمر حسن أبو غزالة", False),
        ("Major General Ali", "اللواء عمر", False),
        ("غير معروف", "غير معروف", False),
    ],
)
def test_only_the_name_itself_is_compared(query, listed, same):
    (found,) = Matcher([listed], device="cpu").match([query])
    assert any(match.score >= THRESHOLDS[MODEL] for match in found) is same


@pytest.mark.parametrize("listed", [0, 1], ids=["Latin", "Arabic"])
@pytest.mark.parametrize("asked", [0, 1], ids=["Latin", "Arabic"])
def test_no_relative_matches(asked, listed):
    person = ("Khalid Salem Rashid Al Kaabi", "خالد سالم راشد الكعبي")
    relatives = [
        ("Majid Salem Rashid Al Kaabi", "ماجد سالم راشد الكعبي"),
        ("Salem Rashid Obaid Al Kaabi", "سالم راشد عبيد الكعبي"),
        ("Noura Khalid Salem Al Kaabi", "نورة خالد سالم الكعبي"),
        ("Hamdan Khalid Salem Rashid Al Kaabi", "حمدان خالد سالم راشد الكعبي"),
        ("Khalid Obaid Rashid Al Kaabi", "خالد عبيد راشد الكعبي"),
    ]
    (found,) = Matcher([each[listed] for each in relatives], device="cpu").match([person[asked]])
    assert 0 < found[0].score < THRESHOLDS[MODEL]


def score(query, listed, name):
    return next(match.score for match in Matcher(listed, device="cpu").match([query])[0] if match.text == name)


def test_a_short_form_yields_to_the_whole_name():
    short, whole = "خالد الكعبي", "خالد سالم الكعبي"
    assert score("Khalid Salem Kaabi", [short], short) >= THRESHOLDS[MODEL]
    assert score("Khalid Salem Kaabi", [short, whole], short) < THRESHOLDS[MODEL]


def test_rare_parts_say_more_than_common_ones():
    listed = ["محمد أحمد", "غسان الطرابيشي"]
    assert score("Ghassan Ali Tarabishi", listed, listed[1]) > score("Mohamed Ali Ahmed", listed, listed[0])


def test_a_name_that_is_listed_in_two_spellings_matches_both():
    (found,) = Matcher(["Mohamed Salem Kaabi", "Muhammad Salim Al Kaabi"], device="cpu").match(["محمد سالم الكعبي"])
    assert [match.score >= THRESHOLDS[MODEL] for match in found] == [True, True]


def test_a_list_compared_with_itself_has_its_duplicates_in_second_place():
    names = ["Ghassan Ali Tarabishi", "Ghassan Tarabichi", "Huda Nasser", "هدى ناصر", "Sami Nasser"]
    results = Matcher(names, device="cpu").match(names, top=2)
    passing = [[match.places[0] for match in found if match.score >= THRESHOLDS[MODEL]] for found in results]
    assert passing == [[0, 1], [1, 0], [2, 3], [3, 2], [4]]


def test_a_match_has_all_its_rows_and_aligned_letters(matcher):
    match = matcher.match(["Salem Al Mansoori"], top=2)[0]
    (match,) = [each for each in match if each.places == (0, 7)]
    assert match.letters()[0] == [("s", "س"), ("a", "ا"), ("le", "ل"), ("m", "م")]
    assert match.letters()[-1] == [("", "محمد")]


@given(st.lists(st.text("abdelmhi .,-'المحدبعيةَ1", max_size=24), max_size=3))
def test_any_text_can_be_looked_up(matcher, queries):
    results = matcher.match(queries, top=2)
    assert len(results) == len(queries)
    for matches in results:
        assert [match.score for match in matches] == sorted((match.score for match in matches), reverse=True)[:2]
        assert all(0 < match.score <= 1 and match.letters() for match in matches)


@pytest.mark.parametrize("method", THRESHOLDS)
def test_every_method_finds_a_name_in_either_script(method):
    across, same = Matcher(LISTED, method, "cpu").match(["Fatima Nur al-Din", "Youssef Cherif"])
    assert (across[0].text, same[0].text, same[0].score) == (LISTED[3], LISTED[6], pytest.approx(1))


def test_the_index_keeps_every_name_of_a_long_list_within_reach():
    words = list(shipped_lexicon().arabic_names)[:3000]
    names = [f"محمد {word}" for word in words]
    results = Matcher(names, "levenshtein").match(names[::30], top=1)
    assert [matches[0].text for matches in results] == names[::30]


def test_an_empty_list_and_an_unknown_method():
    assert Matcher([], "jaro").match(["Ali"]) == [[]]
    with pytest.raises(NaqharaError, match="no method"):
        Matcher(LISTED, "guess")
