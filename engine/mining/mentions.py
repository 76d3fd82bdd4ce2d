"""Name mentions: the runs of capitalised words that a translation spells by their sound."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from naqhara.engine.mining import context, cues
from naqhara.engine.mining.arabic_words import stems_of, unglued, words_in
from naqhara.engine.mining.latin_words import LatinPart, LatinToken, Shape, runs_of
from naqhara.engine.mining.name_counts import shipped_name_counts
from naqhara.engine.mining.pairing import ArabicSentence, Spelled, are_beside, expected_spellings

_ALSO_GRAMMAR = frozenset({"de", "d", "du", "des", "del", "la", "le", "y"})
"""Particles that may be no part of the name after them."""
_LISTING = frozenset({",", "and", "or", "&", "et", "y"})
_TOGETHER = 4.5
"""What each part gains by being found beside the rest of its name."""
_DOUBTFUL = 3.5
"""The most that a spelling gains if it was cut out of a longer word, perhaps at the wrong letter."""
_MOST_GLUED = 20


class SpelledPart(NamedTuple):
    """A name part as one sentence writes it in both scripts."""

    name: str
    key: str
    spelling: str
    gain: float
    """The log-odds that the two belong together."""


class Mention(NamedTuple):
    """A name, of a person or of anything else, in one sentence pair."""

    sentence: int
    parts: tuple[SpelledPart, ...]
    evidence: float
    """What the words around it add to the log-odds that it is a person's."""
    listed: bool
    """Whether it continues a list from the name before."""

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(part.key for part in self.parts)


def mentions_in(sentence: int, tokens: Sequence[LatinToken], arabic: str) -> Iterator[Mention]:
    """The names in a pair of clean sentences, the Latin one tokenized."""
    runs = list(runs_of(tokens))
    if not runs:
        return
    words = words_in(arabic)
    translation, chains = _aligned(runs, len(tokens), words)
    whole = {stems_of(word)[0] for word in words} if len(translation.words) > len(words) else None
    headline = len(tokens) > 5 and not any(token.shape is Shape.SMALL and len(token.key) > 3 for token in tokens)
    before = 0
    for name in (name for chain in chains for name in _names(chain)):
        start, end = name[0].part.start, name[-1].part.end
        while start and tokens[start - 1].shape is Shape.LINK and tokens[start - 1].key not in _ALSO_GRAMMAR:
            start -= 1
        evidence = context.evidence(tokens, start, end, headline, translation.words, min(name, key=_place))
        listed = 0 < before < start < before + 3 and all(token.key in _LISTING for token in tokens[before:start])
        parts = []
        for each in name:
            gain = each.gain + _TOGETHER * (len(name) > 1)
            cut = whole is not None and translation.words[each.start][0] not in whole
            parts.append(
                SpelledPart(each.part.text, each.part.key, each.spelling, min(gain, _DOUBTFUL) if cut else gain)
            )
        yield Mention(sentence, tuple(parts), evidence, listed)
        before = end


def _place(spelled: Spelled) -> int:
    return spelled.start


def _aligned(
    runs: Sequence[Sequence[LatinPart]], length: int, words: list[str]
) -> tuple[ArabicSentence, list[list[Spelled]]]:
    """A translation with each run's spellings. It is read again if a name that was not found had lost a space."""
    translation = ArabicSentence(words)
    chains = list(translation.spell(runs, length))
    found = {spelled.part.key for chain in chains for spelled in chain if spelled.gain > _DOUBTFUL}
    missing = dict.fromkeys(part.key for run in runs for part in run if part.sought and part.key not in found)
    apart = words
    for key in islice(missing, _MOST_GLUED):
        if key not in cues.EVERYDAY_WORDS:
            apart = unglued(apart, expected_spellings(key))
    if apart is words:
        return translation, chains
    translation = ArabicSentence(apart)
    return translation, list(translation.spell(runs, length))


def _names(chain: Sequence[Spelled]) -> Iterator[list[Spelled]]:
    """A run's spelled parts, cut where the Arabic parts them, and without any title that the Arabic borrows."""
    name: list[Spelled] = []
    for spelled in chain:
        if name and (not are_beside(name[-1], spelled) or _is_no_given_name(name, spelled)):
            if not _is_title(name) or spelled.part.start > name[-1].part.end:
                yield name
            name = []
        if name or not spelled.part.text.islower():
            name.append(spelled)
    if name:
        yield name


def _is_title(name: Sequence[Spelled]) -> bool:
    return len(name) == 1 and (name[0].part.key in cues.TITLES or name[0].part.key in cues.ROLES)


def _is_no_given_name(name: Sequence[Spelled], following: Spelled) -> bool:
    """Whether a lone word before another is a title or a place: Sheikh Zayed, In London John Smith."""
    if _is_title(name):
        return True
    levels = shipped_name_counts().levels
    key = name[0].part.key
    return len(name) == 1 and key in cues.OTHER_NAMES and levels(key)[0] < 3 and levels(following.part.key)[0] > 7
