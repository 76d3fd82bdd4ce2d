"""Arabic compound names: putting them together from known words, and refusing made-up ones with الله."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, product

from naqhara.engine.languages.names import labelled_names
from naqhara.engine.languages.table import ARABIC, LANGUAGES
from naqhara.engine.lexicon.labelled import labelled_index
from naqhara.engine.lexicon.lexicon import Lexicon
from naqhara.engine.lexicon.sound_key import sound_key
from naqhara.engine.resources import data_table
from naqhara.engine.text.correspondences import misfits
from naqhara.engine.text.keys import loose_key
from naqhara.engine.text.skeletons import skeleton

_TABLE = data_table("spellings.toml")
_PATTERNS = [(re.compile(rule["pattern"]), rule["form"]) for rule in _TABLE["compounds"]]
_CERTAIN = {
    country: [
        compiled
        for compiled, each in zip(_PATTERNS, _TABLE["compounds"], strict=True)
        if country in each.get("leads_in", ())
    ]
    for rule in _TABLE["compounds"]
    for country in rule.get("leads_in", ())
}
_MAY_MATCH = re.compile("^'?(ab|[aeuo]l|ben|ait|aït)|(n|ne)$| ")
_INNER_ARTICLE = re.compile(_TABLE["inner_article"])
_WITH_ALLAH = re.compile(r"(\S+?)(?: ?ا*لله| ا+ل[لإا]+[هةح]\b)")
"""الله after a word, and its misspellings."""
_CONFUSED = str.maketrans("JD", "KS", "LHT")
_SHORTEST = 7
_STEMS = 3
_SURE = 100
"""The bearers that a form without a stem counts as."""
LISTED_BEARERS = 4
"""A name in a model-labelled table counts as so many bearers."""


def composed(lexicon: Lexicon, key: str) -> Iterator[tuple[str, float]]:
    """The compounds of known words that a Latin part may be, each with the bearers of its rarest word."""
    if len(key) >= _SHORTEST:
        known = _known_compounds(lexicon).get(_consonants(key), {})
        yield from ((text, count) for text, count in known.items() if _ends_as(key, text) and not misfits(key, text))
    for pattern, form in _PATTERNS if _MAY_MATCH.search(key) else ():
        if match := pattern.fullmatch(key):
            yield from _joined(form, [_stems(lexicon, stem, "ال{" in form) for stem in match.groupdict().values()])
            return
    for article in _INNER_ARTICLE.finditer(key):
        first, second = key[: article.start()], key[article.end("article") :]
        if stems := _stems(lexicon, first.strip(), False):
            yield from _joined("{} ال{}", [stems, _stems(lexicon, second, True)])


def leading(lexicon: Lexicon, key: str, country: str) -> list[str]:
    """The spellings of a compound whose opening admits no doubt in its bearer's country, as Aït does in Morocco."""
    for pattern, form in _CERTAIN.get(country, ()):
        if match := pattern.fullmatch(key):
            return [text for text, _ in _joined(form, [_stems(lexicon, match["stem"], False)])]
    return []


def is_made_up(lexicon: Lexicon, spelling: str) -> bool:
    """Whether a spelling joins الله to a word that no known name joins it to. Such a guess can give offence."""
    if "لل" not in spelling and " ال" not in spelling:
        return False
    found = _WITH_ALLAH.finditer(spelling.removeprefix("الله"))
    return any(loose_key(compound[0]) not in _allah_compounds(lexicon) for compound in found)


def _ends_as(key: str, compound: str) -> bool:
    return re.search(_TABLE["last_words"].get(compound.rpartition(" ")[2], ""), key) is not None


def _joined(form: str, stems: list[list[tuple[str, float]]]) -> Iterator[tuple[str, float]]:
    for choice in product(*stems):
        yield form.format(*(text for text, _ in choice)), min((count for _, count in choice), default=_SURE)


def _stems(lexicon: Lexicon, latin: str, takes_article: bool) -> list[tuple[str, float]]:
    counts: defaultdict[str, float] = defaultdict(float)
    sound = sound_key(latin)
    attested = ((pair.latin, pair.arabic, sum(pair.counts.values())) for pair in lexicon.sounding(sound))
    listed = (
        (pair.latin, pair.arabic, pair.weight * LISTED_BEARERS) for pair in labelled_index(ARABIC).sounding(sound)
    )
    for written, arabic, count in chain(attested, listed):
        counts[arabic.removeprefix("ال") if takes_article else arabic] += count * (1 if written == latin else 0.3)
    for spelling in () if takes_article else lexicon.everyday.spellings(latin)[:1]:
        counts[spelling] += LISTED_BEARERS
    return sorted(counts.items(), key=lambda item: -item[1])[:_STEMS]


def _consonants(name: str) -> str:
    """A name's consonants in either script, less those that compounds assimilate. Dialects' variants are one."""
    return "".join(dict.fromkeys(skeleton(name).translate(_CONFUSED)))


def _listed(lexicon: Lexicon) -> Iterator[str]:
    tables = (labelled_names(key) for key, language in LANGUAGES.items() if language.arabic_names)
    return chain(*(name.arabic for name in chain(*tables)), *(spellings for _, spellings in lexicon.everyday.pairs))


@lru_cache(maxsize=2)
def _known_compounds(lexicon: Lexicon) -> dict[str, dict[str, float]]:
    """The known Arabic names whose second word has the article, with their bearers, by their consonants."""
    found: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for text, count in (dict.fromkeys(_listed(lexicon), LISTED_BEARERS) | lexicon.arabic_names).items():
        if " ال" in text:
            found[_consonants(text)][text] = count
    return found


@lru_cache(maxsize=2)
def _allah_compounds(lexicon: Lexicon) -> frozenset[str]:
    texts = (
        text
        for text in chain(lexicon.arabic_names, _listed(lexicon))
        if "لل" in text or " الإ" in text or " الا" in text
    )
    return frozenset(loose_key(compound[0]) for text in texts for compound in _WITH_ALLAH.finditer(text))
