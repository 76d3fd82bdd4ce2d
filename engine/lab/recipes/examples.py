"""The examples of the two networks that spell names."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from math import exp
from multiprocessing import get_context
from typing import TYPE_CHECKING

from naqhara.engine.lab.recipes.augmentation import TrainingPair, variations
from naqhara.engine.lab.recipes.training_data import ARAB_PEOPLE, TrainingData, is_scholarly
from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.model.examples import Example, weighing
from naqhara.engine.model.queries import Query, tags_for
from naqhara.engine.model.training.supervision import dictionary_examples, is_vowel, labelled, reversed_labelled
from naqhara.engine.resources import data_table
from naqhara.engine.text.style import Style

if TYPE_CHECKING:
    from naqhara.engine.model.speller import Speller

_CHUNK = 20_000
_BACK_TRANSLATED_SHARE = 0.5
_LEAST_CHANCE = 0.15
"""Of a back-translated spelling, beside its name's likeliest."""
_LONG_SHARE = 0.015
_DICTIONARY_SHARE = 0.3
_DISTILLED_SHARE, _DISTILLED_DICTIONARY_SHARE = 0.7, 0.45
_FORWARD_WEIGHT, _BACKWARD_WEIGHT = 0.5, 0.27
"""Of the two networks' log probabilities, as fitted on the dev names."""
_TAGS = tags_for(Style())
_NATIVE, _SCHOLARLY = 0.6, 0.35
"""The weights of Arab names and of catalogue words. The lexicon has most of the first, so they matter less here."""


def to_arabic_examples(material: TrainingData) -> list[Example]:
    """Latin to Arabic, in every style, with pins and with some names long enough to reach the limit."""
    return _in_every_style(_attested(material)) + dictionary_examples(material.pronunciations, _DICTIONARY_SHARE)


def distilled_examples(material: TrainingData, forward: "Speller", backward: "Speller", count: int) -> list[Example]:
    """The same, and `count` unpaired names as both networks together would spell them.

    The dictionary's words are now asked as names are. Without a style's tags the network can tell them from names, and
    keeps some of their readings for them alone.
    """
    sources = weighing(_attested(material), 1 - _DISTILLED_SHARE)
    sources += weighing(_jointly_spelled(material, forward, backward, count), _DISTILLED_SHARE)
    words = dictionary_examples(material.pronunciations, _DISTILLED_DICTIONARY_SHARE)
    return _in_every_style(sources) + [word._replace(tags=_TAGS) for word in words]


def to_latin_examples(material: TrainingData, forward: "Speller", count: int) -> list[Example]:
    """Arabic to Latin. The `forward` network's Arabic for `count` unpaired names shows what Latin names look like."""
    sources = weighing(_attested(material, everyday=True), 1 - _BACK_TRANSLATED_SHARE)
    sources += weighing(_back_translated(material, forward, count), _BACK_TRANSLATED_SHARE)
    sources += weighing(list(_long_names(sources)), _LONG_SHARE)
    return _in_parallel(_backward, sources)


def dev_examples(material: TrainingData, backward: bool) -> list[Example]:
    """The dev pairs under the default style."""
    sides = ((pair.arabic, pair.latin) if backward else (pair.latin, pair.arabic) for pair in material.dev)
    return [Example(source, target, 1, _TAGS) for source, target in sides]


def _in_every_style(sources: Sequence[TrainingPair]) -> list[Example]:
    sources = weighing(sources, 1)
    return _in_parallel(_forward, sources + weighing(list(_long_names(sources)), _LONG_SHARE))


def _unpaired(material: TrainingData, count: int) -> list[str]:
    return random.Random(0).sample(material.unpaired, min(count, len(material.unpaired)))


