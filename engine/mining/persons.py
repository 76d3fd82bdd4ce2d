"""Telling persons from places and organisations, by a name's words, its contexts and the rest of the text.

Evidence is in log-odds. The weights were set by judgement, and none was fitted to a corpus.
"""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import inf, log

from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.mining import cues
from naqhara.engine.mining.context import is_country
from naqhara.engine.mining.mentions import Mention
from naqhara.engine.mining.name_counts import shipped_name_counts
from naqhara.engine.text.parts import spaced

Levels = tuple[int, int]

_SURE = 1.5
"""From here on, a full name or a name with a title vouches for its parts where they stand alone."""
_COMPOUND = re.compile("^(?:al|el|abu)")
_NEAR = 60
"""Sentences that are no further apart are likely to be of one document."""


def person_odds(mentions: Sequence[Mention], in_small_letters: Mapping[str, int]) -> list[float]:
    """The log-odds that each mention, in the order of the text, is of a person.

    `in_small_letters` counts the words that the same text writes without a capital.
    """
    uses: Counter[tuple[str, ...]] = Counter()
    totals: defaultdict[tuple[str, ...], float] = defaultdict(float)
    for mention in mentions:
        uses[mention.keys] += 1
        totals[mention.keys] += mention.evidence
    capitals = Counter(key for keys, count in uses.items() for key in keys for _ in range(count))
    everyday = cues.EVERYDAY_WORDS | {
        key for key, count in capitals.items() if 4 * in_small_letters.get(key, 0) > count
    }
    levels = _levels(mentions)
    shared = {
        keys: _by_words(keys, levels, everyday) + totals[keys] / count * min(0.5 + 0.35 * log(count), 1.5)
        for keys, count in uses.items()
    }
    odds = [shared[mention.keys] + 0.5 * mention.evidence + _by_form(mention) for mention in mentions]

    vouched: defaultdict[str, list[int]] = defaultdict(list)
    denied: defaultdict[str, list[int]] = defaultdict(list)
    for mention, each in zip(mentions, odds, strict=True):
        keys = mention.keys
        if each > _SURE and (len(keys) > 1 or mention.evidence >= 4):
            for key in keys:
                vouched[key].append(mention.sentence)
        elif each < -_SURE and len(keys) > 1:
            denied[keys[0]].append(mention.sentence)
    odds = [each + _by_other_mentions(mention, vouched, denied) for mention, each in zip(mentions, odds, strict=True)]
    return _with_lists(mentions, odds)


def _levels(mentions: Sequence[Mention]) -> dict[str, Levels]:
    """How common each key is as a given name and as a family name.

    A rare way to romanize a common Arabic name, such as Abdelmeneem, counts nearly as that name does.
    """
    counted, bearers = shipped_name_counts().levels, shipped_lexicon().arabic_names
    levels: dict[str, Levels] = {}
    for key, spelling in {(part.key, part.spelling) for mention in mentions for part in mention.parts}:
        given, family = levels.get(key) or counted(key)
        least = max(bearers.get(spaced(spelling), 0).bit_length() - 1, max(counted(_COMPOUND.sub("", key))) - 2)
        levels[key] = (given, family) if max(counted(key)) > 2 else (max(given, least), max(family, least))
    return levels


def _with_lists(mentions: Sequence[Mention], odds: Sequence[float]) -> list[float]:
    """The names of a list tend to be of one kind."""
    result: list[float] = []
    starts = [place for place, mention in enumerate(mentions) if not mention.listed]
    for start, end in pairwise([*starts, len(mentions)]):
        listed = odds[start:end]
        total = sum(listed)
        result += [each + max(-1.5, min(0.4 * (total - each) / max(len(listed) - 1, 1), 1.5)) for each in listed]
    return result


def _is_other_name(key: str) -> bool:
    """Also as the noun of a compound: Al Qaeda, Abu Dhabi."""
    noun = _COMPOUND.sub("", key)
    return key in cues.OTHER_NAMES or (len(noun) > 4 and noun in cues.OTHER_NAMES) or is_country(key)


def _by_word(key: str, level: int, everyday: frozenset[str]) -> float:
    """What a word that stands alone says."""
    if _is_other_name(key):
        return -3.0
    ending = key.endswith(cues.PERSON_ENDINGS) - key.endswith(cues.OTHER_ENDINGS) if level < 4 else 0
    namesake = key in cues.NAMESAKES or _COMPOUND.sub("", key) in cues.NAMESAKES
    return -0.6 + 0.3 * min(level, 7) + 0.8 * ending - 2.5 * (key in everyday) - 2.0 * namesake


def _by_words(keys: Sequence[str], known: Mapping[str, Levels], everyday: frozenset[str]) -> float:
    """What a name's own words say."""
    if len(keys) == 1:
        return _by_word(keys[0], max(known[keys[0]]), everyday)
    levels = [known[key] for key in keys]
    # Either order may be a person's, as in forms and in East Asia.
    (given, _), (_, family) = levels[0], levels[-1]
    usual = 0.6 * min(given, 7) + 0.25 * min(family, 6)
    turned = 0.4 * min(levels[-1][0], 7) + 0.25 * min(levels[0][1], 6) - 0.5
    odds = -0.9 + max(usual, turned)
    odds -= sum(2.0 if _is_other_name(key) else 1.5 * (key in everyday) for key in keys)
    odds -= 4.0 * (keys[0] in cues.OPENERS)
    odds -= 3.5 * any(key in cues.HEADS for key in keys[1:]) + 2.0 * (keys[-1] in cues.NAMED_HEADS)
    return odds - 4.0 * is_country(" ".join(keys))


def _by_form(mention: Mention) -> float:
    """An acronym, or a word to which only the Arabic gives an article, is seldom a person. A compound often is."""
    first = mention.parts[0]
    if len(mention.parts) > 1:
        return 0.0
    article = first.spelling.startswith("ال") and not first.key.startswith(("a", "e", "i", "o", "u"))
    compound = " " in first.name or "-" in first.name
    return 0.6 * compound - 1.5 * (first.name.isupper() and not compound) - 1.0 * article


def _by_other_mentions(mention: Mention, vouched: Mapping[str, list[int]], denied: Mapping[str, list[int]]) -> float:
    """What a lone word gains or loses by the longer names that it is part of."""
    if len(mention.parts) > 1:
        return 0.0
    key = mention.parts[0].key
    person, other = (_distance(found.get(key, ()), mention.sentence) for found in (vouched, denied))
    if person <= _NEAR:
        return 3.5
    if other <= _NEAR:
        return -1.5
    return 1.0 if person < inf else 0.0


def _distance(sentences: Sequence[int], sentence: int) -> float:
    place = bisect_left(sentences, sentence)
    return min((abs(other - sentence) for other in sentences[max(place - 1, 0) : place + 1]), default=inf)
