"""A long list's proposals, made in a process of their own so that they never hold up the window's interpreter."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

from PySide6.QtCore import QCoreApplication, QThread

from naqhara.engine.candidates import Candidate
from naqhara.engine.errors import NaqharaError
from naqhara.engine.project import proposal_cache
from naqhara.engine.project.proposal_cache import Wanted
from naqhara.engine.proposals.proposer import Proposer
from naqhara.gui.services.process import PYTHON

Batch = tuple[list[list[Candidate]], str]
"""Each part's candidates, and what the proposer has to say about its device."""


def propose(proposer: Proposer, wanted: Sequence[Wanted]) -> Batch:
    return proposal_cache.compute(proposer, wanted), proposer.notice


class ProposalProcess:
    """A child process that proposes candidates and has no project.

    It reads requests from a pipe, and ends when that closes, however the window ended.
    """

    def __init__(self, make: Callable[[], Proposer]) -> None:
        self._make = make
        self._child = subprocess.Popen([*PYTHON, __name__], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._started = False

    def propose(self, wanted: Sequence[Wanted]) -> Batch:
        """Send a batch of parts to the child, and wait for their candidates."""
        questions, answers = self._child.stdin, self._child.stdout
        assert questions is not None
        assert answers is not None
        try:
            if not self._started:
                self._started = True
                pickle.dump(self._make, questions)
            pickle.dump(wanted, questions)
            questions.flush()
            answer: Batch | Exception = pickle.load(answers)
        except (OSError, ValueError, EOFError, pickle.UnpicklingError) as error:
            text = QCoreApplication.translate(
                "ProposalProcess", "The background proposals were stopped. Resume starts them again."
            )
            raise NaqharaError(text) from error
        if isinstance(answer, Exception):
            raise answer
        return answer

    def stop(self) -> None:
        """End the child at once. A `propose` that is waiting for it fails."""
        self._child.kill()
        # Even dying takes a process this low in priority a while on a busy machine.
        threading.Thread(target=self._reap, daemon=True).start()

    def _reap(self) -> None:
        with suppress(OSError), self._child:
            pass


def _serve() -> None:
    QThread.currentThread().setPriority(QThread.Priority.IdlePriority)
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt), os.fdopen(sys.stdout.fileno(), "wb") as answers:
        proposer = pickle.load(sys.stdin.buffer)()
        while wanted := pickle.load(sys.stdin.buffer):
            answer: Batch | Exception
            try:
                answer = propose(proposer, wanted)
            except Exception as error:
                answer = error
            pickle.dump(answer, answers)
            answers.flush()


if __name__ == "__main__":
    _serve()
