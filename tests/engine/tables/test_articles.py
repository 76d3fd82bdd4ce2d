"""One list has one form of the Latin article, and may go out in capitals."""

import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.lexicon.articles import has_article, with_article
from naqhara.engine.project import decisions, history, items
from naqhara.engine.project.store import settings
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.review.audit import audit_project
from naqhara.engine.tables.articles import restyle_articles
from naqhara.engine.tables.exporting import export_sheet
from naqhara.engine.text.style import Style


@pytest.mark.parametrize(
    ("arabic", "spellings", "forms"),
    [
        ("الكتبي", ["Al-Ketbi", "Al Ketbi", "Alketbi", "AlKetbi", "al-Ketbi"], ["Al-Ketbi", "Al Ketbi", "Alketbi"]),
        ("أبو الحسن", ["Abu al-Hassan", "Abu Alhassan"], ["Abu Al-Hassan", "Abu Al Hassan", "Abu Alhassan"]),
        ("السيد", ["El Sayed", "Elsayed"], ["El-Sayed", "El Sayed", "Elsayed"]),
        ("الكتبي", ["AL KETBI"], ["AL-KETBI", "AL KETBI", "ALKETBI"]),
        ("الشرقاوي", ["Cherkaoui"], ["Cherkaoui"] * 3),
        ("العلوي", ["Alaoui"], ["Alaoui"] * 3),
    ],
)
def test_an_article_takes_each_form(arabic, spellings, forms):
    for spelling in spellings:
        found = [with_article(spelling, arabic, form) for form in ("hyphen", "space", "joined", "country")]
        assert found == [*forms, spelling]


@pytest.mark.parametrize(
    ("arabic", "latin"),
    [("الياس", "El Yas"), ("الهام", "Elham"), ("آل سعود", "Al Saud"), ("عبد اللطيف", "Abd al-Latif"), ("علي", "Ali")],
)
def test_what_only_looks_like_one_is_left_alone(arabic, latin):
    assert not has_article(arabic, [(latin, 1.0)])


@pytest.mark.parametrize(("form", "sign"), [("hyphen", "-"), ("space", " "), ("joined", "")])
def test_every_countrys_proposals_have_the_styles_article(form, sign):
    proposer = Proposer(Direction.TO_LATIN, Style(article=form, capitals=True))
    found = proposer.names(["المنصوري", "الحربي", "العلي", "الياس"], 3, ["AE", "SA", "SY", "LB"])
    *families, elias = (candidates[0].text for candidates in found)
    assert [text[: 3 + len(sign)] for text in families] == [f"AL{sign}M", f"AL{sign}H", f"AL{sign}A"]
    assert (elias.isalpha(), elias.isupper()) == (True, True)


@pytest.fixture
def project(opened):
    project = opened("people")
    project.add("ID,الاسم\n1,سالم الكتبي\n2,سالم المزروعي\n3,سالم الكتبي\n")
    for name, spelling in {"سالم": "Salem", "الكتبي": "Alketbi", "المزروعي": "Al-Mazrouei"}.items():
        decisions.decide(project, items.find_part(project, name, Direction.TO_LATIN).target, [spelling])
    project.decide("3", "Salem AlKetbi")
    return project


def test_confirmed_parts_are_queried_and_restyled_only_on_request(project, cli):
    cli("style", project.path, "--article", "space")
    restyled = (query.finding.fix for query in audit_project(project) if query.target.kind == "part")
    assert sorted(restyled) == ["Al Ketbi", "Al Mazrouei"]
    assert "Restyled parts: 2" in cli("style", project.path, "--restyle", "--reviewer", "Amal").err
    assert [row.spelling for row in project.rows()] == ["Salem Al Ketbi", "Salem Al Mazrouei", "Salem AlKetbi"]
    history.undo(project)
    assert project.row("2").spelling == "Salem Al-Mazrouei"


@pytest.mark.parametrize("elsewhere", [False, True])
def test_capitals_go_out_and_come_back_as_no_change(project, cli, copy_of, tmp_path, elsewhere):
    settings.set_style(project, Style(capitals=True))
    export_sheet(copy_of(project, "Badr") if elsewhere else project, tmp_path / "out.csv")
    assert "SALEM AL-MAZROUEI,confirmed" in (sheet := (tmp_path / "out.csv").read_text("utf-8-sig"))
    assert "SALEM AL-MAZROUEI" in cli("transliterate", tmp_path / "staff.csv", "--project", project.path).out
    assert project.add(sheet, "back.csv", gold="Latin")[4:] == (0, 0, True, 3, 0, 0, 0, 0, 0)
    assert project.row("2").spelling == "Salem Al-Mazrouei"


def test_a_stem_that_begins_like_the_article_is_not_cut(opened):
    names = {"العلوي": "Alaoui", "العلمي": "Alami", "العلاوي": "Allawi", "العلي": "Alali", "العلياني": "Alalyani"}
    project = opened("family")
    project.add("ID,الاسم\n" + "".join(f"{number},{name}\n" for number, name in enumerate(names)))
    for name, spelling in names.items():
        decisions.decide(project, items.find_part(project, name, Direction.TO_LATIN).target, [spelling])
    settings.set_style(project, Style(article="hyphen"))
    restyle_articles(project)
    assert [row.spelling for row in project.rows()] == ["Alaoui", "Alami", "Allawi", "Al-Ali", "Al-Alyani"]
