"""`naqhara-cli benchmark peers`."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from naqhara.engine.candidates import Candidate
from naqhara.engine.cli.console import print_table, progress_bar
from naqhara.engine.errors import NaqharaError
from naqhara.engine.evaluation.metrics import ranks, within
from naqhara.engine.lab.corpora.pairs import name_pairs
from naqhara.engine.lab.corpora.readers import read_pairs
from naqhara.engine.lab.corpora.unseen import Excluded, unseen_pairs
from naqhara.engine.lab.harness.phonetisaurus import Phonetisaurus, is_installed
from naqhara.engine.lab.harness.timing import CLI, Timing, time_process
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
@click.option("--names", type=click.IntRange(2, 60_000), default=30_000, help="How many distinct names to time.")
@click.option("--rounds", type=click.IntRange(1), default=3, help="How often to time each; the median is shown.")
def command(
    corpora: Path, bench: Path, model: Path, keep: Path, only: tuple[str, ...], names: int, rounds: int
) -> None:
    """Accuracy, speed and size, beside Phonetisaurus if the `peers` extra is installed."""

    def split(size: int) -> list[tuple[str, str]]:
        return [row[:2] for row in read_pairs(corpora / "wikidata-2018" / f"wd_arabic_{size}")]

    def peer() -> Phonetisaurus | None:
        return Phonetisaurus(keep / "phonetisaurus-wikidata.fst", partial(split, 64)) if is_installed() else None

    def distinct_names() -> list[str]:
        return list(dict.fromkeys(latin for size in (20, 16, 64) for latin, _ in split(size)))[:names]

    tables: dict[str, tuple[str, Callable[[], Iterator[Row]]]] = {
        "unseen": ("Accuracy on unseen-latin.tsv", lambda: _unseen(corpora, bench, keep)),
        "wikidata": ("Trained on wd_arabic_64, tested on wd_arabic_20", lambda: _wikidata(split(20), model, peer())),
        "speed": ("Five candidates a name, whole processes", lambda: _speed(distinct_names(), peer(), rounds)),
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


def _speed(names: Sequence[str], peer: Phonetisaurus | None, rounds: int) -> Iterator[Row]:
    """Whole processes on the CPU, taking turns so that a busy spell slows each alike."""
    peer_label = "Phonetisaurus, two processes"
    with TemporaryDirectory() as folder, progress_bar("Timing") as progress:
        listing = Path(folder, "names.txt")
        listing.write_text("\n".join(names), encoding="utf-8")
        ours = partial(time_process, [*CLI, "transliterate", listing, "--device", "cpu"])
        systems: dict[str, Callable[[], Timing]] = {
            "Naqhara": ours,
            "Naqhara, fp32": partial(ours, env={"NAQHARA_PRECISION": "fp32"}),
            **({peer_label: partial(peer.time, names, 2)} if peer else {}),
        }
        timings: dict[str, list[Timing]] = {label: [] for label in systems}
        for done, label in enumerate(list(systems) * rounds):
            progress(done, len(systems) * rounds)
            timings[label].append(systems[label]())
    seconds = {label: median(timing.seconds for timing in taken) for label, taken in timings.items()}
    for label, taken in timings.items():
        yield {
            "system": label,
            "names": f"{len(names):,}",
            "seconds": f"{seconds[label]:.1f}",
            "CPU seconds": f"{median(timing.cpu_seconds for timing in taken):.1f}",
            "names a second": f"{len(names) / seconds[label]:,.0f}",
            "against the peer": f"{seconds[peer_label] / seconds[label]:.2f}×" if peer else "",
            "peak MB of a process": f"{max(timing.peak_mb for timing in taken):.0f}",
        }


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
