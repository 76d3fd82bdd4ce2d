"""Training examples for the vowel network and the analogy model, and the held-out names that measure them."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from naqhara.engine.lab.corpora.pairs import Pair, name_pairs
from naqhara.engine.lab.corpora.readers import camel_alalc, camel_morph
from naqhara.engine.lab.corpora.unseen import Excluded
from naqhara.engine.text.cleaning import clean, without_marks
from naqhara.engine.text.countries import PERSIAN_AND_URDU
from naqhara.engine.text.keys import loose_key
from naqhara.engine.vowels.analogy import Analogy, Attestation
from naqhara.engine.vowels.buckwalter import from_buckwalter
from naqhara.engine.vowels.constraints import is_sound, possible_classes
from naqhara.engine.vowels.knowledge import SATURATED, Knowledge, words_in
from naqhara.engine.vowels.latin_evidence import UNSURE, hear_everyday, hear_scholarly
from naqhara.engine.vowels.marks import NAME_TAGS, NONE, classes_of, has_article, with_article

Split = Literal["train", "dev", "test"]

_WORD = re.compile("[ء-غف-ي]{2,}")
_LEADING = re.compile("عبد|[أا]بو")
_CATALOGUE_NAMES = ("source:camel-alalc", "name")
_WORLD_NAMES = "source:world-names"
_LISTED = 3.0
_CLITICS = re.compile("^(wa-|fa-)?(bi-|li-|ka-)?(al-|lil-)?")


class VowelExample(NamedTuple):
    """Bare letters, a class for each, how much the example counts, and the tags of its source."""

    bare: str
    classes: str
    weight: float
    tags: tuple[str, ...]


class ProperNoun(NamedTuple):
    """One of Camel Morph's entries."""

    bare: str
    vowelized: str
    latin: str
    arabic_origin: bool
    person: bool


def proper_nouns(folder: Path, *splits: Split) -> list[ProperNoun]:
    """Camel Morph's entries in these splits. A tenth of the unvowelized spellings are dev, and a fifth are test."""
    nouns = []
    for row in camel_morph(folder):
        vowelized = from_buckwalter(row["LEMMA"].replace("{", "A"))
        bare, latin = without_marks(vowelized), re.split(r";|_\(", row["GLOSS"])[0].replace("_", " ")
        share = zlib.crc32(loose_key(bare).encode()) % 10
        if ("dev" if share == 0 else "test" if share < 3 else "train") in splits:
            nouns.append(ProperNoun(bare, vowelized, latin, row["ROOT"] != "NTWS", "rat:r" in row["FEAT"]))
    return nouns


class HeldOut:
    """The dev and test names, however their hamza and last letter are spelled, with or without the article.

    Other sources write عبدالحليم as two words, so حليم is held out with it.
    """

    def __init__(self, nouns: Iterable[ProperNoun]) -> None:
        self._keys = {loose_key(bare) for noun in nouns for bare in (noun.bare, stem_of(noun)[0])}

    def __contains__(self, bare: object) -> bool:
        key = loose_key(str(bare))
        return key in self._keys or key.removeprefix("ال") in self._keys


def vowel_examples(folder: Path, excluded: Excluded, hold_out: bool) -> list[VowelExample]:
    """Everything that the network learns from. With `hold_out`, no source gives it a dev or test name."""
    held_out = HeldOut(proper_nouns(folder, "dev", "test") if hold_out else [])
    nouns = [noun for noun in proper_nouns(folder, "train", "dev", "test") if noun.bare not in held_out]
    pairs = [pair for pair in name_pairs(folder, excluded) if not pair.corpus.startswith("camel")]
    weights: dict[tuple[str, str, tuple[str, ...]], float] = {}
    for bare, classes, weight, tags in (*_from_nouns(nouns), *_from_catalogue(folder), *_from_pairs(pairs)):
        if _is_sound(bare, classes) and bare not in held_out and not excluded.has_arabic(bare):
            weights[bare, classes, tags] = max(weight, weights.get((bare, classes, tags), 0))
    return [VowelExample(bare, classes, weight, tags) for (bare, classes, tags), weight in weights.items()]


