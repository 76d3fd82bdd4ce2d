import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.text.parts import Kind, given_spelling, kind_of, part_of, rules, split_name
from naqhara.engine.text.scripts import direction_from, script_of


def read(name):
    """The words that are left, with a bar between parts, and the flags."""
    split = split_name(name, direction_from(script_of(name)))
    return "|".join(part.text for part in split.parts), " ".join(sorted(split.flags))


def keys(name):
    return [part.key for part in split_name(name, direction_from(script_of(name))).parts]


@pytest.mark.parametrize(
    "name",
    [
        *["Tarek Odeh طارق عودة", "Tarek Odeh / طارق عودة", "طارق عودة - Tarek Odeh", "Tarek Odeh (طارق عودة)"],
        *["Tarek طارق Odeh عودة", "Tarek Odeh (HR-2) طارق عودة"],
    ],
)
def test_a_name_in_both_scripts_is_spelled_once_and_keeps_the_other_as_evidence(name):
    for direction, words, given in (
        (Direction.TO_ARABIC, ["tarek", "odeh"], "طارق عودة"),
        (Direction.TO_LATIN, ["طارق", "عودة"], "Tarek Odeh"),
    ):
        split = split_name(name, direction)
        assert ([part.key for part in split.parts], given_spelling(name, direction), split.needs_a_look) == (
            words,
            given,
            True,
        )


@pytest.mark.parametrize("name", ["Omar خان", "Mohamed Ali محمد حسن", "John Smith (مهندس)"])
def test_other_words_in_the_other_script_are_no_evidence(name):
    assert (given_spelling(name), split_name(name).needs_a_look) == ("", True)


@pytest.mark.parametrize(
    ("name", "left"),
    [
        *[
            (f"Tarek ODEH {alias}", "Tarek|ODEH")
            for alias in ("a.k.a. Tariq", "aka Abu Sami", "AKA: Tariq", "a/k/a Tariq", "alias Tariq", "Alias Tariq")
        ],
        ("Tarek Odeh, also known as AWDA, Tariq", "Tarek|Odeh"),
        ("Tarek Odeh / Tariq Awda", "Tarek|Odeh"),
        ('Tarek Odeh alias "Abu Sami"', "Tarek|Odeh"),
        ("Mary Smith née Jones", "Mary|Smith"),
        ("MARY SMITH NEE JONES", "MARY|SMITH"),
        ("Fatma Sassi ép. Ben Ali", "Fatma|Sassi"),
        ("SASSI épouse BEN ALI Fatma", "SASSI|Fatma"),
        ("Ali @ Abu bin Omar", "Ali|bin|Omar"),
        ('Robert "Bob" Smith', "Robert|Smith"),
        ("Robert 'Bob' Smith", "Robert|Smith"),
        ("طارق عودة الملقب بأبي سامي", "طارق|عودة"),
        ("طارق عودة الشهير بالأسد", "طارق|عودة"),
        ("فاطمة ساسي حرم بن علي", "فاطمة|ساسي"),
    ],
)
def test_another_name_of_the_person_is_left_out(name, left):
    assert read(name) == (left, "alias")


def test_an_alias_goes_before_the_surname_is_moved():
    assert read("ODEH, Tarek; a.k.a. AWDA, Tariq") == ("Tarek|ODEH", "alias surname_first")
    assert read("Smith née Jones, Mary") == ("Mary|Smith", "alias surname_first")


@pytest.mark.parametrize(
    "name",
    [
        *["Mohd Alias bin Ahmad", "Ahmad bin Alias", "Tan Siew Nee", "Marco Né", "أحمد المعروف"],
        *[
            "John Major",
            "John Major.",
            "Amartya Sen.",
            "Eng Hock Tan",
            "رائد طارق عودة",
            "طارق النقيب",
            "السيد أحمد علي",
        ],
        *["Li Na", "LI NA", "No Min Woo", "Somchai na Ayutthaya", "Metin And", "Samuel Mba", "Amadou Tidiane Ba"],
        *["My Linh", "Om Prakash", "MAX XHAFERI", "AXTHELM", "XIE LEI", "أبولو", "سليمانيان"],
    ],
)
def test_a_name_that_looks_like_something_else_is_left_as_it_is(name):
    assert read(name) == (name.replace(" ", "|"), "")
    assert all(key.isalpha() for key in keys(name))


