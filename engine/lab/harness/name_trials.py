"""The lists on which the shipped pipeline is measured. Nothing is fitted to any of them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.evaluation.metrics import Calibration, calibration, ranks, within
from naqhara.engine.evaluation.splits import is_dev_person, is_held_out_person
from naqhara.engine.lab.corpora.held_out import held_out_people, is_aligned
from naqhara.engine.lab.corpora.pairs import part_pairs
from naqhara.engine.lab.corpora.unseen import Excluded, unseen_pairs
from naqhara.engine.lab.fitting.lexicon import compile_lexicon
from naqhara.engine.lexicon.lexicon import Lexicon, shipped_lexicon
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.resources import data_text
from naqhara.engine.text.countries import PERSIAN_AND_URDU
from naqhara.engine.text.keys import loose_key
from naqhara.engine.text.parts import key_of

Names = Sequence[tuple[str, Sequence[str]]]
"""Each name with its acceptable spellings."""

_UNSEEN: tuple[tuple[Literal["latin", "arabic"], Direction, Callable[[str], str]], ...] = (
    ("latin", Direction.TO_ARABIC, str),
    ("arabic", Direction.TO_LATIN, key_of),
)


class ListResult(NamedTuple):
    """How one list went. `curve` is its label in the reliability plot, if it is drawn."""

    label: str
    ranks: list[int]
    calibration: Calibration
    curve: str

    def row(self) -> dict[str, object]:
        """The result as a line of a table."""
        return {
            "list": self.label,
            "names": len(self.ranks),
            "top-1": within(self.ranks, 1),
            "top-5": within(self.ranks, 5),
            "calibration error": self.calibration.error if self.curve else "",
        }


def trial(label: str, proposer: Proposer, names: Names, key: Callable[[str], str] = str, curve: str = "") -> ListResult:
    """Spell a list, and compare under `key`. A name's score is that of all its candidates that equal the first."""
    found = proposer.names([name for name, _ in names])
    offered = [[key(candidate.text) for candidate in candidates] for candidates in found]
    places = ranks([list(map(key, right)) for _, right in names], offered)
    scores = [
        sum(candidate.score for candidate, text in zip(candidates, texts, strict=True) if text == texts[0])
        for candidates, texts in zip(found, offered, strict=True)
    ]
    return ListResult(label, places, calibration(scores, [place == 1 for place in places]), curve)


def everyday_names() -> Mapping[str, Names]:
    """The model-labelled trial list, by group."""
    groups: dict[str, list[tuple[str, Sequence[str]]]] = {}
    for line in data_text("everyday-trial.tsv").splitlines():
        if not line.startswith("#"):
            group, name, *spellings = line.split("\t")
            groups.setdefault(group, []).append((name, spellings))
    return groups


def trials(corpora: Path, bench: Path) -> Iterator[ListResult]:
    """Every list's result."""
    archive = compile_lexicon(corpora, Excluded.read(bench), is_held_out_person)
    groups = everyday_names()
    everyday = [name for names in groups.values() for name in names]
    yield trial("Everyday names", Proposer(), everyday)
    unlisted = Proposer(lexicon=Lexicon(archive))
    for group, names in {"all": everyday, **groups}.items():
        yield trial(f"Everyday names without the editable list: {group}", unlisted, names)
    yield from _people(corpora, Proposer(lexicon=Lexicon(archive, shipped_lexicon().everyday)))
    for script, direction, key in _UNSEEN:
        names = [(name, [spelling]) for name, spelling in unseen_pairs(bench, script)]
        yield trial(f"unseen-{script}.tsv", Proposer(direction), names, key, f"unseen, into {direction.title()}")


def _people(corpora: Path, proposer: Proposer) -> Iterator[ListResult]:
    """The held-out people of Arab countries on whom the ranking was not fitted. Their Arabic is folded."""
    tested = held_out_people(corpora, lambda name: is_held_out_person(name) and not is_dev_person(name), aligned=False)
    arabs = [person for person in tested if person.country not in PERSIAN_AND_URDU and person.source == "wikidata"]
    long = [person for person in arabs if 3 <= len(person.latin.split()) <= 5]
    for label, people in (("", long), (" whose two spellings have the same parts", list(filter(is_aligned, long)))):
        names = [(person.latin, [person.arabic]) for person in people]
        yield trial(f"Arab full names of 3 to 5 words{label}", proposer, names, loose_key)
    parts = [(latin, [arabic]) for person in arabs for latin, arabic in part_pairs(person.latin, person.arabic)]
    yield trial("The parts of Arab names", proposer, parts, loose_key, "Arab name parts")
