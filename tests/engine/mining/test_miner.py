import pytest
from hypothesis import given
from hypothesis import strategies as st

from naqhara.engine.errors import CancelledError
from naqhara.engine.mining.miner import mine
from naqhara.engine.mining.types import SentencePair


def mined(*pairs, **options):
    return mine([SentencePair(number, *pair) for number, pair in enumerate(pairs, 1)], **options)


def spellings(latin, arabic):
    return {(pair.name, pair.spelling) for pair in mined((latin, arabic))}


def pairs_of(text):
    return {tuple(pair.split("=")) for pair in text.split(", ") if pair}


@pytest.mark.parametrize("attached", ["", "و", "ف", "ب", "ل", "ك", "ول", "وب"])
@pytest.mark.parametrize(
    ("name", "spelling"),
    [("Walid", "وليد"), ("Bilal", "بلال"), ("Farouk", "فاروق"), ("Laura", "لورا"), ("Karim", "كريم"), ("Omar", "عمر")],
)
def test_attached_letters_come_off_and_a_names_own_stay(attached, name, spelling):
    assert spellings(f"It was {name} who signed.", f"تم التوقيع {attached}{spelling} أمس.") == {(name, spelling)}


@pytest.mark.parametrize(
    ("latin", "arabic", "expected"),
    [
        ("The keys went to Mr Al Mansoori.", "سُلّمت المفاتيح للمنصوري.", "Al Mansoori=المنصوري"),
        ("A copy went to Dr al-Laithi.", "أُرسلت نسخة لليثي.", "al-Laithi=الليثي"),
        ("Assad said nothing.", "لم يقل الأسد شيئًا.", "Assad=الأسد"),
        ("I saw Mohammed and Ali.", "رأيت محمدًا وعليًّا.", "Mohammed=محمد, Ali=علي"),
        ("I saw Mohammed.", "رأيت محمدا.", "Mohammed=محمد"),
        ("We heard Abu Bakr Suleiman.", "استمعنا إلى أبي بكر سليمان.", "Abu Bakr=أبو بكر, Suleiman=سليمان"),
        (
            "The Tenant, Mr. Abdul Rahman Al Mansoori, pays Gulf Horizon Trading LLC in Sharjah.",
            "يدفع المستأجر السيد عبد الرحمن المنصوري إلى شركة جلف هورايزن للتجارة في الشارقة.",
            "Abdul Rahman=عبد الرحمن, Al Mansoori=المنصوري",
        ),
        (
            "Present: Sarah O'Connor (Chair), Rajesh Venkataraman and Oluwaseun Adebayo.",
            "الحضور: أولواسيون أديبايو وراجيش فينكاتارامان وسارة أوكونور (الرئيسة).",
            "Sarah=سارة, O'Connor=أوكونور, Rajesh=راجيش, Venkataraman=فينكاتارامان, "
            "Oluwaseun=أولواسيون, Adebayo=أديبايو",
        ),
        ("Marie thanked Maria and Mario.", "شكرت ماري ماريا وماريو.", "Marie=ماري, Maria=ماريا, Mario=ماريو"),
        (
            "M. Jean-Pierre DUPONT, né à Lyon, demeurant rue Victor Hugo.",
            "السيد جان بيير دوبون، المولود في ليون، والمقيم في شارع فيكتور هوغو.",
            "Jean=جان, Pierre=بيير, DUPONT=دوبون",
        ),
        (
            "BENALI Khadija a remis le dossier d'Emmanuel Lefèvre à la société Renault.",
            "سلمت خديجة بن علي ملف إيمانويل لوفيفر إلى شركة رونو.",
            "BENALI=بن علي, Khadija=خديجة, Emmanuel=إيمانويل, Lefèvre=لوفيفر",
        ),
        ("Le général de Gaulle est à Marseille.", "الجنرال ديغول في مرسيليا.", "de Gaulle=ديغول"),
        (
            "El Sr. Jorge Jiménez viajó a Valencia.",
            "سافر السيد خورخي خيمينيث إلى فالنسيا.",
            "Jorge=خورخي, Jiménez=خيمينيث",
        ),
        (
            "THIS AGREEMENT IS MADE BETWEEN JOHN WHITAKER AND NOUR EL DIN HAMDAN OF DUBAI.",
            "أبرمت هذه الاتفاقية بين جون ويتاكر ونور الدين حمدان من دبي.",
            "JOHN=جون, WHITAKER=ويتاكر, NOUR EL DIN=نور الدين, HAMDAN=حمدان",
        ),
        (
            "H.H. Sheikh Mohammed bin Rashid opened Sheikh Zayed Road and King Faisal Hospital.",
            "افتتح سمو الشيخ محمد بن راشد شارع الشيخ زايد ومستشفى الملك فيصل.",
            "Mohammed=محمد, Rashid=راشد",
        ),
        (
            "Write to john.smith@example.com or Dr. J. K. Okonkwo.",
            "راسل جون سميث أو الدكتور ج. ك. أوكونكو.",
            "Okonkwo=أوكونكو",
        ),
        ("Mr Wen Jiabao spoke.", "تحدث السيد ون جيا باو.", "Wen=ون, Jiabao=جيا باو"),
        ("Mrs Hoffman said so.", "قالت السيدة هوفمانفي رسالتها ذلك.", "Hoffman=هوفمان"),
        ("Hussein said so.", "قال ذلك عند المدرسة الحسينية.", ""),
        ("Ali said so.", "قال ذلك على الفور.", ""),
        ("Trains run from Preston to Lancaster.", "تسير القطارات من بريستون إلى لانكستر.", ""),
        ("Google and Siemens opened offices in Nairobi.", "افتتحت غوغل وسيمنز مكاتب في نيروبي.", ""),
    ],
)
def test_persons_are_found_and_nothing_else(latin, arabic, expected):
    assert spellings(latin, arabic) == pairs_of(expected)


