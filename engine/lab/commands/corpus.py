"""`naqhara-cli corpus`."""

from pathlib import Path

import click

from naqhara.engine.candidates import Direction
from naqhara.engine.cli.console import print_table, progress_bar
from naqhara.engine.cli.spelling_options import device_option
from naqhara.engine.lab.options import bench_option

_FOLDER = click.Path(file_okay=False, path_type=Path)
_corpora_option = click.option("--corpora", type=_FOLDER, default="corpora", help="The folder that holds the corpora.")
_out_option = click.option("--out", type=_FOLDER, default="data", help="The folder to write to.")


@click.group()
def command() -> None:
    """Get the public corpora, and build the lexicon and its ranking from them."""


@command.command("list")
@_corpora_option
def list_corpora(corpora: Path) -> None:
    """Show each corpus with its licence and credit, and whether it is here and intact."""
    from naqhara.engine.lab.corpora.fetching import manifest

    print_table(
        [
            {
                "corpus": corpus.name,
                "files here": f"{len(corpus.files) - len(corpus.missing(corpora))} of {len(corpus.files)}",
                "holds": corpus.holds,
                "licence": corpus.licence,
                "credit": corpus.credit,
            }
            for corpus in manifest().values()
        ]
    )


@command.command()
@click.argument("names", nargs=-1)
@_corpora_option
@click.option("--from", "mirror", default="", help="A folder or web address with a subfolder for each corpus.")
def get(names: tuple[str, ...], corpora: Path, mirror: str) -> None:
    """Fetch the named corpora, or all of them. Files that are already here and intact are kept."""
    from naqhara.engine.lab.corpora.fetching import fetch, manifest

    known = manifest()
    if unknown := [name for name in names if name not in known]:
        raise click.UsageError(f"There is no corpus called {unknown[0]}. They are: {', '.join(known)}.")
    wanted = [(known[name], file) for name in dict.fromkeys(names) or known for file in known[name].missing(corpora)]
    with progress_bar("Fetching") as progress:
        for done, (corpus, file) in enumerate(wanted):
            progress(done, len(wanted))
            fetch(corpus, file, corpora, mirror)
    click.echo(f"Files fetched into {corpora}: {len(wanted)}.")


@command.command("hold-out")
@_corpora_option
@bench_option
def hold_out(corpora: Path, bench: Path) -> None:
    """Derive the benchmarks' held-out names from the corpora, into the --bench folder."""
    from naqhara.engine.files import atomic_write
    from naqhara.engine.lab.corpora.unseen import derive_unseen

    bench.mkdir(parents=True, exist_ok=True)
    for name, rows in derive_unseen(corpora).items():
        with atomic_write(bench / name) as draft:
            draft.write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")
        click.echo(f"Wrote {bench / name}: {len(rows):,} names.")


@command.command("compile")
@_corpora_option
@bench_option
@_out_option
def compile_(corpora: Path, bench: Path, out: Path) -> None:
    """Write lexicon.zip."""
    from naqhara.engine.files import atomic_write
    from naqhara.engine.lab.corpora.unseen import Excluded
    from naqhara.engine.lab.fitting.lexicon import compile_lexicon

    with atomic_write(out / "lexicon.zip") as draft:
        size = draft.write_bytes(compile_lexicon(corpora, Excluded.read(bench)))
    click.echo(f"Wrote {out / 'lexicon.zip'}: {size / 1e6:.1f} MB.")


@command.command()
@_corpora_option
@bench_option
@_out_option
@click.option("--to", "script", type=click.Choice([direction.value for direction in Direction]), help="Fit only one.")
@device_option
def calibrate(corpora: Path, bench: Path, out: Path, script: str | None, device: str) -> None:
    """Fit the ranking of candidates to the shipped networks, on dev names. Run it whenever they change."""
    from naqhara.engine.files import atomic_write
    from naqhara.engine.lab.corpora.unseen import Excluded
    from naqhara.engine.lab.fitting.calibration import DevNames, calibrate

    dev = DevNames.read(corpora, Excluded.read(bench))
    report = []
    for direction in [Direction(script)] if script else Direction:
        with atomic_write(out / f"ranking-{direction}.json") as draft:
            ranker, rows = calibrate(dev, direction, device)
            draft.write_text(ranker.to_json(), encoding="utf-8")
        report += rows
    print_table(report)
