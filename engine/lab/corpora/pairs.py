"""Name parts in two scripts, drawn from all the corpora."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.evaluation.splits import is_held_out_person
from naqhara.engine.lab.corpora import readers
from naqhara.engine.lab.corpora.readers import Person
from naqhara.engine.lab.corpora.unseen import Excluded
from naqhara.engine.model.training.supervision import odd_consonants
from naqhara.engine.text.arabic.restoration import Restorer, arabized, is_standard, with_arabic_words
from naqhara.engine.text.cleaning import without_marks
from naqhara.engine.text.correspondences import UNLIKE, end_alike, misfits, paired
from naqhara.engine.text.countries import FRENCH, PERSIAN_AND_URDU
from naqhara.engine.text.keys import fold, search_key
from naqhara.engine.text.parts import Kind, key_of, split_name
from naqhara.engine.text.scripts import Script, script_of
from naqhara.engine.vowels.buckwalter import from_buckwalter

_LATIN_KEY = re.compile(r"'?[^\W\d_]+(?:[ '][^\W\d_]+)*'?")


class Pair(NamedTuple):
    """A part's Latin key and its Arabic spelling."""

    latin: str
    arabic: str
    count: int  # type: ignore[assignment]
    corpus: str
    country: str = ""
    convention: str = ""
    """`english` or `french` where the country tells, or `scholarly` for catalogue spellings."""


def name_pairs(folder: Path, excluded: Excluded, held_out_people: bool = False) -> list[Pair]:
    """The pairs of every corpus, with their Arabic in full. Translations and misaligned rows are mostly left out."""
    written = [
        *_words(readers.wikidata(folder, "arabic"), "wikidata-2018"),
        *_words(readers.wikipedia(folder), "wikipedia-2016"),
        *_words(_glosses(folder), "camel-morph"),
        *_catalogue(folder),
        *_rigour(readers.rigour_clusters(folder)),
    ]
    return _with_romanizer(written, folder, excluded, (lambda _: False) if held_out_people else is_held_out_person)


def lexicon_pairs(folder: Path, excluded: Excluded, left_out: Callable[[str], bool]) -> list[Pair]:
    """The pairs of the two corpora from which a lexicon may ship, less the people whose Arabic name is `left_out`."""
    return _with_romanizer(list(_rigour(readers.rigour_clusters(folder))), folder, excluded, left_out)


def latin_names(folder: Path, excluded: Excluded) -> list[str]:
    """Every Latin name word in the corpora, with or without an Arabic spelling."""
    texts = {text for cluster in readers.rigour_clusters(folder) for text in latin_keys(cluster)}
    for language in ("arabic", "russian", "katakana", "hebrew", "chinese"):
        texts.update(key_of(latin) for latin, _, _ in readers.wikidata(folder, language))
    texts.update(key_of(unit.latin) for unit in readers.units(folder))
    words = {word for text in texts for word in text.split()}
    return sorted(word for word in words if len(word) > 1 and is_latin(word) and not excluded.has_latin(word))


def latin_keys(texts: Iterable[str]) -> list[str]:
    """The distinct keys of those texts that are names in Latin letters."""
    keys = (key_of(text) for text in texts if text[:1] < "\u0250" or "\u1e00" <= text[0] < "\u1f00")
    return list(dict.fromkeys(filter(is_latin, keys)))


def is_latin(key: str) -> bool:
    """Whether a key is a name in Latin letters and nothing else."""
    return _LATIN_KEY.fullmatch(key) is not None and script_of(key) is Script.LATIN


def _keys(name: str, direction: Direction) -> list[str]:
    return [part.key for part in split_name(name, direction).parts if part.kind in (Kind.NAME, Kind.PARTICLE)]


@lru_cache(maxsize=1 << 17)
def part_pairs(latin: str, arabic: str) -> Sequence[tuple[str, str]]:
    """The parts of a full name that can be found in both its spellings."""
    return paired(_keys(latin, Direction.TO_ARABIC), _keys(arabized(arabic), Direction.TO_LATIN))


def _words(rows: Iterable[tuple[str, str, int]], corpus: str, convention: str = "") -> Iterator[Pair]:
    for latin, arabic, count in rows:
        latin, arabic = key_of(latin), without_marks(key_of(arabic))
        cut_short = arabic in ("عبد", "أبو") and len(latin) > 4
        if is_standard(arabic) and not cut_short and misfits(latin, arabic) < UNLIKE:
            yield Pair(latin, arabic, count, corpus, "", convention)


def _glosses(folder: Path) -> Iterator[tuple[str, str, int]]:
    for row in readers.camel_morph(folder):
        arabic = without_marks(from_buckwalter(row["LEMMA"])).replace("ٱ", "ا")
        for gloss in row["GLOSS"].replace("_", " ").split(";"):
            if gloss[:1].isupper() and misfits(gloss.lower(), arabic) <= 1:
                yield gloss, arabic, 1


