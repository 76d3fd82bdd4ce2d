"""The one rule for "confirmed": the queue, the sheet and gold give one answer, and a person stands behind it."""

import csv
from collections import defaultdict
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import decisions, gold, history, items, lists, merging, queue, source_names
from naqhara.engine.project.store import settings as project_settings
from naqhara.engine.project.types import How, Selection
from naqhara.engine.review import navigation
from naqhara.engine.tables.exporting import export_sheet
from naqhara.engine.text.parts import split_name

pytestmark = pytest.mark.usefixtures("fake_model")


def accept_all(project):
    project.propose()
    decisions.decide_items(project, [(part, [part.spelling]) for part in items.all_parts(project)])


def sheet(project):
    export_sheet(project, target := project.path.with_suffix(".out.csv"))
    return list(csv.DictReader(target.read_text("utf-8-sig").splitlines()))


def confirmed(project):
    """The confirmed rows of the latest list, once the queue, the sheet and gold are seen to agree on them."""
    rows = [row for row in project.rows() if row.status is Status.CONFIRMED]
    selection = Selection(statuses=frozenset({Status.CONFIRMED}), list_id=lists.latest(project).id)
    assert queue.row_ids(project, selection) == [row.id for row in rows]
    assert [line["ID"] for line in sheet(project) if line["Review status"] == "confirmed"] == [r.identity for r in rows]
    assert {pair.spellings[0] for pair in gold.gold_names(project)} == {row.spelling for row in rows}
    return [row.identity for row in rows]


@pytest.mark.parametrize(
    "name",
    [
        "Samuel Mba", "Rafiqul Islam, Md.", "Amadou Tidiane, Ba", "Krishnan Nair, M.S.", "Ahmed & Sara Ali",
        "Sita H/O Ram", "John Smith 3rd", "MS DHONI", "Omar Khan / عمر خان", "NULL", "None", "Christopher Null",
        "Ali, Omar", "Omar Ali, PhD", "Omar Ali (visitor)", "Omar FNU",
    ],
)  # fmt: skip
def test_a_name_that_lost_gained_or_reordered_a_word_is_confirmed_only_as_a_row(opened, name):
    project = opened("odd")
    project.add(f'ID,Name\n1,Huda Nasser\n2,"{name}"\n3,Omar Saleh\n')
    accept_all(project)
    split = split_name(name)
    if [part.text.rstrip(".") for part in split.parts] == name.split() and not split.needs_a_look:
        assert confirmed(project) == ["1", "2", "3"]
        return
    assert confirmed(project) == ["1", "3"]
    assert project.row("2").status is (Status.ASSEMBLED if split.parts else Status.NO_NAME)
    if split.parts and name.isascii():
        project.decide("2", "علي عمر")
        assert confirmed(project) == ["1", "2", "3"]


@pytest.mark.parametrize("own", [False, True])
@pytest.mark.parametrize("flagged", ["row", "part"])
def test_a_flag_disputes_a_spelling_until_it_is_lifted_and_its_note_is_in_the_sheet(opened, flagged, own):
    project = opened("flags")
    project.add("ID,Name\n1,Huda Nasser\n2,Omar Saleh\n")
    accept_all(project)
    if own:
        project.decide("2", "عمر صالح", note="for the lead alone")
    target = (project.row("2") if flagged == "row" else project.part("Saleh")).target
    decisions.flag(project, target, "passport differs")
    assert confirmed(project) == ["1"]
    note = "passport differs" if flagged == "row" else "Saleh: passport differs"
    assert [(line["Review status"], line["Review note"]) for line in sheet(project)] == [
        ("confirmed", ""),
        ("needs a look", note),
    ]
    assert ("saleh" in {pair.key for pair in gold.gold_parts(project)}) == (flagged == "row")
    decisions.unflag(project, target)
    assert confirmed(project) == ["1", "2"]
    assert "Review note" not in sheet(project)[0]


def test_a_pass_through_the_queue_ends_though_a_flag_keeps_a_part_open(opened):
    project = opened("flags")
    project.add("ID,Name\n1,Huda Nasser\n2,Omar Saleh\n")
    project.propose()
    decisions.flag(project, project.part("Huda").target)
    position = navigation.select(project, "part", Selection())
    for _ in range(4):
        decisions.decide(project, (item := position.details.item).target, [item.spelling])
        position = navigation.advance(project, position, item)
    assert position.details is None


def test_an_approved_cell_with_a_slash_gives_two_variants(opened):
    project = opened("approved")
    project.add("ID,Name,Arabic\n1,Daniel,دانييل / دانيال\n2,Huda,هدى\n", gold="Arabic")
    assert next(gold.gold_parts(project)).spellings == project.row("1").own == ("دانييل", "دانيال")


