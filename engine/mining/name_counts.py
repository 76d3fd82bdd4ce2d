"""How common a word is as a given name and as a family name, in a table that holds hashes and no words."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from typing import Self
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from naqhara.engine.resources import DATA

_MOST = 15


def _hashed(key: str) -> int:
    return crc32(key.encode()) >> 2


@dataclass(frozen=True)
class NameCounts:
    """A level for each use of a word: 0 for nobody, 1 for one person, and one more for each doubling."""

    hashes: NDArray[np.uint32]
    """In rising order."""
    packed: NDArray[np.uint8]
    """The two levels of each, in four bits apiece."""

    @classmethod
    def from_counts(cls, counts: Mapping[str, tuple[int, int]]) -> Self:
        """The table of search keys, each with the people who have it as a given name and as a family name."""
        levels = {
            _hashed(key): min(given.bit_length(), _MOST) << 4 | min(family.bit_length(), _MOST)
            for key, (given, family) in sorted(counts.items(), key=lambda item: (sum(item[1]), item[0]))
        }
        hashes = sorted(levels)
        return cls(np.array(hashes, np.uint32), np.array([levels[each] for each in hashes], np.uint8))

    @classmethod
    def from_bytes(cls, content: bytes) -> Self:
        arrays = np.load(BytesIO(content))
        return cls(np.cumsum(arrays["steps"], dtype=np.uint32), arrays["packed"])

    def to_bytes(self) -> bytes:
        content = BytesIO()
        np.savez_compressed(content, steps=np.diff(self.hashes, prepend=np.uint32(0)), packed=self.packed)
        return content.getvalue()

    def levels(self, key: str) -> tuple[int, int]:
        """A search key's levels as a given name and as a family name."""
        hashed = np.uint32(_hashed(key))
        place = int(self.hashes.searchsorted(hashed))
        known = place < len(self.hashes) and self.hashes[place] == hashed
        return divmod(int(self.packed[place]), 16) if known else (0, 0)


@cache
def shipped_name_counts() -> NameCounts:
    """The table that `naqhara-cli learn mining` wrote."""
    return NameCounts.from_bytes((DATA / "mining" / "names.npz").read_bytes())
