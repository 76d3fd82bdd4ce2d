from itertools import product

import pytest

from naqhara.engine.baselines.registry import BASELINES, baseline, train_baseline
from naqhara.engine.baselines.transducer import Transducer
from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError

ONSETS = {"sh": "ش", "s": "س", "m": "م", "b": "ب", "l": "ل", "h": "ه"}
RHYMES = {"eem": "يم", "ool": "ول", "eeb": "يب", "oosh": "وش", "eel": "يل", "oom": "وم"}
WORDS = {onset + rhyme: ONSETS[onset] + RHYMES[rhyme] for onset, rhyme in product(ONSETS, RHYMES)}
UNSEEN = ["sheel", "moom"]
ENTRIES = [(latin, arabic, 1) for latin, arabic in WORDS.items() if latin not in UNSEEN]
LEARNERS = BASELINES[1:]


@pytest.mark.parametrize("name", LEARNERS)
def test_a_baseline_spells_words_that_it_never_met(name):
    for word, candidates in zip(UNSEEN, train_baseline(name, ENTRIES).spell(UNSEEN, top=3), strict=True):
        texts, scores = [each.text for each in candidates], [each.score for each in candidates]
        assert texts[0] == WORDS[word]
        assert len(set(texts)) == len(texts) <= 3
        assert scores == sorted(scores, reverse=True)
        assert 0 < sum(scores) <= 1 + 1e-6


@pytest.mark.parametrize("name", LEARNERS)
def test_a_baseline_works_into_latin_letters(name):
    system = train_baseline(name, [(arabic, latin, count) for latin, arabic, count in ENTRIES])
    assert "sheel" in [candidate.text for candidate in system.spell(["شيل"])[0]]


@pytest.mark.parametrize("name", LEARNERS)
def test_new_accents_are_dropped_and_unreadable_words_get_nothing(name):
    plain, accented, *unreadable = train_baseline(name, ENTRIES).spell(["moom", "ṃoom", "李", ""])
    assert accented[0].text == plain[0].text
    assert unreadable == [[], []]


def test_a_words_candidates_do_not_depend_on_its_batch():
    system = train_baseline("joint-ngram", ENTRIES)
    assert system.spell(list(WORDS)) == [system.spell([word])[0] for word in WORDS]


def test_the_joint_model_reads_a_letter_by_its_neighbours():
    pairs = [(f"{start}c{vowel}", f"{start}{sound}{vowel}") for start in "almr" for vowel, sound in ("ak", "es")]
    assert [found[0].text for found in Transducer.train(pairs).spell(["lmca", "lmce"])] == ["lmka", "lmse"]


def test_the_lookup_table_ranks_by_count_and_never_guesses():
    known, unknown = train_baseline("lookup", [("hamid", "حامد", 1), ("hamid", "حميد", 3)]).spell(["hamid", "hamad"])
    assert [(each.text, each.score) for each in known] == [("حميد", 0.75), ("حامد", 0.25)]
    assert unknown == []


@pytest.mark.parametrize(
    ("name", "entries", "cause"),
    [("joint-ngram", [], "no pairs"), ("cascade", [("иван", "إيفان", 1)], "Latin"), ("best", ENTRIES, "no system")],
)
def test_what_cannot_be_learnt_is_refused(name, entries, cause):
    with pytest.raises(NaqharaError, match=cause):
        train_baseline(name, entries)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setattr("naqhara.engine.lexicon.lexicon.shipped_lexicon", lambda: ENTRIES)
    return tmp_path / "cache"


@pytest.mark.parametrize("name", LEARNERS)
def test_the_second_use_trains_nothing_and_answers_alike(name, cache):
    steps = []
    first = baseline(name).spell(UNSEEN)
    assert baseline(name, progress=lambda *step: steps.append(step)).spell(UNSEEN) == first
    assert not steps


def test_a_damaged_cache_is_rebuilt_and_each_direction_has_its_own(cache):
    first = baseline("joint-ngram").spell(UNSEEN)
    (path,) = cache.rglob("*.npz")
    path.write_bytes(path.read_bytes()[:200])
    assert baseline("joint-ngram").spell(UNSEEN) == first
    assert baseline("joint-ngram", Direction.TO_LATIN).spell(["شيل"])[0][0].text == "sheel"


def test_a_users_own_pairs_stay_out_of_the_cache(cache, tmp_path):
    path = tmp_path / "pairs.tsv"
    path.write_text("".join(f"{latin.title()}\t{arabic}\n" for latin, arabic, _ in ENTRIES), encoding="utf-8")
    assert baseline("joint-ngram", pairs_file=path).spell(["sheel"])[0][0].text == "شيل"
    assert not cache.exists()
