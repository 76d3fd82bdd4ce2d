"""Error reporting: the message that the user sees, and a log that holds no names."""

import platform
import traceback
from datetime import UTC, datetime
from pathlib import Path

from PySide6.QtCore import QCoreApplication, qVersion
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from naqhara.engine.errors import CancelledError, NaqharaError
from naqhara.gui.language import worded
from naqhara.gui.messages import warn
from naqhara.gui.settings import Settings


def log_path() -> Path:
    """The path of the error log, beside the settings."""
    return Path(Settings().store.fileName()).with_name("errors.log")


def show_failure(error: BaseException, parent: QWidget | None = None) -> None:
    """Show an error: as it is for a fault of input or machine, else logged as a bug. Repeats share one dialog."""
    if isinstance(error, CancelledError):
        return
    text = worded(error) if isinstance(error, NaqharaError | OSError) else _report_bug(error)
    boxes = (widget for widget in QApplication.topLevelWidgets() if isinstance(widget, QMessageBox))
    if not any(box.isVisible() and box.text() == text for box in boxes):
        warn(parent or QApplication.activeWindow(), text)


def _report_bug(error: BaseException) -> str:
    path = log_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as log:
            log.write(_describe(error))
    except OSError as refusal:
        where = str(refusal)
    else:
        where = str(path)
    return QCoreApplication.translate(
        "Failures",
        "Something unexpected went wrong ({kind}). The decisions that you have made are saved.\n\n"
        "The log, which holds no names, will help to mend it:\n{path}",
    ).format(kind=type(error).__name__, path=where)


def _describe(error: BaseException) -> str:
    """A log entry: kinds of error and lines of code. Messages and folders are left out, as either can hold a name."""
    lines = [f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC, Python {platform.python_version()}, Qt {qVersion()}"]
    seen: list[BaseException] = []
    cause: BaseException | None = error
    while cause is not None and cause not in seen:
        seen.append(cause)
        lines.append(type(cause).__qualname__)
        frames = traceback.extract_tb(cause.__traceback__)
        lines += [f"  {'/'.join(Path(each.filename).parts[-2:])}:{each.lineno} in {each.name}" for each in frames]
        cause = cause.__cause__ or cause.__context__
    return "\n".join(lines) + "\n\n"
