"""Splitting a full name, as a form or passport holds it, into its parts in the order of writing."""

import html
import re
from html.entities import html5

from naqhara.engine.candidates import Direction
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.keys import fold, search_key
from naqhara.engine.text.parts import context, other_names, passports, rules
from naqhara.engine.text.parts.compounds import joined
from naqhara.engine.text.parts.kinds import TARGET_SCRIPT, Kind, NameFlag, Part, SplitName, part_of
from naqhara.engine.text.parts.order import in_writing_order, without_degrees
from naqhara.engine.text.parts.words import Token, Word, flags_of, token_of
from naqhara.engine.text.scripts import Script, script_of

_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}")
_MAY_HOLD_MARKUP = re.compile(r"[&>_#]")
_ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7};|#x[\da-f]{1,6};|[a-z]+;|nbsp)", re.IGNORECASE | re.ASCII)
_MARKUP = re.compile(
    r"""</?[a-z][a-z\d]*(?: [\w:-]+=[^<>]*| ?/)?>|_x00[01][\da-f]_|#(?:ref!|value!|name\?|div/0!|num!|null!|spill!)""",
    re.IGNORECASE,
)
"""A web page's tags, the escapes of a workbook's control characters, and the errors of its formulas."""
_TWO_NAMES = re.compile(r"\S +\S+\s*\n\s*\S+ +\S")
"""Two words on each of two lines of a cell."""
_SLASHED = re.compile(r"\b([a-z]) ?/ ?([a-z])\b[.:]?", re.IGNORECASE)
_SLASHED_TITLE = re.compile(r"^([\u0621-\u064a.]+) ?/ ?")
"""Arabic letters and forms put a slash after a title: د/ هدى."""
_PHRASE = re.compile(rf"(?<![^ ,])(?:{'|'.join(map(re.escape, rules.PHRASES))})(?= |$)", re.IGNORECASE | re.ASCII)


def split_name(text: str, direction: Direction = Direction.TO_ARABIC) -> SplitName:
    """A full name's parts and flags. Placeholders, degrees, aliases, asides and numbers are left out, with a flag."""
    if "\n" in text and _TWO_NAMES.search(text):
        split = split_name(text.replace("\n", " "), direction)
        return split if split.needs_a_look else split._replace(flags=(*split.flags, NameFlag.SEVERAL_PEOPLE))
    text = clean(text)
    settled: tuple[Part, ...] = ()
    for piece in text.split():
        if (parts := token_of(piece, direction).parts) is None:
            return _by_neighbours(text, direction)
        settled += parts
    return SplitName(settled) if settled else SplitName((), (NameFlag.NOT_A_NAME if text else NameFlag.BLANK,))


def given_spelling(text: str, direction: Direction = Direction.TO_ARABIC) -> str:
    """The name in the wanted script, if the text holds it in both; else nothing."""
    return "" if text.isascii() else _in_one_script(clean(text), direction, [])[1]


def _by_neighbours(text: str, direction: Direction) -> SplitName:
    """A name in which some word's neighbours matter. Most such names need only their order and their compounds."""
    pieces = text.replace(",", " ").split()
    tokens = [token_of(piece, direction) for piece in pieces]
    if not all(token.plain for token in tokens) or not any(token.words for token in tokens):
        return _with_flags(text, direction)
    flags: list[NameFlag] = []
    if "," in text or search_key(pieces[-1]) in rules.ANY_DEGREE:
        tokens = _in_order(text, direction, flags)
    words = [word for token in tokens for word in token.words]
    return SplitName(_joined(words, _is_cased(text), direction, flags), tuple(dict.fromkeys(flags)))


