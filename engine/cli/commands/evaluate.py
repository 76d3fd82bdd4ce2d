"""`naqhara-cli evaluate`."""

from collections.abc import Sequence
from pathlib import Path
from statistics import mode
from typing import BinaryIO

import click

from naqhara.engine.baselines.registry import BASELINES, baseline
from naqhara.engine.candidates import Candidate, Direction
from naqhara.engine.cli.console import print_json, print_table, progress_bar
from naqhara.engine.cli.spelling_options import device_option
from naqhara.engine.errors import NaqharaError
from naqhara.engine.progress import Progress

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("gold")
@click.option("--predictions", type=click.File("rb"), help="Score this JSONL output instead of spelling the names.")
@click.option("--model", type=_FILE, help="Score a network that `train` wrote, in any alphabet.")
@click.option("--system", type=click.Choice(BASELINES), help="Score a baseline.")
@click.option("--train", "pairs", type=_FILE, help="A two-column file for the baseline to learn from, in any alphabet.")
@click.option("--against", type=click.File("rb"), help="Other predictions, to compare with by a paired bootstrap.")
@click.option("--loose", is_flag=True, help="Ignore hamza seats, final letters, vowel marks and spacing.")
@device_option
@click.option("--format", "form", type=click.Choice(["table", "json"]), default="table")
def command(
    gold: str,
    predictions: BinaryIO | None,
    model: Path | None,
    system: str | None,
    pairs: Path | None,
    against: BinaryIO | None,
    loose: bool,
    device: str,
    form: str,
) -> None:
    """Measure candidates against the right spellings.

    GOLD has names in one column and spellings in the next, or is exported gold. A name that is repeated has several
    right spellings. Without other options, the candidates are those of `transliterate`.
    """
    from naqhara.engine.evaluation.metrics import measure, paired_bootstrap, ranks
    from naqhara.engine.evaluation.predictions import comparable, read_predictions
    from naqhara.engine.formats.pairs import read_pairs
    from naqhara.engine.text.keys import loose_key

    if sum(choice is not None for choice in (predictions, model, system)) > 1:
        raise click.UsageError("Give only one of --predictions, --model and --system.")
    if pairs and not system:
        raise click.UsageError("--train needs --system.")

    def prepared(lists: Sequence[Sequence[str] | None]) -> list[list[str]]:
        return [[loose_key(comparable(text)) if loose else comparable(text) for text in texts or ()] for texts in lists]

    names, spellings = zip(*read_pairs(gold), strict=True)
    rival = prepared(read_predictions(against.read(), names)) if against else None
    offered: Sequence[Sequence[str] | None]
    if predictions:
        offered = read_predictions(predictions.read(), names)
    else:
        with progress_bar("Spelling") as progress:
            spelled = _spell(names, [texts[0] for texts in spellings], model, system, pairs, device, progress)
        offered = [[candidate.text for candidate in candidates] for candidates in spelled]
    references, candidates = prepared(spellings), prepared(offered)
    scores = measure(references, candidates)
    result: dict[str, float] = {"names": len(names), "unanswered": sum(not texts for texts in offered), **scores}
    result |= {f"wer{top}": 1 - scores[key] for top, key in enumerate(("acc", "top2", "top3"), 1)}
    if rival:
        ours, theirs = ([rank == 1 for rank in ranks(references, side)] for side in (candidates, rival))
        gain = paired_bootstrap(ours, theirs)
        result |= {"acc_gain": gain.mean, "acc_gain_low": gain.low, "acc_gain_high": gain.high}
    if form == "json":
        print_json(result)
    else:
        print_table([{"measure": key, "value": value} for key, value in result.items()])


def _direction(names: Sequence[str], spellings: Sequence[str]) -> Direction:
    from naqhara.engine.text.scripts import Script, script_of

    directions = {(Script.LATIN, Script.ARABIC): Direction.TO_ARABIC, (Script.ARABIC, Script.LATIN): Direction.TO_LATIN}
    scripts = mode(zip(map(script_of, names), map(script_of, spellings), strict=True))
    if scripts not in directions:
        raise NaqharaError(
            "What ships spells between Latin and Arabic letters, and the gold file's first two columns are not those. "
            "For other alphabets, give --predictions, --model, or --system with --train."
        )
    return directions[scripts]


def _spell(
    names: Sequence[str],
    spellings: Sequence[str],
    model: Path | None,
    system: str | None,
    pairs: Path | None,
    device: str,
    progress: Progress,
) -> list[list[Candidate]]:
    """A model or pairs of the user's own may be in any alphabet, so those spell each name whole."""
    from naqhara.engine.evaluation.predictions import comparable
    from naqhara.engine.proposals.proposer import Proposer

    words = [comparable(name) for name in names]
    if model:
        from naqhara.engine.model.speller import Speller

        return Speller.from_file(model, device).spell(words)
    if system and pairs:
        return baseline(system, pairs_file=pairs, progress=progress).spell(words)
    direction = _direction(names, spellings)
    chosen = baseline(system, direction, progress=progress) if system else None
    return Proposer(direction, device=device, system=chosen).names(names, progress=progress)
