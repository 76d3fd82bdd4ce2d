"""Splitting a full name, as a form or passport holds it, into its parts in the order of writing."""

import html
import re
from collections.abc import Iterator
from html.entities import html5

from naqhara.engine.candidates import Direction
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import rules
from naqhara.engine.text.parts.compounds import joined
from naqhara.engine.text.parts.kinds import TARGET_SCRIPT, Kind, NameFlag, Part, SplitName, part_of
from naqhara.engine.text.parts.words import Word, flags_of, token_of
from naqhara.engine.text.scripts import script_of

_PUNCTUATED = re.compile(r"[,،<(\[{/]| of ", re.IGNORECASE)
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}")
_MAY_HOLD_MARKUP = re.compile(r"[&>_#]")
_ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7};|#x[\da-f]{1,6};|[a-z]+;|nbsp)", re.IGNORECASE | re.ASCII)
_MARKUP = re.compile(
    r"""</?[a-z][a-z\d]*(?: [\w:-]+=[^<>]*| ?/)?>|_x00[01][\da-f]_|#(?:ref!|value!|name\?|div/0!|num!|null!|spill!)""",
    re.IGNORECASE,
)
"""A web page's tags, the escapes of a workbook's control characters, and the errors of its formulas."""
_PASSPORT_PREFIX = re.compile(r"^P<[A-Z]{3}(?=[A-Z][A-Z<]*<<)")
_SLASHED = re.compile(r"\b([a-z]) ?/ ?([a-z])\b[.:]?", re.IGNORECASE)
_PHRASE = re.compile(rf"(?<=[ ,])(?:{'|'.join(map(re.escape, rules.PHRASES))})(?= )", re.IGNORECASE | re.ASCII)
_VOWELLESS = re.compile(r"[b-df-hj-np-tv-xz]{2,3}")
_TWO_CAPITALS = re.compile(r"[AEIOU][A-Z]|M[RS]")


def split_name(text: str, direction: Direction = Direction.TO_ARABIC) -> SplitName:
    """A full name's parts and flags. Placeholders, degrees, asides and numbers are left out, each with a flag."""
    text = clean(text)
    flags: list[NameFlag] = []
    if not text:
        return SplitName((), (NameFlag.BLANK,))
    if _MAY_HOLD_MARKUP.search(text) and (plain := clean(_MARKUP.sub(" ", _ENTITY.sub(_character, text)))) != text:
        text = plain
        flags.append(NameFlag.EXTRA_TEXT)
    punctuated = _PUNCTUATED.search(text)
    if punctuated and (outside := clean(_ASIDE.sub(" ", text))) != text and any(map(str.isalpha, outside)):
        text = outside
        flags = [NameFlag.EXTRA_TEXT]
    if script_of(text) is TARGET_SCRIPT[direction]:
        return SplitName((part_of(text, direction),), (*flags, NameFlag.TARGET_SCRIPT))
    if punctuated:
        text = _in_writing_order(text, direction, flags)

    tokens = [token_of(piece, direction) for piece in text.split()]
    parts = [part for token in tokens for part in token.parts or ()]
    if any(token.parts is None for token in tokens):
        flags += [flag for token in tokens for flag in token.flags]
        pieces = text.split()
        while len(pieces) > 1 and _is_degree(pieces[-1], text):
            del pieces[-1], tokens[-1]
            flags.append(NameFlag.DEGREE)
        words = [word for token in tokens for word in token.words]
        if len(words) > 1:
            words = list(_with_initials(words, not (text.isupper() or text.islower()), direction))
        parts = list(joined(words, direction))
        flags += [flag for part in parts if part.kind is not Kind.NAME for flag in flags_of(part)]
    if not parts:
        flags = [flag for flag in flags if flag is NameFlag.PLACEHOLDER] + [NameFlag.NOT_A_NAME]
    return SplitName(tuple(parts), tuple(dict.fromkeys(flags)))


def _character(entity: re.Match[str]) -> str:
    """What an HTML entity stands for, even in a sheet that was put into capitals."""
    name = entity[1].removesuffix(";") + ";"
    if name[0] == "#":
        return html.unescape(f"&{name}")
    return html5.get(name) or html5.get(name.capitalize()) or html5.get(name.lower()) or entity[0]


def _is_degree(last: str, name: str) -> bool:
    """Without a comma, MD is a degree only where its dots or capitals set it apart from Md."""
    bare = search_key(last)
    if bare == "md":
        return last.upper().startswith("M.D") or (last == "MD" and not name.isupper() and name.count(" ") > 1)
    return bare in rules.DEGREES


def _in_writing_order(text: str, direction: Direction, flags: list[NameFlag]) -> str:
    """The given names before the surname, and without the degrees that follow a comma."""
    if "<<" in text or ("<" in text and text.replace("<", "").isalpha()):
        flags.append(NameFlag.PASSPORT_ORDER)
        surname, _, given = _PASSPORT_PREFIX.sub("", text).strip("<").partition("<<")
        return f"{given} {surname}".replace("<", " ")
    text = _SLASHED.sub(r"\1/\2 ", _PHRASE.sub(lambda match: rules.PHRASES[match[0].lower()], text))
    first, *others = [piece for piece in re.split("[,،]", text) if piece.strip()] or [""]
    given_names: list[str] = []
    trailing: list[str] = []
    for piece in others:
        words = [word for token in piece.split() for word in token_of(token, direction).words]
        degrees = rules.DEGREES | rules.DOUBTFUL_DEGREES if given_names or len(first.split()) > 1 else rules.DEGREES
        if all(search_key(token) in degrees for token in piece.split()):
            flags.append(NameFlag.DEGREE)
        elif not words or "/" in words[0].part.key or all(word.part.kind is Kind.TITLE for word in words):
            trailing.append(piece)
        else:
            for token in piece.split():
                (trailing if search_key(token) in rules.SUFFIXES else given_names).append(token)
    if given_names:
        flags.append(NameFlag.SURNAME_FIRST)
    return " ".join([*given_names, first, *trailing])


def _with_initials(words: list[Word], cased: bool, direction: Direction) -> Iterator[Word]:
    """The words, with KP as K and P. `cased` says that the name has both capitals and small letters."""
    for index, word in enumerate(words):
        part = word.part
        if len(word.bare) > 3:
            yield word
        elif cased and part.text == "y" and 0 < index < len(words) - 1:
            yield word._replace(part=Part("y", "y", Kind.NAME))
        elif index + 1 < len(words) and words[index + 1].bare in rules.UNDOTTED.get(word.bare, ()):
            yield word._replace(part=part_of(f"{word.bare}.", direction)._replace(text=part.text))
        elif _is_initials(word, cased):
            yield from (Word(part_of(letter, direction), letter.lower(), " ") for letter in part.text.rstrip("."))
        else:
            yield word


def _is_initials(word: Word, cased: bool) -> bool:
    if word.bare in rules.NOT_INITIALS or word.bare in rules.PREFIXES:
        return False
    if word.part.key in rules.INITIAL_RUNS:
        return True
    if cased and _TWO_CAPITALS.fullmatch(word.part.text):
        return (
            word.bare not in rules.ARTICLES and word.bare not in rules.SUN_ARTICLES and word.bare not in rules.SUFFIXES
        )
    return word.part.kind is Kind.NAME and _VOWELLESS.fullmatch(word.part.key) is not None
