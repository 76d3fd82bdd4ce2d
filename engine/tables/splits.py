"""Dividing a corpus into train, dev and test, and describing each portion."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.write.gold import GoldEntry
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import Kind, split_name

PORTIONS = ("train", "dev", "test")
_BY_TENTH = ("dev", "test", *["train"] * 8)


def _portion_of(part: str) -> str:
    """By hash, so that a part stays where it is as the corpus grows, and its other spacings and accents with it."""
    digest = blake2b(search_key(part).encode(), digest_size=4, salt=b"portion").digest()
    return _BY_TENTH[int.from_bytes(digest) % len(_BY_TENTH)]


def divide(entries: Iterable[GoldEntry], direction: Direction) -> tuple[dict[str, list[GoldEntry]], int]:
    """About 80, 10 and 10 percent of the parts, and the number of full names left out for straddling two portions."""
    portions: dict[str, list[GoldEntry]] = {portion: [] for portion in PORTIONS}
    left_out = 0
    for entry in entries:
        keys = [entry.name]
        if entry.kind == "name":
            keys = [part.key for part in split_name(entry.name, direction).parts if part.kind != Kind.KEPT] or keys
        portion, *others = set(map(_portion_of, keys))
        if others:
            left_out += 1
        else:
            portions[portion].append(entry)
    return portions, left_out


def statistics(portions: dict[str, list[GoldEntry]], direction: Direction) -> list[dict[str, object]]:
    """The number of pairs and their lengths in letters, laid out as in Table 3 of Tian and others (2022)."""
    sides = ("Latin", "Arabic") if direction == Direction.TO_ARABIC else ("Arabic", "Latin")
    lengths = {
        portion: [(_letters(entry.name), _letters(entry.spellings[0])) for entry in entries]
        for portion, entries in portions.items()
    }
    table: list[dict[str, object]] = [{"": "Name pairs"} | {portion: len(each) for portion, each in lengths.items()}]
    for label, measure in (("Longest", max), ("Shortest", min), ("Mean", _mean)):
        for index, side in enumerate(sides):
            cells = {portion: measure([pair[index] for pair in each] or [0]) for portion, each in lengths.items()}
            table.append({"": f"{label} {side} name", **cells})
    return table


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))


def _mean(numbers: Sequence[int]) -> str:
    return f"{sum(numbers) / len(numbers):.1f}"
