"""`naqhara-cli transliterate`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from naqhara.engine.baselines.registry import BASELINES, baseline
from naqhara.engine.candidates import Direction
from naqhara.engine.cli.console import progress_bar
from naqhara.engine.cli.list_options import list_options
from naqhara.engine.cli.spelling_options import PinnedParts, device_option, direction_option, pin_option, style_options
from naqhara.engine.formats.layout import Choices


@click.command()
@click.argument("file")
@direction_option
@click.option("--top", type=click.IntRange(1, 100), default=5, help="How many candidates a name gets.")
@click.option("--variants", is_flag=True, help="Give every plausible spelling instead, up to 100.")
@list_options
@click.option("--project", type=click.Path(path_type=Path), help="Use this project's decisions, style and model.")
@click.option("--format", "form", type=click.Choice(["tsv", "jsonl"]), default="tsv")
@click.option("--country", default="", help="The nationality of rows that state none, as a name or a code.")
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
    form: str,
    country: str,
    restyled: dict[str, Any],
    pins: tuple[str, ...],
    system: str | None,
    model: Path | None,
    device: str,
) -> None:
    """Propose spellings for every name in a list.

    FILE is a spreadsheet, a CSV file, or one name a line; - is standard input. Each row gets a line, in order: in tsv
    the name and its candidates, best first, and in jsonl also their probabilities and sources and the name's flags.
    """
    from naqhara.engine.cli.transliterating import House, Job, print_lines
    from naqhara.engine.proposals.proposer import MOST_VARIANTS, Proposer
    from naqhara.engine.tables.lists import read_list
    from naqhara.engine.text.countries import country_code

    if sum(map(bool, (system, model, pins))) > 1:
        raise click.UsageError("Give only one of --system, --model and --pin.")
    if (system or model) and (restyled.get("hard_g") or restyled.get("extended_letters") or restyled.get("convention")):
        raise click.UsageError("--system and --model do not follow --hard-g, --extended-letters or --convention.")
    if country and not country_code(country):
        raise click.BadParameter(f"{country} is not a country's name or code.", param_hint="--country")
    listed = read_list(file, replace(choices, direction=direction))
    direction = direction or listed.layout.direction
    house = House.of_project(project, direction) if project else House(direction)
    other = baseline(system, direction) if system else None
    if model:
        from naqhara.engine.model.speller import Speller

        other = Speller.from_file(model, device)
    style = replace(house.style, **restyled)
    proposer = Proposer(direction, style, model=house.model, device=device, decided=house.parts, system=other)
    job = Job(proposer, house, PinnedParts(pins, direction), country_code(country))
    with progress_bar("Spelling") as progress:
        print_lines(job.answers(listed.rows(), MOST_VARIANTS if variants else top, variants, progress), form)
    for message in filter(None, (proposer.notice, job.omissions())):
        click.echo(message, err=True)
