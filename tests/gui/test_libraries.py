import sys

from naqhara.gui import libraries
from naqhara.gui.main import main


def test_a_missing_system_library_is_named_with_its_command(monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setattr(libraries, "ALWAYS", {"libabsent.so.1": "libabsent1"})
    assert main([]) == 1
    assert "sudo apt-get install libabsent1" in capsys.readouterr().err
