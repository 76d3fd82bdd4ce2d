"""Fitting the vowelizer's reliability filter, on names that were held out of its models and its rules."""

from collections.abc import Sequence
from pathlib import Path

from naqhara.engine.lab.fitting.vowel_examples import HeldOut, ProperNoun, proper_nouns
from naqhara.engine.model.speller import Speller
from naqhara.engine.vowels.analogy import Analogy
from naqhara.engine.vowels.knowledge import Knowledge, words_in
from naqhara.engine.vowels.marks import classes_of, has_article
from naqhara.engine.vowels.reliability import Filter, features, learn_filter
from naqhara.engine.vowels.vowelizer import Vowelizer


def held_out_vowelizer(folder: Path, network: Path, analogy: Path) -> Vowelizer:
    """A vowelizer that knows no dev or test name, given the files of models that were trained without them."""
    held_out = HeldOut(proper_nouns(folder, "dev", "test"))
    return Vowelizer(
        Speller.from_file(network),
        analogy=Analogy.from_bytes(analogy.read_bytes()),
        knowledge=Knowledge(held_out),
    )


def references(nouns: Sequence[ProperNoun]) -> dict[str, list[ProperNoun]]:
    """The entries of each unvowelized spelling. A few have several readings, and any of them is right."""
    found: dict[str, list[ProperNoun]] = {}
    for noun in nouns:
        found.setdefault(noun.bare, []).append(noun)
    return found


def comparable(vowelized: str) -> str:
    """A word's vowels and shaddas. Sukun is ignored, and so is the shadda after an article, which Camel Morph omits."""
    bare, classes = classes_of(vowelized)
    parts = []
    for word in words_in(bare):
        own, classes = classes[: len(word)], classes[len(word) :]
        parts.append(own[:3].lower() + own[3:] if has_article(word, own) else own)
    return "".join(parts)


def learn_reliability(folder: Path, vowelizer: Vowelizer) -> Filter:
    """The filter, from the last word of each dev name, read with its Latin spelling and without."""
    entries = references(proper_nouns(folder, "dev"))
    asked = [(nouns, latin) for nouns in entries.values() for latin in ("", nouns[0].latin)]
    words = [vowelizer.words(nouns[0].bare, latin)[-1] for nouns, latin in asked]
    found = vowelizer.names([nouns[0].bare for nouns, _ in asked], [latin for _, latin in asked])
    examples, right = [], []
    for (nouns, _), word, readings, result in zip(asked, words, vowelizer.rank(words), found, strict=True):
        if len(readings) > 1 and result.readings:
            examples.append(features(word, readings))
            right.append(comparable(result.readings[0].text) in {comparable(noun.vowelized) for noun in nouns})
    return learn_filter(examples, right)
