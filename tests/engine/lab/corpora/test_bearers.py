import pickle
import shutil

import pytest

from naqhara.engine.lab.corpora.bearers import listed_names, people_by_country
from naqhara.engine.lab.corpora.unseen import derive_unseen
from naqhara.engine.lab.fitting.origins import fit_origins
from naqhara.engine.languages.origin import Bearer, OriginModel


def test_each_set_of_names_by_country_is_read(corpora):
    assert Bearer(["gary", "whitcombe"], "GB") in people_by_country(corpora)
    assert Bearer(["ali", "yıldız"], "TR") in people_by_country(corpora)
    listed = {(*keys, country, sex) for keys, country, sex in listed_names(corpora)}
    assert listed == {("andrea", "IT", "m"), ("andrea", "DE", "f"), ("ivanov", "RU", "")}


def test_a_pickle_that_would_run_something_is_refused(tmp_path):
    (tmp_path / "name2nat").mkdir()
    (tmp_path / "name2nat" / "name2nats.pkl").write_bytes(pickle.dumps({"Ali": print}))
    with pytest.raises(pickle.UnpicklingError, match="not plain data"):
        people_by_country(tmp_path)


def test_the_held_out_names_are_those_with_no_arabic_elsewhere(corpora, tmp_path):
    for source in corpora.iterdir():
        if source.name != "wikidata-2018":
            shutil.copytree(source, tmp_path / source.name)
    (tmp_path / "wikidata-2018").mkdir()
    tested = "schwarz\tشفارتس\t1\nuwe\tأوفه\t3\ncarter\tكارتير\t1\nkarter\tكارتر\t1\n"
    for split, text in ((64, ""), (16, ""), (20, tested)):
        (tmp_path / "wikidata-2018" / f"wd_arabic_{split}").write_text(text, encoding="utf-8")
    assert derive_unseen(tmp_path) == {
        "unseen-latin.tsv": [("schwarz", "شفارتس"), ("karter", "كارتر")],
        "unseen-by-country.tsv": [("schwarz", "شفارتس", "DE")],
        "unseen-arabic.tsv": [("شفارتس", "schwarz")],
    }


def test_origins_are_learned_from_countries_without_the_held_out_names(monkeypatch):
    monkeypatch.setattr("naqhara.engine.lab.fitting.origins.labelled_names", lambda language: [])
    stems = ["bal", "dor", "kim", "lun", "mar", "nor", "pel", "ros"]
    bearers = [Bearer([stem + ending], country) for stem in stems for ending, country in (("ski", "PL"), ("ini", "IT"))]
    secret = [Bearer(["tavini"], "PL")] * 50
    model = OriginModel.from_bytes(fit_origins(bearers * 5 + secret, [], lambda key: key != "tavini").to_bytes())
    found = model.detect([Bearer(["tavski"]), Bearer(["tavini"])])
    assert [languages[0] for (languages,) in found] == ["polish", "italian"]
