"""Language identification for name parts, from their letters, their neighbours and their bearer's country and sex.

A name's parts mostly share one language, which is drawn from its country's mixture. Any part may instead be drawn from
that mixture by itself, as the Mohammed of a German Mohammed Schmidt is. Arrays have a column for each language.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from io import BytesIO
from itertools import chain, islice
from typing import NamedTuple, Self
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from naqhara.engine.resources import DATA
from naqhara.engine.text.keys import fold

Floats = NDArray[np.float32]
Languages = tuple[str, ...]
"""The language in which a part is read, and after it the runner-up if the first is in doubt."""

HASH_BITS = 18
LATIN_SCRIPT, ARABIC_SCRIPT = "Latn", "Arab"
"""These stand for a country where none is known."""

_LONGEST_NGRAM = 5
_ON_ITS_OWN = 0.25
"""The chance that a part's language is drawn apart from its name's."""
_SURE = 0.75
_OTHER_SEX = 0.03
"""The chance that someone bears a given name which their language gives to the other sex."""
_CHUNK = 8192


class Bearer(NamedTuple):
    """What is known of a person: the keys of their name's parts, an ISO country code, and "m" or "f"."""

    keys: Sequence[str]
    country: str = ""
    sex: str = ""


def is_arabic_script(key: str) -> bool:
    """Whether a part's key is in Arabic letters."""
    return "\u0600" <= key[:1] <= "\u077f"


