"""The editable list of everyday names that the corpora lack, attest too thinly, or spell as Persian or Urdu does."""

from collections import defaultdict
from functools import cached_property

from naqhara.engine.errors import NaqharaError
from naqhara.engine.lexicon.sound_key import sound_key
from naqhara.engine.text.keys import loose_key, search_key
from naqhara.engine.text.parts import key_of


class EverydayNames:
    """Latin names with their Arabic spellings, best first. They have no counts, and are never called attested."""

    def __init__(self, table: str = "") -> None:
        self.pairs: list[tuple[str, list[str]]] = []
        for number, line in enumerate(table.splitlines(), 1):
            if line.strip() and not line.startswith("#"):
                names, *spellings = line.strip().split("\t")
                if not spellings or not all(spellings):
                    raise NaqharaError("Line {} of everyday-names.tsv needs one tab before each spelling.", number)
                self.pairs += [(name, spellings) for name in names.split(",")]
        self._spellings = {search_key(name): spellings for name, spellings in self.pairs}

    def spellings(self, latin: str) -> list[str]:
        """A Latin part's listed spellings, whatever its accents and spacing."""
        return self._spellings.get(search_key(latin), [])

    def sounding(self, sound: str) -> list[str]:
        """The first spelling of each name that has this sound key."""
        return self._by_sound.get(sound, [])

    def written_like(self, arabic: str) -> list[str]:
        """The Latin keys that have this spelling, whatever its hamza, final letter and spacing."""
        return self._by_arabic.get(loose_key(arabic), [])

    @cached_property
    def _by_sound(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for name, spellings in self._spellings.items():
            found[sound_key(name)].append(spellings[0])
        return found

    @cached_property
    def _by_arabic(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for name, spellings in self.pairs:
            for spelling in spellings:
                found[loose_key(spelling)].append(key_of(name))
        return found
