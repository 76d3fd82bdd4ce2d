"""Words whose neighbours or capitals decide what they are: placeholders, ranks, conjunctions and initials."""

import re
from collections.abc import Container, Iterator, Sequence

from naqhara.engine.candidates import Direction
from naqhara.engine.text.keys import fold
from naqhara.engine.text.parts import rules
from naqhara.engine.text.parts.compounds import text_of
from naqhara.engine.text.parts.kinds import Kind, NameFlag, Part, part_of
from naqhara.engine.text.parts.words import ORDINAL, Word

_LONGEST_PHRASE = 5
_PLACEHOLDER_STARTS = frozenset(phrase.partition(" ")[0] for phrase in rules.PLACEHOLDERS)
_RANK_STARTS = frozenset(phrase.partition(" ")[0] for phrase in rules.RANKS)
_VOWELLESS = re.compile(r"[b-df-hj-np-tv-xz]{2,3}")
_TWO_CAPITALS = re.compile(r"[AEIOU][A-Z]|M[RS]")


def _phrase(words: Sequence[Word], start: int, phrases: Container[str]) -> tuple[str, int]:
    """The longest of the phrases that starts here, and where it ends."""
    for end in range(min(start + _LONGEST_PHRASE, len(words)), start, -1):
        if (phrase := " ".join(word.bare for word in words[start:end]).replace("'", " ")) in phrases:
            return phrase, end
    return "", start


def without_placeholders(words: list[Word], cased: bool, flags: list[NameFlag]) -> list[Word]:
    """The words that stand for a name. `cased` says that the name has both capitals and small letters."""
    kept, end = [], 0
    for index, word in enumerate(words):
        if index < end:
            continue
        # N.A. is initials, unless it stands alone.
        if word.bare in _PLACEHOLDER_STARTS and (word.part.kind is not Kind.INITIAL or len(words) == 2):
            end = _phrase(words, index, rules.PLACEHOLDERS)[1]
        if end <= index < len(words) - 1 and word.bare in rules.NEGATIONS:
            end = len(words)
        if end <= index and word.bare in rules.DOUBTFUL_PLACEHOLDERS and word.part.text.isascii():
            text, likely = word.part.text, word.bare in rules.LIKELY_PLACEHOLDERS
            # NA may be a surname in capitals, and na a particle or a syllable.
            stands_out = cased and word.tie == " " and not text.istitle()
            if (not text.istitle() and (likely or len(words) == 1)) or (stands_out and len(text) > 2):
                end = index + 1
            elif likely or (stands_out and index == len(words) - 1):
                flags.append(NameFlag.DOUBTFUL_WORD)
        if end > index:
            flags.append(NameFlag.PLACEHOLDER)
        else:
            kept.append(word)
    return [] if end and all(word.bare in rules.FILLERS for word in kept) else kept


def with_ranks(words: list[Word], flags: list[NameFlag]) -> list[Word]:
    """The words, with each rank or office as one title."""
    result: list[Word] = []
    start = 0
    while start < len(words):
        phrase, end = _phrase(words, start, rules.RANKS) if words[start].bare in _RANK_STARTS else ("", start)
        if phrase and _is_rank(rules.RANKS[phrase], result, words[start:end], words[end:], flags):
            result.append(Word(Part(text_of(words[start:end]), rules.RANKS[phrase].key, Kind.TITLE), phrase, " "))
            start = end
        else:
            result.append(words[start])
            start += 1
    return result


def _is_rank(rank: rules.Rank, before: list[Word], own: list[Word], after: list[Word], flags: list[NameFlag]) -> bool:
    first = own[0].part
    if own[-1].part.kind is Kind.KEPT or (len(own) == 1 and first.kind is Kind.TITLE):
        return False
    if after and (after[0].bare in rules.ENDINGS or after[0].tie == "-"):
        return False
    titled = bool(before) and before[-1].part.kind is Kind.TITLE
    leads = titled or not before or "/" in before[-1].part.key or before[-1].bare in rules.OTHER_PEOPLE
    if len(own) > 1:
        return first.kind is not Kind.INITIAL or leads
    if first.text.endswith(".") and ((rank.shortened and not rank.doubt) or (leads and bool(after))):
        return True
    if not (leads and after):
        # Police Colonel Tarek Odeh
        second = len(before) == 1 and len(after) > 1 and first.key.isascii()
        flags += [NameFlag.DOUBTFUL_WORD] * second
        return second and (not rank.doubt or before[0].bare in rules.HONORIFICS)
    doubtful = rank.doubt or (len(first.text) == 2 and first.text.isupper())  # LT Nair
    before_rank = len(after) > 1 and after[0].bare in rules.RANKS
    if not doubtful or after[0].part.kind is Kind.TITLE or before_rank or (titled and len(after) > 1):
        return True
    flags.append(NameFlag.DOUBTFUL_WORD)
    return rank.doubt < 2 and len(after) > 1 and after[0].bare not in rules.NEVER_RANKED


