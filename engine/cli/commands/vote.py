"""`naqhara-cli vote`."""

import click

from naqhara.engine.baselines.registry import BASELINES
from naqhara.engine.cli.console import print_json, progress_bar
from naqhara.engine.cli.project_options import OpenProject, format_option, pass_project, reviewer_option


@click.command()
@pass_project
@click.option("--column", "columns", multiple=True, help="A column of another tool's spellings. Each has one vote.")
@click.option("--system", "systems", type=click.Choice(BASELINES), multiple=True, help="A baseline to share our vote.")
@click.option("--list", "list_id", type=int, help="The list's number, as `lists` shows it. By default, the latest.")
@click.option("--dry-run", is_flag=True, help="Print each part's votes, and mark nothing.")
@reviewer_option
@format_option
def command(
    project: OpenProject,
    columns: tuple[str, ...],
    systems: tuple[str, ...],
    list_id: int | None,
    dry_run: bool,
    output: str,
) -> None:
    """Mark as silver the undecided parts on which at least two voters agree.

    Naqhara's systems have one vote between them. Silver is never gold, and has its own export.
    """
    from naqhara.engine.cli.list_options import print_tsv
    from naqhara.engine.project import lists, proposal_cache
    from naqhara.engine.voting.poll import count, read_poll, record

    with progress_bar("Voting") as progress:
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