def _jointly_spelled(material: TrainingData, forward: "Speller", backward: "Speller", count: int) -> list[TrainingPair]:
    """The backward network has learned the forward one's spellings of some names, so it can judge only the others."""
    names = sorted(set(material.unpaired).difference(_unpaired(material, count)))
    names = random.Random(1).sample(names, min(count * 2 // 3, len(names)))
    found = forward.search([Query(name, _TAGS) for name in names], 7)
    kept = [[h for h in row if h.logp > row[0].logp - 7 and len(h.text) <= LONGEST_TEXT] for row in found]
    queries = [Query(text, _TAGS) for row in kept for text, _ in row]
    returns = iter(backward.score(queries, [name for name, row in zip(names, kept, strict=True) for _ in row]))
    sources = []
    for name, row in zip(names, kept, strict=True):
        chances = ((text, exp(_FORWARD_WEIGHT * logp + _BACKWARD_WEIGHT * next(returns))) for text, logp in row)
        sources += weighing([_source(material, name, text, chance) for text, chance in chances], 1)
    return sources


def _back_translated(material: TrainingData, forward: "Speller", count: int) -> list[TrainingPair]:
    names = _unpaired(material, count)
    sources = []
    for name, found in zip(names, forward.search([Query(name, _TAGS) for name in names], 3), strict=True):
        chances = ((text, exp(logp - found[0].logp)) for text, logp in found)
        sources += weighing([_source(material, name, text, p) for text, p in chances if p > _LEAST_CHANCE], 1)
    return sources


def _source(
    material: TrainingData, latin: str, arabic: str, weight: float, country: str = "", convention: str = ""
) -> TrainingPair:
    return TrainingPair(
        latin, arabic, weight, country, latin in material.native, material.pronunciations.get(latin, ()), convention
    )


def _attested(material: TrainingData, everyday: bool = False) -> list[TrainingPair]:
    """A name weighs a root of its count, shared among its spellings by theirs. Half of a country's keep its tag."""
    pairs = [pair for pair in material.pairs if not (everyday and is_scholarly(pair))]
    totals: Counter[str] = Counter()
    for pair in pairs:
        totals[pair.arabic if everyday else pair.latin] += pair.count
    weights: defaultdict[tuple[str, str, str, str], float] = defaultdict(float)
    for pair in pairs:
        weight = pair.count * totals[pair.arabic if everyday else pair.latin] ** -0.7
        weight *= _SCHOLARLY if is_scholarly(pair) else _NATIVE if pair.corpus == ARAB_PEOPLE else 1
        convention = pair.convention if everyday and pair.corpus == ARAB_PEOPLE else ""
        for country in dict.fromkeys((pair.country, "")):
            weights[pair.latin, pair.arabic, country, convention] += weight / (2 if pair.country else 1)
    return [_source(material, latin, arabic, weight, *rest) for (latin, arabic, *rest), weight in weights.items()]


def _long_names(sources: Sequence[TrainingPair]) -> Iterator[TrainingPair]:
    """Names joined end to end, as the corpora have almost none over twenty letters."""
    chance = random.Random(0)
    joinable = [s for s in sources if not is_vowel(s.latin[0]) and s.arabic[-1] not in "ةى" and not s.native]
    drawn = iter(chance.choices(joinable, [source.weight for source in joinable], k=len(sources) // 6))
    for first in drawn:
        latin, arabic, longest = first.latin, first.arabic, chance.choice((18, 22, 26, 32, 44, LONGEST_TEXT))
        while (following := next(drawn, None)) and len(latin) + len(following.latin) < longest:
            gap = " " * (chance.random() < 0.25)
            latin, arabic = latin + gap + following.latin, arabic + gap + following.arabic
        yield TrainingPair(latin, arabic, 1, "", False, (), "")


def _forward(sources: Sequence[TrainingPair]) -> list[Example]:
    chance = random.Random(sources[0].latin)
    return [example for source in sources for example in variations(source, chance)]


@cache
def _respellings() -> dict[str, list[list[str]]]:
    return data_table("conventions.toml")


def _conventions(source: TrainingPair, chance: random.Random) -> Iterator[tuple[str, str, float]]:
    """A pair's Latin spelling, convention and share of its weight, in each convention that it teaches."""
    if not source.native:
        yield source.latin, chance.choices(("english", "french", "spanish"), (8, 1, 1))[0], 1
        return
    yield source.latin, source.convention or "english", 1
    if source.convention == "english":
        for convention, rules in _respellings().items():
            latin = source.latin
            for pattern, replacement in rules:
                latin = re.sub(pattern, replacement, latin)
            yield latin, convention, 0.25


def _backward(sources: Sequence[TrainingPair]) -> list[Example]:
    chance = random.Random(sources[0].latin)
    examples = []
    for source in sources:
        for latin, convention, share in _conventions(source, chance):
            tags = (f"convention:{convention}", *[f"country:{source.country}"] * bool(source.country))
            forward = Example(latin, source.arabic, source.weight * share, tags)
            examples.append(reversed_labelled(labelled(forward, source.english if latin == source.latin else ())))
    return examples


def _in_parallel(
    work: Callable[[Sequence[TrainingPair]], list[Example]], sources: Sequence[TrainingPair]
) -> list[Example]:
    chunks = [sources[start : start + _CHUNK] for start in range(0, len(sources), _CHUNK)]
    if len(chunks) == 1:
        return work(sources)
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        return [example for examples in pool.map(work, chunks) for example in examples]
