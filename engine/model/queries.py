"""What is asked of the network and what it answers, as plain data that needs no torch."""

from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from naqhara.engine.text.style import Style

Pins = tuple[tuple[int, str], ...]
"""Letters whose sound is fixed: the letter's index in the query's text, and a phonemic symbol."""


class Query(NamedTuple):
    """One lower-case name part to spell.

    `template` holds, for each leading position of the spelling, the characters allowed there, so `tuple("مح")` asks
    for completions of مح. With `closed`, the spelling ends where the template does.
    """

    text: str
    tags: tuple[str, ...] = ()
    pins: Pins = ()
    template: tuple[str, ...] = ()
    closed: bool = False


class Hypothesis(NamedTuple):
    """A spelling and the natural logarithm of its probability under the network."""

    text: str
    logp: float


@dataclass(frozen=True)
class Explanation:
    """What the network computed on its way from `letters` to `spelling`."""

    letters: list[str]
    spelling: str
    memory: list[list[dict[str, float]]]
    """[layer][letter] → {symbol: weight}: the weights that were mixed in, for every symbol that the letter has."""
    alignment: list[list[float]]
    """[letter of the spelling][letter]: the decoder's attention."""
    probabilities: list[float]
    """The probability of each letter of the spelling after those before it, and lastly of ending there."""
    choices: list[list[tuple[str, float]]]
    """The likeliest letters at each of those positions, best first. The empty string is the end."""
    unaided: list[list[dict[str, float]]] = field(default_factory=list)
    """The network's own weights, if `memory` and `alignment` needed pins on the letters that it heard otherwise."""

    @property
    def heard(self) -> list[str]:
        """The last layer's strongest symbol for each letter."""
        return _strongest(self.memory)

    @property
    def heard_unaided(self) -> list[str]:
        """The same, before any letter was pinned to fit the spelling."""
        return _strongest(self.unaided or self.memory)

    @property
    def origins(self) -> list[int]:
        """For each letter of the spelling, the letter that had most of the attention."""
        return [row.index(max(row)) for row in self.alignment]

    @property
    def departure(self) -> int | None:
        """The first position at which the spelling has another letter than the likeliest."""
        written = zip([*self.spelling, ""], self.choices, strict=True)
        return next((step for step, (letter, choices) in enumerate(written) if letter != choices[0][0]), None)


def _strongest(memory: list[list[dict[str, float]]]) -> list[str]:
    return [max(weights, key=weights.__getitem__) for weights in memory[-1]] if memory else []


@cache
def tags_for(style: Style | None, country: str = "", languages: tuple[str, ...] = ()) -> tuple[str, ...]:
    """The tags that condition a network on a style, an ISO country code, and a language with its runner-up.

    A network ignores tags that it never met.
    """
    tags = (
        [f"g:{style.hard_g}", f"convention:{style.convention}", *["extended"] * style.extended_letters] if style else []
    )
    tags += [f"country:{country}"] * bool(country)
    return (*tags, *(f"{kind}:{language}" for kind, language in zip(("language", "or"), languages, strict=False)))
