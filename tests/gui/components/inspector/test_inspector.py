import csv
from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer

from naqhara.engine.candidates import Source
from naqhara.engine.proposals.causes import accounts
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.proposals.request import Ask
from naqhara.gui.components.inspector.charts import ChartKind
from naqhara.gui.components.inspector.colour_scale import shade
from naqhara.gui.components.inspector.panel import Inspector


@pytest.fixture(scope="module")
def proposer():
    return Proposer(device="cpu")


@pytest.fixture
def inspect(qtbot, proposer):
    def show(name="khalid", spelling="خالد", source=Source.ATTESTED, country=""):
        inspector = Inspector()
        inspector.resize(420, 640)
        inspector.show()
        inspector.show_account(*accounts(proposer, [Ask(name, country)], [spelling]), source)
        qtbot.waitExposed(inspector)
        return inspector

    return show


def placed_cells(inspector, kind):
    return [placed for placed in inspector.figure_view.figure.placed_cells if placed.cell.kind is kind]


def luminance(colour):
    linear = [((part + 0.055) / 1.055) ** 2.4 if part > 0.04045 else part / 12.92 for part in colour.getRgbF()[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("dark", [False, True])
def test_the_scale_steps_evenly_in_lightness_and_its_text_is_legible(dark):
    shades = [shade(step / 10, dark) for step in range(11)]
    steps = [luminance(b.fill) ** (1 / 3) - luminance(a.fill) ** (1 / 3) for a, b in pairwise(shades)]
    assert steps == pytest.approx([steps[0]] * 10, rel=0.1)
    for fill, ink in shades:
        darker, lighter = sorted((luminance(fill), luminance(ink)))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5


def test_it_leads_with_the_cause_and_says_what_was_heard(inspect):
    inspector = inspect()
    assert inspector.cause.text().startswith("Read as Arabic")
    assert inspector.heard.text().startswith("Heard as \u2066/x")


def test_sounds_have_their_ipa_and_arabic_and_arpabet_is_one_step_away(inspect):
    inspector = inspect()
    strongest = inspector.figure_view.charts[0].columns[0][1]
    assert (strongest.text, strongest.written, inspector.layers.isVisible()) == ("x", "خ", False)
    inspector.details.click()
    assert (inspector.figure_view.charts[0].columns[0][1].text, inspector.layers.isVisible()) == ("KH", True)


def test_the_memory_shows_the_reading_of_the_spelling_and_the_unaided_one(inspect):
    inspector = inspect("cora", "جورا", None, "GB")
    assert inspector.cause.text().startswith("Read as English: c is /k/. In this spelling it is /dʒ/")
    assert inspector.figure_view.charts[0].columns[0][1] in inspector.figure_view.ringed
    assert inspector.figure_view.charts[0].columns[0][1].sound == "JH"
    inspector.unaided.click()
    assert inspector.figure_view.charts[0].columns[0][1].sound == "K"


def test_the_arabic_axis_runs_right_to_left_in_joined_forms(inspect):
    axis = [p for p in placed_cells(inspect(), ChartKind.ALIGNMENT) if p.cell.value is None and p.cell.step is not None]
    assert [placed.cell.text for placed in sorted(axis, key=lambda placed: -placed.area.x())] == list("ﺧﺎﻟﺪ")


def test_hovering_describes_a_sound_and_links_its_letter_to_the_arabic(inspect, qtbot):
    inspector = inspect()
    (placed,) = [p for p in placed_cells(inspector, ChartKind.MEMORY) if (p.cell.letter, p.cell.sound) == (3, "L")]
    qtbot.mouseMove(inspector.figure_view, placed.area.center().toPoint())
    qtbot.waitUntil(lambda: "/l/ (L)" in inspector.readout.text())
    assert {cell.step for cell in inspector.linked(placed.cell)} == {None, 2}


def test_a_correction_is_marked_where_it_leaves_the_model(inspect):
    inspector = inspect("martin", "ماظتن", None)
    assert (ChartKind.DOUBT, "ظ") in [(cell.kind, cell.text) for cell in inspector.figure_view.ringed]


def test_a_long_name_fits_and_every_letter_is_reached_by_keys(inspect, qtbot):
    inspector = inspect("venkatanarasimharajuvarip", "فينكاتاناراسيمهاراجوفاريب")
    assert (
        max(placed.area.right() for placed in inspector.figure_view.figure.placed_cells)
        <= inspector.figure_view.width()
    )
    inspector.activateWindow()
    inspector.setFocus()
    qtbot.waitUntil(inspector.figure_view.hasFocus)
    reached = set()
    for key in [*[Qt.Key.Key_Right] * 24, *[Qt.Key.Key_Down] * 4, *[Qt.Key.Key_Left] * 24] * 2:
        qtbot.keyClick(inspector.figure_view, key)
        reached.add(inspector.figure_view.current.cell.letter)
    assert reached >= set(range(1, 25))


def test_the_heatmaps_are_saved_in_three_formats(inspect, tmp_path, shown_messages):
    inspector = inspect()
    for suffix in ("png", "svg", "csv", "doc"):
        inspector.save_as(tmp_path / f"khalid.{suffix}")
    assert shown_messages() == ["Heatmaps are saved as .png, .svg or .csv."]
    assert QImage(str(tmp_path / "khalid.png")).width() > 1000
    assert QSvgRenderer(str(tmp_path / "khalid.svg")).isValid()
    rows = csv.DictReader((tmp_path / "khalid.csv").read_text(encoding="utf-8-sig").splitlines())
    saved = {row["against"]: float(row["value"]) for row in rows if (row["layer"], row["position"]) == ("1", "1")}
    assert saved == pytest.approx(inspector.explanation.memory[0][0], abs=1e-4)
