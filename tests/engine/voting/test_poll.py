import json

import pytest

from naqhara.engine.baselines.lookup import Lookup
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import decisions, gold, history, items, lists, proposal_cache
from naqhara.engine.project.handle import Project
from naqhara.engine.project.importing import import_into
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.tables.lists import read_list
from naqhara.engine.voting.poll import count, possible_voters, read_poll, record

SHEET = """Name,A,B
Mohammed Salem,محمد سالم,محمد سليم
Gary Michel,جاري ميشال,جاري ميشيل
Samir Khalid,سامر خالد,Samir Khalid
Mohammed Hamid,محمد حامد,محمد حامد
Fatima Hamid,فاطمة حميد,فاطمة حميد
"""
OURS = {"mohammed": "محمد", "salem": "سالم", "gary": "غاري", "michel": "ميشل", "samir": "سمير", "khalid": "خالد"}
TABLE = Lookup((latin, arabic, 1) for latin, arabic in OURS.items())


@pytest.fixture
def project_of(tmp_path):
    def make(sheet):
        (tmp_path / "list.csv").write_text(sheet, encoding="utf-8")
        import_into(tmp_path / "p.naqhara", read_list(tmp_path / "list.csv"))
        return tmp_path / "p.naqhara"

    return make


@pytest.fixture
def project(project_of):
    with Project.open(project_of(SHEET), "Tester") as opened:
        yield opened


def vote(project, *columns, baselines=()):
    return count(read_poll(project, lists.latest(project).id, columns), Proposer(system=TABLE), baselines)


def silver(verdicts):
    return {verdict.part.key: verdict.silver for verdict in verdicts if verdict.silver}


def test_two_votes_make_silver_with_or_against_ours(project):
    assert silver(vote(project, "A", "B")) == {
        "mohammed": "محمد",
        "salem": "سالم",
        "gary": "جاري",
        "khalid": "خالد",
        "fatima": "فاطمة",
    }


def test_a_verdict_says_when_we_were_outvoted(project):
    assert {verdict.part.key for verdict in vote(project, "A", "B") if verdict.outvoted} == {"gary", "fatima"}


def test_a_column_named_twice_has_one_vote(project):
    assert "gary" not in silver(vote(project, "A", "A", "2"))


def test_our_systems_agreeing_among_themselves_is_one_vote(project, monkeypatch):
    monkeypatch.setattr("naqhara.engine.voting.opinions.baseline", lambda *_, **__: TABLE)
    verdicts = vote(project, "A", baselines=["lookup", "joint-ngram", "cascade"])
    assert silver(verdicts) == {"mohammed": "محمد", "salem": "سالم", "khalid": "خالد"}


def test_silver_is_not_gold_and_is_undone_in_one_step(project):
    assert record(project, vote(project, "A", "B")) == 5
    assert not list(gold.gold_parts(project))
    assert len(list(gold.gold_parts(project, status=Status.SILVER))) == 5
    history.undo(project)
    assert not list(gold.gold_parts(project, status=Status.SILVER))


def test_a_vote_never_replaces_a_persons_decision(project):
    verdicts = vote(project, "A", "B")
    decisions.decide(project, items.find_part(project, "gary").target, ["غاري"])
    assert record(project, verdicts) == 4
    assert items.find_part(project, "gary").spellings == ("غاري",)
    assert "gary" not in {verdict.part.key for verdict in vote(project, "A", "B")}


def test_an_answer_in_another_order_votes_for_no_part(project_of):
    with Project.open(project_of("Name,A,B\nGary Khalid,خالد جاري,خالد جاري\n")) as project:
        assert silver(vote(project, "A", "B")) == {}


def test_a_sheet_that_we_returned_gives_us_no_second_vote(project_of, cli, tmp_path):
    path = project_of("Name,Tool\nMohammed Salem,محمد سليم\nSamir Khalid,سامر خالد\n")
    assert cli("export", path, tmp_path / "back.csv", "--what", "sheet").code == 0
    import_into(path, read_list(tmp_path / "back.csv"), separate=True)
    with Project.open(path) as project:
        assert [column.label for column in possible_voters(lists.source(project, lists.latest(project).id))] == ["Tool"]
        with pytest.raises(NaqharaError, match="cannot vote"):
            vote(project, "C")


def test_the_command_shows_then_marks(project_of, cli):
    path = project_of(SHEET)
    arguments = ["vote", path, "--column", "A", "--column", "B", "--format", "json"]
    shown = [json.loads(line) for line in cli(*arguments, "--dry-run").out.splitlines()]
    hamid = next(line for line in shown if line["part"] == "Hamid")
    assert (hamid["columns"]["A"], hamid["silver"]) == (["حامد", "حميد"], "")
    agreed = sum(bool(line["silver"]) for line in shown)
    assert json.loads(cli(*arguments).out) == {"silver": agreed, "to_review": len(shown) - agreed}
    assert json.loads(cli(*arguments).out)["silver"] == 0 < agreed


@pytest.mark.parametrize(
    ("columns", "cause"),
    [([], "Those that can: A, B"), (["--column", "Bing"], "no column"), (["--column", "Grade"], "no Arabic spellings")],
)
def test_the_command_names_the_columns_that_there_are(project_of, cli, columns, cause):
    result = cli("vote", project_of("Name,A,B,Grade\nGary Michel,جاري ميشال,جاري ميشيل,7\n"), *columns)
    assert result.code == 1
    assert cause in result.err


def test_our_vote_is_the_proposal_that_the_reviewer_sees(project):
    proposer = Proposer(system=TABLE)
    proposal_cache.fill(project, proposer)
    silent = Proposer(system=Lookup([]))
    verdicts = count(read_poll(project, lists.latest(project).id, ["A"]), silent)
    assert {verdict.part.key: verdict.ours for verdict in verdicts if verdict.ours} == OURS
