"""Staff sheets of any length for the benchmarks. The names are attested parts put together at random."""

import csv
import random
from pathlib import Path

from naqhara.engine.lexicon.lexicon import shipped_lexicon

_COUNTRIES = ("United Arab Emirates", "Egypt", "India", "Pakistan", "Philippines", "Jordan", "Morocco")
_PARTS_IN_A_NAME = 3


def write_staff(path: Path, rows: int, seed: int = 0) -> Path:
    """A CSV file of ID, name and nationality, in which each part is about as common as it is attested."""
    chance, (keys, _, counts) = random.Random(seed), zip(*shipped_lexicon(), strict=True)
    parts = iter(chance.choices(keys, counts, k=rows * _PARTS_IN_A_NAME))
    names = (" ".join(each).title() for each in zip(*[parts] * _PARTS_IN_A_NAME, strict=True))
    with path.open("w", encoding="utf-8", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(("ID", "Name", "Nationality"))
        sheet.writerows((f"{number:07}", name, chance.choice(_COUNTRIES)) for number, name in enumerate(names, 1))
    return path
