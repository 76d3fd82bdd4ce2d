import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.glossary import entries
from naqhara.engine.glossary.handle import Glossary


class Shelf(Glossary):
    """A glossary that is asked by name."""

    def all(self, direction=Direction.TO_ARABIC):
        names = [each for each in entries.names(self) if each[1] is direction]
        return [entry for found in entries.entries_of(self, names) for entry in found]

    def of(self, key):
        return entries.look_up(self, Direction.TO_ARABIC, [key]).get(key, [])

    def spellings(self, direction=Direction.TO_ARABIC):
        return sorted((entry.name, *entry.spellings) for entry in self.all(direction))


@pytest.fixture
def shelf(tmp_path):
    """Open a glossary by name. Each must pass the integrity check when the test ends."""
    handles = []

    def open_it(name):
        handles.append(Shelf.at(tmp_path / f"{name}.glossary", "Keeper", create=True))
        return handles[-1]

    yield open_it
    for handle in handles:
        handle.verify()
        handle.close()


@pytest.fixture
def glossary(shelf):
    return shelf("office")
