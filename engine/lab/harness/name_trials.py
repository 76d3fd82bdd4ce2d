"""Measuring the shipped pipeline on lists to which nothing was fitted."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.evaluation.metrics import Calibration, calibration, ranks, within
from naqhara.engine.evaluation.splits import is_dev_person, is_held_out_person
from naqhara.engine.lab.corpora.held_out import held_out_people, is_aligned
from naqhara.engine.lab.corpora.pairs import part_pairs
from naqhara.engine.lab.corpora.readers import Person
from naqhara.engine.lab.corpora.trial_lists import TrialName, everyday_names, language_trial
from naqhara.engine.lab.corpora.unseen import Excluded, unseen_rows
from naqhara.engine.lab.fitting.lexicon import compile_lexicon
from naqhara.engine.languages.table import LANGUAGES, home_language
from naqhara.engine.lexicon.labelled import labelled_index
from naqhara.engine.lexicon.lexicon import Lexicon, shipped_lexicon
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.text.arabic.restoration import Restorer
from naqhara.engine.text.countries import PERSIAN_AND_URDU
from naqhara.engine.text.keys import loose_key, search_key
from naqhara.engine.text.parts import key_of

_LEVANT = ("PS", "JO", "SY", "LB")


class ListResult(NamedTuple):
    """How one list went. `curve` is its label in the reliability plot, if it is drawn."""

    label: str
    ranks: list[int]
    calibration: Calibration
    curve: str
    countries: list[str]

    def row(self) -> dict[str, object]:
        """The result as a line of a table."""
        return {
            "list": self.label,
            "names": len(self.ranks),
            "top-1": within(self.ranks, 1),
            "top-5": within(self.ranks, 5),
            "calibration error": self.calibration.error if self.curve else "",
        }

    def by_language(self) -> dict[str, list[int]]:
        """The ranks, by the usual language of each bearer's country."""
        found = defaultdict(list)
        for country, rank in zip(self.countries, self.ranks, strict=True):
            found[home_language(country)].append(rank)
        return found


def trial(
    label: str, proposer: Proposer, names: Sequence[TrialName], key: Callable[[str], str] = str, curve: str = ""
) -> ListResult:
    """Spell a list, and compare under `key`. A name's score is that of all its candidates that equal the first."""
    countries = [name.country for name in names]
    found = proposer.names([name.text for name in names], countries=countries)
    offered = [[key(candidate.text) for candidate in candidates] for candidates in found]
    places = ranks([list(map(key, name.spellings)) for name in names], offered)
    scores = [
        sum(candidate.score for candidate, text in zip(candidates, texts, strict=True) if text == texts[0])
        for candidates, texts in zip(found, offered, strict=True)
    ]
    return ListResult(label, places, calibration(scores, [place == 1 for place in places]), curve, countries)


def trials_by_country(bench: Path) -> list[ListResult]:
    """The results on the two lists that have a nationality for each name and many languages."""
    real = [TrialName(name, [spelling], country) for name, spelling, country in unseen_rows(bench, "by-country")]
    unlisted = [name for name in language_trial() if not _is_listed(name.text)]
    return [
        trial("unseen-by-country.tsv", Proposer(), real, curve="unseen, with a nationality"),
        trial("Model-labelled names whose reading depends on the language", Proposer(), language_trial()),
        trial("Those of them that are in no table and not in the lexicon", Proposer(), unlisted),
    ]


def _is_listed(name: str) -> bool:
    lexicon, key = shipped_lexicon(), key_of(name)
    in_a_table = any(labelled_index(language).spelling(key) for language in LANGUAGES)
    return bool(in_a_table or lexicon.arabic(key) or lexicon.everyday.spellings(key))


def trials(corpora: Path, bench: Path) -> Iterator[ListResult]:
    """The results on the other lists."""
    latin, arabic = (
        [TrialName(name, right) for name, *right in unseen_rows(bench, each)] for each in ("latin", "arabic")
    )
    yield trial("unseen-latin.tsv", Proposer(), latin, curve="unseen, into Arabic")
    yield trial("unseen-arabic.tsv", Proposer(Direction.TO_LATIN), arabic, key_of, "unseen, into Latin")
    archive = compile_lexicon(corpora, Excluded.read(bench), is_held_out_person)
    everyday = [name for names in everyday_names().values() for name in names]
    yield trial(
        "Everyday names, without the editable tables", Proposer(lexicon=Lexicon(archive, labelled=False)), everyday
    )
    yield from _people(corpora, Lexicon(archive, shipped_lexicon().everyday))


def _people(corpora: Path, lexicon: Lexicon) -> Iterator[ListResult]:
    """The held-out people of Arab countries on whom the ranking was not fitted. Their Arabic is folded."""
    tested = held_out_people(corpora, lambda name: is_held_out_person(name) and not is_dev_person(name), aligned=False)
    arabs = [person for person in tested if person.country not in PERSIAN_AND_URDU and person.source == "wikidata"]
    long, proposer = [person for person in arabs if 3 <= len(person.latin.split()) <= 5], Proposer(lexicon=lexicon)
    for label, people in (("", long), (" whose two spellings have the same parts", list(filter(is_aligned, long)))):
        names = [TrialName(person.latin, [person.arabic]) for person in people]
        yield trial(f"Arab full names of 3 to 5 words{label}", proposer, names, loose_key)
    parts = [TrialName(latin, [arabic]) for each in arabs for latin, arabic in part_pairs(each.latin, each.arabic)]
    yield trial("The parts of Arab names", proposer, parts, loose_key, "Arab name parts")
    restorer = Restorer(lexicon.arabic_names)
    levantines = [person for person in arabs if person.country in _LEVANT and is_aligned(person)]
    names = [TrialName(_in_full(person, restorer), [person.latin], person.country) for person in levantines]
    yield trial("Levantine full names, into Latin", Proposer(Direction.TO_LATIN, lexicon=lexicon), names, search_key)


def _in_full(person: Person, restorer: Restorer) -> str:
    return " ".join(restorer.restore(*pair, folded=True, arab=True) for pair in part_pairs(person.latin, person.arabic))
