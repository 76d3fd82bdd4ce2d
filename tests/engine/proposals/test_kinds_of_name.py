import pytest

from naqhara.engine.lab.corpora.trial_lists import everyday_names
from naqhara.engine.lab.harness.name_trials import trial
from naqhara.engine.lexicon.lexicon import shipped_lexicon

FIRST_CANDIDATES = {
    "Abdul Latif": "عبد اللطيف",
    "Abdellatif": "عبد اللطيف",
    "Abd al-Latif": "عبد اللطيف",
    "ABDULLAH": "عبد الله",
    "Nour El Din": "نور الدين",
    "Noureddine": "نور الدين",
    "Fadlallah": "فضل الله",
    "Fadl Allah": "فضل الله",
    "Nada Laila": "ندى ليلى",
    "Al Mansoori": "المنصوري",
    "Almansouri": "المنصوري",
    "El-Haddad": "الحداد",
    "Ash-Shami": "الشامي",
    "Ali Alan": "علي ألان|علي آلان",
    "Salem bin Rashid": "سالم بن راشد|سالم بن رشيد",
    "Mariam bint Khalid": "مريم بنت خالد",
    "Abu Sami": "أبو سامي",
    "Md. Rafiq": "محمد رفيق",
    "Mohd Rafiq": "محمد رفيق",
    "John Carter, MD": "جون كارتر",
    "Dr. Huda Nasser": "د. هدى ناصر|هدى ناصر",
    "Ravi S/O Mohan": "رافي بن موهان",
    "Meena D/O Mohan": "مينا بنت موهان",
    "FNU Kamala": "كامالا|كمالا",
    "K.P. Nair": "كي بي ناير|كيه بي ناير",
    "K P Nair": "كي بي ناير|كيه بي ناير",
    "NASSER<<HUDA<<<<<<": "هدى ناصر",
    "Nasser, Huda": "هدى ناصر|ناصر، هدى",
    "O'Neil": "أونيل",
    "O’Neil": "أونيل",
    "McDonald": "ماكدونالد",
    "Jean-Pierre": "جان بيير",
    "Dela Cruz": "ديلا كروز|دي لا كروز",
    "José Núñez": "خوسيه نونيز|خوسيه نونيث|خوسيه نونييز",
    "Weiß": "فايس|وايس|ويس",
    "Ḥusayn": "حسين",
    "Nan Li": "نان لي",
    "Null": "نول|نل",
    "أحمد علي": "أحمد علي",
    "Иван": "",
    "12345": "",
    "Abdurrahman": "عبد الرحمن",
    "Abd El Moneim": "عبد المنعم",
    "Salah Al Din": "صلاح الدين",
    "Sharafudheen": "شرف الدين",
    "Rahmat Ullah": "رحمة الله|رحمت الله",
    "Az-Zahrani": "الزهراني",
    "Elena Alan": "إيلينا ألان|إلينا ألان",
    "Fatima Zahra": "فاطمة الزهراء",
    "Um Kulthum": "أم كلثوم",
    "Aisha W/O Omar": "عائشة زوجة عمر",
    "Ma Cristina": "ماريا كريستينا",
    "Geraldine": "جيرالدين",
    "Muḥammad": "محمد",
    "Zain Al Abideen": "زين العابدين",
    "Zainul Abideen": "زين العابدين",
    "Aal Saud": "آل سعود",
    "Zia Ur Rehman": "ضياء الرحمن",
    "Latifa": "لطيفة",
    "Gerges": "جرجس|جرجيس",
}


@pytest.fixture(scope="module")
def spelled(to_arabic):
    return dict(zip(FIRST_CANDIDATES, to_arabic.names(list(FIRST_CANDIDATES)), strict=True))


@pytest.mark.parametrize("name", FIRST_CANDIDATES)
def test_the_first_candidate_is_right(spelled, name):
    assert (spelled[name][0].text if spelled[name] else "") in FIRST_CANDIDATES[name].split("|")


def test_mc_always_starts_the_same_way(to_arabic):
    names = ["McAllister", "McBurney", "McFadden", "McGovern", "McNamara", "McTavish"]
    assert not any(map(shipped_lexicon().everyday.spellings, names))
    assert all(first.text.startswith("ماك") for first, *_ in to_arabic.names(names))


@pytest.mark.parametrize("group", everyday_names())
def test_everyday_names_are_right(to_arabic, group):
    row = trial(group, to_arabic, everyday_names()[group]).row()
    assert row["top-1"] >= 0.9
    assert row["top-5"] >= 0.98


@pytest.mark.parametrize(("hasty", "careful"), [("ام محمد", "أم محمد"), ("ام علي", "أم علي"), ("ابي نصر", "أبي نصر")])
def test_a_kunya_without_its_hamza_is_spelled_as_with_it(to_latin, hasty, careful):
    one, other = to_latin.names([hasty, careful])
    assert one[0].text == other[0].text
    assert one[0].text.startswith(("Um", "Abi"))
