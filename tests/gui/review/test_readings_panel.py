import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.layout import Choices
from naqhara.engine.project import items
from naqhara.engine.project.handle import Project
from naqhara.engine.project.importing import import_into
from naqhara.engine.tables.lists import read_list
from naqhara.gui.review.readings_panel import ReadingsPanel


def test_the_panel_offers_scholarly_and_everyday_spellings(tmp_path, open_project, settle, qtbot):
    names = tmp_path / "names.txt"
    names.write_text("خالد\nسليمان\n", encoding="utf-8")
    import_into(tmp_path / "names.naqhara", read_list(names))
    panel = ReadingsPanel(open_project(tmp_path / "names.naqhara"))
    panel.show()
    panel.variants.click()
    panel.show_part("سليمان")
    settle()
    assert panel.view.readings.rows[0][:2] == ("سُلَيْمَان", "\u200fفُعَيْل + ـَان")
    assert {"Suleiman", "Soliman", "Sulaiman"} <= {text for _, text in panel.view.spellings.rows}
    with qtbot.waitSignal(panel.chosen) as taken:
        panel.take.click()
    assert taken.args == ["Sulaymān"]


@pytest.mark.parametrize(("latin", "reading"), [("Omar", "عُمَر"), ("Amr", "عَمْر")])
def test_the_panel_takes_the_vowels_from_the_lists_latin_column(tmp_path, open_project, settle, latin, reading):
    (tmp_path / "both.csv").write_text(f"Arabic name,English name\nخالد عمر,Khalid {latin}\n", encoding="utf-8")
    import_into(tmp_path / "both.naqhara", read_list(tmp_path / "both.csv", Choices(direction=Direction.TO_LATIN)))
    with Project.open(tmp_path / "both.naqhara") as project:
        part = items.find_part(project, "عمر", Direction.TO_LATIN)
    panel = ReadingsPanel(open_project(tmp_path / "both.naqhara"))
    panel.show()
    panel.show_part(part.text, part.id)
    settle()
    assert panel.view.readings.rows[0][0] == reading
