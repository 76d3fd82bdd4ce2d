"""Mining name pairs: the parts of persons' names in sentence pairs, with each Arabic spelling counted."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import exp
from typing import NamedTuple

from naqhara.engine.mining.latin_words import Shape, tokenize
from naqhara.engine.mining.mentions import Mention, mentions_in
from naqhara.engine.mining.persons import person_odds
from naqhara.engine.mining.types import LIKELY, MinedPair, SentencePair
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.parts import key_of

_EVEN_GAIN = 2.5
"""The gain at which a spelling is as likely to be the name's as not."""
_EXAMPLES = 5
_REPORT_EVERY = 5000


class _Sighting(NamedTuple):
    score: float
    name: str
    sentence: int


def mine(sentences: Iterable[SentencePair], least: float = LIKELY, progress: Progress = unwatched) -> list[MinedPair]:
    """The pairs that score at least `least`: the commonest name first, and each name's commonest spelling.

    Most of the time goes on the sentences, whose reader reports it. `progress` is told of the counting after that.
    """
    mentions: list[Mention] = []
    kept: dict[int, SentencePair] = {}
    in_small_letters: Counter[str] = Counter()
    for index, (number, latin, arabic) in enumerate(sentences):
        pair = SentencePair(number, clean(latin), clean(arabic))
        tokens = tokenize(pair.latin)
        in_small_letters.update([token.key for token in tokens if token.shape is Shape.SMALL])
        if found := list(mentions_in(index, tokens, pair.arabic)):
            mentions += found
            kept[index] = pair
    belonging = _belonging(mentions)
    names: defaultdict[str, defaultdict[str, list[_Sighting]]] = defaultdict(lambda: defaultdict(list))
    for done, (mention, odds) in enumerate(zip(mentions, person_odds(mentions, in_small_letters), strict=True)):
        if done % _REPORT_EVERY == 0:
            progress(1, 1)
        for part in mention.parts:
            if (score := _chance(odds) * belonging[part.key, part.spelling]) >= min(least, LIKELY):
                names[key_of(part.name)][part.spelling].append(_Sighting(score, part.name, mention.sentence))
    groups = [_pairs(spellings, kept) for spellings in names.values()]
    groups.sort(key=lambda pairs: (-sum(pair.count for pair in pairs if pair.score >= LIKELY), pairs[0].name))
    return [pair for pairs in groups for pair in pairs if pair.score >= least]


def _belonging(mentions: Iterable[Mention]) -> dict[tuple[str, str], float]:
    """The chance that each spelling is that of the Latin key beside it.

    More is asked of one that has a better rival, so that a chance likeness does not pass for an inconsistency.
    """
    gains: dict[tuple[str, str], float] = {}
    best: dict[str, float] = {}
    for _, key, spelling, gain in (part for mention in mentions for part in mention.parts):
        gains[key, spelling] = max(gain, gains.get((key, spelling), gain))
        best[key] = max(gain, best.get(key, gain))
    return {
        pair: _chance(gain - _EVEN_GAIN - min((best[pair[0]] - gain) / 2, _EVEN_GAIN)) for pair, gain in gains.items()
    }


def _pairs(spellings: Mapping[str, list[_Sighting]], sentences: Mapping[int, SentencePair]) -> list[MinedPair]:
    """One name's pairs. A spelling that is likely anywhere is counted only where it is likely."""
    counted = {text: [each for each in seen if each.score >= LIKELY] or seen for text, seen in spellings.items()}
    ranked = sorted(counted.items(), key=lambda item: (item[1][0].score < LIKELY, -len(item[1]), item[0]))
    forms = Counter(each.name for _, seen in ranked for each in seen)
    name = max(forms, key=lambda form: (not form.isupper(), forms[form]))
    likely = [(text, len(seen)) for text, seen in ranked if seen[0].score >= LIKELY]
    return [
        MinedPair(
            name,
            text,
            len(seen),
            max(each.score for each in seen),
            tuple(other for other in likely if other[0] != text),
            _surest(seen, sentences),
        )
        for text, seen in ranked
    ]


def _surest(seen: Sequence[_Sighting], sentences: Mapping[int, SentencePair]) -> tuple[SentencePair, ...]:
    """A sentence that recurs, as a letter's closing does, is shown once."""
    different: dict[str, SentencePair] = {}
    for each in sorted(seen, key=lambda each: -each.score):
        different.setdefault(sentences[each.sentence].latin, sentences[each.sentence])
    return tuple(different.values())[:_EXAMPLES]


def _chance(odds: float) -> float:
    return 1 / (1 + exp(min(-odds, 50)))
