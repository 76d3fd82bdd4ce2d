import pytest

from naqhara.engine.mining.excerpts import excerpt


@pytest.mark.parametrize(
    ("sentence", "name", "marked"),
    [
        ("Alice met ALI.", "Ali", "ALI"),
        ("Mr Al-Mansoori left.", "Al Mansoori", "Al-Mansoori"),
        ("سلمت للمنصوري", "المنصوري", "منصوري"),
        ("إلى أبي بكر", "أبو بكر", "بكر"),
        ("قال ومُحَمد", "محمد", "مُحَمد"),
        ("Nobody.", "Ali", ""),
    ],
)
def test_the_name_is_marked_as_the_sentence_writes_it(sentence, name, marked):
    text, start, end = excerpt(sentence, name)
    assert (text, text[start:end]) == (sentence, marked)


def test_a_long_paragraph_is_cut_around_the_name():
    text, start, end = excerpt("word " * 500 + "Haddad" + " word" * 500, "Haddad")
    assert (text[:6], text[start:end], text[-6:], len(text) < 450) == ("… word", "Haddad", "word …", True)
