"""`naqhara-cli transliterate`."""

from collections import Counter
from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import replace
from json.encoder import encode_basestring as quoted
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from naqhara.engine.baselines.registry import BASELINES, baseline
from naqhara.engine.candidates import Candidate, Direction
from naqhara.engine.cli.console import progress_bar
from naqhara.engine.cli.glossary_options import glossary_option, never_stopping
from naqhara.engine.cli.list_options import list_options, tsv_line
from naqhara.engine.cli.spelling_options import (
    PinnedParts,
    country_option,
    device_option,
    direction_option,
    language_option,
    pin_option,
    style_options,
)
from naqhara.engine.collector import without_collection
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.layout import Choices
from naqhara.engine.proposals.assembly import plausible

if TYPE_CHECKING:
    from naqhara.engine.tables.spelling import SpelledName

_CAUSES = ("blank", "not_a_name", "unsupported_script", "too_long")
"""The flags that leave a name without candidates."""


@click.command()
@click.argument("file")
@direction_option
@click.option("--top", type=click.IntRange(1, 100), default=5, help="How many candidates a name gets.")
@click.option("--variants", is_flag=True, help="Give every plausible spelling instead, up to 100.")
@list_options
@click.option("--project", type=click.Path(path_type=Path), help="Use this project's decisions, style and model.")
@glossary_option
@click.option("--format", "form", type=click.Choice(["tsv", "jsonl"]), default="tsv")
@country_option
@language_option
@style_options
@pin_option
@click.option("--system", type=click.Choice(BASELINES), help="Spell with a baseline.")
@click.option(
    "--model",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Spell with a network that `train` wrote, without the lexicon.",
)
@device_option
def command(
    file: str,
    direction: Direction | None,
    top: int,
    variants: bool,
    choices: Choices,
    project: Path | None,
    glossary: Path | None,
    form: str,
    country: str,
    language: str,
    restyled: dict[str, Any],
    pins: tuple[str, ...],
    system: str | None,
    model: Path | None,
    device: str,
) -> None:
    """Propose spellings for every name in a list.

    FILE is a spreadsheet, a CSV file, or one name a line; - is standard input. Each row gets a line, in order: in tsv
    the name and its candidates, best first, and in jsonl also their probabilities and sources, the name's flags, and
    the language in which each part was read.
    """
    from naqhara.engine.proposals.proposer import MOST_VARIANTS
    from naqhara.engine.tables.lists import read_list
    from naqhara.engine.tables.spelling import ListSpeller

    if sum(map(bool, (system, model, pins or language))) > 1:
        raise click.UsageError("Give only one of --system, --model and --pin or --language.")
    if (system or model) and (restyled.get("hard_g") or restyled.get("extended_letters") or restyled.get("convention")):
        raise click.UsageError("--system and --model do not follow --hard-g, --extended-letters or --convention.")
    listed = read_list(file, replace(choices, direction=direction))
    direction = direction or listed.layout.direction
    other = baseline(system, direction) if system else None
    if model:
        from naqhara.engine.model.speller import Speller

        other = Speller.from_file(model, device)
    pinned = PinnedParts(pins, direction)
    speller = ListSpeller(direction, project, pinned.of, device, other, language, **restyled)
    if path := glossary or speller.named_glossary:
        from naqhara.engine.glossary.handle import Glossary

        with nullcontext() if glossary else never_stopping():
            opened = Glossary.at(path, briefly=not glossary)
            speller.glossary = click.get_current_context().with_resource(opened)
    names = [(row.name, row.country or country, row.sex) for row in listed.rows()]
    if not any(speller.split(name).parts for name, _, _ in names):
        raise NaqharaError("The list holds no name.")
    people = ((speller.split(name), country, sex) for name, country, sex in names)
    pinned.require_among(ask.key for asks in (speller.asks(people) if pins else ()) for ask in asks)
    with progress_bar("Spelling") as progress:
        unspelled = _print(speller.blocks(names, MOST_VARIANTS if variants else top, progress), form, variants)
    if speller.proposer.notice:
        click.echo(speller.proposer.notice, err=True)
    if causes := ", ".join(f"{cause.replace('_', ' ')} {count:,}" for cause, count in unspelled.most_common()):
        click.echo(f"Rows without candidates: {unspelled.total():,} ({causes}).", err=True)


def _print(blocks: "Iterable[list[SpelledName]]", form: str, only_plausible: bool) -> Counter[str]:
    """Print a line for each name, and count those without candidates by their cause."""
    line, unspelled = _json_line if form == "jsonl" else _tsv_line, Counter[str]()
    with without_collection():
        for block in blocks:
            lines = [line(each, plausible(each.candidates) if only_plausible else each.candidates) for each in block]
            print("\n".join(lines), flush=True)
            empty = (each.flags for each in block if not each.candidates)
            unspelled.update(next((flag for flag in flags if flag in _CAUSES), "unknown") for flags in empty)
    return unspelled


def _tsv_line(spelled: "SpelledName", candidates: list[Candidate]) -> str:
    cells = [spelled.name, *[candidate.text for candidate in candidates]]
    return "\t".join(cells) if "".join(cells).replace(" ", "").isalpha() else tsv_line(cells)


def _json_line(spelled: "SpelledName", candidates: list[Candidate]) -> str:
    """Written by hand, since this is a third of the time that `json.dumps` takes on the dictionaries."""
    listed = ", ".join(
        [
            f'{{"text": {quoted(text)}, "score": {score:.4g}, "source": "{source}"}}'
            for text, score, source in candidates
        ]
    )
    flags = ", ".join(map(quoted, spelled.flags))
    languages = ", ".join([f'"{ask.languages[0]}"' if ask.languages else "null" for ask in spelled.asks])
    return (
        f'{{"name": {quoted(spelled.name)}, "candidates": [{listed}], "flags": [{flags}], "languages": [{languages}]}}'
    )
