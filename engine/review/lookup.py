"""Looking up one name that is in no list. Nothing here writes anything."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from naqhara.engine.candidates import Candidate, Direction
from naqhara.engine.glossary import entries
from naqhara.engine.glossary.entries import Entry
from naqhara.engine.glossary.handle import Glossary
from naqhara.engine.glossary.ranking import with_glossary
from naqhara.engine.model.queries import Pins
from naqhara.engine.proposals.assembly import combine
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.proposals.request import Ask, asks_for
from naqhara.engine.review.candidates import TOP
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import split_name

MOST_SIMILAR = 20
_SHORTEST_SEARCHED = 3

Known = Mapping[str, Sequence[Entry]]
"""A glossary's entries, by key."""


class ProposedPart(NamedTuple):
    """A part of the name, as it was typed and as it was asked, with its candidates."""

    text: str
    ask: Ask
    candidates: list[Candidate]


def propose(proposer: Proposer, name: str, country: str, pins: Mapping[str, Pins]) -> list[ProposedPart]:
    """The model's candidates for each part of a name. `pins` are by key."""
    split = split_name(name, proposer.direction)
    asks = [ask._replace(pins=pins.get(ask.key, ())) for ask in asks_for([(split, country, "")])[0]]
    return list(map(ProposedPart, (part.text for part in split.parts), asks, proposer.parts(asks, TOP)))


def consult(glossary: Glossary, name: str, direction: Direction) -> tuple[Known, list[list[Entry]]]:
    """The entries for a name and its parts, and the groups to show: those, and then others that hold its letters."""
    parts = split_name(name, direction).parts
    keys = [" ".join(part.key for part in parts), *(part.key for part in parts)]
    known = entries.look_up(glossary, direction, keys)
    similar = entries.names(glossary, name)[:MOST_SIMILAR] if len(search_key(name)) >= _SHORTEST_SEARCHED else []
    shown = list(dict.fromkeys([*((key, direction) for key in keys if key in known), *similar]))
    return known, [group for found in entries.entries_of(glossary, shown) for group in entries.merged(found)]


def led(parts: Sequence[ProposedPart], known: Known) -> list[ProposedPart]:
    """The parts, with the glossary's spellings among their candidates. Pins set the glossary aside."""
    return [
        part._replace(candidates=with_glossary(known[part.ask.key], part.ask, part.candidates, False)[:TOP])
        if part.ask.key in known and not part.ask.pins
        else part
        for part in parts
    ]


def full_names(parts: Sequence[ProposedPart], known: Known) -> list[Candidate]:
    """The best combinations of the parts' candidates, after the glossary's spelling of the whole name."""
    combined, key = combine([part.candidates for part in parts], TOP), " ".join(part.ask.key for part in parts)
    if len(parts) > 1 and key in known and not any(part.ask.pins for part in parts):
        return with_glossary(known[key], Ask(key, parts[0].ask.country), combined, False)[:TOP]
    return combined


def shares(parts: Sequence[ProposedPart], spelling: str) -> list[Candidate | None]:
    """The candidate that each part gave to a full name's spelling; its first, if the spelling is not made of them."""
    found = []
    for part in parts:
        fitting = (each for each in part.candidates if f"{spelling} ".startswith(f"{each.text} "))
        share = max(fitting, key=lambda each: len(each.text), default=None)
        spelling = spelling[len(share.text) + 1 :] if share else spelling.partition(" ")[2]
        found.append(share or next(iter(part.candidates), None))
    return found
