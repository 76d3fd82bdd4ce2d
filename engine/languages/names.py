"""The model-labelled names of `data/languages/names`. They have no counts, and are never called attested."""

from functools import cache
from typing import NamedTuple

from naqhara.engine.errors import NaqharaError
from naqhara.engine.resources import DATA, data_rows
from naqhara.engine.text.parts import key_of


class LabelledName(NamedTuple):
    """A row of a language's table."""

    latin: list[str]
    """Its keys, commonest first."""
    sex: str
    """"m" or "f" for a man's or a woman's given name, "g" for a given name of both, "s" for a family name."""
    countries: list[str]
    """Where it holds, if not wherever its language is spoken."""
    arabic: list[str]
    """Its spellings, best first."""


@cache
def labelled_names(language: str) -> list[LabelledName]:
    """A language's table."""
    file = f"languages/names/{language}.tsv"
    rows = data_rows(file) if (DATA / file).exists() else []
    if faulty := next((row for row in rows if len(row) != len(LabelledName._fields) or not all(row)), None):
        raise NaqharaError("The row of {} in {} needs four cells, split by tabs.", faulty[0], file)
    return [
        LabelledName(list(map(key_of, latin.split(","))), sex, countries.strip("-").split(), arabic.split("|"))
        for latin, sex, countries, arabic in rows
    ]
