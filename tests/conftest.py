import os
from itertools import product
from types import SimpleNamespace

import pytest
from hypothesis import settings

from naqhara.engine.candidates import Candidate
from naqhara.engine.cli.main import main
from naqhara.engine.proposals.proposer import Ask, Proposer

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# Off the screen, Qt knows none of Windows' fonts unless it is told where they are.
if "WINDIR" in os.environ:
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + "/Fonts")
# bfloat16 can swap close candidates, and only some processors use it.
os.environ.setdefault("NAQHARA_PRECISION", "fp32")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture
def cli(capsys):
    """Run `naqhara-cli` in this process; the result has `code`, `out` and `err`."""

    def run(*arguments):
        capsys.readouterr()
        code = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(code=code, out=out, err=err)

    return run


@pytest.fixture
def habit_project(tmp_path, cli):
    """A project of made-up names, of which 60 are confirmed with ظ for every z."""
    syllables = {"ba": "با", "do": "دو", "ki": "كي", "lo": "لو", "mi": "مي", "ra": "را", "tu": "تو", "ni": "ني"}
    names = [(f"{a}zo{b}", f"{syllables[a]}ظو{syllables[b]}") for a, b in product(syllables, repeat=2)]
    rows = [f"{name},{spelling if row < 60 else ''}\n" for row, (name, spelling) in enumerate(names)]
    (tmp_path / "habit.csv").write_text("Name,Arabic\n" + "".join(rows), encoding="utf-8")
    path = tmp_path / "habit.naqhara"
    assert cli("import", path, tmp_path / "habit.csv", "--gold-column", "Arabic", "--reviewer", "Tester").code == 0
    return path


SOUNDS = dict(zip("abcdefghijklmnopqrstuvwxyz", "ابكديفغهيجكلمنوبقرستوفوكيز", strict=True))
SAID = {
    "jorge": {"": "خورخي", "PT": "جورجي", "BR": "جورجي", "french": "جورج"},
    "michael": {"": "مايكل", "DE": "ميشائيل"},
    "الشرقاوي": {"": "El Sharkawy", "MA": "Cherkaoui"},
    **{key: {"": text} for key, text in {"mohammed": "محمد", "zhang": "تشانغ", "qiang": "تشانغ"}.items()},
}


@pytest.fixture
def fake_model(monkeypatch):
    """Spell letter by letter, but for a few parts whose spelling goes by the nationality or the language.

    Gives the table of those, which a test may change to play a later model.
    """
    said = {key: dict(spellings) for key, spellings in SAID.items()}

    def parts(self, asks, top=5, progress=None):
        found = []
        for ask in (Ask(each) if isinstance(each, str) else each for each in asks):
            known = said.get(ask.key, {})
            first = known.get(ask.country) or known.get("".join(ask.languages[:1])) or known.get("")
            sounds = SOUNDS | {"g": self.style.hard_g}
            first = first or "".join(sounds.get(letter, letter) for letter in ask.key.rstrip("."))
            found.append([Candidate(first, 0.9), Candidate(first + first[-1], 0.05)])
        return found

    monkeypatch.setattr(Proposer, "parts", parts)
    return said
