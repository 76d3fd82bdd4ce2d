"""Dividing a full name's spelling among the columns that its name came in, such as given name and family name."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice, pairwise

from rapidfuzz.distance import OSA

from naqhara.engine.candidates import Direction
from naqhara.engine.text.cleaning import without_marks
from naqhara.engine.text.correspondences import misfits
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import Part, split_name

_MOST_TRIED = 400


def divided(
    cells: Sequence[str], spelling: str, direction: Direction, parts: Sequence[tuple[str, str]] = ()
) -> list[str] | None:
    """A piece of the spelling for each cell, or None where that is not certain.

    `parts` are the key and spelling of each of the name's parts. A spelling that is not made of those is divided by
    its sounds.
    """
    held = [parts_in(cell, direction) for cell in cells]
    filled = [each for each in held if each]
    if not spelling or len(filled) == 1:
        return [spelling if each else "" for each in held]
    keys, texts = zip(*parts, strict=True) if parts else ((), ())
    if keys == tuple(part.key for each in held for part in each) and " ".join(texts) == spelling:
        left = iter(texts)
        return [" ".join(islice(left, len(each))) for each in held]
    known = dict(parts)

    def distance(place: int, piece: str) -> int:
        if piece == " ".join(known.get(part.key, "") for part in filled[place]):
            return 0
        key = " ".join(part.key for part in filled[place])
        latin, arabic = (key, piece) if direction is Direction.TO_ARABIC else (piece, key)
        return misfits(latin, without_marks(arabic))

    # A compound such as Al Ketbi is cut only where nothing else fits.
    compounds = [part.text for part in split_name(spelling, next(way for way in Direction if way != direction)).parts]
    for words in (compounds, spelling.split()) if filled else ():
        pieces = _closest(words, len(filled), distance) if " ".join(words) == spelling else None
        # One piece may be unlike its cell, as a translated title is, if the others leave it no doubt.
        if pieces and sum(distance(at, text) > (len(text) > 3) + (len(text) > 6) for at, text in enumerate(pieces)) < 2:
            left = iter(pieces)
            return [next(left) if each else "" for each in held]
    return None


def corrected_cells(cells: Sequence[str], name: str) -> list[str] | None:
    """A corrected name, divided as the cells that it was read from are. None where that is not certain."""
    filled = [search_key(cell) for cell in cells if cell]
    if len(filled) < 2:
        place = next((at for at, cell in enumerate(cells) if cell), 0)
        return [name if at == place else "" for at in range(len(cells))]
    pieces = _closest(name.split(), len(filled), lambda place, piece: OSA.distance(filled[place], search_key(piece)))
    left = iter(pieces or ())
    return [next(left) if cell else "" for cell in cells] if pieces else None


@lru_cache(maxsize=1 << 17)
def parts_in(cell: str, direction: Direction) -> tuple[Part, ...]:
    """The parts of one cell of a name. A placeholder has none."""
    return split_name(cell, direction).parts


def _closest(words: Sequence[str], count: int, distance: Callable[[int, str], int]) -> list[str] | None:
    """The one best way to cut the words into `count` pieces. The last may have been written first."""
    ways = list(islice(_cuts(words, count), _MOST_TRIED + 1))
    if not ways or len(ways) > _MOST_TRIED:
        return None
    ranked = sorted(
        (sum(distance(*each) for each in enumerate(pieces)), turned, pieces)
        for way in ways
        for turned, pieces in enumerate((way, [*way[1:], way[0]]))
    )
    return None if ranked[0][:2] == ranked[1][:2] else ranked[0][2]


def _cuts(words: Sequence[str], count: int) -> Iterator[list[str]]:
    for places in combinations(range(1, len(words)), count - 1):
        yield [" ".join(words[start:end]) for start, end in pairwise((0, *places, len(words)))]
