"""The window's language. Its own words are in Qt's catalogue, and the engine's messages in gettext's."""

from functools import cache
from gettext import GNUTranslations
from pathlib import Path
from string import Formatter

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtWidgets import QApplication

from naqhara.engine.errors import Message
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
    """An error or a notice of the engine in the window's language. A plain string is looked up as a whole."""
    template, arguments = (message.template, message.arguments) if isinstance(message, Message) else (str(message), ())
    # Under the empty string, a catalogue holds its own header.
    if not template or not QApplication.isRightToLeft() or (arabic := _catalogue().gettext(template)) == template:
        return str(message)
    return _Isolating().format(arabic, *arguments) if arguments else arabic


class _Isolating(Formatter):
    """Keeps each argument from upsetting the direction of the sentence around it."""

    def format_field(self, value: object, format_spec: str) -> str:
        return worded(value) if isinstance(value, Message) else isolated(format(value, format_spec))


@cache
def _catalogue() -> GNUTranslations:
    with (CATALOGUES / "engine_ar.mo").open("rb") as file:
        return GNUTranslations(file)
