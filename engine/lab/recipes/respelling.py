"""Arabic names as other populations write them, made from English spellings by `data/languages/respellings.toml`."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from naqhara.engine.lab.recipes.training_pairs import TrainingPair
from naqhara.engine.languages.table import ARABIC
from naqhara.engine.model.training.supervision import is_vowel, letter_runs
from naqhara.engine.resources import data_table


def respelled_names(names: Sequence[TrainingPair], sexes: Mapping[str, str], count: int) -> Iterator[TrainingPair]:
    """About `count` of the Arab `names` for each population, some of them fused with a second word.

    `sexes` has the Arabic of the given names, which alone are borne outside the Arab world and begin compounds.
    """
    chance, given = random.Random(0), [name for name in names if name.arabic in sexes]
    for population in data_table("languages/respellings.toml").values() if given else ():
        endings = list(population.get("endings", {}).items())
        borne = names if population["language"] == ARABIC else given
        for name in chance.choices(borne, [name.weight for name in borne], k=count):
            latin, arabic = _respelled(name.latin, name.arabic, population, chance), name.arabic
            if endings and sexes.get(arabic) == "m" and _takes_an_ending(latin, arabic) and chance.random() < 0.6:
                forms, word = chance.choice(endings)
                latin, arabic = latin + chance.choice(forms.split(",")), f"{arabic} {word}"
            elif chance.random() < 0.5:
                latin = latin.replace(" ", "")
            if latin != name.latin:
                country = chance.choice(population["countries"].split()) * (chance.random() < 0.7)
                yield TrainingPair(latin, arabic, 1, country, (population["language"],), native=True)


def _takes_an_ending(latin: str, arabic: str) -> bool:
    return " " not in latin + arabic and len(arabic) <= 5 and not arabic.startswith("ال") and not is_vowel(latin[-1])


def _respelled(latin: str, arabic: str, population: Mapping[str, Any], chance: random.Random) -> str:
    def applies() -> bool:
        return population.get("always") or chance.random() < 0.5

    written = {letter: text for letter, text in population["letters"].items() if applies()}
    pieces: list[str] = []
    replaced = False
    for letter, run in zip(latin, letter_runs(latin, arabic) or [""] * len(latin), strict=True):
        # The h of a digraph goes with the letter before it.
        if replaced and letter == "h" and not run:
            continue
        text = written.get(run[:1]) if pieces or run[:1] != "ا" else None
        replaced = text is not None and not is_vowel(letter)
        if text and is_vowel(letter) and not is_vowel(text[0]):
            # The vowel letter that carries an ع stays beside it.
            text = letter + text if pieces and not is_vowel(pieces[-1][-1]) else text + letter
        pieces.append(text or letter)
    latin = "".join(pieces)
    for pattern, replacement in population["patterns"]:
        latin = re.sub(pattern, replacement, latin) if applies() else latin
    return latin
