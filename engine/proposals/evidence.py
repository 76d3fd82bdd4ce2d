"""What the lexicon has to say about a part: for each spelling, a tally of its witnesses by kind."""

import re
from collections import defaultdict
from enum import IntEnum
from itertools import product

from naqhara.engine.lexicon.lexicon import AttestedPair, Lexicon
from naqhara.engine.lexicon.sound_key import sound_key
from naqhara.engine.proposals.rules import TABLE
from naqhara.engine.text.countries import FRENCH, PERSIAN_AND_URDU
from naqhara.engine.text.keys import search_key

_COMPOUNDS = [(re.compile(rule["pattern"]), rule["form"]) for rule in TABLE["compounds"]]
_MAY_BE_COMPOUND = re.compile("^'?(ab|[aeuo]l|ben)|(n|ne|la|lah)$| ")
_STEMS = 3
_SURE = 100
"""The bearers that a form without a stem counts as."""
_LISTED_BEARERS = 4
"""A name in the list of everyday names counts as so many bearers of one like it."""


class Witness(IntEnum):
    """The columns of a tally."""

    ARAB = 0
    """Bearers from Arab countries. Into Latin, only those that write by the chosen convention."""
    OTHER = 1
    """The other bearers."""
    LISTED = 2
    """Name clusters."""
    LOCAL = 3
    """Bearers from the name's own country."""
    ALIKE = 4
    """Bearers of a name that is written a little differently."""
    COMPOSED = 5
    """Bearers of the stem, where the part is a compound."""


Tallies = defaultdict[str, list[float]]


def no_tallies() -> Tallies:
    """Tallies in which every spelling starts without a witness."""
    return defaultdict(lambda: [0.0] * len(Witness))


def is_attested(tally: list[float]) -> bool:
    """Whether the lexicon has this very pair."""
    return any(tally[: Witness.LOCAL])


def arabic_tallies(lexicon: Lexicon, key: str, country: str) -> Tallies:
    """The evidence for each Arabic spelling of a Latin part."""
    tallies = no_tallies()
    sound = sound_key(key)
    for spelling in lexicon.everyday.sounding(sound):
        tallies[spelling][Witness.ALIKE] += _LISTED_BEARERS
    for entry in lexicon.sounding(sound):
        if entry.latin == key or search_key(entry.latin) == search_key(key):
            _count(tallies[entry.arabic], entry, country, None)
        else:
            tallies[entry.arabic][Witness.ALIKE] += sum(entry.counts.values())
    if _MAY_BE_COMPOUND.search(key):
        for spelling, count in _composed(lexicon, key):
            tallies[spelling][Witness.COMPOSED] += count
    return tallies


def latin_tallies(lexicon: Lexicon, key: str, country: str, french: bool) -> Tallies:
    """The evidence for each Latin spelling of an Arabic part."""
    tallies = no_tallies()
    entries = lexicon.written_like(key)
    # منى and مني are two names, but احمد is only أحمد typed in haste.
    own = sum(sum(entry.counts.values()) for entry in entries if entry.arabic == key)
    distinct = own * 20 > sum(sum(entry.counts.values()) for entry in entries)
    for entry in entries:
        if entry.arabic == key or not distinct:
            _count(tallies[entry.latin], entry, country, french)
        else:
            tallies[entry.latin][Witness.ALIKE] += sum(entry.counts.values())
    for latin in lexicon.everyday.written_like(key):
        tallies[latin][Witness.ALIKE] += _LISTED_BEARERS
    for prefix, latin in TABLE["prefixes"][("english", "french")[french]].items():
        if key.startswith(prefix):
            for stem, count in list(lexicon.latin(key.removeprefix(prefix)).items())[:_STEMS]:
                tallies[f"{latin} {stem}"][Witness.COMPOSED] += count
            break
    return tallies


def _count(tally: list[float], entry: AttestedPair, country: str, french: bool | None) -> None:
    for home, count in entry.counts.items():
        if not home:
            tally[Witness.LISTED] += count
            continue
        other = home in PERSIAN_AND_URDU or french is (home not in FRENCH)
        tally[Witness.OTHER if other else Witness.ARAB] += count
        if home == country:
            tally[Witness.LOCAL] += count


def _composed(lexicon: Lexicon, key: str) -> list[tuple[str, float]]:
    for pattern, form in _COMPOUNDS:
        if match := pattern.fullmatch(key):
            stems = [_stems(lexicon, stem, "ال{" in form) for stem in match.groupdict().values()]
            return [
                (form.format(*(text for text, _ in choice)), min((count for _, count in choice), default=_SURE))
                for choice in product(*stems)
            ]
    return []


def _stems(lexicon: Lexicon, latin: str, takes_article: bool) -> list[tuple[str, float]]:
    counts: defaultdict[str, float] = defaultdict(float)
    for entry in lexicon.sounding(sound_key(latin)):
        text = entry.arabic.removeprefix("ال") if takes_article else entry.arabic
        counts[text] += sum(entry.counts.values()) * (1 if entry.latin == latin else 0.3)
    for spelling in () if takes_article else lexicon.everyday.spellings(latin)[:1]:
        counts[spelling] += _LISTED_BEARERS
    return sorted(counts.items(), key=lambda item: -item[1])[:_STEMS]
