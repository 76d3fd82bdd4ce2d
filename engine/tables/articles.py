"""Giving a project's confirmed Latin spellings the article of its house style, so that a sheet has only one."""

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.lexicon.articles import has_article, with_article
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import decisions, items
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import settings
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.text.cleaning import without_marks
from naqhara.engine.text.correspondences import misfits
from naqhara.engine.text.style import Article


def restyle_articles(project: Project, progress: Progress = unwatched) -> int:
    """Decide anew, as one step, each confirmed part whose article is in another form. Says how many there were.

    A row's own spelling is left alone, since it may be the one in that person's passport.
    """
    form = settings.style(project).article
    confirmed = (part for part in items.all_parts(project, Direction.TO_LATIN) if part.status is Status.CONFIRMED)
    parts = [part for part in confirmed if _restyled(part.key, part.spelling, form) != part.spelling]
    proposed = Proposer(Direction.TO_LATIN).parts([part.ask for part in parts], progress=progress)
    choices = [
        (part, [_restyled(part.key, text, form) for text in part.spellings])
        for part, candidates in zip(parts, proposed, strict=True)
        if has_article(part.key, [(part.spelling, 1.0), *(each[:2] for each in candidates)])
    ]
    return decisions.decide_items(project, choices)


def _restyled(arabic: str, latin: str, form: Article) -> str:
    """Alaoui has dropped the article of العلوي. Its Al belongs to the stem, which Aoui would spell no better."""
    stem = without_marks(arabic).rpartition(" ")[2].removeprefix("ال")
    whole, rest = (text.rpartition(" ")[2] for text in (latin, with_article(latin, "space")))
    return latin if whole != rest and misfits(whole, stem) <= misfits(rest, stem) else with_article(latin, form)
