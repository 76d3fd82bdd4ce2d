"""Nothing is left in English. After changing a string, run `make translations` and fill in what it lists."""

import ast
import re
import tomllib
from functools import cache
from importlib.resources import files
from string import Formatter

import pytest
from PySide6.QtCore import QCoreApplication, Qt

from naqhara.engine.text.arabic.editorial_rules import editorial_rules
from naqhara.gui.language import CATALOGUES, speak, worded
from naqhara.gui.lettering import direction_of

MET_IN_THE_WINDOW = (
    "files.py",
    *(
        f"{name}/**/*.py"
        for name in ("project", "formats", "tables", "review", "teams", "analysis", "voting", "retraining")
    ),
)


@cache
def trees(package, pattern):
    return [ast.parse(path.read_text(encoding="utf-8")) for path in files(package).glob(pattern)]


def calls(tree, name):
    found = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call.args for call in found if getattr(call.func, "attr", getattr(call.func, "id", "")) == name]


def template(node):
    if isinstance(node, ast.JoinedStr):
        return "".join(each.value if isinstance(each, ast.Constant) else "{}" for each in node.values)
    return re.sub(r"{[!:][^}]*}", "{}", node.value) if isinstance(getattr(node, "value", None), str) else None


def window_strings():
    """Read from the source, so that a string which Qt's own tool overlooks is caught too."""
    for tree in trees("naqhara.gui", "**/*.py"):
        for owner in (node for node in tree.body if isinstance(node, ast.ClassDef)):
            yield from ((owner.name, text.value) for text, *_ in calls(owner, "tr"))
        yield from ((owner.value, text.value) for owner, text in calls(tree, "translate") if template(owner))


def fields(text):
    return sorted((name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None)


def reads_right_to_left(text):
    return direction_of("".join(literal for literal, *_ in Formatter().parse(text))) == Qt.LayoutDirection.RightToLeft


@pytest.fixture
def engine_words():
    speak("ar")
    return tomllib.loads((CATALOGUES / "engine_ar.toml").read_text(encoding="utf-8"))


def test_every_string_of_the_window_is_in_arabic_with_the_same_fields():
    speak("ar")
    pairs = {(owner, text): QCoreApplication.translate(owner, text) for owner, text in window_strings()}
    assert len(pairs) > 500
    assert [source for source, arabic in pairs.items() if not reads_right_to_left(arabic)] == []
    assert [text for (_, text), arabic in pairs.items() if fields(text) != fields(arabic)] == []


def test_every_check_and_every_fault_of_a_file_or_project_is_in_arabic(engine_words):
    modules = [tree for pattern in MET_IN_THE_WINDOW for tree in trees("naqhara.engine", pattern)]
    raised = {template(text) for tree in modules for text, *_ in calls(tree, "NaqharaError")}
    for_the_window = {text for text in raised if text and " --" not in text}
    assert sorted({*for_the_window, *editorial_rules().messages.values()} - set(engine_words)) == []


def test_each_translated_message_is_still_the_engines_and_is_recognised(engine_words):
    said = {template(node) for tree in trees("naqhara.engine", "**/*.py") for node in ast.walk(tree)}
    assert sorted(set(engine_words) - said - set(editorial_rules().messages.values())) == []
    for english, arabic in engine_words.items():
        values = [f"x{number}" for number in range(english.count("{}"))]
        assert worded(english.format(*values)) == arabic.format(*(f"\u2068{each}\u2069" for each in values))
        assert reads_right_to_left(arabic)
        assert len(fields(arabic)) == len(values)


def test_a_reason_inside_a_message_is_translated_and_a_file_name_is_not():
    message = "Cannot write {a}.csv: the disk is full."
    assert worded(message) == message
    speak("ar")
    assert worded(message) == "تعذرت كتابة \u2068{a}.csv\u2069: القرص ممتلئ."
    assert worded("Nobody has translated this.") == "Nobody has translated this."
