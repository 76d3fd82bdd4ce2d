"""Queries with known answers, and lists to hide the answers in, for measuring matching."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from naqhara.engine.evaluation.splits import is_dev, is_dev_person, is_held_out_person
from naqhara.engine.lab.corpora import readers
from naqhara.engine.lab.corpora.unseen import Excluded
from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.text.keys import loose_key, search_key
from naqhara.engine.text.parts import split_name

Pair = tuple[str, str]


class MatchTrial(NamedTuple):
    """A list, queries with the name that each should find, and as many queries whose names were kept out of it."""

    names: list[str]
    present: list[Pair]
    absent: list[str]


def trials(corpora: Path, bench: Path, dev: bool, queries: int, size: int) -> dict[str, MatchTrial]:
    """Single words that nothing shipped learned from, and full names that the networks did not."""
    words = [(latin, arabic) for latin, arabic, _ in readers.wikidata(corpora, "arabic")]
    people = [(person.latin, person.arabic) for person in readers.people(corpora) if " " in person.arabic]
    held_out = [pair for pair in people if is_held_out_person(pair[1]) and is_dev_person(pair[1]) == dev]
    full = trial_of(held_out, people, queries, size)
    chance = Random(0)
    return {
        "single words": trial_of(unseen_words(corpora, bench, dev), words, queries, size),
        "full names": full,
        "full names, disturbed": full._replace(
            present=[(_disturbed(query, chance), answer) for query, answer in full.present],
            absent=[_disturbed(query, chance) for query in full.absent],
        ),
        "full names, Arabic queries": trial_of(swapped(held_out), swapped(people), queries, size),
        "full names, both in Latin": within_latin(held_out, people, queries, size),
    }


def unseen_words(corpora: Path, bench: Path, dev: bool) -> list[Pair]:
    """Words in Latin and Arabic that nothing shipped learned from."""
    if not dev:
        return [(latin, arabic) for latin, arabic, _ in readers.read_pairs(bench / "unseen-latin.tsv")]
    excluded, attested = Excluded.read(bench), shipped_lexicon().arabic
    words = ((latin, arabic) for latin, arabic, _ in readers.wikidata(corpora, "arabic") if is_dev(latin))
    return [pair for pair in words if not excluded.has_latin(pair[0]) and not attested(pair[0])]


def grown(names: Sequence[str], size: int) -> list[str]:
    """A longer list, whose further names are made up from the start of one and the end of another."""
    chance, found = Random(0), dict.fromkeys(names)
    while len(found) < size:
        one, other = chance.sample(names, 2)
        if " " in one and " " in other:
            found[f"{one.rpartition(' ')[0]} {other.rpartition(' ')[2]}"] = None
        else:
            found[one[: (len(one) + 1) // 2] + other[len(other) // 2 :]] = None
    return list(found)


def swapped(pairs: Iterable[Pair]) -> list[Pair]:
    """The answers as queries, and the queries as answers."""
    return [(answer, query) for query, answer in pairs]


def within_latin(unseen: Sequence[Pair], people: Sequence[Pair], queries: int, size: int) -> MatchTrial:
    """People with two Latin spellings: one is the query, and the other stands in the list."""
    spellings: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for latin, arabic in people:
        spellings[arabic].setdefault(search_key(latin), latin)
    listed = {arabic: next(iter(found.values())) for arabic, found in spellings.items()}
    asked = [(latin, arabic) for latin, arabic in unseen if search_key(latin) != search_key(listed[arabic])]
    names, present, absent = trial_of(asked, people, queries, size)
    return MatchTrial([listed[name] for name in names], [(query, listed[answer]) for query, answer in present], absent)


def trial_of(unseen: Sequence[Pair], others: Sequence[Pair], queries: int, size: int, seed: int = 0) -> MatchTrial:
    """No filler is a known spelling of any query, so that each has one right answer or none."""
    chance = Random(seed)
    one_each = {loose_key(answer): (query, answer) for query, answer in unseen}.values()
    distinct = list({query.lower(): (query, answer) for query, answer in one_each}.values())
    chosen = chance.sample(distinct, min(2 * queries, len(distinct)))
    present, absent = chosen[::2], chosen[1::2]
    asked = {query.lower() for query, _ in chosen}
    taken = {loose_key(answer) for query, answer in (*chosen, *others) if query.lower() in asked}
    fillers = sorted({answer for _, answer in others if loose_key(answer) not in taken})
    names = [answer for _, answer in present] + chance.sample(fillers, max(min(size - len(present), len(fillers)), 0))
    chance.shuffle(names)
    return MatchTrial(names, present, [query for query, _ in absent])


def _disturbed(name: str, chance: Random) -> str:
    """The name with its last part first, and a middle part dropped or two parts fused if it has three or more."""
    parts = [part.text for part in split_name(name).parts]
    if len(parts) > 2:
        at = chance.randrange(1, len(parts) - 1)
        parts[at - 1 : at + 1] = [parts[at - 1] + chance.choice(["", parts[at].lower()])]
    return " ".join(parts[-1:] + parts[:-1])
