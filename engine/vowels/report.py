"""A vowelized list as a table."""

from collections.abc import Iterable, Iterator

from naqhara.engine.vowels.romanization import SCHEME_HEADINGS, Scheme, romanize
from naqhara.engine.vowels.vowelizer import Reading, Vowelized

VERDICT_HEADINGS = ("Status", "Doubtful words")
HEADINGS = (
    "Name",
    "Vowelized",
    *SCHEME_HEADINGS.values(),
    "Pattern",
    "Reliability",
    "Status",
    "Other readings",
    "Doubtful words",
)


def verdict_of(result: Vowelized) -> tuple[str, str]:
    """A name's status, with the reason for a rejection, and the words that set it aside."""
    status = f"{result.status}: {result.fault}" if result.fault else result.status
    return status, " | ".join(result.doubtful)


def patterns_of(reading: Reading) -> str:
    """The pattern of each word, with a dash for one that has none."""
    return " | ".join(pattern or "–" for pattern in reading.patterns)


def report(names: Iterable[str], results: Iterable[Vowelized]) -> Iterator[list[str]]:
    """The headings, and a row for each name."""
    yield list(HEADINGS)
    for name, result in zip(names, results, strict=True):
        status, doubtful = verdict_of(result)
        if result.fault:
            yield [name, "", "", "", "", "", "", status, "", ""]
            continue
        first, *others = result.readings
        yield [
            name,
            first.text,
            *(romanize(first.text, scheme) for scheme in Scheme),
            patterns_of(first),
            f"{result.reliability:.3f}",
            status,
            " | ".join(reading.text for reading in others),
            doubtful,
        ]
