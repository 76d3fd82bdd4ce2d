import re

import pytest

from naqhara.engine.candidates import Candidate, Direction, Source
from naqhara.engine.errors import CancelledError, NaqharaError
from naqhara.engine.model.shipped import shipped_bytes
from naqhara.engine.proposals.ambiguity import is_ambiguous
from naqhara.engine.proposals.proposer import Ask, Proposer
from naqhara.engine.text.style import Style

ODD = ["xq", "aaaaaa", "szczepańska", "d'", "ngũgĩ", "al zzyzx", "abdul qwerty", "ouiouioui", "mc", "puthenveettil"]
WORD = "[اأإآب-غف-ي][ء-بت-غف-وي]*[ء-غف-ي]?"


def texts(candidates):
    return [candidate.text for candidate in candidates]


def firsts(names, direction=Direction.TO_ARABIC, **style):
    return [first.text for first, *_ in Proposer(direction, Style(**style), device="cpu").names(names)]


def test_candidates_are_five_distinct_well_formed_and_probable(to_arabic):
    for candidates in to_arabic.parts([*ODD, "mohammed", "mcdonald", "rajesh"]):
        scores = [candidate.score for candidate in candidates]
        assert len(set(texts(candidates))) == 5
        assert all(re.fullmatch(f"{WORD}( {WORD})*", text) for text in texts(candidates))
        assert scores == sorted(scores, reverse=True)
        assert 0 < sum(scores) <= 1.001


def test_candidates_do_not_depend_on_the_batch(to_arabic):
    keys = ["whitcombe", "al ketbi", "macaraeg", "chiarelli"]
    for key, among_others in zip(keys, to_arabic.parts([*keys, *ODD, "fernandez", "aguinaldo"]), strict=False):
        (alone,) = to_arabic.parts([key])
        assert alone[0].text == among_others[0].text
        assert alone[0].score == pytest.approx(among_others[0].score, abs=0.03)


def test_a_long_name_is_spelled_whole_or_not_at_all(to_arabic):
    many, long, too_long = to_arabic.names([" ".join(["Salem"] * 60), "Sivaramakrishnanarayanaswamy", "ba" * 40])
    assert many[0].text == " ".join(["سالم"] * 60)
    assert long[0].text.endswith("مي")
    assert too_long == []


def test_each_candidate_says_where_it_came_from(to_arabic):
    sources = [first.source for first, *_ in to_arabic.parts(["mohammed", "brindlethwaite", "k.", "unnikrishnan"])]
    assert sources == [Source.ATTESTED, Source.MODEL, Source.RULE, Source.RULE]


def test_a_country_chooses_between_attested_names(to_arabic):
    anywhere, saudi, algerian = to_arabic.parts([Ask("salim"), Ask("salim", "OM"), Ask("salim", "DZ")])
    assert [anywhere[0].text, saudi[0].text, algerian[0].text] == ["سالم", "سالم", "سليم"]


def test_parts_that_stand_for_two_names_are_ambiguous():
    assert [is_ambiguous(key) for key in ("hamid", "hassan", "mohammed", "gary")] == [True, True, False, False]
    assert is_ambiguous("حميد", Direction.TO_LATIN)


@pytest.mark.parametrize("letter", "غجڨگ")
def test_the_hard_g_follows_the_style_and_arab_names_do_not(letter):
    foreign = firsts(["Gary", "Douglas", "Margaret", "Ganesh"], hard_g=letter)
    assert foreign == [text.replace("غ", letter) for text in ("غاري", "دوغلاس", "مارغريت", "غانيش")]
    assert firsts(["Gamal", "Magdy", "Ghanem", "George"], hard_g=letter) == ["جمال", "مجدي", "غانم", "جورج"]


def test_the_general_style_overrules_a_foreign_name_attested_only_in_the_egyptian_way(to_arabic):
    for candidates in to_arabic.parts(["montgomery", "nakagawa", "goldenberg"]):
        assert "ج" not in candidates[0].text
        assert any("ج" in text and source is Source.ATTESTED for text, _, source in candidates)


def test_the_other_choices_of_style():
    assert firsts(["Peter", "Victor", "Bilal Fahd"], extended_letters=True) == ["پيتر", "ڤيكتور", "بلال فهد"]
    assert firsts(["Abdullah Ahmed Al Ansari"], fuse_abd=True, initial_hamza=False) == ["عبدالله احمد الانصاري"]
    assert firsts(["Ali S/O Omar"], son_of="ولد") == ["علي ولد عمر"]


