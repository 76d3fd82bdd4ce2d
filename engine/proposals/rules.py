"""The rule table `spellings.toml`, and the spellings that need no network."""

from naqhara.engine.candidates import Candidate, Source
from naqhara.engine.proposals.assembly import shared_out
from naqhara.engine.resources import data_table
from naqhara.engine.text.parts import Kind
from naqhara.engine.text.parts import rules as parts
from naqhara.engine.text.style import Style

TABLE = data_table("spellings.toml")

_LISTED = parts.INITIALS | parts.PARTICLES | parts.ABBREVIATIONS | parts.TITLES


def by_rule(key: str, kind: Kind, style: Style) -> list[Candidate] | None:
    """The candidates of a part that is not spelled by its sound, or None for one that is."""
    if kind is Kind.UNREADABLE:
        return []
    if kind is Kind.KEPT:
        return [Candidate(key, 1.0, Source.RULE)]
    if key not in _LISTED:
        return None
    return shared_out([text.format_map(vars(style)) for text in _LISTED[key]], 1.0, Source.RULE)
