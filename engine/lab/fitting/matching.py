"""Fitting the matcher's model, on people who are kept out of the lexicon for the purpose and are in no benchmark."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple
from zlib import crc32

import numpy as np
from rapidfuzz.distance import Indel

from naqhara.engine.evaluation.splits import is_dev, is_held_out_person
from naqhara.engine.lab.corpora import readers
from naqhara.engine.lab.corpora.unseen import Excluded
from naqhara.engine.lab.fitting.lexicon import compile_lexicon
from naqhara.engine.lab.fitting.ranker import fit
from naqhara.engine.lab.harness.match_lists import ARABIC, LATIN, Habits, Population
from naqhara.engine.lab.harness.match_trials import MatchTrial, swapped, trial_of, within_latin
from naqhara.engine.lexicon.lexicon import Lexicon
from naqhara.engine.matching.bearers import BearerCounts
from naqhara.engine.matching.features import PATTERNS
from naqhara.engine.matching.pairing import Comparison
from naqhara.engine.matching.probability import LEAST_HOPEFUL, NAMES, WITH_NETWORKS, MatchModel, by_scripts, close_calls
from naqhara.engine.matching.scorers import ModelScorer
from naqhara.engine.matching.search import Search
from naqhara.engine.matching.units import Floats, is_arabic, parts_of
from naqhara.engine.matching.words import Pair, WordEvidence, sounds
from naqhara.engine.proposals.ranking import Ranker
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.skeletons import skeleton

_ONE_IN = 4
"""Of the people, this share is asked for."""
_MADE_UP = ((20_000, 1200, 4), (2000, 500, 16), (200, 100, 50), (20, 20, 120), (3, 4, 200))
"""Names in the list, queries, and how many such trials."""
_SCRIPTS = [(LATIN, ARABIC)] * 2 + [(ARABIC, LATIN), (LATIN, LATIN), (ARABIC, ARABIC)]


class Asked(NamedTuple):
    """A trial's candidates, and for each of its queries the place of the right name, or -1."""

    comparison: Comparison
    answers: np.ndarray


def is_fitting_person(arabic: str) -> bool:
    """Whether the bearers of an Arabic name are among those who are asked for in fitting."""
    return not is_held_out_person(arabic) and not crc32(search_key(arabic).encode()) % _ONE_IN


def learn_matching(corpora: Path, excluded: Excluded) -> MatchModel:
    """The words' rankers from the parts of true matches, and then the names' ranker."""
    lexicon = Lexicon(
        compile_lexicon(corpora, excluded, lambda name: is_held_out_person(name) or is_fitting_person(name))
    )
    evidence = WordEvidence(BearerCounts(lexicon))
    asked = [ask(trial, evidence) for trial in fitting_trials(corpora, excluded)]
    return fit_names(fit_words(asked, evidence)._replace(optional=optional_parts(corpora)), asked, evidence)


def fitting_trials(corpora: Path, excluded: Excluded) -> Iterator[MatchTrial]:
    """Real people's two spellings as they are, single words, and made-up lists of every size and habit."""
    people = [each for each in readers.people(corpora) if " " in each.arabic and not is_held_out_person(each.arabic)]
    words = [
        row for row in readers.wikidata(corpora, "arabic") if not excluded.has_latin(row[0]) and not is_dev(row[0])
    ]
    words = [row for row in words if not excluded.has_arabic(row[1])]
    pairs = [(person.latin, person.arabic) for person in people]
    chosen = [pair for pair in pairs if is_fitting_person(pair[1])]
    for share in range(4):
        yield trial_of(chosen[share::4], pairs, 2500, 20_000, share)
    yield trial_of(swapped(chosen), swapped(pairs), 2500, 20_000, 4)
    yield trial_of(chosen, pairs, 1000, 2000, 5)
    yield within_latin(chosen, pairs, 2000, 20_000)
    single = [(latin, arabic) for latin, arabic, _ in words]
    rare = [(latin, arabic) for latin, arabic, count in words if count == 1]
    yield trial_of(rare, single, 1000, 20_000)
    yield trial_of(swapped(rare), swapped(single), 300, 1000, 1)

    chance, everyone = Random(0), Population(people, words)
    chains = Population((person for person in people if is_fitting_person(person.arabic)), ()).chains
    for size, queries, count in _MADE_UP:
        for _ in range(count):
            shares = (chance.choice(options) for options in ([0, 0.3, 0.8], [0, 0.1, 0.5], [0.1, 0.5], [0, 0.1, 0.4]))
            habits = Habits(chance.choice(_SCRIPTS), *shares)
            yield everyone.trial(habits, chance.sample(chains, min(queries, len(chains))), size, chance)


def optional_parts(corpora: Path) -> dict[str, float]:
    """For the parts that people often leave off either end of their name, such as Syed and Khan, how often they do."""
    seen, dropped = Counter[str](), Counter[str]()
    for person in readers.people(corpora):
        if not is_held_out_person(person.arabic) and not is_fitting_person(person.arabic):
            sides = [parts_of(text) for text in (person.latin, person.arabic)]
            shorter, longer = sorted(([search_key(part.key) for part in side] for side in sides), key=len)
            seen.update(shorter[:1] + shorter[-1:] + longer[:1] + longer[-1:])
            if len(longer) - 1 == len(shorter) > 1:
                for end, rest in ((longer[0], longer[1:]), (longer[-1], longer[:-1])):
                    dropped[end] += _alike(rest, shorter) >= max(0.75, _alike(longer, shorter) + 0.08)
    return {key: round(count / (seen[key] + 10), 3) for key, count in sorted(dropped.items()) if count >= 4}


