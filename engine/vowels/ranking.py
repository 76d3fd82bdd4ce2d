"""Ranking a word's vowelized readings, the knowledge base's and the network's, by the network and by analogy."""

from collections.abc import Sequence
from math import exp
from typing import TYPE_CHECKING, NamedTuple

from naqhara.engine.model.queries import Query
from naqhara.engine.progress import Progress
from naqhara.engine.vowels.analogy import Analogy
from naqhara.engine.vowels.constraints import is_sound, possible_classes
from naqhara.engine.vowels.knowledge import FIXED, Knowledge, PatternAnalysis
from naqhara.engine.vowels.latin_evidence import UNHEARD
from naqhara.engine.vowels.marks import NAME_TAGS, NONE, has_article
from naqhara.engine.vowels.rule_tables import table

if TYPE_CHECKING:
    from naqhara.engine.model.speller import Speller

_BEAM = 10
_NETWORK_SHARE, _ANALOGY_SHARE = 0.2, 0.8
"""The power of each opinion, as fitted on the dev names. The network is far surer of itself than new names bear out."""
_PATTERN_ODDS = 1.5
"""How much likelier a reading is for having a pattern."""
_NO_PATTERN = PatternAnalysis("", in_use=False)


class MarkedWord(NamedTuple):
    """Bare letters, the marks that were written on each, and the classes heard in its Latin spelling if it has one."""

    bare: str
    written: tuple[str, ...]
    heard: str = ""


class Ranked(NamedTuple):
    """A reading of a word, and its probability."""

    classes: str
    chance: float
    analysis: PatternAnalysis


def rank(
    words: Sequence[MarkedWord],
    speller: "Speller",
    analogy: Analogy,
    knowledge: Knowledge,
    broad: bool,
    progress: Progress,
) -> list[list[Ranked]]:
    """Each word's readings, best first. They come from the network and the patterns, the rare ones only if `broad`."""
    possible = {word[:2]: possible_classes(word.bare, word.written) for word in words}
    analyses: dict[Query, dict[str, PatternAnalysis]] = {}
    fixed: dict[Query, str] = {}
    queries = {
        spelled: Query(spelled[0], NAME_TAGS, template=template, closed=True) for spelled, template in possible.items()
    }
    for query in dict.fromkeys(queries.values()):
        if (classes := knowledge.fixed(query.text)) and is_sound(query.text, classes, query.template):
            fixed[query] = classes
        else:
            analyses[query] = knowledge.readings(query.text)
    logps = _scored(analyses, speller, broad, progress)
    pairs = [(query, classes) for query, found in logps.items() for classes in found]
    scores = analogy.score([(query.text, classes) for query, classes in pairs])
    for (query, classes), score in zip(pairs, scores, strict=True):
        logps[query][classes] = _NETWORK_SHARE * logps[query][classes] + _ANALOGY_SHARE * score
    ranked = []
    for word in words:
        if (query := queries[word[:2]]) in fixed:
            ranked.append([Ranked(fixed[query], 1.0, PatternAnalysis(FIXED, in_use=True))])
        else:
            ranked.append(_weighed(word, logps[query], analyses[query]))
    return ranked


def _scored(
    analyses: dict[Query, dict[str, PatternAnalysis]], speller: "Speller", broad: bool, progress: Progress
) -> dict[Query, dict[str, float]]:
    """The network's own readings, and its opinion of the knowledge base's that its search did not reach."""
    logps: dict[Query, dict[str, float]] = {}
    missed = []
    for query, found in zip(analyses, speller.search(list(analyses), _BEAM, progress), strict=True):
        sound = {classes: logp for classes, logp in found if is_sound(query.text, classes, query.template)}
        # Written marks can make every reading unsound, and they have the last word.
        logps[query] = sound or dict(found)
        missed += [
            (query, classes)
            for classes, analysis in analyses[query].items()
            if (broad or analysis.in_use) and classes not in sound and is_sound(query.text, classes, query.template)
        ]
    scores = speller.score([query for query, _ in missed], [classes for _, classes in missed])
    for (query, classes), logp in zip(missed, scores, strict=True):
        logps[query][classes] = logp
    return logps


def _weighed(word: MarkedWord, logps: dict[str, float], analyses: dict[str, PatternAnalysis]) -> list[Ranked]:
    """Bayes' rule, with the Latin spelling as the evidence."""
    best, heard = max(logps.values()), word.heard or UNHEARD * len(word.bare)
    joint = {
        classes: exp(logp - best) * _PATTERN_ODDS ** (classes in analyses) * _likelihood(word.bare, classes, heard)
        for classes, logp in logps.items()
    }
    total = sum(joint.values())
    readings = [Ranked(classes, odds / total, analyses.get(classes, _NO_PATTERN)) for classes, odds in joint.items()]
    return sorted(readings, key=lambda reading: -reading.chance)


def _likelihood(bare: str, classes: str, heard: str) -> float:
    rates = table("knowledge")["heard"]
    likelihood = 1.0
    for index, (kind, sound) in enumerate(zip(classes, heard, strict=True)):
        if sound != UNHEARD:
            shadda = kind.isupper() and not (index == 2 and has_article(bare, NONE))
            doubled = rates["doubled"]["with_shadda" if shadda else "without"]
            likelihood *= rates[kind.lower()][sound.lower()] * (doubled if sound.isupper() else 1 - doubled)
    return likelihood
