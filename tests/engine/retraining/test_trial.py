from itertools import product

import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.proposals.causes import accounts
from naqhara.engine.proposals.proposer import Ask, Proposer
from naqhara.engine.proposals.usage import Usage
from naqhara.engine.retraining import trial
from naqhara.engine.retraining.trial import Lesson, RetrainingOutcome, try_retraining
from naqhara.engine.text.style import Style

TURKISH = ["gökhan", "güler", "gündüz", "özgür", "doğangün"]


def firsts(proposer, keys, country):
    return [found[0].text for found in proposer.parts([Ask(key, country) for key in keys])]


def respelled(proposer, keys, country, old, new):
    texts = firsts(proposer, keys, country)
    return [Lesson(Ask(key, country), [text.replace(old, new)]) for key, text in zip(keys, texts, strict=True)]


@pytest.fixture(scope="module")
def shipped():
    return Proposer(device="cpu")


@pytest.fixture(scope="module")
def turkish(shipped):
    return try_retraining(respelled(shipped, TURKISH, "TR", "غ", "ك"), shipped)


def test_five_corrections_mend_their_language_and_leave_the_others_alone(shipped, turkish):
    assert turkish.outcome is RetrainingOutcome.BETTER
    retrained = Proposer(model=turkish.weights, device="cpu")
    others = ["gülşen", "göktürk", "bilgin"]
    assert firsts(retrained, others, "TR") == [text.replace("غ", "ك") for text in firsts(shipped, others, "TR")]
    italian = [Ask(key, "IT") for key in ("gallo", "guidi", "rigoni")]
    assert retrained.parts(italian) == shipped.parts(italian)
    (habit,) = turkish.habits
    assert (habit.populations, habit.letter, habit.old, habit.new) == (["turkish"], "g", "غ", "ك")


def test_the_cause_says_what_was_learned(shipped, turkish):
    retrained, ask = Proposer(model=turkish.weights, device="cpu"), Ask("göktürk", "TR")
    best = retrained.parts([ask])[0][0]
    cause = str(accounts(retrained, [ask], [best.text])[0].cause(best.source))
    assert cause == f"Learned from your corrections; the shipped model would write {shipped.parts([ask])[0][0].text}."


def test_scores_stay_probabilities_and_a_pin_still_decides(turkish):
    retrained = Proposer(model=turkish.weights, device="cpu")
    free, pinned = retrained.parts([Ask("gülşen", "TR"), Ask("gülşen", "TR", ((0, "JH"),))])
    assert 0.3 < sum(candidate.score for candidate in free) <= 1
    assert pinned[0].text.startswith("ج")


def test_corrections_that_share_nothing_are_not_adopted(shipped):
    keys = ["hartmann", "keller", "brandt", "schubert", "lehmann", "fuchs"]
    texts = firsts(shipped, keys, "DE")
    gold = [Lesson(Ask(key, "DE"), [text + end]) for key, text, end in zip(keys, texts, "صضطظعح", strict=True)]
    assert try_retraining(gold, shipped).outcome is RetrainingOutcome.NO_BETTER


def test_a_model_gives_way_only_to_a_better_one_or_to_decisions_taken_back(shipped, turkish):
    gold = [lesson._replace(fresh=False) for lesson in respelled(shipped, TURKISH, "TR", "غ", "ك")]
    assert try_retraining(gold, shipped, turkish.weights).outcome is RetrainingOutcome.NO_BETTER
    redone = [lesson._replace(fresh=True) for lesson in respelled(shipped, TURKISH, "TR", "غ", "ق")]
    again = try_retraining(redone, shipped, turkish.weights)
    assert (again.outcome, again.old.gold, again.habits[0].new) == (RetrainingOutcome.BETTER, 0, "ق")


def test_a_habit_of_many_languages_is_everyones_in_any_house_style():
    style = Style(initial_hamza=False, fuse_abd=True)
    shipped = Proposer(style=style, device="cpu")
    names = {"PL": "novak vitek", "IT": "valli ivano", "FR": "vidal olivier", "RU": "orlov vera", "SE": "vik eva"}
    gold = [each for country, keys in names.items() for each in respelled(shipped, keys.split(), country, "ف", "ڤ")]
    retrained = Proposer(style=style, model=try_retraining(gold, shipped).weights, device="cpu")
    assert firsts(retrained, ["avinash", "abdul fattah"], "IN") == ["اڤيناش", "عبدالفتاح"]


def test_much_gold_into_latin_also_tunes_the_network_for_that_country(monkeypatch):
    monkeypatch.setattr(trial, "LEAST_TO_TUNE", 30)
    monkeypatch.setattr(trial, "_FOLDS", 2)
    shipped = Proposer(Direction.TO_LATIN, device="cpu")
    letters = {"ب": "b", "د": "d", "ك": "k", "م": "m", "ن": "n", "ر": "r", "س": "s"}
    names = [(f"{a}و{b}ي", f"{letters[a]}oo{letters[b]}ee") for a, b in product(letters, repeat=2)]
    retrained = try_retraining([Lesson(Ask(key, "JO"), [latin]) for key, latin in names[:44]], shipped)
    assert Usage.from_bytes(retrained.weights).tuned == ["JO"]
    proposer = Proposer(Direction.TO_LATIN, model=retrained.weights, device="cpu")
    keys = [key for key, _ in names[44:]]
    assert firsts(proposer, keys, "JO") == [latin.title() for _, latin in names[44:]]
    assert firsts(proposer, keys, "SY") == firsts(shipped, keys, "SY")


def test_a_countrys_article_is_learned_with_its_space():
    shipped = Proposer(Direction.TO_LATIN, device="cpu")
    gold = respelled(shipped, ["المصري", "الخطيب", "الكيلاني", "المجالي", "الفايز", "الحمصي"], "JO", "Al-", "Al ")
    retrained = Proposer(Direction.TO_LATIN, model=try_retraining(gold, shipped).weights, device="cpu")
    keys = ["القضاة", "العبادي"]
    assert firsts(retrained, keys, "JO") == [text.replace("Al-", "Al ") for text in firsts(shipped, keys, "JO")]
    assert all(text.startswith("Al-") for text in firsts(shipped, keys, "JO") + firsts(retrained, keys, "SA"))


@pytest.mark.parametrize("damage", [lambda model: model[:40], lambda model: model.replace(b'"weights"', b'"weighs"')])
def test_a_damaged_model_is_refused(turkish, damage):
    with pytest.raises(NaqharaError, match="damaged"):
        Proposer(model=damage(turkish.weights), device="cpu").parts(["gülşen"])