def _alike(one: Sequence[str], other: Sequence[str]) -> float:
    return Indel.normalized_similarity(*("".join(map(skeleton, parts)) for parts in (one, other)))


def ask(trial: MatchTrial, evidence: WordEvidence) -> Asked:
    """Search a trial's list for its queries."""
    places = {name: place for place, name in enumerate(dict.fromkeys(trial.names))}
    comparison = Search(list(places), evidence.spellings).compare([q for q, _ in trial.present] + trial.absent, 5)
    return Asked(comparison, np.array([places[answer] for _, answer in trial.present] + [-1] * len(trial.absent)))


def fit_words(asked: Sequence[Asked], evidence: WordEvidence) -> MatchModel:
    """A link is right if the true match has the list's word, and left out if it has one that sounds the same.

    So is a usual spelling that this bearer happens not to have: محمد is Mohamed as much as Muhammad.
    """

    @cache
    def is_usual(one: str, other: str) -> bool:
        if is_arabic(one) == is_arabic(other):
            return not is_arabic(one) and evidence.attested_overlap(one, other) > 0.85
        return evidence.attested_share(*sorted((one, other), key=is_arabic)) > 0.5

    tallies: defaultdict[Pair, list[float]] = defaultdict(lambda: [0, 0, 0])
    for comparison, answers in asked:
        queries, listed, query, _, links = comparison
        wanted = answers[queries.owners[query]][links.pair]
        names = listed.owners.searchsorted(wanted).clip(max=len(listed) - 1)
        pairs, places = comparison.words()
        usable = np.flatnonzero((wanted >= 0) & ~comparison.initials())
        cases = {(query[links.pair[at]], places[at]): at for at in usable}
        for at in cases.values():
            first, pair = listed.firsts[names[at]], pairs[places[at]]
            true = [listed.words[word] for word in listed.word[first : first + listed.counts[names[at]]]]
            tallies[pair][2] = links.rough[at]
            if pair[1] in true or not (sounds(pair[1]) in map(sounds, true) or is_usual(*pair)):
                tallies[pair][pair[1] in true] += 1
    pairs, table = list(tallies), np.array(list(tallies.values()), np.float32)
    model = MatchModel({}, np.zeros(0), {})
    for scripts, chosen in by_scripts(pairs).items():
        group, counts = [pairs[at] for at in chosen], table[chosen, :2]
        # Common pairs would otherwise be all that is learned.
        counts /= np.sqrt(np.maximum(counts.sum(axis=1, keepdims=True), 1))
        features = evidence.features(group, table[chosen, 2])
        model.rankers[scripts] = _yes_or_no(features, counts)
        if scripts != "arabic":
            close = close_calls(group, model.odds(scripts, features))
            further = np.hstack([features[close], evidence.network_features([group[at] for at in close])])
            model.rankers[WITH_NETWORKS.format(scripts)] = _yes_or_no(further, counts[close])
    return model


def fit_names(words: MatchModel, asked: Sequence[Asked], evidence: WordEvidence) -> MatchModel:
    """Each query's candidates compete with "none of these"."""
    tables, rights, starts, counts = [], [], [], np.ones(PATTERNS + 1)
    for found, answers in asked:
        if not len(found.query):
            continue
        comparison, described = ModelScorer(words, evidence, found.listed).describe(found)
        queries, listed, hopeful = comparison.queries, comparison.listed, described.likeness >= LEAST_HOPEFUL
        features, patterns = described.features[hopeful], described.patterns[hopeful]
        query, name = comparison.query[hopeful], comparison.name[hopeful]
        right = listed.owners[name] == answers[queries.owners[query]]
        firsts = np.flatnonzero(np.diff(query, prepend=-1))
        absent = ~np.logical_or.reduceat(right, firsts)
        counts += np.append(np.bincount(patterns[right], minlength=PATTERNS), absent.sum() + len(queries) - len(firsts))
        tables.append(np.insert(features, firsts, 0, axis=0))
        rights.append(np.insert(right, firsts, absent))
        starts.append(np.insert(np.zeros_like(right), firsts, True))
    table, weights = (np.concatenate(each, dtype=np.float32) for each in (tables, rights))
    ranker = fit(table, np.flatnonzero(np.concatenate(starts)), weights, hidden=24)
    return words._replace(rankers=words.rankers | {NAMES: ranker}, shares=counts / counts.sum())


def _yes_or_no(features: Floats, counts: Floats) -> Ranker:
    rows = np.stack([np.zeros_like(features), features], axis=1).reshape(2 * len(features), -1)
    return fit(rows.astype(np.float32), np.arange(0, len(rows), 2), counts.ravel().astype(np.float32), hidden=12)
