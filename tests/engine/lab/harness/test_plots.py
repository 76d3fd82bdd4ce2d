from xml.etree import ElementTree

from naqhara.engine.lab.harness.plots import line_plot


def test_a_plot_is_well_formed_and_rises_with_its_data():
    series = {"a < b": [(0, 0.2), (1, 0.9)], "ideal": [(0, 0), (1, 1)]}
    svg = ElementTree.fromstring(line_plot(series, title="R & D", x_label="x", y_label="y", dashed=["ideal"]))
    assert {"R & D", "a < b", "0.6"} <= {text.text for text in svg.iterfind("{*}text")}
    first, second = ({axis: float(dot.get(axis)) for axis in ("cx", "cy")} for dot in svg.iterfind("{*}circle"))
    assert first["cx"] < second["cx"]
    assert first["cy"] > second["cy"]


def test_a_single_point_can_be_plotted():
    assert "<circle" in line_plot({"one": [(3, 3)]}, title="", x_label="", y_label="")
