from PySide6.QtGui import QGuiApplication

from naqhara.engine.candidates import Source
from naqhara.gui.dialogs.lookup import LookupDialog
from naqhara.gui.settings import Settings


def look_up(user, text):
    user.press("Ctrl+K")
    dialog = next(each for each in user.window.findChildren(LookupDialog) if each.isVisible())
    user.activate(dialog)
    ask(user, dialog, text)
    return dialog


def ask(user, dialog, text):
    dialog.name.selectAll()
    user.type(text)
    user.until(lambda: dialog.answered and dialog.candidates.seen and dialog.inspector.explanation)
    user.settle()


def texts(dialog):
    return [each.text for each in dialog.candidates.candidates]


def test_either_script_is_answered_and_copied_and_nothing_is_stored(new_user):
    dialog = look_up(new_user, "Mohammed Salem")
    assert (texts(dialog)[0], dialog.inspector.explanation.spelling) == ("محمد سالم", "سالم")
    new_user.press("2")
    assert (QGuiApplication.clipboard().text(), dialog.name.text()) == (texts(dialog)[1], "Mohammed Salem")
    ask(new_user, dialog, "يوسف")
    new_user.press("Return")
    assert QGuiApplication.clipboard().text() == texts(dialog)[0]
    assert texts(dialog)[0].isascii()
    assert not Settings().home.exists()
    assert set(Settings().store.allKeys()) == {"learns", "projects_folder", "reviewer"}


def test_the_glossary_leads_for_its_country_and_shows_its_note(new_user, cli, tmp_path):
    cli("glossary", "set", tmp_path / "o.glossary", "Jorge", "خورخه", "--country", "ES", "--note", "by the circular")
    Settings().glossary = str(tmp_path / "o.glossary")
    dialog = look_up(new_user, "Jorge")
    places = []
    for country in ("ES", "BR"):
        dialog.country.setCurrentIndex(dialog.country.findData(country))
        ask(new_user, dialog, "Jorge")
        places.append([each.source for each in dialog.candidates.candidates].index(Source.GLOSSARY))
    assert places == [0, 1]
    assert [row[1:5] for row in dialog.entries.rows] == [("Jorge", "خورخه", "Spain", "by the circular")]


def test_the_key_works_over_a_modal_dialog_and_an_earlier_answer_is_never_copied(user):
    user.press("Ctrl+P")
    user.activate(user.dialog)
    dialog = look_up(user, "Gary")
    QGuiApplication.clipboard().setText("before")
    user.type("son", settle=False)
    user.press("Return", settle=False)
    assert (QGuiApplication.clipboard().text(), dialog.name.text()) == ("before", "Garyson")
