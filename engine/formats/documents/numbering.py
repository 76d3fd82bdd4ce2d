"""Row numbers: parting them from names, mending those that OCR misread, and finding the missing ones."""

import re
from collections.abc import Sequence
from itertools import pairwise

UNREAD = "?"
"""Stands for print that OCR made nothing of."""

_IN_FRONT = re.compile(r"[-(]?\s*(\d{1,5}|\?)\s*(?:[-–—.)/:ـ_]+|\s)\s*(?=\D*[^\W\d_])(.*)|(\d{1,5})([^\W\d_]{2}.*)")
_BULLET = re.compile(r"^[-–—*•●○◦▪■□·►➢✓\ue000-\uf8ff]\s*")
_NUMBER = re.compile(r"\W{0,2}(\d{1,6})\W{0,2}")
_NEAR = 4
_LATEST_START = 100


def number_and_rest(text: str) -> tuple[str, str]:
    """The number in front of a line, or nothing, and the rest without any bullet."""
    if found := _IN_FRONT.fullmatch(text):
        return found[1] or found[3], found[2] or found[4]
    return "", _BULLET.sub("", text)


def number_in(cell: str) -> int | None:
    """The number that a cell holds, in any digits."""
    found = _NUMBER.fullmatch(cell.replace(" ", ""))
    return int(found[1]) if found else None


def _in_step(cells: Sequence[str]) -> dict[int, int]:
    """By their places, the numbers that another nearby bears out."""
    numbers = {at: number for at, cell in enumerate(cells) if (number := number_in(cell)) is not None}
    return {
        at: number
        for at, number in numbers.items()
        if any(numbers.get(at + step) == number + step for step in range(-_NEAR, _NEAR + 1) if step)
    }


def is_serial(cells: Sequence[str]) -> bool:
    """Whether a column counts its rows."""
    return len(_in_step(cells)) >= max(2, 0.3 * sum(map(bool, cells)))


def mended(cells: Sequence[str]) -> list[str]:
    """The row numbers that OCR read, with each that is out of step replaced where its neighbours leave no doubt."""
    filled = [at for at, cell in enumerate(cells) if cell]
    sure = _in_step([cells[at] for at in filled])
    offsets = [(at, number - at) for at, number in sure.items()]
    # Two misreadings may agree with each other, but the numbers around them then go on as before.
    for start, (_, offset) in enumerate(offsets):
        ahead = [index for index in range(start + 2, min(start + 12, len(offsets))) if offsets[index][1] == offset]
        for index in range(start + 1, ahead[0] if ahead else 0):
            offsets[index] = offsets[index][0], offset
    if not offsets:
        return list(cells)
    indic = 2 * sum(not cells[filled[at]].isascii() for at in sure) > len(sure)
    result = list(cells)
    ends = [(-1, offsets[0][1]), *offsets, (len(filled), offsets[-1][1])]
    for (start, offset), (end, later) in pairwise(ends):
        for at in range(max(start, 0), end if offset == later else start + 1):
            if at + offset > 0 and number_in(cells[filled[at]]) != at + offset:
                text = str(at + offset)
                result[filled[at]] = text.translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")) if indic else text
    return result


def missing_numbers(cells: Sequence[str], misread: bool) -> list[range]:
    """The numbers that a column of row numbers skips. Where some may be `misread`, only those in step are trusted."""
    cells = [cell for cell in cells if cell]
    every = {at: number for at, cell in enumerate(cells) if (number := number_in(cell)) is not None}
    trusted = list((_in_step(cells) if misread else every).items())
    if misread and trusted and (last := every.get(len(cells) - 1, 0)) > trusted[-1][1]:
        trusted.append((len(cells) - 1, last))
    if trusted and trusted[0][1] < _LATEST_START:
        trusted.insert(0, (-1, 0))
    return [
        range(before + 1, after) for (start, before), (end, after) in pairwise(trusted) if after - before > end - start
    ]
