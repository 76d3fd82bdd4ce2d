"""The names that are kept out of training. Splits go by hash, so they hold across corpora and releases."""

from collections import defaultdict
from collections.abc import Iterable
from hashlib import blake2b

from naqhara.engine.text.keys import search_key


def _percentile(text: str, salt: bytes) -> int:
    return int.from_bytes(blake2b(search_key(text).encode(), digest_size=4, salt=salt).digest()) % 100


def is_dev(latin: str) -> bool:
    """Whether a Latin spelling is among the 3% that serve model selection and calibration."""
    return _percentile(latin, b"dev") < 3


def spared_from_training(counts: Iterable[tuple[str, float]]) -> set[str]:
    """The search keys of the dev names that no network learns. Users need the common names, so only rare ones."""
    totals: defaultdict[str, float] = defaultdict(float)
    for latin, count in counts:
        totals[search_key(latin)] += count
    return {key for key, total in totals.items() if total <= 2 and is_dev(key)}


def is_held_out_person(arabic: str) -> bool:
    """Whether the bearers of an Arabic full name are among the 8% of people on whom whole names are measured."""
    return _percentile(arabic, b"person") < 8


def is_dev_person(arabic: str) -> bool:
    """Whether they are among the half of those on whom the ranking is fitted, which leaves the other half for tests."""
    return _percentile(arabic, b"person") < 4
