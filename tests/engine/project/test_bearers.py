"""A decision covers the bearers for whom it was made."""

import json

import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.languages import origin
from naqhara.engine.project import conflicts, decisions, gold, history, items, merging, proposal_cache, queue
from naqhara.engine.project.store import settings
from naqhara.engine.project.types import Order, Selection
from naqhara.engine.review import bulk, navigation, regrouping
from naqhara.engine.review.candidates import candidates_for
from naqhara.engine.teams import sharing
from naqhara.engine.teams.agreement import agreement

HEADER = "ID,Name,Nationality\n"
PEOPLE = f"""{HEADER}1,Jorge Garcia,ES
2,Jorge Lopez,MX
3,Jorge Silva,PT
4,Michael Brown,GB
5,Michael Braun,DE
6,Mohammed Saleh,EG
7,Mohammed Nasser,SD
8,Mohammed Saleh,JO
"""


@pytest.fixture
def project(opened, fake_model):
    project = opened("people")
    project.add(PEOPLE, "people.csv")
    project.propose()
    return project


def accept_all(project, direction=Direction.TO_ARABIC):
    for part in list(items.all_parts(project, direction)):
        decisions.decide(project, part.target, [part.spelling])


def jorges(project):
    return {row.country: (row.parts[0].spelling, row.parts[0].status) for row in project.rows() if "Jorge" in row.name}


@pytest.mark.parametrize("order", Order)
def test_rows_whose_proposals_differ_are_items_side_by_side(project, order):
    listed = [
        (each.text, each.countries) for each in items.parts(project, queue.part_ids(project, Selection(order=order)))
    ]
    at = listed.index(("Jorge", ["ES", "MX"]))
    assert listed[at + 1] == ("Jorge", ["PT"])
    assert [countries for text, countries in listed if text == "Mohammed"] == [["EG", "JO", "SD"]]


def test_accepting_everything_gives_each_row_what_transliterate_gives_it(project, cli):
    project.add(f"{HEADER}1,الشرقاوي,MA\n2,الشرقاوي,EG\n3,الشرقاوي,MA\n", "arabic.csv")
    for list_id, file, direction in ((1, "people.csv", Direction.TO_ARABIC), (2, "arabic.csv", Direction.TO_LATIN)):
        proposal_cache.fill(project, proposal_cache.proposer(project, direction))
        alone = [line.split("\t")[1:] for line in cli("transliterate", project.path.with_name(file)).out.splitlines()]
        assert [[each.text for each in candidates_for(row)] for row in items.all_rows(project, list_id)] == alone
        accept_all(project, direction)
        rows = list(items.all_rows(project, list_id))
        assert [(row.spelling, row.status) for row in rows] == [(each[0], Status.CONFIRMED) for each in alone]
    assert [row.spelling for row in rows] == ["Cherkaoui", "El Sharkawy", "Cherkaoui"]


def test_a_part_without_proposals_is_decided_only_for_those_who_say_it_alike(opened, fake_model):
    project = opened("fresh")
    project.add(PEOPLE)
    project.decide("Jorge", "خورخيه")
    assert jorges(project) == {
        "ES": ("خورخيه", "confirmed"),
        "MX": ("خورخيه", "confirmed"),
        "PT": ("جورجي", "unreviewed"),
    }


@pytest.mark.parametrize(
    ("options", "confirmed"),
    [([], "ES MX"), (["--country", "Portugal"], "PT"), (["--country", "MX"], "MX"), (["--all"], "ES MX PT")],
)
def test_the_command_line_decides_for_the_largest_item_or_for_a_country(opened, fake_model, cli, options, confirmed):
    project = opened("fresh")
    project.add(PEOPLE)
    assert cli("decide", project.path, "Jorge", "يورغي", *options).code == 0
    for country, (spelling, status) in jorges(project).items():
        assert (spelling == "يورغي") == (status is Status.CONFIRMED) == (country in confirmed)
    assert "Its bearers have: ES MX PT" in cli("decide", project.path, "Jorge", "يورغي", "--country", "FR").err
    assert cli("undo", project.path).code == 0
    assert queue.counts(project).decided == 0


def test_no_later_model_changes_what_a_decision_confirms(project, fake_model):
    project.decide("Jorge", "خورخي")
    before = {country: status for country, (_, status) in jorges(project).items()}
    fake_model["jorge"] = {"": "خورخي", "MX": "هورهي"}
    settings.forget_proposals(project, Direction.TO_ARABIC)
    project.propose()
    assert {country: status for country, (_, status) in jorges(project).items()} == before
    assert project.part("Jorge").countries == ["ES", "MX"]


def test_a_later_model_of_origins_leaves_the_same_sheet_confirmed(project, monkeypatch):
    accept_all(project)
    monkeypatch.setattr(origin.OriginModel, "detect", lambda _, bearers: [[("greek",)] * len(b.keys) for b in bearers])
    header, *lines = PEOPLE.splitlines(keepends=True)
    assert project.add(header + "".join(reversed(lines)), "people.csv").replaced
    regrouping.join(project, project.part("Mohammed").id, project.part("Saleh").id)
    history.undo(project)
    assert {row.status for row in project.rows()} == {Status.CONFIRMED}