@pytest.mark.parametrize(
    ("name", "left"),
    [
        *[(f"Kamala {none}", "Kamala") for none in ("No Surname", "NO LAST NAME", "NULL", "None", "nan", "Inconnu")],
        ("No Given Name Kamala", "Kamala"),
        ("أحمد غير معروف", "أحمد"),
    ],
)
def test_a_placeholder_is_left_out(name, left):
    assert read(name) == (left, "placeholder")


@pytest.mark.parametrize("direction", Direction)
@pytest.mark.parametrize("name", ["غير معروف", "لا يوجد", "مجهول الهوية", "None", "No Surname", "N/A"])
def test_a_placeholder_alone_is_no_name_in_either_direction(name, direction):
    assert split_name(name, direction) == ((), ("placeholder", "not_a_name"))


@pytest.mark.parametrize("name", ["NULL", "null", "NaN", "NA", "N.A.", "Unknown Male", "Not recorded", "طفل غير مسجل"])
def test_a_missing_value_alone_is_no_name(name):
    assert read(name) == ("", "not_a_name placeholder")


@pytest.mark.parametrize(
    "name",
    [
        *["Christopher Null", "Major Singh", "Major Singh Gill", "Gen Tanaka", "Jean Aka Kouassi", "SAMUEL MBA"],
        *["Samuel MBA", "Lim Nee Soon", "FATMA EP SASSI", "Amadou Tidiane, Ba", "عميد عوني سالم", "القاضي محمد"],
    ],
)
def test_a_word_that_may_be_a_name_is_kept_and_flagged(name):
    assert read(name) == (name.replace(",", "").replace(" ", "|"), "doubtful_word")
    assert all(key.isalpha() for key in keys(name))


@pytest.mark.parametrize(
    ("name", "left", "flags"),
    [
        ("Rafiqul Islam, Md.", "Md.|Rafiqul Islam", "surname_first"),
        ("RAFIQUL ISLAM, MD", "MD|RAFIQUL ISLAM", "surname_first"),
        ("Krishnan Nair, M.S.", "M.|S.|Krishnan|Nair", "doubtful_word surname_first"),
        ("MS DHONI", "M|S|DHONI", "doubtful_word"),
        ("MS SARA ALI", "MS|SARA|ALI", "doubtful_word title"),
        ("BT Nair", "B|T|Nair", ""),
        ("NAIR BT", "NAIR|B|T", ""),
        *[(f"John Carter{degree}", "John|Carter", "degree") for degree in (" MBA", ", M.D.", ", M.S., Ph.D.", ", BA")],
        ("JOHN CARTER, MD", "JOHN|CARTER", "degree"),
        ("Carter, John PhD", "John|Carter", "degree surname_first"),
    ],
)
def test_dots_and_capitals_tell_degrees_and_titles_from_initials(name, left, flags):
    assert read(name) == (left, flags)


@pytest.mark.parametrize(
    ("rank", "translation"),
    [
        *[(rank, "اللواء") for rank in ("Major General", "Maj. Gen.", "MAJ GEN", "Maj-Gen", "Général de division")],
        *[(rank, "المقدم") for rank in ("Lt. Col.", "Lt.Col.", "Lieutenant Colonel")],
        *[("Colonel", "العقيد"), ("Col", "العقيد"), ("Gen.", "الجنرال"), ("2nd Lt.", "الملازم"), ("Eng", "م.")],
        *[("Dr. med.", "الدكتور"), ("H.R.H.", "صاحب السمو الملكي"), ("اللواء", "Major General"), ("السيد/", "Mr.")],
        *[("لواء ركن", "Staff Major General"), ("د/", "Dr."), ("الاستاذ", "Mr."), ("Prof. Dr.", "أ.د.")],
    ],
)
def test_a_rank_is_one_title_in_its_place(rank, translation):
    name = f"{rank} Tarek Odeh" if rank.isascii() or "é" in rank else f"{rank} طارق عودة"
    title, *others = keys(name)
    assert (rules.SPELLINGS[title][0], len(others), read(name)[1]) == (translation, 2, "title")


