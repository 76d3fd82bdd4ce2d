from naqhara.engine.baselines.lookup import Lookup
from naqhara.gui.review.opinions_panel import OpinionsPanel


def test_second_opinions_are_asked_only_on_show_and_can_be_taken(sample_session, settle, monkeypatch, qtbot):
    asked = []

    def baseline(name, *_, **__):
        asked.append(name)
        return Lookup([("hamid", "حميد", 3), ("hamid", "حامد", 1)])

    monkeypatch.setattr("naqhara.engine.voting.opinions.baseline", baseline)
    panel = OpinionsPanel(sample_session)
    panel.show_part("salem")
    settle()
    assert not asked
    panel.show()
    panel.show_part("hamid")
    settle()
    assert [row[1:] for row in panel.opinions.rows] == [["حميد", "حامد"]] * 4
    with qtbot.waitSignal(panel.chosen) as taken:
        panel.table.activated.emit(panel.opinions.index(0, 2))
    assert taken.args == ["حامد"]
