"""`naqhara-cli benchmark peers`."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from naqhara.engine.candidates import Candidate
from naqhara.engine.cli.console import print_table, progress_bar
from naqhara.engine.errors import NaqharaError
from naqhara.engine.evaluation.metrics import ranks, within
from naqhara.engine.lab.corpora.pairs import name_pairs
from naqhara.engine.lab.corpora.readers import read_pairs
from naqhara.engine.lab.corpora.unseen import Excluded, unseen_pairs
from naqhara.engine.lab.harness import rates
from naqhara.engine.lab.harness.phonetisaurus import Phonetisaurus, is_installed
from naqhara.engine.lab.options import bench_option, corpora_option
from naqhara.engine.model.speller import Speller
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.resources import ASSETS, DATA

Row = dict[str, object]

_FOLDER = click.Path(file_okay=False, path_type=Path)
_TABLES = ("unseen", "wikidata", "speed", "size")


@click.command()
@corpora_option
@bench_option
@click.option(
    "--model",
    type=click.Path(dir_okay=False, path_type=Path),
    default="runs/wikidata-only/wikidata-only.safetensors",
    help="What `train wikidata-only --out runs/wikidata-only` wrote.",
)
@click.option("--keep", type=_FOLDER, default="runs/peers", help="Where the peer's trained models are kept.")
@click.option("--only", type=click.Choice(_TABLES), multiple=True, help="Print only this table.")
@click.option(
    "--names",
    type=click.IntRange(3, 60_000),
    default=30_000,
    help="How many names to time into Arabic. Into Latin takes two thirds as many, and other commands a third.",
)
@click.option("--rounds", type=click.IntRange(1), default=3, help="How often to time each; the median is shown.")
def command(
    corpora: Path, bench: Path, model: Path, keep: Path, only: tuple[str, ...], names: int, rounds: int
) -> None:
    """Accuracy, speed and size, beside Phonetisaurus if the `peers` extra is installed."""

    def split(size: int) -> list[tuple[str, str]]:
        return [row[:2] for row in read_pairs(corpora / "wikidata-2018" / f"wd_arabic_{size}")]

    def peer() -> Phonetisaurus | None:
        return Phonetisaurus(keep / "phonetisaurus-wikidata.fst", partial(split, 64)) if is_installed() else None

    def speed(*, features: bool) -> Iterator[Row]:
        latin, arabic = (list(dict.fromkeys(side)) for side in zip(*split(20), *split(16), *split(64), strict=True))
        backward = None
        if is_installed():
            backward = Phonetisaurus(keep / "phonetisaurus-to-latin.fst", lambda: [(b, a) for a, b in split(64)])
        with TemporaryDirectory() as folder, progress_bar("Timing") as progress:
            jobs = [
                *rates.spelling_jobs(Path(folder), "Arabic", latin[:names], peer()),
                *rates.spelling_jobs(Path(folder), "Latin", arabic[: names * 2 // 3], backward),
                *(rates.other_jobs(Path(folder), corpora, names // 3) if features else ()),
            ]
            yield from rates.timed(jobs, rounds, progress)

    tables: dict[str, tuple[str, Callable[[], Iterator[Row]]]] = {
        "unseen": ("Accuracy on unseen-latin.tsv", lambda: _unseen(corpora, bench, keep)),
        "wikidata": ("Trained on wd_arabic_64, tested on wd_arabic_20", lambda: _wikidata(split(20), model, peer())),
        "speed": ("Whole processes, default settings", lambda: speed(features=(corpora / "romanizer").exists())),
        "size": ("Shipped weights and lexicon", _size),
    }
    # One missing input should not cost the tables that do without it.
    faults: dict[str, None] = {}
    for title, measured in map(tables.__getitem__, only or _TABLES):
        rows: list[Row] = []
        try:
            rows.extend(measured())
        except NaqharaError as error:
            faults[str(error)] = None
        if rows:
            click.echo(f"### {title}\n")
            print_table(rows)
            click.echo()
    if faults:
        raise NaqharaError(" ".join(faults))
    if not is_installed():
        click.echo("Phonetisaurus is not installed: pip install 'naqhara[peers]'", err=True)


def _accuracy(
    system: str, spell: Callable[[Sequence[str]], list[list[Candidate]]], pairs: Sequence[tuple[str, str]]
) -> Row:
    candidates = [[each.text for each in offered] for offered in spell([source for source, _ in pairs])]
    found = ranks([[target] for _, target in pairs], candidates)
    return {"system": system, **{f"top-{top}": within(found, top) for top in (1, 2, 3, 5)}}


def _unseen(corpora: Path, bench: Path, keep: Path) -> Iterator[Row]:
    def training() -> list[tuple[str, str]]:
        return list(dict.fromkeys((pair.latin, pair.arabic) for pair in name_pairs(corpora, Excluded.read(bench))))

    pairs = unseen_pairs(bench, "latin")
    yield _accuracy("Naqhara, as shipped", Proposer().names, pairs)
    if is_installed():
        peer = Phonetisaurus(keep / "phonetisaurus-all.fst", training)
        yield _accuracy("Phonetisaurus, trained on the same corpora", peer.spell, pairs)


def _wikidata(pairs: Sequence[tuple[str, str]], model: Path, peer: Phonetisaurus | None) -> Iterator[Row]:
    if model.is_file():
        yield _accuracy("Naqhara's network", Speller.from_file(model).spell, pairs)
    else:
        click.echo(f"Naqhara's row needs {model}, which `naqhara-cli train wikidata-only` writes.", err=True)
    if peer:
        yield _accuracy("Phonetisaurus", peer.spell, pairs)


def _size() -> Iterator[Row]:
    tables = (
        DATA / "lexicon.zip",
        DATA / "languages/origins.npz",
        DATA / "pronouncer.npz",
        DATA / "vowels/analogy.npz",
    )
    sizes = {file.name: file.stat().st_size for file in (*sorted(ASSETS.glob("models/*.safetensors")), *tables)}
    rest = (file for folder in (ASSETS, DATA) for file in folder.rglob("*") if file.is_file() and file.suffix != ".pyc")
    sizes["the rest of assets and data"] = sum(file.stat().st_size for file in rest) - sum(sizes.values())
    for name, size in (sizes | {"together": sum(sizes.values())}).items():
        yield {"file": name, "MB": f"{size / 1e6:.1f}"}
