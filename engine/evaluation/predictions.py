"""Candidates from any tool, as `transliterate --format jsonl` writes them."""

import json
from collections.abc import Sequence

from naqhara.engine.errors import NaqharaError
from naqhara.engine.text.cleaning import clean

MOST_CANDIDATES = 10
"""The NEWS shared task scores no more than these."""


def comparable(text: str) -> str:
    """A text without the differences that no measure counts: letter case, and those that cannot be seen."""
    return clean(text).lower()


def read_predictions(data: bytes, names: Sequence[str]) -> list[list[str] | None]:
    """The candidates for each of `names`, or None where there is no line. The order of the lines does not matter."""
    try:
        lines = data.decode(json.detect_encoding(data)).split("\n")
    except UnicodeDecodeError as error:
        raise NaqharaError("The predictions are not UTF-8 text.") from error
    exact: dict[str, list[str]] = {}
    alike: dict[str, list[str]] = {}
    for number, line in enumerate(lines, 1):
        if line.strip():
            name, candidates = _parse(line, number)
            exact.setdefault(name, candidates)
            alike.setdefault(comparable(name), candidates)
    found = [exact.get(name, alike.get(comparable(name))) for name in names]
    if all(candidates is None for candidates in found):
        raise NaqharaError("The predictions hold none of the gold file's names.")
    return found


def _parse(line: str, number: int) -> tuple[str, list[str]]:
    try:
        match json.loads(line):
            case {"name": str(name), "candidates": list(candidates)}:
                texts = [candidate["text"] for candidate in candidates]
                if all(isinstance(text, str) for text in texts):
                    return name, texts[:MOST_CANDIDATES]
    except (ValueError, KeyError, TypeError):
        pass
    raise NaqharaError('Line {} of the predictions is not {{"name": …, "candidates": [{{"text": …}}, …]}}.', number)
