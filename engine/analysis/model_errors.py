"""Error analysis: how often reviewers accepted the model's proposals, and its commonest confusions."""

from collections import Counter, defaultdict
from enum import StrEnum
from typing import NamedTuple

from naqhara.engine.analysis.confusions import Substitution, differences
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import proposal_cache
from naqhara.engine.project.gold import Gold
from naqhara.engine.proposals.causes import accounts
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.proposals.rendering import plain
from naqhara.engine.proposals.request import Ask, with_languages

_BATCH = 256


class ModelAgreement(NamedTuple):
    model: str
    afterwards: bool
    """These parts were decided with no candidates on show, as imported ones are, so the model was asked just now."""
    parts: int
    top1: float
    top5: float


class LanguageAgreement(NamedTuple):
    language: str
    parts: int
    top1: float


class Cause(StrEnum):
    """Why a first candidate was wrong."""

    MISHEARD = "misheard"
    SPELLED_OTHERWISE = "spelled otherwise"
    OVERRULED = "the lexicon overruled"
    """The network alone would have written what the reviewer chose."""


class Confusion(NamedTuple):
    language: str
    difference: Substitution
    cause: Cause
    keys: list[str]
    """The parts in which it happened."""
    rows: int


class Analysis(NamedTuple):
    models: list[ModelAgreement]
    """In the order in which they came into use."""
    confusions: list[Confusion]
    """By language, in the order of `languages`, and within each the commonest first."""
    languages: list[LanguageAgreement]
    """Those with most errors first."""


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
    judged = [pair for group in groups.values() for pair in group]
    cases = list(zip(judged, with_languages([pair.ask._replace(pins=()) for pair in judged]), strict=True))
    wrong = [(pair, ask) for pair, ask in cases if pair.offered not in pair.spellings]
    sizes, errors = (Counter(ask.languages[0] for _, ask in each) for each in (cases, wrong))
    order = sorted(sizes, key=lambda language: (-errors[language], -sizes[language], language))
    confusions = sorted(_confusions(wrong, proposer, progress), key=lambda each: order.index(each.language))
    languages = [LanguageAgreement(key, sizes[key], 1 - errors[key] / sizes[key]) for key in order]
    return Analysis([_agreement(*key, group) for key, group in groups.items()], confusions, languages)


def _agreement(model: str, afterwards: bool, pairs: list[Gold]) -> ModelAgreement:
    first = [pair.offered in pair.spellings for pair in pairs]
    within = [hit or 0 < pair.rank <= 5 for hit, pair in zip(first, pairs, strict=True)]
    return ModelAgreement(model, afterwards, len(pairs), sum(first) / len(pairs), sum(within) / len(pairs))


def _confusions(wrong: list[tuple[Gold, Ask]], proposer: Proposer, progress: Progress) -> list[Confusion]:
    behind: defaultdict[tuple[str, Substitution, Cause], list[Gold]] = defaultdict(list)
    for start in range(0, len(wrong), _BATCH):
        progress(start, len(wrong))
        pairs, asks = zip(*wrong[start : start + _BATCH], strict=True)
        for pair, account in zip(pairs, accounts(proposer, asks, [pair.offered for pair in pairs]), strict=True):
            chosen = [plain(spelling, pair.direction) for spelling in pair.spellings]
            overruled = (account.attested or account.listed) and plain(account.own, pair.direction) in chosen
            for difference in dict.fromkeys(differences(account.explanation, chosen[0], pair.direction)):
                cause = Cause.MISHEARD if difference.misheard else Cause.SPELLED_OTHERWISE
                behind[account.ask.languages[0], difference, Cause.OVERRULED if overruled else cause].append(pair)
    found = [
        Confusion(*kind, [pair.key for pair in same], sum(pair.rows for pair in same)) for kind, same in behind.items()
    ]
    return sorted(found, key=lambda confusion: (-len(confusion.keys), -confusion.rows, confusion.difference))