def attestations(folder: Path, excluded: Excluded, hold_out: bool) -> list[Attestation]:
    """The same examples for the analogy model. Outside Camel Morph, the source stands for the origin."""
    nouns = proper_nouns(folder, "train") if hold_out else proper_nouns(folder, "train", "dev", "test")
    arabic = {loose_key(stem_of(noun)[0]).removeprefix("ال") for noun in nouns if noun.arabic_origin}
    return [
        Attestation(bare, classes, weight, tags, loose_key(bare).removeprefix("ال") in arabic)
        if tags == NAME_TAGS
        else Attestation(bare, classes, weight, tags, _WORLD_NAMES not in tags)
        for bare, classes, weight, tags in vowel_examples(folder, excluded, hold_out)
    ]


def listed_examples(held_out: Container[str] = ()) -> list[Attestation]:
    """The table of common names. One is taken to be of Arabic origin if it has a pattern."""
    knowledge, examples = Knowledge(held_out), []
    for bare in knowledge.listed.rows:
        readings = knowledge.listed.readings(bare)
        patterns = {classes[:-1] for classes, (pattern, _) in knowledge.readings(bare).items() if pattern != SATURATED}
        for rank, (classes, _) in enumerate(readings):
            weight, arabic = _LISTED * (1 if len(readings) == 1 else 0.35 if rank else 0.65), classes[:-1] in patterns
            examples.append(Attestation(bare, classes, weight, NAME_TAGS, arabic))
            if bare[0] not in "اآ":
                examples.append(Attestation(*with_article(bare, classes), weight / 6, NAME_TAGS, arabic))
    return examples


def learn_analogy(folder: Path, excluded: Excluded, hold_out: bool) -> Analogy:
    """The analogy model, which also learns from the table of common names where Camel Morph has no entry."""
    examples = attestations(folder, excluded, hold_out)
    own = {example.bare for example in examples if example.tags == NAME_TAGS}
    listed = listed_examples(HeldOut(proper_nouns(folder, "dev", "test") if hold_out else []))
    return Analogy.learn([*examples, *(each for each in listed if each.bare not in own)], curated(examples))


def curated(examples: Sequence[Attestation]) -> list[Attestation]:
    """Camel Morph's words, with the catalogue's readings of them, so that a name with two readings stays in doubt."""
    own = [example for example in examples if example.tags == NAME_TAGS]
    by_word = {example.bare: example for example in own}
    # ALA-LC does not show a final shadda.
    return own + [
        known._replace(classes=classes[:-1] + known.classes[-1], weight=weight)
        for bare, classes, weight, tags, _ in examples
        if tags == _CATALOGUE_NAMES and (known := by_word.get(bare))
    ]


def vowel_dev(folder: Path) -> list[VowelExample]:
    """The dev names, by which a network that holds them out is selected."""
    stems = map(stem_of, proper_nouns(folder, "dev"))
    return [VowelExample(bare, classes, 1.0, NAME_TAGS) for bare, classes in stems if _is_sound(bare, classes)]


def _is_sound(bare: str, classes: str) -> bool:
    return is_sound(bare, classes, possible_classes(bare))


def stem_of(noun: ProperNoun) -> tuple[str, str]:
    """The word of a noun that the network must read: the rules know عبد, أبو, الدين and the article."""
    bare, classes = classes_of(noun.vowelized)
    first, *others = words_in(bare)
    if not others:
        return bare, classes
    if not _LEADING.fullmatch(first) or others[0] == "الله":
        return first, classes[: len(first) - 1] + (NONE.upper() if classes[len(first) - 1].isupper() else NONE)
    start = len(first) + 2 * has_article(others[0], NONE)
    return bare[start:], classes[start].lower() + classes[start + 1 :]


