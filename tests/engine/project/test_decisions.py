from concurrent.futures import ThreadPoolExecutor

import pytest

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import decisions, gold, history, queue
from naqhara.engine.project.store import settings
from naqhara.engine.project.types import How


def test_one_decision_covers_every_row_with_the_part(project):
    project.decide("Mohammed", "محمّد")
    assert project.part("Mohammed").rows == 3
    assert [row.identity for row in project.rows() if row.spelling.startswith("محمّد ")] == ["101", "102", "105"]
    assert project.row("101").status is Status.UNREVIEWED
    project.decide("Khalid", "خالد")
    assert (project.row("101").status, project.row("101").reviewer) == (Status.CONFIRMED, "Amal")


def test_nothing_overwrites_a_rows_own_spelling(project):
    project.decide("101", "محمد خليد")
    project.decide("Khalid", "خالد")
    decisions.decide_parts(project, {project.part("Mohammed").id: ["محمود"]}, How.BULK)
    assert (project.row("101").spelling, project.row("101").status) == ("محمد خليد", Status.CONFIRMED)
    decisions.clear(project, project.row("101").target)
    assert (project.row("101").spelling, project.row("101").status) == ("محمود خالد", Status.BULK)


@pytest.mark.parametrize(("typed", "stored"), [("ﺳﺎﻟﻢ", "سالم"), ("منى", "منى"), ("\u200fكـريم ", "كريم")])
def test_a_spelling_is_cleaned_and_never_folded(project, typed, stored):
    project.decide("Gary", typed)
    assert [pair.spellings for pair in gold.gold_parts(project)] == [(stored,)]


def test_an_empty_spelling_is_refused(project):
    with pytest.raises(NaqharaError, match="cannot be empty"):
        project.decide("Gary", " \u200f")
    assert history.pending(project) == (None, None)


def test_a_decision_keeps_what_was_offered_and_pinned(project):
    project.decide("Gary", "جاري", "غاري", pins=((0, "JH"),))
    (pair,) = gold.gold_parts(project)
    assert (pair.rank, pair.offered, pair.pins, pair.spellings) == (2, "غاري", ((0, "JH"),), ("جاري", "غاري"))
    assert pair.model == project.part("Gary").model != ""


def test_a_machine_never_overrules_a_person(project):
    project.decide("Gary", "جاري")
    assert decisions.decide_parts(project, {project.part("Gary").id: ["غاري"]}, How.VOTED) == 0
    assert project.part("Gary").spellings == ("جاري",)


def test_a_flag_outlasts_a_decision_and_a_skip_does_not(project):
    decisions.flag(project, project.part("Gary").target, "ask him")
    decisions.skip(project, project.part("Gary").target)
    assert queue.counts(project)[7:9] == (1, 1)
    project.decide("Gary", "غاري")
    part = project.part("Gary")
    assert (part.skipped, part.flagged, part.note) == (False, True, "ask him")
    decisions.unflag(project, part.target)
    assert (project.part("Gary").flagged, project.part("Gary").spelling) == (False, "غاري")


def test_undo_and_redo_are_unlimited_and_survive_a_restart(project, opened):
    spellings = [f"غار{'ي' * length}" for length in range(1, 30)]
    for spelling in spellings:
        project.decide("Gary", spelling)
    project.close()
    project = opened("staff")
    for spelling in reversed(spellings):
        assert project.part("Gary").spellings == (spelling,)
        assert history.undo(project).name == "Gary"
    assert (history.undo(project), project.part("Gary").status) == (None, Status.UNREVIEWED)
    project.close()
    project = opened("staff")
    for spelling in spellings:
        history.redo(project)
        assert project.part("Gary").spellings == (spelling,)
    assert history.redo(project) is None
    assert settings.position(project) == project.part("Gary").target


def test_a_new_decision_ends_redo(project):
    project.decide("Gary", "غاري")
    history.undo(project)
    project.decide("Michel", "ميشيل")
    assert history.redo(project) is None


def test_history_says_who_did_what(project, opened):
    project.decide("Gary", "غاري")
    other = opened("staff", "Badr")
    other.decide("Gary", "جاري", note="Egyptian client")
    history.undo(other)
    events = history.history(project, project.part("Gary").target)
    assert [(each.reviewer, each.action, each.spellings, each.current) for each in events] == [
        ("Amal", "decide", ("غاري",), True),
        ("Badr", "decide", ("جاري",), False),
        ("Badr", "undo", ("جاري",), False),
    ]
    assert events[1].note == "Egyptian client"


def test_one_file_opened_twice_shows_the_others_changes(project, opened):
    other = opened("staff", "Badr")
    assert queue.counts(project).decided == 0
    assert not project.changed_elsewhere()
    other.decide("Gary", "غاري")
    assert project.changed_elsewhere()
    assert queue.counts(project).decided == 1
    project.decide("Michel", "ميشيل")
    assert history.undo(other).name == "Gary"
    assert other.part("Michel").status is Status.CONFIRMED


def test_a_decision_made_without_seeing_anothers_conflicts_with_it(project, opened):
    on_screen = project.part("Gary")
    opened("staff", "Badr").decide("Gary", "جاري")
    decisions.decide(project, on_screen.target, ["غاري"])
    assert (project.part("Gary").status, set(project.part("Gary").spellings)) == (Status.CONFLICT, {"غاري", "جاري"})


def test_two_handles_that_write_at_once_lose_nothing(project, opened):
    def work(handle, name):
        for length in range(1, 21):
            handle.decide(name, "ب" * length)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(work, [project, opened("staff", "Badr")], ["Gary", "Michel"]))
    assert [len(history.history(project, project.part(name).target)) for name in ("Gary", "Michel")] == [20, 20]