@pytest.mark.parametrize("name", ["ODEH, Colonel Tarek", "Tarek Odeh, Colonel", "Odeh, Tarek, Col."])
def test_a_rank_leads_a_name_that_was_written_surname_first(name):
    assert keys(name) == keys("Colonel Tarek Odeh")


def test_a_rank_that_is_also_a_name_is_a_title_before_two_names_or_a_title():
    assert read("Major Tarek Odeh") == ("Major|Tarek|Odeh", "doubtful_word title")
    assert keys("Major Tarek Odeh")[0] == keys("Maj. Odeh")[0] != keys("Major Singh")[0]
    assert read("Police Colonel Tarek Odeh") == ("Police|Colonel|Tarek|Odeh", "doubtful_word title")
    assert read("سعادة السفير طارق عودة")[1] == "title"


def test_every_listed_key_has_its_kind_and_a_rank_can_be_looked_up_by_its_text():
    for key in rules.PARTICLES | rules.ABBREVIATIONS | rules.TITLES:
        assert kind_of(key, direction_from(script_of(key))) in (Kind.PARTICLE, Kind.ABBREVIATION, Kind.TITLE), key
    assert part_of("Lt. Col.").key == keys("Lieutenant Colonel Odeh")[0]


@pytest.mark.parametrize(
    ("name", "place", "spelling"),
    [
        *[("Med Ali Sassi", 0, "محمد"), ("My Nabil", 0, "مولاي"), ("Rina bt Kamal", 1, "بنت"), ("Hj. Nabil", 0, "حاج")],
        ("Faiz b. Ismail", 1, "بن"),
        *[("RINA BT. KAMAL", 1, "بنت"), ("Most. Rina", 0, "مسماة"), ("Most Rina Akter", 0, "مسماة")],
        *[("Al Smith", 0, "آل"), ("Al Jensen", 0, "آل"), ("Al Vandeweghe", 0, "آل"), ("Fco. Javier", 0, "فرانسيسكو")],
    ],
)
def test_an_abbreviation_is_spelled_out(name, place, spelling):
    assert (rules.SPELLINGS[keys(name)[place]][0], read(name)[1]) == (spelling, "")


@pytest.mark.parametrize(
    ("name", "key"),
    [
        *[("Om Hani", "um hani"), ("Om Abdul Rahman", "um abdul rahman"), ("Menna Tallah", "menna tallah")],
        *[("Abdul Rauf", "abdul rauf"), ("Al Marri", "al marri"), ("Al-Smith", "al smith")],
        *[("أمة السلام", "أمة السلام"), ("المعتصم بالله", "المعتصم بالله"), ("قرة العين", "قرة العين")],
    ],
)
def test_a_compound_is_one_part(name, key):
    assert (keys(name), read(name)) == ([key], (name, ""))


@pytest.mark.parametrize(
    "name",
    [
        *["Ahmed & Sara Ali", "Ahmed and Sara Ali", "Jean et Marie Dupont", "Sita H/O Ram", "Sita c/o Ram"],
        *["Sita husband of Ram", "Omar Khan / Sara Ali", "Ali; Omar", "أحمد و سارة علي"],
        *["John Smith\nMary Jones", "W/O Ahmed Ali", "زوجة أحمد علي", "أرملة حسن كامل"],
    ],
)
def test_two_people_are_flagged_and_both_kept(name):
    words, flags = read(name)
    assert "several_people" in flags
    assert (words.split("|")[0], words.split("|")[-1]) == (name.split()[0].strip(";"), name.split()[-1])


def test_an_ordinal_is_a_generation_only_at_the_end():
    assert keys("John Smith 3rd") == keys("Smith, John 3rd") == keys("John Smith the Third") == keys("John Smith III")
    assert read("John Smith 21st") == read("John Smith, 3rd Baron Smith") == ("John|Smith", "extra_text")


