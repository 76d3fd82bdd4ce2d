"""Gathering a word's vowelized readings, and what the table, the two models and Latin spellings say for each."""

from collections.abc import Callable, Mapping, Sequence
from math import log1p
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from naqhara.engine.model.queries import Query
from naqhara.engine.progress import Progress
from naqhara.engine.vowels.analogy import Analogy
from naqhara.engine.vowels.bearers import MAGHREB, MASHRIQ, Bearers, Floats, Heard, as_readings, region_of
from naqhara.engine.vowels.constraints import is_sound, possible_classes
from naqhara.engine.vowels.knowledge import FIXED, Knowledge, PatternAnalysis
from naqhara.engine.vowels.listed import ListedReading
from naqhara.engine.vowels.marks import NAME_TAGS, NONE, has_article, with_article

if TYPE_CHECKING:
    from naqhara.engine.model.speller import Speller

_BEAM = 8
_SPELLINGS_READ = 3
"""So many of the bearers' commonest spellings are taken as readings themselves."""
_NOT_REACHED = 1.5
"""In nats, how far below the last of the network's search it is taken to put any other reading."""
_FURTHEST = 12.0
_ANY_BEARER = 0.02


class MarkedWord(NamedTuple):
    """Bare letters, the marks written on each, the classes heard in its Latin spelling, and its bearer's country."""

    bare: str
    written: tuple[str, ...]
    heard: str = ""
    country: str = ""


class WordOptions(NamedTuple):
    """A word's readings, with their patterns. No more is said of a word that can be read in one way only."""

    readings: list[str]
    analyses: dict[str, PatternAnalysis]
    searched: Mapping[str, float] = {}
    """The network's own readings, with the logarithms of their probabilities."""
    listed: Sequence[ListedReading] = ()
    bearers: Sequence[Heard] = ()


class Sources(NamedTuple):
    """What knows about readings. The network is fetched only when a word needs it."""

    speller: Callable[[], "Speller"]
    analogy: Analogy
    knowledge: Knowledge
    bearers: Bearers


def gather(words: Sequence[MarkedWord], sources: Sources, broad: bool, progress: Progress) -> list[WordOptions]:
    """Each word's readings: the table's or else the network's, the patterns' (rare ones if `broad`) and those heard."""
    queries = {
        spelled: Query(spelled[0], NAME_TAGS, template=possible_classes(*spelled), closed=True)
        for spelled in dict.fromkeys(word[:2] for word in words)
    }
    options = {query: _known(query, sources.knowledge, broad) for query in queries.values()}
    if unknown := [query for query, known in options.items() if not known.listed and not _is_fixed(known)]:
        for query, found in zip(unknown, sources.speller().search(unknown, _BEAM, progress), strict=True):
            sound = {classes: logp for classes, logp in found if is_sound(query.text, classes, query.template)}
            # Written marks can make every reading unsound, and they have the last word.
            searched = sound or dict(found)
            options[query] = options[query]._replace(readings=[*searched, *options[query].readings], searched=searched)
    return [
        _with_heard(word, queries[word[:2]].template, options[queries[word[:2]]], sources.bearers) for word in words
    ]


def _known(query: Query, knowledge: Knowledge, broad: bool) -> WordOptions:
    bare, possible = query.text, query.template
    if (classes := knowledge.fixed(bare)) and is_sound(bare, classes, possible):
        return WordOptions([classes], {classes: PatternAnalysis(FIXED, in_use=True)})
    listed = [each for each in knowledge.listed.readings(bare) if is_sound(bare, each.classes, possible)]
    analyses = knowledge.readings(bare)
    readings = [classes for classes, analysis in analyses.items() if broad or analysis.in_use]
    readings += [each.classes[:-1] + each.classes[-1].swapcase() for each in listed if bare[-1] == "ي"]
    sound = [classes for classes in readings if is_sound(bare, classes, possible)]
    return WordOptions([*(each.classes for each in listed), *sound], analyses, listed=listed)


def _is_fixed(options: WordOptions) -> bool:
    return any(analysis.pattern == FIXED for analysis in options.analyses.values())


def _with_heard(word: MarkedWord, possible: Sequence[str], options: WordOptions, bearers: Bearers) -> WordOptions:
    if _is_fixed(options):
        return options
    spellings = bearers.of(word.bare, word.country)
    commonest = [each.sounds for each in spellings[:_SPELLINGS_READ]]
    readings = dict.fromkeys(options.readings)
    for sounds in {*commonest, word.heard} - {""}:
        for classes in as_readings(sounds, possible):
            if has_article(word.bare, classes):
                classes = with_article(word.bare[2:], classes[2].lower() + classes[3:])[1]
            if classes not in readings and is_sound(word.bare, classes, possible):
                readings[classes] = None
    return options._replace(readings=sorted(readings), bearers=spellings)


