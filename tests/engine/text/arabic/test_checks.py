import pytest
from hypothesis import given
from hypothesis import strategies as st

from naqhara.engine.text.arabic.checks import check, fixed
from naqhara.engine.text.arabic.editorial_rules import editorial_rules
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.style import Style


@pytest.mark.parametrize(
    ("typed", "source", "kind", "right"),
    [
        ("احمد", "", "initial_hamza", "أحمد"),
        ("ابراهيم", "", "initial_hamza", "إبراهيم"),
        ("أبراهيم", "Ibrahim", "initial_hamza", "إبراهيم"),
        ("امنة", "Amna", "initial_hamza", "آمنة"),
        ("إبتسام", "Ibtisam", "initial_hamza", "ابتسام"),
        ("ادموند", "Edmund", "initial_hamza", "إدموند"),
        ("الان", "Alan", "initial_hamza", "ألان"),
        ("الينا", "Elena", "initial_hamza", "إلينا"),
        ("اَحْمَد", "", "initial_hamza", "أَحْمَد"),
        ("فاطمه", "", "final_ta", "فاطمة"),
        ("علي حمزه", "Ali Hamza", "final_ta", "علي حمزة"),
        ("زبيده", "Zubaydah", "final_ta", "زبيدة"),
        ("طة", "", "final_ta", "طه"),
        ("عبد اللة", "", "final_ta", "عبد الله"),
        ("مصطفي", "", "final_ya", "مصطفى"),
        ("على", "", "final_ya", "علي"),
        ("علی", "", "final_ya", "علي"),
        ("لیلی", "Laila", "final_ya", "ليلى"),
        ("يسري", "Yusra", "final_ya", "يسرى"),
        ("يسرى", "Yousri", "final_ya", "يسري"),
        ("فاطمةالزهراء", "", "inner_final", "فاطمة الزهراء"),
        ("سمىر", "", "inner_final", "سمير"),
        ("ال منصوري", "Al Mansoori", "article", "المنصوري"),
        ("ألمنصوري", "Al Mansoori", "article", "المنصوري"),
        ("اش شامي", "Ash-Shami", "article", "الشامي"),
        ("اشامي", "Ash-Shami", "article", "الشامي"),
        ("ال سعود", "", "article", "آل سعود"),
        ("سالم ابن راشد", "Salem bin Rashid", "lineage", "سالم بن راشد"),
        ("مريم بن خالد", "Mariam bint Khalid", "lineage", "مريم بنت خالد"),
        ("أبوسامي", "Abu Sami", "lineage", "أبو سامي"),
        ("سالم بن راشد", "Salem Rashid", "inserted_lineage", "سالم راشد"),
        ("عبد هللا", "", "reversed_lam_alef", "عبد الله"),
        ("األنصاري", "", "reversed_lam_alef", "الأنصاري"),
        ("عبدالرحمن", "", "abd_spacing", "عبد الرحمن"),
        ("شاھد", "", "foreign_letter", "شاهد"),
        ("پيتر", "Peter", "house_letter", "بيتر"),
        ("سالم1", "", "stray_characters", "سالم"),
        ("سالمa", "", "stray_characters", "سالم"),
        ("سا\ufffdم", "", "stray_characters", None),
        ("Salem", "", "stray_characters", None),
        ("محمد خالد", "Mohammed Khalid Mansour", "missing_part", None),
        ("محمد خالد منصور", "Mohammed Khalid", "extra_part", None),
        (" \u200f", "", "empty", None),
    ],
)
def test_a_slip_is_flagged_with_its_fix(typed, source, kind, right):
    [finding] = check(typed, source)
    assert (finding.kind, finding.fix) == (kind, right)
    assert finding.message


@pytest.mark.parametrize(
    ("spelling", "source"),
    [
        *[
            (name, "")
            for name in ("ابتسام", "انتظار", "طه", "عبده", "عبد الله", "يسري", "يسرى", "خالد", "مالك", "صالح")
        ],
        ("المنصوري", "Almansouri"),
        ("الشامي", "Ash-Shami"),
        ("علي ألان", "Ali Alan"),
        ("محمد آل ثاني", "Mohammed Al Thani"),
        ("بن كارتر", "Ben Carter"),
        ("رافي بن موهان", "Ravi S/O Mohan"),
        ("مينا بنت موهان", "Meena D/O Mohan"),
        ("ليلي", "Lily"),
        ("أبوت", "Abbott"),
        ("شاه", "Shah"),
        ("دي لا كروز", "Dela Cruz"),
        ("جان بيير", "Jean-Pierre"),
        ("محمد رضا", "Mohammadreza"),
        ("كي بي ناير", "K.P. Nair"),
        ("د. هدى ناصر", "Dr. Huda Nasser"),
        ("هدى ناصر", "Dr. Huda Nasser"),
        ("ناصر، هدى", "Nasser, Huda"),
        ("كمالا", "FNU Kamala"),
        ("محمد رفيق", "Md. Rafiq"),
        ("جون كارتر", "John Carter, MD"),
    ],
)
def test_a_right_spelling_raises_no_alarm(spelling, source):
    assert check(spelling, source) == []


@pytest.mark.parametrize(
    ("spelling", "source"),
    [
        ("جون سميث جونيور", "John Smith Jr."),
        ("جون سميث الثالث", "John Smith 3rd"),
        ("اللواء الركن طارق عودة", "Staff Maj. Gen. Tarek Odeh"),
        ("طارق عودة", "Major General Tarek ODEH a.k.a. Tariq"),
        ("صاحب السمو الملكي خالد", "HRH Khalid"),
        ("فرانسيسكو غونزاليس", "Fco. Glez."),
        ("رافي بن موهان", "Ravi A/L Mohan"),
        ("رينا بنت كمال", "Rina bt Kamal"),
        ("آل سميث", "Al Smith"),
        ("إم جان دوبون", "M. Jean Dupont"),
        ("إن إيه خان", "N.A. Khan"),
    ],
)
def test_what_the_rules_propose_is_not_queried(spelling, source):
    assert check(spelling, source) == []


def test_a_title_does_not_hide_a_part_too_many():
    assert [found.kind for found in check("جون مارتن سميث جونيور", "John Smith Jr.")] == ["extra_part"]


def test_no_name_in_the_rules_is_queried_by_them():
    assert [name for name in editorial_rules().names - {"عبدالله"} if check(name)] == []


def test_the_checks_follow_the_house_style():
    style = Style(fuse_abd=True, initial_hamza=False, extended_letters=True, hard_g="گ")
    assert fixed("أحمد عبد الرحمن پيتر ڨاري", style=style) == "احمد عبدالرحمن پيتر گاري"


def test_a_finding_points_at_its_word():
    [finding] = check("خالد  فاطمه")
    assert clean("خالد  فاطمه")[finding.start : finding.end] == "فاطمه"


@given(
    st.text("اأإآلبنتةهىيیعدوشپھ َ1a-", max_size=14),
    st.sampled_from(["", "Ali", "Isa Ash-Shami", "Abu Huda", "Al Amna bint Eli"]),
    st.builds(Style, initial_hamza=st.booleans(), fuse_abd=st.booleans()),
)
def test_fixes_come_to_an_end(spelling, source, style):
    assert not any(finding.fix for finding in check(fixed(spelling, source, style), source, style))