def _with_flags(text: str, direction: Direction) -> SplitName:
    """A text that may hold more or less than a name."""
    flags: list[NameFlag] = []
    text, _ = _in_one_script(text, direction, flags)
    if _ASIDE.search(text) and any(map(str.isalpha, outside := clean(_ASIDE.sub(" ", text)))):
        text = outside
        flags.append(NameFlag.EXTRA_TEXT)
    if passports.is_machine_readable(text):
        text = passports.holder(text)
        flags.append(NameFlag.PASSPORT_ORDER)
    if direction is Direction.TO_ARABIC and (arabic := passports.unescaped(text)):
        text = arabic
        flags.append(NameFlag.PASSPORT_ORDER)
    if script_of(text) is not TARGET_SCRIPT[direction]:
        parts = _parts(text, direction, flags)
    elif fold(text) in rules.PLACEHOLDERS:
        parts, flags = (), [NameFlag.PLACEHOLDER]
    else:
        parts = (part_of(text, direction),)
        flags.append(NameFlag.TARGET_SCRIPT)
    if not parts:
        flags = [flag for flag in flags if flag is NameFlag.PLACEHOLDER] + [NameFlag.NOT_A_NAME]
    return SplitName(parts, tuple(dict.fromkeys(flags)))


def _in_one_script(text: str, direction: Direction, flags: list[NameFlag]) -> tuple[str, str]:
    """A text without its markup, and apart from it any spelling that it gives in the wanted script."""
    given = ""
    if _MAY_HOLD_MARKUP.search(text) and (plain := clean(_MARKUP.sub(" ", _ENTITY.sub(_character, text)))) != text:
        text = plain
        flags.append(NameFlag.EXTRA_TEXT)
    if script_of(text) is Script.MIXED:
        if (outside := clean(_ASIDE.sub(" ", text))) != text and script_of(outside) is Script.MIXED:
            text = outside
            flags.append(NameFlag.EXTRA_TEXT)
        text, given = other_names.in_each_script(text, direction)
        flags += [NameFlag.BOTH_SCRIPTS] * bool(given)
    return text, given


def _parts(text: str, direction: Direction, flags: list[NameFlag]) -> tuple[Part, ...]:
    text = other_names.without_numbers(text, flags)
    text = _PHRASE.sub(lambda match: rules.PHRASES[match[0].lower()], other_names.without_aliases(text, flags))
    if "/" in text:
        text = _SLASHED_TITLE.sub(_dotted_title, _SLASHED.sub(r"\1/\2 ", text))
    text = other_names.without_repeats(text, flags)
    tokens, cased = _in_order(text, direction, flags), _is_cased(text)
    flags += [flag for token in tokens for flag in token.flags]
    words = context.without_placeholders([word for token in tokens for word in token.words], cased, flags)
    words = context.without_ordinals(context.with_ranks(words, flags), flags)
    words = context.with_other_people(words, direction, flags)
    return _joined(words if cased else context.with_capital_titles(words, direction, flags), cased, direction, flags)


def _in_order(text: str, direction: Direction, flags: list[NameFlag]) -> list[Token]:
    if "," in text or "،" in text:
        text = in_writing_order(text, direction, flags)
    return [token_of(piece, direction) for piece in without_degrees(text.split(), flags)]


def _joined(words: list[Word], cased: bool, direction: Direction, flags: list[NameFlag]) -> tuple[Part, ...]:
    if len(words) > 1:
        words = list(context.with_initials(words, cased, direction))
    parts = tuple(joined(words, direction))
    flags += [flag for part in parts if part.kind is not Kind.NAME for flag in flags_of(part)]
    return parts


def _is_cased(text: str) -> bool:
    return not (text.isupper() or text.islower())


def _dotted_title(word: re.Match[str]) -> str:
    dotted = f"{word[1].rstrip('.')}."
    return f"{dotted} " if dotted in rules.TITLES or fold(dotted) in rules.RANKS or word[1] in rules.TITLES else word[0]


def _character(entity: re.Match[str]) -> str:
    """What an HTML entity stands for, even in a sheet that was put into capitals."""
    name = entity[1].removesuffix(";") + ";"
    if name[0] == "#":
        return html.unescape(f"&{name}")
    return html5.get(name) or html5.get(name.capitalize()) or html5.get(name.lower()) or entity[0]
