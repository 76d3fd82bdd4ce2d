"""Carrying pins, Spanish convention, or what a network of project format 1 learned, over to the shipped ranking."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from math import exp, log

from naqhara.engine.candidates import Candidate, Source
from naqhara.engine.model.queries import Hypothesis
from naqhara.engine.proposals.assembly import distinct

_NOISE = 0.05
"""Probabilities this small change by large factors for no reason."""
_CHANGE_OF_MIND = 0.75
"""The share of its probability that a spelling loses before others are respelled after it."""


def follow(general: Sequence[Candidate], before: Sequence[Hypothesis], after: Sequence[Hypothesis]) -> list[Candidate]:
    """Move probability between the `general` candidates as it moved from the network's answer `before` to `after`.

    A spelling keeps the share of its probability that it kept in the network, however well attested it is. What it
    loses goes to the spellings that gained. Where the network did not change its mind, nothing changes. Where it gave
    up its favourite, the spellings on which it had no opinion change in the same letters.
    """
    old = {text: exp(logp) for text, logp in before}
    new = {text: exp(logp) for text, logp in after}
    shifts = {text: new.get(text, 0) - old.get(text, 0) for text in old | new}
    gains = {text: shift for text, shift in shifts.items() if shift > 0}
    if not gains:
        return list(general)
    loser, winner = min(shifts, key=shifts.__getitem__), max(shifts, key=shifts.__getitem__)
    given_up = -shifts[loser] / (old.get(loser, 0) + _NOISE)
    followed, freed = [], 0.0
    for text, score, source in general:
        respelled = text
        if given_up >= _CHANGE_OF_MIND and shifts.get(text, 0) < _NOISE:
            respelled = transplanted(loser, winner, text)
        if respelled == text:
            kept = min((new.get(text, 0) + _NOISE) / (old.get(text, 0) + _NOISE), 1)
            freed += score * (1 - kept)
        else:
            kept = 1 - given_up
            followed.append(Candidate(respelled, score * given_up, Source.MODEL))
        followed.append(Candidate(text, score * kept, source))
    scale = freed / max(sum(gains.values()), -sum(shift for shift in shifts.values() if shift < 0))
    return distinct([*followed, *(Candidate(text, gain * scale, Source.MODEL) for text, gain in gains.items())])


def transplanted(old: str, new: str, text: str) -> str:
    """`text` with those letters replaced that it shares with `old` and that `new` replaces."""
    shared = SequenceMatcher(None, old, text).get_matching_blocks()
    for change, start, end, new_start, new_end in reversed(SequenceMatcher(None, old, new).get_opcodes()):
        for first, there, size in shared if change == "replace" else ():
            if first <= start and end <= first + size:
                text = text[: there + start - first] + new[new_start:new_end] + text[there + end - first :]
    return text


def pinned(general: Sequence[Candidate], found: Sequence[Hypothesis]) -> list[Candidate]:
    """The network's own order, since the lexicon knows nothing of a pin. Attested spellings still say so."""
    attested = {candidate.text for candidate in general if candidate.source is Source.ATTESTED}
    return [Candidate(text, exp(logp), Source.ATTESTED if text in attested else Source.MODEL) for text, logp in found]


def given_their_start(found: Sequence[Hypothesis]) -> list[Hypothesis]:
    """Completions with the probabilities that they have once their start is known, however unlikely that was."""
    best = max((logp for _, logp in found), default=0.0)
    return [Hypothesis(text, logp - best - log(sum(exp(each - best) for _, each in found))) for text, logp in found]
