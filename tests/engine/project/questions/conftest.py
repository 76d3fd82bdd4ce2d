import csv

import pytest

from naqhara.engine.project import decisions, queue
from naqhara.engine.project.types import Selection


class Review:
    """One kind of question of a project, asked by name."""

    def __init__(self, project, kind, export):
        self.project, self.kind, self._export = project, kind, export

    def queue(self, **selection):
        return queue.read(self.project, self.kind, queue.ids_of(self.project, self.kind, Selection(**selection)))

    def question(self, name, country=None):
        return next(each for each in self.queue() if each.name == name and country in (None, *each.countries))

    def answer(self, name, answer, country=None):
        decisions.decide(self.project, self.question(name, country).target, [answer])

    def sheet(self, **options):
        target = self.project.path.with_suffix(".csv").with_stem("returned")
        self._export(self.project, target, overwrite=True, **options)
        with target.open(encoding="utf-8-sig", newline="") as file:
            return {row["ID"]: row for row in csv.DictReader(file)}


@pytest.fixture
def review_of():
    return Review
