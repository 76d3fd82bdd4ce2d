from naqhara.engine.mining.name_counts import NameCounts
from naqhara.engine.mining.spelling_model import SpellingModel, count_spellings


def test_name_counts_keep_each_words_levels_through_a_file():
    counts = NameCounts.from_counts({"anna": (9, 0), "smith": (1, 1 << 20), "lee": (2, 4)})
    read = NameCounts.from_bytes(counts.to_bytes())
    assert [read.levels(key) for key in ("anna", "smith", "lee", "paris")] == [(4, 0), (1, 15), (2, 3), (0, 0)]


def test_the_spelling_model_learns_letters_in_context():
    syllables = {"ca": "كا", "ci": "سي", "mo": "مو", "ri": "ري", "la": "لا", "tu": "تو"}
    pairs = [(one + other, syllables[one] + syllables[other]) for one in syllables for other in syllables]
    model = SpellingModel(count_spellings(pairs))
    assert model.likeliest("cimoca", 4)[0] == "سيموكا"
    assert model.cost("cimoca", "سيموكا") < model.cost("cimoca", "كيموكا") < model.cost("cimoca", "وسيموكا")
    assert model.first_letters("mola") == {"م"}
