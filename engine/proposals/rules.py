"""The rule table `spellings.toml`, and the spellings that need no network."""

from naqhara.engine.candidates import Candidate, Source
from naqhara.engine.proposals.assembly import distinct, shared_out
from naqhara.engine.proposals.request import Ask
from naqhara.engine.resources import data_table
from naqhara.engine.text.parts import Kind
from naqhara.engine.text.parts import rules as parts
from naqhara.engine.text.style import Style

TABLE = data_table("spellings.toml")

_GIVEN = 0.9
_LOCAL = {
    (place, key): list(dict.fromkeys([*spellings, *parts.SPELLINGS.get(key, ())]))
    for usage in parts.LOCAL
    for place in [*usage["countries"], usage.get("convention")]
    for key, spellings in usage["spellings"].items()
}


def by_rule(ask: Ask, kind: Kind, style: Style) -> list[Candidate] | None:
    """The candidates of a part that is not spelled by its sound, or None for one that is."""
    if kind is Kind.UNREADABLE:
        return []
    if kind is Kind.KEPT:
        return [Candidate(ask.key, 1.0, Source.RULE)]
    listed = _LOCAL.get((ask.country or style.convention, ask.key)) or parts.SPELLINGS.get(ask.key)
    if listed is None:
        return None
    return shared_out([text.format_map(vars(style)) for text in listed], 1.0, Source.RULE)


def led_by(given: str, candidates: list[Candidate], top: int) -> list[Candidate]:
    """A full name's candidates, after the spelling that its own cell gave, if it gave one."""
    if not given:
        return candidates
    others = (candidate._replace(score=candidate.score * (1 - _GIVEN)) for candidate in candidates)
    return distinct([Candidate(given, _GIVEN, Source.RULE), *others])[:top]
