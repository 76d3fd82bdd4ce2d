"""The light and dark themes, and the font that names are shown in."""

from dataclasses import dataclass, fields
from functools import cache
from importlib.resources import files
from string import Template

from PySide6.QtCore import QDir, QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from naqhara.engine.resources import ASSETS
from naqhara.gui.settings import Settings

ARABIC_FONTS = ["Noto Naskh Arabic", "Amiri", "Geeza Pro", "Segoe UI"]
"""Amiri is the more beautiful, but it stacks letters, and a proofreader needs to see them one after another."""


@dataclass(frozen=True)
class Colours:
    """Every colour of the window. Text colours have a contrast of at least 4.5 with `window` and `base`."""

    window: QColor
    base: QColor
    text: QColor
    muted: QColor
    line: QColor
    accent: QColor
    on_accent: QColor
    chosen: QColor
    mark: QColor
    good: QColor
    warning: QColor
    bad: QColor

    @property
    def dark(self) -> bool:
        return self.window.lightness() < 128


def _colours(names: str) -> Colours:
    return Colours(*map(QColor, names.split()))


LIGHT = _colours("#f5f4f0 #ffffff #1f2426 #5f686c #d9d7d0 #0f6b6b #ffffff #dcedeb #ffe8b0 #22703c #8a5400 #b3261e")
DARK = _colours("#1d2123 #262b2e #e8eae9 #a3adb1 #3d4549 #62c6bf #10201f #27474a #6e5514 #7ccf94 #eab65c #ff9a90")


class Appearance(QObject):
    """The current theme and font. Widgets that paint themselves read it, and listen to `changed`."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.colours = LIGHT
        self.family = ""
        self.size = 15

    def apply(self, settings: Settings) -> None:
        """Style the whole application as the settings say."""
        system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        self.colours = {"light": LIGHT, "dark": DARK}.get(settings.theme, DARK if system_is_dark else LIGHT)
        self.family, self.size = settings.arabic_font, settings.font_size
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        _add_bundled_fonts()
        sheet = _style_sheet(self.colours)
        if sheet != application.styleSheet():
            QDir.setSearchPaths("icons", [str(ASSETS / "icons")])
            application.setStyle("Fusion")
            application.setPalette(_palette(self.colours))
            application.setStyleSheet(sheet)
        self.changed.emit()


appearance = Appearance()


def colours() -> Colours:
    """The current theme's colours."""
    return appearance.colours


def name_font(scale: float = 1.0) -> QFont:
    """The user's font for names, at `scale` times their chosen size."""
    return QFont(_font(appearance.family, appearance.size * scale))


@cache
def _add_bundled_fonts() -> None:
    """The Windows installer brings its Arabic font along, and leaves the system's fonts as they are."""
    for path in (ASSETS / "fonts").glob("*.ttf"):
        QFontDatabase.addApplicationFontFromData(path.read_bytes())


@cache
def _font(family: str, size: float) -> QFont:
    font = QFont()
    font.setFamilies([family, *ARABIC_FONTS] if family else ARABIC_FONTS)
    font.setPointSizeF(size)
    return font


def _palette(shades: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(shades.window, shades.window)
    for colour, roles in (
        (shades.base, (role.Base, role.Button, role.ToolTipBase)),
        (shades.window, (role.AlternateBase,)),
        (shades.text, (role.Text, role.WindowText, role.ButtonText, role.ToolTipText)),
        (shades.muted, (role.PlaceholderText,)),
        (shades.line, (role.Mid,)),
        (shades.accent, (role.Highlight, role.Accent, role.Link)),
        (shades.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, colour)
    faded = QColor(shades.muted)
    faded.setAlpha(150)
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
    return palette


def _style_sheet(shades: Colours) -> str:
    template = Template((files("naqhara.gui") / "theme.qss").read_text(encoding="utf-8"))
    points = QApplication.font().pointSizeF()
    sizes = {"heading_size": f"{points * 1.1:.0f}pt", "title_size": f"{points * 1.7:.0f}pt"}
    return template.substitute(sizes, **{field.name: getattr(shades, field.name).name() for field in fields(shades)})
