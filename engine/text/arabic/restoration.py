"""Restoring the hamza, ta marbuta and alef maqsura that a corpus left out."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from naqhara.engine.resources import data_table
from naqhara.engine.text.keys import fold

_TABLE = data_table("restoration.toml")
_FOLD = str.maketrans("أإآةى", "اااهي")
_IN_FULL = frozenset(_TABLE["words"])
_LISTED = {word.translate(_FOLD): word for word in _TABLE["words"]}
_ENDINGS_IN_HEH = tuple(_TABLE["endings_in_heh"])
_FOREIGN = str.maketrans(_TABLE["foreign_letters"])
_WORD = "(?![ةىءئؤ])[ء-بت-غف-وي]*[ء-غف-ي]"
_STANDARD = re.compile(f"{_WORD}( {_WORD})*")
_WASL = re.compile("ا(.[تطد].ا.|ن..ا.|ست..ا.)ي?")
"""Verbal nouns such as ابتسام and انشراح, whose alef takes no hamza."""
_LONG_U = re.compile("(?<=[ار])ؤ(?=[^اويىه]$)")
"""Urdu writes one waw in رؤف and داؤد, where Arabic has a second for the long vowel."""
_LATIN_ARTICLE = re.compile(r"(?:abd)?[aeiou]?l+ ?(?=[aeiouy])")


def is_standard(arabic: str) -> bool:
    """Whether a spelling has only the letters of standard Arabic, in well-formed words with single spaces between."""
    return _STANDARD.fullmatch(arabic) is not None


def arabized(spelling: str) -> str:
    """A Persian or Urdu spelling with Arabic letters for those that have a regular counterpart."""
    return spelling.translate(_FOREIGN)


def with_arabic_words(spelling: str) -> str:
    """A Persian or Urdu name with the Arabic spelling of those words that have one of their own."""
    return " ".join(_TABLE["foreign_words"].get(word, _LONG_U.sub("ؤو", word)) for word in spelling.split())


class Restorer:
    """Restores spellings from the Latin side, and from how words are written in full elsewhere."""

    def __init__(self, attested: Iterable[str]) -> None:
        self._forms: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for spelling in attested:
            for word in spelling.split():
                self._forms[word.translate(_FOLD)][word] += 1

    def knows(self, arabic: str) -> bool:
        """Whether every word is among the attested ones."""
        return all(word.translate(_FOLD) in self._forms for word in arabic.split())

    def restore(self, latin: str, arabic: str, folded: bool = False, arab: bool = False) -> str:
        """A spelling in full. Letters that it already has in full stay.

        `folded` says that its source never writes أ إ آ ة ى, and `arab` that a final ه is ة unless known otherwise.
        """
        latin = fold(latin)
        words = arabic.split()
        restored = []
        for index, word in enumerate(words):
            last = index == len(words) - 1
            own = latin if index == 0 else _last_word(latin, words[index - 1]) if last else ""
            if folded and word in _LISTED and not (word == "ال" and last):
                restored.append(_LISTED[word])
            else:
                word = self._with_hamza(own, word, folded, served=words[index - 1 : index] == ["عبد"])
                restored.append(self._with_final(latin if last else "", word, folded, arab or not last))
        return " ".join(restored)

    def _with_hamza(self, latin: str, word: str, folded: bool, served: bool = False) -> str:
        if word.startswith("ال") and len(word) > 3 and (served or self._has_article(latin, word, folded)):
            if word[2] != "ا" or word == "الله":
                return word
            article = _LATIN_ARTICLE.match(latin)
            stem = word[2:]
            return "ال" + (
                _LISTED.get(stem) or self._with_hamza(latin[article.end() if article else 0 :], stem, folded)
            )
        if word[0] != "ا" or word in _IN_FULL:
            return word
        vowel = latin[:1]
        if _WASL.fullmatch(word) and vowel != "a":
            return word
        forms = self._forms.get(word.translate(_FOLD), Counter())
        seats = "إ" if vowel == "i" else "أآ" if vowel == "a" else "أ" if vowel in ("o", "u") else "أإ"
        by_rule = "إ" if vowel in ("i", "e", "y") and word[1:2] != "و" else "أ"
        return next((form[0] for form, _ in forms.most_common() if form[0] in seats), by_rule) + word[1:]

    def _has_article(self, latin: str, word: str, folded: bool) -> bool:
        """ال starts الياس too. Where the Latin side cannot tell, how the word is written elsewhere does."""
        if not re.match("[aeio]l[^ ]", latin):
            return not latin.startswith("il")
        forms = self._forms.get(word.translate(_FOLD), Counter())
        with_hamza = sum(count for form, count in forms.items() if form[0] != "ا")
        if with_hamza * 2 >= forms.total() > 0:
            return False
        return not latin.startswith(("il", "ol")) and (folded or self.knows(word[2:]))

    def _with_final(self, latin: str, word: str, folded: bool, arab: bool) -> str:
        stem, final = word[:-1], word[-1]
        forms = self._forms.get(word.translate(_FOLD), Counter())
        if final == "ي" and len(word) > 2 and latin.endswith(("a", "ah")) and (folded or forms[stem + "ى"]):
            return word if latin.endswith(("ia", "ya")) and not stem.endswith("ي") else stem + "ى"
        if final == "ى" and latin.endswith(("i", "y", "ee", "ie")):
            return stem + "ي"
        if final != "ه" or word.endswith(_ENDINGS_IN_HEH) or word in _IN_FULL or len(word) < 3:
            return word
        # After alef only a t shows ة (Hayat), and after yeh a bare e shows ه (André).
        feminine = "t" if stem.endswith("ا") else "a|[ae]h|[iy]e|t" if stem.endswith("ي") else "a|[ae]h?|t"
        if latin and not re.search(f"({feminine})$", latin):
            return word
        marbuta = sum(count for form, count in forms.items() if form[-1] == "ة")
        return stem + "ة" if (folded and (arab or latin.endswith("a"))) or marbuta * 2 >= forms.total() > 0 else word


def _last_word(latin: str, before: str) -> str:
    """The Latin side of a compound's last word, as far as its start can be told."""
    if " " in latin:
        return latin.rpartition(" ")[2]
    head = re.match("abd|abo?u?|b[ei]n|bou|a?el|al", latin)
    return latin[head.end() :] if head and before in ("عبد", "ابو", "أبو", "بن", "بو", "ال", "آل") else ""