def _from_nouns(nouns: Iterable[ProperNoun]) -> Iterator[VowelExample]:
    """Each noun, and with less weight the other ways in which lists write it."""
    nouns = list(nouns)
    known = {noun.bare for noun in nouns}
    for noun in nouns:
        bare, classes = stem_of(noun)
        yield VowelExample(bare, classes, 6.0 if noun.arabic_origin else 4.5, NAME_TAGS)
        if noun.arabic_origin and not has_article(bare, classes):
            yield VowelExample(*with_article(bare, classes), 1.0, NAME_TAGS)
        for pattern, letter in (("^[أإ]", "ا"), ("ة$", "ه"), ("ي$", "ى"), ("ى$", "ي")):
            if (respelled := re.sub(pattern, letter, bare)) not in known and respelled != bare:
                yield VowelExample(respelled, classes, 1.0 if noun.arabic_origin else 0.3, NAME_TAGS)


def _from_catalogue(folder: Path) -> Iterator[VowelExample]:
    """The catalogue's words without their clitics, each reading weighted by its share of the word's uses."""
    counts: dict[tuple[str, bool], Counter[str]] = defaultdict(Counter)
    for arabic, romanized, count in camel_alalc(folder):
        word, (conjunction, preposition, article, latin) = without_marks(clean(arabic)), _CLITICS.split(romanized)[1:]
        bare = word[bool(conjunction) + bool(preposition) + 2 * bool(article) :]
        if _WORD.fullmatch(bare) and (classes := hear_scholarly(bare, latin)):
            capital = latin != latin.lower()
            counts[bare, capital][classes] += count
            if article and capital:
                counts["ال" + bare, capital][with_article(bare, classes)[1]] += count
    for (bare, capital), readings in counts.items():
        tags = _CATALOGUE_NAMES if capital else _CATALOGUE_NAMES[:1]
        worth = (1.0 if capital else 0.4) * (0.4 if bare.startswith("ال") else 1) * min(readings.total(), 16) ** 0.25
        for classes, count in readings.items():
            if (share := count / readings.total()) >= 0.1:
                yield VowelExample(bare, classes, worth * share, tags)


def _from_pairs(pairs: Iterable[Pair]) -> Iterator[VowelExample]:
    """One reading for each word, on which its Latin spellings vote letter by letter.

    Doubled Latin letters mean shadda in the corpus of Arab names. In the others they are mostly European spelling.
    """
    votes: dict[tuple[str, bool], Counter[str]] = defaultdict(Counter)
    for pair in pairs:
        article = re.match("(?:[ae]l|[ae](?:[dnrstz]h?))[ -]", pair.latin) if pair.arabic.startswith("ال") else None
        bare, latin = (pair.arabic[2:], pair.latin[article.end() :]) if article else (pair.arabic, pair.latin)
        arab = pair.corpus == "romanizer" and pair.country not in PERSIAN_AND_URDU
        if (
            _WORD.fullmatch(bare)
            and not bare.startswith(("ال", "عبدال") if arab else "عبدال")
            and (heard := hear_everyday(bare, latin))
        ):
            votes[bare, arab][heard if arab else heard.lower()] += pair.count
    for (bare, arab), heard_counts in votes.items():
        classes = "".join(_vote(heard_counts, index, possible) for index, possible in enumerate(possible_classes(bare)))
        worth = (0.6 if arab else 0.35) * min(heard_counts.total(), 16) ** 0.25
        yield VowelExample(bare, classes, worth, ("source:arab-names" if arab else _WORLD_NAMES, "name"))


def _vote(heard: Counter[str], index: int, possible: str) -> str:
    tally: dict[str, float] = dict.fromkeys(possible.lower(), 0.0)
    doubled = 0
    for classes, count in heard.items():
        vowel = classes[index].lower()
        doubled += count * classes[index].isupper()
        for meant, share in ({"i": 0.55, "a": 0.45} if vowel == UNSURE else {vowel: 1.0}).items():
            if meant in tally:
                tally[meant] += count * share
    vowel = max(tally, key=tally.__getitem__)
    return vowel.upper() if doubled > heard.total() / 2 and vowel.upper() in possible else vowel
