"""What a cell holds beside the name: aliases, a maiden name, a number, or the same name in the other script."""

import re
from collections.abc import Iterable
from itertools import dropwhile

from rapidfuzz.distance import Indel

from naqhara.engine.candidates import Direction
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import rules
from naqhara.engine.text.parts.kinds import SOURCE_SCRIPT, TARGET_SCRIPT, NameFlag
from naqhara.engine.text.scripts import Script, script_of
from naqhara.engine.text.skeletons import skeleton

_ALIKE = 0.65
_SEPARATORS = ' /\\|-–—:;=,،()[]{}"“”«»'
_ARABIC_RUN = re.compile(r"([\u0600-\u06ff\u0750-\u077f]+(?:[ .\-]+[\u0600-\u06ff\u0750-\u077f]+)*)")
_NICKNAME = re.compile(r"""(?<!\S)(?:["“„«][^"“”«»]+["”“»]|(?<=\S )['‘][^\s'‘’]{2,}['’](?= ))""")
_BETWEEN_NAMES = re.compile(r"(?<=\w\w) ?[/|;؛+] ?(?=\w\w)")


def _any_of(markers: Iterable[str]) -> str:
    forms = (re.sub("[أإا]", "[أإا]", re.escape(marker)) for marker in sorted(markers, key=len, reverse=True))
    return "|".join(form.replace(r"\.", r"\. ?").removesuffix(" ?") for form in forms)


_DOUBTFUL = frozenset([*rules.DOUBTFUL_ALIASES, *rules.DOUBTFUL_OTHER_SURNAMES])
_MARKER = re.compile(
    rf"(?<=[ ,،;(])(?:(?P<surname>{_any_of([*rules.OTHER_SURNAMES, *rules.DOUBTFUL_OTHER_SURNAMES])})"
    rf"|{_any_of([*rules.ALIASES, *rules.DOUBTFUL_ALIASES])})[.:,]*(?: |$|(?<=[.:@])(?=\w\w))",
    re.IGNORECASE,
)
_LABELLED = re.compile(
    rf"(?<![^ ,،;-])(?:(?:{_any_of(rules.LABELS)})[.:#° -]+)*"
    r"(?:[a-z]{0,3}-?\d[\d/.-]{2,}\d[a-z]?(?![^ ,،;])|\+?\d+(?: \d+){2,}|[^ @]+@[\w-]+\.[\w.]+)",
    re.IGNORECASE,
)
_SURNAME_IN_CAPITALS = re.compile(r"(?:[^\sa-zà-ÿ,]{2,} )+(?=\w[a-zà-ÿ])")


def are_alike(one: str, other: str) -> bool:
    """Whether two texts have much the same consonants, in any order of words and in either script."""
    ours, theirs = (list(map(skeleton, text.replace(",", " ").split())) for text in (one, other))
    shorter, longer = sorted((ours, theirs), key=len)
    if Indel.normalized_similarity("".join(ours), "".join(theirs)) >= _ALIKE:
        return True
    return len(shorter) > 1 and all(word in longer for word in shorter)


def in_each_script(text: str, direction: Direction) -> tuple[str, str]:
    """The name to spell and its spelling, if the text has one name in both scripts; else the text and nothing."""
    pieces = _ARABIC_RUN.split(text)
    sides = {
        script: " ".join(filter(None, (piece.strip(_SEPARATORS) for piece in side)))
        for script, side in ((Script.LATIN, pieces[::2]), (Script.ARABIC, pieces[1::2]))
    }
    source, target = sides[SOURCE_SCRIPT[direction]], sides[TARGET_SCRIPT[direction]]
    if all(script_of(side) is script for script, side in sides.items()) and are_alike(source, target):
        return source, target
    return text, ""


def without_numbers(text: str, flags: list[NameFlag]) -> str:
    """A name without a passport's, card's or telephone's number or an e-mail address, and without their labels."""
    bare = " ".join(_LABELLED.sub(" ", text).split()).rstrip(" ,،;-")
    if len(bare) >= len(text.rstrip(" ,،;-")):
        return text
    flags.append(NameFlag.EXTRA_TEXT)
    return bare


def without_aliases(text: str, flags: list[NameFlag]) -> str:
    """A name without its nickname in quotes, and without what follows a.k.a., née and their like."""
    text = _before_marker(text, flags)
    if (bare := " ".join(_NICKNAME.sub(" ", text).split())) != text and " " in bare:
        text = bare
        flags.append(NameFlag.ALIAS)
    return text


def _before_marker(text: str, flags: list[NameFlag]) -> str:
    for marker in _MARKER.finditer(text):
        before, after = text[: marker.start()].rstrip(_SEPARATORS), text[marker.end() :]
        if not any(map(str.isalpha, before)):
            continue
        word = marker[0].strip().lower().replace("او", "أو")
        if word.rstrip(",") in _DOUBTFUL - {word} or not (after or "." in word.rstrip(".")):
            continue
        if word in _DOUBTFUL and not _marks_an_alias(marker[0], before, after):
            if not _by_a_particle(before, after):
                flags.append(NameFlag.DOUBTFUL_WORD)
            continue
        flags.append(NameFlag.ALIAS)
        if word == "@":
            return before + _lineage(after, before)
        return before + (_after_surname(after, "," in before) if marker["surname"] else "")
    return text


def _lineage(alias: str, name: str) -> str:
    """The father who follows both given names in Ali @ Abu bin Omar."""
    if any(word.lower() in rules.PARTICLES for word in name.split()):
        return ""
    return " ".join(["", *dropwhile(lambda word: word.lower() not in rules.PARTICLES, alias.split())]).rstrip()


def _by_a_particle(before: str, after: str) -> bool:
    return any(search_key(word) in rules.PARTICLES for word in (*before.split()[-1:], *after.split()[:1]))


def _marks_an_alias(marker: str, before: str, after: str) -> bool:
    set_apart = (marker.islower() and not before.islower()) or (marker.isupper() and not before.isupper())
    return set_apart or (" " in before and not _by_a_particle(before, after))


def _after_surname(text: str, has_given_names: bool) -> str:
    """The given names that follow the other surname in MARTIN épouse DURAND Claire, or in Smith née Jones, Mary."""
    if "," in text and not has_given_names:
        return text[text.index(",") :]
    surname = _SURNAME_IN_CAPITALS.match(text)
    return f" {text[surname.end() :]}" if surname else ""


def without_repeats(text: str, flags: list[NameFlag]) -> str:
    """Of names with a slash between them, the first if the others respell it. If not, they may be several people."""
    first, *others = _BETWEEN_NAMES.split(text)
    if others and " " in first and all(" " in other and are_alike(first, other) for other in others):
        flags.append(NameFlag.ALIAS)
        return first
    flags += [NameFlag.SEVERAL_PEOPLE] * bool(others)
    return text
