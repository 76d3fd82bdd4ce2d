"""Telling a name from what else a cell may hold, so that shares and gold carry names alone."""

import re

from naqhara.engine.candidates import Direction
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.parts import Kind, NameFlag, kind_of, split_name

_ASIDE = re.compile(r"[(\[{][^)\]}]*(?:[)\]}]|$)")
_LABELS = r"(?:\b(?:passport|visa|id|tel|phone|mobile|e-?mail|no|number|جواز|السفر|هاتف|هوية|رقم)\b[\s.:#]*)*"
_ADDRESS = r"\S*(?:\w@|://|\bwww\.)\S*"
_CODE = r"[^\s/,،;]*\d[^\s/,،;]*"
_NO_NAME = re.compile(f"{_LABELS}(?:{_ADDRESS}|{_CODE})", re.IGNORECASE)
_NAME_BEFORE_NUMBER = re.compile(r"(?<!\S)([^\W\d_]{4,}|[A-Z][a-z]+)(?=\d+(?!\S))")
_MAY_HOLD_MORE = re.compile(r"[\d@(\[{/]|www\.", re.IGNORECASE)


def without_extras(text: str) -> str:
    """A text without what is in brackets, and without its numbers, codes and addresses and their labels."""
    if not _MAY_HOLD_MORE.search(text):
        return text
    rest = clean(_NO_NAME.sub(" ", _NAME_BEFORE_NUMBER.sub(r"\1 ", _ASIDE.sub(" ", text))))
    return text if rest == clean(text) else rest.strip(" ,،;:-–/|#")


def name_alone(cell: str, direction: Direction) -> str:
    """The name in a cell. If the cell holds more than that, the words that were read as its parts."""
    split = split_name(name := without_extras(cell), direction)
    if NameFlag.EXTRA_TEXT in split.flags or NameFlag.ALIAS in split.flags:
        return " ".join(part.text for part in split.parts)
    return name


def is_whole_name(key: str, direction: Direction) -> bool:
    """Whether a part may be somebody's full name: one that a reviewer joined, or that could not be cut into parts."""
    if kind_of(key, direction) in (Kind.KEPT, Kind.UNREADABLE):
        return True
    return " " in key and len(split_name(key, direction).parts) > 1
