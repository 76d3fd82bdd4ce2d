"""An office's usage: what retraining learned from its gold, as a correction to the shipped ranking.

Each population has rewrites, which add spellings to a part's candidates, and a log-linear score over what each letter
became. One with much gold may also have a fine-tuned network. A population without gold is left exactly as it was.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import exp, log
from typing import NamedTuple, Self

from naqhara.engine.candidates import Candidate, Direction, Source
from naqhara.engine.errors import NaqharaError
from naqhara.engine.languages.table import ARABIC
from naqhara.engine.proposals.assembly import distinct
from naqhara.engine.proposals.request import Ask
from naqhara.engine.proposals.slots import EDGE, Runs, filled, slots_of, surroundings

EVERYONE = ""
"""The population of every name."""
ANYTHING = "*"
"""In a rewrite, whatever else the candidate has."""
FIRM = 0.6
"""The log odds of a rewrite that is made far more often than not."""

_MARK = b"naqhara usage\n"
_FORMAT = 1
_TUNED_SHARE = 0.6
_MOST_JOINED = 12
_NO_OPINION = 0.05
_MOST_REWRITES = 12
_LEAST_CHANCE = 1e-4
_FAR_BEHIND = 5.5

Rewrites = Mapping[str, Mapping[str, float]]
"""A slot in its context with what the candidate has there, as "[a]#>ا" → what the office writes → the log odds."""


class Option(NamedTuple):
    """A spelling in competition."""

    text: str
    runs: Runs
    logp: float
    """The shipped probability of the spelling, or of the one that it was rewritten from."""
    source: Source
    odds: float = 0.0
    """The logarithm of the share of that probability which the rewrites give it."""
    rewritten: tuple[tuple[int, str], ...] = ()
    """Each slot that was rewritten, with what it held."""


class Blend(NamedTuple):
    """How an option's score is made up. It is fitted to predictions for gold that was held out, which calibrates it."""

    shipped: float = 1.0
    learned: float = 1.0
    rewritten: float = 0.0
    none: float = 0.0
    """Added to the score of "none of these"."""


def population_of(ask: Ask, direction: Direction) -> str:
    """Whose usage a part follows: a language's key, or a country's code.

    Latin spellings are those of a country's passports. Into Arabic the language decides, but Arab countries differ.
    """
    by_country = ask.country and (direction is Direction.TO_LATIN or ask.languages[0] == ARABIC)
    return ask.country if by_country else ask.languages[0]


def is_usage(model: bytes) -> bool:
    """Whether a project's model is a usage. Project format 1 held whole networks."""
    return model.startswith(_MARK)


def joined(ranked: Sequence[Candidate], found: Sequence[Candidate]) -> list[Candidate]:
    """The shipped candidates and a fine-tuned network's, as one distribution."""
    own = (each._replace(score=each.score * _TUNED_SHARE) for each in found)
    both = distinct([*(each._replace(score=each.score * (1 - _TUNED_SHARE)) for each in ranked), *own])
    return both[: max(_MOST_JOINED, len(ranked))]


def shipped_options(key: str, ranked: Sequence[Candidate], direction: Direction) -> list[Option]:
    """The shipped candidates, with what each slot holds."""
    return [
        Option(text, filled(key, text, direction), log(max(score, _LEAST_CHANCE)), source)
        for text, score, source in ranked
    ]


def with_rewrites(slots: str, shipped: Sequence[Option], tables: Sequence[Rewrites]) -> list[Option]:
    """The options, and the likeliest that the rewrites make of them. Each shares its probability with its rewrites."""
    options: dict[str, Option] = {}
    sources = {option.text: option.source for option in shipped}
    for origin in shipped:
        made, total = [origin], 0.0
        for at, run in enumerate(origin.runs):
            keys = [f"{context}>{held}" for context in surroundings(slots, at) for held in (run, ANYTHING)]
            listed = (choice for table in tables for key in keys if key in table for choice in table[key].items())
            if choices := {new: odds for new, odds in sorted(listed, key=lambda choice: choice[1]) if new != run}:
                total += log(1 + sum(map(exp, choices.values())))
                made += [_rewritten(option, at, new, odds) for option in made for new, odds in choices.items()]
                made = sorted(made, key=lambda option: -option.odds)[:_MOST_REWRITES]
        for option in [origin, *(option for option in made if option.rewritten)]:
            text = " ".join("".join(option.runs).split()) if option.rewritten else option.text
            option = option._replace(text=text, odds=option.odds - total, source=sources.get(text, Source.MODEL))
            if text in options:
                weaker, stronger = sorted((option, options[text]), key=_start)
                options[text] = stronger._replace(odds=stronger.odds + log(1 + exp(_start(weaker) - _start(stronger))))
            elif text in sources or (text and _start(option) > shipped[0].logp - _FAR_BEHIND):
                options[text] = option
    return list(options.values())


def _rewritten(option: Option, at: int, new: str, odds: float) -> Option:
    runs = (*option.runs[:at], new, *option.runs[at + 1 :])
    return option._replace(runs=runs, odds=option.odds + odds, rewritten=(*option.rewritten, (at, option.runs[at])))


def _start(option: Option) -> float:
    return option.logp + option.odds


