"""The lexicon's evidence about a part: for each spelling, a tally of its witnesses by kind."""

from collections import defaultdict
from enum import IntEnum
from functools import cache

from naqhara.engine.languages.table import ARABIC, LANGUAGES
from naqhara.engine.lexicon.labelled import LabelledIndex, LabelledPair, labelled_index
from naqhara.engine.lexicon.lexicon import AttestedPair, Lexicon
from naqhara.engine.lexicon.sound_key import sound_key
from naqhara.engine.proposals.compounds import LISTED_BEARERS, composed
from naqhara.engine.proposals.request import Ask
from naqhara.engine.proposals.rules import TABLE
from naqhara.engine.text.countries import FRENCH, PERSIAN_AND_URDU
from naqhara.engine.text.keys import search_key

_STEMS = 3


class Witness(IntEnum):
    """The columns of a tally."""

    ARAB = 0
    """Bearers from Arab countries, if the part may be an Arabic name. Into Latin, those of its convention."""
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
    LABELLED = 6
    """Rows of the model-labelled table of the part's language that hold for its country."""
    LABELLED_ELSEWHERE = 7
    """Rows that hold for other countries, or for the other languages that it may be in."""


Tallies = defaultdict[str, list[float]]


def no_tallies() -> Tallies:
    """Tallies in which every spelling starts without a witness."""
    return defaultdict(lambda: [0.0] * len(Witness))


@cache
def may_be_arabic(languages: tuple[str, ...]) -> bool:
    """Whether the speakers of a part's language, or of its runner-up, often bear Arabic names."""
    return any(LANGUAGES[language].arabic_names for language in languages)


def arabic_tallies(lexicon: Lexicon, ask: Ask) -> Tallies:
    """The evidence for each Arabic spelling of a Latin part."""
    tallies, key, arab = no_tallies(), ask.key, may_be_arabic(ask.languages)
    sound = sound_key(key)
    for spelling in lexicon.everyday.sounding(sound):
        tallies[spelling][Witness.ALIKE] += LISTED_BEARERS
    for entry in lexicon.sounding(sound):
        if entry.latin == key or search_key(entry.latin) == search_key(key):
            _count(tallies[entry.arabic], entry, ask.country, arab)
        elif arab or "" in entry.counts:
            tallies[entry.arabic][Witness.ALIKE] += sum(entry.counts.values())
    for rank, table in enumerate(_tables(ask.languages) if lexicon.labelled else ()):
        for pair in table.spelling(key):
            tallies[pair.arabic][_labelled_as(pair, rank, ask.country)] += pair.weight
    if arab:
        for pair in labelled_index(ARABIC).sounding(sound) if lexicon.labelled else ():
            tallies[pair.arabic][Witness.ALIKE] += pair.weight
        for spelling, count in composed(lexicon, key):
            tallies[spelling][Witness.COMPOSED] += count
        # The language's own table may tell how the first word goes: Shahidul is شهيد, where Urdu's Shahid is شاهد.
        for pair in _tables(ask.languages)[0].spelling(key.split()[0]) if " " in key and lexicon.labelled else ():
            for spelling in [spelling for spelling in tallies if spelling.startswith(f"{pair.arabic} ال")]:
                tallies[spelling][Witness.LABELLED_ELSEWHERE] += 1
    return tallies


def latin_tallies(lexicon: Lexicon, ask: Ask, french: bool) -> Tallies:
    """The evidence for each Latin spelling of an Arabic part."""
    tallies, key = no_tallies(), lexicon.in_full(ask.key)
    entries = lexicon.written_like(key)
    # منى and مني are two names, but احمد is only أحمد typed in haste.
    own = sum(sum(entry.counts.values()) for entry in entries if entry.arabic == key)
    distinct = own * 20 > sum(sum(entry.counts.values()) for entry in entries)
    for entry in entries:
        if entry.arabic == key or not distinct:
            _count(tallies[entry.latin], entry, ask.country, True, french)
        else:
            tallies[entry.latin][Witness.ALIKE] += sum(entry.counts.values())
    for rank, table in enumerate(_tables(ask.languages) if lexicon.labelled else ()):
        pairs = table.written_like(key)
        for pair in [pair for pair in pairs if pair.arabic == key] or pairs:
            at_odds = pair.countries and french is FRENCH.isdisjoint(pair.countries)
            tallies[pair.latin][Witness.ALIKE if at_odds else _labelled_as(pair, rank, ask.country)] += pair.weight
    for latin in lexicon.everyday.written_like(key):
        tallies[latin][Witness.ALIKE] += LISTED_BEARERS
    for prefix, latin in TABLE["prefixes"][("english", "french")[french]].items():
        if key.startswith(prefix):
            for stem, count in list(lexicon.latin(key.removeprefix(prefix)).items())[:_STEMS]:
                tallies[f"{latin} {stem}"][Witness.COMPOSED] += count
            break
    return tallies


@cache
def _tables(languages: tuple[str, ...]) -> list[LabelledIndex]:
    return list(map(labelled_index, dict.fromkeys([*languages, *[ARABIC] * may_be_arabic(languages)])))


def _labelled_as(pair: LabelledPair, rank: int, country: str) -> Witness:
    own = not rank and (not pair.countries or country in pair.countries)
    return Witness.LABELLED if own else Witness.LABELLED_ELSEWHERE


def _count(tally: list[float], entry: AttestedPair, country: str, arab: bool, french: bool | None = None) -> None:
    for home, count in entry.counts.items():
        if not home:
            tally[Witness.LISTED] += count
            continue
        other = not arab or home in PERSIAN_AND_URDU or french is (home not in FRENCH)
        tally[Witness.OTHER if other else Witness.ARAB] += count
        if home == country:
            tally[Witness.LOCAL] += count
