import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.lab.harness.staff_sheets import write_staff
from naqhara.engine.project import decisions, items, lists, merging, models, queue
from naqhara.engine.project.history import undo
from naqhara.engine.project.store import settings
from naqhara.engine.project.types import How
from naqhara.engine.teams import sharing
from naqhara.engine.teams.agreement import agreement, cohen_kappa, krippendorff_alpha, style_blind
from naqhara.engine.text.style import Style


def keys(project):
    return {part.key for part in items.all_parts(project)}


def test_shares_cover_the_unreviewed_parts_evenly_with_a_tenth_in_common(opened, tmp_path, fake_model):
    project = opened("big")
    project.add(write_staff(tmp_path / "big.csv", 100).read_text(encoding="utf-8"), "big.csv")
    done = next(items.all_parts(project))
    project.decide(done.key, "س")
    shares = sharing.split_work(project, ["Amal", "Badr", "كريم"], tmp_path)
    hands = [keys(opened(share.path)) for share in shares]
    assert set.union(*hands) == keys(project) - {done.key}
    assert len(set.intersection(*hands)) == len(hands[0] & hands[1]) == round((len(keys(project)) - 1) / 10)
    efforts = [share.keystrokes for share in shares]
    assert max(efforts) - min(efforts) < 0.02 * max(efforts)


def test_a_language_goes_to_those_who_read_it_and_the_rest_evens_out(opened, tmp_path, fake_model, cli):
    project = opened("big")
    project.add(write_staff(tmp_path / "big.csv", 100).read_text(encoding="utf-8"), "big.csv")
    assert "not among the reviewers" in cli("split", project.path, "Amal", "--language", "Huda", "ur").err
    assert (
        cli("split", project.path, "Amal", "Badr", "--language", "Badr", "ur", "--language", "Badr", "Tagalog").code
        == 0
    )
    amal, badr = (sharing.waiting_by_language(opened(f"big-{name}")) for name in ("Amal", "Badr"))
    waiting = sharing.waiting_by_language(project)
    assert (amal["urdu"], badr["urdu"]) == (0, waiting["urdu"]) != (0, 0)
    assert amal["arabic"] > badr["arabic"] > 0


def test_a_share_has_the_style_model_and_examples_and_no_other_column(project, opened, tmp_path):
    settings.set_style(project, Style(hard_g="ج"))
    models.adopt(project, Direction.TO_ARABIC, "ours", b"weights", {})
    (share,) = sharing.split_work(project, ["Badr"], tmp_path)
    assert not [cell for cell in (b"Salary", b"7004", b"Nationality") if cell in share.path.read_bytes()]
    theirs = opened(share.path, "")
    assert (settings.style(theirs).hard_g, models.adopted(theirs, Direction.TO_ARABIC)) == ("ج", b"weights")
    (example,) = items.examples(theirs, theirs.part("Gary"))
    assert (example.name, example.identity, example.country) == ("Gary Michel", "", "")
    assert theirs.part("Gary").countries == ["GB"]
    with pytest.raises(NaqharaError, match="holds no sheet"):
        lists.source(theirs, 1)
    decisions.decide(theirs, example.target, ["جاري ميشال"])
    merging.merge(project, share.path)
    assert (project.row("104").spelling, project.row("104").reviewer) == ("جاري ميشال", "Badr")


def test_splitting_never_replaces_a_file_and_needs_distinct_names(project, tmp_path):
    sharing.split_work(project, ["Badr"], tmp_path)
    files = set(tmp_path.iterdir())
    for reviewers, message in ((["Amal", "Badr"], "exists already"), (["Amal", "amal"], "own"), (["/"], "own")):
        with pytest.raises(NaqharaError, match=message):
            sharing.split_work(project, reviewers, tmp_path)
    assert set(tmp_path.iterdir()) == files


def test_kappa_of_a_worked_example():
    """The fifty grant proposals of Wikipedia's article on Cohen's kappa."""
    assert cohen_kappa([(1, 1)] * 20 + [(1, 0)] * 5 + [(0, 1)] * 10 + [(0, 0)] * 15) == pytest.approx(0.4)
    assert cohen_kappa([(1, 1)] * 5) is None


def test_alpha_of_a_worked_example():
    """Four observers with missing data, from Krippendorff (2011), "Computing Krippendorff's alpha-reliability"."""
    observers = ["123321412...", "1233224125.3", ".3332342251.", "12332441251."]
    units = [[value for value in unit if value != "."] for unit in zip(*observers, strict=True)]
    assert krippendorff_alpha(units) == pytest.approx(0.743, abs=5e-4)


@pytest.mark.parametrize("pair", [("غاري", "جاري"), ("عبد الله", "عبدالله"), ("أحمد", "احمد"), ("ڤيكتور", "فيكتور")])
def test_style_blind_ignores_the_house_style(pair):
    assert style_blind(pair[0]) == style_blind(pair[1]) != style_blind("سمير") != style_blind("سامر")


def test_agreement_counts_each_independently_decided_part_once(project, copy_of):
    project.decide("Youssef", "يوسف")
    other = copy_of(project, "Badr")
    other.decide("Youssef", "يوسف")
    for name, ours, theirs in (("Mohammed", "محمد", "محمد"), ("Gary", "غاري", "جاري"), ("Hamid", "حامد", "حميد")):
        project.decide(name, ours)
        other.decide(name, theirs)
    project.decide("Khalid", "خالد")
    decisions.decide_parts(other, {other.part("Khalid").id: ["خالد"]}, How.BULK)
    project.decide("Fatima", "فاطمة")
    other.decide("Fatima", "فاطمة")
    undo(other)
    merging.merge(project, other.path)
    found = agreement(project)
    assert found.parts == 3
    assert found.pairs[0][2:7] == pytest.approx((3, 1 / 3, 2 / 3, 1 / 4, 4 / 7))
    project.decide("Hamid", "حميد")
    assert (agreement(project), queue.counts(project).conflicts) == (found, 1)
