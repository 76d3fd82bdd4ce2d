"""Rewritten copies of a pair, which teach a network to obey house styles and pins."""

import random
from collections.abc import Iterator, Sequence
from functools import cache

from naqhara.engine.lab.recipes.training_pairs import TrainingPair
from naqhara.engine.languages.origin import Languages
from naqhara.engine.model.examples import Example
from naqhara.engine.model.queries import tags_for
from naqhara.engine.model.sounds import SILENCE, sounds_of, spellings
from naqhara.engine.model.training.supervision import Runs, is_vowel, labelled, letter_runs
from naqhara.engine.text.style import Style

_DEFAULT = Style()
_OTHER_STYLES = [Style(g, extended) for g in ("غ", "ج", "ج", "ڨ", "گ") for extended in (False, False, True)]
_EXTENDED = {"P": "پ", "V": "ڤ", "CH": "چ"}
_AMBIGUOUS = {"j": 24, "x": 24, "c": 12, "g": 10, "h": 2, "s": 6, "t": 6}
"""How much likelier than other letters these are to be pinned. The rare ones need more."""
_HAMZA = ("أ", "إ", "آ")
# A hard g written ج keeps this share under the default style, so that ج stays among the later candidates.
_KEPT_JIM = 0.45


def variations(pair: TrainingPair, said: Sequence[str], chance: random.Random, steerable: bool) -> Iterator[Example]:
    """The pair in the default style. If `steerable`, also by chance in another, and with a letter pinned otherwise.

    `said` is each letter's sound in the pair's language, if that is known.
    """
    runs = letter_runs(pair.latin, pair.arabic, said)
    if runs is None:
        return
    styled = _styled(pair, said, runs, _DEFAULT)
    if styled == runs:
        yield _example(pair, said, runs, _DEFAULT, 1)
    else:
        yield _example(pair, said, runs, _DEFAULT, _KEPT_JIM)
        yield _example(pair, said, styled, _DEFAULT, 1 - _KEPT_JIM)
    if not steerable:
        return
    style = chance.choice(_OTHER_STYLES)
    restyled = _styled(pair, said, runs, style)
    if chance.random() < (0.25 if "g" in pair.latin or restyled != styled else 0.025):
        yield _example(pair, said, restyled, style, 0.5)
    if chance.random() < 0.0035 * sum(_AMBIGUOUS.get(letter, 2) for letter in pair.latin):
        runs, style = (styled, _DEFAULT) if chance.random() < 0.8 else (restyled, style)
        yield from _repinned(pair, said, runs, style, chance)


def _example(pair: TrainingPair, said: Sequence[str], runs: Runs, style: Style, share: float) -> Example:
    tags = _tags(style, pair.country, pair.languages, pair.personal)
    return labelled(Example(pair.latin, "".join(runs), pair.weight * share, tags), said, runs)


@cache
def _tags(style: Style, country: str, languages: Languages, personal: bool) -> tuple[str, ...]:
    tags = (tag for tag in tags_for(style, country, languages) if not tag.startswith("convention:"))
    return (*tags, *["impersonal"] * (not personal))


def _written(sound: str, style: Style) -> str:
    letters = {"G": style.hard_g} | (_EXTENDED if style.extended_letters else {})
    return "".join(letters.get(symbol) or spellings(symbol)[0] for symbol in sound.split())


def _styled(pair: TrainingPair, said: Sequence[str], runs: Runs, style: Style) -> Runs:
    """The runs as a house would write them. An Arab name has its own spelling in every house."""
    if pair.native:
        return runs
    latin, styled = pair.latin, list(runs)
    for index, (letter, run) in enumerate(zip(latin, runs, strict=True)):
        if letter == "g" and (run == "غ" or (run == "ج" and _is_hard(latin, said, index))):
            styled[index] = style.hard_g
        elif (letter, run) in (("p", "ب"), ("v", "ف"), ("w", "ف")):
            styled[index] = _written("P" if letter == "p" else "V", style)
        elif run == "تش":
            styled[index] = _written("CH", style)
        elif style.extended_letters and index and (runs[index - 1], run) == ("ت", "ش") and letter in "csš":
            styled[index - 1 : index + 1] = "", _written("CH", style)
    return tuple(styled)


def _is_hard(latin: str, said: Sequence[str], index: int) -> bool:
    if said:
        return said[index] in ("G", SILENCE)
    return latin[index:].lstrip("g")[:1] not in set("eiyéèěíj")


def _repinned(
    pair: TrainingPair, said: Sequence[str], runs: Runs, style: Style, chance: random.Random
) -> Iterator[Example]:
    weights = [_AMBIGUOUS.get(letter, 1) for letter in pair.latin]
    (index,) = chance.choices(range(len(runs)), weights)
    letter = pair.latin[index]
    options = sounds_of(letter)
    (sound,) = chance.choices(options, [(rank + 2) ** -0.5 for rank in range(len(options))])
    run = _written(sound, style)
    if index == 0 and is_vowel(letter):
        run = next((form for form in spellings(sound, True) if form.startswith(_HAMZA)), run)
    changed = (*runs[:index], run, *runs[index + 1 :])
    if " " not in runs[index] and "".join(changed).strip() == "".join(changed) != "":
        example = _example(pair, said, changed, style, 1)
        pinnable = (*example.pinnable[:index], (sound,), *example.pinnable[index + 1 :])
        yield example._replace(pinnable=pinnable, pinned=index)
