"""`naqhara-cli vote`."""

from pathlib import Path

import click

from naqhara.engine.baselines.registry import BASELINES
from naqhara.engine.cli.console import print_json, progress_bar
from naqhara.engine.cli.project_options import format_option, project_argument, reviewer_option


@click.command()
@project_argument
@click.option("--column", "columns", multiple=True, help="A column of another tool's spellings. Each has one vote.")
@click.option("--system", "systems", type=click.Choice(BASELINES), multiple=True, help="A baseline to share our vote.")
@click.option("--list", "list_id", type=int, help="The list's number, as `lists` shows it. By default, the latest.")
@click.option("--dry-run", is_flag=True, help="Print each part's votes, and mark nothing.")
@reviewer_option
@format_option
def command(
    path: Path,
    columns: tuple[str, ...],
    systems: tuple[str, ...],
    list_id: int | None,
    dry_run: bool,
    reviewer: str,
    output: str,
) -> None:
    """Mark as silver the undecided parts on which at least two voters agree.

    Naqhara's systems have one vote between them. Silver is never gold, and has its own export.
    """
    from naqhara.engine.cli.list_options import print_tsv
    from naqhara.engine.project import lists, proposal_cache
    from naqhara.engine.project.handle import Project
    from naqhara.engine.voting.poll import count, read_poll, record

    with Project.open(path, reviewer) as project, progress_bar("Voting") as progress:
        info = lists.latest(project) if list_id is None else lists.find(project, list_id)
        poll = read_poll(project, info.id, columns, progress)
        verdicts = count(poll, proposal_cache.proposer(project, info.direction), list(dict.fromkeys(systems)), progress)
        silver = 0 if dry_run else record(project, verdicts)
    if dry_run and output == "json":
        for part, ours, theirs, agreed in verdicts:
            said = dict(zip(poll.voters, theirs, strict=True))
            print_json({"part": part.text, "rows": part.rows, "ours": ours, "columns": said, "silver": agreed})
    elif dry_run:
        print_tsv(["part", "rows", "Naqhara", *poll.voters, "silver"])
        for part, ours, theirs, agreed in verdicts:
            print_tsv([part.text, str(part.rows), ours, *map(" | ".join, theirs), agreed])
    elif output == "json":
        print_json({"silver": silver, "to_review": len(verdicts) - silver})
    else:
        click.echo(f"Parts marked silver: {silver:,}. Left to review: {len(verdicts) - silver:,}.")
