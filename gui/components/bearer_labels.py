"""Words for the bearers of a name part: their nationalities, and the language in which they say it."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox

from naqhara.engine.languages.table import LANGUAGES
from naqhara.engine.project.types import PartItem
from naqhara.engine.resources import data_rows
from naqhara.engine.text.countries import country_name
from naqhara.engine.text.keys import search_key
from naqhara.gui.widgets import drop_down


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


def country_box(none: str) -> QComboBox:
    """A drop-down list of the countries, after an entry for none. Typing goes to a country by its first letters."""
    named = {code: country_name(code, QGuiApplication.isRightToLeft()) for code, *_ in data_rows("countries.tsv")}
    box = drop_down({"": none, **dict(sorted(named.items(), key=lambda each: search_key(each[1])))})
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(16)
    return box


def bearers_of(part: PartItem, by_name: int = 8) -> str:
    """Whom an item is for: its nationalities or, in a list that gives none, its language."""
    if any(part.countries):
        return nationalities(part.countries, by_name)
    return language_name("".join(part.ask.languages[:1]))
