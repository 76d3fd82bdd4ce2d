"""`naqhara-cli explain`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from naqhara.engine.candidates import Direction
from naqhara.engine.cli.console import print_json
from naqhara.engine.cli.project_options import format_option
from naqhara.engine.cli.spelling_options import (
    PinnedParts,
    country_option,
    device_option,
    direction_option,
    language_option,
    pin_option,
    style_options,
)
from naqhara.engine.errors import NaqharaError
from naqhara.engine.text.scripts import direction_from, script_of

if TYPE_CHECKING:
    from naqhara.engine.proposals.proposer import Ask, Proposer

_SHOWN = 0.05


@click.command()
@click.argument("names", nargs=-1, required=True)
@direction_option
@click.option("--spelling", help="Explain this spelling of a name of one part, in place of the first candidate.")
@click.option("--project", type=click.Path(path_type=Path), help="Use this project's decisions, style and model.")
@country_option
@language_option
@style_options
@pin_option
@device_option
@format_option
def command(
    names: tuple[str, ...],
    direction: Direction | None,
    spelling: str | None,
    project: Path | None,
    country: str,
    language: str,
    restyled: dict[str, Any],
    pins: tuple[str, ...],
    device: str,
    output: str,
) -> None:
    """Show the sounds that the model hears in each letter of NAMES.

    In json, each name gets a line with every layer's weights, the alignment and the probability of each letter written.
    """
    from naqhara.engine.tables.spelling import ListSpeller

    ways = [direction or direction_from(script_of(name)) for name in names]
    pinned = {way: PinnedParts(pins, way) for way in ways}
    spellers = {way: ListSpeller(way, project, pinned[way].of, device, language=language, **restyled) for way in pinned}
    asked = [
        spellers[way].asks([(spellers[way].split(name), country, "")])[0] for name, way in zip(names, ways, strict=True)
    ]
    if not all(asked):
        raise NaqharaError("{!r} has no letters that the model reads.", names[asked.index([])])
    pinned[ways[0]].require_among(ask.key for asks in asked for ask in asks)
    if spelling and sum(map(len, asked)) > 1:
        raise click.UsageError("--spelling needs one name of one part.")
    explained: dict[Ask, dict[str, Any]] = {}
    for way, speller in spellers.items():
        own = list(dict.fromkeys(ask for each, asks in zip(ways, asked, strict=True) if each is way for ask in asks))
        explained.update(zip(own, _parts(speller.proposer, own, spelling), strict=True))
    for name, asks in zip(names, asked, strict=True):
        parts = [explained[ask] for ask in asks]
        if output == "json":
            print_json({"name": name, "parts": parts})
        else:
            click.echo("\n".join(line for part in parts for line in _lines(part)))
    for notice in {speller.proposer.notice for speller in spellers.values()} - {""}:
        click.echo(notice, err=True)


def _parts(proposer: "Proposer", asks: "list[Ask]", spelling: str | None) -> list[dict[str, Any]]:
    from naqhara.engine.model.sounds import ipa
    from naqhara.engine.proposals.causes import accounts

    found = proposer.parts(asks)
    if not spelling and not all(found):
        raise NaqharaError("The model cannot read the part {!r}.", asks[found.index([])].key)
    texts, sources = zip(
        *((spelling, None) if spelling else (row[0].text, row[0].source) for row in found), strict=True
    )
    return [
        vars(account.explanation)
        | {
            "source": source or "typed",
            "heard": account.explanation.heard,
            "ipa": "".join(map(ipa, account.explanation.heard)),
            "language": next(iter(ask.languages), None),
            "cause": str(account.cause(source)),
        }
        for ask, source, account in zip(asks, sources, accounts(proposer, asks, texts), strict=True)
    ]


def _lines(part: dict[str, Any]) -> list[str]:
    lines = [f"{''.join(part['letters'])}  /{part['ipa']}/  {part['spelling']}  ({part['source']})"]
    lines.append(f"     {part['cause']}")
    unaided = (part["unaided"] or part["memory"])[-1]
    for place, (letter, weights, own) in enumerate(zip(part["letters"], part["memory"][-1], unaided, strict=True), 1):
        steered = max(weights, key=weights.get) != max(own, key=own.get)
        lines.append(f"{place:4} {letter}  {_strong(weights)}" + f"  (unaided: {_strong(own)})" * steered)
    return lines


def _strong(weights: dict[str, float]) -> str:
    strong = sorted((item for item in weights.items() if item[1] >= _SHOWN), key=lambda item: -item[1])
    return ", ".join(f"{sound} {weight:.0%}" for sound, weight in strong)
