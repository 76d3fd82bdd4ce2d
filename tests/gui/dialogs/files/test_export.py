import csv
import json

import pytest

from naqhara.engine.project import decisions, items
from naqhara.gui.dialogs.files.export import GoldExportDialog, SheetExportDialog
from naqhara.gui.widgets import present


@pytest.fixture
def opened(sample_session, settle):
    def decide(project):
        for name, spelling in {"Fatima": "فاطمة", "Salem": "سالم"}.items():
            decisions.decide(project, items.find_part(project, name).target, [spelling])

    def show(kind):
        sample_session.write(decide)
        dialog = present(kind(sample_session))
        settle()
        return dialog

    return show


@pytest.fixture
def export_to(pick_file, settle, shown_messages, tmp_path):
    def export(dialog, file):
        dialog.export.click()
        pick_file(tmp_path / file)
        settle()
        [message] = shown_messages()
        return message

    return export


def test_the_sheet_comes_back_with_its_unreviewed_rows_marked(opened, export_to, tmp_path):
    dialog = opened(SheetExportDialog)
    figures = "Confirmed rows: 1\nUnreviewed, and marked so: 5"
    assert (dialog.format.currentData(), dialog.summary.text()) == (".csv", figures)
    dialog.proposals.click()
    assert figures in export_to(dialog, "out.csv")
    rows = list(csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert rows[2:4] == [
        ["2", "Mohammed Hamid", "SD", "", "unreviewed", ""],
        ["3", "Fatima Salem", "AE", "فاطمة سالم", "confirmed", "Tester"],
    ]


def test_a_refused_name_leaves_the_dialog_open_for_another(opened, export_to, tmp_path):
    dialog, source = opened(SheetExportDialog), (tmp_path / "few.csv").read_bytes()
    assert "never replaced" in export_to(dialog, "few.csv")
    assert dialog.isVisible()
    assert (tmp_path / "few.csv").read_bytes() == source


@pytest.mark.parametrize(("unit", "names"), [(0, ["Fatima", "Salem", "Fatima Salem"]), (2, ["Fatima Salem"])])
def test_gold_goes_out_by_part_or_by_name(opened, export_to, tmp_path, unit, names):
    dialog = opened(GoldExportDialog)
    assert "Parts confirmed: 2 of" in dialog.summary.text()
    dialog.by.setCurrentIndex(unit)
    assert f"pairs: {len(names)}" in export_to(dialog, "gold.jsonl")
    assert [json.loads(line)["name"] for line in (tmp_path / "gold.jsonl").read_text("utf-8").splitlines()] == names


def test_silver_holds_no_gold_and_can_be_split(opened, export_to, tmp_path):
    dialog = opened(GoldExportDialog)
    dialog.silver.setCurrentIndex(1)
    dialog.split.click()
    assert export_to(dialog, "silver.jsonl").count("pairs: 0") == 3
    assert {path.name for path in tmp_path.glob("silver*")} == {f"silver.{n}.jsonl" for n in ("train", "dev", "test")}
