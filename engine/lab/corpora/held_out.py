"""People on whom whole names are measured."""

from collections.abc import Callable
from pathlib import Path

from naqhara.engine.evaluation.splits import is_held_out_person
from naqhara.engine.lab.corpora.pairs import part_pairs
from naqhara.engine.lab.corpora.readers import Person, people
from naqhara.engine.text.keys import loose_key
from naqhara.engine.text.parts import split_name


def held_out_people(
    folder: Path, chosen: Callable[[str], bool] = is_held_out_person, aligned: bool = True
) -> list[Person]:
    """One row for each chosen Arabic name, by preference its English one. With `aligned`, only rows that are."""
    found: dict[str, Person] = {}
    for person in sorted(people(folder), key=lambda person: person.language != "en"):
        if person.arabic not in found and chosen(person.arabic) and (not aligned or is_aligned(person)):
            found[person.arabic] = person
    return list(found.values())


def is_aligned(person: Person) -> bool:
    """Whether a name's two spellings have the same parts in the same order."""
    pairs = part_pairs(person.latin, person.arabic)
    whole = loose_key("".join(arabic for _, arabic in pairs)) == loose_key(person.arabic)
    return whole and len(pairs) == len(split_name(person.latin).parts)
