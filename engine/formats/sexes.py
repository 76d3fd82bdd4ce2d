"""Reading a column of people's sexes, or of titles such as Mr and Mrs, as "m" and "f"."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import chain

from naqhara.engine.formats.detect.headings import words_of
from naqhara.engine.resources import data_table


@cache
def _words(kind: str) -> frozenset[str]:
    return frozenset(words_of(data_table("headings.toml")["sexes"][kind]))


def _sexes_in(cell: str) -> set[str]:
    """A letter counts only by itself, and a word also in a short phrase: Adult - Male."""
    words = words_of(cell[:40])
    telling = [word for word in words if len(word) > 1 or len(words) == 1] if len(words) <= 3 else []
    return {sex for sex in "mf" if not _words(sex).isdisjoint(telling)}


def names_a_sex(cell: str) -> bool:
    """Whether a cell is one that a column of sexes holds."""
    return len(_sexes_in(cell)) == 1 or cell.upper() == "V"


def sex_reader(heading: str, first: Iterable[str], later: Iterable[str]) -> Callable[[str], str]:
    """What gives the sex in a cell of this column, or nothing.

    M is mujer beside H, and masculino beside F. The `later` cells are looked at only if the `first` do not settle it.
    """
    iberian = not _words("iberian").isdisjoint(words_of(heading))
    letters = {"v": "m" if iberian else "f", "m": "" if iberian else "m"}
    for cell in chain(first, later if iberian else ()):
        word = " ".join(words_of(cell))
        against = word in _words("against_m") or (iberian and word == "v")
        if against or word in ("f", "w"):
            letters["m"] = "f" if against else "m"
            break

    @lru_cache(maxsize=256)
    def sex_of(cell: str) -> str:
        sexes = _sexes_in(cell)
        return letters.get(" ".join(words_of(cell[:40])), sexes.pop() if len(sexes) == 1 else "")

    return sex_of
