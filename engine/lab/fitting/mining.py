"""Learning the two tables with which parallel text is mined."""

from collections import Counter
from pathlib import Path

from naqhara.engine.lab.corpora.bearers import bearer_of, listed_names, people_by_country
from naqhara.engine.lab.corpora.held_out import held_out_people
from naqhara.engine.lab.corpora.pairs import name_pairs
from naqhara.engine.lab.corpora.unseen import Excluded
from naqhara.engine.languages.names import labelled_names
from naqhara.engine.languages.table import LANGUAGES
from naqhara.engine.mining.name_counts import NameCounts
from naqhara.engine.mining.spelling_model import Counts, count_spellings
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import rules

_NO_PLAIN_NAME = {"of", "the", "and"}
"""Anne of Brittany and Peter the Great have no family name."""
_LONGEST_NAME = 4
_EVERYDAY = 16
"""A name in a language's table counts as so many people."""


def learn_spellings(corpora: Path, excluded: Excluded) -> Counts:
    """How each Latin letter is written in Arabic."""
    pairs = ((search_key(pair.latin), search_key(pair.arabic)) for pair in name_pairs(corpora, excluded))
    return count_spellings((latin, arabic) for latin, arabic in pairs if latin.isascii())


def learn_name_counts(corpora: Path, excluded: Excluded) -> NameCounts:
    """How many people have each word as a given name and as a family name."""
    given: Counter[str] = Counter()
    family: Counter[str] = Counter()
    arabs = (bearer_of(person.latin) for person in held_out_people(corpora, lambda _: True, aligned=False))
    for keys in {tuple(bearer.keys) for bearer in (*people_by_country(corpora), *arabs)}:
        if 1 < len(keys) <= _LONGEST_NAME and _NO_PLAIN_NAME.isdisjoint(keys):
            given[search_key(keys[0])] += 1
            family.update(map(search_key, keys[1:]))
    for bearer in listed_names(corpora):
        (given if bearer.sex else family).update(map(search_key, bearer.keys))
    for name in (name for language in LANGUAGES for name in labelled_names(language)):
        (family if name.sex == "s" else given).update(dict.fromkeys(map(search_key, name.latin), _EVERYDAY))
    given.update(dict.fromkeys(rules.ABBREVIATIONS.keys() - {"st", "sta", "sto"}, _EVERYDAY))
    kept = (key for key in given | family if key.isascii() and key.isalpha() and not excluded.has_latin(key))
    return NameCounts.from_counts({key: (given[key], family[key]) for key in kept})
