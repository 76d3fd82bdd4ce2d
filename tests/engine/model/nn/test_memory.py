import pytest
import torch

from naqhara.engine.errors import NaqharaError
from naqhara.engine.model.config import ModelConfig
from naqhara.engine.model.examples import Example
from naqhara.engine.model.nn.memory import IMPOSSIBLE, PublishedMemory
from naqhara.engine.model.queries import Query, tags_for
from naqhara.engine.model.training.supervision import labelled, letter_runs, reversed_labelled, sounds_alike
from naqhara.engine.text.style import Style


def asked(text, *pins, **style):
    return Query(text, tags_for(Style(**style)), pins)


def first(speller, query):
    return speller.search([query])[0][0].text


def test_every_layer_shares_each_letter_out_among_its_own_sounds(speller):
    explanation = speller.explain(asked("khalid"), "خالد")
    assert len(explanation.memory) > 1
    for layer in explanation.memory:
        assert [sum(weights.values()) for weights in layer] == pytest.approx([1] * 6, abs=1e-3)
        assert [list(weights) for weights in layer] == [speller.pinnable(letter) for letter in "khalid"]
    assert [explanation.heard[at] for at in (0, 1, 3, 5)] == ["KH", "-", "L", "D"]
    assert [explanation.origins[at] for at in (0, 2, 3)] == [0, 3, 5]


def test_a_correction_shows_where_it_leaves_the_models_choice(speller):
    explanation = speller.explain(asked("martin"), "ماظتن")
    assert explanation.departure == 2
    assert explanation.choices[2][0][0] == "ر"
    assert explanation.probabilities[2] < 0.01 < explanation.probabilities[0]


@pytest.mark.parametrize(
    ("name", "place", "sound", "written"),
    [("michel", 2, "K", "ك"), ("michel", 2, "SH", "ش"), ("michel", 2, "KH", "خ"), ("jansen", 0, "Y", "ي")],
)
def test_a_pin_is_the_weight_on_show_and_causes_the_spelling(speller, name, place, sound, written):
    query = asked(name, (place, sound))
    spelling = first(speller, query)
    explanation = speller.explain(query, spelling)
    assert [layer[place][sound] for layer in explanation.memory] == [1] * len(explanation.memory)
    assert spelling[explanation.origins.index(place)] == written


@pytest.mark.parametrize(("pin", "message"), [((0, "K"), "cannot be pinned to K"), ((6, "K"), "on letter 7")])
def test_an_impossible_pin_is_refused(speller, pin, message):
    with pytest.raises(NaqharaError, match=message):
        speller.search([asked("michel", pin)])


@pytest.mark.parametrize("letter", ["غ", "ج"])
def test_the_style_conditions_the_network(speller, letter):
    assert first(speller, asked("gardner", hard_g=letter))[0] == letter


def test_the_published_memory_follows_the_papers_equations():
    memory, hidden = PublishedMemory(ModelConfig(memory="published", width=8), 3), torch.randn(1, 1, 8)
    mixed, weights = memory(0, hidden, torch.tensor([[[0, 0, IMPOSSIBLE]]]))
    expected = (memory.vectors[:2] @ hidden[0, 0]).softmax(0)
    torch.testing.assert_close(weights[0, 0, :2], expected)
    joined = torch.cat([expected @ memory.vectors[:2], hidden[0, 0]])
    torch.testing.assert_close(mixed[0, 0], memory.mix[0](joined).relu())


def test_the_averaged_memory_does_not_attend():
    memory = PublishedMemory(ModelConfig(memory="average", width=8), 3)
    assert memory(0, torch.randn(1, 1, 8), torch.tensor([[[0, 0, IMPOSSIBLE]]]))[1].tolist() == [[[0.5, 0.5, 0]]]


@pytest.mark.parametrize(
    ("latin", "arabic", "place", "sound"),
    [
        ("josé", "خوسيه", 0, "KH"),
        ("john", "جون", 0, "JH"),
        ("khalid", "خالد", 0, "KH"),
        ("michel", "ميشيل", 2, "SH"),
        ("hassan", "حسن", 0, "HX"),
        ("tariq", "طارق", 4, "Q"),
    ],
)
def test_the_arabic_says_what_a_letter_sounded_like(latin, arabic, place, sound):
    example = labelled(Example(latin, arabic))
    assert example.heard[place] == (sound,)
    assert sound in [each for sounds in reversed_labelled(example).heard for each in sounds]


def test_letters_share_the_arabic_out():
    assert letter_runs("philipp", "فيليب") == ("ف", "", "ي", "ل", "ي", "ب", "")


def test_a_translation_is_no_transliteration():
    assert sounds_alike("smith", "سميث")
    assert not sounds_alike("smith", "الحداد")
