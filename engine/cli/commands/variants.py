"""`naqhara-cli variants`."""

from pathlib import Path

import click

from naqhara.engine.cli.console import print_json, progress_bar
from naqhara.engine.cli.list_options import print_tsv
from naqhara.engine.cli.project_options import chosen_spellings, project_argument, reviewer_option
from naqhara.engine.errors import NaqharaError


@click.command()
@project_argument
@click.option("--decide", nargs=2, metavar="PART SPELLING", help="Confirm a spelling for PART and its likely variants.")
@reviewer_option
@click.option("--format", "output", type=click.Choice(["tsv", "jsonl"]), default="tsv")
def command(path: Path, decide: tuple[str, str] | None, reviewer: str, output: str) -> None:
    """List the groups of parts that are spellings of one name, or decide a group together."""
    from naqhara.engine.project import lists, proposal_cache
    from naqhara.engine.project.handle import Project
    from naqhara.engine.review import variants

    with Project.open(path, reviewer) as project:
        for direction in {each.direction for each in lists.all_lists(project)}:
            with progress_bar("Proposing") as progress:
                proposal_cache.fill(project, proposal_cache.proposer(project, direction), progress)
        groups = variants.find_groups(project)
        if decide:
            if (found := variants.group_with(groups, decide[0])) is None:
                raise NaqharaError("{} is in no group of variants that is still to be decided.", decide[0])
            group, named = found
            [spelling] = chosen_spellings(decide[1:], group.spellings, group.members[0].direction, "variants")
            chosen = [part for part in group.members if part == named or part in group.suggested(spelling)]
            variants.decide(project, group, chosen, spelling)
            click.echo(f"Confirmed {spelling} for {', '.join(part.text for part in chosen)}.")
            return
    for group in groups:
        if output == "tsv":
            print_tsv([group.spellings[0], group.open_rows, *(part.text for part in group.members)])
        else:
            suggested = group.suggested()
            parts = [
                {"text": part.text, "rows": part.rows, "status": part.status, "likely": part in suggested}
                for part in group.members
            ]
            print_json({"spellings": group.spellings, "parts": parts})
