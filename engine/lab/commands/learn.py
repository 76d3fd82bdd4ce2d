"""`naqhara-cli learn`."""

import json
from pathlib import Path

import click

_corpora = click.option("--corpora", type=click.Path(file_okay=False, path_type=Path), default="corpora")
_bench = click.option("--bench", type=click.Path(file_okay=False, path_type=Path), default="bench")
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_out = click.argument("out", type=click.Path(dir_okay=False, path_type=Path))


@click.group()
def command() -> None:
    """Learn the small tables that ship in `data`."""


@command.command()
@_out
@_corpora
@_bench
def origins(out: Path, corpora: Path, bench: Path) -> None:
    """Which language a name is in: data/languages/origins.npz."""
    from naqhara.engine.files import atomic_write
    from naqhara.engine.lab.corpora.unseen import Excluded
    from naqhara.engine.lab.fitting.origins import learn_origins
    from naqhara.engine.lab.recipes.training_data import TrainingData

    with atomic_write(out) as draft:
        draft.write_bytes(learn_origins(TrainingData(corpora, Excluded.read(bench))).to_bytes())


@command.command()
@_out
@_corpora
@_bench
def letters(out: Path, corpora: Path, bench: Path) -> None:
    """Which letters stand for which, for matching: data/letters.json."""
    from naqhara.engine.evaluation.splits import is_dev
    from naqhara.engine.lab.corpora.pairs import name_pairs
    from naqhara.engine.lab.corpora.unseen import Excluded
    from naqhara.engine.matching.letters import learn_letters

    pairs = name_pairs(corpora, Excluded.read(bench))
    _save(out, learn_letters((pair.latin, pair.arabic) for pair in pairs if not is_dev(pair.latin)))


@command.command()
@_out
@_corpora
@_bench
@click.option("--held-out", is_flag=True, help="Leave out the names on which the vowelizer is tuned and measured.")
def analogy(out: Path, corpora: Path, bench: Path, held_out: bool) -> None:
    """The vowels that words of like stem, root and shape have: data/vowels/analogy.npz."""
    from naqhara.engine.files import atomic_write
    from naqhara.engine.lab.corpora.unseen import Excluded
    from naqhara.engine.lab.fitting.vowel_examples import learn_analogy

    with atomic_write(out) as draft:
        draft.write_bytes(learn_analogy(corpora, Excluded.read(bench), held_out).to_bytes())


@command.command()
@_out
@_corpora
@_bench
def bearers(out: Path, corpora: Path, bench: Path) -> None:
    """The vowels heard in the Latin spellings of each name's bearers: data/vowels/bearers.gz."""
    from naqhara.engine.files import atomic_write
    from naqhara.engine.lab.corpora.unseen import Excluded
    from naqhara.engine.lab.fitting.vowel_bearers import learn_bearers

    with atomic_write(out) as draft:
        draft.write_bytes(learn_bearers(corpora, Excluded.read(bench)).to_bytes())


@command.command()
@_out
@_corpora
@_bench
@click.option("--model", type=_FILE, required=True, help="The held-out network.")
@click.option("--analogy", "analogies", type=_FILE, required=True, help="The held-out analogy model.")
def reliability(out: Path, corpora: Path, bench: Path, model: Path, analogies: Path) -> None:
    """The filter that sets doubtful vowelizations aside: data/vowels/reliability.json."""
    from naqhara.engine.lab.corpora.unseen import Excluded
    from naqhara.engine.lab.fitting.vowel_filter import learn_reliability, trial_vowelizers

    _save(out, learn_reliability(corpora, trial_vowelizers(corpora, Excluded.read(bench), model, analogies)).table())


@command.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@_corpora
@_bench
def mining(folder: Path, corpora: Path, bench: Path) -> None:
    """The letter model and the counts of names, for mining: data/mining."""
    from naqhara.engine.files import atomic_write
    from naqhara.engine.lab.corpora.unseen import Excluded
    from naqhara.engine.lab.fitting.mining import learn_name_counts, learn_spellings

    excluded = Excluded.read(bench)
    _save(folder / "spellings.json", learn_spellings(corpora, excluded))
    with atomic_write(folder / "names.npz") as draft:
        draft.write_bytes(learn_name_counts(corpora, excluded).to_bytes())


@command.command()
@_out
@_corpora
@_bench
def matching(out: Path, corpora: Path, bench: Path) -> None:
    """How likely two names are to be one person's: data/matching.json."""
    from naqhara.engine.lab.corpora.unseen import Excluded
    from naqhara.engine.lab.fitting.matching import learn_matching

    _save(out, learn_matching(corpora, Excluded.read(bench)).to_table())


def _save(out: Path, table: object) -> None:
    from naqhara.engine.files import atomic_write

    with atomic_write(out) as temporary:
        temporary.write_text(json.dumps(table, ensure_ascii=False) + "\n", encoding="utf-8")


@command.command()
@_out
@click.argument("fonts", type=_FILE, nargs=-1, required=True)
def digits(out: Path, fonts: tuple[Path, ...]) -> None:
    """The shapes of Arabic-Indic digits, from Amiri, Noto Naskh Arabic, DejaVu Sans and Lateef: data/digits.png."""
    from naqhara.engine.lab.fitting.digits import draw_templates

    draw_templates(fonts).save(out, "PNG", optimize=True)
