import pytest

from naqhara.engine.glossary import editing
from naqhara.engine.glossary.entries import Entry
from naqhara.engine.glossary.handle import Glossary
from naqhara.engine.mining.confirming import entries_of

ROWS = [
    ("Mr Graham wrote <b>to</b> Walid in Plovdiv or Ohrid.", "كتب السيد جراهام لوليد في بلوفديف أو أوهريد."),
    ("Mr Graham left.", "غادر السيد غراهام."),
    ("Graham said so to Mrs Haddad.", "قال غراهام ذلك للسيدة حداد."),
]


@pytest.fixture
def mining(new_user, tmp_path, pick_file):
    """A reviewer who has mined a table, with no project open."""
    (tmp_path / "jobs.tsv").write_text("".join(f"{latin}\t{arabic}\n" for latin, arabic in ROWS), encoding="utf-8")
    with Glossary.at(tmp_path / "office.glossary", "Colleague", create=True) as glossary:
        editing.add(glossary, [Entry("Haddad", ("حدّاد",), source="staff")])
    new_user.session.settings.glossary = str(tmp_path / "office.glossary")
    new_user.menu("Mine past translations…")
    dialog = new_user.dialog
    dialog.open_one.click()
    pick_file(tmp_path / "jobs.tsv")
    new_user.settle()
    new_user.activate(dialog)
    return new_user


def saved(user):
    with Glossary.at(user.session.settings.own_glossary) as glossary:
        found = entries_of(glossary, ["Graham", "Walid", "Haddad"])
    return {name: sorted(entry.spellings for entry in entries) for name, entries in found.items()}


def rows(dialog):
    model = dialog.pairs
    return [tuple(model.index(row, column).data() for column in (0, 1, 2)) for row in range(model.rowCount())]


def test_pairs_are_listed_with_their_sentences_and_nothing_is_saved_unasked(mining):
    dialog = mining.dialog
    assert rows(dialog) == [
        ("Graham", "غراهام", "2"),
        ("Graham", "جراهام", "1"),
        ("Haddad", "حداد", "1"),
        ("Walid", "وليد", "1"),
    ]
    mining.press("Down")
    assert "wrote <b>to</b> Walid" in dialog.sentences.toPlainText()
    assert [mark.cursor.selectedText() for mark in dialog.sentences.extraSelections()] == ["Graham", "جراهام"]
    assert "غراهام (2)" in dialog.warning.text()
    dialog.shown.setCurrentText("Spelled in several ways")
    assert [row[0] for row in rows(dialog)] == ["Graham", "Graham"]
    dialog.shown.setCurrentText("Differing from the glossary")
    assert [row[0] for row in rows(dialog)] == ["Haddad"]
    assert "keeps both" in dialog.warning.text()
    assert saved(mining) == {"Haddad": [("حدّاد",)]}


def test_confirming_correcting_and_undoing_by_keyboard(mining):
    mining.press("Return")
    assert mining.dialog.pair.name == "Haddad"
    mining.press("Down")
    mining.type("Walid")
    mining.press("Return")
    assert "Arabic letters" in mining.dialog.warning.text()
    mining.press("Up", "Down")
    mining.type("الوليد")
    mining.press("Return")
    assert saved(mining) == {"Graham": [("غراهام",)], "Haddad": [("حدّاد",)], "Walid": [("الوليد",)]}
    mining.press("Ctrl+Z", "Ctrl+Z")
    assert saved(mining) == {"Haddad": [("حدّاد",)]}
    assert mining.dialog.pair.spelling == "غراهام"


def test_a_further_spelling_is_added_without_waiting_for_the_first_to_be_saved(mining):
    mining.press("Shift+Return", "Shift+Return", settle=False)
    mining.settle()
    assert saved(mining)["Graham"] == [("غراهام", "جراهام")]
    assert mining.dialog.pairs.index(1, 4).data() == "In the glossary"


def test_a_confirmation_that_cannot_be_saved_does_not_look_saved(mining, shown_messages):
    dialog = mining.dialog
    mining.session.settings.glossary += ".gone"
    mining.press("Return")
    assert len(shown_messages()) == 1
    assert dialog.pairs.index(0, 4).data() == "Inconsistent"


def test_two_texts_that_do_not_match_are_refused_and_the_pairs_stay(mining, tmp_path, pick_file, shown_messages):
    dialog = mining.dialog
    (tmp_path / "en.txt").write_text("One.\nTwo.\n", encoding="utf-8")
    (tmp_path / "ar.txt").write_text("واحد.\n", encoding="utf-8")
    dialog.open_two.click()
    pick_file(tmp_path / "en.txt")
    pick_file(tmp_path / "ar.txt")
    mining.settle()
    assert "line by line" in shown_messages()[0]
    assert len(rows(dialog)) == 4