def _catalogue(folder: Path) -> Iterator[Pair]:
    """Capitalised words without their marks, and the commoner ones with them too."""
    rows = []
    for arabic, latin, count in readers.camel_alalc(folder):
        if latin.removeprefix("al-").lstrip("ʻ")[:1].isupper() and not misfits(plain := fold(latin), arabic):
            rows += [(plain, arabic, count)] + [(latin, arabic, count)] * (count >= 5 and not latin.isascii())
    return _words(rows, "camel-alalc", "scholarly")


def _rigour(clusters: Iterable[list[str]]) -> Iterator[Pair]:
    """Within a cluster, each Latin form with the Arabic forms that fit it best, since many are only cognates."""
    for cluster in clusters:
        bare = (without_marks(unicodedata.normalize("NFC", form)) for form in cluster if "ء" <= form[:1] <= "ي")
        if forms := list(dict.fromkeys(key_of(form) for form in bare if is_standard(form))):
            keys = latin_keys(cluster)
            fits = {(key, form): misfits(key, form) for key in keys for form in forms}
            allowed = min(1, *fits.values(), 1) if len(keys) <= 2 else 0
            fitting = [pair for pair, cost in fits.items() if cost <= allowed and end_alike(*pair)]
            odd = {pair: odd_consonants(*pair) for pair in fitting}
            for key, form in fitting:
                # دوان belongs to Duan, so it is no spelling of Tuan in the same cluster.
                least = min(count for (_, other), count in odd.items() if other == form)
                if (odd[key, form] == least or len(keys) <= 2) and len(split_name(key).parts) == 1:
                    yield Pair(key, form, 1, "rigour")


def _romanizer(folder: Path, left_out: Callable[[str], bool]) -> Iterator[Pair]:
    """The aligned parts of full names, and those of the corpus's own units that no full name accounts for."""
    named: defaultdict[str, list[str]] = defaultdict(list)
    for person in readers.people(folder):
        for word in set(person.arabic.split()):
            named[word].append(search_key(person.latin))
        if not left_out(person.arabic):
            yield from _pairs_of(person)
    names_with = cache(lambda word: " ".join(named[word]))
    # Such a unit is a name's alias or a slip, which the corpus repeats for every bearer. It counts once.
    aliases: dict[tuple[str, str, bool], Person] = {}
    for unit in readers.units(folder):
        if not left_out(unit.arabic) and search_key(unit.latin) not in names_with(unit.arabic.rpartition(" ")[2]):
            aliases.setdefault((unit.latin, unit.arabic, unit.country in PERSIAN_AND_URDU), unit._replace(count=1))
    for alias in aliases.values():
        yield from _pairs_of(alias)


def _pairs_of(person: Person) -> Iterator[Pair]:
    convention = "french" if person.language == "fr" or person.country in FRENCH else "english"
    for latin, arabic in part_pairs(person.latin, person.arabic):
        if is_standard(arabic):
            yield Pair(latin, arabic, person.count, "romanizer", person.country, convention)


def _with_romanizer(
    written: list[Pair], folder: Path, excluded: Excluded, left_out: Callable[[str], bool]
) -> list[Pair]:
    """Pairs whose Arabic is written in full, followed by the romanizer's, whose spelling they restore."""
    written = [pair for pair in written if _is_allowed(pair, excluded)]
    folded = [pair for pair in _merged(_romanizer(folder, left_out)) if _is_allowed(pair, excluded)]
    restorer = Restorer(pair.arabic for pair in written)
    restore = cache(restorer.restore)
    pairs = [pair._replace(arabic=restore(pair.latin, pair.arabic)) for pair in written]
    pairs += [
        pair._replace(arabic=restore(pair.latin, pair.arabic, True, True))
        for pair in folded
        if pair.country not in PERSIAN_AND_URDU
    ]
    # Urdu writes Kumar as كمار. Where Arabic has a spelling of its own, only words that Arabic uses are kept.
    arabic = Restorer(pair.arabic for pair in pairs)
    spelled = {pair.latin for pair in pairs}
    pairs += [
        pair._replace(arabic=arabic.restore(pair.latin, with_arabic_words(pair.arabic), folded=True))
        for pair in folded
        if pair.country in PERSIAN_AND_URDU and (pair.latin not in spelled or arabic.knows(pair.arabic))
    ]
    return _merged(pairs)


def _is_allowed(pair: Pair, excluded: Excluded) -> bool:
    return is_latin(pair.latin) and not excluded.has_latin(pair.latin) and not excluded.has_arabic(pair.arabic)


def _merged(pairs: Iterable[Pair]) -> list[Pair]:
    counts: Counter[Pair] = Counter()
    for pair in pairs:
        counts[pair._replace(count=0)] += pair.count
    return [pair._replace(count=count) for pair, count in counts.items()]
