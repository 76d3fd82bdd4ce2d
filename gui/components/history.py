"""The history of a part, a row or a question, as a table."""

from collections.abc import Sequence

from naqhara.engine.formats.rows import Status
from naqhara.engine.project.history import Event
from naqhara.engine.project.types import How
from naqhara.gui.components.bearer_labels import language_name
from naqhara.gui.components.state_labels import StateLabels
from naqhara.gui.widgets import Resize, TableModel, TableView, local_time, table_view


class HistoryModel(TableModel):
    """Who decided what and when, the latest first."""

    def __init__(self) -> None:
        super().__init__([])
        self.headers = [self.tr("When"), self.tr("Who"), self.tr("What"), self.tr("Spelling or note")]
        self._labels = StateLabels()

    def view(self) -> TableView:
        empty = self.tr("Nothing has been decided here yet.")
        return table_view(self, self.tr("History"), empty, resize=Resize.ResizeToContents)

    def show_events(self, events: Sequence[Event]) -> None:
        if (lines := [self._line(event) for event in reversed(events)]) != self.rows:
            self.set_rows(lines)

    def _line(self, event: Event) -> list[str]:
        what = self._labels.actions.get(event.action, event.action)
        if event.action == "decide":
            by_how = {How.CONFIRMED: Status.CONFIRMED, How.BULK: Status.BULK, How.VOTED: Status.SILVER}
            what = self._labels.statuses[by_how[event.how]] if event.how in by_how else self._labels.actions["gold"]
        said = " · ".join(
            filter(None, [*event.spellings, event.note, " ".join(event.countries), language_name(event.language)])
        )
        return [local_time(event.time), event.reviewer, what, said]
