from itertools import islice

import pytest

from naqhara.engine.analysis.confusions import differences
from naqhara.engine.analysis.model_errors import Cause, analyse
from naqhara.engine.candidates import Direction, Source
from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.model.queries import Explanation
from naqhara.engine.project import gold, proposal_cache
from naqhara.engine.proposals.proposer import Ask

ARABIC = Direction.TO_ARABIC


def heard(letters, sounds, spelling):
    return Explanation(list(letters), spelling, [[{sound: 1.0} for sound in sounds.split()]], [], [], [])


@pytest.mark.parametrize(
    ("explanation", "chosen", "difference"),
    [
        (heard("michel", "M IY SH - EH L", "ميشيل"), "ميكيل", ("ch", "SH", "ش", "ك", True)),
        (heard("gary", "G AA R IY", "غاري"), "جاري", ("g", "G", "غ", "ج", False)),
        (heard("jose", "JH OW S EY", "جوسي"), "خوسي", ("j", "JH", "ج", "خ", True)),
        (heard("samir", "S AE M IY R", "سمير"), "سامير", ("a", "AE", "", "ا", False)),
    ],
)
def test_a_difference_names_its_letters_and_whether_they_were_misheard(explanation, chosen, difference):
    assert differences(explanation, chosen, ARABIC) == [difference]


def test_agreement_is_by_model_and_confusions_list_their_parts(project):
    project.decide("Mohammed", "محمد")
    project.decide("Gary", "جاري")
    project.decide("Michel", "ميكيل")
    project.decide("Khalid", "خالد", model="retrained")
    found = analyse(gold.training_parts(project, ARABIC), proposal_cache.proposer(project, ARABIC, "cpu"))
    assert {each.model: each[2:] for each in found.models} == {
        project.part("Gary").model: (3, 1 / 3, 2 / 3),
        "retrained": (1, 1, 1),
    }
    assert sorted((each.keys, *each.difference[2:4]) for each in found.confusions) == [
        (["gary"], "غ", "ج"),
        (["michel"], "ش", "ك"),
    ]


def test_imported_spellings_are_compared_with_the_model_afterwards_in_either_direction(opened):
    project = opened("new")
    project.add("Name,Latin\nمحمد,Mxhxmmxd\nخالد,Kxlxd\n", gold="Latin")
    pairs = gold.training_parts(project, Direction.TO_LATIN)
    found = analyse(pairs, proposal_cache.proposer(project, Direction.TO_LATIN, "cpu"))
    assert [each[1:] for each in found.models] == [(True, 2, 0, 0)]
    assert {key for each in found.confusions for key in each.keys} == {"محمد", "خالد"}


def test_errors_are_grouped_by_language_and_the_lexicon_is_blamed_where_it_overruled(opened):
    project = opened("new")
    proposer = proposal_cache.proposer(project, ARABIC, "cpu")
    asks = [Ask(latin, "EG") for latin, _, count in islice(shipped_lexicon(), 3000) if count > 2 and latin.isalpha()]
    spellings = zip(asks, proposer.parts(asks), proposer.unaided(asks), strict=True)
    key, own = next(
        (ask.key, own) for ask, (best, *_), own in spellings if best.source is Source.ATTESTED and best.text != own
    )
    rows = f"{key},EG,{own}\nGökhan,TR,كوكهان\nGüler,TR,كولر\nChiellini,IT,كيليني\n"
    project.add("Name,Nationality,Arabic\n" + rows, gold="Arabic")
    found = analyse(gold.training_parts(project, ARABIC), proposer)
    assert (found.languages[0], found.languages[-1]) == (("turkish", 2, 0), ("italian", 1, 1))
    assert (found.confusions[0].language, sorted(found.confusions[0].keys)) == ("turkish", ["gökhan", "güler"])
    assert {name for each in found.confusions if each.cause is Cause.OVERRULED for name in each.keys} == {key}
