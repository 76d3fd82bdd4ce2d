"""Inducing rewrites: the changes to a letter that several corrections make, and where they make them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from math import log, log10
from typing import NamedTuple

from naqhara.engine.proposals.slots import Runs, surroundings
from naqhara.engine.proposals.usage import ANYTHING, EVERYONE, FIRM, Rewrites

_LEAST_RATE = 0.02
_WIDE = 3
_WORTH_A_CONTEXT = 5.0
"""In nats of likelihood."""
_COINCIDENCE = 1.2
"""What each further correction adds to the case for a context outside which the letter was never seen."""


class Correction(NamedTuple):
    """A part's slots, with what they hold in the first candidate and in the gold."""

    population: str
    group: str
    """Where its bearers are from. A list from one country says nothing of the others, whatever its languages."""
    slots: str
    proposed: Runs
    chosen: Runs


def _is_wide(groups: Counter[str]) -> bool:
    """Whether something is everyone's: several groups show it, and none of them more than two thirds of it."""
    return len(groups) >= _WIDE and 3 * max(groups.values()) <= 2 * groups.total()


def induce(corrections: Iterable[Correction]) -> dict[str, Rewrites]:
    """Each population's rewrites, and the firm ones that are everyone's."""
    # Population and slot → a context of the slot → what the candidate and the gold hold there.
    seen = defaultdict[tuple[str, str], defaultdict[str, Counter[tuple[str, str]]]](lambda: defaultdict(Counter))
    backing: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    sizes: Counter[str] = Counter()
    for population, group, slots, proposed, chosen in corrections:
        sizes.update((EVERYONE, population))
        for at, (old, new) in enumerate(zip(proposed, chosen, strict=False)):
            if old != new:
                backing[slots[at], new][group] += 1
            for scope, context in product((EVERYONE, population), surroundings(slots, at)):
                seen[scope, slots[at]][context][old, new] += 1
    found: defaultdict[str, defaultdict[str, dict[str, float]]] = defaultdict(lambda: defaultdict(dict))
    for (scope, slot), contexts in seen.items():
        # The more gold there is, the more changes recur by chance.
        anywhere, doubt = f"[{slot}]", max(1.0, log10(sizes[scope]))
        changes = dict.fromkeys(
            (held, new) for old, new in contexts[anywhere] if old != new for held in (old, ANYTHING)
        )
        for old, new in changes:
            if _outcomes(contexts[anywhere], old, new)[0] > doubt and (
                scope != EVERYONE or _is_wide(backing[slot, new])
            ):
                outcomes = {context: _outcomes(pairs, old, new) for context, pairs in contexts.items()}
                for context, odds in _placed(outcomes, anywhere, doubt):
                    if odds > FIRM or (scope != EVERYONE and old != ANYTHING):
                        found[scope][f"{context}>{old}"][new] = odds
    return dict(found)


def _outcomes(pairs: Counter[tuple[str, str]], old: str, new: str) -> tuple[int, int]:
    """How often a change was made, and how often the slot was left as it was."""
    if old != ANYTHING:
        return pairs[old, new], pairs[old, old]
    changed = sum(count for (was, now), count in pairs.items() if was != now == new)
    return changed, sum(count for (was, now), count in pairs.items() if was == now != new)


def _placed(outcomes: Mapping[str, tuple[int, int]], anywhere: str, doubt: float) -> Iterator[tuple[str, float]]:
    """The log odds of a change: anywhere, or in the one context that favours it and everywhere else."""
    changed, kept = outcomes[anywhere]

    def gain(context: str) -> float:
        inside = outcomes[context]
        outside = changed - inside[0], kept - inside[1]
        if not sum(outside):
            return _COINCIDENCE * (changed - 1)
        favours = inside[0] * outside[1] > outside[0] * inside[1]
        return favours * (_likelihood(*inside) + _likelihood(*outside) - _likelihood(changed, kept))

    counts = {anywhere: (changed, kept)}
    best = max((context for context, (times, _) in outcomes.items() if times and context != anywhere), key=gain)
    if gain(best) >= _WORTH_A_CONTEXT:
        inside = outcomes[best]
        counts = {best: inside, anywhere: (changed - inside[0], kept - inside[1])}
    for context, (times, spared) in counts.items():
        if times > max(doubt, _LEAST_RATE * spared):
            yield context, round(log((times - doubt) / (spared + doubt)), 3)


def _likelihood(*counts: int) -> float:
    return sum(count * log(count / sum(counts)) for count in counts if count)
