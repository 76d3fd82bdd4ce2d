"""The window's language. Its own words are in Qt's catalogue; the engine's messages are recognised and reworded."""

import re
import tomllib
from functools import cache
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtWidgets import QApplication

from naqhara.engine.resources import ASSETS
from naqhara.engine.text.scripts import isolated

CATALOGUES = ASSETS / "translations"


def speak(language: str) -> None:
    """Put windows made from now on into English, Arabic, or whichever of them the system uses."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    for translator in application.findChildren(QTranslator):
        application.removeTranslator(translator)
        translator.setParent(None)
    arabic = language == "ar" or (language == "system" and QLocale.system().language() == QLocale.Language.Arabic)
    if arabic:
        qt_own = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)) / "qtbase_ar.qm"
        for catalogue in (qt_own, CATALOGUES / "window_ar.qm"):
            translator = QTranslator(application)
            translator.load(str(catalogue))
            application.installTranslator(translator)
    application.setLayoutDirection(Qt.LayoutDirection.RightToLeft if arabic else Qt.LayoutDirection.LeftToRight)
    # Qt would otherwise write Arabic-Indic digits in its spin boxes, beside our Western ones.
    QLocale.setDefault(QLocale(QLocale.Language.English))


def worded(message: object) -> str:
    """An error or a notice of the engine, or of the command line in a child process, in the window's language."""
    return (QApplication.isRightToLeft() and _in_arabic(str(message))) or str(message)


def _in_arabic(text: str) -> str | None:
    for english, arabic in _templates():
        if found := english.fullmatch(text):
            return arabic.format(*(_in_arabic(each) or isolated(each) for each in found.groups()))
    return None


@cache
def _templates() -> list[tuple[re.Pattern[str], str]]:
    """The longest come first, since a short one can fit the end of a long one."""
    pairs = tomllib.loads((CATALOGUES / "engine_ar.toml").read_text(encoding="utf-8"))
    return [
        (re.compile("(.*?)".join(map(re.escape, english.split("{}"))), re.DOTALL), pairs[english])
        for english in sorted(pairs, key=len, reverse=True)
    ]
