"""The checks that look at one Arabic word. Each gives the word as it should be, which is mostly as it is."""

import re
from collections.abc import Callable
from typing import NamedTuple

from naqhara.engine.text.arabic.editorial_rules import ALEFS, SUN_LETTERS, editorial_rules
from naqhara.engine.text.style import Style


class Context(NamedTuple):
    """A word's style and Latin source. If the source's words cannot be told apart, `head` and `tail` are empty."""

    style: Style
    head: str = ""
    """The folded Latin part that this word begins."""
    tail: str = ""
    """The folded Latin part that it ends."""


def _foreign_letter(word: str, context: Context) -> str:
    fixed = word.translate(editorial_rules().foreign_letters)
    return word if fixed == word else _final_ta(fixed, context)


def _house_letter(word: str, context: Context) -> str:
    style, rules = context.style, editorial_rules()
    word = word.translate(dict.fromkeys(map(ord, rules.hard_g), style.hard_g))
    return word if style.extended_letters else word.translate(rules.extended_letters)


def _reversed_lam_alef(word: str, context: Context) -> str:
    if word == "عبدهللا":
        return "عبدالله"
    return editorial_rules().lam_alef_reversed.get(word) or re.sub(f"^ا([{ALEFS}])ل(?=..)", r"ال\1", word)


def _initial_hamza(word: str, context: Context) -> str:
    if word[0] not in ALEFS or len(word) < 2 or word == "ال":
        return word
    if not context.style.initial_hamza:
        return word if word[0] == "آ" else "ا" + word[1:]
    rules = editorial_rules()
    known = [name[0] for name in rules.spellings_of(word)]
    by_vowel = "إ" if context.head[:1] in ("i", "e") or (not context.head and word[1] == "ي") else "أ"
    if known and word[0] == "ا":
        return ("ا" if "ا" in known else by_vowel if by_vowel in known else known[0]) + word[1:]
    if word[0] != "ا":
        # أ, إ and آ may each be right for a foreign name with the same letters, unless the source speaks against it.
        doubtful = known == ["ا"] or (by_vowel in known and context.head[:1] in ("a", "i") and word[0] != "آ")
        return (by_vowel if by_vowel in known else known[0]) + word[1:] if doubtful and word[0] not in known else word
    if word[1] == "ل":
        long_vowel = word[2:3] == "ي" and re.match("[ae]ll?[ei]", context.head)
        return by_vowel + word[1:] if long_vowel or rules.no_article.fullmatch(context.head) else word
    # An alef that only carries a cluster, as in Stephan, has no hamza either.
    carries = context.head[:1] == "s" or re.match(f"ا[{ALEFS}]", word)
    return word if carries or rules.joining_alef.fullmatch(word) else by_vowel + word[1:]


def _known_endings(word: str) -> set[str]:
    rules = editorial_rules()
    return {name[-1] for name in rules.spellings_of(word) or rules.spellings_of(word.removeprefix("ال") or word)}


def _final_ta(word: str, context: Context) -> str:
    if word[-1] not in "ةه":
        return word
    if known := _known_endings(word):
        return word if word[-1] in known else word[:-1] + known.pop()
    if word.endswith("اللة"):
        return word[:-1] + "ه"
    feminine = re.search("(ah?|[iy]eh?)$", context.tail) and not word.endswith(("لله", "اه"))
    return word[:-1] + "ة" if feminine else word


def _final_ya(word: str, context: Context) -> str:
    if word[-1] not in "ىيی" or len(word) < 2:
        return word
    known = _known_endings(word)
    if re.search(r"(i|y|ie|ee)$", context.tail):
        ending = "ي"
    elif re.search(r"ah?$", context.tail) and (known or not re.search(r"[iye]ah?$", context.tail)):
        ending = "ى"
    elif len(known) == 1 and (not context.tail or word[-1] == "ی"):
        ending = known.pop()
    else:
        ending = word[-1].replace("ی", "ي")
    return word[:-1] + ending


def _inner_final(word: str, context: Context) -> str:
    spaced = re.sub("ى(?=ال..)|ة(?=..)", r"\g<0> ", word)
    return re.sub(r"ة(?=\S)", "ت", re.sub(r"ى(?=\S)", "ي", spaced))


def _article(word: str, context: Context) -> str:
    if re.match("(al|el) ", context.head) and re.match("[أإ]ل..", word):
        return "ا" + word[1:]
    assimilated = re.match(r"[ae](t|th|d|dh|r|z|s|sh|n) \1", context.head)
    if assimilated and (match := re.match(f"[{ALEFS}]([{SUN_LETTERS.replace('ل', '')}])\\1?", word)):
        return "ال" + match[1] + word[match.end() :]
    return word


def _lineage(word: str, context: Context) -> str:
    if word == "بن" and context.head in ("bint", "binti", "bte"):
        return "بنت"
    if fused := re.fullmatch("([اأ]بو)(...+)", word):
        arab = re.match("abo?u ", context.head) or fused[2] in (*editorial_rules().names, "بكر")
        return f"{fused[1]} {fused[2]}" if arab else word
    return word


def _abd_spacing(word: str, context: Context) -> str:
    return word if context.style.fuse_abd else re.sub("^عبد(?=ال..)", "عبد ", word)


WORD_CHECKS: dict[str, Callable[[str, Context], str]] = {
    "foreign_letter": _foreign_letter,
    "house_letter": _house_letter,
    "reversed_lam_alef": _reversed_lam_alef,
    "article": _article,
    "initial_hamza": _initial_hamza,
    "final_ta": _final_ta,
    "final_ya": _final_ya,
    "inner_final": _inner_final,
    "lineage": _lineage,
    "abd_spacing": _abd_spacing,
}