def hashed_ngrams(keys: Sequence[str]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Each key's whole text, letter n-grams and accented letters as rows of a table, and where its rows start."""
    plain = [fold(key) for key in keys]
    texts = [
        f"<{text}>" if key.isascii() or is_arabic_script(key) else f"<{text}>{''.join(sorted(set(key) - set(text)))}"
        for key, text in zip(keys, plain, strict=True)
    ]
    lengths = np.fromiter(map(len, texts), np.intp, len(texts))
    codes = np.frombuffer(("".join(texts) + " " * _LONGEST_NGRAM).encode("utf-32-le"), np.uint32)
    ends = lengths.cumsum()
    left = np.repeat(ends, lengths) - np.arange(ends[-1])
    hashes = np.zeros((ends[-1], 1 + _LONGEST_NGRAM), np.uint32)
    for size in range(_LONGEST_NGRAM):
        hashes[:, size + 1] = hashes[:, size] * np.uint32(1_000_003) + codes[size : size + ends[-1]]
    hashes[ends - lengths, 0] = [crc32(text.encode()) for text in plain]
    used = np.arange(1 + _LONGEST_NGRAM) <= left[:, None]
    used[:, 0] = False
    used[ends - lengths, 0] = True
    counts = np.add.reduceat(used.sum(axis=1), ends - lengths)
    rows = (hashes[used] * np.uint32(2_654_435_761)) >> np.uint32(32 - HASH_BITS)
    return rows.astype(np.intp), counts.cumsum() - counts


def pooled(table: NDArray[np.int8] | Floats, rows: NDArray[np.intp], starts: NDArray[np.intp]) -> Floats:
    """A vector for each key: the sum of its rows, over the root of their number."""
    sums: Floats = np.add.reduceat(np.ascontiguousarray(table.take(rows, 0).T, np.float32), starts, axis=1).T
    sums /= np.sqrt(np.diff(starts, append=len(rows)))[:, None]
    return sums


def normalised(weights: Floats) -> Floats:
    """Rows that add up to one."""
    shares: Floats = weights / weights.sum(axis=1, keepdims=True)
    return shares


def in_context(likelihoods: Floats, priors: Floats, sizes: NDArray[np.intp]) -> Floats:
    """Each part's probability of each language, given its own `likelihoods` and those of its name's other parts.

    `priors` and `sizes` have a row for each name: its country's mixture, and how many parts it has.
    """
    mixture = np.repeat(priors, sizes, axis=0)
    votes = np.log((1 - _ON_ITS_OWN) * likelihoods / (mixture * likelihoods).sum(axis=1, keepdims=True) + _ON_ITS_OWN)
    others = np.repeat(np.add.reduceat(votes, sizes.cumsum() - sizes), sizes, axis=0) - votes
    shared = normalised(mixture * np.exp(others - others.max(axis=1, keepdims=True)))
    return normalised(likelihoods * ((1 - _ON_ITS_OWN) * shared + _ON_ITS_OWN * mixture))


@dataclass(frozen=True)
class OriginModel:
    """A linear classifier over hashed n-grams in both scripts, and each country's mixture of languages."""

    languages: NDArray[np.str_]
    ngrams: NDArray[np.int8]
    output: Floats
    bias: Floats
    """A row for each script, Latin first."""
    countries: NDArray[np.str_]
    mixtures: Floats
    sexed_names: NDArray[np.str_]
    """"andrea m": given names that are men's in some languages and women's in others, each with a bearer's sex."""
    other_sex: NDArray[np.bool_]
    """For each of those, the languages that give the name to the other sex alone."""

    @classmethod
    def from_bytes(cls, content: bytes) -> Self:
        return cls(**np.load(BytesIO(content)))

    def to_bytes(self) -> bytes:
        content = BytesIO()
        np.savez_compressed(content, **{name: getattr(self, name) for name in self.__dataclass_fields__})
        return content.getvalue()

    def likelihoods(self, keys: Sequence[str]) -> Floats:
        """How likely each key is in each language, up to a factor for each key."""
        scripts = np.fromiter(map(is_arabic_script, keys), np.intp, len(keys))
        scores = pooled(self.ngrams, *hashed_ngrams(keys)) @ self.output + self.bias[scripts]
        likelihoods: Floats = np.exp((scores - scores.max(axis=1, keepdims=True)).clip(-30))
        return likelihoods

    def probabilities(self, bearers: Sequence[Bearer]) -> Floats:
        """A row for each part of each bearer, who must have at least one."""
        keys = list(chain.from_iterable(bearer.keys for bearer in bearers))
        places = {key: place for place, key in enumerate(dict.fromkeys(keys))}
        likelihoods = self.likelihoods(list(places))[[places[key] for key in keys]]
        sizes = np.array([len(bearer.keys) for bearer in bearers])
        for start, (parts, _, sex) in zip((sizes.cumsum() - sizes).tolist(), bearers, strict=True):
            if sex and (row := self._sexed.get(f"{fold(parts[0])} {sex}")) is not None:
                likelihoods[start, self.other_sex[row]] *= _OTHER_SEX
        return in_context(likelihoods, self.mixtures[list(map(self._mixture_of, bearers))], sizes)

    def detect(self, bearers: Sequence[Bearer]) -> list[list[Languages]]:
        """The languages of each bearer's parts."""
        named = [bearer for bearer in bearers if bearer.keys]
        found = chain.from_iterable(self._chosen(named[at : at + _CHUNK]) for at in range(0, len(named), _CHUNK))
        return [list(islice(found, len(bearer.keys))) for bearer in bearers]

    def _chosen(self, bearers: Sequence[Bearer]) -> list[Languages]:
        chances = self.probabilities(bearers)
        first, rows = chances.argmax(axis=1), np.arange(len(chances))
        chances[rows, first] *= chances[rows, first] >= _SURE
        return [self._answers[pair] for pair in (first * len(self.languages) + chances.argmax(axis=1)).tolist()]

    def _mixture_of(self, bearer: Bearer) -> int:
        unknown = ARABIC_SCRIPT if is_arabic_script(bearer.keys[0]) else LATIN_SCRIPT
        return self._countries.get(bearer.country, self._countries[unknown])

    @cached_property
    def _answers(self) -> list[Languages]:
        keys = self.languages.tolist()
        return [(first,) if first == second else (first, second) for first in keys for second in keys]

    @cached_property
    def _countries(self) -> dict[str, int]:
        return {country: row for row, country in enumerate(self.countries.tolist())}

    @cached_property
    def _sexed(self) -> dict[str, int]:
        return {name: row for row, name in enumerate(self.sexed_names.tolist())}


@cache
def shipped_origins() -> OriginModel:
    """The model that `naqhara-cli learn origins` wrote."""
    return OriginModel.from_bytes((DATA / "languages" / "origins.npz").read_bytes())