def test_each_spelling_is_counted_and_shows_the_others():
    first, second = mined(
        ("Mr GRAHAM wrote.", "كتب السيد جراهام."),
        ("Mr Graham left.", "غادر السيد غراهام."),
        ("No names here.", "لا أسماء هنا."),
        ("Graham said so to Graham's staff.", "قال غراهام ذلك لموظفي غراهام."),
    )
    assert (first.name, first.spelling, first.count, first.others) == ("Graham", "غراهام", 3, (("جراهام", 1),))
    assert (second.name, second.spelling, second.count, second.others) == ("Graham", "جراهام", 1, (("غراهام", 3),))
    assert [example.number for example in first.examples] == [2, 4]


def test_a_full_name_vouches_for_its_surname_nearby():
    alone = ("They waited for Zubrinac.", "انتظروا زوبريناك.")
    assert mined(alone) == []
    found = mined(("The manager, Peter Zubrinac, was late.", "تأخر المدير بيتر زوبريناك."), alone)
    assert [(pair.name, pair.count) for pair in found] == [("Zubrinac", 2), ("Peter", 1)]


def test_a_place_is_not_counted_with_the_person_of_its_name():
    city = ("They met in Washington.", "التقوا في واشنطن.")
    found = mined(*[city] * 9, ("The actor Denzel Washington spoke.", "تحدث الممثل دينزل واشنطن."))
    assert {pair.name: pair.count for pair in found} == {"Denzel": 1, "Washington": 1}


def test_a_recurring_sentence_is_counted_each_time_and_shown_once():
    (pair,) = mined(*[("Dear Ms Haddad,", "عزيزتي السيدة حداد،")] * 3)
    assert (pair.count, [example.number for example in pair.examples]) == (3, [1])


def test_a_lower_threshold_adds_doubtful_pairs_and_changes_no_count():
    text = [
        ("Mr Baker flew to Plovdiv.", "سافر السيد بيكر إلى بلوفديف."),
        ("We met at Baker Street.", "التقينا في شارع بيكر."),
    ]
    likely, doubtful = mined(*text, least=0.05)
    assert [likely] == mined(*text)
    assert (doubtful.name, doubtful.score < 0.5) == ("Plovdiv", True)


def test_names_are_found_all_through_a_long_paragraph():
    filler = ("and the matter was discussed at length " * 200, "ونوقشت المسألة مطولًا بعد ذلك " * 200)
    latin = f"Mr Tariq Nasser spoke {filler[0]} until Mrs Helen Porter left {filler[0]}"
    arabic = f"تحدث السيد طارق ناصر {filler[1]} حتى غادرت السيدة هيلين بورتر {filler[1]}"
    assert spellings(latin, arabic) == pairs_of("Tariq=طارق, Nasser=ناصر, Helen=هيلين, Porter=بورتر")


@pytest.mark.parametrize("tie", [" ", "-", " de ", ", "])
def test_an_endless_name_is_read_in_pieces(tie):
    assert spellings("Mr " + f"Ali{tie}" * 150, "السيد " + "علي " * 150) == {("Ali", "علي")}


def test_the_counting_can_be_cancelled():
    def cancel(done, total):
        raise CancelledError

    with pytest.raises(CancelledError):
        mined(("Mr Baker left.", "غادر السيد بيكر."), progress=cancel)


LATIN = [
    "Al",
    "al",
    "-",
    "Abdul",
    "Rahman",
    "d'",
    "D",
    "Souza",
    "Mc",
    "de",
    "J.",
    "Mr",
    ".",
    "'s",
    ",",
    "Om",
    "ß",
    "É",
    "ʿ",
]
ARABIC = ["ال", "لل", "و", "عبد", "الرحمن", "سوزا", "دي", "ء", "ءء", "ً", "اً", "أبي", "ـ", "ل"]


def texts(pieces):
    return st.lists(st.sampled_from([*pieces, " ", " ", " ", " "]) | st.text(max_size=2), max_size=30).map("".join)


@given(texts(LATIN), texts(ARABIC))
def test_any_text_gives_well_formed_pairs(latin, arabic):
    for pair in mined((latin, arabic), least=0.05):
        assert all([pair.name, pair.spelling])
        assert pair.count > 0
        assert 0.05 <= pair.score <= 1
