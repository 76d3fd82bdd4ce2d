"""The command line as a child process, for work that must not share the window's memory or fate."""

import sys
from collections.abc import Sequence

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Signal, SignalInstance

from naqhara.engine.errors import Message
from naqhara.gui.language import worded

PYTHON = (sys.executable, "-P", "-u", "-m")
"""Runs a module. -P keeps the current folder, which may hold anybody's files, off the import path."""


class Command(QObject):
    """One run of `naqhara-cli`. It ends in exactly one of `succeeded`, `failed` and `cancelled`."""

    printed = Signal(str)
    logged = Signal(str)
    succeeded = Signal()
    failed = Signal(str)
    cancelled = Signal()

    def __init__(self, arguments: Sequence[str], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._cancelling = False
        self._last_logged = ""
        self._process = QProcess(self)
        self._process.setProgram(PYTHON[0])
        self._process.setArguments([*PYTHON[1:], "naqhara.engine.cli", *arguments])
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert("NAQHARA_ERRORS", "json")
        self._process.setProcessEnvironment(environment)
        self._process.setStandardInputFile(QProcess.nullDevice())
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.readyReadStandardError.connect(self._read)
        self._process.finished.connect(self._finish)
        self._process.errorOccurred.connect(self._check_start)
        self.logged.connect(self._remember)

    @property
    def running(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    def start(self) -> None:
        self._cancelling, self._last_logged = False, ""
        self._process.start()

    def cancel(self) -> None:
        """End the child at once. The commands write in single transactions, so this loses nothing."""
        if self.running:
            self._cancelling = True
            self._process.kill()
            self._process.waitForFinished()

    def _read(self) -> None:
        self._pass_on(QProcess.ProcessChannel.StandardOutput, self.printed)
        self._pass_on(QProcess.ProcessChannel.StandardError, self.logged)

    def _pass_on(self, channel: QProcess.ProcessChannel, signal: SignalInstance) -> None:
        lines = []
        self._process.setReadChannel(channel)
        while self._process.canReadLine() or (not self.running and self._process.bytesAvailable()):
            lines.append(bytes(self._process.readLine().data()).decode("utf-8", "replace").rstrip("\r\n"))
        for line in lines:
            signal.emit(line)

    def _remember(self, line: str) -> None:
        self._last_logged = line or self._last_logged

    def _finish(self, code: int, status: QProcess.ExitStatus) -> None:
        self._read()
        if self._cancelling:
            self.cancelled.emit()
        elif status == QProcess.ExitStatus.CrashExit:
            self.failed.emit(self.tr("The work was stopped before it finished."))
        elif code:
            # Any last line but our own is the end of a traceback.
            failure = self._last_logged.removeprefix("naqhara-cli: ")
            self.failed.emit(failure if failure == self._last_logged else worded(Message.from_json(failure)))
        else:
            self.succeeded.emit()

    def _check_start(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self.failed.emit(self._process.errorString())
