import gc
import sys

from naqhara.engine.errors import NaqharaError
from naqhara.gui.failures import log_path, show_failure


def test_a_fault_is_shown_even_while_no_window_is_active(shown_messages):
    show_failure(NaqharaError("The disk is full."))
    gc.collect(0)
    assert shown_messages() == ["The disk is full."]


def test_an_unexpected_error_shows_one_dialog_and_logs_no_names(launch, shown_messages):
    user = launch()
    user.session.compute(lambda: {}["Fatima Salem"])
    user.settle()
    try:
        try:
            int("فاطمة")
        except ValueError as cause:
            raise KeyError("Fatima") from cause
    except KeyError:
        sys.excepthook(*sys.exc_info())
    (message,) = shown_messages()
    log = log_path().read_text(encoding="utf-8")
    log_path().unlink()
    assert str(log_path()) in message
    assert (log.count("KeyError"), log.count("ValueError")) == (2, 1)
    assert "test_failures.py" in log
    assert not [name for name in ("Fatima", "فاطمة") if name in log + message]
