"""Words for the bearers of a name part: their nationalities, and the language in which they say it."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication

from naqhara.engine.languages.table import LANGUAGES
from naqhara.engine.project.types import PartItem
from naqhara.engine.text.countries import country_name


def language_name(key: str) -> str:
    if (language := LANGUAGES.get(key)) is None:
        return key
    return language.arabic if QGuiApplication.isRightToLeft() else language.name


def nationalities(countries: Sequence[str], by_name: int = 8) -> str:
    """Every one of them: by name, or by code where there are more than `by_name`."""
    arabic, none = QGuiApplication.isRightToLeft(), QCoreApplication.translate("Bearers", "no nationality")
    if len(countries) > by_name:
        return " ".join([*filter(None, countries), *[f"({none})"] * ("" in countries)])
    return ("، " if arabic else ", ").join(country_name(each, arabic) if each else none for each in countries)


def bearers_of(part: PartItem, by_name: int = 8) -> str:
    """Whom an item is for: its nationalities or, in a list that gives none, its language."""
    if any(part.countries):
        return nationalities(part.countries, by_name)
    return language_name("".join(part.ask.languages[:1]))
