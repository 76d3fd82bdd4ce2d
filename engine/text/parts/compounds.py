"""Compound names: joining neighbouring words, such as Abdul Rahman, into one part."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from naqhara.engine.candidates import Direction
from naqhara.engine.text.parts import rules
from naqhara.engine.text.parts.kinds import Kind, Part, part_of
from naqhara.engine.text.parts.known_names import is_arabic_name, is_european_surname
from naqhara.engine.text.parts.words import Word

_END = Word(Part("", "", Kind.UNREADABLE), "", " ")
_TWO_WAYS = frozenset({"al", *rules.BEFORE_ARABIC_NAMES})
_joined_part = lru_cache(maxsize=1 << 16)(part_of)


def joined(words: Sequence[Word], direction: Direction) -> Iterator[Part]:
    """The parts of a name whose words are in the order of writing."""
    padded = [*words, _END, _END, _END]
    start = 0
    while start < len(words):
        first = padded[start]
        if prefixed := _prefixed(first, padded[start + 1], direction):
            yield prefixed
            start += 2
            continue
        if first.bare in _TWO_WAYS and (read := _read_by_next(padded, start, direction)):
            part, start = read
            yield part
            continue
        end = _part_end(padded, start)
        if end == start + 1:
            yield first.part
        else:
            yield _joined_part(text_of(padded[start:end]), direction)
        start = end


def text_of(words: Sequence[Word]) -> str:
    """Neighbouring words as they were written."""
    return words[0].part.text + "".join([word.tie + word.part.text for word in words[1:]])


def _read_by_next(words: Sequence[Word], start: int, direction: Direction) -> tuple[Part, int] | None:
    """Al Smith and Om Hani: the part that starts with a word which the next one explains, and where it ends."""
    first, second = words[start], words[start + 1]
    if not _is_name(first) or second.part.kind not in (Kind.NAME, Kind.ABBREVIATION):
        return None
    if first.bare == "al":
        leads = start == 0 or words[start - 1].part.kind is Kind.TITLE
        given = leads and second.tie == " " and is_european_surname(second.bare)
        return (part_of("(al)", direction)._replace(text=first.part.text), start + 1) if given else None
    if not (is_arabic_name(second.bare) or second.bare in rules.SERVANTS or second.bare in rules.ARTICLES):
        return None
    meant = rules.BEFORE_ARABIC_NAMES[first.bare]
    if meant not in rules.FATHERS:
        leads = start == 0 or words[start - 1].part.kind is not Kind.NAME or meant in rules.ABBREVIATIONS
        return (part_of(meant, direction)._replace(text=first.part.text), start + 1) if leads else None
    end = _name_end(words, start + 1, inside=True)
    whole = part_of(f"{meant} {text_of(words[start + 1 : end])}", direction)
    return whole._replace(text=text_of(words[start:end])), end


def _is_name(word: Word) -> bool:
    return word.part.kind is Kind.NAME


def _prefixed(first: Word, second: Word, direction: Direction) -> Part | None:
    """Mc Donald and D Souza, under the keys of McDonald and D'Souza."""
    if first.bare in rules.PREFIXES and _is_name(second) and not first.part.text.endswith("."):
        prefix, stems = rules.PREFIXES[first.bare]
        if "*" in stems or second.bare in stems or first.part.key == prefix:
            whole = part_of(prefix + second.part.text, direction)
            return whole._replace(text=first.part.text + second.tie + second.part.text)
    return None


def _is_article(words: Sequence[Word], index: int, inside: bool) -> bool:
    """Whether a word is the article of the next. `inside` says that a compound expects one here."""
    word, following = words[index], words[index + 1]
    if not (_is_name(word) and _is_name(following)):
        return False
    if word.bare in rules.ARTICLES:
        return True
    if word.bare not in rules.SUN_ARTICLES or word.bare[1] != following.bare[0]:
        return False
    return inside or following.tie == "-" or (index > 0 and word.bare not in rules.DOUBTFUL_SUN_ARTICLES)


def _part_end(words: Sequence[Word], start: int) -> int:
    first, second = words[start], words[start + 1]
    if not _is_name(first):
        return start + 1
    if first.bare in rules.FATHERS and _is_name(second) and first.part.key != "إم":  # That is the letter M.
        return _name_end(words, start + 1, inside=True)
    return _name_end(words, start, inside=False)


def _name_end(words: Sequence[Word], start: int, inside: bool) -> int:
    first, second = words[start], words[start + 1]
    if first.bare in rules.SERVANTS or first.bare in rules.DOUBTFUL_SERVANTS:
        if _is_article(words, start + 1, inside=True):
            return start + 3
        serves = first.bare in rules.SERVANTS or (first.bare == "امه" and second.bare.startswith("ال"))
        if serves and _is_name(second) and second.bare not in rules.NEVER_SERVED:
            return start + 2
    if _is_name(second) and (first.bare == "allah" or second.bare in rules.COMPOSITES.get(first.bare, ())):
        return start + 2
    if len(first.bare) > 4 and first.bare[-2:] == rules.CONSTRUCTS.get(second.bare) and _is_name(second):
        return start + 2
    return _ending_end(words, start + (2 if _is_article(words, start, inside) else 1))


def _ending_end(words: Sequence[Word], end: int) -> int:
    """Where a part ends once it has taken in any Allah, El Din or linking -e- that follows it."""
    word, following = words[end], words[end + 1]
    if word.bare in rules.ENDINGS and _is_name(word):
        return end if word.bare == "allah" and following.bare in rules.AFTER_ALLAH else end + 1
    if following.bare in rules.ENDINGS_AFTER_ARTICLE and _is_article(words, end, inside=True):
        return end + 2
    return end + 1 if word.bare in ("e", "i") and word.tie == "-" else end
