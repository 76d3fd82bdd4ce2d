import pytest

from naqhara.engine.model.training.supervision import letter_runs
from naqhara.engine.retraining.habits import Correction, find_habits, followed

WITH_Z = {
    "zara": "زارا",
    "zeno": "زينو",
    "mazur": "مازور",
    "luz": "لوز",
    "kozak": "كوزاك",
    "zito": "زيتو",
    "diaz": "دياز",
    "bozic": "بوزيك",
    "zola": "زولا",
    "ezra": "إزرا",
}
WITH_A = {
    name + "a": arabic + "ا" for name, arabic in {**WITH_Z, "mar": "مار", "tal": "تال"}.items() if name[-1] != "a"
}


def corrections(names, change):
    return [
        Correction.of(name, letter_runs(name, text), letter_runs(name, change(text))) for name, text in names.items()
    ]


def respelled(habits, name, arabic):
    return "".join(followed(habits, name, letter_runs(name, arabic)))


def test_a_habit_is_found_and_carried_to_other_names():
    habits = find_habits(corrections(WITH_Z, lambda text: text.replace("ز", "ظ")))
    assert [(habit.letters, habit.new, habit.corrections) for habit in habits] == [("z", "ظ", 10)]
    assert respelled(habits, "suzuki", "سوزوكي") == "سوظوكي"
    assert respelled(habits, "rosa", "روزا") == "روزا"


def test_a_habit_keeps_to_its_surroundings():
    habits = find_habits(corrections(WITH_A, lambda text: text[:-1] + "ة"))
    assert respelled(habits, "tamara", "تامارا") == "تامارة"


def test_a_few_corrections_or_inconsistent_ones_are_no_habit():
    changed, kept = corrections(WITH_Z, lambda text: text.replace("ز", "ظ")), corrections(WITH_Z, str)
    assert find_habits(changed[:4]) == []
    assert find_habits(changed + kept) == []


@pytest.mark.parametrize("letter", "ثعهݣ")
def test_a_habit_may_bring_a_letter_that_the_sound_does_not_suggest(letter):
    habits = find_habits(corrections(WITH_Z, lambda text: text.replace("ز", letter)))
    assert [(habit.letters, habit.new, habit.corrections) for habit in habits] == [("z", letter, 10)]


def test_a_letter_that_is_replaced_in_several_ways_is_not_taken_for_left_out():
    usual, odd = (corrections(WITH_Z, lambda text, new=new: text.replace("ز", new)) for new in "ظذ")
    assert [habit.new for habit in find_habits(usual * 3 + odd[:3])] == ["ظ"]
