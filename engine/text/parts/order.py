"""Commas and degrees: which words of a name come first, and which are no part of it."""

import re

from naqhara.engine.candidates import Direction
from naqhara.engine.text.keys import fold, search_key
from naqhara.engine.text.parts import rules
from naqhara.engine.text.parts.kinds import Kind, NameFlag
from naqhara.engine.text.parts.known_names import is_muslim_name
from naqhara.engine.text.parts.words import ORDINAL, token_of


def in_writing_order(text: str, direction: Direction, flags: list[NameFlag]) -> str:
    """The given names before the surname, and without the degrees that follow a comma."""
    first, *others = [piece for piece in re.split("[,،]", text) if piece.strip()] or [""]
    ranks: list[str] = []
    given_names: list[str] = []
    trailing: list[str] = []
    for place, piece in enumerate(others):
        tokens, name = piece.split(), " ".join([*given_names, first])
        words = [word for token in tokens for word in token_of(token, direction).words]
        if all(search_key(token) in rules.ANY_DEGREE for token in tokens):
            if any(_is_degree(token, name, after_comma=True) for token in " ".join(others[place:]).split()):
                flags.append(NameFlag.DEGREE)
                continue
            if len(name.split()) > 1 and search_key(piece) != "md":
                flags.append(NameFlag.DOUBTFUL_WORD)
                if "." not in piece.strip(". "):
                    trailing.append(piece)
                    continue
        if (rank := rules.RANKS.get(fold(piece))) and not rank.doubt and (given_names or " " in first.strip()):
            ranks.append(piece)
        elif len(tokens) > 1 and ORDINAL.fullmatch(tokens[0]) and fold(" ".join(tokens[:2])) not in rules.RANKS:
            flags.append(NameFlag.EXTRA_TEXT)  # 2nd Baron Rodney, 3rd Battalion
        elif not words or "/" in words[0].part.key or all(word.part.kind is Kind.TITLE for word in words):
            trailing.append(piece)
        else:
            for token in tokens:
                is_suffix = search_key(token) in rules.SUFFIXES
                if given_names and search_key(token) in rules.DEGREES:
                    flags.append(NameFlag.DEGREE)
                else:
                    (trailing if is_suffix else given_names).append(token)
    if given_names or ranks:
        flags.append(NameFlag.SURNAME_FIRST)
    return " ".join([*ranks, *given_names, first, *trailing])


def without_degrees(pieces: list[str], flags: list[NameFlag]) -> list[str]:
    """A name's words without the degrees at its end."""
    end = len(pieces)
    while end > 1 and (bare := search_key(pieces[end - 1])) in rules.ANY_DEGREE:
        last = pieces[end - 1]
        if not _is_degree(last, " ".join(pieces[: end - 1]), after_comma=False):
            flags += [NameFlag.DOUBTFUL_WORD] * (last.isupper() and (len(bare) > 2 or not pieces[0].isupper()))
            break
        end -= 1
        flags.append(NameFlag.DEGREE)
    return pieces[:end]


def _is_degree(token: str, name: str, after_comma: bool) -> bool:
    """Mba, Ba, Md. and M.S. can be part of a name, so only dots or capitals make them degrees, after a whole name."""
    bare = search_key(token)
    if bare not in rules.DOUBTFUL_DEGREES:
        return bare in rules.DEGREES
    dotted, whole = "." in token.rstrip("."), len(name.split()) > 1
    if dotted:
        return len(bare) > 2 or (bare == "md" and (whole or not after_comma))
    if not (whole and token.isupper()):
        return False
    if not name.isupper():
        return after_comma or len(bare) > 2 or bare == "md"
    if bare == "md":
        return after_comma and not any(is_muslim_name(search_key(word)) for word in name.split())
    return after_comma and not re.search("[aeo]", bare) and bare != "ms"
