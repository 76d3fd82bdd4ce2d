"""The compiled lexicon: a zip of tab-separated tables, each parsed only as far as it is asked about."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from io import BytesIO
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile
from zlib import error as DamagedStream

from naqhara.engine.errors import NaqharaError
from naqhara.engine.lexicon.everyday import EverydayNames
from naqhara.engine.lexicon.sound_key import sound_key
from naqhara.engine.resources import DATA, data_text
from naqhara.engine.text.keys import loose_key, search_key

_HASTY = str.maketrans("أإآةى", "اااهي")
_HASTY_LETTERS = "اهيى"
_RARE = 20
_KUNYA = re.compile("^ا(?=(?:م|ب[وي]) )")


class AttestedPair(NamedTuple):
    """An attested pair."""

    latin: str
    arabic: str
    counts: dict[str, int]
    """Its bearers by ISO country code. Under "" are the name clusters that list it."""

    def packed(self) -> str:
        """The entry as the tables hold it."""
        return "|".join([self.latin, self.arabic, *(f"{country}:{count}" for country, count in self.counts.items())])


class Lexicon:
    """Attested spellings in both directions, and how common each name is in its own script."""

    def __init__(self, archive: bytes, everyday: EverydayNames | None = None, labelled: bool = True) -> None:
        self.labelled = labelled
        """Whether the languages' model-labelled tables are consulted beside it."""
        self._archive = archive
        self.everyday = everyday or EverydayNames()

    def sounding(self, sound: str) -> list[AttestedPair]:
        """The entries whose Latin side has this sound key."""
        return _unpacked(self._by_sound.get(sound))

    def written_like(self, arabic: str) -> list[AttestedPair]:
        """The entries with this Arabic side, whatever its hamza, final letter and spacing."""
        return _unpacked(self._by_arabic.get(loose_key(arabic)))

    def in_full(self, arabic: str) -> str:
        """An Arabic part with the hamza and final letter that haste leaves out: الياس is إلياس, and فاطمه is فاطمة.

        A final letter is changed only in a spelling that hardly anyone bears, since منى and مني are two names.
        """
        known, arabic = self.arabic_names, _KUNYA.sub("أ", arabic)
        if not (forms := self._careful_forms.get(arabic.translate(_HASTY))):
            return arabic
        best = max(forms, key=known.__getitem__)
        lead = 1 if best[-1] == arabic[-1] else _RARE
        hasty = all(own == other or own in _HASTY_LETTERS for own, other in zip(arabic, best, strict=True))
        return best if hasty and known[best] > lead * known.get(arabic, 0) + 1 else arabic

    def arabic(self, key: str) -> dict[str, float]:
        """The attested spellings of a Latin part, whatever its accents and spacing, with their counts."""
        bare = search_key(key)
        entries = self.sounding(sound_key(key))
        return _totals((entry.arabic, entry) for entry in entries if search_key(entry.latin) == bare)

    def latin(self, arabic: str) -> dict[str, float]:
        """The attested lower-case spellings of an Arabic part, with their counts."""
        return _totals((entry.latin, entry) for entry in self.written_like(arabic))

    def __iter__(self) -> Iterator[tuple[str, str, float]]:
        """Every Latin key with each of its Arabic spellings and the count."""
        for packed in self._by_sound.values():
            yield from ((latin, arabic, sum(counts.values())) for latin, arabic, counts in _unpacked(packed))

    @cached_property
    def arabic_names(self) -> dict[str, int]:
        """How often each Arabic spelling is attested."""
        return self._counts("arabic-names.tsv")

    @cached_property
    def latin_names(self) -> dict[str, int]:
        """How widely known each Latin spelling is, whether or not it has an Arabic one."""
        return self._counts("latin-names.tsv")

    @cached_property
    def _careful_forms(self) -> dict[str, list[str]]:
        forms: dict[str, list[str]] = {}
        for name in self.arabic_names:
            forms.setdefault(name.translate(_HASTY), []).append(name)
        return forms

    @cached_property
    def _by_sound(self) -> dict[str, str]:
        return self._table("by-sound.tsv")

    @cached_property
    def _by_arabic(self) -> dict[str, str]:
        return self._table("by-arabic.tsv")

    def _counts(self, member: str) -> dict[str, int]:
        counts: dict[str, int] = {}
        for count, names in self._table(member).items():
            counts.update(dict.fromkeys(names.split(";"), int(count)))
        return counts

    def _table(self, member: str) -> dict[str, str]:
        try:
            cells = ZipFile(BytesIO(self._archive)).read(member).decode().replace("\t", "\n").split("\n")
        except (BadZipFile, DamagedStream, KeyError):
            raise NaqharaError("The lexicon is damaged. Install Naqhara again.") from None
        return dict(zip(cells[::2], cells[1::2], strict=False))


@cache
def shipped_lexicon() -> Lexicon:
    """The lexicon that comes with Naqhara."""
    return Lexicon((DATA / "lexicon.zip").read_bytes(), EverydayNames(data_text("everyday-names.tsv")))


def _unpacked(packed: str | None) -> list[AttestedPair]:
    entries = []
    for item in packed.split(";") if packed else ():
        latin, arabic, *cells = item.split("|")
        counts = {}
        for cell in cells:
            country, _, count = cell.partition(":")
            counts[country] = int(count)
        entries.append(AttestedPair(latin, arabic, counts))
    return entries


def _totals(spelled: Iterable[tuple[str, AttestedPair]]) -> dict[str, float]:
    totals: Counter[str] = Counter()
    for text, entry in spelled:
        totals[text] += sum(entry.counts.values())
    return dict(totals.most_common())