def features(
    words: Sequence[MarkedWord], options: Sequence[WordOptions], sources: Sources
) -> tuple[Floats, NDArray[np.intp]]:
    """[rows, features], and each word's first row. That is for "none of these", and its readings follow it."""
    sizes = np.array([len(each.readings) for each in options])
    firsts, owners = np.cumsum(sizes) - sizes, np.repeat(np.arange(len(words)), sizes)
    pairs = [(word.bare, classes) for word, each in zip(words, options, strict=True) for classes in each.readings]
    distinct = {pair: row for row, pair in enumerate(dict.fromkeys(pairs))}
    foreign, arabic = sources.analogy.score(list(distinct))[[distinct[pair] for pair in pairs]].T
    either = np.logaddexp(foreign, arabic)
    reach = np.log(np.add.reduceat(np.exp(either), firsts) + 1e-4)

    rows = [row for word, each in zip(words, options, strict=True) for row in _of_readings(word, each)]
    network, pattern, listed, first, local, exact = np.array(rows, np.float32).T
    of_words = np.array([_of_word(*each) for each in zip(words, options, strict=True)], np.float32)
    is_listed, has_one, renown, arab, family, maghrebi, _ = of_words[owners].T
    analogy = _behind_best(either, sizes)
    usual, borne = agreement(words, options, [each.bearers for each in options], sources.bearers)

    columns = [
        *(analogy, analogy * is_listed, _behind_best(network, sizes), pattern),
        *(listed, first, local, exact),
        *(first * gate for gate in (has_one, renown, family, maghrebi, borne)),
        *(
            usual,
            borne,
            usual * is_listed,
            borne * is_listed,
            borne * renown,
            arab * np.exp(arabic - either),
        ),
    ]
    of_none = np.column_stack([np.ones(len(words)), reach, of_words])
    table = np.zeros((len(pairs) + len(words), len(columns) + of_none.shape[1]), np.float32)
    starts = firsts + np.arange(len(words))
    table[np.arange(len(pairs)) + owners + 1, : len(columns)] = np.stack(columns, axis=1)
    table[starts, len(columns) :] = of_none * 2
    return table, starts


def agreement(
    words: Sequence[MarkedWord], options: Sequence[WordOptions], spellings: Sequence[Sequence[Heard]], bearers: Bearers
) -> tuple[Floats, Floats]:
    """For each reading, in nats: how well it fits its word's spellings on average, and the share that it fits."""
    sizes = np.array([len(each.readings) for each in options])
    usual, borne = np.zeros((2, sizes.sum()), np.float32)
    if heard := [each for spelled in spellings for each in spelled]:
        owners = np.repeat(np.arange(len(words)), list(map(len, spellings)))
        said, counts = list(map(_as_said, words, options)), sizes[owners]
        fits = _behind_best(bearers.likelihoods(heard, [said[owner] for owner in owners.tolist()]), counts)
        weights = np.array([each.weight for each in heard])
        shares = np.repeat(weights / np.bincount(owners, weights)[owners], counts)
        rows = np.arange(len(fits)) + np.repeat(
            (np.cumsum(sizes) - sizes)[owners] - (np.cumsum(counts) - counts), counts
        )
        usual += np.bincount(rows, shares * fits, len(usual))
        borne += np.bincount(rows, shares * np.exp(fits), len(borne))
    return _behind_best(usual, sizes), np.log(borne + np.float32(_ANY_BEARER)) * np.repeat(
        list(map(bool, spellings)), sizes
    )


def _behind_best(scores: Floats, sizes: NDArray[np.int_]) -> Floats:
    """How far each score is below the best of its run."""
    behind: Floats = scores - np.repeat(np.maximum.reduceat(scores, np.cumsum(sizes) - sizes), sizes)
    return behind.clip(-_FURTHEST)


def _of_readings(word: MarkedWord, options: WordOptions) -> list[tuple[float, ...]]:
    searched, unreached = options.searched, min(options.searched.values(), default=0) - _NOT_REACHED
    if not options.listed:
        return [(searched.get(each, unreached), each in options.analyses, 0, 0, 0, 0) for each in options.readings]
    exact = [each.classes for each in options.listed]
    listed = [classes[:-1] for classes in exact]
    local = [each.classes[:-1] for each in options.listed if word.country in each.countries]
    first = local or listed[:1]
    return [
        (0, each in options.analyses, each[:-1] in listed, each[:-1] in first, each[:-1] in local, each in exact)
        for each in options.readings
    ]


def _of_word(word: MarkedWord, options: WordOptions) -> tuple[float, ...]:
    """Whether it is listed, and with one reading; how many and how Arab its bearers are; what kind of name it is."""
    total = sum(each.weight for each in options.bearers)
    arabs = sum(each.weight for each in options.bearers if each.region in (MAGHREB, MASHRIQ))
    listed = len(options.listed)
    kind = has_article(word.bare, NONE), region_of(word.country) == MAGHREB, len(word.bare) / 6
    return listed > 0, listed == 1, log1p(total) / 2, (2 * arabs - total) / (total + 1), *kind


def _as_said(word: MarkedWord, options: WordOptions) -> list[str]:
    """Latin spellings do not show the shadda that the article gives."""
    return (
        [each[:3].lower() + each[3:] for each in options.readings] if has_article(word.bare, NONE) else options.readings
    )