def test_a_later_list_is_confirmed_for_the_same_bearers_and_only_led_for_their_like(project, cli):
    project.decide("Jorge", "خورخيه")
    project.add(f"{HEADER}11,Jorge Garcia,ES\n12,Jorge Lopez,AR\n13,Jorge Silva,BR\n", "later.csv")
    project.propose()
    assert jorges(project) == {
        "ES": ("خورخيه", "confirmed"),
        "AR": ("خورخيه", "unreviewed"),
        "BR": ("جورجي", "unreviewed"),
    }
    assert project.part("Jorge", "AR").id not in bulk.eligible(project, Direction.TO_ARABIC, 0)
    lines = cli("transliterate", project.path.with_name("later.csv"), "--project", project.path).out.splitlines()
    assert [line.split("\t")[1] for line in lines] == [row.spelling for row in project.rows()]


def test_a_chosen_language_and_the_countries_reach_gold_and_retraining(project, cli, tmp_path):
    project.decide("Jorge", "جورج", language="french", pins=((0, "ZH"),))
    project.decide("Jorge", "جورجي", country="PT")
    chosen, other = gold.training_parts(project, Direction.TO_ARABIC)
    assert chosen.asks == [("jorge", country, ((0, "ZH"),), ("french",)) for country in ("ES", "MX")]
    assert other.ask == project.part("Jorge", "PT").ask
    cli("export", project.path, tmp_path / "gold.jsonl")
    lines = [json.loads(line) for line in (tmp_path / "gold.jsonl").read_text("utf-8").splitlines()]
    assert [(line["spelling"], line["countries"]) for line in lines] == [("جورج", "ES MX"), ("جورجي", "PT")]
    assert lines[0]["language"] == "french"


def test_shares_merging_and_agreement_keep_the_items_apart(project, opened, tmp_path):
    amal, badr = (opened(share.path, "") for share in sharing.split_work(project, ["Huda", "Badr"], tmp_path, 1))
    for share, portuguese in ((amal, "جورجي"), (badr, "جورج")):
        share.decide("Jorge", "خورخي", country="ES")
        share.decide("Jorge", portuguese, country="PT")
    assert merging.merge(project, amal.path, badr.path).conflicts == 1
    assert (agreement(project).parts, agreement(project).pairs[0].exact) == (2, 0.5)
    (conflict,) = conflicts.conflicts(project)
    assert conflict.countries == ("PT",)
    decisions.settle(project, conflict, ["جورجي"])
    assert jorges(project) == {"ES": ("خورخي", "confirmed"), "MX": ("خورخي", "confirmed"), "PT": ("جورجي", "confirmed")}


def test_bulk_acceptance_gives_each_item_its_own_proposal(project):
    bulk.draw(project, Direction.TO_ARABIC, 0.5, 1, seed=0)
    bulk.finish_sample(project, Direction.TO_ARABIC, [])
    bulk.apply(project, Direction.TO_ARABIC)
    assert [spelling for spelling, _ in jorges(project).values()] == ["خورخي", "خورخي", "جورجي"]
    assert queue.counts(project).rows_covered == 8


def test_an_approved_column_teaches_each_nationality_its_own_spelling(opened, fake_model):
    project = opened("approved")
    rows = "1,Samir,EG,سمير\n2,Samir,SY,سامر\n3,Samir,EG,\n4,Samir,IQ,\n"
    project.add(f"ID,Name,Nationality,Arabic\n{rows}", gold="Arabic")
    assert [(row.spelling, row.status) for row in project.rows()[2:]] == [("سمير", "confirmed"), ("", "unreviewed")]


def test_an_item_that_splits_under_the_cursor_is_followed_by_its_others(opened, fake_model):
    project = opened("fresh")
    project.add(PEOPLE)
    position = navigation.select(project, "part", Selection(order=Order.FILE))
    project.propose()
    position = navigation.refresh(project, position)
    seen = []
    for _ in range(3):
        item = position.details.item
        item = item.narrowed(item.bearers[-1:])
        seen.append((item.text, *item.countries))
        decisions.decide(project, item.target, [item.spelling])
        position = navigation.advance(project, position, item)
    assert seen == [("Jorge", "MX"), ("Jorge", "ES"), ("Jorge", "PT")]


def test_the_printed_queue_says_for_whom_each_of_a_parts_items_is(project, cli):
    lines = [line.split("\t") for line in cli("queue", project.path, "--search", "Jorge").out.splitlines()[1:]]
    assert [(line[0], line[4]) for line in lines] == [("Jorge", "for ES MX"), ("Jorge", "for PT")]
    records = map(json.loads, cli("queue", project.path, "--search", "Jorge", "--format", "json").out.splitlines())
    assert [each["countries"] for each in records] == [["ES", "MX"], ["PT"]]
