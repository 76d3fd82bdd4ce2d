"""The editors' rules in `data/checks.toml`, ready for use."""

import re
from functools import cache
from typing import Any

from naqhara.engine.resources import data_table

ALEFS = "اأإآ"
SUN_LETTERS = "تثدذرزسشصضطظلن"


class EditorialRules:
    """The tables of the spelling checks. The data file says what each holds."""

    def __init__(self, table: dict[str, Any]) -> None:
        names = " ".join(table["spellings"].values()).split()
        self.names = frozenset(names)
        self.lam_alef_reversed = {name.replace("لا", "ال"): name for name in names if "لا" in name} | {"هللا": "الله"}
        self.joining_alef = re.compile(table["alef"]["joining_alef"])
        self.no_article = re.compile("|".join(table["alef"]["no_article"].split()))
        self.families: list[str] = table["article"]["families"].split()
        self.foreign_letters = str.maketrans(table["letters"]["foreign"])
        self.extended_letters = str.maketrans(table["letters"]["extended"])
        self.hard_g: str = table["letters"]["hard_g"]
        self.messages: dict[str, str] = table["messages"]
        self._by_skeleton: dict[str, list[str]] = {}
        for name in names:
            self._by_skeleton.setdefault(_skeleton(name), []).append(name)

    def spellings_of(self, word: str) -> list[str]:
        """The known names that differ from this word in their first alef and last letter at most."""
        return self._by_skeleton.get(_skeleton(word), [])


def _skeleton(word: str) -> str:
    word = "ا" + word[1:] if word[0] in ALEFS else word
    return word[:-1] + {"ة": "ه", "ى": "ي", "ی": "ي"}.get(word[-1], word[-1])


@cache
def editorial_rules() -> EditorialRules:
    """The rules, read once."""
    return EditorialRules(data_table("checks.toml"))
