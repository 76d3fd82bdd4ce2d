"""The vowels heard in the Latin spellings of a name's bearers, and how far such spellings can be believed."""

import gzip
import json
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from naqhara.engine.languages.table import ARABIC, LANGUAGES
from naqhara.engine.resources import DATA
from naqhara.engine.text.countries import FRENCH
from naqhara.engine.text.keys import loose_key
from naqhara.engine.vowels.latin_evidence import UNHEARD, UNSURE
from naqhara.engine.vowels.marks import CLASSES, NONE, has_article

Floats = NDArray[np.float32]

SOUNDS = CLASSES + UNSURE + UNSURE.upper() + UNHEARD
ARTICLE = UNHEARD * 2
ANY_ARAB = "*"
"""In place of a country, for a spelling of Arab countries in general."""
UNKNOWN, MAGHREB, MASHRIQ, ELSEWHERE = REGIONS = range(4)

_ARAB = frozenset([*LANGUAGES[ARABIC].home.split(), ANY_ARAB])
_COMPATRIOT, _SAME_FORM = 6, 4
"""A bearer from the asked country counts as so many others, and so does one who agrees in having the article."""
_MOST_SPELLINGS = 8


class Heard(NamedTuple):
    """The classes heard in a Latin spelling, the region of its bearers, and how much it counts."""

    sounds: str
    region: int
    weight: float


def region_of(country: str) -> int:
    """Whose habits of spelling a country has. French convention drops short vowels, and Europe doubles consonants."""
    return MAGHREB if country in FRENCH else MASHRIQ if country in _ARAB else ELSEWHERE if country else UNKNOWN


def stem_key(bare: str) -> str:
    """The key under which a word's bearers are filed, with or without its article."""
    return loose_key(bare[2 * has_article(bare, NONE) :])


class Bearers:
    """For each name, what its bearers' spellings sound like. It holds no Latin spelling."""

    def __init__(self, heard: Mapping[str, str], rates: Floats) -> None:
        self._heard = heard
        self._rates = rates
        """[region, sound, class]: the logarithm of the probability that a class is heard as a sound."""

    @classmethod
    def gather(cls, heard: Mapping[str, Mapping[tuple[str, str], float]], rates: Floats) -> Self:
        """From the counts of sounds and countries under each `stem_key`."""
        entries = {key: [f"{sounds} {home} {count:g}" for (sounds, home), count in heard[key].items()] for key in heard}
        return cls({key: ";".join(sorted(entries[key])) for key in sorted(entries)}, rates)

    @classmethod
    def from_bytes(cls, blob: bytes) -> Self:
        """What `to_bytes` wrote."""
        rates, *cells = gzip.decompress(blob).decode().replace("\t", "\n").split("\n")
        return cls(dict(zip(cells[::2], cells[1::2], strict=True)), np.array(json.loads(rates), np.float32))

    def to_bytes(self) -> bytes:
        """The content of `data/vowels/bearers.gz`."""
        lines = [json.dumps(self._rates.astype(float).round(2).tolist()), *map("\t".join, self._heard.items())]
        return gzip.compress("\n".join(lines).encode(), mtime=0)

    def of(self, bare: str, country: str = "") -> list[Heard]:
        """A word's weightiest spellings. A common one counts for less than its bearers."""
        counts: dict[tuple[str, int], float] = {}
        article = ARTICLE * has_article(bare, NONE)
        for entry in packed.split(";") if (packed := self._heard.get(stem_key(bare))) else ():
            sounds, home, count = entry.split(" ")
            alike = (_COMPATRIOT if country and home == country else 1) * (
                _SAME_FORM if len(sounds) == len(bare) else 1
            )
            key = article + sounds[len(article) - len(bare) :], region_of(home)
            counts[key] = counts.get(key, 0) + float(count) * alike
        weightiest = sorted(counts.items(), key=lambda item: -item[1])[:_MOST_SPELLINGS]
        return [Heard(sounds, region, count**0.5) for (sounds, region), count in weightiest]

    def likelihoods(self, heard: Sequence[Heard], readings: Sequence[Sequence[str]]) -> Floats:
        """For each spelling in turn, the logarithm of its probability under each of its word's readings."""
        counts = list(map(len, readings))
        lengths = np.repeat([len(each.sounds) for each in heard], counts)
        regions = np.repeat(np.repeat([each.region for each in heard], counts), lengths)
        sounds = _indices("".join(each.sounds * count for each, count in zip(heard, counts, strict=True)))
        rates = self._rates[regions, sounds, _indices("".join(map("".join, readings)))]
        return np.add.reduceat(rates, np.cumsum(lengths) - lengths)


@cache
def shipped_bearers() -> Bearers:
    """What `naqhara-cli learn bearers` wrote."""
    return Bearers.from_bytes((DATA / "vowels/bearers.gz").read_bytes())


def as_readings(sounds: str, possible: Sequence[str]) -> list[str]:
    """The readings nearest to what was heard, with each e as kasra and then as fatha."""
    readings = []
    for vowel, final in product("ia", (NONE, NONE.upper())):
        classes = sounds[:-1].replace(UNSURE, vowel).replace(UNSURE.upper(), vowel.upper()) + final
        readings.append("".join(map(_nearest, classes, possible)))
    return readings[:: 1 if sounds[-2:-1].lower() == "i" else 2]


def _nearest(kind: str, allowed: str) -> str:
    return kind if kind in allowed else kind.lower() if kind.lower() in allowed else allowed[0]


def _indices(sounds: str) -> NDArray[np.uint8]:
    return np.frombuffer(
        sounds.encode().translate(bytes.maketrans(SOUNDS.encode(), bytes(range(len(SOUNDS))))), np.uint8
    )
