"""What each letter of a Latin and Arabic pair sounded like, read off the other side and CMUdict. Needs no torch."""

import math
from collections.abc import Sequence
from functools import cache

from naqhara.engine.alignment import align
from naqhara.engine.model.examples import Example
from naqhara.engine.model.pronunciations import Pronunciations
from naqhara.engine.model.sounds import LETTERS, SILENCE, consonants, plain, sounds_of, spellings
from naqhara.engine.text.scripts import Script, script_of

Runs = tuple[str, ...]
"""The Arabic that each Latin letter produced."""

_VOWELS = "aeiouyıøæœə"
_SEPARATORS = " -'"
_LEADS = ("ال", "إ")
_UNLISTED = 7.0
_DOUBLE = "\ue000"


@cache
def _costs(letter: str) -> dict[str, float]:
    costs: dict[str, float] = {}
    for rank, sound in enumerate(sounds_of(letter)):
        for place, run in enumerate(spellings(sound)):
            cost = math.log(rank + 1) / 2 + math.log(place + 1) / 2 + (sound == SILENCE and not is_vowel(letter))
            costs[run] = min(cost, costs.get(run, cost))
    if letter in _SEPARATORS:
        return costs | {"": 0.0, " ": 0.0}
    # Arabic may break a word that Latin letters fuse (Abubakr), or start it with what they leave out (Trabelsi, Driss).
    broken = {run + " ": cost + 2 for run, cost in costs.items() if run}
    led = {lead + run: cost + 4 for run, cost in costs.items() if run for lead in _LEADS}
    return broken | led | costs


def is_vowel(letter: str) -> bool:
    """Whether a Latin letter is a vowel letter."""
    return plain(letter) in _VOWELS


def letter_runs(latin: str, arabic: str) -> Runs | None:
    """Share the Arabic out among the Latin letters by sound; None if it is far too long for them."""
    # The second of two like consonants gets a character of its own, which is silent at no cost.
    marked = "".join(_DOUBLE if a == b and not is_vowel(b) else b for a, b in zip(" " + latin, latin, strict=False))
    costs = {mark: _costs(letter) for mark, letter in zip(marked, latin, strict=True)}
    if _DOUBLE in costs:
        costs[_DOUBLE] = {run: cost + 1 for run, cost in costs[_DOUBLE].items()} | {"": 0.0}
    found = align(marked, arabic, costs, longest=3, unlisted=_UNLISTED)
    return found.runs if found else None


def sounds_alike(latin: str, arabic: str) -> bool:
    """Whether the Arabic spells this name by its sounds, and is no translation, cognate or other name."""
    runs = letter_runs(latin, arabic)
    if runs is None:
        return False
    unexplained = 0.0
    for index, (letter, run) in enumerate(zip(latin, runs, strict=True)):
        if run not in _costs(letter):
            unexplained += 0.5 if run.strip("اوي") in _costs(letter) else max(len(run), 1)
        elif not run and not is_vowel(letter) and letter not in "hw" + _SEPARATORS:
            neighbours = latin[max(index - 1, 0) : index] + latin[index + 1 : index + 2]
            unexplained += 0 if letter in neighbours else 1 if index == 0 and letter in "bflmnrsv" else 0.34
    return unexplained < (0.6 if len(latin) < 5 else 0.9 if len(latin) < 8 else 1.1)


@cache
def agreeing(letters: str, run: str, strict: bool = False) -> tuple[str, ...]:
    """The sounds of a letter, or of a listed digraph, that agree with the Arabic that it produced."""
    options = LETTERS[letters] if len(letters) > 1 else sounds_of(letters)
    forms = (run, run.rstrip(" "), *(run.removeprefix(lead) for lead in _LEADS if run != lead))
    found = next(filter(None, (tuple(s for s in options if form in spellings(s, strict)) for form in forms)), ())
    # A consonant letter is heard as the likeliest sound that writes its Arabic: the غ of Gary is G, not GH.
    return found[:1] if len(letters) > 1 or (strict and not is_vowel(letters)) else found


def _spelt_with(latin: str, index: int) -> str:
    return digraph if (digraph := latin[index : index + 2]) in LETTERS else latin[index]


@cache
def _heard(letters: str, run: str, english: str, in_vowel_group: bool) -> tuple[str, ...]:
    options = agreeing(letters, run)
    if english in options:
        return (english,)
    if "ع" in run:
        return options
    # Arabic says little about a vowel's quality, or about which letter of ou, aw or er carries it.
    if is_vowel(letters[0]) or (in_vowel_group and run in ("", "و")):
        if english and not consonants(english) and (english != SILENCE or in_vowel_group):
            return (english,)
        return (*options, SILENCE) if in_vowel_group and options else options
    if english or letters not in "rn":
        return agreeing(letters, run, strict=True) or options
    # Nor does it tell R from ER, or N from NG.
    return tuple(sound for sound in options if " " not in sound) or options