@pytest.mark.parametrize(
    ("zone", "holder"),
    [
        ("PPJORNASSER<<HUDA", "HUDA|NASSER"),
        ("P<D<<MUSTERMANN<<ERIKA", "ERIKA|MUSTERMANN"),
        ("P<IND<<RAVI<KUMAR", "RAVI|KUMAR"),
        ("PSSAUALI<<OMAR", "OMAR|ALI"),
        ("PEJORNASSER<<HUDA", "HUDA|NASSER"),
        ("POCHNWANG<<LEI", "LEI|WANG"),
        ("V<UTOERIKSSON<<ANNA", "ANNA|ERIKSSON"),
        ("I<JORNASSER<<HUDA", "HUDA|NASSER"),
        ("IDFRAMARTIN<<JEAN".ljust(36, "<"), "JEAN|MARTIN"),
        ("PAAUSSMITH<<JOHN".ljust(44, "<") + "\nL898902C36AUS7408122M1204159<<<<<<<<<<<<<<10", "JOHN|SMITH"),
        (
            "I<UTOD231458907<<<<<<<<<<<<<<<\n7408122F1204159UTO<<<<<<<<<<<6\nERIKSSON<<ANNA<<<<<<<<<<<<<<<<",
            "ANNA|ERIKSSON",
        ),
        ("PACHECO<<MARIA", "MARIA|PACHECO"),
        ("PETURSSON<<JON", "JON|PETURSSON"),
        ("HOXHA<<XHEMAL", "XHEMAL|HOXHA"),
    ],
)
def test_a_machine_readable_zone_gives_its_holder(zone, holder):
    assert read(zone) == (holder, "passport_order")


@pytest.mark.parametrize(
    ("escaped", "arabic"),
    [
        ("MXHMD", "محمد"),
        ("P<JORALRAZY<<ABW<BKR<MXHMD<BN<ZKRYA", "ابو بكر محمد بن زكريا الرازي"),
        ("FAXTTMXAH EBDALLH", "فاطمة عبدالله"),
        ("MXHMMD EBBAS MMDWXH ALLYXTHY", "محمد عباس ممدوح الليثي"),
    ],
)
def test_the_zones_arabic_is_read_letter_for_letter(escaped, arabic):
    assert read(escaped) == (arabic, "passport_order target_script")


@pytest.mark.parametrize(
    ("fused", "apart"),
    [
        *[
            ("ابومطلق", "ابو مطلق"),
            ("عبدالعزيزبن", "عبد العزيز بن"),
            ("عبدالعزيزكمال", "عبد العزيز كمال"),
            ("محمدعبدالله", "محمد عبد الله"),
        ],
        *[("نورالدينمحمد", "نور الدين محمد"), ("فاطمةالزهراء", "فاطمة الزهراء"), ("عائشةخالد", "عائشة خالد")],
        *[("عمرالخطيب", "عمر الخطيب"), ("محمدالامين", "محمد الامين"), ("نورالدين", "نور الدين"), ("رونالدينيو",) * 2],
    ],
)
def test_names_that_lack_their_space_come_apart(fused, apart):
    assert " ".join(keys(fused)) == apart


@pytest.mark.parametrize(
    ("name", "known"),
    [("طارق ڪريم", "طارق كريم"), ("ئازاد", "آزاد"), ("هێمن ئەحمەد", "هيمن أحمد"), ("Kɔfi Ŋɔm", "Kofi Ngom")],
)
def test_the_letters_of_other_alphabets_are_read(name, known):
    assert (keys(name), read(name)[1]) == (keys(known), "")


@pytest.mark.parametrize("name", ["طارق ݰريم", "Frans ǀGoagoseb"])
def test_a_letter_that_cannot_be_read_flags_its_row(name):
    assert read(name)[1] == "unsupported_script"
    assert split_name(name, direction_from(script_of(name))).parts[-1].kind is Kind.UNREADABLE


@pytest.mark.parametrize(
    "extra",
    [
        *[" passport Z9911223", ", Passport No. Z9911223", " tel: 050 123 4567", " - ID 784-1990-1234567-1"],
        *[" PP# AB1234567", " mob. +971 50 000 0000", " email: someone@example.org", " E12345", " DOB 01/02/1990"],
    ],
)
def test_a_number_is_left_out_with_its_label(extra):
    assert read(f"Omar Khan{extra}") == ("Omar|Khan", "extra_text")


def test_an_arabic_label_goes_too_and_a_name_like_a_label_stays():
    assert read("عمر خان رقم الجواز 9911223") == ("عمر|خان", "extra_text")
    assert read("Orson Card, Jr.")[0].startswith("Orson|Card")
