"""Giving a project's confirmed Latin spellings the article of its house style, so that a sheet has only one."""

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.lexicon.articles import has_article, with_article
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import decisions, items
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import settings
from naqhara.engine.proposals.proposer import Proposer


def restyle_articles(project: Project, progress: Progress = unwatched) -> int:
    """Decide anew, as one step, each confirmed part whose article is in another form. Says how many there were.

    A row's own spelling is left alone, since it may be the one in that person's passport.
    """
    form = settings.style(project).article
    confirmed = (part for part in items.all_parts(project, Direction.TO_LATIN) if part.status is Status.CONFIRMED)
    parts = [part for part in confirmed if with_article(part.spelling, part.key, form) != part.spelling]
    proposed = Proposer(Direction.TO_LATIN).parts([part.ask for part in parts], progress=progress)
    choices = [
        (part, [with_article(text, part.key, form) for text in part.spellings])
        for part, candidates in zip(parts, proposed, strict=True)
        if has_article(part.key, [(part.spelling, 1.0), *(each[:2] for each in candidates)])
    ]
    return decisions.decide_items(project, choices)
