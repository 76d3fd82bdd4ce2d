import pytest

from naqhara.engine.glossary import editing
from naqhara.engine.glossary.entries import Entry
from naqhara.engine.glossary.handle import Glossary
from naqhara.engine.mining.confirming import confirm, entries_of


@pytest.fixture
def glossary(tmp_path):
    with Glossary.at(tmp_path / "office.glossary", "Tester", create=True) as opened:
        yield opened


def test_a_file_changes_and_takes_back_its_own_entry(glossary):
    confirm(glossary, "a.tmx", "AL-MANSOORI", ["المنصورى"])
    (entry,) = confirm(glossary, "a.tmx", "Al Mansoori", ["المنصوري"])
    assert (entry.spellings, entry.source, entry.reviewer, entry.disputed) == (("المنصوري",), "a.tmx", "Tester", False)
    assert confirm(glossary, "a.tmx", "Al Mansoori", []) == []
    assert entries_of(glossary, ["Al Mansoori"]) == {}


def test_another_sources_entry_is_disputed_and_never_overwritten(glossary):
    editing.add(glossary, [Entry("Graham", ("غراهام",), source="staff")])
    found = confirm(glossary, "a.tmx", "Graham", ["جراهام"])
    assert {(entry.spellings, entry.disputed) for entry in found} == {(("غراهام",), True), (("جراهام",), True)}
    assert [(entry.spellings, entry.disputed) for entry in confirm(glossary, "a.tmx", "Graham", [])] == [
        (("غراهام",), False)
    ]
