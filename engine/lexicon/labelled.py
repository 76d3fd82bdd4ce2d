"""Looking names up in the languages' model-labelled tables, in either script."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from typing import NamedTuple

from naqhara.engine.languages.names import labelled_names
from naqhara.engine.lexicon.sound_key import sound_key
from naqhara.engine.text.keys import loose_key, search_key

_SECOND_CHOICE = 0.3


class LabelledPair(NamedTuple):
    """One of a row's spellings in each script."""

    latin: str
    arabic: str
    countries: list[str]
    weight: float
    """1 for the row's first spelling in the script that was looked for, and less for its others."""


class LabelledIndex:
    """One language's table. Each index is built when it is first asked."""

    def __init__(self, language: str) -> None:
        self._names = labelled_names(language)

    def spelling(self, latin: str) -> list[LabelledPair]:
        """The Arabic of a Latin part, whatever its accents and spacing."""
        return self._by_latin.get(search_key(latin), [])

    def sounding(self, sound: str) -> list[LabelledPair]:
        """The Arabic of the names that have this sound key."""
        return self._by_sound.get(sound, [])

    def written_like(self, arabic: str) -> list[LabelledPair]:
        """The Latin of an Arabic part, whatever its hamza, final letter and spacing."""
        return self._by_arabic.get(loose_key(arabic), [])

    @cached_property
    def _by_latin(self) -> dict[str, list[LabelledPair]]:
        return _grouped(
            (search_key(latin), LabelledPair(latin, arabic, name.countries, _SECOND_CHOICE if rank else 1))
            for name in self._names
            for latin in name.latin
            for rank, arabic in enumerate(name.arabic)
        )

    @cached_property
    def _by_sound(self) -> dict[str, list[LabelledPair]]:
        return _grouped((sound_key(key), pair) for key, pairs in self._by_latin.items() for pair in pairs)

    @cached_property
    def _by_arabic(self) -> dict[str, list[LabelledPair]]:
        return _grouped(
            (loose_key(arabic), LabelledPair(latin, arabic, name.countries, _SECOND_CHOICE if rank else 1))
            for name in self._names
            for arabic in name.arabic
            for rank, latin in enumerate(name.latin)
        )


def _grouped(items: Iterable[tuple[str, LabelledPair]]) -> dict[str, list[LabelledPair]]:
    groups = defaultdict(list)
    for key, pair in items:
        groups[key].append(pair)
    return groups


labelled_index = cache(LabelledIndex)
