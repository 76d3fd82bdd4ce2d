from itertools import product

import pytest

from naqhara.engine.lab.harness import phonetisaurus

PAIRS = {"mohammed": "محمد", "khalid": "خالد", "salem": "سالم", "fatima": "فاطمة"}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(phonetisaurus, "is_installed", lambda: False)
    return tmp_path


def test_the_bare_command_prints_what_it_can_and_names_what_is_missing(cli, folder):
    result = cli("benchmark")
    assert "| together |" in result.out
    assert (result.code, result.err.count("\n")) == (1, 1)
    assert "--bench" in result.err
    assert "corpus get" in result.err


def test_accuracy_is_measured_on_the_folder_that_is_given(cli, folder):
    lines = [f"{latin}\t{arabic}\n" for latin, arabic in (PAIRS | {"salem": "يوسف"}).items()]
    (folder / "unseen-latin.tsv").write_text("".join(lines), encoding="utf-8")
    result = cli("benchmark", "--bench", folder, "--only", "unseen")
    assert "| Naqhara, as shipped | 0.750 | 0.750 | 0.750 | 0.750 |" in result.out
    assert "not installed" in result.err


@pytest.mark.skipif(not phonetisaurus.is_installed(), reason="needs the peers extra")
def test_phonetisaurus_is_a_system_that_trains_once(tmp_path):
    syllables = {"ba": "با", "ma": "ما", "li": "لي", "nu": "نو", "ru": "رو", "si": "سي"}
    pairs = [("".join(word), "".join(map(syllables.get, word))) for word in product(syllables, repeat=4)][::5]
    phonetisaurus.Phonetisaurus(tmp_path / "model.fst", lambda: pairs)
    again = phonetisaurus.Phonetisaurus(tmp_path / "model.fst", lambda: pytest.fail("trained again"))
    words, spellings = zip(*pairs[:9], strict=True)
    assert tuple(found[0].text for found in again.spell(words)) == spellings
