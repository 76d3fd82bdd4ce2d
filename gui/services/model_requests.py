"""Requests to the model about the item under review. A newer request replaces an older one that still waits."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtWidgets import QWidget

from naqhara.engine.candidates import Candidate, Source
from naqhara.engine.errors import NaqharaError
from naqhara.engine.model.queries import Pins
from naqhara.engine.project.types import PartItem
from naqhara.engine.proposals.proposer import Ask, Proposer
from naqhara.engine.review.candidates import TOP, Item, candidates_for, starting_with
from naqhara.gui.failures import show_failure
from naqhara.gui.jobs import BackgroundJob
from naqhara.gui.language import worded
from naqhara.gui.session import Session

if TYPE_CHECKING:
    from naqhara.engine.proposals.causes import Account

KEPT_EXPLANATIONS = 64

T = TypeVar("T")
TakeCandidates = Callable[[list[Candidate]], object]


class ModelRequests:
    """Fetches candidates and explanations off the window's thread."""

    def __init__(self, session: Session, owner: QWidget) -> None:
        self._session, self._owner = session, owner
        self._explanations: dict[tuple[Ask, str], Account] = {}
        self._candidates_job: BackgroundJob | None = None
        self._explanation_job: BackgroundJob | None = None

    def forget(self) -> None:
        """Drop the cached explanations, after a change of model or style."""
        self._explanations = {}

    def withdraw(self) -> None:
        """Cancel the last request for candidates."""
        if self._candidates_job:
            self._candidates_job.cancel()

    def pinned(self, part: PartItem, pins: Pins, then: TakeCandidates) -> None:
        """Request a part's candidates in its present language, with these sounds fixed."""
        self._request_candidates(lambda proposer: proposer.parts([part.ask._replace(pins=pins)], TOP)[0], then)

    def complete(self, item: Item, pins: Pins, prefix: str, then: TakeCandidates) -> None:
        """Request completions: spellings that begin with what the reviewer has typed."""
        if isinstance(item, PartItem):
            known = [
                each
                for each in candidates_for(item)
                if each.source in (Source.PROJECT, Source.GLOSSARY) and each.text.startswith(prefix)
            ]

            def after_known(found: list[Candidate]) -> None:
                then([*known, *(each for each in found if each.text not in (own.text for own in known))][:TOP])

            self._request_candidates(
                lambda proposer: proposer.complete(item.ask._replace(pins=pins), prefix, TOP), after_known
            )
        else:
            self.withdraw()
            then(starting_with(item, prefix))

    def respell(self, text: str, then: TakeCandidates) -> None:
        """Request candidates for the name as the reviewer has respelt it."""
        self._request_candidates(lambda proposer: proposer.respell(text, TOP), then)

    def explain(
        self, part: PartItem | None, pins: Pins, spelling: str, then: Callable[["Account | None"], object]
    ) -> None:
        """Request an explanation. `then` gets it at once if it was prefetched, and None if the text cannot be read."""
        if self._explanation_job:
            self._explanation_job.cancel()
        if part is None or not spelling:
            then(None)
        elif (question := (part.ask._replace(pins=pins), spelling)) in self._explanations:
            then(self._explanations[question])
        else:
            self._explanation_job = self._fetch(question, then)

    def prefetch(self, part: PartItem, spelling: str) -> None:
        question = (part.ask._replace(pins=part.pins), spelling)
        if question not in self._explanations:
            self._fetch(question, lambda _: None)

    def _fetch(self, question: tuple[Ask, str], then: Callable[["Account | None"], object]) -> BackgroundJob:
        kept = self._explanations

        def work(proposer: Proposer) -> "Account":
            from naqhara.engine.proposals.causes import accounts

            return accounts(proposer, [question[0]], [question[1]])[0]

        def keep(account: "Account") -> None:
            kept[question] = account
            if len(kept) > KEPT_EXPLANATIONS:
                del kept[next(iter(kept))]
            then(account)

        return self._request(work, keep, lambda: then(None))

    def _request_candidates(self, work: Callable[[Proposer], list[Candidate]], then: TakeCandidates) -> None:
        self.withdraw()
        self._candidates_job = self._request(work, then, lambda: then([]))

    def _request(
        self, work: Callable[[Proposer], T], then: Callable[[T], object], refused: Callable[[], object]
    ) -> BackgroundJob:
        def failed(error: Exception) -> None:
            if not isinstance(error, NaqharaError):
                show_failure(error)
            elif not job.cancelled:
                self._session.notice.emit(worded(error))
                refused()

        job = self._session.propose(work, then, owner=self._owner, failed=failed)
        return job
