"""Made-up pairs of lists with known answers, of the kinds that offices compare: relatives, short forms, foreigners."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from naqhara.engine.evaluation.splits import is_dev_person, is_held_out_person
from naqhara.engine.lab.corpora import readers
from naqhara.engine.lab.corpora.pairs import part_pairs
from naqhara.engine.lab.corpora.readers import Person
from naqhara.engine.lab.harness.match_trials import MatchTrial, Pair, unseen_words
from naqhara.engine.text.countries import PERSIAN_AND_URDU
from naqhara.engine.text.keys import loose_key, search_key
from naqhara.engine.text.parts import split_name

LATIN, ARABIC = 0, 1

Chain = tuple[Pair, ...]
"""A person's parts in order, each in Latin and in Arabic."""


class Habits(NamedTuple):
    """The scripts of two lists, and the share of their people to whom each thing happens."""

    scripts: tuple[int, int]
    relatives: float = 0
    """They have a father's and a grandfather's name, and relatives in the list."""
    foreigners: float = 0
    shortened: float = 0
    """One list lacks a middle name, or has its initial."""
    reordered: float = 0
    absent: float = 0.5


OFFICE = {"relatives": 0.5, "foreigners": 0.15, "shortened": 0.3, "reordered": 0.15}
"""The habits of the lists on which matching is measured."""


class Population:
    """The name parts of some people, and foreign words with their counts, from which more people are made."""

    def __init__(self, people: Iterable[Person], foreign: Sequence[tuple[str, str, int]]) -> None:
        self.chains: list[Chain] = []
        self._fathers: list[Pair] = []
        self._spellings: defaultdict[str, list[str]] = defaultdict(list)
        for person in people:
            chain = tuple(part_pairs(person.latin, person.arabic))
            whole = loose_key("".join(arabic for _, arabic in chain)) == loose_key(person.arabic)
            if whole and 1 < len(chain) == len(split_name(person.latin).parts):
                self.chains.append(chain)
                if person.country not in PERSIAN_AND_URDU:
                    self._fathers += [part for part in chain[1:-1] if len(part[ARABIC]) > 2 and part[ARABIC] != "بنت"]
                for latin, arabic in chain:
                    self._spellings[arabic].append(latin)
        self._surnames = [(latin, arabic) for latin, arabic, _ in foreign]
        self._given = [(latin, arabic) for latin, arabic, count in foreign for _ in range(min(count, 300) // 3)]
        self._given = self._given or self._surnames
        self._others: defaultdict[str, list[str]] = defaultdict(list)
        for latin, arabic in self._surnames:
            self._others[latin].append(arabic)

    def trial(self, habits: Habits, asked: Sequence[Chain], size: int, chance: Random) -> MatchTrial:
        """A list of `size` names, and queries for the `asked` people or for foreigners in their place."""
        people = [self._person(chain, habits, chance) for chain in asked]
        people = list({_identity(person): person for person in people}.values())
        present = [person for person in people if chance.random() >= habits.absent]
        others = [
            self._relative(person, chance)
            for person in people
            for _ in range(chance.randint(1, 3) if chance.random() < habits.relatives else 0)
        ]
        chance.shuffle(others)
        others += [self._person(chance.choice(self.chains), habits, chance) for _ in range(size)]
        taken = set(map(_identity, people))
        others = [person for person in others if _identity(person) not in taken][: max(size - len(present), 0)]
        in_list = chance.random() < 0.3

        def written(person: Chain, listed: bool) -> str:
            if listed == in_list:
                person = _reordered(_shortened(person, habits, chance), habits, chance)
            script = habits.scripts[listed]
            again = not listed and habits.scripts[0] == habits.scripts[1]
            return " ".join(self._respelled(part, script, chance) if again else part[script] for part in person).title()

        answers = {person: written(person, True) for person in present}
        names = list({*answers.values(), *(written(person, True) for person in others)})
        found = [(written(person, False), answer) for person, answer in answers.items()]
        return MatchTrial(sorted(names), found, [written(p, False) for p in people if p not in answers])

    def _person(self, chain: Chain, habits: Habits, chance: Random) -> Chain:
        if chance.random() < habits.foreigners:
            return (*chance.choices(self._given, k=chance.choice([1, 1, 2])), chance.choice(self._surnames))
        if len(chain) == 2 and chance.random() < max(habits.relatives, habits.shortened):
            return (chain[0], *chance.choices(self._fathers, k=chance.choice([1, 1, 2])), chain[1])
        return chain

    def _relative(self, person: Chain, chance: Random) -> Chain:
        """A sibling, a child, the father, or a cousin with the same given name."""
        given, man = chance.choice(self.chains)[0], chance.choice(self._fathers)
        kinds = [(given, *person[1:])] * 2 + [(given, *person[: max(len(person) - 2, 1)], person[-1]), (given, *person)]
        if len(person) > 2:
            kinds += [(*person[1:-1], man, person[-1]), (person[0], man, *person[2:])]
        return chance.choice(kinds)

    def _respelled(self, part: Pair, script: int, chance: Random) -> str:
        """As another bearer writes it, or now and then with a slip."""
        word = part[script]
        if word.endswith("."):
            return word
        if len(word) > 3 and chance.random() < 0.06:
            at, letter = chance.randrange(1, len(word) - 1), chance.choice("اويهتن" if script else "aeiouhyns")
            slips = ["", word[at] * 2, letter, word[at] + letter, word[at + 1] + word[at]]
            slip = chance.randrange(len(slips))
            return word[:at] + slips[slip] + word[at + 1 + (slip == len(slips) - 1) :]
        if script == LATIN:
            return chance.choice(self._spellings.get(part[ARABIC]) or [word])
        if word.startswith("ال") and chance.random() < 0.1:
            return word[2:]
        return chance.choice(self._others.get(part[LATIN]) or [word]) if word not in self._spellings else word


def office_trials(corpora: Path, bench: Path, dev: bool, queries: int) -> dict[str, MatchTrial]:
    """Lists of 5,000 names, across the scripts and within each, made from held-out people and unseen foreign words."""
    people = [person for person in readers.people(corpora) if " " in person.arabic]
    population = Population(people, [(latin, arabic, 1) for latin, arabic in unseen_words(corpora, bench, dev)])
    held_out = (each for each in people if is_held_out_person(each.arabic) and is_dev_person(each.arabic) == dev)
    chains = Population(held_out, ()).chains
    asked = Random(0).sample(chains, min(2 * queries, len(chains)))
    scripts = {"": (LATIN, ARABIC), ", both in Latin": (LATIN, LATIN), ", both in Arabic": (ARABIC, ARABIC)}
    return {
        f"families{title}": population.trial(Habits(pair, **OFFICE), asked, 5000, Random(0))
        for title, pair in scripts.items()
    }


def _identity(person: Chain) -> str:
    return search_key("".join(part[ARABIC] for part in person))


def _shortened(person: Chain, habits: Habits, chance: Random) -> Chain:
    if len(person) < 3 or chance.random() >= habits.shortened:
        return person
    at = chance.randrange(1, len(person) - 1)
    initial = (f"{person[at][LATIN][0]}.", f"{person[at][ARABIC][0]}.")
    forms = [(person[0], person[-1]), person[:at] + person[at + 1 :], (*person[:at], initial, *person[at + 1 :])]
    return chance.choices([*forms, person[:-1]], [3, 5, 1, len(person) > 3])[0]


def _reordered(person: Chain, habits: Habits, chance: Random) -> Chain:
    return (person[-1], *person[:-1]) if chance.random() < habits.reordered else person
