"""`naqhara-cli bulk`."""

import click

from naqhara.engine.cli.console import progress_bar
from naqhara.engine.cli.list_options import print_tsv
from naqhara.engine.cli.project_options import (
    OpenProject,
    direction_of,
    direction_option,
    find_parts,
    pass_project,
    reviewer_option,
)
from naqhara.engine.errors import NaqharaError


@click.command()
@pass_project
@click.option("--threshold", type=click.FloatRange(0, 1), help="Draw a sample of the proposals this confident.")
@click.option("--sample", type=click.IntRange(1), default=45, help="Its size.")
@click.option("--seed", type=int, help="Draw the same sample every time.")
@click.option("--checked", is_flag=True, help="Confirm the sample's proposals, but for those given with --wrong.")
@click.option("--wrong", metavar="PART", multiple=True, help="Flag this part of the sample for review.")
@click.option("--apply", is_flag=True, help="Accept the rest. They are not gold, and one undo takes them back.")
@direction_option
@reviewer_option
def command(
    project: OpenProject,
    threshold: float | None,
    sample: int,
    seed: int | None,
    checked: bool,
    wrong: tuple[str, ...],
    apply: bool,
    to: str | None,
) -> None:
    """Accept confident proposals at once: draw a sample with --threshold, report with --checked, then --apply."""
    from naqhara.engine.project import proposal_cache
    from naqhara.engine.review import bulk

    if wrong and not checked:
        raise click.UsageError("--wrong goes with --checked.")
    if threshold is not None and (checked or apply):
        raise click.UsageError("Draw the sample first, and give --checked once you have read it.")
    direction = direction_of(project, to)
    if threshold is not None:
        with progress_bar("Proposing") as progress:
            proposal_cache.fill(project, proposal_cache.proposer(project, direction), progress)
        bulk.draw(project, direction, threshold, sample, seed)
    if checked:
        drawn = bulk.check(project, direction)
        sampled = {part.id for part in drawn.unchecked} if drawn else set()
        named = ({part.id for part in find_parts(project, name, direction)} for name in wrong)
        bulk.finish_sample(project, direction, {part for ids in named for part in ids & sampled or ids})
    if (check := bulk.check(project, direction)) is None:
        raise NaqharaError("There is no sample. Draw one with --threshold.")
    for part in check.unchecked:
        print_tsv([part.text, part.spelling, f"{part.candidates[0].score:.2f}", " ".join(filter(None, part.countries))])
    if check.checked:
        low, high = check.interval
        click.echo(
            f"Wrong: {check.wrong} of {check.checked} ({check.error_rate:.1%}; 95% interval {low:.1%} to "
            f"{high:.1%}). Parts left to accept: {check.remaining:,}."
        )
    if apply:
        click.echo(f"Parts accepted in bulk: {bulk.apply(project, direction):,}.")
