"""Aliases: the other names that a cell gives for its person, which the name's own parts leave out."""

import re

from naqhara.engine.text.keys import fold
from naqhara.engine.text.parts import NameFlag, given_spelling, rules, split_name
from naqhara.engine.text.scripts import direction_from, script_of

_MOST_ALIASES = 12
_ANOTHER_SURNAME = frozenset(map(fold, [*rules.OTHER_SURNAMES, *rules.DOUBTFUL_OTHER_SURNAMES]))
_MARKERS = _ANOTHER_SURNAME | frozenset(map(fold, [*rules.ALIASES, *rules.DOUBTFUL_ALIASES]))
_LONGEST_MARKER = max(len(marker.split()) for marker in _MARKERS)
_BRACKETS = re.compile(r"[()\[\]{}]")
_QUOTED = re.compile(r"""(?<!\S)(?:["“„«]([^"“”«»]+)["”“»]|['‘]([^\s'‘’]{2,})['’](?= ))(.*)""")
_BETWEEN = re.compile(r"(?<=\w\w) ?[/|;؛+] ?(?=\w\w)|(?<=\w)[,،](?= \S+ \S)")
_BY_A_FATHER = re.compile(r"(?<!\S)ب([أا]ب)[يو](?= )")
"""بأبي سامي, after الملقب, is أبو سامي."""


def aliases_of(text: str) -> list[str]:
    """What follows a.k.a. and its like, a nickname or maiden name in its place, and the name in a second script."""
    direction = direction_from(script_of(text))
    opened = " ".join(_BRACKETS.sub(" ", text).split())
    found = [given_spelling(text, direction)]
    if NameFlag.ALIAS in split_name(opened, direction).flags:
        (_, name), *marked = _at_markers(_BY_A_FATHER.sub(r"\1و", opened.replace("@", " @ ")).split())
        found += _BETWEEN.split(name)[1:] if "," not in name else []
        for marker, other in marked:
            found += [_with_surname(name, other)] if marker in _ANOTHER_SURNAME else _BETWEEN.split(other)
        if nickname := _QUOTED.search(name):
            found.append("".join(filter(None, nickname.groups())))
    return [alias for alias in found if alias][:_MOST_ALIASES]


def _at_markers(words: list[str]) -> list[tuple[str, str]]:
    """The texts between the words that bring in an alias, each after its marker."""
    pieces: list[tuple[str, list[str]]] = [("", [])]
    at = 0
    while at < len(words):
        runs = ((size, fold(" ".join(words[at : at + size]))) for size in range(_LONGEST_MARKER, 0, -1))
        markers = ((size, run) for size, run in runs if run in _MARKERS and (run or words[at] == "@"))
        size, marker = next(markers, (0, "")) if at else (0, "")
        if size:
            pieces.append((marker, []))
        else:
            pieces[-1][1].append(words[at])
        at += size or 1
    return [(marker, " ".join(piece).strip(" ,،;:")) for marker, piece in pieces]


def _with_surname(name: str, surname: str) -> str:
    """Mary Jones, of Mary Smith née Jones. After a lone surname, the given names follow the other one."""
    parts = split_name(name, direction_from(script_of(name))).parts
    return " ".join([*(part.text for part in parts[:-1]), surname])
