"""Splitting a full name into the parts that a linguist reviews."""

from naqhara.engine.text.parts.kinds import Kind, NameFlag, Part, SplitName, key_of, kind_of, part_of, spaced
from naqhara.engine.text.parts.splitting import given_spelling, split_name
from naqhara.engine.text.parts.words import words_of

__all__ = [
    "Kind",
    "NameFlag",
    "Part",
    "SplitName",
    "given_spelling",
    "key_of",
    "kind_of",
    "part_of",
    "spaced",
    "split_name",
    "words_of",
]
