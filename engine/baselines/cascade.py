"""The phoneme cascade of Knight and Graehl and of Virga and Khudanpur: letters to sounds, then sounds to letters."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Self

import numpy as np

from naqhara.engine.baselines.arrays import Arrays, load_arrays, member, nested
from naqhara.engine.baselines.transducer import Pairs, Transducer, ranked
from naqhara.engine.candidates import Candidate
from naqhara.engine.errors import NaqharaError
from naqhara.engine.model.pronunciations import unstressed
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.resources import DATA
from naqhara.engine.text.scripts import Script, script_of

_READINGS = 4
_PRIVATE_USE = 0xE000


def sound_pairs(dictionary: Mapping[str, list[list[str]]]) -> Pairs:
    """CMUdict's words with their pronunciations, without stress and with one private character for each phoneme."""
    entries = [(word, unstressed(said)) for word in dictionary for said in dictionary[word]]
    phonemes = sorted({phoneme for _, said in entries for phoneme in said})
    characters = {phoneme: chr(_PRIVATE_USE + index) for index, phoneme in enumerate(phonemes)}
    return [(word, "".join(map(characters.__getitem__, said))) for word, said in entries]


def learn_pronouncer(pairs: Pairs, progress: Progress = unwatched) -> Transducer:
    """A letter-to-sound model that is small enough to ship, so that the cascade needs no dictionary."""
    arrays = Transducer.train(pairs, progress, order=4).arrays
    return Transducer({**arrays, **{key: arrays[key].astype(np.float16) for key in ("logp", "backoff")}})


@cache
def shipped_pronouncer() -> Transducer:
    """The model that `naqhara-cli benchmark pronouncer` makes."""
    with (DATA / "pronouncer.npz").open("rb") as file:
        return Transducer(load_arrays(file))


class Cascade:
    """Two transducers that meet in English phonemes."""

    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays
        self._reading, self._writing = (Transducer(member(arrays, name)) for name in ("reading", "writing"))

    @classmethod
    def train(cls, pairs: Pairs, progress: Progress = unwatched) -> Self:
        """Pronounce the side of the pairs that is in Latin letters, and learn the steps that those sounds leave."""
        sides = [[source for source, _ in pairs], [target for _, target in pairs]]
        latin = [sum(script_of(word) is Script.LATIN for word in side) for side in sides]
        if not any(latin):
            raise NaqharaError("The cascade needs pairs with one side in Latin letters.")
        forward = latin[0] >= latin[1]
        readings = shipped_pronouncer().spell(sides[0] if forward else sides[1], top=1)
        said = [(source, best[0].text, target) for (source, target), best in zip(pairs, readings, strict=True) if best]
        reading = shipped_pronouncer() if forward else Transducer.train([step[:2] for step in said], progress)
        writing = Transducer.train([step[1:] for step in said], progress)
        return cls(nested(reading=reading.arrays, writing=writing.arrays))

    def spell(self, words: Sequence[str], top: int = 5) -> list[list[Candidate]]:
        """Each word's spellings, with their probabilities summed over its likeliest pronunciations."""
        readings = self._reading.spell(words, _READINGS)
        sounds = list({reading.text: None for heard in readings for reading in heard})
        written = dict(zip(sounds, self._writing.spell(sounds, 2 * top), strict=True))
        results = []
        for heard in readings:
            chances: dict[str, float] = defaultdict(float)
            for reading in heard:
                for spelling in written[reading.text]:
                    chances[spelling.text] += reading.score * spelling.score
            results.append(ranked(chances, top))
        return results
