"""The two model-labelled lists in `data` on which the pipeline is measured. No network learns from them."""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from naqhara.engine.resources import data_rows
from naqhara.engine.text.keys import search_key


class TrialName(NamedTuple):
    """A name with its acceptable spellings, and its bearer's country if that is known."""

    text: str
    spellings: Sequence[str]
    country: str = ""


def everyday_names() -> dict[str, list[TrialName]]:
    """Everyday names of Gulf residents, by group."""
    groups: dict[str, list[TrialName]] = {}
    for group, name, *spellings in data_rows("everyday-trial.tsv"):
        groups.setdefault(group, []).append(TrialName(name, spellings))
    return groups


def language_trial(dev: bool = False) -> list[TrialName]:
    """Names whose reading depends on their language. The `dev` half fits the ranking, and the other measures it."""
    return [
        TrialName(name, spellings.split("|"), country)
        for name, country, spellings in data_rows("languages/trial.tsv")
        if crc32(search_key(name).encode()) % 2 == dev
    ]