def without_ordinals(words: list[Word], flags: list[NameFlag]) -> list[Word]:
    """The words without ordinal numbers, but for the generation at the end of John Smith 3rd."""
    kept = [
        word
        for index, word in enumerate(words)
        if not ORDINAL.fullmatch(word.part.text) or (word.part.kind is Kind.TITLE and 0 < index == len(words) - 1)
    ]
    flags += [NameFlag.EXTRA_TEXT] * (len(kept) < len(words))
    return kept


def with_other_people(words: list[Word], direction: Direction, flags: list[NameFlag]) -> list[Word]:
    """The words, with one key for every "and". It, or H/O, may bring in a second person."""
    result = list(words)
    if len(words) > 1 and fold(words[0].part.key) in rules.RELATIVES:
        flags.append(NameFlag.SEVERAL_PEOPLE)
    for index, word in enumerate(words):
        if "/" in word.part.key:
            flags += [NameFlag.SEVERAL_PEOPLE] * (word.part.key in rules.OTHER_PEOPLE)
        elif word.bare in rules.OTHER_PEOPLE and 0 < index < len(words) - 1 and word.part.kind is not Kind.KEPT:
            following = words[index + 1]
            article = word.bare in rules.SUN_ARTICLES and following.bare.startswith(word.bare[-1])
            if not (article or word.part.text.endswith(".") or "-" in (word.tie, following.tie)):
                key = "(and)" if direction is Direction.TO_ARABIC else "(و)"
                result[index] = word._replace(part=Part(word.part.text, key, Kind.PARTICLE))
                flags.append(NameFlag.SEVERAL_PEOPLE)
    return result


def with_capital_titles(words: list[Word], direction: Direction, flags: list[NameFlag]) -> list[Word]:
    """In a name in capitals, MS is initials unless a given name and a surname follow: MS DHONI. Either is flagged."""
    result: list[Word] = []
    for index, word in enumerate(words):
        last = index == len(words) - 1
        if word.part.text == "MS" or (word.part.text == "MR" and (last or len(words) == 2)):
            flags.append(NameFlag.DOUBTFUL_WORD)
            if word.part.text == "MS" and len(words) > 1 and (index > 0 or len(words) == 2):
                result += _letters(word, direction)
                continue
        result.append(word)
    return result


def with_initials(words: list[Word], cased: bool, direction: Direction) -> Iterator[Word]:
    """The words, with KP as K and P. `cased` says that the name has both capitals and small letters."""
    for index, word in enumerate(words):
        part = word.part
        if word.bare in rules.UNDOTTED and index + 1 < len(words) and _is_undotted(word, words[index + 1], index):
            yield word._replace(part=part_of(f"{word.bare}.", direction)._replace(text=part.text))
        elif len(word.bare) > 3:
            yield word
        elif cased and part.text == "y" and 0 < index < len(words) - 1:
            yield word._replace(part=Part("y", "y", Kind.NAME))
        elif cased and part.text == "b." and 0 < index < len(words) - 1:
            yield word._replace(part=Part("b.", "bin", Kind.PARTICLE))
        elif _is_initials(word, cased, outermost=index in (0, len(words) - 1)):
            yield from _letters(word, direction)
        else:
            yield word


def _is_undotted(word: Word, following: Word, index: int) -> bool:
    names = rules.UNDOTTED[word.bare]
    return following.bare in names or (index == 0 and "*" in names)


def _letters(word: Word, direction: Direction) -> list[Word]:
    return [Word(part_of(letter, direction), letter.lower(), " ") for letter in word.part.text.rstrip(".")]


def _is_initials(word: Word, cased: bool, outermost: bool) -> bool:
    if word.bare in rules.NOT_INITIALS or word.bare in rules.PREFIXES:
        return False
    if word.part.key in rules.INITIAL_RUNS:
        return True
    if word.bare in rules.DOUBTFUL_INITIALS:
        return (cased and word.part.text.isupper()) or (outermost and word.part.kind is Kind.PARTICLE)
    if cased and _TWO_CAPITALS.fullmatch(word.part.text):
        return (
            word.bare not in rules.ARTICLES and word.bare not in rules.SUN_ARTICLES and word.bare not in rules.SUFFIXES
        )
    return word.part.kind is Kind.NAME and _VOWELLESS.fullmatch(word.part.key) is not None
