"""Scoring a system, or another tool's predictions, against a gold file."""

import json
from collections.abc import Sequence
from pathlib import Path
from statistics import mode

from naqhara.engine.baselines.registry import baseline
from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.evaluation.metrics import measure, paired_bootstrap, ranks
from naqhara.engine.formats.pairs import read_pairs
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.keys import loose_key
from naqhara.engine.text.scripts import Script, direction_from, script_of

_MOST_CANDIDATES = 10
"""The NEWS shared task scores no more than these."""


def evaluate(
    gold: Path | str,
    *,
    predictions: bytes | None = None,
    model: Path | None = None,
    system: str | None = None,
    pairs: Path | None = None,
    against: bytes | None = None,
    loose: bool = False,
    device: str = "auto",
    progress: Progress = unwatched,
) -> dict[str, float]:
    """Every measure of JSONL `predictions`, a network's file, a baseline that may learn from `pairs`, or what ships.

    `against` is other predictions, over which the gain in accuracy is given. `loose` compares by `loose_key`.
    """

    def prepared(lists: Sequence[Sequence[str] | None]) -> list[list[str]]:
        return [
            [loose_key(_comparable(text)) if loose else _comparable(text) for text in texts or ()] for texts in lists
        ]

    names, spellings = zip(*read_pairs(gold), strict=True)
    rival = None if against is None else prepared(_read_predictions(against, names))
    if predictions is None:
        # A model or pairs of the user's own may be in any alphabet, so those spell each name whole.
        if model:
            from naqhara.engine.model.speller import Speller

            spelled = Speller.from_file(model, device).spell(list(map(_comparable, names)))
        elif system and pairs:
            spelled = baseline(system, pairs_file=pairs, progress=progress).spell(list(map(_comparable, names)))
        else:
            direction = _direction(names, [texts[0] for texts in spellings])
            chosen = baseline(system, direction, progress=progress) if system else None
            spelled = Proposer(direction, device=device, system=chosen).names(names, progress=progress)
        candidates = prepared([[candidate.text for candidate in found] for found in spelled])
    else:
        candidates = prepared(_read_predictions(predictions, names))
    references = prepared(spellings)
    scores = measure(references, candidates)
    result = {"names": len(names), "unanswered": candidates.count([]), **scores}
    result |= {f"wer{top}": 1 - scores[key] for top, key in enumerate(("acc", "top2", "top3"), 1)}
    if rival:
        ours, theirs = ([rank == 1 for rank in ranks(references, side)] for side in (candidates, rival))
        gain = paired_bootstrap(ours, theirs)
        result |= {"acc_gain": gain.mean, "acc_gain_low": gain.low, "acc_gain_high": gain.high}
    return result


def _direction(names: Sequence[str], spellings: Sequence[str]) -> Direction:
    scripts = mode(zip(map(script_of, names), map(script_of, spellings), strict=True))
    if set(scripts) != {Script.LATIN, Script.ARABIC}:
        raise NaqharaError(
            "What ships spells between Latin and Arabic letters, and the gold file's first two columns are not those. "
            "For other alphabets, give --predictions, --model, or --system with --train."
        )
    return direction_from(scripts[0])


def _comparable(text: str) -> str:
    """A text without the differences that no measure counts: letter case, and those that cannot be seen."""
    return clean(text).lower()


def _read_predictions(data: bytes, names: Sequence[str]) -> list[list[str] | None]:
    """The candidates for each of `names`, from lines in any order as `transliterate --format jsonl` writes them."""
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
            alike.setdefault(_comparable(name), candidates)
    found = [exact.get(name, alike.get(_comparable(name))) for name in names]
    if all(candidates is None for candidates in found):
        raise NaqharaError("The predictions hold none of the gold file's names.")
    return found


def _parse(line: str, number: int) -> tuple[str, list[str]]:
    try:
        match json.loads(line):
            case {"name": str(name), "candidates": list(candidates)}:
                texts = [candidate["text"] for candidate in candidates]
                if all(isinstance(text, str) for text in texts):
                    return name, texts[:_MOST_CANDIDATES]
    except (ValueError, KeyError, TypeError):
        pass
    raise NaqharaError('Line {} of the predictions is not {{"name": …, "candidates": [{{"text": …}}, …]}}.', number)
