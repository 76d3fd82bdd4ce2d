"""Names with their bearers' countries and no Arabic, from the four sets of names by country."""

import ast
import csv
import pickle
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn
from zipfile import ZipFile

from naqhara.engine.candidates import Direction
from naqhara.engine.lab.corpora.readers import existing, lines
from naqhara.engine.languages.origin import Bearer
from naqhara.engine.text.countries import country_code
from naqhara.engine.text.parts import Kind, split_name
from naqhara.engine.text.scripts import Script, script_of

_POPULAR = 5
"""One of a country's commonest names counts as so many people."""
_FAKER_LOCALE = re.compile(r"faker/providers/person/[a-z]+_([A-Z]{2})/__init__\.py")


def bearer_of(name: str, country: str = "", sex: str = "") -> Bearer:
    """A person whose name is in either script. Initials, titles and particles are left out."""
    direction = Direction.TO_LATIN if script_of(name) is Script.ARABIC else Direction.TO_ARABIC
    return Bearer([part.key for part in split_name(name, direction).parts if part.kind is Kind.NAME], country, sex)


def people_by_country(folder: Path) -> list[Bearer]:
    """Real people's full names: Wikipedia's biographies, and footballers of the countries that those lack."""
    found = (bearer_of(name, country) for source in (_biographies, _footballers) for name, country in source(folder))
    return [bearer for bearer in found if bearer.keys and bearer.country]


def listed_names(folder: Path) -> list[Bearer]:
    """Single given and family names that are listed for a country, with their sex where it is given."""
    found = (bearer_of(*row) for source in (_popular, _faker) for row in source(folder))
    return [bearer for bearer in found if bearer.keys]


class _PlainData(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> NoReturn:
        raise pickle.UnpicklingError(f"{module}.{name} is not plain data")


def _biographies(folder: Path) -> Iterator[tuple[str, str]]:
    with existing(folder / "name2nat" / "name2nats.pkl").open("rb") as file:
        for name, nationalities in _PlainData(file).load().items():
            yield from ((name, country_code(nationality)) for nationality in nationalities)


def _footballers(folder: Path) -> Iterator[tuple[str, str]]:
    for path in sorted((folder / "openfootball").glob("*/*/*.players.txt")):
        yield from ((line.partition(",")[0], path.name[:2].upper()) for line in lines(path) if "," in line)


def _popular(folder: Path) -> Iterator[tuple[str, str, str]]:
    for kind in ("forenames", "surnames"):
        for row in csv.DictReader(lines(folder / "popular-names" / f"common-{kind}-by-country.csv")):
            for name in {row["Localized Name"], row["Romanized Name"]}:
                yield from [(name, row["Country"], row.get("Gender", "").lower())] * _POPULAR


def _faker(folder: Path) -> Iterator[tuple[str, str, str]]:
    """The names are literals in Python files, which are parsed and never run."""
    with ZipFile(existing(folder / "faker" / "faker.whl")) as wheel:
        for locale in filter(None, map(_FAKER_LOCALE.fullmatch, wheel.namelist())):
            for node in ast.walk(ast.parse(wheel.read(locale[0]))):
                if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
                    label = ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
                    if re.search("(first|last|middle)_(romanized_)?names", label):
                        sex = "" if "first" not in label else "f" if "female" in label else "m" * ("male" in label)
                        texts = (leaf.value for leaf in ast.walk(node.value) if isinstance(leaf, ast.Constant))
                        yield from ((text, locale[1], sex) for text in texts if isinstance(text, str))
