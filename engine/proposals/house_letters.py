"""A house style's letters, in the places where the network puts them."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from math import exp

from naqhara.engine.candidates import Candidate, Source
from naqhara.engine.languages.table import ARABIC
from naqhara.engine.lexicon.lexicon import Lexicon
from naqhara.engine.model.queries import Hypothesis
from naqhara.engine.proposals.assembly import distinct
from naqhara.engine.proposals.evidence import Witness, arabic_tallies
from naqhara.engine.proposals.request import Ask
from naqhara.engine.text.keys import fold
from naqhara.engine.text.style import Style

_ARAB_BEARERS = 2
_KEPT = 0.3
"""The share of its probability that keeps an attested spelling of another style among the candidates."""
_GENERAL_G = Style().hard_g
_HARD_G = "g"
_EXTENDED = {"پ": "p", "ڤ": "vw", "چ": "cxs"}
"""The Latin letters that each may stand for."""
_G_RIVALS = re.compile("([غجڨگق])")
_RIVALS = {"پ": re.compile("([بپ])"), "ڤ": re.compile("([فڤ])"), "چ": re.compile("(تش|چ)")}


class HouseLetters:
    """The letters by which a style departs from the general one."""

    def __init__(self, style: Style, lexicon: Lexicon) -> None:
        chosen = {} if style.hard_g == _GENERAL_G else {str(style.hard_g): _HARD_G}
        chosen |= _EXTENDED if style.extended_letters else {}
        self._latin = frozenset("".join(chosen.values()))
        self._lexicon = lexicon
        self._letters = list(chosen)

    def concern(self, key: str) -> bool:
        """Whether a Latin part has a letter that may stand for one of them."""
        return bool(self._latin) and not self._latin.isdisjoint(fold(key))

    def general(self, key: str, ranked: list[Candidate], found: Sequence[Hypothesis]) -> list[Candidate]:
        """The ranking in the general style: a spelling attested with the Egyptian ج gives way where the g is hard."""
        egyptian = [c for c in ranked if c.source is Source.ATTESTED and "ج" in c.text] if _HARD_G in key else None
        if not egyptian or not found or self._arab_bearers(key, egyptian[0].text):
            return ranked
        kept = (c._replace(score=c.score * _KEPT) if c in egyptian else c for c in ranked)
        moved = [c._replace(score=c.score * (1 - _KEPT)) for c in egyptian]
        return distinct([*kept, *_after(key, moved, found, [_GENERAL_G])])

    def restyled(self, key: str, general: Sequence[Candidate], styled: Sequence[Hypothesis]) -> list[Candidate]:
        """The `general` candidates with the house's letters, as far as the network's answer in that style has them.

        The network knows that the g of Gary is a hard one, and the lexicon that Gamal has a spelling of its own.
        """
        letters = [letter for letter in self._letters if letter in _EXTENDED or not self._is_arab(key, general[0].text)]
        return distinct(_after(key, general, styled, letters))

    def _is_arab(self, key: str, spelling: str) -> bool:
        """Whether Arabs spell this g so. Those who bear a foreign name write غ for it as well."""
        return self._arab_bearers(key, spelling) >= _ARAB_BEARERS and ("غ" not in spelling or "gh" in key)

    def _arab_bearers(self, key: str, spelling: str) -> float:
        return arabic_tallies(self._lexicon, Ask(key, languages=(ARABIC,)))[spelling][Witness.ARAB]


def _after(
    key: str, candidates: Sequence[Candidate], found: Sequence[Hypothesis], letters: Sequence[str]
) -> Iterator[Candidate]:
    """Each candidate with `letters` where each of the network's spellings has them, weighed by that spelling."""
    total = sum(exp(logp) for _, logp in found)
    for (text, score, source), (model, logp) in product(candidates, found):
        respelled = text
        for letter in letters:
            # Without a gh to account for it, a غ can only be a hard g.
            marks = {letter} if letter in _EXTENDED or "gh" in key else {letter, _GENERAL_G}
            rivals = _RIVALS.get(letter, _G_RIVALS)
            if len(pieces := rivals.split(respelled)) == len(modelled := rivals.split(model)):
                respelled = "".join(letter if new in marks else old for old, new in zip(pieces, modelled, strict=True))
        yield Candidate(respelled, score * exp(logp) / total, source if respelled == text else Source.MODEL)
