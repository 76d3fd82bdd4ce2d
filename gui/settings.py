"""The user's settings, kept from one run to the next."""

from pathlib import Path
from typing import Generic, TypeVar, cast

from PySide6.QtCore import QByteArray, QSettings, QStandardPaths

T = TypeVar("T")

MOST_RECENT = 8


class _Setting(Generic[T]):
    """An attribute of `Settings` that is stored under its own name."""

    def __init__(self, default: T) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", owner: type) -> T:
        return cast(T, settings.store.value(self._name, self._default, type(self._default)))

    def __set__(self, settings: "Settings", value: T) -> None:
        settings.store.setValue(self._name, value)


class Settings:
    """The user's choices. Those of a client, such as the house style, are in the project."""

    reviewer = _Setting("")
    device = _Setting("auto")
    theme = _Setting("system")
    language = _Setting("system")
    arabic_font = _Setting("")
    font_size = _Setting(15)
    folder = _Setting("")
    projects_folder = _Setting("")
    geometry = _Setting(QByteArray())
    panes = _Setting(QByteArray())
    order = _Setting("")
    glossary = _Setting("")
    learns = _Setting(True)
    behind: _Setting[list[str]] = _Setting([])
    """The projects whose confirmed parts may not all have flowed into their glossaries."""
    recent: _Setting[list[str]] = _Setting([])

    def __init__(self) -> None:
        self.store = QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "Naqhara", "Naqhara")

    @property
    def home(self) -> Path:
        """The folder for projects that have no file to lie beside: pasted names, and the sample."""
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        return Path(self.projects_folder) if self.projects_folder else Path(documents) / "Naqhara"

    @property
    def own_glossary(self) -> Path:
        """The glossary of every project that names none."""
        return Path(self.glossary) if self.glossary else self.home / "Office.glossary"

    def remember(self, project: Path) -> None:
        """Put a project at the head of the recent ones, and start file dialogs beside it."""
        self.folder = str(project.parent)
        self.recent = list(dict.fromkeys([str(project), *self.recent]))[:MOST_RECENT]
