"""The baselines by name, ready to use."""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING
from zipfile import BadZipFile

from naqhara.engine.candidates import Direction, System
from naqhara.engine.errors import NaqharaError
from naqhara.engine.progress import Progress, unwatched

if TYPE_CHECKING:
    from naqhara.engine.baselines.cascade import Cascade
    from naqhara.engine.baselines.selected import SelectedNgrams
    from naqhara.engine.baselines.transducer import Transducer

BASELINES = ("lookup", "selected-ngram", "joint-ngram", "cascade")

Entries = Sequence[tuple[str, str, float]]
"""Sources and targets, with how often each pair was seen."""

_CACHE_FORMAT = 1


def baseline(
    name: str,
    direction: Direction = Direction.TO_ARABIC,
    pairs_file: Path | None = None,
    progress: Progress = unwatched,
) -> System:
    """A baseline that has learnt from the shipped lexicon, or from a two-column file.

    The lexicon's models are kept in the user's cache. A file's never are, since its names may be personal data.
    """
    if pairs_file:
        from naqhara.engine.formats.pairs import read_pairs

        listed = [
            (word, text, 1 / rank) for word, texts in read_pairs(pairs_file) for rank, text in enumerate(texts, 1)
        ]
        return train_baseline(name, [(word.lower(), text.lower(), count) for word, text, count in listed], progress)
    from naqhara.engine.lexicon.lexicon import shipped_lexicon

    entries = list(shipped_lexicon())
    if direction is Direction.TO_LATIN:
        entries = [(arabic, latin, count) for latin, arabic, count in entries]
    return train_baseline(name, entries) if name == "lookup" else _cached(name, entries, progress)


def train_baseline(name: str, entries: Entries, progress: Progress = unwatched) -> System:
    """Train one of the `BASELINES`. Only the lookup table uses the counts."""
    from naqhara.engine.baselines.lookup import Lookup

    return Lookup(entries) if name == "lookup" else _learner(name).train([entry[:2] for entry in entries], progress)


def _learner(name: str) -> "type[SelectedNgrams | Transducer | Cascade]":
    from naqhara.engine.baselines.cascade import Cascade
    from naqhara.engine.baselines.selected import SelectedNgrams
    from naqhara.engine.baselines.transducer import Transducer

    match name:
        case "selected-ngram":
            return SelectedNgrams
        case "joint-ngram":
            return Transducer
        case "cascade":
            return Cascade
    raise NaqharaError("There is no system called {}. The baselines are {}.", name, ", ".join(BASELINES))


def _cached(name: str, entries: Entries, progress: Progress) -> System:
    from platformdirs import user_cache_path

    from naqhara.engine.baselines.arrays import load_arrays, save_arrays

    learner, pairs = _learner(name), [entry[:2] for entry in entries]
    digest = sha256(repr((_CACHE_FORMAT, pairs)).encode()).hexdigest()[:16]
    path = user_cache_path("naqhara", appauthor=False) / "baselines" / f"{name}-{digest}.npz"
    with suppress(OSError, EOFError, ValueError, BadZipFile, zlib.error), path.open("rb") as file:
        return learner(load_arrays(file))
    system = learner.train(pairs, progress)
    with suppress(OSError, NaqharaError):
        path.parent.mkdir(parents=True, exist_ok=True)
        save_arrays(path, system.arrays)
    return system
