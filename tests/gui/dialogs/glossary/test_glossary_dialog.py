import pytest

from naqhara.gui.dialogs.glossary.dialog import GlossaryDialog
from naqhara.gui.dialogs.glossary.entry_form import EntryForm
from naqhara.gui.widgets import present


@pytest.fixture
def dialog(session, settle):
    dialog = present(GlossaryDialog(session))
    settle()
    return dialog


@pytest.fixture
def enter(dialog, settle):
    def fill(button, **texts):
        button.click()
        form = next(each for each in dialog.findChildren(EntryForm) if each.isVisible())
        for field, text in texts.items():
            getattr(form, field).setText(text)
        form.ok.click()
        settle()
        return form

    return fill


def rows(dialog):
    return [row[1:5] for row in dialog.model.rows]


def test_an_entry_is_made_edited_removed_and_brought_back(dialog, enter, settle):
    enter(dialog.new, name="Gary", spelling="غاري", note="<b>visa</b>")
    enter(dialog.edit, variants="جاري | قاري")
    edited = [("Gary", "غاري · جاري · قاري", "anyone", "<b>visa</b>")]
    assert rows(dialog) == edited
    for button, expected in ((dialog.remove, []), (dialog.undo, edited), (dialog.redo, [])):
        button.click()
        settle()
        assert rows(dialog) == expected


def test_a_spelling_in_the_names_own_script_is_refused(dialog, enter):
    form = enter(dialog.new, name="Gary", spelling="Garry")
    assert (form.isVisible(), rows(dialog)) == (True, [])
    assert "in the other" in form.findings.text()


def test_an_export_leaves_out_neither_direction(dialog, enter, settle, pick_file, tmp_path):
    enter(dialog.new, name="Gary", spelling="غاري")
    enter(dialog.new, name="سليمان", spelling="Suleiman")
    dialog.export.click()
    pick_file(tmp_path / "out.tsv")
    settle()
    texts = [(tmp_path / name).read_text(encoding="utf-8") for name in ("out.tsv", "out.to-latin.tsv")]
    assert ["Gary" in texts[0], "Suleiman" in texts[1]] == [True, True]
