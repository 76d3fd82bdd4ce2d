"""The rule tables in `data/vowels`."""

from functools import cache
from typing import Any

from naqhara.engine.resources import data_table

HAMZAS = "ءأإؤئ"


def table(name: str) -> dict[str, Any]:
    """One of the tables, by its file's stem."""
    return data_table(f"vowels/{name}.toml")


@cache
def consonants(system: str) -> dict[str, str]:
    """A system's Latin spelling of each consonant, with every seat of hamza."""
    spellings: dict[str, str] = table("spellings")["ala-lc"] | table("spellings")[system]
    return spellings | dict.fromkeys(HAMZAS, spellings["ء"])
