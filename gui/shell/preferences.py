"""The settings dialog."""

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QSpinBox, QWidget

from naqhara.gui.session import Session
from naqhara.gui.theme import appearance
from naqhara.gui.widgets import ButtonBox, NameLabel, PlainLabel, drop_down

SPECIMEN = "عبد الرحمن إبراهيم الشامي"


class SettingsDialog(QDialog):
    """Edits the user's settings. Theme and font change as they are chosen; the rest takes effect on closing."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session, settings = session, session.settings
        self.setWindowTitle(self.tr("Settings"))
        system = self.tr("As the system")
        self.reviewer = QLineEdit(session.reviewer)
        self.language = drop_down({"system": system, "en": "English", "ar": "العربية"}, settings.language)
        self.theme = drop_down({"system": system, "light": self.tr("Light"), "dark": self.tr("Dark")}, settings.theme)
        families = QFontDatabase.families(QFontDatabase.WritingSystem.Arabic)
        self.family = drop_down({"": self.tr("Automatic"), **{each: each for each in families}}, settings.arabic_font)
        self.points = QSpinBox(minimum=10, maximum=28, value=settings.font_size)
        devices = {
            "auto": self.tr("A GPU where there is one"),
            "cpu": self.tr("The processor"),
            "cuda": self.tr("NVIDIA GPU"),
            "mps": self.tr("Apple GPU"),
        }
        self.device = drop_down(devices, settings.device)
        self.folder = QLineEdit(str(settings.home))
        form = QFormLayout(self)
        form.setVerticalSpacing(10)
        form.addRow(self.tr("Your name"), self.reviewer)
        form.addRow(self.tr("Language"), self.language)
        form.addRow("", PlainLabel(self.tr("The Arabic interface was written by a language model."), role="muted"))
        form.addRow(self.tr("Theme"), self.theme)
        form.addRow(self.tr("Font for names"), self.family)
        form.addRow(self.tr("Size"), self.points)
        form.addRow(NameLabel(SPECIMEN, scale=1.45))
        form.addRow(self.tr("Run the model on"), self.device)
        form.addRow(self.tr("Folder for pasted lists"), self.folder)
        form.addRow(ButtonBox(self))
        for signal in (self.theme.currentIndexChanged, self.family.currentIndexChanged, self.points.valueChanged):
            signal.connect(self._restyle)
        self.finished.connect(self._save)

    def _restyle(self) -> None:
        settings = self._session.settings
        settings.theme, settings.arabic_font = self.theme.currentData(), self.family.currentData()
        settings.font_size = self.points.value()
        appearance.apply(settings)

    def _save(self) -> None:
        session, settings = self._session, self._session.settings
        session.reviewer = self.reviewer.text().strip() or session.reviewer
        settings.language = self.language.currentData()
        settings.projects_folder = self.folder.text().strip()
        if self.device.currentData() != settings.device:
            settings.device = self.device.currentData()
            if session.is_open:
                session.reload_model()