def traits(slots: str, options: Sequence[Option]) -> list[list[str]]:
    """Each option's features. A slot in which all of them agree tells them no way apart, and is passed over."""
    aligned = [option.runs for option in options if option.runs]
    open_slots = [at for at, runs in enumerate(zip(*aligned, strict=True)) if len(set(runs)) > 1]
    contexts = {at: surroundings(slots, at) for at in open_slots}
    found = []
    for option in options:
        own = [f"{context}>{option.runs[at]}" for at in open_slots if option.runs for context in contexts[at]]
        own += [f"{slots[at]}>{old}>{option.runs[at]}" for at, old in option.rewritten]
        text = f"{EDGE}{option.text}{EDGE}"
        own += [text[at : at + size] for size in (2, 3) for at in range(len(text) - size + 1)]
        found.append([*own, f"from {option.source}"])
    return found


def unoffered(ranked: Sequence[Candidate]) -> float:
    """The logarithm of the shipped probability that no candidate is right."""
    return log(max(1 - sum(candidate.score for candidate in ranked), _LEAST_CHANCE))


@dataclass(frozen=True)
class Usage:
    """A retrained model. It holds runs of a few letters and weights, and no name."""

    direction: Direction
    rewrites: Mapping[str, Rewrites]
    weights: Mapping[str, Mapping[str, float]]
    """Population → feature → weight."""
    blend: Blend = field(default_factory=Blend)
    tuned: Sequence[str] = ()
    """The populations for which `network` was fine-tuned."""
    network: bytes = b""

    @classmethod
    def from_bytes(cls, content: bytes) -> Self:
        description, _, network = content.removeprefix(_MARK).partition(b"\n")
        try:
            fields = json.loads(description)
            if fields.pop("format") > _FORMAT:
                raise NaqharaError("This model was made by a newer Naqhara. Update to use it.")
            return cls(Direction(fields.pop("direction")), blend=Blend(*fields.pop("blend")), network=network, **fields)
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise NaqharaError("The model is damaged, or is not a Naqhara model.") from error

    def to_bytes(self) -> bytes:
        """A line that marks it, a line of JSON, and the network's file."""
        fields = {name: value for name, value in vars(self).items() if name != "network"} | {"format": _FORMAT}
        return _MARK + json.dumps(fields, ensure_ascii=False, sort_keys=True).encode() + b"\n" + self.network

    def only(self, wholly: Mapping[str, bool]) -> Self:
        """What it knows of some populations: everything, or no more than the rewrites that are nearly always made."""
        rewrites = {scope: self.rewrites.get(scope, {}) for scope in wholly}
        rewrites |= {scope: _firm(rewrites[scope]) for scope, whole in wholly.items() if not whole}
        weights = {scope: self.weights.get(scope, {}) if whole else {} for scope, whole in wholly.items()}
        said = [scope for scope in wholly if rewrites[scope] or weights[scope]]
        return replace(self, rewrites={s: rewrites[s] for s in said}, weights={s: weights[s] for s in said})

    def scopes(self, ask: Ask) -> list[str]:
        """The populations that have a say in a part's spelling, the narrowest last."""
        return [scope for scope in (EVERYONE, population_of(ask, self.direction)) if scope in self.weights]

    def scored(self, ask: Ask, shipped: Sequence[Option]) -> tuple[list[Option], list[float]]:
        """A part's options, and what the usage adds to each one's score."""
        scopes, slots = self.scopes(ask), slots_of(ask.key, self.direction)
        options = with_rewrites(slots, shipped, [self.rewrites.get(scope, {}) for scope in scopes])
        tables = [self.weights[scope] for scope in scopes]
        learned = [
            option.odds + sum(table.get(trait, 0.0) for table in tables for trait in own)
            for option, own in zip(options, traits(slots, options), strict=True)
        ]
        return options, learned

    def applied(self, ask: Ask, ranked: Sequence[Candidate]) -> list[Candidate]:
        """A part's shipped candidates as the office would have them, best first."""
        if not ranked or not self.scopes(ask):
            return list(ranked)
        options, learned = self.scored(ask, shipped_options(ask.key, ranked, self.direction))
        if max(learned) - min(learned) < _NO_OPINION and not self.network:
            return list(ranked)
        rows = terms(options, learned, unoffered(ranked))
        scores = [sum(weight * term for weight, term in zip(self.blend, row, strict=True)) for row in rows]
        _, *powers = all_powers = [exp(score - max(scores)) for score in scores]
        total = sum(all_powers)
        found = (Candidate(each.text, power / total, each.source) for each, power in zip(options, powers, strict=True))
        return sorted(found, key=lambda candidate: -candidate.score)


def _firm(rewrites: Rewrites) -> Rewrites:
    kept = ((held, {new: odds for new, odds in news.items() if odds > FIRM}) for held, news in rewrites.items())
    return {held: news for held, news in kept if news}


def terms(options: Sequence[Option], learned: Sequence[float], none: float) -> list[tuple[float, ...]]:
    """What a `Blend` weighs, for "none of these" and then for each option.

    The learned scores are known only up to a constant, which is chosen to leave the options their shipped total.
    """
    top = max(option.logp + score for option, score in zip(options, learned, strict=True))
    after = top + log(sum(exp(option.logp + score - top) for option, score in zip(options, learned, strict=True)))
    shift = log(max(1 - exp(none), _LEAST_CHANCE)) - after
    rows = [(o.logp, score + shift, float(bool(o.rewritten)), 0.0) for o, score in zip(options, learned, strict=True)]
    return [(none, 0.0, 0.0, 1.0), *rows]
