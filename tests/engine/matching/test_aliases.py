import pytest

from naqhara.engine.matching.aliases import aliases_of


@pytest.mark.parametrize(
    ("text", "aliases"),
    [
        ("Tarek Odeh a.k.a. Abu Sami", ["Abu Sami"]),
        ("ODEH, Tarek (a.k.a. AWDA, Tariq; a.k.a. SAMI, Abu)", ["AWDA, Tariq", "SAMI, Abu"]),
        ("Tarek Odeh, also known as Sami Haddad / Samir Nassar", ["Sami Haddad", "Samir Nassar"]),
        ("Tarek Odeh / Tariq Awda", ["Tariq Awda"]),
        ("طارق عودة الملقب بأبي سامي", ["أبو سامي"]),
        ("طارق عودة المعروف بأبي سامي", ["أبو سامي"]),
        ("Mary Anne Smith née Jones", ["Mary Anne Jones"]),
        ('Robert "Bob" Smith', ["Bob Smith"]),
        ("Tarek Odeh طارق عودة", ["طارق عودة"]),
        ("Mohd Alias", []),
        ("Tarek Odeh (driver)", []),
    ],
)
def test_aliases(text, aliases):
    assert aliases_of(text) == aliases
