"""Phonetisaurus, from the optional `peers` extra, as a `System` and as processes to time."""

import os
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from importlib.util import find_spec
from math import exp
from pathlib import Path
from tempfile import TemporaryDirectory

from naqhara.engine.baselines.transducer import ranked
from naqhara.engine.candidates import Candidate
from naqhara.engine.errors import NaqharaError
from naqhara.engine.files import atomic_write
from naqhara.engine.lab.harness.timing import Timing, time_process

# Its files put spaces between symbols and between columns, so a real space travels as a visible one.
_SPACE = "␣"


def is_installed() -> bool:
    """Whether there is a Phonetisaurus to compare with."""
    return find_spec("phonetisaurus") is not None


class Phonetisaurus:
    """The model in a file, trained with Merhav and Ash's settings if the file is not there yet."""

    def __init__(self, model: Path, pairs: Callable[[], Iterable[tuple[str, str]]]) -> None:
        import phonetisaurus

        self.model = model
        self._env: dict[str, str] = phonetisaurus.guess_environment() | {"PYTHONUTF8": "1"}
        # Its training script starts whichever `python3` comes first.
        self._env["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), self._env["PATH"]])
        if not model.exists():
            self._train(pairs())

    def spell(self, words: Sequence[str], top: int = 5) -> list[list[Candidate]]:
        """Each word's n-best list."""
        found: dict[str, dict[str, float]] = defaultdict(dict)
        with TemporaryDirectory() as folder:
            output = Path(folder, "output.tsv")
            time_process(self._decoder(words, top, Path(folder, "words.txt")), env=self._env, output=output)
            for line in output.read_text(encoding="utf-8").splitlines():
                word, cost, letters = line.split("\t")
                found[word].setdefault(letters.replace(" ", "").replace(_SPACE, " "), exp(-float(cost)))
        return [ranked(found[word.replace(" ", _SPACE)], top) for word in words]

    def time(self, words: Sequence[str], processes: int) -> Timing:
        """Five candidates a word, from its decoder alone, with the words shared out among several processes."""
        with TemporaryDirectory() as folder:
            shares = [
                self._decoder(words[each::processes], 5, Path(folder, f"{each}.txt")) for each in range(processes)
            ]
            return time_process(*shares, env=self._env)

    def _decoder(self, words: Sequence[str], top: int, listing: Path) -> list[str]:
        listing.write_text("".join(word.replace(" ", _SPACE) + "\n" for word in words), encoding="utf-8")
        return ["phonetisaurus-g2pfst", f"--model={self.model}", f"--nbest={top}", f"--wordlist={listing}"]

    def _train(self, pairs: Iterable[tuple[str, str]]) -> None:
        lines = (f"{word.replace(' ', _SPACE)}\t{' '.join(text.replace(' ', _SPACE))}\n" for word, text in pairs)
        with TemporaryDirectory() as folder:
            # It reserves these three characters.
            lexicon = "".join(line for line in lines if not set(line) & set("_|}"))
            Path(folder, "pairs.tsv").write_text(lexicon, encoding="utf-8")
            command = ["phonetisaurus-train", "--lexicon", "pairs.tsv", "--seq2_del"]
            if subprocess.run(command, cwd=folder, env=self._env, capture_output=True).returncode:
                raise NaqharaError("Phonetisaurus failed to train. It needs Linux, and more than a few pairs.")
            self.model.parent.mkdir(parents=True, exist_ok=True)
            with atomic_write(self.model) as draft:
                shutil.copyfile(Path(folder, "train", "model.fst"), draft)
