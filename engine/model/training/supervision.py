"""Labels for the memory: each letter's sound, read off a pair's other side and its pronunciation. Needs no torch."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

from naqhara.engine.alignment import align
from naqhara.engine.model.examples import Example
from naqhara.engine.model.pronunciations import Pronunciations
from naqhara.engine.model.sounds import LETTERS, SILENCE, consonants, plain, sounds_of, spellings
from naqhara.engine.text.scripts import Script, script_of

Runs = tuple[str, ...]
"""The Arabic that each Latin letter produced."""

_VOWELS = "aeiouyıøæœə"
_UNWRITTEN = {"a": ("AH",), "e": ("EH", "AH", SILENCE), "i": ("IH",), "o": ("UH",), "u": ("UH",), "y": ("IH",)}
"""What a vowel letter is, where Arabic writes nothing for it and its language has no rules."""
_SEPARATORS = " -'"
_LEADS = ("ال", "إ")
_UNLISTED = 7.0


@cache
def _costs(letter: str, expected: str = "") -> dict[str, float]:
    costs = {run: math.log(place + 1) / 2 for place, run in enumerate(spellings(expected))} if expected else {}
    for rank, sound in enumerate(sounds_of(letter, anywhere=False), bool(expected)):
        for place, run in enumerate(spellings(sound)):
            cost = math.log(rank + 1) / 2 + math.log(place + 1) / 2 + (sound == SILENCE and not is_vowel(letter))
            costs[run] = min(cost, costs.get(run, cost))
    if letter in _SEPARATORS:
        return costs | {"": 0.0, " ": 0.0}
    # Arabic may break a word that Latin letters fuse (Abubakr), or start it with what they leave out (Trabelsi, Driss).
    broken = {run + " ": cost + 2 for run, cost in costs.items() if run}
    led = {lead + run: cost + 4 for run, cost in costs.items() if run for lead in _LEADS}
    return broken | led | costs


@cache
def is_vowel(letter: str) -> bool:
    """Whether a Latin letter is a vowel letter."""
    return plain(letter) in _VOWELS


@lru_cache(maxsize=1 << 12)
def letter_runs(latin: str, arabic: str, said: Sequence[str] = ()) -> Runs | None:
    """Share the Arabic out among the Latin letters by sound; None if it is far too long for them.

    `said` is each letter's sound in the name's language, as a tuple, if that is known.
    """
    costs, marks = {}, []
    for before, letter, sound in zip(" " + latin, latin, said or [""] * len(latin), strict=False):
        doubled = before == letter and not is_vowel(letter)
        marks.append(mark := f"{letter}{sound}{doubled}")
        costs[mark] = _doubled_costs(letter) if doubled else _costs(letter, sound)
    found = align(marks, arabic, costs, longest=3, unlisted=_UNLISTED)
    return found.runs if found else None


@cache
def _doubled_costs(letter: str) -> dict[str, float]:
    """The second of two like consonants is silent at no cost."""
    return {run: cost + 1 for run, cost in _costs(letter).items()} | {"": 0.0}


def odd_consonants(latin: str, arabic: str) -> int:
    """How many consonants are written as none of their letter's three usual sounds."""
    runs = letter_runs(latin, arabic) or ()
    return sum(
        not is_vowel(letter) and not any(run.strip() in spellings(sound) for sound in sounds_of(letter)[:3])
        for letter, run in zip(latin, runs, strict=False)
    )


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
def agreeing(letters: str, run: str, strict: bool = False, anywhere: bool = False) -> tuple[str, ...]:
    """The sounds of a letter, or of a listed digraph, that agree with the Arabic that it produced."""
    options = LETTERS[letters] if len(letters) > 1 else sounds_of(letters, anywhere)
    forms = (run, run.rstrip(" "), *(run.removeprefix(lead) for lead in _LEADS if run != lead))
    found = next(filter(None, (tuple(s for s in options if form in spellings(s, strict)) for form in forms)), ())
    if not found and not anywhere:
        return agreeing(letters, run, strict, anywhere=True)
    # A consonant letter is heard as the likeliest sound that writes its Arabic: the غ of Gary is G, not GH.
    return found[:1] if len(letters) > 1 or (strict and not is_vowel(letters)) else found


def _spelt_with(latin: str, index: int) -> str:
    return digraph if (digraph := latin[index : index + 2]) in LETTERS else latin[index]


@cache
def _heard(letters: str, run: str, expected: str, in_vowel_group: bool) -> tuple[str, ...]:
    options = agreeing(letters, run)
    if expected in options or (expected in sounds_of(letters[0]) and run in spellings(expected)):
        return (expected,)
    if "ع" in run:
        return options
    # Arabic says little about a vowel's quality, so the language's own sound is taken wherever it is known.
    if is_vowel(letters[0]) or (in_vowel_group and run in ("", "و")):
        if expected and not consonants(expected) and (expected != SILENCE or in_vowel_group):
            return (expected,)
        if run or not is_vowel(letters[0]):
            return agreeing(letters, run, strict=True) or options
        return (*_UNWRITTEN.get(plain(letters), options), *[SILENCE] * in_vowel_group)
    if expected or letters not in "rn":
        return agreeing(letters, run, strict=True) or options
    # Nor does it tell R from ER, or N from NG.
    return tuple(sound for sound in options if " " not in sound) or options


@cache
def _pinnable(letters: str, run: str, heard: tuple[str, ...]) -> tuple[str, ...]:
    own = [sound for sound in heard if len(heard) == 1 and run in spellings(sound, True)]
    return tuple(dict.fromkeys([*agreeing(letters, run, True), *own]))


def _in_vowel_group(latin: str, index: int) -> bool:
    letter, before, after = latin[index], latin[index - 1 : index] or " ", latin[index + 1 : index + 2] or " "
    if letter == "w":
        return is_vowel(before)
    return is_vowel(letter) and (is_vowel(before) or is_vowel(after) or after == "r")


def labelled(example: Example, said: Sequence[str] = (), runs: Runs | None = None) -> Example:
    """A Latin to Arabic example with its labels. `said` is as for `letter_runs`."""
    latin = example.source
    runs = runs or letter_runs(latin, example.target, said)
    if runs is None:
        return example
    letters = [_spelt_with(latin, index) for index in range(len(latin))]
    grouped = [_in_vowel_group(latin, index) for index in range(len(latin))]
    heard = tuple(map(_heard, letters, runs, said or [""] * len(latin), grouped))
    return example._replace(
        heard=heard,
        pinnable=tuple(map(_pinnable, letters, runs, heard)),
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
