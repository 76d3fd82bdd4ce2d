"""Spelling checks for Arabic names, as a careful editor would make. Nothing is changed without being asked."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.text.arabic.editorial_rules import SUN_LETTERS, editorial_rules
from naqhara.engine.text.arabic.word_checks import WORD_CHECKS, Context
from naqhara.engine.text.cleaning import MARKS, clean, without_marks
from naqhara.engine.text.keys import fold, search_key
from naqhara.engine.text.parts import Kind, Part, split_name
from naqhara.engine.text.parts.rules import SPELLINGS
from naqhara.engine.text.scripts import Script, script_of
from naqhara.engine.text.style import Style

_LETTERS = "\u0621-\u064a\u066e-\u06d3\u06d5\u0750-\u077f"
_WORD = re.compile(f"[{_LETTERS}][{_LETTERS}{MARKS}]*")
_STRAY = re.compile(f"[^{_LETTERS}{MARKS} .,،'’()-]+")
_DEFAULT_STYLE = Style()
_MOST_FIXES = 50


class Finding(NamedTuple):
    """One query about the characters from `start` to `end` of a cleaned spelling."""

    kind: str
    start: int
    end: int
    fix: str | None = None
    """The whole spelling with this one matter put right."""

    @property
    def message(self) -> str:
        """The query in English."""
        return editorial_rules().messages[self.kind]


def check(spelling: str, source: str = "", style: Style = _DEFAULT_STYLE) -> list[Finding]:
    """The queries about a spelling, in reading order. The Latin `source` settles many that the Arabic leaves open."""
    text = clean(spelling)
    if not text:
        return [Finding("empty", 0, 0)]
    parts = split_name(source).parts if script_of(source) in (Script.LATIN, Script.MIXED) else ()
    if any(part.kind is Kind.KEPT for part in parts):
        parts = ()
    words = list(_WORD.finditer(text))
    findings = [_stray(text, stray) for stray in _STRAY.finditer(text)]
    findings += _between_words(text, source if parts else "", parts, style)
    for word, context in zip(words, _contexts(text, len(words), parts, style), strict=True):
        if not any(found.start <= word.start() < found.end for found in findings):
            findings += _within_word(text, word, context)
    # إيه, the name of the letter A, ends in a true ه.
    letter_names = {name for part in parts if part.kind is Kind.INITIAL for name in SPELLINGS.get(part.key, ())}
    findings = [each for each in findings if each.kind != "final_ta" or text[each.start : each.end] not in letter_names]
    findings.sort(key=lambda finding: finding.start)
    if parts and words and not any(finding.kind == "inserted_lineage" for finding in findings):
        findings += _completeness(text, parts)
    return findings


def fixed(spelling: str, source: str = "", style: Style = _DEFAULT_STYLE) -> str:
    """The spelling after every fix on offer."""
    text = clean(spelling)
    for _ in range(_MOST_FIXES):
        fix = next((finding.fix for finding in check(text, source, style) if finding.fix), None)
        if fix is None:
            break
        text = fix
    return text


def _replacing(text: str, kind: str, span: tuple[int, int], replacement: str) -> Finding:
    start, end = span
    return Finding(kind, start, end, clean(text[:start] + replacement + text[end:]) or None)


def _stray(text: str, stray: re.Match[str]) -> Finding:
    if "\ufffd" in stray[0]:
        # A letter was lost, and only the reviewer knows which.
        return Finding("stray_characters", *stray.span())
    return _replacing(text, "stray_characters", stray.span(), "" if stray[0].isalnum() else " ")


def _within_word(text: str, word: re.Match[str], context: Context) -> Iterator[Finding]:
    bare = without_marks(word[0])
    for kind, rule in WORD_CHECKS.items():
        right = rule(bare, context)
        if right != bare:
            yield _replacing(text, kind, word.span(), _with_marks(right, word[0]))
            if kind in ("reversed_lam_alef", "article"):
                return


def _with_marks(right: str, written: str) -> str:
    """A corrected word with the vowel signs that were written, if its letters still correspond."""
    marks = re.findall(f"[^{MARKS}]([{MARKS}]*)", written)
    if len(marks) != len(right.replace(" ", "")):
        return right
    following = iter(marks)
    return "".join(letter if letter == " " else letter + next(following) for letter in right)


def _contexts(text: str, count: int, parts: tuple[Part, ...], style: Style) -> list[Context]:
    """For each word, the Latin part that it begins and the one that it ends."""
    groups = [part.text for part in split_name(text, Direction.TO_LATIN).parts] if len(parts) > 1 else [text]
    sizes = [len(_WORD.findall(group)) for group in groups]
    if len(groups) != len(parts) or sum(sizes) != count or "،" in text:
        return [Context(style)] * count
    contexts = []
    for part, size in zip(parts, sizes, strict=True):
        latin = fold(part.key) if part.kind in (Kind.NAME, Kind.PARTICLE) else ""
        contexts += [Context(style, latin * (at == 0), latin * (at == size - 1)) for at in range(size)]
    return contexts


def _between_words(text: str, source: str, parts: tuple[Part, ...], style: Style) -> Iterator[Finding]:
    rules, latin = editorial_rules(), fold(source)
    for match in re.finditer(r"(?<!\S)ال[ -]+(?=(\S+))", text):
        # ال may also be the name of the letter L.
        if not re.search(r"\bl\b", latin):
            family = "آل " if match[1] in rules.families else "ال"
            yield _replacing(text, "article", match.span(), family)
    if re.search(r"\b[ae](t|th|d|dh|r|z|s|sh|n) \1", latin):
        for match in re.finditer(rf"(?<!\S)[اأإ]([{SUN_LETTERS}])[ -]+(?=\1)", text):
            yield _replacing(text, "article", match.span(), "ال")
    for match in re.finditer(r"(?<=\S )[اإأ]بن(?= )", text):
        yield _replacing(text, "lineage", match.span(), "بن")
    has_particle = any(part.kind is Kind.PARTICLE for part in parts)
    if source and not has_particle and not re.search(r"[bp][a-z]{0,2}n|\b(b|son|daughter)\b", latin):
        for match in re.finditer(r"(?<!\S)بنت?(?!\S)", text):
            yield _replacing(text, "inserted_lineage", match.span(), "")
    if style.fuse_abd:
        for match in re.finditer(r"(?<!\S)عبد (?=ال)", text):
            yield _replacing(text, "abd_spacing", match.span(), "عبد")


def _completeness(text: str, parts: tuple[Part, ...]) -> Iterator[Finding]:
    """Parts are fused and divided across scripts, so a difference in their number counts only with one in length."""
    spoken = [part for part in parts if part.kind != Kind.TITLE]
    name = _without_titles(text, parts)
    written = [part for part in split_name(name, Direction.TO_LATIN).parts if part.kind != Kind.TITLE]
    surplus = _consonants(name) - sum(map(_latin_consonants, spoken))
    if len(written) < len(spoken) and surplus < 0:
        yield Finding("missing_part", 0, len(text))
    elif len(written) > len(spoken) and surplus > 1 + len(parts) - len(spoken):
        yield Finding("extra_part", 0, len(text))


def _without_titles(text: str, parts: tuple[Part, ...]) -> str:
    """A spelling without the translations of its source's titles, which have any number of words and letters."""
    for part in parts:
        for title in sorted(SPELLINGS[part.key], key=len, reverse=True) if part.kind is Kind.TITLE else ():
            pattern = re.sub("[أإ]", "[أإا]", re.escape(title))
            text, found = re.subn(rf"(?<!\w){pattern}(?!\w)", "", text, count=1)
            if found:
                break
    return text


def _consonants(arabic: str) -> int:
    return len(re.sub("[اويهحع]", "", search_key(arabic).replace("تش", "ش")))


def _latin_consonants(part: Part) -> int:
    if part.kind in (Kind.ABBREVIATION, Kind.PARTICLE):
        return _consonants(SPELLINGS[part.key][0].format_map(vars(_DEFAULT_STYLE)))
    letters = re.sub(r"sch|[cdgkpstz]h|ck|dj", "#", fold(part.key)).replace("x", "ks")
    return len(re.sub("[aeiouwyh ]", "", re.sub(r"(.)\1", r"\1", letters)))
