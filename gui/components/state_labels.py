"""Labels, signs and colours for the engine's statuses, sources, flags and actions."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QColor

from naqhara.engine.candidates import Source
from naqhara.engine.formats.rows import Status
from naqhara.gui.theme import colours

GLYPHS = {
    Status.CONFIRMED: "✓",
    Status.ASSEMBLED: "?",
    Status.BULK: "≈",
    Status.SILVER: "≈",
    Status.CONFLICT: "≠",
    Status.UNREVIEWED: "",
    Status.NO_NAME: "×",
}


def status_colour(status: Status) -> QColor:
    shades = colours()
    special = {Status.CONFIRMED: shades.good, Status.ASSEMBLED: shades.warning, Status.CONFLICT: shades.bad}
    return special.get(status, shades.muted)


class StateLabels(QObject):
    """Translated names of statuses, sources, flags and steps."""

    def __init__(self) -> None:
        super().__init__()
        self.statuses = {
            Status.UNREVIEWED: self.tr("Unreviewed"),
            Status.CONFIRMED: self.tr("Confirmed"),
            Status.ASSEMBLED: self.tr("Needs a look"),
            Status.CONFLICT: self.tr("In conflict"),
            Status.BULK: self.tr("Bulk-accepted"),
            Status.SILVER: self.tr("Voted (silver)"),
            Status.NO_NAME: self.tr("Not a name"),
        }
        self.sources = {
            Source.PROJECT: self.tr("this project"),
            Source.GLOSSARY: self.tr("glossary"),
            Source.ATTESTED: self.tr("attested"),
            Source.MODEL: self.tr("model"),
            Source.RULE: self.tr("rule"),
        }
        self.flags = {
            "blank": self.tr("The name is empty"),
            "not_a_name": self.tr("It has no letters"),
            "unsupported_script": self.tr("It has letters of another script"),
            "target_script": self.tr("It is already in the wanted script"),
            "surname_first": self.tr("The surname was moved to the end"),
            "passport_order": self.tr("It was read in passport order"),
            "placeholder": self.tr("A placeholder was left out"),
            "degree": self.tr("A degree was left out"),
            "title": self.tr("It has a title"),
            "extra_text": self.tr("Digits or symbols were left out"),
            "too_long": self.tr("It is too long to propose"),
            "both_scripts": self.tr("It is written in both scripts"),
            "alias": self.tr("Another name of the person was left out"),
            "several_people": self.tr("It may be more than one person"),
            "doubtful_word": self.tr("A word may be a name, or a title, degree or placeholder"),
            "recut": self.tr("An earlier version of Naqhara read other words in it"),
            "doubtful_reading": self.tr("The name may be misread"),
            "duplicate": self.tr("It repeats another row"),
            "doubtful_match": self.tr("It may not be the same person as in the earlier sheet"),
        }
        self.actions = {
            "decide": self.tr("Decision"),
            "vowels": self.tr("Vowels decided"),
            "match": self.tr("Match decided"),
            "clear": self.tr("Decision withdrawn"),
            "skip": self.tr("Skip"),
            "flag": self.tr("Flag"),
            "unflag": self.tr("Flag removed"),
            "undo": self.tr("Undo"),
            "redo": self.tr("Redo"),
            "bulk": self.tr("Bulk acceptance"),
            "vote": self.tr("Vote"),
            "import": self.tr("Import"),
            "gold": self.tr("Imported spellings"),
            "glossary": self.tr("Confirmed from the glossary"),
            "name": self.tr("Name read as"),
            "correct": self.tr("Name corrected"),
            "approve": self.tr("Reading approved"),
            "settle": self.tr("Conflict settled"),
            "join": self.tr("Parts joined"),
            "split": self.tr("Part split"),
        }
