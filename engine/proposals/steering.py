"""The reading that leads to a spelling: the letters whose sounds must be pinned for the network to write it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from naqhara.engine.model.examples import Example
from naqhara.engine.model.queries import Explanation, Pins, Query
from naqhara.engine.model.sounds import spellings
from naqhara.engine.model.training.supervision import labelled_towards, letter_runs
from naqhara.engine.text.scripts import Script, script_of

if TYPE_CHECKING:
    from naqhara.engine.model.speller import Speller


def explained(
    speller: "Speller", queries: Sequence[Query], spelled: Sequence[str], exact_vowels: Sequence[bool]
) -> list[Explanation]:
    """Each spelling run through the network, and again with pins wherever what it heard cannot be written so.

    With `exact_vowels` a vowel's length counts, as it does in an Arabic name: Hassan as حسان has a long one.
    """
    unaided = speller.explain_all(queries, spelled)
    pins = [_needed(*each) for each in zip(unaided, (query.pins for query in queries), exact_vowels, strict=True)]
    rows = [row for row, needed in enumerate(pins) if needed]
    again = [queries[row]._replace(pins=queries[row].pins + pins[row]) for row in rows]
    found = list(unaided)
    for row, steered in zip(rows, speller.explain_all(again, [spelled[row] for row in rows]), strict=True):
        first = unaided[row]
        found[row] = replace(first, memory=steered.memory, alignment=steered.alignment, unaided=first.memory)
    return found


def _needed(explanation: Explanation, own: Pins, exact_vowels: bool) -> Pins:
    """The likeliest fitting sound of each letter whose strongest does not fit. The reviewer's `own` pins stay."""
    if not explanation.memory:
        return ()
    weights, heard = explanation.memory[-1], explanation.heard
    fitting = (
        [sound for sound in sounds if sound in row]
        for sounds, row in zip(_fitting(explanation, exact_vowels), weights, strict=False)
    )
    return tuple(
        (at, max(sounds, key=weights[at].__getitem__))
        for at, sounds in enumerate(fitting)
        if sounds and heard[at] not in sounds and at not in dict(own)
    )


def _fitting(explanation: Explanation, exact_vowels: bool) -> Iterator[Sequence[str]]:
    """For each letter, the sounds that can be written as its share of the spelling."""
    text = "".join(explanation.letters)
    if script_of(text) is Script.ARABIC:
        yield from labelled_towards(Example(text, explanation.spelling), arabic=False).heard
        return
    runs = letter_runs(text, explanation.spelling, tuple(explanation.heard)) or ()
    for run, heard, weights in zip(runs, explanation.heard, explanation.memory[-1], strict=False):
        strict, loose = ([s for s in weights if run.strip() in spellings(s, only)] for only in (True, False))
        yield [heard] if heard in loose and not (exact_vowels and run in ("ا", "و", "ي")) else strict or loose
