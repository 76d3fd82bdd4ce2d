import json

import pytest

from naqhara.engine.project import decisions, items
from naqhara.engine.project.handle import Project
from naqhara.engine.project.importing import import_into
from naqhara.engine.project.store import settings
from naqhara.engine.review.audit import apply_fix, audit_project, keep
from naqhara.engine.tables.lists import paste_list
from naqhara.engine.text.style import Style

NAMES = "Ahmed Al Mansoori\nSamir Almansoori\nSamir Al Mansoori\nHamid Ahmed\nHamid Samir"


@pytest.fixture
def project(tmp_path):
    import_into(tmp_path / "p.naqhara", paste_list(NAMES))
    with Project.open(tmp_path / "p.naqhara") as opened:
        yield opened


@pytest.fixture
def audited(project):
    def audit(spellings):
        for name, spelling in spellings.items():
            item = items.find_part(project, name) or items.find_rows(project, name)[0]
            decisions.decide(project, item.target, spelling.split("|"))
        return [(query.name, query.finding.kind, query.finding.fix) for query in audit_project(project)]

    return audit


@pytest.mark.parametrize(
    ("spellings", "queries"),
    [
        ({"Ahmed": "أحمد", "Ahmed Al Mansoori": "أحمد المنصوري"}, []),
        (
            {"Samir": "سمير", "Samir Almansoori": "سامر المنصوري"},
            [("Samir Almansoori", "inconsistent", "سمير المنصوري")],
        ),
        ({"Samir": "سمير|سامر", "Samir Almansoori": "سامر المنصوري"}, []),
        ({"Al Mansoori": "المنصوري", "Almansoori": "المنصور"}, [("Almansoori", "inconsistent", "المنصوري")]),
        ({"Ahmed": "احمد", "Ahmed Al Mansoori": "أحمد المنصوري"}, [("Ahmed", "initial_hamza", "أحمد")]),
        ({"Hamid": "حامد", "Hamid Ahmed": "حميد أحمد"}, [("Hamid", "ambiguous", None)]),
        ({"Hamid": "حامد", "Hamid Ahmed": "حميد أحمد", "Hamid Samir": "حامد سمير"}, []),
        ({"Hamid Samir": "سمير"}, [("Hamid Samir", "missing_part", None)]),
    ],
)
def test_the_queries_about_a_project(audited, spellings, queries):
    assert audited(spellings) == queries


def test_a_fix_replaces_only_the_queried_variant(project, audited):
    audited({"Al Mansoori": "المنصور|المنصورى"})
    [query] = audit_project(project)
    assert apply_fix(project, query) == []
    assert items.find_part(project, "Al Mansoori").spellings == ("المنصور", "المنصوري")


def test_a_kept_spelling_is_not_queried_again(project, audited):
    audited({"Ahmed": "احمد"})
    keep(project, *audit_project(project))
    assert audited({}) == []
    assert audited({"Ahmed": "احمـدى"})


def test_the_command_checks_a_project_or_a_list_and_changes_neither(cli, project, audited, tmp_path):
    audited({"Ahmed": "احمد"})
    assert cli("check", project.path).out.split("\t")[:5] == ["0", "Ahmed", "احمد", "أحمد", "initial_hamza"]
    rows = ["Name,Arabic", "Fatima,فاطمه", "Fatima,فاطمه", "Fatima,فاطمة", "Omar,", "12345,"]
    (tmp_path / "list.csv").write_text("\n".join(rows), encoding="utf-8")
    lines = map(json.loads, cli("check", tmp_path / "list.csv", "--format", "jsonl").out.splitlines())
    assert [(line["row"], line["fix"]) for line in lines] == [(2, "فاطمة"), (3, "فاطمة"), (5, None)]


def test_a_list_without_arabic_cannot_be_checked(cli, tmp_path):
    (tmp_path / "list.txt").write_text(NAMES)
    assert "no Arabic names" in cli("check", tmp_path / "list.txt").err


@pytest.mark.parametrize(("before", "after"), [("ج", "غ"), ("غ", "ج"), ("غ", "گ")])
def test_every_spelling_in_a_former_style_is_queried_with_a_fix(opened, fake_model, before, after):
    project = opened("styled")
    fake_model["gamal"] = {"": "جمال"}
    project.add("ID,Name,Nationality\n1,Gurung,NP\n2,Gamal,EG\n3,Raj Gupta,IN\n4,Ghanem,EG\n5,Gilbert,GB\n")
    settings.set_style(project, Style(hard_g=before))
    for name, spelling in {"Gurung": "xورونx", "Gamal": "جمال", "3": "راج xوبتا", "Gilbert": "xيلبرت"}.items():
        project.decide(name, spelling.replace("x", before))
    fake_model["ghanem"] = {"": "غانم"}
    project.decide("Ghanem", "غانم")
    assert audit_project(project) == []
    settings.set_style(project, Style(hard_g=after))
    fixes = {query.name: query.finding.fix.replace(after, "x") for query in audit_project(project)}
    assert fixes == {"Gurung": "xورونx", "Raj Gupta": "راج xوبتا".replace(after, "x"), "Gilbert": "xيلبرت"}