def _in_vowel_group(latin: str, index: int) -> bool:
    letter, before, after = latin[index], latin[index - 1 : index] or " ", latin[index + 1 : index + 2] or " "
    if letter == "w":
        return is_vowel(before)
    return is_vowel(letter) and (is_vowel(before) or is_vowel(after) or after == "r")


def labelled(example: Example, english: Sequence[str] = (), runs: Runs | None = None) -> Example:
    """A Latin to Arabic example with its labels. `english` is the name's aligned CMUdict entry, if it has one."""
    latin = example.source
    runs = runs or letter_runs(latin, example.target)
    if runs is None:
        return example
    letters = [_spelt_with(latin, index) for index in range(len(latin))]
    grouped = [_in_vowel_group(latin, index) for index in range(len(latin))]
    return example._replace(
        heard=tuple(map(_heard, letters, runs, english or [""] * len(latin), grouped)),
        pinnable=tuple(agreeing(letter, run, True) for letter, run in zip(letters, runs, strict=True)),
        origins=bytes(index for index, run in enumerate(runs) for _ in run),
    )


@cache
def _arabic_heard(letter: str, sounds: tuple[str, ...]) -> tuple[str, ...]:
    symbols = {symbol for sound in sounds for symbol in sound.split()}
    options = sounds_of(letter)
    return tuple(s for s in options if s in symbols) or tuple(options[:1] if len(options) == 2 else ())


def reversed_labelled(forward: Example) -> Example:
    """The Arabic to Latin example that mirrors a labelled one."""
    example = Example(forward.target, forward.source, forward.weight, forward.tags)
    if not forward.origins:
        return example
    sources = list(zip(forward.target, forward.origins, strict=True))
    # A Latin letter that wrote nothing belongs with the Arabic letter before it.
    origins = bytes(max(sum(o <= index for o in forward.origins) - 1, 0) for index in range(len(forward.source)))
    return example._replace(
        heard=tuple(_arabic_heard(letter, forward.heard[origin]) for letter, origin in sources),
        pinnable=tuple(_arabic_heard(letter, forward.pinnable[origin]) for letter, origin in sources),
        origins=origins,
    )


def labelled_towards(example: Example, arabic: bool, pronunciations: Pronunciations | None = None) -> Example:
    """An example in either direction with its labels. `arabic` says that the target is the Arabic side."""
    forward = example if arabic else example._replace(source=example.target, target=example.source)
    forward = labelled(forward, (pronunciations or {}).get(forward.source, ()))
    return forward if arabic else reversed_labelled(forward)


def runs_of(example: Example) -> Runs:
    """What each source letter of a labelled example became; nothing if the two sides could not be aligned."""
    runs = [""] * (len(example.source) if example.origins else 0)
    for letter, origin in zip(example.target, example.origins, strict=False):
        runs[origin] += letter
    return tuple(runs)


def dictionary_examples(pronunciations: Pronunciations, weight: float) -> list[Example]:
    """Examples that teach the memory alone, weighing `weight` in all."""
    share = weight / max(len(pronunciations), 1)
    return [Example(word, "", share, heard=tuple((s,) for s in sounds)) for word, sounds in pronunciations.items()]


def supervise(examples: Sequence[Example], pronunciations: Pronunciations) -> list[Example]:
    """Examples in any scripts, labelled from their Arabic side if they have one, and from the dictionary.

    Where the sources are Latin, the dictionary's own words join them at a quarter of their weight.
    """
    if _mostly(Script.ARABIC, [example.source for example in examples]):
        return [labelled_towards(example, False, pronunciations) for example in examples]
    if not _mostly(Script.LATIN, [example.source for example in examples]):
        return list(examples)
    if _mostly(Script.ARABIC, [example.target for example in examples]):
        pairs = [labelled_towards(example, True, pronunciations) for example in examples]
    else:
        pairs = [e._replace(heard=tuple((sound,) for sound in pronunciations.get(e.source, ()))) for e in examples]
    return pairs + dictionary_examples(pronunciations, sum(example.weight for example in pairs) / 4)


def _mostly(script: Script, texts: Sequence[str]) -> bool:
    return 2 * sum(script_of(text) is script for text in texts) > len(texts)