GIVEN, FAMILY, COUNTRIES = ["Jorge", "Michael", "Mohammed"], ["Silva", "Braun"], ["ES", "PT", "DE"]
VERBS = [
    *["decide"] * 5, "narrow", "all", "row", "bulk", "clear", "flag", "unflag", "undo", "redo", "merge", "model",
    "list", "return", "row", "correct", "correct",
]  # fmt: skip
STEPS = st.tuples(st.integers(0, 1), st.sampled_from(VERBS), st.integers(0, 17), st.integers(0, 1))


class Witness:
    """Works on a project as reviewers would, and writes down for whom each spelling of theirs was on show.

    Every spelling is new, so one that turns up anywhere else has strayed.
    """

    def __init__(self, model):
        self.for_parts, self.for_rows, self._model, self._count, self._sheets = defaultdict(set), set(), model, 0, {}

    def fresh(self):
        self._count += 1
        return "س" + "".join("بتثجحخدذرز"[int(digit)] for digit in str(self._count))

    def act(self, project, other, verb, number, which):
        project.propose()
        row = (rows := project.rows())[number % len(rows)]
        (part,), spelling = items.parts(project, [row.parts[which].id]), self.fresh()
        if verb in ("decide", "narrow", "all"):
            shown = part.narrowed([part.own_bearers]) if verb == "narrow" else part
            also = items.parts(project, part.others) if verb == "all" else []
            self.for_parts[spelling] = {
                (each.key, group.country, group.languages[0]) for each in (shown, *also) for group in each.bearers
            }
            decisions.decide(project, shown.target, [spelling], also=[each.target for each in also])
        elif verb == "row":
            self.for_rows.add((row.identity, row.name, spelling))
            decisions.decide(project, row.target, [spelling])
        elif verb == "correct":
            source_names.correct(project, row.target, f"{GIVEN[number % 3]} {FAMILY[which]}")
        elif verb == "bulk":
            decisions.decide_parts(project, {part.id: [spelling]}, How.BULK)
        elif verb in ("clear", "flag", "unflag"):
            getattr(decisions, verb)(project, (part if number % 2 else row).target)
        elif verb in ("undo", "redo"):
            getattr(history, verb)(project)
        elif verb == "merge":
            merging.merge(project, other.path)
        elif verb == "model":
            self._model[part.key] = {"": spelling, COUNTRIES[number % 3]: self.fresh()}
            project_settings.forget_proposals(project, Direction.TO_ARABIC)
        elif verb == "list":
            project.add(people(number, 100 * self._count), f"{self._count}.csv", separate=True)
        else:
            self._return(project, number, spelling)

    def _return(self, project, number, spelling):
        """Export the sheet or, if one is out, bring it back with one spelling and one name changed."""
        if (lines := self._sheets.pop(project.path, None)) is None:
            self._sheets[project.path] = sheet(project)
            return
        lines[number % len(lines)]["Arabic"] = spelling
        lines[(number + 1) % len(lines)]["Name"] = "Laura Jones"
        changed = lines[number % len(lines)]
        corrected = changed.get("Review note", "").partition("name corrected to ")[2]
        self.for_rows.add((changed["ID"], corrected or changed["Name"], spelling))
        text = "\n".join(",".join(f'"{cell}"' for cell in cells) for cells in (lines[0], *map(dict.values, lines)))
        project.add(text, "returned.csv", gold="Arabic")

    def check(self, project):
        for row in (row for info in lists.all_lists(project) for row in items.all_rows(project, info.id)):
            if row.status is Status.CONFIRMED:
                assert not any(each.flagged for each in (row, *row.parts))
                assert (
                    (row.identity, row.name, row.spelling) in self.for_rows
                    if row.own
                    else all(
                        (part.key, row.country, part.languages[0]) in self.for_parts[part.spelling]
                        for part in row.parts
                    )
                )


def people(turn, first):
    rows = (
        f"{first + at},{GIVEN[at % 2 * (1 + turn % 2)]} {FAMILY[at // 3]},{COUNTRIES[(at + turn) % 3]}\n"
        for at in range(6)
    )
    return "ID,Name,Nationality\n" + "".join(rows)


@pytest.fixture
def run_history(desk, tmp_path_factory, fake_model):
    def run(steps):
        folder, witness, at_first = tmp_path_factory.mktemp("history"), Witness(fake_model), dict(fake_model)
        with ExitStack() as stack:
            copies = [stack.enter_context(desk.open(folder / f"{name}.naqhara", name, create=True)) for name in "AB"]
            for copy in copies:
                copy.add(people(0, 1))
            for who, *step in steps:
                witness.act(copies[who], copies[1 - who], *step)
                witness.check(copies[who])
            for copy in copies:
                copy.verify()
                in_queue = queue.row_ids(copy, Selection(statuses=frozenset({Status.CONFIRMED})))
                everyone = items.rows(copy, queue.row_ids(copy, Selection()))
                assert in_queue == [row.id for row in everyone if row.status is Status.CONFIRMED]
        fake_model.clear()
        fake_model.update(at_first)

    return run


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(STEPS, min_size=20, max_size=40))
def test_a_confirmed_rows_spelling_was_approved_by_a_person_for_that_reading(run_history, steps):
    run_history(steps)
