"""Real Arab full names with model-labelled vowels, on which whole names are fitted and measured."""

from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from naqhara.engine.evaluation.splits import is_dev_person
from naqhara.engine.lab.corpora.held_out import held_out_people
from naqhara.engine.lab.corpora.pairs import part_pairs
from naqhara.engine.lab.corpora.readers import Person
from naqhara.engine.languages.table import ARABIC, LANGUAGES
from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.resources import data_rows
from naqhara.engine.text.arabic.restoration import Restorer, is_standard
from naqhara.engine.text.keys import loose_key


class VowelizedPerson(NamedTuple):
    """A held-out person. Each word of the name has the classes of its acceptable readings."""

    name: str
    latin: str
    country: str
    readings: list[list[str]]


def checksum(person: Person) -> str:
    """What stands for a person in `data/vowels/trial.tsv`, which holds no name."""
    return f"{crc32(person.arabic.encode()):08x}"


def arab_people(folder: Path, dev: bool) -> list[Person]:
    """The held-out people of Arab countries who have two names or more, in the order of their checksums."""
    countries = LANGUAGES[ARABIC].home.split()
    people = (person for person in held_out_people(folder, aligned=False) if is_dev_person(person.arabic) == dev)
    arabs = (person for person in people if person.source == "wikidata" and person.country in countries)
    return sorted((person for person in arabs if " " in person.arabic and is_standard(person.arabic)), key=checksum)


def in_full(person: Person, restorer: Restorer) -> str:
    """A person's name with the hamzas and final letters that the corpus folds."""
    restored = (restorer.restore(*pair, folded=True, arab=True) for pair in part_pairs(person.latin, person.arabic))
    forms = {loose_key(word): word for part in restored for word in part.split()}
    words = person.arabic.split()
    return " ".join(forms.get(loose_key(word)) or restorer.restore("", word, folded=True, arab=True) for word in words)


def vowel_trial(folder: Path, dev: bool) -> list[VowelizedPerson]:
    """The people of one split whose vowels are labelled."""
    labels, restorer = (
        {key: words for key, *words in data_rows("vowels/trial.tsv")},
        Restorer(shipped_lexicon().arabic_names),
    )
    return [
        VowelizedPerson(in_full(person, restorer), person.latin, person.country, [word.split("|") for word in words])
        for person in arab_people(folder, dev)
        if (words := labels.get(checksum(person)))
    ]
