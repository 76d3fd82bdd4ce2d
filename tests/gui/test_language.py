"""Nothing is left in English. After changing a string, run `make translations` and fill in what it lists."""

import ast
from functools import cache
from importlib.resources import files
from string import Formatter

import pytest
from babel.messages.pofile import read_po
from PySide6.QtCore import QCoreApplication, Qt

from naqhara.engine.errors import Message, NaqharaError
from naqhara.engine.text.arabic.editorial_rules import editorial_rules
from naqhara.gui.language import CATALOGUES, speak, worded
from naqhara.gui.lettering import direction_of
from naqhara.gui.services.process import Command

ENGLISH_ONLY = ("cli", "lab")
MESSAGES = ("Message", "NaqharaError")


@cache
def trees(package, but=()):
    root = files(package)
    paths = (path for path in root.glob("**/*.py") if path.relative_to(root).parts[0] not in but)
    return [ast.parse(path.read_text(encoding="utf-8")) for path in paths]


def calls(tree, name):
    found = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call.args for call in found if getattr(call.func, "attr", getattr(call.func, "id", "")) == name]


def literal(node):
    return node.value if isinstance(node, ast.Constant) else None


def engine_templates():
    """The first argument of every message outside the command line and the lab, but for `Message.from_json`'s."""
    made = [call for tree in trees("naqhara.engine", ENGLISH_ONLY) for name in MESSAGES for call in calls(tree, name)]
    return [text for text, *_ in made if ast.unparse(text) != "pairs[0][0]"]


def window_strings():
    """Read from the source, so that a string which Qt's own tool overlooks is caught too."""
    for tree in trees("naqhara.gui"):
        for owner in (node for node in tree.body if isinstance(node, ast.ClassDef)):
            yield from ((owner.name, text.value) for text, *_ in calls(owner, "tr"))
        yield from ((owner.value, text.value) for owner, text in calls(tree, "translate") if literal(owner))


def fields(text):
    return sorted((name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None)


def reads_right_to_left(text):
    return direction_of("".join(words for words, *_ in Formatter().parse(text))) == Qt.LayoutDirection.RightToLeft


@pytest.fixture
def engine_words():
    speak("ar")
    with (CATALOGUES / "engine_ar.po").open("rb") as file:
        return {message.id: message.string for message in read_po(file) if message.id}


def test_every_string_of_the_window_is_in_arabic_with_the_same_fields():
    speak("ar")
    pairs = {(owner, text): QCoreApplication.translate(owner, text) for owner, text in window_strings()}
    assert len(pairs) > 500
    assert [source for source, arabic in pairs.items() if not reads_right_to_left(arabic)] == []
    assert [text for (_, text), arabic in pairs.items() if fields(text) != fields(arabic)] == []


def test_the_engines_templates_are_literals():
    assert [ast.unparse(text) for text in engine_templates() if not literal(text)] == []


def test_the_catalogue_holds_every_check_and_message_of_the_engine_and_no_other(engine_words):
    assert set(engine_words) == {*map(literal, engine_templates()), *editorial_rules().messages.values()}


def test_each_message_is_compiled_in_arabic_with_the_same_fields(engine_words):
    for english, arabic in engine_words.items():
        assert reads_right_to_left(arabic), english
        assert sorted(spec for _, spec in fields(arabic)) == sorted(spec for _, spec in fields(english)), english
        specs = [spec for _, name, spec, _ in Formatter().parse(english) if name is not None]
        values = range(1000, 1000 + len(specs))
        shown = worded(Message(english, *values)).translate(dict.fromkeys([0x2068, 0x2069]))
        assert shown == arabic.format(*values).translate(dict.fromkeys([0x2068, 0x2069]))
        assert all(format(value, spec) in shown for value, spec in zip(values, specs, strict=True)), english


def test_a_reason_inside_a_message_is_translated_and_a_users_text_is_not():
    message = NaqharaError("Cannot write {}: {}.", "{a}.csv", Message("the disk is full"))
    assert worded(message) == "Cannot write {a}.csv: the disk is full."
    speak("ar")
    assert worded(message) == "تعذرت كتابة \u2068{a}.csv\u2069: القرص ممتلئ."
    assert worded(NaqharaError("{} is empty.", "the disk is full")) == "لا شيء في \u2068the disk is full\u2069."


def test_a_plain_string_is_looked_up_whole_and_never_formatted():
    speak("ar")
    assert worded("The spelling is empty.") == "التهجئة فارغة."
    for text in ("Nobody has translated {this}.", ""):
        assert worded(text) == text


def test_a_child_process_fails_in_the_windows_language(qtbot, tmp_path):
    (path := tmp_path / "two  {0}.naqhara").write_text("Ali")
    speak("ar")
    command = Command(["status", str(path)])
    with qtbot.waitSignal(command.failed, timeout=60_000) as failure:
        command.start()
    assert failure.args == ["ليس \u2068two  {0}.naqhara\u2069 من مشاريع نقحرة."]