def test_a_pin_outweighs_the_lexicon(to_arabic):
    assert "ك" in to_arabic.parts([Ask("michel", pins=((2, "K"),))])[0][0].text


def test_completions_start_with_what_was_typed(to_arabic):
    assert to_arabic.complete("hamid", "حم")[0].text == "حميد"
    assert to_arabic.complete("abdul latif", "عبدال")[0].text == "عبد اللطيف"
    unlikely = to_arabic.complete("al mansoori", "اخ")
    assert all(text.startswith("اخ") for text in texts(unlikely))
    assert unlikely[0].score > unlikely[-1].score + 0.01
    assert to_arabic.complete("hamid", "xyz") == []


def test_a_latin_respelling_gives_fresh_candidates(to_arabic):
    assert to_arabic.respell("Hameed")[0].text == "حميد"


def test_a_typed_spelling_is_explained_and_an_empty_one_refused(to_arabic):
    assert to_arabic.explain("salem", "سَالِم").spelling == "سالم"
    with pytest.raises(NaqharaError):
        to_arabic.explain("salem", " ")


def test_progress_only_advances_and_can_cancel():
    proposer, seen = Proposer(style=Style(hard_g="ج"), device="cpu"), []
    proposer.parts(["gary", "salem", "gordon"], progress=lambda done, total: seen.append((done, total)))
    assert seen == sorted(seen)
    assert seen[-1] == (3, 3)

    def cancel(done, total):
        raise CancelledError

    with pytest.raises(CancelledError):
        proposer.parts(["salem"], progress=cancel)


def test_another_system_spells_the_parts_that_no_rule_does():
    class Fixed:
        def spell(self, words, top=5):
            return [[Candidate("س" * len(word), 1.0)] for word in words]

    assert Proposer(system=Fixed()).names(["Ali bin Omar"])[0][0].text == "سسس بن سسسس"


def test_romanization_prefers_spellings_in_use(to_latin):
    hilary, full, listed = to_latin.names(["هيلاري", "عبدالله بن خالد المنصوري", "راجيش"])
    assert hilary[0].text in ("Hilary", "Hillary")
    assert re.fullmatch("Abd[ua]llah bin Khal[ei]d Al-Manso[uo]ri", full[0].text)
    assert listed[0].text == "Rajesh"
    assert len(to_latin.variants("سليمان")) >= 24


def test_an_arabic_initial_stays_an_initial(to_latin):
    assert to_latin.names(["عمر ع. خان"])[0][0].text == "Omar A. Khan"


def test_only_english_convention_does_without_accents(to_latin):
    names = ["خوسيه", "فرانسوا", "دفورجاك", "إبراهيموفيتش"]
    assert all(text.isascii() for candidates in to_latin.names(names) for text in texts(candidates))
    french = Proposer(Direction.TO_LATIN, Style(convention="french"), device="cpu")
    assert "François" in texts(french.names(["فرانسوا"])[0])
    assert to_latin.complete("فرانسوا", "Franç")[0].text == "François"


def test_romanization_follows_convention_and_country(to_latin):
    names = ["شريف", "رشيد", "بشير", "هشام"]
    assert all("sh" in text.lower() for text in firsts(names, Direction.TO_LATIN))
    assert all("ch" in text.lower() for text in firsts(names, Direction.TO_LATIN, convention="french"))
    assert firsts(["خالد"], Direction.TO_LATIN, convention="spanish")[0].startswith("Jal")
    egyptian, saudi = to_latin.parts([Ask("جمال", "EG"), Ask("جمال", "SA")])
    assert (egyptian[0].text, saudi[0].text) == ("Gamal", "Jamal")


def test_arabic_is_read_whatever_its_vowel_signs_and_keyboard(to_latin):
    plain, *others = to_latin.names(["كريم", "كَرِيم", "کریم"])
    assert all(texts(other) == texts(plain) for other in others)


def test_a_model_retrained_in_the_first_format_counts_only_by_what_it_learned(to_arabic):
    asks = [Ask("karaca", "TR"), Ask("jorge", "PT"), Ask("whitcombe")]
    unchanged = Proposer(model=shipped_bytes("format-1/to-arabic"), device="cpu")
    assert list(map(texts, unchanged.parts(asks))) == list(map(texts, to_arabic.parts(asks)))


def test_the_spelling_that_a_cell_gives_leads_and_and_is_attached(to_arabic):
    both, couple = to_arabic.names(["Tarek Odeh طارق عوده", "Ahmed & Sara Ali"])
    assert (both[0].text, couple[0].text) == ("طارق عوده", "أحمد وسارة علي")
