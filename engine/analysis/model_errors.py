"""Error analysis: how often reviewers accepted the model's proposals, and its commonest confusions."""

from collections import defaultdict
from typing import NamedTuple

from naqhara.engine.analysis.confusions import Difference, differences
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import proposal_cache
from naqhara.engine.project.gold import Gold
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.proposals.rendering import plain


class ModelAgreement(NamedTuple):
    model: str
    afterwards: bool
    """These parts were decided with no candidates on show, as imported ones are, so the model was asked just now."""
    parts: int
    top1: float
    top5: float


class Confusion(NamedTuple):
    difference: Difference
    keys: list[str]
    """The parts in which it happened."""
    rows: int


class Analysis(NamedTuple):
    models: list[ModelAgreement]
    """In the order in which they came into use."""
    confusions: list[Confusion]
    """The commonest first."""


def analyse(pairs: list[Gold], proposer: Proposer, progress: Progress = unwatched) -> Analysis:
    """Compare `gold.training_parts` with the candidates that were offered, by the sounds that `proposer` hears."""
    unoffered = [pair for pair in pairs if not pair.offered]
    asked = proposal_cache.compute(
        proposer, [proposal_cache.Wanted(0, pair.ask._replace(pins=())) for pair in unoffered]
    )
    groups: defaultdict[tuple[str, bool], list[Gold]] = defaultdict(list)
    for pair in sorted(pairs, key=lambda pair: pair.time):
        if pair.offered:
            groups[pair.model, False].append(pair)
    for pair, candidates in zip(unoffered, asked, strict=True):
        if texts := [candidate.text for candidate in candidates]:
            rank = texts.index(pair.spellings[0]) + 1 if pair.spellings[0] in texts else 0
            groups[proposer.model_id, True].append(pair._replace(rank=rank, offered=texts[0]))
    wrong = [pair for group in groups.values() for pair in group if pair.offered not in pair.spellings]
    return Analysis([_agreement(*key, group) for key, group in groups.items()], _confusions(wrong, proposer, progress))


def _agreement(model: str, afterwards: bool, pairs: list[Gold]) -> ModelAgreement:
    first = [pair.offered in pair.spellings for pair in pairs]
    within = [hit or 0 < pair.rank <= 5 for hit, pair in zip(first, pairs, strict=True)]
    return ModelAgreement(model, afterwards, len(pairs), sum(first) / len(pairs), sum(within) / len(pairs))


def _confusions(wrong: list[Gold], proposer: Proposer, progress: Progress) -> list[Confusion]:
    behind: defaultdict[Difference, list[Gold]] = defaultdict(list)
    for done, pair in enumerate(wrong):
        progress(done, len(wrong))
        explanation = proposer.explain(pair.ask._replace(pins=()), pair.offered)
        chosen = plain(pair.spellings[0], pair.direction)
        for difference in dict.fromkeys(differences(explanation, chosen, pair.direction)):
            behind[difference].append(pair)
    found = [
        Confusion(difference, [pair.key for pair in pairs], sum(pair.rows for pair in pairs))
        for difference, pairs in behind.items()
    ]
    return sorted(found, key=lambda confusion: (-len(confusion.keys), -confusion.rows, confusion.difference))
