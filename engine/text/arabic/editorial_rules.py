"""The editors' rules in `data/checks.toml`, ready for use."""

import re
from dataclasses import dataclass
from functools import cache

from naqhara.engine.resources import data_table

ALEFS = "اأإآ"


@dataclass(frozen=True)
class EditorialRules:
    """See the data file for what each holds."""

    names: frozenset[str]
    by_skeleton: dict[str, list[str]]
    lam_alef_reversed: dict[str, str]
    joining_alef: re.Pattern[str]
    no_article: re.Pattern[str]
    sun_letters: str
    families: list[str]
    foreign_letters: dict[str, str]
    extended_letters: dict[str, str]
    hard_g: str
    messages: dict[str, str]

    def spellings_of(self, word: str) -> list[str]:
        """The known names that differ from this word in their first alef and last letter at most."""
        return self.by_skeleton.get(_skeleton(word), [])


def _skeleton(word: str) -> str:
    word = "ا" + word[1:] if word[0] in ALEFS else word
    return word[:-1] + {"ة": "ه", "ى": "ي", "ی": "ي"}.get(word[-1], word[-1])


@cache
def editorial_rules() -> EditorialRules:
    """The rules, read once."""
    table = data_table("checks.toml")
    names = " ".join(table["spellings"].values()).split()
    by_skeleton: dict[str, list[str]] = {}
    for name in names:
        by_skeleton.setdefault(_skeleton(name), []).append(name)
    return EditorialRules(
        names=frozenset(names),
        by_skeleton=by_skeleton,
        lam_alef_reversed={name.replace("لا", "ال"): name for name in names if "لا" in name} | {"هللا": "الله"},
        joining_alef=re.compile(table["alef"]["joining_alef"]),
        no_article=re.compile("|".join(table["alef"]["no_article"].split())),
        sun_letters=table["article"]["sun_letters"],
        families=table["article"]["families"].split(),
        foreign_letters=table["letters"]["foreign"],
        extended_letters=table["letters"]["extended"],
        hard_g=table["letters"]["hard_g"],
        messages=table["messages"],
    )
